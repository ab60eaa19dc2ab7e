//! A start from a given board and pieces.

use std::sync::Arc;

use super::blocks::{Cell, Kind, Orientation};
use super::board::{Board, HEIGHT, WIDTH};
use super::goal::Goal;
use super::level::Level;
use super::piece::Piece;
use super::position::{MAX_LINES, Position};
use super::random::Seed;
use super::rule_name::RulesId;
use super::rule_set::RuleSet;
use crate::i18n::{Message, ToMessage, msg};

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
    NoSuchPiece { rules: Box<RulesId>, kind: Kind },
    PieceDoesNotFit,
    LevelTooHigh(Level),
    TooManyLines(u32),
}

impl ToMessage for SetupError {
    fn to_message(&self) -> Message {
        match self {
            Self::NoSuchPiece { rules, kind } => {
                msg!("setup-no-such-piece", rules = **rules, piece = kind.to_string())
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

impl Position {
    pub fn set_up(rules: Arc<RuleSet>, seed: Seed, setup: Setup) -> Result<Self, SetupError> {
        let level = setup.level.unwrap_or(rules.first_level);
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

    fn piece_of(&mut self, kind: Kind) -> Result<Piece, SetupError> {
        let missing = SetupError::NoSuchPiece { rules: self.rules.id().into(), kind };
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
}
