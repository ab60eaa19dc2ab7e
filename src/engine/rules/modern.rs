use crate::engine::blocks;
use crate::engine::random::RandomizerKind;
use crate::engine::rotation::Kicks;
use crate::engine::rule_set::{
    DropPoints, EntryDelay, Locking, RuleSet, RuleSetName, Shifting, SoftDrop,
};
use crate::engine::scoring::Scoring;
use crate::engine::speed::{Gravity, Level, Levelling};

impl RuleSetName {
    pub const MODERN: Self = Self("modern");
}

pub fn revisions() -> Vec<RuleSet> {
    vec![revision_1()]
}

pub fn revision_1() -> RuleSet {
    RuleSet {
        name: RuleSetName::MODERN,
        revision: 1,
        summary: "Today's competitive game: hold, kicks and T-spins.",
        previews: 5,
        shows_ghost: true,
        starting_levels: Level(1)..=Level(30),
        pieces: blocks::MODERN,
        randomizer: RandomizerKind::Bag,
        random_colours: Vec::new(),
        missing_buttons: Vec::new(),
        kicks: Kicks::Srs,
        spawn_may_rise: true,
        lock_out: true,
        gravity: Gravity::MODERN,
        levelling: Levelling::LinesAboveStart,
        shifting: Shifting::Tuned,
        soft_drop: SoftDrop::Tuned,
        locking: Locking::AfterDelay,
        entry_delay: EntryDelay::None,
        scoring: Scoring::Modern,
        scores_at_new_level: false,
        drop_points: DropPoints { soft: 1, hard: 2 },
    }
}
