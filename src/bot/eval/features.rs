//! What the evaluation looks at. Each feature is one of a family's values, and picks a row of weights.

use strum::EnumCount;

use super::rule_class::RuleClass;
use crate::bot::columns::{COLUMNS, FLOOR_BIT};
use crate::bot::objective::Objective;
use crate::bot::observation::Bag;
use crate::bot::state::SearchState;
use crate::engine::{Kind, RuleSet};

/// A row of the weights.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Feature(pub u32);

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

    pub const fn end(self) -> u32 {
        self.first + self.sizes.0 * self.sizes.1
    }

    /// The last value of each number stands for all beyond it.
    #[inline(always)]
    fn at(self, major: u32, minor: u32) -> Feature {
        Feature(
            self.first + major.min(self.sizes.0 - 1) * self.sizes.1 + minor.min(self.sizes.1 - 1),
        )
    }
}

const WIDE: u32 = COLUMNS as u32;
const KINDS: u32 = Kind::COUNT as u32;

/// The neighbours that one can see from a column's top: four cells up on either side.
pub const VIEWS: u32 = 256;
/// For each column: the gaps in the two rows over its top, and the view from there.
pub const SURFACE: Family = Family { first: 0, sizes: (16, VIEWS) };
/// For each column: how far it stands over the lowest.
const RELIEF: Family = SURFACE.then((WIDE, 14));
/// For each column: the depth of its first hole, and that hole's height.
const HOLE: Family = RELIEF.then((WIDE * 4, 10));
/// The stack's height in the middle, where pieces appear, and how much higher it is elsewhere.
const HEIGHT: Family = HOLE.then((25, 6));
/// The filled cells, in fours, and the runs of holes, in twos.
const MASS: Family = HEIGHT.then((50, 4));
/// The rows with holes, and the separate runs of holes.
const HOLES: Family = MASS.then((20, 8));
/// The rows to clear before the first hole is open, and before the second.
const COVER: Family = HOLES.then((12, 12));
/// The lowest column, and the rows that lack only it.
const WELL: Family = COVER.then((WIDE, 10));
/// The rows beneath the first hole that lack one cell in its column, and that hole's row's gaps.
const SHAFT: Family = WELL.then((9, 4));
/// In a low stack: its height, and the cells that would fill it to there, in twos.
const NEARLY_EMPTY: Family = SHAFT.then((8, 24));
const CHAIN: Family = NEARLY_EMPTY.then((2, 10));
const SPARE: Family = CHAIN.then((1, KINDS + 1));
const TO_GO: Family = SPARE.then((1, 20));
/// For each type: how soon it comes, by the previews or else by the bag.
const COMING: Family = TO_GO.then((KINDS, 24));
const RULES: Family = COMING.then((1, RuleClass::COUNT));

pub const FEATURES: usize = RULES.end() as usize;

/// What is known of the pieces to come.
pub fn of_outlook(
    rules: &RuleSet,
    objective: Objective,
    queue: &[Kind],
    bag: Option<Bag>,
    mut add: impl FnMut(Feature),
) {
    const SEEN: u32 = 6;
    const BY_THIS_BAG: u32 = 9;
    add(RULES.at(0, RuleClass::nearest(rules, objective).0));
    for kind in rules.pieces.forms.iter().map(|form| form.kind) {
        let known = queue.len() as u32;
        let soon = match (queue.iter().position(|&other| other == kind), bag.map(Bag::kinds)) {
            (Some(place), _) => (place as u32).min(SEEN - 1),
            (None, Some(left)) if left.clone().any(|other| other == kind) => {
                SEEN + (known + left.count() as u32 / 2).min(BY_THIS_BAG - 1)
            }
            (None, Some(left)) => SEEN + BY_THIS_BAG + (known + left.count() as u32 - 1).min(7),
            (None, None) => u32::MAX,
        };
        add(COMING.at(kind as u32, soon));
    }
}

/// States are looked at this many at a time. Each loop over them is free of branches, so that
/// the compiler turns it into vector instructions.
pub const BATCH: usize = 16;
/// Of one state: three for each column, and ten more.
const SLOTS: usize = 3 * COLUMNS + 10;
/// The rows of a column that are looked at, under four empty ones and over the floor.
const ROWS: u32 = 27;
const FLOOR: u32 = 1 << 31;

