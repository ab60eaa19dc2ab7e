use std::iter::successors;

use super::modern;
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
    let modern = modern::revision_1();
    RuleSet {
        name: RuleSetName::STEADY,
        pieces: blocks::BOXED,
        randomizer: RandomizerKind::Uniform,
        previews: 1,
        hold: HoldRule::Off,
        rotate_180: false,
        kicks: Kicks::of(KickSystem::LeftThenRight),
        spins: SpinRule::None,
        blocked_spawn: BlockedSpawn::EndsGame,
        lock_out: false,
        gravity: Lookup::new(millis_a_row.map(Micros::from_millis)),
        first_level: Level(0),
        last_starting_level: Level(40),
        levelling: Levelling::of(LevelRise::LinesFromStart, 10),
        locking: Locking::of(LockKind::BlockedFall),
        entry_delay: EntryDelay::only_after_clear(Micros::from_millis(300)),
        scoring: Scoring::rows_only([40, 100, 300, 1200]),
        attack: AttackRules { is_on: false, ..modern.attack },
        ..modern
    }
}
