//! The editor's tools and questions.

use std::time::{Duration, Instant};

use super::dialog::Dialog;
use super::state::{EditorState, TOP_ROW, Zone};
use super::tools::Tool;
use super::view::editor_view;
use crate::bot::Verdict;
use crate::controls::Action;
use crate::formats::{Fumen, parse_rows};
use crate::session::{Clash, DraftFile, SOLVING_TIMEOUT, solve_in_background};
use crate::store::{EarlierDraft, OpenedPuzzle};
use crate::ui::input::Touch;
use crate::ui::prelude::*;
use crate::ui::route::EditorSource;
use crate::ui::widgets::brushes::brush_of_key;

pub struct EditorScreen {
    state: EditorState,
    file: DraftFile,
    dialog: Option<Dialog>,
}

impl EditorScreen {
    pub fn new(opened: OpenedPuzzle) -> Self {
        let news = opened.earlier_draft.as_ref().map(|earlier| match earlier {
            EarlierDraft::Resumed => msg!("editor-draft-resumed"),
            EarlierDraft::Archived(path) => {
                msg!("editor-draft-archived", file = wording::file_name(path))
            }
        });
        Self {
            file: DraftFile::of(&opened),
            state: EditorState::new(opened.puzzle, news),
            dialog: None,
        }
    }

    fn use_tool(&mut self, tool: Tool, context: &mut Context) -> Command {
        match tool {
            Tool::Try | Tool::Solve => {
                match self.state.draft.puzzle().start(context.settings().handling) {
                    Ok(_) if tool == Tool::Try => {
                        return Command::Open(Route::TestPuzzle(
                            Box::new(self.state.draft.puzzle().clone()),
                            None,
                        ));
                    }
                    Ok(game) => {
                        self.dialog = Some(Dialog::Solving(
                            solve_in_background(game, context.waker()),
                            context.now,
                        ))
                    }
                    // The reason is on the screen already.
                    Err(_) => context.play(Sound::Warning),
                }
            }
            Tool::Save => self.file.save(self.state.draft.puzzle(), &context.profile.puzzles),
            Tool::FillRow => {
                self.state.draft.fill_row_but(self.state.cursor, self.state.brush);
                self.state.cursor.y = (self.state.cursor.y + 1).min(TOP_ROW);
            }
            Tool::Shift => self.dialog = Some(Dialog::Shifting),
            Tool::Mirror => self.state.draft.mirror(),
            Tool::Undo => self.state.draft.undo(),
            Tool::Redo => self.state.draft.redo(),
            Tool::Paste => context.wants_paste = true,
            Tool::Copy => {
                let link = Fumen::of_puzzle(self.state.draft.puzzle())
                    .map(|fumen| Fumen::LINK.to_owned() + &fumen);
                self.state.news = Some(link.as_ref().map_or_else(
                    |error| msg!("editor-not-copied", cause = error),
                    |_| msg!("editor-copied"),
                ));
                context.clipboard = link.ok();
            }
            Tool::New => {
                return Command::Replace(Route::Editor(EditorSource::Puzzle(Box::default(), None)));
            }
        }
        Command::Stay
    }

    fn answer(&mut self, mut dialog: Dialog, intent: Intent, context: &mut Context) -> Command {
        let nav = if let Intent::Nav(nav) = intent { Some(nav) } else { None };
        let is_done = match (&mut dialog, nav) {
            (Dialog::FumenPages { .. }, Some(Nav::Back)) => {
                self.state.draft.undo();
                true
            }
            (_, Some(Nav::Back)) => true,
            (Dialog::Typing { setting, help, field, .. }, Some(Nav::Confirm)) => setting
                .answer(&field.text(), &mut self.state.draft, &context.language.shown)
                .map_err(|cause| *help = cause.to_message())
                .is_ok(),
            (Dialog::Typing { field, .. }, _) => {
                field.edit(intent);
                false
            }
            (Dialog::Solved(Verdict::Solved(moves)), Some(Nav::Confirm)) => {
                return Command::Open(Route::TestPuzzle(
                    Box::new(self.state.draft.puzzle().clone()),
                    Some(moves.clone()),
                ));
            }
            (Dialog::Clash(Clash { taken, free }), Some(nav @ (Nav::Confirm | Nav::Remove))) => {
                self.file.save_to(
                    if nav == Nav::Confirm { free } else { taken }.clone(),
                    self.state.draft.puzzle(),
                    &context.profile.puzzles,
                );
                true
            }
            (
                Dialog::Solved(_) | Dialog::Shifting | Dialog::FumenPages { .. },
                Some(Nav::Confirm),
            ) => true,
            (Dialog::Shifting, Some(nav)) => {
                nav.step().into_iter().for_each(|(dx, dy)| self.state.draft.shift(dx, dy));
                false
            }
            (Dialog::FumenPages { fumen, page }, Some(_)) => {
                *page = page
                    .saturating_add_signed(intent.sideways().unwrap_or(0))
                    .min(fumen.pages.len() - 1);
                self.state.draft.change_further(|puzzle| *puzzle = fumen.puzzle(*page));
                false
            }
            _ => false,
        };
        self.dialog = Some(dialog).filter(|_| !is_done);
        Command::Stay
    }
}

