//! Counts sequences of placements, to check and time the generator.

use super::columns::Columns;
use super::cpu::at_full_speed;
use super::descent::Descent;
use super::movegen::{Boards, Count, Generator, MOST_BOARDS, PiecePos, Rotations, Start};
use crate::engine::{Kind, RuleSetName, Spin};

/// The boards that wait for one piece of the queue, until there are enough to flood together.
struct Ply {
    kind: Kind,
    boards: Boards,
    spots: [Vec<PiecePos>; MOST_BOARDS],
}

/// The ways to place the queue in an empty board, by the modern rules without hold, 180 rotations
/// or a second try at spawning.
pub fn perft(queue: &[Kind]) -> u64 {
    let generator =
        Generator::limited(&RuleSetName::MODERN.original(), Descent::Free, Rotations::Quarters);
    let ply = |&kind| Ply { kind, boards: Boards::default(), spots: [const { Vec::new() }; _] };
    let (mut plies, mut count) = (Vec::from_iter(queue.iter().map(ply)), Count(0));
    let Some(first) = plies.first_mut() else { return 1 };
    first.boards.push(Columns::EMPTY, Start::SPAWN);
    for depth in 0..plies.len() {
        descend(&generator, &mut plies[depth..], &mut count);
    }
    count.0
}

#[inline(always)]
fn spawns_at_first_try(generator: &Generator, columns: &Columns, kind: Kind) -> bool {
    let table = generator.table(kind);
    columns.height() <= table.open_sky
        || table.fits(columns, PiecePos::of(&generator.new_piece(kind), Spin::None))
}

/// Plays the first ply's piece on the boards that wait for it.
fn descend(generator: &Generator, plies: &mut [Ply], count: &mut Count) {
    let [Ply { kind, boards, spots }, later @ ..] = plies else { return };
    if later.is_empty() {
        generator.generate_all(boards, *kind, count);
        return boards.clear();
    }
    generator.generate_all(boards, *kind, &mut &mut spots[..]);
    at_full_speed(
        generator.avx2,
        #[inline(always)]
        || {
            for (columns, spots) in boards.columns().iter().zip(spots) {
                for spot in spots.drain(..) {
                    let mut after = *columns;
                    generator.table(*kind).place(&mut after, spot);
                    after.clear_full_rows();
                    if spawns_at_first_try(generator, &after, later[0].kind) {
                        later[0].boards.push(after, Start::SPAWN);
                    }
                    if later[0].boards.is_full() {
                        descend(generator, later, count);
                    }
                }
            }
        },
    );
    boards.clear();
}
