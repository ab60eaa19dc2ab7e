//! Our puzzles and the player's, as pictures.

use crate::coach::Grade;
use crate::engine::Handling;
use crate::gfx::Area;
use crate::skin::Sound;
use crate::store::{Puzzle, PuzzleEntry, PuzzleId, PuzzleStore};
use crate::trace::ScreenId;
use crate::ui::canvas::{Canvas, Style};
use crate::ui::input::{Intent, Nav, Spot};
use crate::ui::route::{EditorSource, Route};
use crate::ui::screen::{Command, Context, Screen};
use crate::ui::widgets::{grade, keys, panel, thumbnail};
use crate::ui::wording;

const COLUMNS: usize = 6;
const PAGE: usize = 3 * COLUMNS;
const MISTAKES_TILE: usize = 1;
const FIRST_PUZZLE: usize = 2;
const GRID: Area = Area { height: 462.0, ..panel::BODY };
const ABOUT: Area = Area::new(70.0, 566.0, 820.0, 82.0);

pub struct PuzzleBrowser {
    /// These follow the tiles of the editor and of the mistakes.
    entries: Vec<PuzzleEntry>,
    /// For each entry.
    solved: Vec<bool>,
    mistakes: usize,
    /// None until it is first shown.
    focus: Option<usize>,
}

impl PuzzleBrowser {
    pub fn new() -> Self {
        Self { entries: Vec::new(), solved: Vec::new(), mistakes: 0, focus: None }
    }

    fn is_solved(&self, tile: usize) -> bool {
        tile.checked_sub(FIRST_PUZZLE).and_then(|entry| self.solved.get(entry)) == Some(&true)
    }

    fn focus(&self) -> usize {
        self.focus.unwrap_or(0).min(self.tiles() - 1)
    }

    fn tiles(&self) -> usize {
        FIRST_PUZZLE + self.entries.len()
    }

    fn entry(&self, tile: usize) -> Option<&PuzzleEntry> {
        self.entries.get(tile.checked_sub(FIRST_PUZZLE)?)
    }

    fn open(&self, to_edit: bool, context: &mut Context) -> Command {
        if self.focus() == MISTAKES_TILE {
            return Command::Open(Route::Practice);
        }
        let Some(PuzzleEntry { path, puzzle }) = self.entry(self.focus()) else {
            return Command::Open(Route::Editor(EditorSource::Draft));
        };
        let Some(puzzle) = context.profile.or_report(puzzle.clone()) else {
            return Command::Stay;
        };
        if to_edit || puzzle.start(Handling::default()).is_err() {
            return Command::Open(Route::Editor(EditorSource::Puzzle(
                Box::new(puzzle),
                path.clone(),
            )));
        }
        Command::Open(Route::PuzzleSeries(self.entries[self.focus() - FIRST_PUZZLE..].to_vec()))
    }

    fn draw_tile(&self, canvas: &mut Canvas, area: Area, tile: usize) {
        let (theme, is_focused) = (canvas.theme, tile == self.focus());
        canvas.hotspot(
            area,
            Some(Intent::Focus(Spot { row: tile, column: 0 })),
            Some(Intent::Nav(Nav::Confirm)),
        );
        canvas.rounded(area, 8.0, theme.text.faded(if is_focused { 0.1 } else { 0.04 }));
        if is_focused {
            canvas.outline(area, 8.0, 3.0, theme.accent);
        }
        let mut inside = area.inset(6.0, 6.0);
        let (caption, picture) = (inside.cut_bottom(26.0), inside.inset(6.0, 2.0));
        let (x, y) = picture.centre();
        let name = match self.entry(tile) {
            None if tile == MISTAKES_TILE => {
                grade::badge(
                    canvas,
                    (x, y - 10.0),
                    44.0,
                    if self.mistakes > 0 { Grade::Mistake } else { Grade::Good },
                );
                let waiting = if self.mistakes > 0 {
                    format!("{} to put right", wording::number(self.mistakes as u64))
                } else {
                    "None waiting".to_owned()
                };
                canvas.text(
                    Area::around((x, y + 30.0), picture.width, 22.0),
                    &waiting,
                    Style::new(14.0, theme.quiet()).centred(),
                );
                "Your mistakes".to_owned()
            }
            None => {
                canvas.rounded(Area::around((x, y), 44.0, 8.0), 4.0, theme.accent);
                canvas.rounded(Area::around((x, y), 8.0, 44.0), 4.0, theme.accent);
                "Make your own".to_owned()
            }
            Some(PuzzleEntry { puzzle: Ok(puzzle), .. }) => {
                thumbnail::draw(canvas, picture, &puzzle.board);
                puzzle.name.clone()
            }
            Some(PuzzleEntry { path, .. }) => {
                canvas.text(picture, "Unreadable", Style::new(15.0, theme.quiet()).centred());
                path.iter()
                    .filter_map(|path| path.file_name())
                    .map(|name| name.display().to_string())
                    .collect()
            }
        };
        canvas.text(
            caption,
            &name,
            Style::new(14.0, if is_focused { theme.accent } else { theme.text }).bold().centred(),
        );
        let Some(entry) = self.entry(tile) else { return };
        let number = if entry.path.is_some() {
            "Yours".to_owned()
        } else {
            (tile + 1 - FIRST_PUZZLE).to_string()
        };
        canvas.text(
            Area { height: 20.0, ..picture.inset(6.0, 2.0) },
            &number,
            Style::new(14.0, theme.quiet()).bold(),
        );
        if self.is_solved(tile) {
            let (x, y) = (picture.right() - 14.0, picture.y + 14.0);
            canvas.rounded(Area::around((x, y), 24.0, 24.0), 12.0, theme.accent);
            canvas.line(&[(x - 6.0, y), (x - 1.5, y + 4.5), (x + 6.0, y - 4.5)], 3.0, theme.panel);
        }
    }

