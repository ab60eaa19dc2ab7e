//! Our puzzles and the player's, as pictures.

use std::collections::BTreeSet;
use std::ops::Range;

use super::chapters::{CHAPTERS, COLUMNS, EDITOR_TILE, PAGE, chapters, runs, stepped};
use crate::engine::Handling;
use crate::formats::{Achievement, Puzzle, PuzzleId};
use crate::store::{Pending, PuzzleEntry, PuzzleStore};
use crate::ui::prelude::*;
use crate::ui::route::EditorSource;
use crate::ui::widgets::cards::focus_ring;
use crate::ui::widgets::page::title_bar_with;
use crate::ui::widgets::progress::progress_bar;
use crate::ui::widgets::thumbnail::thumbnail;
use crate::ui::widgets::tick::{TICK_SIZE, tick};
use crate::ui::wording::stored;

/// Enough for two lines.
const NAME_HEIGHT: f32 = 40.0;
const CHAPTERS_WIDTH: f32 = 250.0;

struct PuzzleCard {
    /// None for the editor's.
    entry: Option<PuzzleEntry>,
    is_solved: bool,
}

pub struct PuzzleBrowser {
    tiles: Vec<PuzzleCard>,
    /// None until it is first shown.
    focus: Option<usize>,
    listing: Option<Pending<(Vec<PuzzleEntry>, BTreeSet<PuzzleId>)>>,
}

fn tiles(own: Vec<PuzzleEntry>, solved: &BTreeSet<PuzzleId>) -> Vec<PuzzleCard> {
    let tile = |entry: Option<PuzzleEntry>| {
        let puzzle = entry.as_ref().and_then(|entry| entry.puzzle.as_ref().ok());
        PuzzleCard {
            is_solved: puzzle.is_some_and(|puzzle| solved.contains(&PuzzleId::of(puzzle))),
            entry,
        }
    };
    PuzzleStore::built_in()
        .map(Some)
        .chain([None])
        .chain(own.into_iter().map(Some))
        .map(tile)
        .collect()
}

/// How many are solved, and how many there are.
fn tally(tiles: &[PuzzleCard]) -> (usize, usize) {
    (
        tiles.iter().filter(|tile| tile.is_solved).count(),
        tiles.iter().filter(|tile| tile.entry.is_some()).count(),
    )
}

impl PuzzleBrowser {
    pub fn new() -> Self {
        Self { tiles: tiles(Vec::new(), &BTreeSet::new()), focus: None, listing: None }
    }

    fn focus(&self) -> usize {
        self.focus.unwrap_or(0).min(self.tiles.len() - 1)
    }

    fn focused(&self) -> &PuzzleCard {
        &self.tiles[self.focus()]
    }

