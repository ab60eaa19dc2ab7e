//! What the evaluation looks at. Each feature is one of a family's values, and picks a row of weights.

use arrayvec::ArrayVec;
use strum::EnumCount;

use super::rule_class::RuleClass;
use crate::bot::columns::COLUMNS;
use crate::bot::descent::Descent;
use crate::bot::odds::{Odds, Upcoming};
use crate::engine::{Kind, PieceSet};

/// A row of the weights.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Feature(pub u32);

impl Feature {
    /// Of a shared feature: the row that it adds to the sums' own weights.
    pub fn output(self) -> Self {
        Self(self.0 + SHARED_FEATURES)
    }

    /// The stored rows that add up to its own. Features that are alike share some, so that rare
    /// ones learn from common ones and the files are small. What is usual has none, so that what
    /// was never met counts as usual.
    pub fn parts(self) -> ArrayVec<usize, 3> {
        let own = SURFACE_PARTS + STEPS.sizes.1 + self.0.saturating_sub(SURFACE.end());
        let is_usual = [SURGE.at(0, 0), SPARE.at(0, KINDS), TO_GO.at(0, u32::MAX)].contains(&self)
            || [self.0, self.0.wrapping_sub(SHARED_FEATURES)].contains(&DESCENT.first)
            || HOLE.numbers(self).is_some_and(|(height, _)| height < RANKS);
        let parts: &[u32] = match (SURFACE.numbers(self), STEPS.numbers(self)) {
            // By both sides together, and by the gaps with each side.
            (Some((gaps, view)), _) => {
                &[view, VIEWS + gaps * 16 + view / 16, 2 * VIEWS + gaps * 16 + view % 16]
            }
            (_, Some((_, steps))) => &[own, SURFACE_PARTS + steps],
            _ if is_usual => &[],
            _ => &[own],
        };
        parts.iter().map(|&part| part as usize).collect()
    }
}

/// Features that differ in two whole numbers.
#[derive(Clone, Copy)]
pub struct Family {
    first: u32,
    sizes: (u32, u32),
}

impl Family {
    const fn then(self, sizes: (u32, u32)) -> Self {
        Self { first: self.end(), sizes }
    }

    const fn end(self) -> u32 {
        self.first + self.sizes.0 * self.sizes.1
    }

    fn numbers(self, Feature(feature): Feature) -> Option<(u32, u32)> {
        let place = (self.first..self.end()).contains(&feature).then(|| feature - self.first)?;
        Some((place / self.sizes.1, place % self.sizes.1))
    }

    /// The last value of each number stands for all beyond it.
    #[inline(always)]
    pub fn at(self, major: u32, minor: u32) -> Feature {
        Feature(
            self.first + major.min(self.sizes.0 - 1) * self.sizes.1 + minor.min(self.sizes.1 - 1),
        )
    }
}

pub const WIDE: u32 = COLUMNS as u32;
pub const KINDS: u32 = Kind::COUNT as u32;

/// For each column: the gaps in the two rows over its top, and the four cells on either side from there up.
pub const SURFACE: Family = Family { first: 0, sizes: (16, VIEWS) };
const VIEWS: u32 = 16 * 16;
const SURFACE_PARTS: u32 = 3 * VIEWS;
/// For each column between two others: the step to either, from three down to three up.
pub const STEPS: Family = SURFACE.then((WIDE - 2, 7 * 7));
/// For each column: how far it stands over the lowest.
pub const RELIEF: Family = STEPS.then((WIDE, 18));
/// For each column: the height of its first hole and the rows with holes over that, and its depth.
pub const HOLE: Family = RELIEF.then((4 * RANKS, 12));
pub const RANKS: u32 = 8;
/// The stack's height in the middle, where pieces appear, and how much higher it is elsewhere.
pub const HEIGHT: Family = HOLE.then((25, 5));
/// The filled cells, in fours, and the runs of holes, in twos.
pub const MASS: Family = HEIGHT.then((50, 3));
/// The rows with holes, and the separate runs of holes.
pub const HOLES: Family = MASS.then((16, 8));
/// The lowest column, and the rows that lack only it.
pub const WELL: Family = HOLES.then((WIDE, 10));
/// The lowest column's height, and the rows that lack only it, in twos.
pub const BASE: Family = WELL.then((18, 3));
/// In a low stack: its height, and the cells that would fill it to there, in twos.
pub const NEARLY_EMPTY: Family = BASE.then((8, 20));
/// The rows to clear before the first hole is open, and before the second.
pub const COVER: Family = NEARLY_EMPTY.then((10, 10));
/// The empty cells in those rows, and the further ones for the second hole, in threes.
pub const LID: Family = COVER.then((20, 6));
/// The rows beneath the first hole that lack one cell in its column, and that hole's row's gaps.
pub const SHAFT: Family = LID.then((9, 4));
/// Of the first hole, and of the second.
pub const HOLE_COLUMNS: Family = SHAFT.then((WIDE + 1, WIDE + 1));
/// Back-to-back, and the combo.
pub const CHAIN: Family = HOLE_COLUMNS.then((2, 10));
/// The difficult clears in a row after the first, where they charge a surge.
pub const SURGE: Family = CHAIN.then((1, 32));
pub const SPARE: Family = SURGE.then((1, KINDS + 1));
pub const TO_GO: Family = SPARE.then((1, 20));

