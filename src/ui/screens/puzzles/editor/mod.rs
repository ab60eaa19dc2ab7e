//! The editor: tools on the left, the board in the middle, and the puzzle's settings on the right.

mod dialog;
mod drawing;
mod file_state;
mod form;
mod tools;

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use strum::VariantArray;

use self::dialog::Dialog;
use self::file_state::FileState;
use self::form::Setting;
use self::tools::Tool;
use crate::bot::Verdict;
use crate::controls::{Action, Binding, Control, Key, Modifiers};
use crate::engine::{Cell, Colour, Game, VISIBLE_HEIGHT, WIDTH};
use crate::session::{BackgroundTask, Draft};
use crate::skin::Sound;
use crate::store::{Fumen, Puzzle, parse_rows};
use crate::trace::ScreenId;
use crate::ui::canvas::Canvas;
use crate::ui::input::{InputMode, Intent, Nav, Spot, Touch};
use crate::ui::route::Route;
use crate::ui::screen::{Command, Context, Screen};

use crate::ui::widgets::menu::{Menu, cycled};

/// The site of fumen's author shows any fumen that follows this. The game never opens it.
const LINK: &str = "https://fumen.zui.jp/?";
const TOP_ROW: i8 = VISIBLE_HEIGHT + 1;
const BRUSHES: [Colour; 8] = [
    Colour::Grey,
    Colour::Cyan,
    Colour::Yellow,
    Colour::Purple,
    Colour::Green,
    Colour::Red,
    Colour::Blue,
    Colour::Orange,
];
/// The rows of the mouse's spots: the tools come first, then these.
const BRUSH_ROW: usize = 50;
const FIRST_SETTING_ROW: usize = 100;

#[derive(Clone, Copy, PartialEq, Eq, strum::VariantArray)]
enum Zone {
    Board,
    Settings,
    Tools,
    Brushes,
}

pub struct EditorScreen {
    draft: Draft,
    file_state: FileState,
    zone: Zone,
    tools: Menu<Tool>,
    settings: Menu<Setting>,
    cursor: Cell,
    brush: Colour,
    /// What a drag paints; none erases.
    ink: Option<Colour>,
    dialog: Option<Dialog>,
    /// Shown until the next key.
    news: Option<String>,
}

impl EditorScreen {
    /// With the draft, if there is one.
    pub fn resume(context: &mut Context) -> Self {
        match context.profile.puzzle_store().draft() {
            Some(Ok(draft)) => Self::of(
                FileState::of_draft(draft.clone()),
                draft.puzzle,
                Some("This is the draft that you left.".to_owned()),
            ),
            _ => Self::open(Puzzle::default(), None, context),
        }
    }

    pub fn open(puzzle: Puzzle, path: Option<PathBuf>, context: &mut Context) -> Self {
        let (file_state, archived) = FileState::of(&puzzle, path, &mut context.profile);
        Self::of(
            file_state,
            puzzle,
            archived
                .map(|name| format!("Your earlier draft is now among your puzzles, as {name}.")),
        )
    }

    pub fn of_game(game: &Game, context: &mut Context) -> Command {
        Command::push(Self::open(Puzzle::of_game(game), None, context))
    }

    /// The file need not exist yet.
    pub fn of_file(path: &Path, context: &mut Context) -> Command {
        let new = || Puzzle {
            name: path
                .file_stem()
                .unwrap_or_default()
                .to_string_lossy()
                .chars()
                .take(Puzzle::LONGEST_NAME)
                .collect(),
            ..Puzzle::default()
        };
        let puzzle = context.profile.or_report(if path.exists() {
            Puzzle::load_unfinished(path)
        } else {
            Ok(new())
        });
        puzzle.map_or(Command::Stay, |puzzle| {
            Command::push(Self::open(puzzle, Some(path.to_owned()), context))
        })
    }

    fn of(file_state: FileState, puzzle: Puzzle, news: Option<String>) -> Self {
        Self {
            draft: Draft::new(puzzle),
            file_state,
            zone: Zone::Board,
            tools: Menu::new(Tool::VARIANTS),
            settings: Menu::new(Setting::VARIANTS),
            cursor: Cell { x: 0, y: 0 },
            brush: BRUSHES[0],
            ink: None,
            dialog: None,
            news,
        }
    }

