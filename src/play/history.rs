//! How a solo game came to be as it is: its replay so far, and what undo goes back to.

use super::playback::Playback;
use super::run::Run;
use crate::engine::{Checksum, Event, Game, Goal, Lock, Move, Replay, Step};

pub struct History {
    pub start: Game,
    /// Those past `made` are the future that redo brings back.
    moves: Vec<Move>,
    made: usize,
    /// Since the last lock.
    pub steps: Vec<Step>,
    /// The start and the moment of each lock, where the mode has undo.
    moments: Vec<Run>,
    /// The fewest moves that there have been since this was last taken.
    unchanged: usize,
}

impl History {
    pub fn new(start: &Run) -> Self {
        let moments = Vec::from_iter(
            matches!(start.game.position().goal, Goal::Endless | Goal::Puzzle(_))
                .then(|| start.clone()),
        );
        Self {
            start: start.game.clone(),
            moves: Vec::new(),
            made: 0,
            steps: Vec::new(),
            moments,
            unchanged: 0,
        }
    }

    /// None if undo is needed and the replay no longer leads to the moments that it had.
    pub fn from_replay(replay: Replay) -> Option<Self> {
        let mut history = Self::new(&Run::new(replay.start.clone()));
        if history.has_undo() {
            let keep = |event: &Event, run: &Run| {
                history.moments.extend(matches!(event, Event::Locked(_)).then(|| run.clone()))
            };
            Playback::verify(replay.clone(), keep).ok()?;
        }
        Some(Self {
            made: replay.moves.len(),
            moves: replay.moves,
            steps: replay.last_steps,
            ..history
        })
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves[..self.made]
    }

    pub fn has_undo(&self) -> bool {
        !self.moments.is_empty()
    }

    pub fn take_unchanged(&mut self) -> usize {
        std::mem::replace(&mut self.unchanged, self.made)
    }

    /// A lock after an undo replaces the future.
    pub fn add_lock(&mut self, lock: &Lock, run: &Run) {
        let (steps, progress) = (std::mem::take(&mut self.steps), run.game.position().progress());
        self.moves.truncate(self.made);
        self.moves.push(Move { steps, locked_at: lock.at, progress, checksum: Checksum::of(lock) });
        self.made += 1;
        if self.has_undo() {
            self.moments.truncate(self.made);
            self.moments.push(run.clone());
        }
    }

    /// Goes back or forward by whole pieces. What was undone leaves the replay too.
    pub fn travel(&mut self, pieces: isize) -> Option<Run> {
        let made = self.made.checked_add_signed(pieces)?;
        let moment = self.moments.get(made)?.clone();
        (self.made, self.unchanged) = (made, self.unchanged.min(made));
        self.steps.clear();
        Some(moment)
    }

    pub fn replay(&self, game: &Game) -> Replay {
        Replay {
            start: self.start.clone(),
            moves: self.moves().to_vec(),
            last_steps: self.steps.clone(),
            end: game.now(),
        }
    }
}