/// The shared features' families follow. This one is always there.
pub const ALWAYS: Family = TO_GO.then((1, 1));
const RULES: Family = ALWAYS.then((1, RuleClass::COUNT as u32));
const DESCENT: Family = RULES.then((1, 5));
/// What is left to lose: the lines to go, in twenties.
const STAKE: Family = DESCENT.then((1, 14));
/// For each type: how soon it comes.
const UPCOMING: Family = STAKE.then((KINDS, 28));

const SHARED_FEATURES: u32 = UPCOMING.end() - ALWAYS.first;
pub const FEATURES: usize = (UPCOMING.end() + SHARED_FEATURES) as usize;
/// The rows that `Feature::parts` names.
pub const PARTS: usize =
    FEATURES + (SURFACE_PARTS + STEPS.sizes.1) as usize - SURFACE.end() as usize;

pub type SharedFeatures = ArrayVec<Feature, { 4 + Kind::COUNT }>;

/// What all the states of one search share.
#[derive(Clone, Copy)]
pub struct Conditions {
    pub class: RuleClass,
    pub pieces: PieceSet,
    pub descent: Descent,
    /// The lines that are left to score with.
    pub lines_at_stake: Option<u32>,
}

impl Conditions {
    pub fn features(&self, upcoming: Upcoming) -> SharedFeatures {
        let descent = match self.descent {
            Descent::Free => 0,
            Descent::AtOnce => 1,
            Descent::Between(rows) => 1 + u32::from(rows),
        };
        let shared = [
            ALWAYS.at(0, 0),
            RULES.at(0, self.class as u32),
            DESCENT.at(0, descent),
            STAKE.at(0, self.lines_at_stake.map_or(0, |lines| 1 + lines / 20)),
        ];
        let odds = if self.class.knows(upcoming.odds) { upcoming.odds } else { Odds::Even };
        let kinds = self.pieces.forms.iter().map(|form| form.kind);
        let each = kinds
            .map(|kind| UPCOMING.at(kind as u32, how_soon(kind, Upcoming { odds, ..upcoming })));
        shared.into_iter().chain(each).collect()
    }
}

/// By the previews, or else by the bag, or else by how lately it came.
fn how_soon(kind: Kind, Upcoming { known, odds }: Upcoming) -> u32 {
    const BY_THIS_BAG: u32 = 6;
    const BY_THE_NEXT_BAG: u32 = 15;
    const LATELY: u32 = 23;
    let seen = known.len() as u32;
    match (known.iter().position(|&other| other == kind), odds.bag()) {
        (Some(place), _) => (place as u32).min(BY_THIS_BAG - 1),
        (None, Some(bag)) if bag.after(kind).is_some() => {
            (BY_THIS_BAG + seen + bag.len() / 2).min(BY_THE_NEXT_BAG - 1)
        }
        (None, Some(bag)) => (BY_THE_NEXT_BAG + seen + bag.len() - 1).min(LATELY - 1),
        (None, None) => odds.dealt_since(kind).map_or(u32::MAX, |since| LATELY + since as u32),
    }
}