    fn use_tool(&mut self, tool: Tool, context: &mut Context) -> Command {
        match tool {
            Tool::Try | Tool::Solve => match self.draft.puzzle().start(context.settings().handling)
            {
                Ok(_) if tool == Tool::Try => {
                    return Command::Open(Route::TestPuzzle(
                        Box::new(self.draft.puzzle().clone()),
                        None,
                    ));
                }
                Ok(game) => {
                    self.dialog = Some(Dialog::Solving(BackgroundTask::solving(
                        game,
                        context.profile.waker(),
                    )))
                }
                // The reason is on the screen already.
                Err(_) => context.play(Sound::Warning),
            },
            Tool::Save => {
                self.dialog = self
                    .file_state
                    .save(self.draft.puzzle(), &mut context.profile)
                    .err()
                    .map(Dialog::Clash)
            }
            Tool::FillRow => {
                self.draft.fill_row_but(self.cursor, self.brush);
                self.cursor.y = (self.cursor.y + 1).min(TOP_ROW);
            }
            Tool::Shift => self.dialog = Some(Dialog::Shifting),
            Tool::Mirror => self.draft.mirror(),
            Tool::Undo => self.draft.undo(),
            Tool::Redo => self.draft.redo(),
            Tool::Paste => context.wants_paste = true,
            Tool::Copy => {
                let link =
                    Fumen::of_puzzle(self.draft.puzzle()).map(|fumen| format!("{LINK}{fumen}"));
                self.news = Some(link.as_ref().map_or_else(
                    |error| format!("It cannot be copied: {error}."),
                    |_| "The link is copied. It holds the whole puzzle.".to_owned(),
                ));
                context.clipboard = link.ok();
            }
            Tool::New => *self = Self::open(Puzzle::default(), None, context),
        }
        Command::Stay
    }

    /// Paints, or erases if the cell has the brush's colour already.
    fn begin_stroke(&mut self, erases: bool) {
        let is_painted = self
            .draft
            .puzzle()
            .board
            .tiles()
            .any(|(cell, tile)| (cell, tile.colour) == (self.cursor, self.brush));
        self.ink = Some(self.brush).filter(|_| !erases && !is_painted);
        self.draft.change(|_| {});
        self.draft.stroke(self.cursor, self.cursor, self.ink);
    }

    fn move_cursor(&mut self, to: Cell, is_dragged: bool) {
        let to = Cell { x: to.x.clamp(0, WIDTH - 1), y: to.y.clamp(0, TOP_ROW) };
        if is_dragged {
            self.draft.stroke(self.cursor, to, self.ink);
        }
        (self.cursor, self.zone) = (to, Zone::Board);
    }

    fn press_key(&mut self, key: Binding, context: &mut Context) -> Command {
        let digit = (0..BRUSHES.len()).find(|&place| {
            (key.modifiers, key.control)
                == (Modifiers::NONE, Control::Key(Key::digit(place as u16 + 1)))
        });
        self.brush = digit.map_or(self.brush, |place| BRUSHES[place]);
        Tool::of_key(key).map_or(Command::Stay, |tool| self.use_tool(tool, context))
    }

    fn point_at(&mut self, Spot { row, column }: Spot, context: &mut Context) {
        match row {
            BRUSH_ROW => (self.zone, self.brush) = (Zone::Board, BRUSHES[column]),
            FIRST_SETTING_ROW.. => {
                self.zone = Zone::Settings;
                self.settings.navigate(
                    Intent::Focus(Spot { row: row - FIRST_SETTING_ROW, column }),
                    context,
                );
            }
            _ => {
                self.zone = Zone::Tools;
                self.tools.navigate(Intent::Focus(Spot { row, column }), context);
            }
        }
    }

    fn navigate(&mut self, nav: Nav, context: &mut Context) -> Command {
        let (intent, setting) = (Intent::Nav(nav), self.settings.focused());
        match (self.zone, nav, nav.step()) {
            (_, Nav::Back, _) => return Command::Pop,
            (_, Nav::NextPage, _) => self.zone = cycled(Zone::VARIANTS, self.zone, 1),
            (_, Nav::PreviousPage, _) => self.zone = cycled(Zone::VARIANTS, self.zone, -1),
            (Zone::Board, Nav::Toggle | Nav::Confirm | Nav::Remove, _) => {
                self.begin_stroke(nav == Nav::Remove)
            }
            (Zone::Board, _, Some((dx, dy))) => {
                let is_dragged = [Nav::Toggle, Nav::Confirm, Nav::Remove]
                    .into_iter()
                    .any(|nav| context.input.holds_nav(nav));
                self.move_cursor(Cell { x: self.cursor.x + dx, y: self.cursor.y + dy }, is_dragged);
            }
            (Zone::Brushes, _, Some((dx, dy))) => {
                self.brush = cycled(&BRUSHES, self.brush, (dx - dy).into())
            }
            (Zone::Brushes, Nav::Confirm | Nav::Toggle, _) => self.zone = Zone::Board,
            (Zone::Tools, Nav::Confirm, _) => return self.use_tool(self.tools.focused(), context),
            (Zone::Tools, ..) => self.tools.navigate(intent, context),
            (Zone::Settings, Nav::Confirm, _) => {
                self.dialog = setting.question(self.draft.puzzle()).map(|(title, help, field)| {
                    Dialog::Typing { setting, title, help: help.to_owned(), field }
                });
            }
            (Zone::Settings, _, Some((dx @ (-1 | 1), _))) => {
                setting.turn(dx.into(), &mut self.draft)
            }
            (Zone::Settings, ..) => self.settings.navigate(intent, context),
            _ => {}
        }
        Command::Stay
    }
}

