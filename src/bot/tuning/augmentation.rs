//! Other ways that a state may be met, and be worth the same.

use rand::RngExt;
use rand_pcg::Pcg32;

use crate::bot::odds::{Bag, Odds, Upcoming};
use crate::bot::state::SearchState;
use crate::engine::{Kind, PieceSet};

pub fn mirrored_odds(odds: Odds, pieces: &PieceSet) -> Odds {
    odds.bag().map_or(Odds::Even, |bag| Odds::Bag(Bag::of(pieces, bag.kinds().map(Kind::mirrored))))
}

pub fn mirrored_state(mut state: SearchState) -> SearchState {
    state.columns.0.reverse();
    SearchState { spare: state.spare.map(Kind::mirrored), ..state }
}

/// As deep in a search, where fewer previews are left.
pub fn with_previews_hidden<'a>(upcoming: Upcoming<'a>, random: &mut Pcg32) -> Upcoming<'a> {
    let upcoming =
        upcoming.first(random.random_range(..=upcoming.known.len() + 1).saturating_sub(1));
    // Other games may not say how they deal.
    if random.random_bool(0.05) { Upcoming { odds: Odds::Even, ..upcoming } } else { upcoming }
}
