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
        last_starting_level: Level(9),
        kicks: Kicks::of(KickSystem::None),
        gravity: Lookup::new((0..10).map(|level| Micros::from_millis(1000 - 100 * level))),
        levelling: Levelling { highest: Level(9), ..Levelling::of(LevelRise::Score, 1000) },
        scoring: Scoring::rows_only([100, 300, 500, 800]),
        ..steady::revision_1()
    }
}
