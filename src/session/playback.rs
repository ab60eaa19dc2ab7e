//! A replay being played again, to any point and in either direction.

use std::sync::Arc;

use super::run::Run;
use crate::coach::Turn;
use crate::engine::{Checksum, Event, Micros, Move, Replay, Step};
use crate::i18n::{Message, ToMessage, msg};

/// A seek starts from the last of these before it.
const PIECES_BETWEEN_KEYFRAMES: usize = 16;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.to_message())]
pub enum PlaybackError {
    Differs(usize),
    TooMuchWork,
}

impl ToMessage for PlaybackError {
    fn to_message(&self) -> Message {
        match self {
            Self::Differs(piece) => msg!("playback-differs", piece),
            Self::TooMuchWork => msg!("playback-too-much-work", limit = Playback::MAX_WORK),
        }
    }
}

#[derive(Clone)]
struct Cursor {
    run: Run,
    steps_taken: usize,
    pieces: usize,
}

/// A copy shares all but its place.
#[derive(Clone)]
pub struct Playback {
    steps: Arc<[Step]>,
    moves: Arc<[Move]>,
    end: Micros,
    keyframes: Arc<Vec<Cursor>>,
    cursor: Cursor,
}

impl Playback {
    /// Inputs and timers in one replay. Ten times what the longest real one has, and a few seconds' work.
    pub const MAX_WORK: u32 = 50_000_000;

    /// Plays it through once, checking every lock, and leaves it at its end. `watch` sees each
    /// event with the game as it then stood.
    pub fn verify(replay: Replay, watch: impl FnMut(&Event, &Run)) -> Result<Self, PlaybackError> {
        Self::verify_within(&mut { Self::MAX_WORK }, replay, watch)
    }

    /// The same, out of the work that is left.
    pub(super) fn verify_within(
        work: &mut u32,
        replay: Replay,
        mut watch: impl FnMut(&Event, &Run),
    ) -> Result<Self, PlaybackError> {
        let Replay { start, moves, last_steps, end } = replay;
        let mut playback = Self::unchecked(Run::new(start), moves, last_steps, end);
        let mut checked = 0;
        while *work > 0 {
            *work -= 1;
            let (events, done) = playback.step(end);
            for event in &events {
                if let Event::Locked(lock) = event {
                    checked += 1;
                    if playback
                        .moves
                        .get(checked - 1)
                        .is_none_or(|played| played.checksum != Checksum::of(lock))
                    {
                        return Err(PlaybackError::Differs(checked));
                    }
                }
                watch(event, &playback.cursor.run);
            }
            if checked >= playback.keyframes.len() * PIECES_BETWEEN_KEYFRAMES {
                Arc::make_mut(&mut playback.keyframes).push(playback.cursor.clone());
            }
            if done {
                return if checked == playback.moves.len() {
                    Ok(playback)
                } else {
                    Err(PlaybackError::Differs(checked + 1))
                };
            }
        }
        Err(PlaybackError::TooMuchWork)
    }

    fn unchecked(run: Run, mut moves: Vec<Move>, last_steps: Vec<Step>, end: Micros) -> Self {
        let steps = moves.iter_mut().flat_map(|played| std::mem::take(&mut played.steps));
        let steps = steps.chain(last_steps).collect();
        let cursor = Cursor { run, steps_taken: 0, pieces: 0 };
        Self { steps, moves: moves.into(), end, keyframes: Arc::new(vec![cursor.clone()]), cursor }
    }

    /// The game at the lock of the last of these moves, which were played from `run`.
    pub(super) fn play_on(run: Run, moves: &[Move]) -> Run {
        let end = moves.last().map_or(run.game.now(), |played| played.locked_at);
        let mut playback = Self::unchecked(run, moves.to_vec(), Vec::new(), end);
        playback.seek_piece(moves.len());
        playback.cursor.run
    }

    /// Takes one input or one instant of timers, and says whether `limit` has been reached.
    fn step(&mut self, limit: Micros) -> (Vec<Event>, bool) {
        let Cursor { run, steps_taken, pieces } = &mut self.cursor;
        let (events, done) = match self.steps.get(*steps_taken).filter(|step| step.at <= limit) {
            Some(step) if step.at <= run.game.now() || run.game.ending().is_some() => {
                *steps_taken += 1;
                (run.apply(step.input), false)
            }
            Some(step) => (run.advance_towards(step.at).0, false),
            None => run.advance_towards(limit),
        };
        *pieces += events.iter().filter(|event| matches!(event, Event::Locked(_))).count();
        (events, done)
    }

    pub fn run(&self) -> &Run {
        &self.cursor.run
    }

    /// Those made so far, without their inputs.
    pub fn moves(&self) -> &[Move] {
        &self.moves[..self.pieces()]
    }

    /// Locked so far.
    pub fn pieces(&self) -> usize {
        self.cursor.pieces
    }

    pub fn lock_times(&self) -> impl Iterator<Item = Micros> {
        self.moves.iter().map(|played| played.locked_at)
    }

    pub fn all_pieces(&self) -> usize {
        self.moves.len()
    }

    pub fn now(&self) -> Micros {
        self.run().game.now()
    }

    pub fn span(&self) -> (Micros, Micros) {
        (self.keyframes[0].run.game.now(), self.end)
    }

    pub fn is_at_end(&self) -> bool {
        self.run().game.ending().is_some()
            || (self.now() >= self.end && self.cursor.steps_taken == self.steps.len())
    }

    /// Plays on, and gives what happened.
    pub fn advance_to(&mut self, time: Micros) -> Vec<Event> {
        let mut all = Vec::new();
        loop {
            let (mut events, done) = self.step(time.min(self.end));
            all.append(&mut events);
            if done {
                return all;
            }
        }
    }

    fn rewind(&mut self, is_before: impl Fn(&Cursor) -> bool) {
        self.cursor =
            self.keyframes[self.keyframes.partition_point(is_before).saturating_sub(1)].clone();
    }

    /// A seek gives no events, so nothing stale is heard.
    pub fn seek(&mut self, time: Micros) {
        self.rewind(|keyframe| keyframe.run.game.now() <= time);
        while !self.step(time.min(self.end)).1 {}
    }

    /// Plays the piece after this many.
    pub(super) fn turn(&mut self, pieces: usize) -> Option<Turn> {
        self.seek_piece(pieces);
        self.next_turn()
    }

    /// Plays the piece after the one that has just locked.
    pub(super) fn next_turn(&mut self) -> Option<Turn> {
        let mut game = None;
        loop {
            // A piece that only an initial rotation or hold found room for is not there until it appears.
            game = game.or_else(|| self.run().game.rewound());
            let waiting = self.run().game.position().incoming.clone();
            let (events, done) = self.step(self.end);
            if let Some(lock) = events.iter().find_map(Event::lock).cloned() {
                let game = game?.with_board(&lock.before).with_incoming(waiting.ready_by(lock.at));
                return Some(Turn { game, lock });
            } else if done {
                return None;
            } else if events.contains(&Event::BoardReset) {
                game = None;
            }
        }
    }

    /// To the moment that this many pieces have locked; past the last, to the end.
    pub fn seek_piece(&mut self, pieces: usize) {
        self.rewind(|keyframe| keyframe.pieces <= pieces);
        while self.pieces() < pieces && !self.step(self.end).1 {}
    }
}
