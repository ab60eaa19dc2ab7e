//! Our puzzles and the player's, as pictures.

use std::collections::BTreeSet;

use crate::coach::Grade;
use crate::engine::Handling;
use crate::formats::{Mistake, Puzzle, PuzzleId};
use crate::store::{Pending, Profile, PuzzleEntry, PuzzleStore};
use crate::ui::prelude::*;
use crate::ui::route::EditorSource;
use crate::ui::widgets::cards::focus_ring;
use crate::ui::widgets::grade;
use crate::ui::widgets::page::title_bar_with;
use crate::ui::widgets::thumbnail::thumbnail;
use crate::ui::wording::stored;

const COLUMNS: usize = 6;
const PAGE: usize = 3 * COLUMNS;
const MISTAKES_TILE: usize = 1;
const FIRST_PUZZLE: usize = 2;
/// Enough for two lines.
const NAME_HEIGHT: f32 = 32.0;
const MARK_SIZE: f32 = 22.0;

/// What the player's folder holds.
type Listing = ((Vec<PuzzleEntry>, BTreeSet<PuzzleId>), Vec<Mistake>);

pub struct PuzzleBrowser {
    /// These follow the tiles of the editor and of the mistakes.
    entries: Vec<PuzzleEntry>,
    /// For each entry.
    solved: Vec<bool>,
    mistakes: usize,
    /// None until it is first shown.
    focus: Option<usize>,
    listing: Option<Pending<Listing>>,
}

impl PuzzleBrowser {
    pub fn new() -> Self {
        Self {
            entries: PuzzleStore::built_in().collect(),
            solved: Vec::new(),
            mistakes: 0,
            focus: None,
            listing: None,
        }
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

    fn open(&self, nav: Nav, context: &mut Context) -> Command {
        if self.focus() == MISTAKES_TILE {
            return Command::Open(Route::Practice);
        }
        let Some(PuzzleEntry { path, puzzle }) = self.entry(self.focus()) else {
            return Command::Open(Route::Editor(EditorSource::Draft));
        };
        let Ok(puzzle) = puzzle.clone().map_err(|error| context.warnings.push(error.to_message()))
        else {
            return Command::Stay;
        };
        if nav == Nav::Edit || puzzle.start(Handling::default()).is_err() {
            return Command::Open(Route::Editor(EditorSource::Puzzle(
                Box::new(puzzle),
                path.clone(),
            )));
        }
        Command::Open(Route::PuzzleSeries(self.entries[self.focus() - FIRST_PUZZLE..].to_vec()))
    }

    fn tile(&self, tile: usize) -> Node<'_> {
        let quiet = |words: Message| text(words).ink(Ink::Quiet);
        let (picture, name): (_, Message) = match self.entry(tile) {
            None if tile == MISTAKES_TILE => {
                let (grade, waiting) = match self.mistakes {
                    0 => (Grade::Good, msg!("mistakes-none")),
                    count => (Grade::Mistake, msg!("mistakes-count", count)),
                };
                (
                    centred(
                        column([grade::badge(grade, 2.0 * MARK_SIZE), quiet(waiting)])
                            .gap(Gap::Small)
                            .align(Align::Centre),
                    ),
                    msg!("your-mistakes"),
                )
            }
            None => (
                text(verbatim('+')).size(TextSize::Giant).bold().ink(Ink::Accent),
                msg!("puzzles-make"),
            ),
            Some(PuzzleEntry { puzzle: Ok(puzzle), .. }) => {
                (thumbnail(&puzzle.board), stored::puzzle_name(&puzzle.name))
            }
            Some(PuzzleEntry { path, .. }) => (
                quiet(msg!("unreadable")),
                path.as_deref().map(wording::file_name).unwrap_or_default(),
            ),
        };
        let number = self.entry(tile).map(|entry| {
            if entry.path.is_some() {
                msg!("puzzles-yours")
            } else {
                verbatim(tile + 1 - FIRST_PUZZLE)
            }
        });
        let marks =
            row([optional(number.map(quiet)).bold(), spacer(), tick().when(self.is_solved(tile))])
                .height(MARK_SIZE);
        let name =
            text(name).bold().ink(if tile == self.focus() { Ink::Accent } else { Ink::Text });
        let parts = column([marks.padding_x(Gap::Tiny), picture.grow(), name.height(NAME_HEIGHT)])
            .gap(Gap::Tiny)
            .padding(Gap::Tiny)
            .fill(Ink::Faint);
        let parts = stack([parts, focus_ring(Highlight::Card).when(tile == self.focus())]);
        parts
            .on_hover(Intent::Focus(MenuPosition { row: tile, column: 0 }))
            .on_click(Intent::Nav(Nav::Confirm))
    }

