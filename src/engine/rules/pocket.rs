use super::parts::*;
use super::steady;

impl RuleSetName {
    pub const POCKET: Self = Self("pocket");
}

pub fn revisions() -> Vec<RuleSet> {
    vec![revision_1()]
}

pub fn revision_1() -> RuleSet {
    RuleSet {
        name: RuleSetName::POCKET,
        revision: 1,
        last_starting_level: Level(0),
        pieces: blocks::POCKET,
        random_colours: true,
        kicks: Kicks::of(KickSystem::None),
        gravity: Lookup::new([Micros::from_millis(500)]),
        levelling: Levelling::of(LevelRise::Never, 10),
        scoring: Scoring::rows_only([1, 2, 3, 4]),
        ..steady::revision_1()
    }
}
