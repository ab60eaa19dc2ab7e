use std::iter::successors;

use super::parts::*;

impl RuleSetName {
    pub const STEADY: Self = Self("steady");
}

pub fn revisions() -> Vec<RuleSet> {
    vec![revision_1()]
}

pub fn revision_1() -> RuleSet {
    // Each level takes a tenth less time than the one before.
    let millis_a_row = successors(Some(1000), |millis| Some((millis * 9 / 10).max(16))).take(41);
    RuleSet {
        name: RuleSetName::STEADY,
        revision: 1,
        previews: 1,
        shows_ghost: true,
        starting_levels: Level(0)..=Level(40),
        pieces: blocks::BOXED,
        randomizer: RandomizerKind::Uniform,
        random_colours: Vec::new(),
        missing_buttons: vec![Button::Hold, Button::Rotate180],
        kicks: Kicks::LeftThenRight,
        most_climbs: 15,
        spawn_may_rise: false,
        lock_out: false,
        gravity: Lookup::new(millis_a_row.map(Micros::from_millis)),
        levelling: Levelling::StartPlusLines { every: 10 },
        shifting: Shifting::Tuned,
        soft_drop: SoftDrop::Tuned,
        locking: Locking::OnBlockedFall,
        entry_delay: EntryDelay::only_after_clear(Micros::from_millis(300)),
        scoring: Scoring::rows_only([40, 100, 300, 1200]),
        attack: None,
        garbage: GarbageRules { delay: Micros::from_millis(500), most_rising: 8 },
    }
}
