//! What left and right step through, wherever a match is set up.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::menu::cycled;
use crate::engine::{Handicap, RuleSet};
use crate::formats::HANDICAP_PERCENTS;
use crate::ui::screen::Context;

const HANDICAP_STEP: usize = 25;

pub fn match_rules(context: &Context) -> Vec<Arc<RuleSet>> {
    context.profile.rules.all().into_iter().filter(|rules| rules.has_attack()).collect()
}

/// The choice beside `current`, which may have been typed in the file and lie between two.
pub fn stepped<T: Copy + Ord>(choices: impl Iterator<Item = T>, current: T, step: isize) -> T {
    cycled(&Vec::from_iter(BTreeSet::from_iter(choices.chain([current]))), current, step)
}

pub fn stepped_handicap(handicap: Handicap, step: isize) -> Handicap {
    Handicap::receiving(stepped(HANDICAP_PERCENTS.step_by(HANDICAP_STEP), handicap.percent(), step))
}
