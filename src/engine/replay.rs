//! A game as its start and its inputs.

use super::game::{Game, Lock};
use super::handling::Input;
use super::time::Micros;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub at: Micros,
    pub input: Input,
}

/// Of a lock's time, piece, board and score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Checksum(pub [u8; 2]);

impl Checksum {
    pub fn of(lock: &Lock) -> Self {
        let mut sum = crc32fast::Hasher::new();
        sum.update(&lock.at.0.to_le_bytes());
        sum.update(&lock.score.to_le_bytes());
        for (cell, tile) in lock.piece.tiles().chain(lock.before.tiles()) {
            sum.update(&[cell.x as u8, cell.y as u8, tile.colour.letter() as u8]);
        }
        let [low, high, ..] = sum.finalize().to_le_bytes();
        Self([low, high])
    }
}

/// The inputs that led to one lock, and what came of them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Move {
    pub steps: Vec<Step>,
    pub locked_at: Micros,
    /// `Position::progress` after it.
    pub progress: u64,
    pub checksum: Checksum,
}

impl Move {
    /// `game` is as the lock left it.
    pub fn new(steps: Vec<Step>, lock: &Lock, game: &Game) -> Self {
        let progress = game.position().progress();
        Self { steps, locked_at: lock.at, progress, checksum: Checksum::of(lock) }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    /// With its rules and handling.
    pub start: Game,
    pub moves: Vec<Move>,
    /// Those after the last lock.
    pub last_steps: Vec<Step>,
    pub end: Micros,
}

impl Replay {
    pub fn inputs(&self) -> impl Iterator<Item = Input> {
        let steps = self.moves.iter().flat_map(|played| &played.steps).chain(&self.last_steps);
        steps.map(|step| step.input)
    }
}