type Lanes = [u32; BATCH];

pub struct Batch {
    /// With a wall on either side.
    columns: [Lanes; COLUMNS + 2],
    incoming: Lanes,
    slots: [[Feature; BATCH]; SLOTS],
}

/// What the columns add up to.
#[derive(Default)]
struct ColumnSums {
    /// Rows with at least two empty cells.
    open_rows: Lanes,
    /// Two bits of each row's empty cells, less one; 3 stands for more too.
    gaps: [Lanes; 2],
    /// The lowest column's top × 16, plus its place.
    lowest: Lanes,
    filled_rows: Lanes,
    holed_rows: Lanes,
    /// Rows where a run of holes begins.
    mouths: Lanes,
    runs: Lanes,
    cells: Lanes,
}

#[inline(always)]
fn first_bit(bits: u32) -> u32 {
    bits & bits.wrapping_neg()
}

/// The place of the first bit, or else the floor's. AVX2 cannot count zeros, but has floats.
#[inline(always)]
fn first_place(bits: u32) -> u32 {
    ((first_bit(bits | FLOOR) as i32 as f32).to_bits() >> 23).wrapping_sub(127) & 31
}

impl Default for Batch {
    fn default() -> Self {
        let mut columns = [[FLOOR; BATCH]; COLUMNS + 2];
        (columns[0], columns[COLUMNS + 1]) = ([!0; BATCH], [!0; BATCH]);
        Self { columns, incoming: [0; BATCH], slots: [[Feature(0); BATCH]; SLOTS] }
    }
}

impl Batch {
    /// A taller stack is looked at without its lowest rows.
    #[inline(always)]
    pub fn set(&mut self, lane: usize, state: &SearchState) {
        let skipped = FLOOR_BIT - 31 - (state.columns.height() as u32).saturating_sub(ROWS);
        for (column, whole) in self.columns[1..].iter_mut().zip(state.columns.0) {
            column[lane] = (whole >> skipped) as u32 | FLOOR;
        }
        self.incoming[lane] = state.incoming.min(ROWS);
        let [.., chain, spare, to_go] = &mut self.slots;
        chain[lane] = CHAIN.at(state.chain.has_back_to_back().into(), state.chain.combo);
        spare[lane] = SPARE.at(0, state.spare.map_or(KINDS, |kind| kind as u32));
        to_go[lane] = TO_GO.at(0, state.to_go.unwrap_or(u32::MAX));
    }

    /// As of the last `look`.
    #[inline(always)]
    pub fn features(&self, lane: usize) -> impl Iterator<Item = Feature> {
        self.slots.iter().map(move |slot| slot[lane])
    }

    #[inline(always)]
    pub fn look(&mut self) {
        let mut totals = ColumnSums::default();
        self.look_across(&mut totals);
        for x in 0..COLUMNS {
            self.look_down(x, &mut totals);
        }
        self.look_at_whole(&totals);
        self.look_at_lids(&totals);
    }

    #[inline(always)]
    fn look_across(&self, totals: &mut ColumnSums) {
        let [mut one, mut two, mut three, mut four] = [[0; BATCH]; 4];
        for (x, column) in (0..WIDE).zip(&self.columns[1..]) {
            for lane in 0..BATCH {
                four[lane] |= three[lane] & !column[lane];
                three[lane] |= two[lane] & !column[lane];
                two[lane] |= one[lane] & !column[lane];
                one[lane] |= !column[lane];
                totals.filled_rows[lane] |= column[lane];
                // As bits count downwards, the lowest column has the greatest top.
                totals.lowest[lane] = totals.lowest[lane].max(first_place(column[lane]) * 16 + x);
            }
        }
        for lane in 0..BATCH {
            totals.gaps[0][lane] = two[lane] & !three[lane] | four[lane];
        }
        (totals.open_rows, totals.gaps[1]) = (two, three);
    }

