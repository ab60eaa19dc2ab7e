use super::parts::*;
use super::steady;

impl RuleSetName {
    pub const RUSH: Self = Self("rush");
}

pub fn revisions() -> Vec<RuleSet> {
    vec![revision_1()]
}

pub fn revision_1() -> RuleSet {
    RuleSet {
        name: RuleSetName::RUSH,
        revision: 1,
        starting_levels: Level(0)..=Level(9),
        kicks: Kicks::None,
        gravity: Lookup::new((0..10).map(|level| Micros::from_millis(1000 - 100 * level))),
        levelling: Levelling::Score { every: 1000, highest: Level(9) },
        scoring: Scoring::rows_only([100, 300, 500, 800]),
        ..steady::revision_1()
    }
}
