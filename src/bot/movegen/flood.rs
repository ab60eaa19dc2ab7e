//! Spreads the places that a piece can reach, all of them at once, until no more are found.

use std::array::from_fn;

use super::plane::Plane;
use super::table::{PiecePos, PieceTable, lanes_inside};
use crate::bot::columns::{CEILING, Columns, FLOOR_BIT, bit_of};
use crate::bot::descent::Descent;
use crate::engine::{Offset, Orientation, Rotation, SPIN_TEST, Spin};

/// The furthest that a modern rotation takes a piece's lowest cell down.
const DEEPEST_KICK: u32 = 4;

/// Written out in full, so that a constant table leaves no loop and no lookup behind.
macro_rules! unrolled {
    ($index:ident in [$($value:expr),*] $body:block) => {$({
        let $index = $value;
        $body
    })*};
    ($index:ident $body:block) => { unrolled!($index in [0usize, 1, 2, 3] $body) };
}

#[derive(Clone, Copy)]
pub struct FloodRequest<'a> {
    pub columns: &'a Columns,
    pub height: i8,
    /// With none, the piece starts from everywhere just above that height.
    pub starts: &'a [PiecePos],
    pub rotates_180: bool,
}

/// Takes the placements.
pub trait Sink {
    const WANTS_SPINS: bool;

    /// The plane's bits begin `skipped` bits into the columns.
    fn take(&mut self, plane: impl Plane, orientation: Orientation, spin: Spin, skipped: u32);
}

struct Obstacles<'a, P> {
    table: &'a PieceTable,
    rotates_180: bool,
    filled: P,
    /// By orientation: where it would overlap the stack, and where it fits.
    overlaps: [P; 4],
    free: [P; 4],
}

struct SpinPlaces<P> {
    /// Three of a T's corners are filled.
    cornered: P,
    /// Both corners beside its stem are.
    beside_stem: P,
    immobile: P,
}

/// The last `count` bits of each lane.
#[inline(always)]
fn lowest_rows<P: Plane>(count: u32) -> P {
    P::rows(!(u64::MAX >> (64 - P::BITS + count)))
}

/// The places from which a move of `dx`, `dy` meets `filled`, the floor or a wall. `left` and
/// `right` are the box's columns that must stay between the walls.
#[inline(always)]
fn barred<P: Plane>(filled: P, (left, right): (i8, i8), dx: i8, dy: i8) -> P {
    let outside = P::lanes(!lanes_inside(left, right, dx)) | lowest_rows((-dy).max(0) as u32);
    filled.moved_right(-dx).moved_up(-dy) | outside
}

/// Adds every place beneath a reached one, as the carry of a sum runs through a row of ones.
#[inline(always)]
fn fallen<P: Plane>(reached: P, free: P) -> P {
    (free.plus(reached) ^ free | reached) & free
}

#[inline(always)]
fn slid<P: Plane>(reached: P, free: P) -> P {
    fallen((reached.moved_right(1) | reached.moved_right(-1) | reached) & free, free)
}

impl<'a, P: Plane> Obstacles<'a, P> {
    #[inline(always)]
    fn new(table: &'a PieceTable, filled: P, ceiling: P, rotates_180: bool) -> Self {
        let mut field =
            Self { table, rotates_180, filled, overlaps: [P::rows(0); 4], free: [P::rows(0); 4] };
        unrolled!(facing {
            let shape = &table.form.shapes[facing];
            unrolled!(x {
                let column = (filled | ceiling).moved_right(-(x as i8));
                unrolled!(y {
                    if shape.rows[y] >> x & 1 == 1 {
                        field.overlaps[facing] = field.overlaps[facing] | column.moved_up(shape.bottom - y as i8);
                    }
                });
            });
            field.free[facing] = P::lanes(lanes_inside(shape.left, shape.right, 0)).without(field.overlaps[facing]);
        });
        field
    }

    /// Where one rotation takes the pieces at `from`: by any test, and by the one that makes a spin full.
    #[inline(always)]
    fn rotated(&self, mut from: P, facing: usize, rotation: Rotation) -> (P, P) {
        let to = (facing + rotation as usize) % 4;
        let tests = self.table.kicks.tests(Orientation::CLOCKWISE[facing], rotation).offsets();
        if self.table.has_centre_column_rule[facing] {
            from = from.without(self.barred_by_centre_column(facing, to));
        }
        let (mut arrived, mut by_spin_test) = (P::rows(0), P::rows(0));
        unrolled!(test in [0usize, 1, 2, 3, 4, 5] {
            if let Some(&kick) = tests.get(test) && (P::UNROLLS_TURNS || !from.is_empty()) {
                let moved = self.kicked(&mut from, (facing, to), kick);
                arrived = arrived | moved;
                if test == SPIN_TEST && rotation != Rotation::Half && self.table.rewards_spin_test[facing] {
                    by_spin_test = moved;
                }
            }
        });
        // Only a player's own rules have more.
        for &kick in tests.get(6..).unwrap_or(&[]) {
            arrived = arrived | self.kicked(&mut from, (facing, to), kick);
        }
        (arrived, by_spin_test)
    }

