use super::steady;
use crate::engine::blocks;
use crate::engine::handling::Button;
use crate::engine::random::RandomizerKind;
use crate::engine::rotation::Kicks;
use crate::engine::rule_set::{DropPoints, EntryDelay, RuleSet, RuleSetName, Shifting, SoftDrop};
use crate::engine::speed::{Gravity, Level, Levelling};
use crate::engine::time::Micros;

impl RuleSetName {
    pub const CLASSIC: Self = Self("classic");
}

pub fn revisions() -> Vec<RuleSet> {
    vec![revision_1()]
}

pub fn revision_1() -> RuleSet {
    RuleSet {
        name: RuleSetName::CLASSIC,
        revision: 1,
        summary: "The 1989 console feel: no hard drop and no mercy.",
        shows_ghost: false,
        starting_levels: Level(0)..=Level(29),
        pieces: blocks::CLASSIC,
        randomizer: RandomizerKind::OneReroll,
        missing_buttons: vec![Button::Hold, Button::Rotate180, Button::Hard],
        kicks: Kicks::None,
        gravity: Gravity::CLASSIC,
        levelling: Levelling::LateFirstRise,
        shifting: Shifting::Fixed {
            das: Micros::from_frames(16),
            arr: Micros::from_frames(6),
            retry: Micros::from_frames(1),
        },
        soft_drop: SoftDrop::Push { interval: Micros::from_frames(2) },
        entry_delay: EntryDelay::ByHeight,
        scores_at_new_level: true,
        drop_points: DropPoints { soft: 1, hard: 0 },
        ..steady::revision_1()
    }
}
