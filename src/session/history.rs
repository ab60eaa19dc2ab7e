//! How a game came to be as it is: its replay so far, and what undo goes back to.

use super::playback::Playback;
use super::run::Run;
use crate::engine::{Event, Game, Lock, Micros, Move, Replay, Step};
use crate::formats::Counters;

/// A longer game is kept as several replays, each well within what can be read and played back.
pub const MOST_PIECES_IN_A_REPLAY: usize = 100_000;
const MOST_INPUTS_IN_A_REPLAY: usize = 2_000_000;
/// Of a direction that is held all the time.
const MOST_REPEATS_IN_A_REPLAY: u64 = 30_000_000;
/// They stay behind when a replay is split off, so that undo still works.
const PIECES_KEPT_FOR_UNDO: usize = 1000;
const PIECES_BETWEEN_KEYFRAMES: usize = 32;

pub struct History {
    /// Those past `made` are the future that redo brings back.
    moves: Vec<Move>,
    made: usize,
    /// In the moves that are made.
    inputs: usize,
    /// Since the last lock.
    pub steps: Vec<Step>,
    /// The game after so many moves, from none on. Any other moment is played again from one of these.
    keyframes: Vec<(usize, Run)>,
    /// The fewest moves that there have been since this was last taken.
    unchanged: usize,
}

fn inputs_in(moves: &[Move]) -> usize {
    moves.iter().map(|played| played.steps.len()).sum()
}

impl History {
    pub fn new(start: &Run) -> Self {
        Self {
            moves: Vec::new(),
            made: 0,
            inputs: 0,
            steps: Vec::new(),
            keyframes: vec![(0, start.clone())],
            unchanged: 0,
        }
    }

    /// One that undo cannot go back through.
    pub fn from_replay(replay: Replay) -> Self {
        let start = Self::new(&Run::new(replay.start));
        Self {
            made: replay.moves.len(),
            inputs: inputs_in(&replay.moves),
            moves: replay.moves,
            steps: replay.last_steps,
            ..start
        }
    }

    /// Plays the replay through, so that undo can go back to any piece. `counters` are those at its
    /// end. None if it no longer plays as it did.
    pub fn for_undo(replay: Replay, counters: &Counters) -> Option<Self> {
        let mut played = Self::new(&Run::new(replay.start.clone()));
        let keep = |event: &Event, run: &Run| {
            if let Event::Locked(_) = event {
                played.made += 1;
                played.keep_keyframe(run);
            }
        };
        let playback = Playback::verify(replay.clone(), keep).ok()?;
        // A replay that begins in mid-game does not know what was counted before.
        let before = counters.before(&playback.run().counters);
        played.keyframes.iter_mut().for_each(|(_, run)| run.counters.add(&before));
        Some(Self { keyframes: played.keyframes, ..Self::from_replay(replay) })
    }

    pub fn start(&self) -> &Game {
        &self.keyframes[0].1.game
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves[..self.made]
    }

    pub fn take_unchanged(&mut self) -> usize {
        std::mem::replace(&mut self.unchanged, self.made)
    }

    /// A lock after an undo replaces the future.
    pub fn add_lock(&mut self, lock: &Lock, run: &Run) {
        let steps = std::mem::take(&mut self.steps);
        self.moves.truncate(self.made);
        self.keyframes.truncate(self.keyframes_up_to(self.made));
        (self.made, self.inputs) = (self.made + 1, self.inputs + steps.len());
        self.moves.push(Move::new(steps, lock, &run.game));
        self.keep_keyframe(run);
    }

    fn keep_keyframe(&mut self, run: &Run) {
        if self.made.is_multiple_of(PIECES_BETWEEN_KEYFRAMES) {
            self.keyframes.push((self.made, run.clone()));
        }
    }

    fn keyframes_up_to(&self, moves: usize) -> usize {
        self.keyframes.partition_point(|keyframe| keyframe.0 <= moves)
    }

    fn after(&self, moves: usize) -> Run {
        let (played, run) = &self.keyframes[self.keyframes_up_to(moves) - 1];
        Playback::play_on(run.clone(), &self.moves[*played..moves])
    }

    /// Goes back or forward by whole pieces. What was undone leaves the replay too.
    pub fn undo_or_redo(&mut self, pieces: isize) -> Option<Run> {
        let made = self.made.checked_add_signed(pieces);
        let made = made.filter(|&made| made <= self.moves.len())?;
        let passed = inputs_in(&self.moves[made.min(self.made)..made.max(self.made)]);
        self.inputs = if made < self.made { self.inputs - passed } else { self.inputs + passed };
        (self.made, self.unchanged) = (made, self.unchanged.min(made));
        self.steps.clear();
        Some(self.after(made))
    }

    pub fn replay(&self, game: &Game) -> Replay {
        Replay {
            start: self.start().clone(),
            moves: self.moves().to_vec(),
            last_steps: self.steps.clone(),
            end: game.now(),
        }
    }

    /// If it has outgrown one replay, gives up its oldest moves as a replay of their own, with the
    /// game at their end.
    pub fn split_off_oldest(&mut self, now: &Run) -> Option<(Replay, Game)> {
        let (began, repeat) = (self.start().now(), now.game.handling().arr);
        let fits = |pieces: usize, inputs: usize, end: Micros| {
            let repeats = (end - began).0.checked_div(repeat.0).unwrap_or(0);
            pieces <= MOST_PIECES_IN_A_REPLAY
                && inputs <= MOST_INPUTS_IN_A_REPLAY
                && repeats <= MOST_REPEATS_IN_A_REPLAY
        };
        let pieces = self.made.saturating_sub(PIECES_KEPT_FOR_UNDO);
        if fits(pieces, self.inputs + self.steps.len(), now.game.now()) {
            return None;
        }
        let mut inputs = 0;
        let fitting = (1..).zip(self.moves()).take_while(|&(pieces, played)| {
            inputs += played.steps.len();
            fits(pieces, inputs, played.locked_at)
        });
        let count = fitting.count();
        if count == 0 {
            // One piece alone is too much, as after a night with a key stuck down.
            *self = Self::new(now);
            return None;
        }
        let (start, end) = (self.start().clone(), self.after(count));
        self.keyframes.splice(..self.keyframes_up_to(count), [(count, end.clone())]);
        self.keyframes.iter_mut().for_each(|keyframe| keyframe.0 -= count);
        let moves: Vec<_> = self.moves.drain(..count).collect();
        (self.made, self.inputs, self.unchanged) =
            (self.made - count, self.inputs - inputs_in(&moves), 0);
        Some((Replay { start, moves, last_steps: Vec::new(), end: end.game.now() }, end.game))
    }
}
