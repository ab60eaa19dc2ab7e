//! Known pieces, and the orders that hold lets a player place them in.

use strum::VariantArray;

use crate::engine::{Button, Game, Kind};

const BITS: usize = 4;
const FIRST: u128 = (1 << BITS) - 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum HoldUse {
    Free,
    /// Until the first piece is placed.
    Spent,
    Never,
}

/// With hold, either of its first two pieces can be placed next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Supply {
    /// From the lowest bits up, each as its `Kind` plus one.
    pieces: u128,
    hold: HoldUse,
}

impl Supply {
    /// Any after these are left out.
    pub const MOST_PIECES: usize = u128::BITS as usize / BITS - 1;

    pub fn new(pieces: impl IntoIterator<Item = Kind>, hold: HoldUse) -> Self {
        let placed = pieces.into_iter().take(Self::MOST_PIECES).enumerate();
        Self { pieces: placed.map(|(at, kind)| (kind as u128 + 1) << (BITS * at)).sum(), hold }
    }

    /// The piece in play, the held one and all that will be dealt, seen or not.
    pub fn of(game: &Game) -> Self {
        let position = game.position();
        let hold = match position.rules.has(Button::Hold) {
            true if game.hold_is_spent() => HoldUse::Spent,
            true => HoldUse::Free,
            false => HoldUse::Never,
        };
        let in_hand = game.piece().into_iter().chain(position.hold).map(|piece| piece.kind());
        Self::new(in_hand.chain(position.upcoming(Self::MOST_PIECES)), hold)
    }

    pub fn count(self) -> usize {
        ((u128::BITS - self.pieces.leading_zeros()) as usize).div_ceil(BITS)
    }

    /// Each piece that can be placed next, with what it leaves. The one that needs no hold is first.
    pub fn choices(self) -> impl Iterator<Item = (Kind, Self)> {
        let (first, second) = (self.pieces & FIRST, self.pieces >> BITS & FIRST);
        let may_swap = self.hold == HoldUse::Free && second != first;
        let hold = if self.hold == HoldUse::Spent { HoldUse::Free } else { self.hold };
        let swapped = (if may_swap { second } else { 0 }, self.pieces >> BITS & !FIRST | first);
        [(first, self.pieces >> BITS), swapped].into_iter().filter_map(move |(code, pieces)| {
            Some((*Kind::VARIANTS.get((code as usize).checked_sub(1)?)?, Self { pieces, hold }))
        })
    }

    /// Only what bears on so many placements. Supplies that allow the same orders are then equal.
    pub(super) fn for_placing(self, placements: usize) -> Self {
        let kept = (placements + usize::from(self.hold != HoldUse::Never)).min(Self::MOST_PIECES);
        let pieces = self.pieces & ((1 << (BITS * kept)) - 1);
        let (first, second) = (pieces & FIRST, pieces >> BITS & FIRST);
        let differing =
            if self.hold == HoldUse::Free && first < second { first ^ second } else { 0 };
        Self { pieces: pieces ^ differing ^ differing << BITS, ..self }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn orders(supply: Supply) -> Vec<String> {
        let then = |(kind, rest): (Kind, Supply)| {
            orders(rest).into_iter().map(move |later| format!("{kind}{later}"))
        };
        if supply.count() == 0 {
            vec![String::new()]
        } else {
            supply.choices().flat_map(then).collect()
        }
    }

    #[test]
    fn hold_lets_one_piece_wait() {
        let of = |hold| orders(Supply::new([Kind::I, Kind::O, Kind::T], hold));
        assert_eq!(of(HoldUse::Free), ["IOT", "ITO", "OIT", "OTI"]);
        assert_eq!(of(HoldUse::Spent), ["IOT", "ITO"]);
        assert_eq!(of(HoldUse::Never), ["IOT"]);
    }
}
