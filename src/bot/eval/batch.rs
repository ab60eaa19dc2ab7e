//! Finds the features of many states at once.

use super::features::*;
use crate::bot::columns::{COLUMNS, FLOOR_BIT};
use crate::bot::state::SearchState;

/// States are looked at this many at a time. Each loop over them is free of branches, so that
/// the compiler turns it into vector instructions.
pub const BATCH: usize = 16;
/// Where each group of a state's features begins. The first has three for each column.
const OF_STEPS: usize = 3 * COLUMNS;
const OF_WHOLE: usize = OF_STEPS + COLUMNS - 2;
const OF_LIDS: usize = OF_WHOLE + 6;
const OF_COUNTERS: usize = OF_LIDS + 4;
pub const SLOTS: usize = OF_COUNTERS + 4;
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
    tops: [Lanes; COLUMNS],
    /// The lowest column's top × 16, plus its place.
    lowest: Lanes,
    filled_rows: Lanes,
    holed_rows: Lanes,
    /// Rows where a run of holes begins.
    hole_tops: Lanes,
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
        let skipped =
            (FLOOR_BIT - 31).saturating_sub((state.columns.height() as u32).saturating_sub(ROWS));
        for (column, whole) in self.columns[1..].iter_mut().zip(state.columns.0) {
            column[lane] = (whole >> skipped) as u32 | FLOOR;
        }
        self.incoming[lane] = state.incoming.min(ROWS);
        let [.., chain, surge, spare, to_go] = &mut self.slots;
        surge[lane] = SURGE.at(0, state.chain.difficult.saturating_sub(1));
        chain[lane] = CHAIN.at(state.chain.has_back_to_back().into(), state.chain.combo);
        spare[lane] = SPARE.at(0, state.spare.map_or(KINDS, |kind| kind as u32));
        to_go[lane] = TO_GO.at(0, state.to_go.unwrap_or(u32::MAX));
    }

    /// As of the last `extract_features`.
    #[inline(always)]
    pub fn features(&self, lane: usize) -> impl Iterator<Item = Feature> + Clone {
        self.slots.iter().map(move |slot| slot[lane])
    }

    #[inline(always)]
    pub fn extract_features(&mut self) {
        let mut totals = ColumnSums::default();
        self.scan_rows(&mut totals);
        for x in 0..COLUMNS {
            self.scan_column(x, &mut totals);
        }
        self.extract_steps(&totals);
        self.extract_totals(&totals);
        self.extract_lids(&totals);
    }

    #[inline(always)]
    fn scan_rows(&self, totals: &mut ColumnSums) {
        let [mut one, mut two, mut three, mut four] = [[0; BATCH]; 4];
        for (x, column) in (0..WIDE).zip(&self.columns[1..]) {
            for lane in 0..BATCH {
                four[lane] |= three[lane] & !column[lane];
                three[lane] |= two[lane] & !column[lane];
                two[lane] |= one[lane] & !column[lane];
                one[lane] |= !column[lane];
                totals.filled_rows[lane] |= column[lane];
                totals.holed_rows[lane] |= !column[lane] & column[lane].wrapping_neg();
                // As bits count downwards, the lowest column has the greatest top.
                let top = first_place(column[lane]);
                totals.tops[x as usize][lane] = top;
                totals.lowest[lane] = totals.lowest[lane].max(top * 16 + x);
            }
        }
        for lane in 0..BATCH {
            totals.gaps[0][lane] = two[lane] & !three[lane] | four[lane];
        }
        (totals.open_rows, totals.gaps[1]) = (two, three);
    }

    #[inline(always)]
    fn scan_column(&mut self, x: usize, totals: &mut ColumnSums) {
        let [left, own, right] = [self.columns[x], self.columns[x + 1], self.columns[x + 2]];
        let [mut surface, mut relief, mut hole] = [[Feature(0); BATCH]; 3];
        for lane in 0..BATCH {
            let (column, top) = (own[lane], totals.tops[x][lane]);
            let over = |bits: u32| bits.wrapping_shr(top.wrapping_sub(4)) & 15;
            let gaps = over(totals.gaps[0][lane]) & 12 | over(totals.gaps[1][lane]) >> 2;
            surface[lane] = SURFACE.at(gaps, over(left[lane]) * 16 + over(right[lane]));
            relief[lane] = RELIEF.at(x as u32, (totals.lowest[lane] / 16).wrapping_sub(top));
            let holes = !column & column.wrapping_neg();
            let first = first_place(holes);
            let height = first_place(column >> first).min(3);
            let rank = (totals.holed_rows[lane] & first_bit(holes).wrapping_sub(1)).count_ones();
            let (kind, depth) = (height * RANKS + rank.min(RANKS - 1), first.wrapping_sub(top + 1));
            hole[lane] = if holes == 0 { HOLE.at(0, 0) } else { HOLE.at(kind, depth) };
            totals.hole_tops[lane] |= holes & column << 1;
            totals.runs[lane] = totals.runs[lane].wrapping_add((holes & column << 1).count_ones());
            totals.cells[lane] = totals.cells[lane].wrapping_add((column ^ FLOOR).count_ones());
        }
        self.slots[3 * x..][..3].copy_from_slice(&[surface, relief, hole]);
    }

    #[inline(always)]
    fn extract_steps(&mut self, totals: &ColumnSums) {
        for x in 0..COLUMNS - 2 {
            let [left, own, right] = [totals.tops[x], totals.tops[x + 1], totals.tops[x + 2]];
            for (lane, slot) in self.slots[OF_STEPS + x].iter_mut().enumerate() {
                let step = |other: u32| own[lane].wrapping_add(3).saturating_sub(other).min(6);
                *slot = STEPS.at(x as u32, step(left[lane]) * 7 + step(right[lane]));
            }
        }
    }

    #[inline(always)]
    fn extract_totals(&mut self, totals: &ColumnSums) {
        let [mut height, mut mass, mut holes, mut well, mut base, mut nearly_empty] =
            [[Feature(0); BATCH]; _];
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
            let ready = totals.open_rows[lane].wrapping_shl(32 - lowest / 16).leading_zeros();
            well[lane] = WELL.at(lowest % 16, ready);
            base[lane] = BASE.at(31 - lowest / 16, ready / 2);
            nearly_empty[lane] = NEARLY_EMPTY
                .at(tallest, if tallest < 7 { (WIDE * tallest - cells) / 2 } else { 0 });
        }
        self.slots[OF_WHOLE..OF_LIDS].copy_from_slice(&[
            height,
            mass,
            holes,
            well,
            base,
            nearly_empty,
        ]);
    }

    /// At what lies over the two highest holes.
    #[inline(always)]
    fn extract_lids(&mut self, totals: &ColumnSums) {
        let [mut first, mut second, mut lid, mut second_lid] = [[0; BATCH]; 4];
        for lane in 0..BATCH {
            first[lane] = first_bit(totals.hole_tops[lane] | FLOOR);
            second[lane] = first_bit(totals.hole_tops[lane] & !first[lane] | FLOOR);
        }
        let [mut place, mut second_place] = [[WIDE; BATCH]; 2];
        for (x, column) in (0..WIDE).zip(&self.columns[1..]) {
            for lane in 0..BATCH {
                let has_hole =
                    |row: u32| column[lane] & row == 0 && column[lane] & row.wrapping_sub(1) != 0;
                let [has_first, has_second] = [has_hole(first[lane]), has_hole(second[lane])];
                lid[lane] |= if has_first { column[lane] } else { 0 };
                second_lid[lane] |= if has_second { column[lane] } else { 0 };
                place[lane] = if has_first { x } else { place[lane] };
                second_place[lane] = if has_second { x } else { second_place[lane] };
            }
        }
        let [mut cover, mut empty, mut shaft, mut places] = [[Feature(0); BATCH]; _];
        for lane in 0..BATCH {
            let [low, high] = [totals.gaps[0][lane], totals.gaps[1][lane]];
            let row = first_place(first[lane]);
            let gaps = low >> row & 1 | (high >> row & 1) << 1;
            shaft[lane] =
                SHAFT.at(first_place((lid[lane] | totals.open_rows[lane] | FLOOR) >> row), gaps);
            lid[lane] &= first[lane].wrapping_sub(1);
            second_lid[lane] &= second[lane].wrapping_sub(1);
            cover[lane] = COVER.at(lid[lane].count_ones(), second_lid[lane].count_ones());
        }
        let [mut cells, mut more_cells] = [[0u32; BATCH]; 2];
        for column in &self.columns[1..=COLUMNS] {
            for lane in 0..BATCH {
                cells[lane] = cells[lane].wrapping_add((lid[lane] & !column[lane]).count_ones());
                let more = second_lid[lane] & !lid[lane] & !column[lane];
                more_cells[lane] = more_cells[lane].wrapping_add(more.count_ones());
            }
        }
        for lane in 0..BATCH {
            places[lane] = HOLE_COLUMNS.at(place[lane], second_place[lane]);
            empty[lane] = LID.at(cells[lane], more_cells[lane].div_ceil(3));
        }
        self.slots[OF_LIDS..OF_COUNTERS].copy_from_slice(&[cover, empty, shaft, places]);
    }
}
