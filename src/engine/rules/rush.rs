use super::steady;
use crate::engine::rotation::Kicks;
use crate::engine::rule_set::{RuleSet, RuleSetName};
use crate::engine::scoring::Scoring;
use crate::engine::speed::{Gravity, Level, Levelling};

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
        summary: "Speed follows score: every 1,000 points is faster.",
        starting_levels: Level(0)..=Level(9),
        kicks: Kicks::None,
        gravity: Gravity::RUSH,
        levelling: Levelling::Score,
        scoring: Scoring::Rows([100, 300, 500, 800]),
        ..steady::revision_1()
    }
}