impl Screen for EditorScreen {
    fn id(&self) -> ScreenId {
        match &self.dialog {
            None => ScreenId::Editor,
            Some(Dialog::Typing { .. }) => ScreenId::Typing,
            Some(Dialog::Shifting) => ScreenId::Shifting,
            Some(Dialog::Solving(_)) => ScreenId::Solving,
            Some(Dialog::Solved(Verdict::Solved(_))) => ScreenId::Solvable,
            Some(Dialog::Solved(Verdict::Impossible)) => ScreenId::Impossible,
            Some(Dialog::Solved(Verdict::NotFound)) => ScreenId::NotFound,
            Some(Dialog::Clash(_)) => ScreenId::OverwriteQuestion,
            Some(Dialog::Leafing { .. }) => ScreenId::FumenPages,
        }
    }

    fn input_mode(&self) -> InputMode {
        match self.dialog {
            Some(Dialog::Typing { .. }) => InputMode::Text,
            Some(_) => InputMode::Menu,
            None => InputMode::Editing,
        }
    }

    fn handle(&mut self, intent: Intent, context: &mut Context) -> Command {
        if let Some(dialog) = self.dialog.take() {
            return self.answer(dialog, intent, context);
        }
        if !matches!(
            intent,
            Intent::Focus(_)
                | Intent::Touch(_, Touch::Hover)
                | Intent::Interrupt
                | Intent::LetGo(_)
        ) {
            self.news = None;
        }
        match intent {
            Intent::Nav(nav) => return self.navigate(nav, context),
            Intent::Captured(key) => return self.press_key(key, context),
            Intent::Copy => return self.use_tool(Tool::Copy, context),
            Intent::Act(Action::Undo) => self.draft.undo(),
            Intent::Act(Action::Redo) => self.draft.redo(),
            Intent::Focus(spot) => self.point_at(spot, context),
            Intent::Touch(cell, touch) => {
                self.move_cursor(cell, touch == Touch::Drag);
                if let Touch::Paint | Touch::Erase = touch {
                    self.begin_stroke(touch == Touch::Erase);
                }
            }
            _ => {}
        }
        Command::Stay
    }

    fn paste(&mut self, text: &str) -> bool {
        if self.dialog.is_some() {
            return false;
        }
        if let Some(board) = parse_rows(text) {
            self.draft.change(|puzzle| puzzle.board = board);
            self.news = Some("The board is pasted. Check the pieces and the goal.".to_owned());
            return true;
        }
        match Fumen::read(text) {
            Ok(fumen) => {
                self.draft.change(|puzzle| *puzzle = fumen.puzzle(0));
                self.file_state.forget_file();
                self.news = Some("The fumen is pasted. Check its goal.".to_owned());
                // One of our own has two pages, and they are the same puzzle.
                let has_choice =
                    fumen.pages.len() > 2 || fumen.puzzle(fumen.pages.len() - 1) != fumen.puzzle(0);
                self.dialog = has_choice.then_some(Dialog::Leafing { fumen, page: 0 });
            }
            Err(error) => self.news = Some(format!("Nothing is pasted: {error}.")),
        }
        true
    }

    fn advance(&mut self, context: &mut Context) -> Command {
        if let Some(Dialog::Solving(solving)) = &self.dialog
            && let Some(verdict) = solving.answer()
        {
            self.dialog = Some(Dialog::Solved(verdict));
        }
        self.file_state.follow(self.draft.puzzle(), &context.profile);
        Command::Stay
    }

    fn deadline(&self, context: &Context) -> Option<Instant> {
        matches!(self.dialog, Some(Dialog::Solving(_)))
            .then(|| context.now + Duration::from_millis(100))
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        drawing::draw(self, canvas, context);
    }

    fn close(&mut self, context: &mut Context) {
        self.file_state.follow(self.draft.puzzle(), &context.profile);
    }
}
