//! Spreads the places that a piece can reach, all of them at once, until no more are found.

use super::plane::Plane;
use super::table::{PiecePos, PieceTable, lanes_inside};
use crate::bot::columns::{CEILING, Columns, FLOOR_BIT, bit_of};
use crate::engine::{Kind, Orientation, Rotation, SPIN_TEST, Spin, t_corners};

/// The furthest that one rotation takes a piece's lowest cell down.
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
    /// With none, the piece starts from everywhere just above the stack.
    pub start: Option<PiecePos>,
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
    /// By orientation: where it would overlap the stack, and where it fits.
    overlaps: [P; 4],
    free: [P; 4],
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
    fn new(table: &'a PieceTable, filled: P, rotates_180: bool) -> Self {
        let mut field =
            Self { table, rotates_180, overlaps: [P::rows(0); 4], free: [P::rows(0); 4] };
        unrolled!(facing {
            let shape = &table.form.shapes[facing];
            unrolled!(x {
                let column = filled.moved_right(-(x as i8));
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
    #[expect(unused_assignments, reason = "the last of the unrolled tests leaves `from` to nobody")]
    #[inline(always)]
    fn rotated(&self, mut from: P, facing: usize, rotation: Rotation) -> (P, P) {
        let (shapes, to) = (&self.table.form.shapes, (facing + rotation as usize) % 4);
        let tests = self.table.kicks.tests(Orientation::CLOCKWISE[facing], rotation).offsets();
        let (mut arrived, mut by_spin_test) = (P::rows(0), P::rows(0));
        unrolled!(test in [0usize, 1, 2, 3, 4, 5] {
                    if let Some(&(dx, dy)) = tests.get(test) && (P::UNROLLS_TURNS || !from.is_empty()) {
                        let dy = dy + shapes[to].bottom - shapes[facing].bottom;
                        let barred = barred(self.overlaps[to], (shapes[to].left, shapes[to].right), dx, dy);
                        let moved = from.without(barred).moved_up(dy).moved_right(dx);
                        arrived = arrived | moved;
        from = from & barred;
                        if test == SPIN_TEST && rotation != Rotation::Half {
                            by_spin_test = moved;
                        }
                    }
                });

        (arrived, by_spin_test)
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

    /// Where three of the T's corners are filled, and where both beside its stem are.
    #[inline(always)]
    fn cornered(&self, filled: P, facing: usize) -> (P, P) {
        let mut corners = [filled; 4];
        unrolled!(corner {
            let (x, y) = t_corners(&self.table.form.shapes[facing])[corner];
            let dy = y - self.table.form.shapes[facing].bottom;
            corners[corner] = barred(filled, (0, 0), x, dy);
        });
        let [a, b, c, d] = corners;
        (a & b & (c | d) | c & d & (a | b), a & b)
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
    let filled = P::of(request.columns, skipped);
    let ceiling = P::rows(if skipped == 0 { CEILING } else { 0 });
    let field = Obstacles::new(table, filled | ceiling, request.rotates_180);
    let may_spin = S::WANTS_SPINS && table.form.kind == Kind::T && table.spins.can_spin(Kind::T);
    let (mut reached, mut resting, mut tight) = ([filled; 4], [filled; 4], P::rows(0));
    unrolled!(facing {
        let free = field.free[facing];
        let start = match request.start {
            None => P::rows(1 << (bit_of(request.height + 1) - skipped)),
            Some(spot) if spot.orientation as usize == facing || table.is_round => {
                P::rows(1 << (u32::from(spot.bit) - skipped)) & P::lanes(1 << spot.lane)
            }
            Some(_) => P::rows(0),
        };
        reached[facing] = fallen(start & free, free);
        resting[facing] = free.without(free.moved_up(1));
        if may_spin {
            tight = tight | resting[facing] & field.cornered(filled, facing).0;
        }
    });
    let (wanted, spins) = (field.merged(&resting), may_spin && !tight.is_empty());
    field.spread(&mut reached, &wanted, spins);

    let mut landed = field.merged(&reached);
    unrolled!(facing { landed[facing] = landed[facing] & wanted[facing] });
    if skipped + P::BITS < FLOOR_BIT
        && !((landed[0] | landed[1] | landed[2] | landed[3]) & lowest_rows(DEEPEST_KICK)).is_empty()
    {
        return false;
    }
    unrolled!(facing {
        let orientation = Orientation::CLOCKWISE[facing];
        if spins {
            let (rotated, by_spin_test) = field.rotated_into(&reached, facing);
            let (three, beside_stem) = field.cornered(filled, facing);
            let spun = landed[facing] & rotated & three;
            let full = spun & (beside_stem | by_spin_test);
            sink.take(full, orientation, Spin::Full, skipped);
            sink.take(spun.without(full), orientation, Spin::Mini, skipped);
            landed[facing] = landed[facing].without(spun);
        }
        if table.twins[facing] == facing {
            sink.take(landed[facing], orientation, Spin::None, skipped);
        }
    });
    true
}
