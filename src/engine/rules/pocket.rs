use super::steady;
use crate::engine::blocks;
use crate::engine::board::Colour;
use crate::engine::rotation::Kicks;
use crate::engine::rule_set::{RuleSet, RuleSetName};
use crate::engine::scoring::Scoring;
use crate::engine::speed::{Gravity, Level, Levelling};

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
        summary: "A brick-game handheld: six shapes, one speed.",
        starting_levels: Level(0)..=Level(0),
        pieces: blocks::POCKET,
        random_colours: vec![Colour::Red, Colour::Green, Colour::Blue, Colour::Yellow],
        kicks: Kicks::None,
        gravity: Gravity::POCKET,
        levelling: Levelling::None,
        scoring: Scoring::Rows([1, 2, 3, 4]),
        ..steady::revision_1()
    }
}
