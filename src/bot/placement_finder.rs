//! The move generator, for code that works with the engine's boards.

use std::sync::Arc;

use super::columns::Columns;
use super::movegen::{Generator, Start};
use super::observation::Placement;
use crate::engine::{Kind, Rows, RuleSet};

pub struct PlacementFinder(Generator);

impl PlacementFinder {
    pub fn new(rules: &Arc<RuleSet>) -> Self {
        Self(Generator::new(rules))
    }

    /// Each that a new piece can reach with no gravity, with the best spin that it can have.
    pub fn placements(&self, rows: &Rows, kind: Kind) -> Vec<Placement> {
        let (new, mut spots) = (self.0.new_piece(kind), Vec::new());
        self.0.generate(&Columns::of(rows), kind, Start::SPAWN, &mut spots);
        spots
            .iter()
            .map(|spot| Placement { piece: spot.applied_to(new), spin: spot.spin })
            .collect()
    }
}