    fn about(&self) -> (String, String) {
        let config = |puzzle: &Puzzle| match puzzle.start(Handling::default()) {
            Ok(_) => format!("{}, {}.", wording::task(puzzle.task), wording::pieces_given(puzzle)),
            Err(flaw) => format!("Not finished: {flaw}."),
        };
        match self.entry(self.focus()).map(|entry| &entry.puzzle) {
            None if self.focus() == MISTAKES_TILE => (
                "Your mistakes".to_owned(),
                "Review a game, and its worst moves come back here until you get them right."
                    .to_owned(),
            ),
            None => (
                "The editor".to_owned(),
                "Paint a board or paste a fumen, try it, and share it as a file or a link."
                    .to_owned(),
            ),
            Some(Ok(puzzle)) => (puzzle.name.clone(), config(puzzle)),
            Some(Err(error)) => ("This file cannot be read".to_owned(), error.to_string()),
        }
    }
}

impl Screen for PuzzleBrowser {
    fn id(&self) -> ScreenId {
        ScreenId::Puzzles
    }

    fn enter(&mut self, context: &mut Context) {
        let (was_solved, solved) = (self.is_solved(self.focus()), context.profile.solved_puzzles());
        self.entries = PuzzleStore::ours().chain(context.profile.own_puzzles()).collect();
        self.mistakes = context.profile.drills().len();
        self.solved = self
            .entries
            .iter()
            .map(|entry| {
                entry.puzzle.as_ref().is_ok_and(|puzzle| solved.contains(&PuzzleId::of(puzzle)))
            })
            .collect();
        // It opens on the first that is not solved, and moves on as they are.
        if self.focus.is_none() || (!was_solved && self.is_solved(self.focus())) {
            let unsolved =
                (self.focus().max(FIRST_PUZZLE)..self.tiles()).find(|&tile| !self.is_solved(tile));
            self.focus = Some(unsolved.unwrap_or(self.focus()));
        }
    }

    fn handle(&mut self, intent: Intent, context: &mut Context) -> Command {
        let (focus, last) = (self.focus(), self.tiles() - 1);
        let moved = match intent {
            Intent::Nav(Nav::Back) => return Command::Pop,
            Intent::Nav(Nav::Confirm) => return self.open(false, context),
            Intent::Nav(Nav::Edit) => return self.open(true, context),
            Intent::Nav(Nav::Left) => focus.saturating_sub(1),
            Intent::Nav(Nav::Right) => focus + 1,
            Intent::Nav(Nav::Up) => focus.checked_sub(COLUMNS).unwrap_or(focus),
            Intent::Nav(Nav::Down) if focus / COLUMNS < last / COLUMNS => focus + COLUMNS,
            Intent::Nav(Nav::NextPage) if focus / PAGE == last / PAGE => focus % PAGE,
            Intent::Nav(Nav::NextPage) => focus + PAGE,
            Intent::Nav(Nav::PreviousPage) => focus.checked_sub(PAGE).unwrap_or(focus),
            Intent::Focus(Spot { row, .. }) => row,
            _ => focus,
        };
        if self.focus.replace(moved.min(last)) != self.focus {
            context.play(Sound::Menu);
        }
        Command::Stay
    }

    fn draw(&self, canvas: &mut Canvas, _context: &Context) {
        let (theme, page, tiles) = (canvas.theme, self.focus() / PAGE, self.tiles());
        let solved = self.solved.iter().filter(|&&solved| solved).count();
        let progress = format!(
            "{solved} of {} solved  ·  page {} of {}",
            self.entries.len(),
            page + 1,
            tiles.div_ceil(PAGE)
        );
        let room = panel::header(canvas, "Puzzles").inset(16.0, 0.0);
        canvas.text(room, &progress, Style::new(17.0, theme.quiet()).right());
        panel::panel(canvas, GRID);
        let inside = GRID.inset(8.0, 8.0);
        let (width, height) =
            (inside.width / COLUMNS as f32, inside.height / (PAGE / COLUMNS) as f32);
        for (place, tile) in (page * PAGE..tiles).take(PAGE).enumerate() {
            let area = Area::new(
                inside.x + width * (place % COLUMNS) as f32,
                inside.y + height * (place / COLUMNS) as f32,
                width,
                height,
            );
            self.draw_tile(canvas, area.inset(4.0, 4.0), tile);
        }
        panel::panel(canvas, ABOUT);
        let (mut inside, (title, detail)) = (ABOUT.inset(24.0, 10.0), self.about());
        canvas.text(inside.cut_top(34.0), &title, Style::new(22.0, theme.text).bold());
        canvas.text(inside, &detail, Style::new(16.0, theme.quiet()));
        let acts: &[(&[Nav], &str)] = if self.focus() < FIRST_PUZZLE {
            &[(&[Nav::Confirm], "Open")]
        } else {
            &[(&[Nav::Confirm], "Play"), (&[Nav::Edit], "Edit")]
        };
        let moves: [(&[Nav], &str); 3] = [
            (&[Nav::Up, Nav::Down, Nav::Left, Nav::Right], "Choose"),
            (&[Nav::NextPage], "Next page"),
            (&[Nav::Back], "Back"),
        ];
        keys::footer(canvas, &[acts, &moves].concat());
    }
}
