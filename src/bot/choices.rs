//! The pieces that can be played, with or without hold, and where each can go.

use super::columns::Columns;
use super::movegen::{Generator, PiecePos, SpawnEntry, Start};
use super::objective::Objective;
use super::observation::{Observation, Placement};
use crate::engine::{Button, Kind};

/// A piece that can be played now.
#[derive(Clone, Copy)]
pub struct PieceChoice {
    pub kind: Kind,
    pub start: Start,
    /// What it leaves to spare.
    pub spare: Option<Kind>,
}

impl PieceChoice {
    pub fn placement(self, generator: &Generator, spot: PiecePos) -> Placement {
        Placement { piece: spot.applied_to(generator.new_piece(self.kind)), spin: spot.spin }
    }
}

impl Observation {
    pub(super) fn generator(&self) -> Generator {
        Generator::limited(&self.rules, self.reach.descent, self.rotations)
    }

    /// A spin that earns nothing would only cost keys.
    pub(super) fn generator_for_objective(&self) -> Generator {
        let counts_spins = matches!(self.objective, Objective::Attack | Objective::Points);
        if counts_spins { self.generator() } else { self.generator().without_spins() }
    }

    /// The pieces that can be played now, and those that are known to follow.
    pub(super) fn choices(&self) -> (Vec<PieceChoice>, &[Kind]) {
        let (spare, queue) = match (self.hold, &self.previews[..]) {
            (None, [first, rest @ ..]) if self.rules.has(Button::Hold) => (Some(*first), rest),
            (hold, queue) => (hold.filter(|_| self.rules.has(Button::Hold)), queue),
        };
        let kind = self.piece.kind();
        let entry = SpawnEntry { after_clear: self.chain.combo > 0, may_rotate: false };
        let may_rotate = self.reach.initial_rotation && self.reach.is_before_spawn;
        let start = Start::of(&self.rules, &self.piece, SpawnEntry { may_rotate, ..entry });
        let in_play = PieceChoice { kind, start, spare };
        let swapped = spare.filter(|_| self.may_hold).map(|spare| PieceChoice {
            kind: spare,
            start: Start::Spawn(entry),
            spare: Some(kind),
        });
        ([in_play].into_iter().chain(swapped).collect(), queue)
    }

    pub(super) fn root_moves(&self, generator: &Generator) -> Vec<(PieceChoice, PiecePos)> {
        let (columns, mut spots, mut root_moves) =
            (Columns::of(&self.rows), Vec::new(), Vec::new());
        for choice in self.choices().0 {
            generator.generate(&columns, choice.kind, choice.start, &mut spots);
            root_moves.extend(spots.drain(..).map(|spot| (choice, spot)));
        }
        root_moves
    }

    /// Everything that can be played now, each with the best spin that it can have.
    pub fn placements(&self) -> Vec<Placement> {
        let generator = self.generator();
        self.root_moves(&generator)
            .into_iter()
            .map(|(choice, spot)| choice.placement(&generator, spot))
            .collect()
    }

    /// Rules out the placements that there turns out to be no way to.
    pub(super) fn keep_only(&mut self, is_reachable: impl Fn(Placement) -> bool) {
        let reachable = self.placements().into_iter().filter(|&placement| is_reachable(placement));
        self.reach.only = Some(reachable.collect());
    }

    /// Whether it can be played now, with at least its spin.
    pub fn allows(&self, placement: Placement) -> bool {
        self.placements().iter().any(|found| found.gives(&placement))
    }
}