impl Screen for EditorScreen {
    fn id(&self) -> ScreenId {
        match &self.dialog {
            None => ScreenId::Editor,
            Some(Dialog::Typing { .. }) => ScreenId::Typing,
            Some(Dialog::Shifting) => ScreenId::Shifting,
            Some(Dialog::Solving(..)) => ScreenId::Solving,
            Some(Dialog::Solved(Verdict::Solved(_))) => ScreenId::Solvable,
            Some(Dialog::Solved(Verdict::Impossible)) => ScreenId::Impossible,
            Some(Dialog::Solved(Verdict::NotFound)) => ScreenId::NotFound,
            Some(Dialog::Clash(_)) => ScreenId::OverwriteQuestion,
            Some(Dialog::FumenPages { .. }) => ScreenId::FumenPages,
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
            self.state.news = None;
        }
        match intent {
            Intent::Nav(Nav::Back) => return Command::Pop,
            Intent::Nav(Nav::Confirm) if self.state.zone == Zone::Tools => {
                return self.use_tool(self.state.tools.focused(), context);
            }
            Intent::Nav(Nav::Confirm) if self.state.zone == Zone::Settings => {
                let setting = self.state.settings.focused();
                self.dialog = setting
                    .question(self.state.draft.puzzle(), &context.language.shown)
                    .map(|(title, help, field)| Dialog::Typing { setting, title, help, field });
            }
            Intent::Nav(nav) => self.state.navigate(nav, context),
            Intent::Captured(key) => match Tool::of_key(key) {
                Some(tool) => return self.use_tool(tool, context),
                None => self.state.brush = brush_of_key(key).unwrap_or(self.state.brush),
            },
            Intent::Copy => return self.use_tool(Tool::Copy, context),
            Intent::Act(Action::Undo) => self.state.draft.undo(),
            Intent::Act(Action::Redo) => self.state.draft.redo(),
            Intent::Focus(position) => self.state.point_at(position, context),
            Intent::Touch(cell, touch) => self.state.touch(cell, touch),
            _ => {}
        }
        Command::Stay
    }

    fn paste(&mut self, text: &str, _context: &mut Context) -> bool {
        if self.dialog.is_some() {
            return false;
        }
        if let Some(board) = parse_rows(text) {
            self.state.draft.change(|puzzle| puzzle.board = board);
            self.state.news = Some(msg!("editor-board-pasted"));
            return true;
        }
        match Fumen::read(text) {
            Ok(fumen) => {
                self.state.draft.change(|puzzle| *puzzle = fumen.puzzle(0));
                self.file.forget_file();
                self.state.news = Some(msg!("editor-fumen-pasted"));
                // One of our own has two pages, and they are the same puzzle.
                let has_choice =
                    fumen.pages.len() > 2 || fumen.puzzle(fumen.pages.len() - 1) != fumen.puzzle(0);
                self.dialog = has_choice.then_some(Dialog::FumenPages { fumen, page: 0 });
            }
            Err(error) => self.state.news = Some(msg!("editor-not-pasted", cause = error)),
        }
        true
    }

    fn advance(&mut self, context: &mut Context) -> Command {
        // It ends when its countdown does.
        if let Some(Dialog::Solving(solving, began)) = &self.dialog
            && let Some(verdict) = solving
                .take()
                .or((context.now >= *began + SOLVING_TIMEOUT).then_some(Verdict::NotFound))
        {
            self.dialog = Some(Dialog::Solved(verdict));
        }
        if let Some(clash) = self.file.finish_saving() {
            self.dialog = Some(Dialog::Clash(clash));
        }
        self.file.follow(self.state.draft.puzzle(), &context.profile.puzzles);
        Command::Stay
    }

    fn is_loading(&self) -> bool {
        self.file.is_saving()
    }

    fn deadline(&self, context: &Context) -> Option<Instant> {
        matches!(self.dialog, Some(Dialog::Solving(..)))
            .then(|| context.now + Duration::from_millis(100))
    }

    fn view<'a>(&'a self, context: &'a Context) -> Node<'a> {
        editor_view(&self.state, &self.file, self.dialog.as_ref(), context)
    }

    fn close(&mut self, context: &mut Context) {
        self.file.follow(self.state.draft.puzzle(), &context.profile.puzzles);
    }
}