    fn about(&self) -> (Message, Message) {
        let task = |puzzle: &Puzzle| match puzzle.start(Handling::default()) {
            Ok(_) => wording::goal_and_pieces(puzzle),
            Err(cause) => msg!("puzzle-unfinished", cause),
        };
        match self.entry(self.focus()).map(|entry| &entry.puzzle) {
            None if self.focus() == MISTAKES_TILE => (msg!("your-mistakes"), msg!("mistakes-help")),
            None => (msg!("editor-title"), msg!("editor-help")),
            Some(Ok(puzzle)) => (stored::puzzle_name(&puzzle.name), task(puzzle)),
            Some(Err(error)) => (msg!("puzzle-unreadable"), error.to_message()),
        }
    }
}

impl Screen for PuzzleBrowser {
    fn id(&self) -> ScreenId {
        ScreenId::Puzzles
    }

    fn enter(&mut self, context: &mut Context) {
        let Profile { puzzles, practice, .. } = &context.profile;
        self.listing = Some(puzzles.list().zip(puzzles.solved()).zip(practice.mistakes()));
    }

    fn is_loading(&self) -> bool {
        self.listing.is_some()
    }

    fn advance(&mut self, _context: &mut Context) -> Command {
        let Some(((own, solved), mistakes)) = Pending::poll(&mut self.listing) else {
            return Command::Stay;
        };
        let was_solved = self.is_solved(self.focus());
        self.entries = PuzzleStore::built_in().chain(own).collect();
        self.mistakes = mistakes.len();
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
        Command::Stay
    }

    fn handle(&mut self, intent: Intent, context: &mut Context) -> Command {
        let (focus, last) = (self.focus(), self.tiles() - 1);
        let moved = match intent {
            Intent::Nav(Nav::Back) => return Command::Pop,
            Intent::Nav(nav @ (Nav::Confirm | Nav::Edit)) => return self.open(nav, context),
            Intent::Nav(Nav::Left) => focus.saturating_sub(1),
            Intent::Nav(Nav::Right) => focus + 1,
            Intent::Nav(Nav::Up) => focus.checked_sub(COLUMNS).unwrap_or(focus),
            Intent::Nav(Nav::Down) if focus / COLUMNS < last / COLUMNS => focus + COLUMNS,
            Intent::Nav(Nav::NextPage) if focus / PAGE == last / PAGE => focus % PAGE,
            Intent::Nav(Nav::NextPage) => focus + PAGE,
            Intent::Nav(Nav::PreviousPage) => focus.checked_sub(PAGE).unwrap_or(focus),
            Intent::Focus(MenuPosition { row, .. }) => row,
            _ => focus,
        };
        if self.focus.replace(moved.min(last)) != self.focus {
            context.play(Sound::Menu);
        }
        Command::Stay
    }

    fn view<'a>(&'a self, _context: &'a Context) -> Node<'a> {
        let (current, tiles) = (self.focus() / PAGE, self.tiles());
        let solved = self.solved.iter().filter(|&&solved| solved).count();
        let progress = msg!(
            "puzzles-progress",
            solved,
            total = self.entries.len(),
            page = current + 1,
            pages = tiles.div_ceil(PAGE)
        );
        let tile =
            |tile| column([if tile < tiles { self.tile(tile).grow() } else { space() }]).grow();
        let line = |first| row((first..first + COLUMNS).map(tile)).gap(Gap::Small).grow();
        let grid = column((current * PAGE..(current + 1) * PAGE).step_by(COLUMNS).map(line))
            .gap(Gap::Small);
        let grid =
            grid.size(TextSize::Caption).text_align(Align::Centre).padding(Gap::Medium).panel();
        let (title, detail) = self.about();
        let about = column([
            text(title).size(TextSize::Large).bold(),
            text(detail).size(TextSize::Small).ink(Ink::Quiet),
        ]);
        let is_puzzle = self.focus() >= FIRST_PUZZLE;
        let keys = [
            hint(Nav::Confirm, if is_puzzle { msg!("play") } else { msg!("open") }),
            hint(Nav::Edit, msg!("edit")).when(is_puzzle),
            hint(ARROWS, msg!("choose")),
            hint(Nav::NextPage, msg!("next-page")),
            hint(Nav::Back, msg!("back")),
        ];
        let header =
            title_bar_with(msg!("puzzles"), text(progress).ink(Ink::Quiet).padding_x(Gap::Large));
        page(
            header,
            column([grid.grow(), about.padding_xy(Gap::Huge, Gap::Small).panel().rigid()])
                .gap(Gap::Medium),
            keys,
        )
    }
}

fn tick<'a>() -> Node<'a> {
    let mark = custom(|canvas, area| {
        let (x, y) = area.centre();
        canvas.line(
            &[(x - 5.5, y), (x - 1.5, y + 4.0), (x + 5.5, y - 4.0)],
            3.0,
            canvas.theme.on_accent,
        );
    });
    mark.width(MARK_SIZE).fill(Ink::Accent).corners(Corners::Round)
}
