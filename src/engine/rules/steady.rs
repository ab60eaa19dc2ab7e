use crate::engine::blocks;
use crate::engine::handling::Button;
use crate::engine::random::RandomizerKind;
use crate::engine::rotation::Kicks;
use crate::engine::rule_set::{
    DropPoints, EntryDelay, Locking, RuleSet, RuleSetName, Shifting, SoftDrop,
};
use crate::engine::scoring::Scoring;
use crate::engine::speed::{Gravity, Level, Levelling};
use crate::engine::time::Micros;

impl RuleSetName {
    pub const STEADY: Self = Self("steady");
}

pub fn revisions() -> Vec<RuleSet> {
    vec![revision_1()]
}

pub fn revision_1() -> RuleSet {
    RuleSet {
        name: RuleSetName::STEADY,
        revision: 1,
        summary: "A gentle climb: a little faster every ten lines.",
        previews: 1,
        shows_ghost: true,
        starting_levels: Level(0)..=Level(40),
        pieces: blocks::BOXED,
        randomizer: RandomizerKind::Uniform,
        random_colours: Vec::new(),
        missing_buttons: vec![Button::Hold, Button::Rotate180],
        kicks: Kicks::LeftThenRight,
        spawn_may_rise: false,
        lock_out: false,
        gravity: Gravity::STEADY,
        levelling: Levelling::StartPlusLines,
        shifting: Shifting::Tuned,
        soft_drop: SoftDrop::Tuned,
        locking: Locking::OnBlockedFall,
        entry_delay: EntryDelay::AfterClear(Micros::from_millis(300)),
        scoring: Scoring::Rows([40, 100, 300, 1200]),
        scores_at_new_level: false,
        drop_points: DropPoints { soft: 0, hard: 0 },
    }
}
