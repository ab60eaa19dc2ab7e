//! Counts sequences of placements, to check and time the generator.

use super::columns::Columns;
use super::cpu::at_full_speed;
use super::movegen::{Count, Generator, PiecePos, Start};
use crate::engine::{Kind, RuleSetName, Spin};

/// The ways to place the queue in an empty board, by the modern rules without hold, 180 rotations
/// or a second try at spawning.
pub fn perft(queue: &[Kind]) -> u64 {
    let (generator, mut count) =
        (Generator::new(&RuleSetName::MODERN.original()).with_rotate_180(false), Count(0));
    let Some((&last, earlier)) = queue.split_last() else { return 1 };
    descend(
        &generator,
        &Columns::EMPTY,
        earlier,
        last,
        &mut vec![Vec::new(); earlier.len()],
        &mut count,
    );
    count.0
}

#[inline(always)]
fn spawns_at_first_try(generator: &Generator, columns: &Columns, kind: Kind) -> bool {
    let table = generator.table(kind);
    columns.height() <= table.open_sky
        || table.fits(columns, PiecePos::of(&generator.new_piece(kind), Spin::None))
}

#[inline(always)]
fn count_last(generator: &Generator, columns: &Columns, last: Kind, count: &mut Count) {
    if spawns_at_first_try(generator, columns, last) {
        generator.generate(columns, last, Start::SPAWN, count);
    }
}

fn descend(
    generator: &Generator,
    columns: &Columns,
    earlier: &[Kind],
    last: Kind,
    lists: &mut [Vec<PiecePos>],
    count: &mut Count,
) {
    at_full_speed(
        generator.avx2,
        #[inline(always)]
        || {
            let ([kind, earlier @ ..], [spots, lists @ ..]) = (earlier, lists) else {
                return count_last(generator, columns, last, count);
            };
            spots.clear();
            if spawns_at_first_try(generator, columns, *kind) {
                generator.generate(columns, *kind, Start::SPAWN, spots);
            }
            for &spot in spots.iter() {
                let mut after = *columns;
                generator.table(*kind).place(&mut after, spot);
                after.clear_full_rows();
                match earlier {
                    [] => count_last(generator, &after, last, count),
                    _ => descend(generator, &after, earlier, last, lists, count),
                }
            }
        },
    );
}
