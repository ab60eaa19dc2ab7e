//! How gravity limits where a piece can go.

use crate::engine::{Game, Micros};

/// A piece that falls a row in less is down before anyone can answer it.
const INSTANT_FALL: Micros = Micros::from_millis(2);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Descent {
    /// The piece can be steered in the air.
    #[default]
    Free,
    /// It lands as it appears, and again after each move and rotation: 20G.
    AtOnce,
}

impl Descent {
    pub fn of(game: &Game) -> Self {
        let is_instant = game.fall_interval().is_some_and(|interval| interval < INSTANT_FALL);
        if is_instant { Self::AtOnce } else { Self::Free }
    }

    /// For presses that take no time, which outrun any fall that takes some.
    pub fn at_best(game: &Game) -> Self {
        if game.fall_interval() == Some(Micros::ZERO) { Self::AtOnce } else { Self::Free }
    }
}