    /// Takes the pieces that pass one test out of `from`, and gives where they go.
    #[inline(always)]
    fn kicked(&self, from: &mut P, (facing, to): (usize, usize), (dx, dy): Offset) -> P {
        if dy > 0 && !self.table.mobility.climbs {
            return P::rows(0);
        }
        let shapes = &self.table.form.shapes;
        let dy = dy + shapes[to].bottom - shapes[facing].bottom;
        let barred = barred(self.overlaps[to], (shapes[to].left, shapes[to].right), dx, dy);
        let moved = from.without(barred).moved_up(dy).moved_right(dx);
        *from = *from & barred;
        moved
    }

    /// The places where this cell of the box is filled, or in a wall or the floor.
    #[inline(always)]
    fn solid(&self, facing: usize, (x, y): Offset) -> P {
        barred(self.filled, (0, 0), x, y - self.table.form.shapes[facing].bottom)
    }

    /// Where the first cell to block a rotation in place, in reading order, is in the piece's second column.
    #[inline(never)]
    fn barred_by_centre_column(&self, facing: usize, to: usize) -> P {
        let (shapes, mut blocked, mut barred) = (&self.table.form.shapes, P::rows(0), P::rows(0));
        let cells = (0..4).rev().flat_map(|y| (0..4).map(move |x| (x, y)));
        for (x, y) in cells.filter(|&(x, y)| shapes[to].rows[y as usize] >> x & 1 == 1) {
            let solid = self.solid(facing, (x, y));
            if x == shapes[facing].left + 1 {
                barred = barred | solid.without(blocked);
            }
            blocked = blocked | solid;
        }
        barred
    }

    #[inline(never)]
    fn rotated_by_call(&self, from: P, facing: usize, rotation: Rotation) -> (P, P) {
        self.rotated(from, facing, rotation)
    }

    /// The same, for all the rotations that end in one orientation.
    #[inline(always)]
    fn rotated_into(&self, reached: &[P; 4], to: usize) -> (P, P) {
        let mut all = (P::rows(0), P::rows(0));
        unrolled!(rotation in [Rotation::Clockwise, Rotation::CounterClockwise, Rotation::Half] {
            if rotation != Rotation::Half || self.rotates_180 {
                let facing = (to + 4 - rotation as usize) % 4;
                let (arrived, by_spin_test) = match P::UNROLLS_TURNS {
                    true => self.rotated(reached[facing], facing, rotation),
                    false => self.rotated_by_call(reached[facing], facing, rotation),
                };
                all = (all.0 | arrived, all.1 | by_spin_test);
            }
        });
        all
    }

    /// Moves what each orientation holds into the first that covers the same cells.
    #[inline(always)]
    fn merged(&self, planes: &[P; 4]) -> [P; 4] {
        let (shapes, mut merged) = (&self.table.form.shapes, [P::rows(0); 4]);
        unrolled!(facing {
            let twin = self.table.twins[facing];
            merged[twin] = merged[twin] | planes[facing].moved_right(shapes[facing].left - shapes[twin].left);
        });
        merged
    }

    #[inline(always)]
    fn covers(&self, reached: &[P; 4], wanted: &[P; 4]) -> bool {
        let (reached, mut missing) = (self.merged(reached), P::rows(0));
        unrolled!(facing { missing = missing | wanted[facing].without(reached[facing]) });
        missing.is_empty()
    }

    /// Stops early once all that is `wanted` is reached, unless it must be `thorough`.
    #[inline(always)]
    fn spread(&self, reached: &mut [P; 4], wanted: &[P; 4], thorough: bool) {
        loop {
            unrolled!(facing { reached[facing] = slid(slid(reached[facing], self.free[facing]), self.free[facing]) });
            if !thorough && self.covers(reached, wanted) {
                return;
            }
            let mut gained = P::rows(0);
            unrolled!(facing {
                // Most orientations are soon everywhere that they fit, and no rotation can add to that.
                if !(self.free[facing] ^ reached[facing]).is_empty() {
                    let mut more = reached[facing];
                    if !self.table.is_round {
                        more = more | self.rotated_into(reached, facing).0;
                    }
                    more = slid(more, self.free[facing]);
                    (gained, reached[facing]) = (gained | more ^ reached[facing], more);
                }
            });
            if gained.is_empty() {
                return;
            }
        }
    }

    /// The same for a piece that lands after every move, so that only places of rest are reached.
    #[inline(never)]
    fn spread_on_stack(&self, reached: &mut [P; 4], resting: &[P; 4]) {
        *reached = from_fn(|facing| reached[facing] & resting[facing]);
        let mut has_gained = true;
        while std::mem::take(&mut has_gained) {
            for (facing, free) in self.free.into_iter().enumerate() {
                let shifted = reached[facing].moved_right(1) | reached[facing].moved_right(-1);
                let moved = (shifted | self.rotated_into(reached, facing).0) & free;
                let landed = fallen(moved, free) & resting[facing];
                has_gained |= !landed.without(reached[facing]).is_empty();
                reached[facing] = reached[facing] | landed;
            }
        }
    }

