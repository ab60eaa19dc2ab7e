//! Everything about a game but its piece in play and its timers.

use std::collections::VecDeque;
use std::sync::Arc;

use super::blocks::{Cell, Form, Kind, Orientation};
use super::board::{Board, HEIGHT, RowSet, WIDTH};
use super::clear::{Chain, Clear};
use super::garbage::GarbageQueue;
use super::goal::{DigGarbage, Goal};
use super::level::{Level, LevelProgress};
use super::piece::Piece;
use super::random::{Purpose, RandomStream, Randomizer, RandomizerKind, Seed};
use super::rotation::Spin;
use super::rule_set::{RuleSet, RuleSetName};
use super::tile::Colour;
use super::time::Micros;
use crate::i18n::{Message, ToMessage, msg};

pub const MAX_LINES: u32 = 100_000_000;

/// A start as a script or a player asks for it, before it is checked.
#[derive(Clone, Debug, Default)]
pub struct Setup {
    /// The rule set's first, if none.
    pub level: Option<Level>,
    pub lines: u32,
    pub board: Board,
    /// The first pieces; the rule set's own order follows.
    pub queue: Vec<Kind>,
    /// No piece follows the queue.
    pub runs_out: bool,
    pub hold: Option<Kind>,
    /// A piece already in play, ahead of the queue.
    pub piece: Option<PlacedPiece>,
}

/// A piece by its leftmost column and lowest row.
#[derive(Clone, Copy, Debug)]
pub struct PlacedPiece {
    pub kind: Kind,
    pub orientation: Orientation,
    pub left: i64,
    pub bottom: i64,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.to_message())]
pub enum SetupError {
    NoSuchPiece { rules: RuleSetName, kind: Kind },
    PieceDoesNotFit,
    LevelTooHigh(Level),
    TooManyLines(u32),
}

