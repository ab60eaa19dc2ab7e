//! Spreads the places that a piece can reach, all of them at once, until no more are found.

use arrayvec::ArrayVec;

use super::lanes::Lanes;
use super::obstacles::{
    ALL_FACINGS, Obstacles, Places, Plane, SpinPlaces, beside, fallen, resting,
};
use super::table::{PiecePos, PieceTable};
use crate::bot::columns::{Columns, bit_of};
use crate::bot::descent::Descent;
use crate::engine::{Orientation, Spin};

/// One type of piece on several boards.
pub struct Task<'a> {
    pub table: &'a PieceTable,
    pub descent: Descent,
    pub boards: &'a [Columns],
    pub starts: Starts<'a>,
    /// Nothing that matters happens above so many rows.
    pub rows: i8,
}

pub enum Starts<'a> {
    /// Everywhere in the highest of the task's rows.
    Sky,
    /// For each board.
    At(&'a [ArrayVec<PiecePos, 4>]),
}

/// Takes the placements.
pub trait Sink {
    const WANTS_SPINS: bool;

    /// `rows` has a lane for each board from `first` on. `spot` says all but the row.
    fn take(&mut self, first: usize, rows: impl Lanes, spot: PiecePos);
}

/// Gives the sink each placement once, with the best spin that it can have.
#[inline(always)]
pub fn flood<L: Lanes, S: Sink>(task: &Task, sink: &mut S) {
    for (chunk, boards) in task.boards.chunks(L::BOARDS).enumerate() {
        let (first, obstacles) = (chunk * L::BOARDS, Obstacles::<L>::new(task.table, boards));
        let mut flood =
            Flood { obstacles: &obstacles, reached: [[L::none(); _]; _], rotates_from: None };
        match task.starts {
            Starts::Sky => flood.start_from_sky(task.rows - 1),
            Starts::At(starts) => flood.start_from(&starts[first..][..boards.len()]),
        }
        match task.descent {
            Descent::Free => flood.spread(),
            Descent::Between(rows) => flood.spread_by_taps(rows),
            Descent::AtOnce => flood.spread_on_stack(),
        }
        flood.give(first, sink);
    }
}

struct Flood<'a, L> {
    obstacles: &'a Obstacles<'a, L>,
    /// It has a start that overlaps the stack too, from which the piece can be moved free.
    reached: Places<L>,
    /// Where it cannot rotate at every place that it reaches.
    rotates_from: Option<Places<L>>,
}

