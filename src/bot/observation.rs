//! What a player can see, which is all that a bot is told.

use std::sync::Arc;

use super::descent::Descent;
use super::objective::Objective;
use strum::VariantArray;

use crate::engine::{
    Button, Chain, Game, Goal, Kind, Lock, Piece, PieceSet, RowSet, Rows, RuleSet, Spin,
};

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

    /// Whether it fills the same cells with the same spin, whichever way it faces.
    pub fn is_like(&self, other: &Self) -> bool {
        self.piece.coincides_with(&other.piece) && self.spin == other.spin
    }
}

/// The types that will be dealt before any repeats, as a bit for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bag {
    full: u8,
    /// Never empty: a new bag begins at once.
    left: u8,
}

fn bits(kinds: impl IntoIterator<Item = Kind>) -> u8 {
    kinds.into_iter().fold(0, |bits, kind| bits | 1 << kind as u8)
}

impl Bag {
    pub fn full(pieces: &PieceSet) -> Self {
        let full = bits(pieces.forms.iter().map(|form| form.kind));
        Self { full, left: full }
    }

    pub fn of(pieces: &PieceSet, left: impl IntoIterator<Item = Kind>) -> Self {
        Self::full(pieces).with(bits(left))
    }

    fn with(self, left: u8) -> Self {
        Self { left: if left & self.full == 0 { self.full } else { left & self.full }, ..self }
    }

    /// What can be dealt next.
    pub fn kinds(self) -> impl Iterator<Item = Kind> + Clone {
        Kind::VARIANTS.iter().copied().filter(move |&kind| self.left & bits([kind]) != 0)
    }

    /// None if no bag could have dealt it.
    pub fn after(self, dealt: Kind) -> Option<Self> {
        (self.left & bits([dealt]) != 0).then(|| self.with(self.left ^ bits([dealt])))
    }

    pub fn before(self, dealt: Kind) -> Self {
        self.with(if self.left == self.full { 0 } else { self.left } | bits([dealt]))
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
        self.only.as_ref().is_none_or(|only| only.contains(placement))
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
    pub rotates_180: bool,
    pub reach: Reach,
    pub previews: Vec<Kind>,
    /// After the previews, where pieces come in bags.
    pub bag: Option<Bag>,
    pub chain: Chain,
    /// Rows of garbage that have yet to rise. Their holes cannot be seen.
    pub incoming: u32,
    pub garbage: RowSet,
    /// The lines or garbage rows left in a race.
    pub to_go: Option<u32>,
}

impl Observation {
    /// None while no piece is in play.
    pub fn of(game: &Game) -> Option<Self> {
        let position = game.position();
        Some(Self {
            rules: position.rules.clone(),
            objective: Objective::of(position),
            rows: *position.board.rows(),
            piece: game.piece()?,
            hold: position.hold.map(|piece| piece.kind()),
            may_hold: position.rules.has(Button::Hold) && !game.hold_is_spent(),
            rotates_180: position.rules.has(Button::Rotate180),
            reach: Reach::of(game),
            previews: position.previews().map(|piece| piece.kind()).collect(),
            bag: position.bag().map(|left| Bag::of(&position.rules.pieces, left)),
            chain: position.tally.chain,
            incoming: position.incoming.rows(),
            garbage: position.board.garbage_rows(),
            to_go: match position.goal {
                // It digs as in a race whose end is always one row further.
                Goal::RisingGarbage => Some(position.board.garbage_rows().len() + 1),
                goal => goal.finish_line().map(|line| line - position.progress() as u32),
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
        for kind in self.previews.split_off(previews.min(self.previews.len())).into_iter().rev() {
            self.bag = self.bag.map(|bag| bag.before(kind));
        }
        self
    }
}
