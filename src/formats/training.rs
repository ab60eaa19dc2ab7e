//! What the trainers are given, and what is counted of them.

use crate::coach::{Opener, Variation};
use crate::engine::{Board, Kind, Piece};
use crate::i18n::{Message, ToMessage, msg};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.to_message())]
pub enum OpenerError {
    NoPieces,
    NotPieces { page: usize },
    Unreachable { piece: usize },
    TooLong,
}

impl ToMessage for OpenerError {
    fn to_message(&self) -> Message {
        match self {
            Self::NoPieces => msg!("own-opener-no-pieces"),
            Self::NotPieces { page } => msg!("own-opener-not-pieces", page),
            Self::Unreachable { piece } => msg!("own-opener-unreachable", piece),
            Self::TooLong => msg!("own-opener-too-long", limit = Variation::MOST_PIECES),
        }
    }
}

/// Each bag's pieces where they lock, in an order that builds it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OpenerMoves {
    pub start: Board,
    pub bags: Vec<Vec<Piece>>,
}

impl OpenerMoves {
    pub fn variation(&self) -> Result<Variation, OpenerError> {
        if self.bags.is_empty() || self.bags.iter().any(Vec::is_empty) {
            return Err(OpenerError::NoPieces);
        }
        Variation::of_moves(&self.start, &self.bags)
            .map_err(|place| OpenerError::Unreachable { piece: place + 1 })
    }
}

/// A board to make perfect clears from. It has no full row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PcSetup {
    pub board: Board,
    pub hold: Option<Kind>,
}

/// One thing to practise.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Drill {
    BookOpener(Opener),
    OwnOpener(OpenerMoves),
    PerfectClear(PcSetup),
    Finesse,
}

/// One that the player has pasted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OwnDrill {
    pub name: String,
    pub drill: Drill,
}

impl OwnDrill {
    pub const LONGEST_NAME: usize = 30;
}

/// What a drill's score is stored under. It follows from the cells, whatever the name or the colours.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct DrillId(pub(super) String);

impl Drill {
    pub fn id(&self) -> DrillId {
        let hashed = |kind: &str, board: &Board, pieces: String| {
            let cells = Board::of_garbage(board.rows()).to_text().concat();
            format!("{kind}-{:08x}", crc32fast::hash((cells + &pieces).as_bytes()))
        };
        DrillId(match self {
            Self::BookOpener(opener) => opener.to_string(),
            Self::OwnOpener(OpenerMoves { start, bags }) => hashed(
                "opener",
                start,
                bags.iter().flatten().map(|&piece| Target::of(piece).0).collect(),
            ),
            Self::PerfectClear(PcSetup { board, hold }) => {
                hashed("pc", board, hold.iter().map(Kind::to_string).collect())
            }
            Self::Finesse => "finesse".to_owned(),
        })
    }
}

/// A type of piece in certain cells, whichever way it faces: `T4,1;5,0;5,1;6,1;`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Target(pub(super) String);

impl Target {
    pub fn of(piece: Piece) -> Self {
        let cells = piece.cells().map(|cell| format!("{},{};", cell.x, cell.y));
        Self([piece.kind().to_string()].into_iter().chain(cells).collect())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TryResult {
    Passed,
    Failed,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DrillScore {
    pub tries: u32,
    pub passed: u32,
    pub streak: u32,
    pub best_streak: u32,
}

impl DrillScore {
    pub fn add(&mut self, result: TryResult) {
        let is_passed = result == TryResult::Passed;
        self.tries = self.tries.saturating_add(1);
        self.passed = self.passed.saturating_add(is_passed.into());
        self.streak = if is_passed { self.streak.saturating_add(1) } else { 0 };
        self.best_streak = self.best_streak.max(self.streak);
    }

    /// From 0 to 1. None before the first try.
    pub fn rate(self) -> Option<f64> {
        (self.tries > 0).then(|| (f64::from(self.passed) / f64::from(self.tries)).min(1.0))
    }
}
