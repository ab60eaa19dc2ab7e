//! What a player can see, which is all that a bot is told.

use std::sync::Arc;

use super::descent::Descent;
use super::objective::Objective;
use super::odds::{Odds, Upcoming};

use super::movegen::Rotations;
use crate::engine::{Chain, Game, Goal, Kind, Lock, Piece, Position, RowSet, Rows, RuleSet, Spin};

/// Where to lock a piece. If it is of another type than the one in play, hold comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    pub piece: Piece,
    pub spin: Spin,
}

impl Placement {
    pub fn of(lock: &Lock) -> Self {
        Self { piece: lock.piece, spin: lock.clear.spin }
    }

    /// Whether it fills the same cells with the same type of piece, and at least as good a spin.
    pub fn gives(&self, wanted: &Self) -> bool {
        self.piece.kind() == wanted.piece.kind()
            && self.piece.coincides_with(&wanted.piece)
            && self.spin >= wanted.spin
    }

    /// Whether it fills the same cells with the same spin, whichever way it faces.
    pub fn is_like(&self, other: &Self) -> bool {
        self.piece.coincides_with(&other.piece) && self.spin == other.spin
    }
}

/// What limits the placements, besides the board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reach {
    pub descent: Descent,
    /// A piece that is yet to come can be rotated as it appears. It counts only where pieces land at once.
    pub initial_rotation: bool,
    /// So can the piece in play, for it is being thought about before it appears.
    pub is_before_spawn: bool,
    /// Where it is known just which placements there is a way to.
    pub only: Option<Vec<Placement>>,
}

impl Reach {
    pub fn of(game: &Game) -> Self {
        let descent = Descent::of(game);
        let initial_rotation =
            descent == Descent::AtOnce && game.handling().switches.initial_rotation;
        Self { descent, initial_rotation, ..Self::default() }
    }

    pub fn includes(&self, placement: &Placement) -> bool {
        self.only.as_ref().is_none_or(|only| only.iter().any(|found| found.gives(placement)))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Observation {
    pub rules: Arc<RuleSet>,
    pub objective: Objective,
    pub rows: Rows,
    /// In play, where it is now.
    pub piece: Piece,
    pub hold: Option<Kind>,
    pub may_hold: bool,
    pub rotations: Rotations,
    pub reach: Reach,
    pub previews: Vec<Kind>,
    /// After the previews.
    pub odds: Odds,
    pub chain: Chain,
    /// Rows of garbage that have yet to rise. Their holes cannot be seen.
    pub incoming: u32,
    pub garbage: RowSet,
    /// The lines or garbage rows left in a race, or the lines left to score with.
    pub to_go: Option<u32>,
}

impl Observation {
    /// None while no piece is in play.
    pub fn of(game: &Game) -> Option<Self> {
        let (position, objective) = (game.position(), Objective::of(game.position()));
        Some(Self {
            rules: position.rules.clone(),
            objective,
            rows: *position.board.rows(),
            piece: game.piece()?,
            hold: position.hold.map(|piece| piece.kind()),
            may_hold: game.may_hold(),
            rotations: Rotations::of(&position.rules),
            reach: Reach::of(game),
            previews: position.previews().map(|piece| piece.kind()).collect(),
            odds: Odds::of(position),
            chain: position.tally.chain,
            incoming: position.incoming.rows(),
            garbage: position.board.garbage_rows(),
            to_go: match objective {
                Objective::RowPoints => lines_to_score_with(position),
                // Survival is a race through the rows that have risen so far.
                Objective::Dig if position.goal == Goal::RisingGarbage => {
                    Some(position.board.garbage_rows().len())
                }
                _ => position.goal.finish_line().map(|line| line - position.progress() as u32),
            },
        })
    }

    /// From the piece in play on.
    pub fn queue(&self) -> impl Iterator<Item = Kind> {
        [self.piece.kind()].into_iter().chain(self.previews.iter().copied())
    }

    pub fn straight_down(&self) -> Placement {
        Placement { piece: self.rows.slid(self.piece, 0, -1), spin: Spin::None }
    }

    /// As it looks while there is time for initial rotation.
    pub fn before_spawn(mut self) -> Self {
        self.reach.is_before_spawn = true;
        self
    }

    /// As it looks to a player who sees only this many previews.
    pub fn with_previews(mut self, previews: usize) -> Self {
        self.odds = Upcoming { known: &self.previews, odds: self.odds }.first(previews).odds;
        self.previews.truncate(previews);
        self
    }
}

/// Before the game ends, or falls faster than fingers can follow.
fn lines_to_score_with(position: &Position) -> Option<u32> {
    let of_goal = match position.goal {
        Goal::ScoreInLines(lines) => Some(lines.saturating_sub(position.tally.lines)),
        _ => None,
    };
    of_goal.into_iter().chain(Descent::lines_before_too_fast(position)).min()
}
