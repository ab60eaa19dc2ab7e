//! Other ways that a state may be met, and be worth the same.

use rand::RngExt;
use rand_pcg::Pcg32;

use crate::bot::columns::FLOOR;
use crate::bot::odds::{Bag, Coming, Odds};
use crate::bot::state::SearchState;
use crate::engine::{Goal, Kind, PieceSet};

pub fn mirrored_kind(kind: Kind) -> Kind {
    match kind {
        Kind::S => Kind::Z,
        Kind::Z => Kind::S,
        Kind::J => Kind::L,
        Kind::L => Kind::J,
        _ => kind,
    }
}

pub fn mirrored_odds(odds: Odds, pieces: &PieceSet) -> Odds {
    odds.bag().map_or(Odds::Even, |bag| Odds::Bag(Bag::of(pieces, bag.kinds().map(mirrored_kind))))
}

pub fn mirrored_state(mut state: SearchState) -> SearchState {
    state.columns.0.reverse();
    SearchState { spare: state.spare.map(mirrored_kind), ..state }
}

/// With some previews hidden, and without the garbage that would have risen in place of what was dug.
pub fn deep_in_a_search<'a>(
    (mut state, coming): (SearchState, Coming<'a>),
    goal: Goal,
    random: &mut Pcg32,
) -> (SearchState, Coming<'a>) {
    let coming = coming.first(random.random_range(..=coming.known.len() + 1).saturating_sub(1));
    let showing = state.garbage.count_ones();
    if matches!(goal, Goal::Garbage(_)) && state.to_go > Some(showing) && showing > 4 {
        let unseen = random.random_range(..4u32);
        state.columns.0 = state.columns.0.map(|column| column << unseen | FLOOR);
    }
    // Other games may not say how they deal.
    (state, if random.random_bool(0.05) { Coming { odds: Odds::Even, ..coming } } else { coming })
}
