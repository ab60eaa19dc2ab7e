//! Everything about a game but its piece in play and its timers.

use std::collections::VecDeque;
use std::sync::Arc;

use super::attack::Attacks;
use super::blocks::{Form, Kind};
use super::board::{Board, RowSet};
use super::clear::{Chain, Clear};
use super::dig::DigGarbage;
use super::garbage::{GarbageQueue, Handicap};
use super::goal::Goal;
use super::grade::{Grade, Split};
use super::level::{Level, LevelCounts, LevelProgress};
use super::lock_delay::Locking;
use super::piece::Piece;
use super::pressure::Multiplier;
use super::random::{Purpose, RandomStream, Randomizer, RandomizerKind, Seed};
use super::rule_set::RuleSet;
use super::scoring::{ArcadeBonus, ComboFactor};
use super::spin::Spin;
use super::tile::Colour;
use super::time::Micros;

const RANDOM_COLOURS: [Colour; 4] = [Colour::Red, Colour::Green, Colour::Blue, Colour::Yellow];

pub const MAX_LINES: u32 = 100_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    pub starting_level: Level,
    pub score: u64,
    pub lines: u32,
    /// Pieces locked.
    pub pieces: u32,
    pub chain: Chain,
    pub(super) combo_factor: ComboFactor,
    /// The new pieces that have raised the level.
    pub(super) levels_from_pieces: u32,
    /// Rows of garbage, after cancelling.
    pub sent: u32,
}