impl ToMessage for SetupError {
    fn to_message(&self) -> Message {
        match self {
            Self::NoSuchPiece { rules, kind } => {
                msg!("setup-no-such-piece", rules, piece = kind.to_string())
            }
            Self::PieceDoesNotFit => msg!("setup-piece-does-not-fit"),
            Self::LevelTooHigh(level) => msg!(
                "setup-level-too-high",
                level = level.to_string(),
                most = Level::MAX.to_string()
            ),
            Self::TooManyLines(lines) => msg!(
                "setup-too-many-lines",
                lines = lines.to_string(),
                limit = MAX_LINES.to_string()
            ),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    pub starting_level: Level,
    pub score: u64,
    pub lines: u32,
    /// Pieces locked.
    pub pieces: u32,
    pub chain: Chain,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub rules: Arc<RuleSet>,
    pub board: Board,
    pub goal: Goal,
    /// Without it, a piece stays where it is put until it is dropped.
    pub gravity: bool,
    /// As it will spawn.
    pub hold: Option<Piece>,
    pub tally: Tally,
    pub incoming: GarbageQueue,
    /// No piece follows those in the queue, but for the one that is held.
    pub runs_out: bool,
    /// Each where it will appear. Never shorter than the previews, unless it runs out.
    pub(super) queue: VecDeque<Piece>,
    pub(super) randomizer: Randomizer,
    pub(super) colours: RandomStream,
    pub(super) dig: DigGarbage,
}

impl Position {
    pub fn new(rules: Arc<RuleSet>, goal: Goal, starting_level: Level, seed: Seed) -> Self {
        let mut position = Self::undealt(rules, goal, starting_level, seed);
        position.dig.top_up(&mut position.board);
        position.fill_previews();
        position
    }

    pub fn set_up(rules: Arc<RuleSet>, seed: Seed, setup: Setup) -> Result<Self, SetupError> {
        let level = setup.level.unwrap_or(rules.first_level());
        if level > Level::MAX {
            return Err(SetupError::LevelTooHigh(level));
        }
        if setup.lines > MAX_LINES {
            return Err(SetupError::TooManyLines(setup.lines));
        }
        let mut position = Self {
            board: setup.board,
            runs_out: setup.runs_out,
            ..Self::undealt(rules, Goal::Survive, level, seed)
        };
        position.tally.lines = setup.lines;
        if let Some(placed) = setup.piece {
            let piece = position.placed_piece(placed)?;
            position.queue.push_back(piece);
        }
        for kind in setup.queue {
            let piece = position.piece_of(kind)?;
            position.queue.push_back(piece);
        }
        position.hold = setup.hold.map(|kind| position.piece_of(kind)).transpose()?;
        position.fill_previews();
        Ok(position)
    }

    pub fn level(&self) -> Level {
        let Tally { starting_level, lines, score, .. } = self.tally;
        if self.goal == Goal::Endless {
            return starting_level;
        }
        self.rules.levelling.level(starting_level, lines, score)
    }

    /// None where the level does not rise.
    pub fn level_progress(&self) -> Option<LevelProgress> {
        let Tally { starting_level, lines, score, .. } = self.tally;
        self.rules
            .levelling
            .progress(starting_level, lines, score)
            .filter(|_| self.goal != Goal::Endless)
    }

    /// The time that a piece takes to fall a row by itself.
    pub fn fall_interval(&self) -> Option<Micros> {
        self.gravity.then(|| self.rules.gravity.at(self.level().0))
    }

    /// How far the game has come: lines or garbage rows in a race, and otherwise points.
    pub fn progress(&self) -> u64 {
        match self.goal {
            Goal::Lines(goal) => self.tally.lines.min(goal).into(),
            Goal::Garbage(goal) => {
                goal.saturating_sub(self.dig.rows + self.board.garbage_rows().len()).into()
            }
            _ => self.tally.score,
        }
    }

    pub(super) fn has_reached_its_goal(&self) -> bool {
        match self.goal {
            Goal::Puzzle(task) => task.count == 0,
            goal => goal.finish_line().is_some_and(|line| self.progress() >= line.into()),
        }
    }

    /// The coming pieces that a player may see.
    pub fn previews(&self) -> impl Iterator<Item = Piece> + '_ {
        self.queue.iter().copied().take(self.rules.previews)
    }

    /// What is left in the bag after the previews, as a player who counts would know it.
    pub fn bag(&self) -> Option<impl Iterator<Item = Kind>> {
        let follows_previews = self.rules.randomizer == RandomizerKind::Bag
            && !self.runs_out
            && self.queue.len() == self.rules.previews;
        follows_previews.then(|| self.randomizer.bag.iter().map(|form| form.kind))
    }

    /// The pieces that will be dealt, seen or not: for a puzzle's solver.
    pub fn upcoming(&self, dealt: usize) -> Vec<Kind> {
        let mut position = self.clone();
        let more = (0..if self.runs_out { 0 } else { dealt }).map(|_| position.deal());
        self.queue.iter().copied().chain(more).map(|piece| piece.kind()).collect()
    }

    /// Besides the one in play, where they run out.
    pub fn pieces_left(&self) -> Option<usize> {
        self.runs_out.then(|| self.queue.len() + usize::from(self.hold.is_some()))
    }

    pub(super) fn take_next(&mut self) -> Option<Piece> {
        let next = self.queue.pop_front().or_else(|| self.hold.take());
        self.fill_previews();
        next
    }

    /// Holds `piece`, and gives the one to play in its place, if there is one.
    pub(super) fn swap_hold(&mut self, piece: Piece) -> Option<Piece> {
        let other = self.hold.take().or_else(|| self.take_next())?;
        self.hold = Some(self.at_spawn(piece.form, piece.colour));
        Some(other)
    }

    /// Fixes a piece, removes the full rows and scores them.
    pub(super) fn lock(&mut self, piece: Piece, spin: Spin) -> (RowSet, Clear) {
        self.board.place(piece);
        let rows = self.board.clear_full_rows();
        let mut clear = self.tally.chain.extend(rows.len(), spin, self.board.rows().height() == 0);
        clear.back_to_back &= self.rules.has_back_to_back();
        let level_before = self.level();
        self.tally.lines = self.tally.lines.saturating_add(rows.len());
        self.tally.pieces = self.tally.pieces.saturating_add(1);
        let level = if self.rules.scoring.at_new_level { self.level() } else { level_before };
        self.add_points(self.rules.scoring.points(&clear, level));
        self.dig.top_up(&mut self.board);
        if let Goal::Puzzle(task) = &mut self.goal
            && !self.rules.locks_out(piece.bottom(), &clear)
        {
            *task = task.after(&clear, !self.board.garbage_rows().is_empty());
        }
        (rows, clear)
    }

    pub(super) fn add_points(&mut self, points: u64) {
        self.tally.score = self.tally.score.saturating_add(points);
    }

    fn undealt(rules: Arc<RuleSet>, goal: Goal, starting_level: Level, seed: Seed) -> Self {
        Self {
            rules,
            board: Board::default(),
            goal,
            gravity: true,
            dig: DigGarbage::new(goal, seed),
            hold: None,
            tally: Tally { starting_level, score: 0, lines: 0, pieces: 0, chain: Chain::default() },
            incoming: GarbageQueue::default(),
            runs_out: false,
            queue: VecDeque::new(),
            randomizer: Randomizer::new(seed),
            colours: RandomStream::new(seed, Purpose::Colours),
        }
    }

    fn fill_previews(&mut self) {
        while !self.runs_out && self.queue.len() < self.rules.previews {
            let piece = self.deal();
            self.queue.push_back(piece);
        }
    }

    fn deal(&mut self) -> Piece {
        let form = self.randomizer.deal(self.rules.randomizer, self.rules.pieces.forms);
        self.coloured(form)
    }

    fn piece_of(&mut self, kind: Kind) -> Result<Piece, SetupError> {
        let missing = SetupError::NoSuchPiece { rules: self.rules.name, kind };
        Ok(self.coloured(self.rules.pieces.form(kind).ok_or(missing)?))
    }

    fn placed_piece(&mut self, placed: PlacedPiece) -> Result<Piece, SetupError> {
        let mut piece = self.piece_of(placed.kind)?.facing(placed.orientation);
        if (0..WIDTH.into()).contains(&placed.left) && (0..HEIGHT.into()).contains(&placed.bottom) {
            piece.corner = Cell {
                x: placed.left as i8 - piece.shape().left,
                y: placed.bottom as i8 - piece.shape().bottom,
            };
            if self.board.rows().fits(&piece) {
                return Ok(piece);
            }
        }
        Err(SetupError::PieceDoesNotFit)
    }

    fn coloured(&mut self, form: &'static Form) -> Piece {
        let colour = match &self.rules.random_colours[..] {
            [] => Colour::of(form.kind),
            choices => choices[self.colours.below(choices.len())],
        };
        self.at_spawn(form, colour)
    }

    fn at_spawn(&self, form: &'static Form, colour: Colour) -> Piece {
        Piece { colour, ..self.rules.new_piece(form) }
    }
}
