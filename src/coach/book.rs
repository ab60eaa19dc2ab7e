//! Recognises the moves of an opener.

use std::sync::{Arc, LazyLock};

use strum::VariantArray;

use super::line::Turn;
use super::openers::{Opener, Picture};
use super::variation::{Built, Variation};
use crate::bot::{Objective, Placement, Supply};
use crate::engine::{Cell, Game, MODERN_PIECES, Rows, Spin, WIDTH};

/// Fewer pieces than this could belong to anything.
const PIECES_TO_NAME: u32 = 5;

/// By `Opener`.
static BOOK: LazyLock<Vec<Vec<Arc<Variation>>>> = LazyLock::new(|| {
    let both_ways = |opener: &Opener| {
        let plain =
            Vec::from_iter(opener.pictures().iter().map(|bags| Variation::of_pictures(bags)));
        let mirrors = Vec::from_iter(plain.iter().map(Variation::mirrored));
        plain.into_iter().chain(mirrors).map(Arc::new).collect()
    };
    Opener::VARIANTS.iter().map(both_ways).collect()
});

/// Each way to build it, and then their mirror images.
pub fn variations_of(opener: Opener) -> &'static [Arc<Variation>] {
    &BOOK[opener as usize]
}

/// Whether a move is part of an opener that the queue lets the player finish.
pub enum BookMove {
    No,
    /// The player did not go on to build enough of it.
    Unnamed,
    Of(Opener),
}

/// `turns` begin with this move, or are empty.
pub fn find(game: &Game, played: Placement, turns: &[Turn]) -> BookMove {
    let position = game.position();
    let builds_for_spins = matches!(Objective::of(position), Objective::Attack | Objective::Points);
    if !builds_for_spins || position.rules.pieces.forms != MODERN_PIECES.forms {
        return BookMove::No;
    }
    if let Some(opener) = built_by_shape(turns) {
        return BookMove::Of(opener);
    }
    let followed = |opener: Opener, variation: &Variation| {
        let (built, place) = piece_played(variation, game, played)?;
        let bag = variation.unplayed(built).map(|(_, piece)| piece.bag).min()?;
        let (_, rest) =
            Supply::of(game).choices().find(|choice| choice.0 == played.piece.kind())?;
        variation.finish(built.with(place), rest, bag)?;
        let follows =
            |turn: &&Turn| piece_played(variation, &turn.game, Placement::of(&turn.lock)).is_some();
        Some((built.count() + turns.iter().take_while(follows).count() as u32, opener))
    };
    let found = Opener::VARIANTS.iter().flat_map(|&opener| {
        variations_of(opener).iter().filter_map(move |variation| followed(opener, variation))
    });
    match found.max_by_key(|found| found.0) {
        Some((PIECES_TO_NAME.., opener)) => BookMove::Of(opener),
        Some(_) => BookMove::Unnamed,
        None => BookMove::No,
    }
}

/// The opener whose shape the player goes on to make, with no clear and no piece to spare.
fn built_by_shape(turns: &[Turn]) -> Option<Opener> {
    const MOST_PIECES: u32 = 14;
    let first_clear = turns.iter().find(|turn| turn.lock.clear.rows > 0);
    let Turn { game, lock } = first_clear.filter(|turn| turn.lock.clear.spin == Spin::Full)?;
    let (rows, floor) = (lock.before.rows(), floor_of(game));
    let has_shape = |shape: Picture, column: fn(i8) -> i8| {
        let is_as_drawn = |y, (x, letter)| {
            letter == '?' || rows.is_solid(Cell { x: column(x), y }) == (letter == 'X')
        };
        (floor..)
            .zip(shape.iter().rev())
            .all(|(y, line)| (0..).zip(line.chars()).all(|cell| is_as_drawn(y, cell)))
    };
    let is_built = |opener: &Opener| {
        opener
            .shape()
            .is_some_and(|shape| has_shape(shape, |x| x) || has_shape(shape, |x| WIDTH - 1 - x))
    };
    Opener::VARIANTS
        .iter()
        .copied()
        .find(is_built)
        .filter(|_| cells_over(rows, floor) <= 4 * MOST_PIECES)
}

fn cells_over(rows: &Rows, floor: i8) -> u32 {
    rows.masks().iter().skip(floor as usize).map(|row| row.count_ones()).sum()
}

/// Garbage may have risen under an opener.
fn floor_of(game: &Game) -> i8 {
    game.position().board.garbage_rows().len() as i8
}

/// None unless the board holds some of the variation's pieces and nothing else.
fn built_of(variation: &Variation, game: &Game) -> Option<Built> {
    let (rows, floor) = (game.position().board.rows(), floor_of(game));
    let filled = cells_over(rows, floor);
    let spins =
        variation.unplayed(Built::default()).filter(|(_, piece)| !piece.spin_rows.is_empty());
    let spun = spins.scan(Built::default(), |spun, (place, _)| {
        *spun = spun.with(place);
        Some(*spun)
    });
    [Built::default()].into_iter().chain(spun).find_map(|spun| {
        let (mut built, mut cells) = (spun, 0);
        for (place, piece) in variation.pieces.iter().enumerate() {
            let own = variation.cells_of(piece, spun);
            let is_due = piece.spin_rows.is_empty() || spun.has(place);
            if is_due && own.iter().all(|&cell| rows.is_solid(Cell { y: cell.y + floor, ..cell })) {
                (built, cells) = (built.with(place), cells + own.len() as u32);
            }
        }
        // An empty board is the start of an opener, and not what one leaves.
        (cells == filled && (filled > 0 || spun == Built::default())).then_some(built)
    })
}

/// What had been built before the move, and which of the variation's pieces it is.
fn piece_played(variation: &Variation, game: &Game, played: Placement) -> Option<(Built, usize)> {
    let built = built_of(variation, game)?;
    let played = Placement { piece: played.piece.moved(0, -floor_of(game)), ..played };
    let step = variation.steps(built).iter().find(|step| played.gives(&step.placement))?;
    Some((built, step.place))
}