    fn open(&self, nav: Nav, context: &mut Context) -> Command {
        let Some(PuzzleEntry { path, puzzle }) = &self.focused().entry else {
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
        Command::Open(Route::PuzzleSeries(
            self.tiles[self.focus()..].iter().filter_map(|tile| tile.entry.clone()).collect(),
        ))
    }

    fn tile(&self, place: usize) -> Node<'_> {
        let (PuzzleCard { entry, is_solved }, is_focused) =
            (&self.tiles[place], place == self.focus());
        let quiet = |words: Message| text(words).ink(Ink::Quiet);
        let (picture, name) = match entry {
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
        let number = quiet(verbatim(place + 1)).bold().when(place < EDITOR_TILE);
        let marks = row([number, spacer(), tick().when(*is_solved)]).height(TICK_SIZE);
        let name = text(name).bold().ink(if is_focused { Ink::Accent } else { Ink::Text });
        // The player's own have longer names, such as those that the coach gives.
        let name = if place > EDITOR_TILE { name.size(TextSize::Caption) } else { name };
        let parts = column([marks, picture.grow(), name.height(NAME_HEIGHT)])
            .gap(Gap::Tiny)
            .padding(Gap::Small)
            .fill(Ink::Faint);
        let parts = stack([parts, focus_ring(Highlight::Card).when(is_focused)]);
        parts
            .on_hover(Intent::Focus(MenuPosition { row: place, column: 0 }))
            .on_click(Intent::Nav(Nav::Confirm))
    }

    fn chapter<'a>(&self, name: Message, places: Range<usize>) -> Node<'a> {
        let ((solved, total), is_open) =
            (tally(&self.tiles[places.clone()]), places.contains(&self.focus()));
        let count = text(msg!("share-of", part = solved, whole = total))
            .size(TextSize::Caption)
            .ink(Ink::Quiet);
        let name = text(name).bold().ink(if is_open { Ink::Accent } else { Ink::Text });
        let bar = progress_bar(solved as f32 / total.max(1) as f32).height(4.0);
        let parts = column([
            row([name.grow(), count.rigid().when(total > 0)]).gap(Gap::Small),
            bar.when(total > 0),
        ]);
        let line = parts.gap(Gap::Tiny).justify(Align::Centre).padding_x(Gap::Medium).grow();
        let line =
            line.fill(is_open.then_some(Ink::Line)).highlight(is_open.then_some(Highlight::Tab));
        line.on_click(Intent::Focus(MenuPosition { row: places.start, column: 0 }))
    }

    fn about(&self) -> (Message, Message) {
        let task = |puzzle: &Puzzle| match puzzle.start(Handling::default()) {
            Ok(_) => wording::goal_and_pieces(puzzle),
            Err(cause) => msg!("puzzle-unfinished", cause),
        };
        match self.focused().entry.as_ref().map(|entry| &entry.puzzle) {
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
        let puzzles = &context.profile.puzzles;
        self.listing = Some(puzzles.list().zip(puzzles.solved()));
    }

    fn is_loading(&self) -> bool {
        self.listing.is_some()
    }

    fn advance(&mut self, context: &mut Context) -> Command {
        let Some((own, solved)) = Pending::poll(&mut self.listing) else { return Command::Stay };
        let was_solved = self.focused().is_solved;
        self.tiles = tiles(own, &solved);
        // It opens on the first that is not solved, and moves on as they are.
        if self.focus.is_none() || (!was_solved && self.focused().is_solved) {
            // The first chapter goes over what the tutorial has taught.
            if context.profile.progress.achievements.contains(&Achievement::Tutorial) {
                self.focus.get_or_insert(CHAPTERS[1].1);
            }
            let unsolved =
                (self.focus()..self.tiles.len()).find(|&place| !self.tiles[place].is_solved);
            self.focus = Some(unsolved.unwrap_or(self.focus()));
        }
        Command::Stay
    }

    fn handle(&mut self, intent: Intent, context: &mut Context) -> Command {
        let (focus, count) = (self.focus(), self.tiles.len());
        let moved = match intent {
            Intent::Nav(Nav::Back) => return Command::Pop,
            Intent::Nav(nav @ (Nav::Confirm | Nav::Edit)) => return self.open(nav, context),
            Intent::Nav(Nav::Left) => focus.saturating_sub(1),
            Intent::Nav(Nav::Right) => focus + 1,
            Intent::Nav(Nav::Up) => stepped(&runs(count, COLUMNS), focus, -1),
            Intent::Nav(Nav::Down) => stepped(&runs(count, COLUMNS), focus, 1),
            Intent::Nav(Nav::PreviousPage) => stepped(&runs(count, PAGE), focus, -1),
            Intent::Nav(Nav::NextPage) => stepped(&runs(count, PAGE), focus, 1),
            Intent::Focus(MenuPosition { row, .. }) => row,
            _ => focus,
        };
        if self.focus.replace(moved.min(count - 1)) != self.focus {
            context.play(Sound::Menu);
        }
        Command::Stay
    }

    fn view<'a>(&'a self, _context: &'a Context) -> Node<'a> {
        let count = self.tiles.len();
        let shown = runs(count, PAGE)
            .into_iter()
            .find(|page| page.contains(&self.focus()))
            .unwrap_or_default();
        let tile = |place| {
            column([if place < shown.end { self.tile(place).grow() } else { space() }]).grow()
        };
        let line = |first| row((first..first + COLUMNS).map(tile)).gap(Gap::Small).grow();
        let grid =
            column((shown.start..shown.start + PAGE).step_by(COLUMNS).map(line)).gap(Gap::Small);
        let grid =
            grid.size(TextSize::Small).text_align(Align::Centre).padding(Gap::Medium).panel();
        let chapters = column(
            CHAPTERS
                .into_iter()
                .zip(chapters(count))
                .map(|((name, _), places)| self.chapter(name, places)),
        );
        let panels =
            row([chapters.padding(Gap::Small).panel().width(CHAPTERS_WIDTH).rigid(), grid.grow()])
                .gap(Gap::Medium);
        let (title, detail) = self.about();
        let about = column([
            text(title).size(TextSize::Large).bold(),
            text(detail).size(TextSize::Small).ink(Ink::Quiet),
        ]);
        let is_puzzle = self.focused().entry.is_some();
        let keys = [
            hint(Nav::Confirm, if is_puzzle { msg!("play") } else { msg!("open") }),
            hint(Nav::Edit, msg!("edit")).when(is_puzzle),
            hint(ARROWS, msg!("choose")),
            hint(Nav::NextPage, msg!("next-page")),
            hint(Nav::Back, msg!("back")),
        ];
        let (solved, total) = tally(&self.tiles);
        let progress =
            text(msg!("learn-solved", solved, total)).ink(Ink::Quiet).padding_x(Gap::Large);
        let body = column([panels.grow(), about.padding_xy(Gap::Huge, Gap::Small).panel().rigid()]);
        page(title_bar_with(msg!("puzzles"), progress), body.gap(Gap::Medium), keys)
    }
}