impl Tally {
    pub(super) fn new(starting_level: Level) -> Self {
        Self {
            starting_level,
            score: 0,
            lines: 0,
            pieces: 0,
            chain: Chain::default(),
            combo_factor: ComboFactor::FIRST,
            levels_from_pieces: 0,
            sent: 0,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub rules: Arc<RuleSet>,
    pub board: Board,
    pub goal: Goal,
    /// Without it, a piece stays where it is put until it is dropped.
    pub gravity: bool,
    /// The wait for the first piece.
    pub countdown: Micros,
    /// The level stays where it started.
    pub keeps_level: bool,
    /// As it will spawn.
    pub hold: Option<Piece>,
    pub tally: Tally,
    /// The sections that have ended, where the level has any.
    pub splits: Vec<Split>,
    pub incoming: GarbageQueue,
    pub handicap: Handicap,
    /// No piece follows those in the queue, but for the one that is held.
    pub runs_out: bool,
    /// Each where it will appear. Never empty or shorter than the previews, unless it runs out.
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

    pub fn level(&self) -> Level {
        match self.keeps_level {
            _ if !self.rules.has_levels() => self.rules.first_level,
            true => self.tally.starting_level,
            false => self.rules.levelling.level(self.level_counts()),
        }
    }

    /// The level, or its section where it rises with every piece: what scenes and music follow.
    pub fn stage(&self) -> Level {
        let (levelling, level) = (self.rules.levelling, self.level());
        if levelling.has_sections() { Level(level.0 / levelling.every) } else { level }
    }

    fn level_counts(&self) -> LevelCounts {
        let Tally { starting_level: start, lines, score, levels_from_pieces: pieces, .. } =
            self.tally;
        LevelCounts { start, lines, score, pieces }
    }

    /// Whether the level rises by sections in this game.
    pub fn counts_sections(&self) -> bool {
        self.rules.levelling.has_sections() && !self.keeps_level
    }

    /// None where the rules or the goal have no grades.
    pub fn grade(&self) -> Option<Grade> {
        (self.rules.has_grades && self.goal.is_marathon())
            .then(|| Grade::of(self.tally.score, &self.splits))
    }

    /// None where the level does not rise.
    pub fn level_progress(&self) -> Option<LevelProgress> {
        self.rules.levelling.progress(self.level_counts()).filter(|_| !self.keeps_level)
    }

    /// The time to fall a row at this point of the game, were there gravity.
    pub(super) fn gravity_at(&self, elapsed: Micros) -> Micros {
        let rules = &self.rules;
        match rules.pressure.fall_interval(elapsed).filter(|_| self.goal == Goal::Versus) {
            Some(interval) if rules.locking.has_delay() => interval,
            Some(interval) => interval.max(Locking::SHORTEST),
            None => rules.gravity.at(self.level().0),
        }
    }

    pub(super) fn multiplier_at(&self, elapsed: Micros) -> Multiplier {
        match self.goal {
            Goal::Versus => self.rules.pressure.multiplier(elapsed),
            _ => Multiplier::ONE,
        }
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

    /// Whether a player who never makes a mistake would see the game end.
    pub fn has_an_end(&self) -> bool {
        match self.goal {
            Goal::Survive => self.counts_sections(),
            goal => goal != Goal::Endless,
        }
    }

    /// Of a game that is finished: whether lines finished it, and not a last level or a puzzle's task.
    pub fn is_finished_by_lines(&self) -> bool {
        match self.goal {
            Goal::ScoreInLines(lines) => self.tally.lines >= lines,
            goal => goal.finish_line().is_some(),
        }
    }

    pub(super) fn has_reached_its_goal(&self) -> bool {
        let is_at_top = self.counts_sections() && self.level() >= self.rules.levelling.highest;
        match self.goal {
            Goal::Puzzle(task) => task.count == 0,
            Goal::Survive => is_at_top,
            Goal::ScoreInLines(lines) => is_at_top || self.tally.lines >= lines,
            goal => goal.finish_line().is_some_and(|line| self.progress() >= line.into()),
        }
    }

    /// The coming pieces that a player may see.
    pub fn previews(&self) -> impl Iterator<Item = Piece> + '_ {
        self.queue.iter().copied().take(self.rules.previews)
    }

    /// The time to fall a row at the level that so many more lines bring.
    pub fn fall_interval_after(&self, lines: u32) -> Option<Micros> {
        let (counts, rules) = (self.level_counts(), &self.rules);
        let counts = LevelCounts { lines: counts.lines.saturating_add(lines), ..counts };
        let level = if self.keeps_level { self.level() } else { rules.levelling.level(counts) };
        self.gravity.then(|| rules.gravity.at(level.0))
    }

    /// Whether the randomizer has dealt nothing that a player cannot see.
    fn shows_all_dealt(&self) -> bool {
        !self.runs_out && self.queue.len() == self.rules.previews
    }

    /// The last pieces dealt that make a repeat less likely, newest first, as a player would know them.
    pub fn avoided(&self) -> Option<Vec<Kind>> {
        let last = self.randomizer.last.filter(|_| self.shows_all_dealt())?;
        match self.rules.randomizer {
            RandomizerKind::OneReroll => Some(vec![last.kind]),
            RandomizerKind::History => Some(self.randomizer.history.into()),
            _ => None,
        }
    }

    /// What is left in the bag after the previews, as a player who counts would know it.
    pub fn bag(&self) -> Option<Vec<Kind>> {
        if self.rules.randomizer != RandomizerKind::Bag {
            return None;
        }
        let undealt = Vec::from_iter(self.randomizer.bag.iter().map(|form| form.kind));
        if self.shows_all_dealt() { Some(undealt) } else { self.bag_in_queue() }
    }

    /// The same, of a long queue that was given as whole bags.
    fn bag_in_queue(&self) -> Option<Vec<Kind>> {
        let size = self.rules.pieces.forms.len();
        let unseen = self.queue.iter().skip(self.rules.previews).map(Piece::kind);
        let left = unseen.len() % size;
        let kinds = Vec::from_iter(unseen.take(left + size));
        let (rest, next) = kinds.split_at(left);
        let has_repeat = |bag: &[Kind]| (1..bag.len()).any(|at| bag[..at].contains(&bag[at]));
        let is_bags = next.len() == size && !has_repeat(rest) && !has_repeat(next);
        (is_bags && !self.runs_out).then(|| rest.to_vec())
    }

    #[cfg(test)]
    pub(super) fn reshuffle(&mut self, seed: Seed) {
        let left = self.bag().unwrap_or_default();
        self.randomizer.bag =
            left.iter().filter_map(|&kind| self.rules.pieces.form(kind)).collect();
        self.randomizer.stream = RandomStream::new(seed, Purpose::Pieces);
        self.queue.truncate(self.rules.previews);
        self.fill_previews();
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

    /// A piece after the first has come from the queue.
    pub(super) fn count_new_piece(&mut self) {
        if self.counts_sections() && self.level_progress().is_some_and(|section| section.left > 1) {
            self.tally.levels_from_pieces += 1;
        }
    }

    /// Fixes a piece, removes the full rows and scores them.
    pub(super) fn lock(
        &mut self,
        piece: Piece,
        spin: Spin,
        rows_soft_dropped: u64,
    ) -> (RowSet, Clear) {
        let (garbage, level_before) = (self.board.garbage_rows(), self.level());
        self.board.place(piece);
        let rows = self.board.clear_full_rows();
        let is_empty = self.board.rows().height() == 0;
        let mut clear = self.rules.clear(&mut self.tally.chain, rows.len(), spin, is_empty);
        clear.back_to_back &= self.rules.has_back_to_back();
        clear.cleared_garbage = !rows.and(garbage).is_empty();
        self.tally.lines = self.tally.lines.saturating_add(rows.len());
        self.tally.pieces = self.tally.pieces.saturating_add(1);
        let level = if self.rules.scoring.at_new_level { self.level() } else { level_before };
        let bonus = ArcadeBonus { rows_soft_dropped, combo: self.tally.combo_factor };
        self.add_points(self.rules.scoring.points(&clear, level, bonus));
        self.tally.combo_factor = bonus.combo.after(&clear);
        self.dig.top_up(&mut self.board);
        if let Goal::Puzzle(task) = &mut self.goal
            && !self.rules.locks_out(piece.bottom(), &clear)
        {
            *task = task.after(&clear, !self.board.garbage_rows().is_empty());
        }
        (rows, clear)
    }

    /// Notes the sections that have ended since the level was `before`.
    pub(super) fn note_splits(&mut self, mut before: Level, time: Micros) {
        while self.counts_sections()
            && let level = self.rules.levelling.section_end(before)
            && before < level
            && level <= self.level()
        {
            self.splits.push(Split { level, time, score: self.tally.score });
            before = level;
        }
    }

    /// Spends the attacks of the last lock on the waiting garbage, and gives what is left to send.
    pub(super) fn cancel(&mut self, attacks: Attacks) -> Attacks {
        let is_opener = self.tally.pieces <= self.rules.garbage.opener_pieces;
        Attacks(attacks.0.map(|rows| {
            let is_doubled = is_opener && self.incoming.rows() >= self.tally.sent;
            let left = self.incoming.cancel(rows);
            if is_doubled {
                self.incoming.cancel(rows);
            }
            self.tally.sent = self.tally.sent.saturating_add(left.into());
            left
        }))
    }

    pub(super) fn add_points(&mut self, points: u64) {
        self.tally.score = self.tally.score.saturating_add(points);
    }

    pub(super) fn undealt(
        rules: Arc<RuleSet>,
        goal: Goal,
        starting_level: Level,
        seed: Seed,
    ) -> Self {
        Self {
            gravity: rules.has_gravity,
            rules,
            board: Board::default(),
            goal,
            countdown: goal.countdown(),
            keeps_level: goal.keeps_its_level(),
            dig: DigGarbage::new(goal, seed),
            hold: None,
            tally: Tally::new(starting_level),
            splits: Vec::new(),
            handicap: Handicap::NONE,
            incoming: GarbageQueue::default(),
            runs_out: false,
            queue: VecDeque::new(),
            randomizer: Randomizer::new(seed),
            colours: RandomStream::new(seed, Purpose::Colours),
        }
    }

    pub(super) fn fill_previews(&mut self) {
        while !self.runs_out && self.queue.len() < self.rules.previews.max(1) {
            let piece = self.deal();
            self.queue.push_back(piece);
        }
    }

    fn deal(&mut self) -> Piece {
        let form = self.randomizer.deal(self.rules.randomizer, self.rules.pieces.forms);
        self.coloured(form)
    }

    pub(super) fn coloured(&mut self, form: &'static Form) -> Piece {
        let colour = match self.rules.random_colours {
            true => RANDOM_COLOURS[self.colours.below(RANDOM_COLOURS.len())],
            false => Colour::of(form.kind),
        };
        self.at_spawn(form, colour)
    }

    fn at_spawn(&self, form: &'static Form, colour: Colour) -> Piece {
        Piece { colour, ..self.rules.new_piece(form) }
    }
}