impl<'a, L: Lanes> Flood<'a, L> {
    /// Each orientation, with the columns that it can be in.
    #[inline(always)]
    fn facings(&self) -> impl Iterator<Item = (usize, usize)> + use<'a, L> {
        self.obstacles.table.facings.iter().map(|facing| facing.places).enumerate()
    }

    #[inline(always)]
    fn start_from_sky(&mut self, row: i8) {
        let sky = L::splat((2 << bit_of(row)) - 1);
        for (orientation, places) in self.facings() {
            let free = &self.obstacles.free[orientation][..places];
            for (reached, &free) in self.reached[orientation].iter_mut().zip(free) {
                *reached = fallen(sky & free, free);
            }
        }
    }

    #[inline(always)]
    fn start_from(&mut self, starts: &[ArrayVec<PiecePos, 4>]) {
        for (board, spots) in starts.iter().enumerate() {
            for spot in spots {
                let orientation = spot.orientation as usize % self.obstacles.table.facings.len();
                let x = usize::from(spot.left);
                let (start, free) =
                    (L::only(board, 1 << spot.bit), self.obstacles.free[orientation][x]);
                let under = fallen((start | start.lowered(1)) & free, free);
                self.reached[orientation][x] = self.reached[orientation][x] | start | under;
            }
        }
    }

    #[inline(always)]
    fn spread(&mut self) {
        let obstacles = self.obstacles;
        // A bit for each orientation with places that have yet to be moved from.
        let mut fresh = ALL_FACINGS;
        while fresh != 0 {
            for (orientation, places) in self.facings() {
                let (reached, free) =
                    (&mut self.reached[orientation], &obstacles.free[orientation]);
                while fresh >> orientation & 1 == 1 && slide(&mut reached[..places], free) {}
            }
            let sources = std::mem::take(&mut fresh);
            for (to, places) in self.facings() {
                for (x, &free) in obstacles.free[to][..places].iter().enumerate() {
                    let wanted = free.without(self.reached[to][x]);
                    if !wanted.is_empty() {
                        let rotated =
                            obstacles.rotated_from(sources, &self.reached, (to, x), wanted).any;
                        self.reached[to][x] = self.reached[to][x] | rotated;
                        fresh |= u8::from(!rotated.is_empty()) << to;
                    }
                }
            }
        }
    }

    /// By one shift or rotation.
    #[inline(always)]
    fn moved_into(&self, (orientation, x): (usize, usize), wanted: L) -> L {
        beside(&self.reached[orientation], x) & wanted
            | self.obstacles.rotated_into(&self.reached, (orientation, x), wanted).any
    }

    /// For a piece that lands after every move, so that only places of rest are reached.
    #[inline(always)]
    fn spread_on_stack(&mut self) {
        let free = &self.obstacles.free;
        for (reached, free) in self.reached.as_flattened_mut().iter_mut().zip(free.as_flattened()) {
            *reached = reached.without(free.raised(1));
        }
        let mut has_gained = true;
        while std::mem::take(&mut has_gained) {
            for (orientation, places) in self.facings() {
                for (x, &free) in free[orientation][..places].iter().enumerate() {
                    let (before, resting) = (self.reached[orientation][x], resting(free));
                    if !resting.without(before).is_empty() {
                        let landed =
                            fallen(self.moved_into((orientation, x), free), free) & resting;
                        has_gained |= !landed.without(before).is_empty();
                        self.reached[orientation][x] = before | landed;
                    }
                }
            }
        }
    }

    /// For a piece that falls so many rows between two taps, and locks where it lands. A shift and
    /// then a rotation can share one tap, as they are under different thumbs.
    #[inline(always)]
    fn spread_by_taps(&mut self, rows: u8) {
        let obstacles = self.obstacles;
        // Where it can be when a tap is due, and where it can be after that tap's shift.
        let (mut ready, mut shifted) = (self.reached, self.reached);
        let mut has_gained = true;
        while std::mem::take(&mut has_gained) {
            for (orientation, places) in self.facings() {
                let free = &obstacles.free[orientation];
                for x in (0..places).chain((0..places).rev()) {
                    let moved = fallen(beside(&ready[orientation], x) & free[x], free[x]);
                    let later = fallen_by(moved, free[x], rows);
                    has_gained |= !(moved.without(shifted[orientation][x])
                        | later.without(ready[orientation][x]))
                    .is_empty();
                    ready[orientation][x] = ready[orientation][x] | later;
                    shifted[orientation][x] = shifted[orientation][x] | moved;
                }
            }
            for (orientation, places) in self.facings() {
                for (x, &free) in obstacles.free[orientation][..places].iter().enumerate() {
                    let wanted = free.without(ready[orientation][x]);
                    let rotated = obstacles.rotated_into(&shifted, (orientation, x), wanted).any;
                    let later = fallen_by(rotated, free, rows);
                    has_gained |= !later.without(ready[orientation][x]).is_empty();
                    ready[orientation][x] = ready[orientation][x] | later;
                    shifted[orientation][x] = shifted[orientation][x] | later;
                    let moved = (shifted[orientation][x] | rotated) & free;
                    self.reached[orientation][x] =
                        self.reached[orientation][x] | fallen(moved, free);
                }
            }
        }
        self.rotates_from = Some(shifted);
    }

    #[inline(always)]
    fn give<S: Sink>(&self, first: usize, sink: &mut S) {
        let table = self.obstacles.table;
        let may_spin = table.may_spin();
        for (twin, places) in self.facings().filter(|&(o, _)| table.facings[o].twin == o) {
            // An O that can take a kick has three.
            let others: ArrayVec<_, 3> = (twin + 1..table.facings.len())
                .filter(|&o| table.facings[o].twin == twin)
                .collect();
            for x in 0..places {
                let reached = others
                    .iter()
                    .fold(self.reached[twin][x], |all, &other| all | self.reached[other][x]);
                let mut plain = reached & resting(self.obstacles.free[twin][x]);
                let spot = |spin| PiecePos {
                    orientation: Orientation::CLOCKWISE[twin],
                    left: x as u8,
                    bit: 0,
                    spin,
                };
                if S::WANTS_SPINS && may_spin {
                    let (mut spun, mut full) = (L::none(), L::none());
                    for orientation in [twin].into_iter().chain(others.iter().copied()) {
                        let more = self.spins((orientation, x));
                        (spun, full) = (spun | more.0, full | more.1);
                    }
                    if !spun.is_empty() {
                        sink.take(first, full, spot(Spin::Full));
                        sink.take(first, spun.without(full), spot(Spin::Mini));
                        plain = plain.without(spun);
                    }
                }
                sink.take(first, plain, spot(Spin::None));
            }
        }
    }

    /// The places that can be spun into, and those of them whose spin can be full.
    #[inline(always)]
    fn spins(&self, place: (usize, usize)) -> (L, L) {
        let SpinPlaces { cornered, beside_stem, immobile } = self.obstacles.spin_places(place);
        let wanted = (cornered | immobile) & self.reached[place.0][place.1];
        if wanted.is_empty() {
            return (wanted, wanted);
        }
        let sources = self.rotates_from.as_ref().unwrap_or(&self.reached);
        let arrivals = self.obstacles.rotated_into(sources, place, wanted);
        let is_full = self.obstacles.table.when_immobile == Spin::Full;
        let full = cornered & (beside_stem | arrivals.by_spin_test)
            | if is_full { immobile } else { L::none() };
        (arrivals.any, arrivals.any & full)
    }
}

/// To the right as far as it goes, and then to the left, falling on the way. Says whether that
/// opened another way to the right.
#[inline(always)]
fn slide<L: Lanes>(reached: &mut [L], free: &Plane<L>) -> bool {
    let (mut carried, mut opened, free) = (L::none(), L::none(), &free[..reached.len()]);
    for x in 0..reached.len() {
        carried = reached[x] | fallen((carried | reached[x]) & free[x], free[x]);
        reached[x] = carried;
    }
    for x in (1..reached.len()).rev() {
        let here = carried;
        carried = reached[x - 1] | fallen(here & free[x - 1], free[x - 1]);
        reached[x - 1] = carried;
        opened = opened | (carried & free[x]).without(here);
    }
    !opened.is_empty()
}

/// The places that are this many rows or more beneath a reached one, with nothing between.
#[inline(always)]
fn fallen_by<L: Lanes>(mut reached: L, free: L, rows: u8) -> L {
    for _ in 0..rows {
        reached = reached.lowered(1) & free;
    }
    fallen(reached, free)
}