    /// Adds the places that one move frees an overlapping piece to, and gives those that it can rotate from.
    #[inline(never)]
    fn escape(&self, starts: &[P; 4], reached: &mut [P; 4]) -> [P; 4] {
        let stuck = from_fn(|facing| match (self.table.mobility.descent, self.free[facing]) {
            (Descent::Free, free) => starts[facing].without(free),
            (Descent::AtOnce, free) => starts[facing].without(free | free.moved_up(1)),
        });
        for (facing, free) in self.free.into_iter().enumerate() {
            let shifted = stuck[facing].moved_right(1) | stuck[facing].moved_right(-1);
            let moved = shifted | starts[facing].moved_up(-1) | self.rotated_into(&stuck, facing).0;
            reached[facing] = reached[facing] | fallen(moved & free, free);
        }
        stuck
    }

    /// Of the places of rest, those that a rotation into makes a spin.
    #[inline(always)]
    fn spin_places(&self, resting: P, facing: usize) -> SpinPlaces<P> {
        let (free, none) = (self.free[facing], P::rows(0));
        let mut places = SpinPlaces { cornered: none, beside_stem: none, immobile: none };
        if let Some(corners) = &self.table.corners {
            let mut solid = [none; 4];
            unrolled!(corner { solid[corner] = self.solid(facing, corners[facing][corner]) });
            let [a, b, c, d] = solid;
            places.cornered = resting & (a & b & (c | d) | c & d & (a | b));
            places.beside_stem = a & b;
        }
        if self.table.when_immobile != Spin::None {
            places.immobile =
                resting.without(free.moved_right(1) | free.moved_right(-1) | free.moved_up(-1));
        }
        places
    }
}

/// Gives the sink each placement once, with the best spin that it can have. Says no, and gives
/// nothing, if the answer may depend on rows beneath the plane.
#[inline(always)]
pub fn flood<P: Plane, S: Sink>(
    table: &PieceTable,
    request: FloodRequest,
    skipped: u32,
    sink: &mut S,
) -> bool {
    let (filled, none) = (P::of(request.columns, skipped), P::rows(0));
    let ceiling = P::rows(if skipped == 0 { CEILING } else { 0 });
    let field = Obstacles::new(table, filled, ceiling, request.rotates_180);
    let may_spin = S::WANTS_SPINS && (table.corners.is_some() || table.when_immobile != Spin::None);
    let ([mut starts, mut reached, mut resting], mut tight) = ([[none; 4]; 3], none);
    match request.starts {
        [] => starts = [P::rows(1 << (bit_of(request.height + 1) - skipped)); 4],
        spots => {
            for spot in spots {
                let place =
                    P::rows(1 << (u32::from(spot.bit) - skipped)) & P::lanes(1 << spot.lane);
                unrolled!(facing {
                    if spot.orientation as usize == facing || table.is_round {
                        starts[facing] = starts[facing] | place;
                    }
                });
            }
        }
    }
    unrolled!(facing {
        let free = field.free[facing];
        reached[facing] = fallen(starts[facing] & free, free);
        resting[facing] = free.without(free.moved_up(1));
        if may_spin {
            let places = field.spin_places(resting[facing], facing);
            tight = tight | places.cornered | places.immobile;
        }
    });
    let may_overlap = table.mobility.may_overlap && !request.starts.is_empty();
    let stuck = if may_overlap { field.escape(&starts, &mut reached) } else { [none; 4] };
    let (wanted, spins) = (field.merged(&resting), may_spin && !tight.is_empty());
    match table.mobility.descent {
        Descent::Free => field.spread(&mut reached, &wanted, spins),
        Descent::AtOnce => field.spread_on_stack(&mut reached, &resting),
    }

    let mut landed = field.merged(&reached);
    unrolled!(facing { landed[facing] = landed[facing] & wanted[facing] });
    if skipped + P::BITS < FLOOR_BIT
        && !((landed[0] | landed[1] | landed[2] | landed[3]) & lowest_rows(DEEPEST_KICK)).is_empty()
    {
        return false;
    }
    let [mut spun, mut full] = [[none; 4]; 2];
    if spins {
        unrolled!(facing { reached[facing] = reached[facing] | stuck[facing] });
        unrolled!(facing {
            let (rotated, by_spin_test) = field.rotated_into(&reached, facing);
            let SpinPlaces { cornered, beside_stem, immobile } = field.spin_places(resting[facing], facing);
            let immobile_full = if table.when_immobile == Spin::Full { immobile } else { none };
            spun[facing] = rotated & (cornered | immobile);
            full[facing] = rotated & (cornered & (beside_stem | by_spin_test) | immobile_full);
        });
        (spun, full) = (field.merged(&spun), field.merged(&full));
    }
    unrolled!(facing {
        let orientation = Orientation::CLOCKWISE[facing];
        if table.twins[facing] == facing {
            if spins {
                sink.take(full[facing], orientation, Spin::Full, skipped);
                sink.take(spun[facing].without(full[facing]), orientation, Spin::Mini, skipped);
            }
            sink.take(landed[facing].without(spun[facing]), orientation, Spin::None, skipped);
        }
    });
    true
}
