//! An opener as a player builds it: what is left of it, and whether a move has spoiled it.

use std::sync::Arc;

use super::variation::{Built, Variation};
use crate::bot::{Placement, Supply};
use crate::engine::{Cell, Kind, Spin};

const EVERY_BAG: usize = usize::MAX;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spoiled {
    /// The opener has no such piece there, or not yet.
    WrongPlace,
    NoSpin,
    /// With the pieces that follow, it can no longer be finished.
    WrongOrder,
    /// Nor with the piece that a hold has brought.
    WrongHold,
}

/// The variations that the moves so far belong to. The first can be finished.
#[derive(Clone)]
pub struct Build(Vec<(Arc<Variation>, Built)>);

impl Build {
    /// None unless the pieces can build one. So that no choice depends on pieces that cannot be seen
    /// yet, any variation whose first bag they allow must go on to its end.
    pub fn dealt(variations: &[Arc<Variation>], supply: Supply) -> Option<Self> {
        let finishes =
            |variation: &Variation, bag| variation.finish(Built::default(), supply, bag).is_some();
        let is_fair = variations
            .iter()
            .all(|it| it.bags() == 1 || !finishes(it, 0) || finishes(it, EVERY_BAG));
        Self::begin(variations, supply).filter(|_| is_fair)
    }

    /// None unless the pieces can build one.
    pub fn begin(variations: &[Arc<Variation>], supply: Supply) -> Option<Self> {
        Self::led_by_one_that_finishes(
            variations.iter().map(|it| (it.clone(), Built::default())).collect(),
            supply,
        )
    }

    fn led_by_one_that_finishes(
        mut ways: Vec<(Arc<Variation>, Built)>,
        supply: Supply,
    ) -> Option<Self> {
        let first =
            ways.iter().position(|(way, built)| way.finish(*built, supply, EVERY_BAG).is_some())?;
        ways[..=first].rotate_right(1);
        Some(Self(ways))
    }

    /// `supply` is what the move leaves.
    pub fn after(&self, played: Placement, supply: Supply) -> Result<Self, Spoiled> {
        let following = |played: Placement| {
            let step = move |(way, built): &(Arc<Variation>, Built)| {
                let step = way.steps(*built).iter().find(|step| played.gives(&step.placement))?;
                Some((way.clone(), built.with(step.place)))
            };
            Vec::from_iter(self.0.iter().filter_map(step))
        };
        match following(played) {
            ways if !ways.is_empty() => {
                Self::led_by_one_that_finishes(ways, supply).ok_or(Spoiled::WrongOrder)
            }
            _ if following(Placement { spin: Spin::Full, ..played }).is_empty() => {
                Err(Spoiled::WrongPlace)
            }
            _ => Err(Spoiled::NoSpin),
        }
    }

    /// `supply` is what the hold leaves.
    pub fn after_hold(&self, supply: Supply) -> Result<Self, Spoiled> {
        Self::led_by_one_that_finishes(self.0.clone(), supply).ok_or(Spoiled::WrongHold)
    }

    pub fn is_finished(&self) -> bool {
        self.0.iter().any(|(way, built)| way.unplayed(*built).next().is_none())
    }

    /// The pieces that are in their places, and how many there are in all.
    pub fn progress(&self) -> (usize, usize) {
        let (way, built) = &self.0[0];
        (built.count() as usize, way.pieces.len())
    }

    /// Those that finish it. The first is for the piece in play, unless that must be held.
    pub fn moves(&self, supply: Supply) -> Vec<Placement> {
        let (way, built) = &self.0[0];
        let steps = way.finish(*built, supply, EVERY_BAG).unwrap_or_default();
        steps.iter().rev().map(|step| step.placement).collect()
    }

    /// Where the unplayed pieces of the bag that is being built go, or up to the bag of `next`.
    pub fn outline(&self, next: Option<Placement>) -> Vec<(Kind, Vec<Cell>)> {
        let (way, built) = &self.0[0];
        let step = way.steps(*built).iter().find(|step| Some(step.placement) == next);
        let lowest = way.unplayed(*built).map(|(_, piece)| piece.bag).min();
        let last = lowest.max(step.map(|step| way.pieces[step.place].bag));
        let shown = way.unplayed(*built).filter(|(_, piece)| Some(piece.bag) <= last);
        shown.map(|(_, piece)| (piece.kind, way.cells_of(piece, *built))).collect()
    }
}