    #[inline(always)]
    fn look_down(&mut self, x: usize, totals: &mut ColumnSums) {
        let [left, own, right] = [self.columns[x], self.columns[x + 1], self.columns[x + 2]];
        let [mut surface, mut relief, mut hole] = [[Feature(0); BATCH]; 3];
        for lane in 0..BATCH {
            let (column, top) = (own[lane], first_place(own[lane]));
            let over = |bits: u32| bits.wrapping_shr(top.wrapping_sub(4)) & 15;
            let gaps = over(totals.gaps[0][lane]) & 12 | over(totals.gaps[1][lane]) >> 2;
            surface[lane] = SURFACE.at(gaps, over(left[lane]) * 16 + over(right[lane]));
            relief[lane] = RELIEF.at(x as u32, (totals.lowest[lane] / 16).wrapping_sub(top));
            let holes = !column & column.wrapping_neg();
            let first = first_place(holes);
            let height = first_place(column >> first).min(3);
            hole[lane] = HOLE.at(
                x as u32 * 4 + height,
                if holes == 0 { 0 } else { first.wrapping_sub(top + 1) },
            );
            totals.holed_rows[lane] |= holes;
            totals.mouths[lane] |= holes & column << 1;
            totals.runs[lane] = totals.runs[lane].wrapping_add((holes & column << 1).count_ones());
            totals.cells[lane] = totals.cells[lane].wrapping_add((column ^ FLOOR).count_ones());
        }
        self.slots[3 * x..][..3].copy_from_slice(&[surface, relief, hole]);
    }

    #[inline(always)]
    fn look_at_whole(&mut self, totals: &ColumnSums) {
        let [.., height, mass, holes, well, nearly_empty, _, _, _, _, _] = &mut self.slots;
        let [_, _, _, _, a, b, c, d, ..] = &self.columns;
        for lane in 0..BATCH {
            let (incoming, cells, runs) =
                (self.incoming[lane], totals.cells[lane], totals.runs[lane]);
            let tallest = 31 - first_place(totals.filled_rows[lane]);
            let middle = 31 - first_place(a[lane] | b[lane] | c[lane] | d[lane]);
            height[lane] = HEIGHT.at(middle + incoming, tallest - middle);
            mass[lane] = MASS.at(cells / 4 + incoming * 2, runs / 2);
            holes[lane] = HOLES.at(totals.holed_rows[lane].count_ones(), runs);
            let lowest = totals.lowest[lane];
            well[lane] = WELL.at(
                lowest % 16,
                totals.open_rows[lane].wrapping_shl(32 - lowest / 16).leading_zeros(),
            );
            nearly_empty[lane] = NEARLY_EMPTY
                .at(tallest, if tallest < 7 { (WIDE * tallest - cells) / 2 } else { 0 });
        }
    }

    /// At what lies over the two highest holes.
    #[inline(always)]
    fn look_at_lids(&mut self, totals: &ColumnSums) {
        let [mut first, mut second, mut lid, mut second_lid] = [[0; BATCH]; 4];
        for lane in 0..BATCH {
            first[lane] = first_bit(totals.mouths[lane] | FLOOR);
            second[lane] = first_bit(totals.mouths[lane] & !first[lane] | FLOOR);
        }
        for column in &self.columns[1..=COLUMNS] {
            for lane in 0..BATCH {
                lid[lane] |= if column[lane] & first[lane] == 0 { column[lane] } else { 0 };
                second_lid[lane] |= if column[lane] & second[lane] == 0 { column[lane] } else { 0 };
            }
        }
        let [.., cover, shaft, _, _, _] = &mut self.slots;
        for lane in 0..BATCH {
            let over = |lid: u32, row: u32| (lid & row.wrapping_sub(1)).count_ones();
            cover[lane] =
                COVER.at(over(lid[lane], first[lane]), over(second_lid[lane], second[lane]));
            let row = first_place(first[lane]);
            let gaps = totals.gaps[0][lane] >> row & 1 | (totals.gaps[1][lane] >> row & 1) << 1;
            shaft[lane] =
                SHAFT.at(first_place((lid[lane] | totals.open_rows[lane] | FLOOR) >> row), gaps);
        }
    }
}
