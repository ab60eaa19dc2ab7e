use super::parts::*;

impl RuleSetName {
    pub const MODERN: Self = Self("modern");
}

/// (0.8 − 0.007 (level − 1)) ^ (level − 1) seconds, with level 0 as level 1.
const MICROS_A_ROW: [u64; 21] = [
    1_000_000, 1_000_000, 793_000, 617_796, 472_729, 355_197, 262_004, 189_677, 134_735, 93_882,
    64_152, 42_976, 28_218, 18_153, 11_439, 7_059, 4_264, 2_520, 1_457, 824, 455,
];

pub fn revisions() -> Vec<RuleSet> {
    vec![revision_1()]
}

pub fn revision_1() -> RuleSet {
    RuleSet {
        name: RuleSetName::MODERN,
        revision: 1,
        previews: 5,
        shows_ghost: true,
        starting_levels: Level(1)..=Level(30),
        pieces: blocks::MODERN,
        randomizer: RandomizerKind::Bag,
        random_colours: Vec::new(),
        missing_buttons: Vec::new(),
        kicks: Kicks::Srs,
        most_climbs: 15,
        spawn_may_rise: true,
        lock_out: true,
        gravity: Lookup::new(MICROS_A_ROW.map(Micros)),
        levelling: Levelling::LinesAboveStart { every: 10 },
        shifting: Shifting::Tuned,
        soft_drop: SoftDrop::Tuned,
        locking: Locking::AfterDelay(LockDelay { delay: Micros::from_millis(500), resets: 15 }),
        entry_delay: EntryDelay::only_after_clear(Micros::ZERO),
        scoring: Scoring {
            clears: ByClear {
                plain: ByRows([0, 100, 300, 500, 800]),
                mini_spin: ByRows([100, 200, 400, 400, 400]),
                full_spin: ByRows([400, 800, 1200, 1600, 1600]),
            },
            back_to_back_percent: 50,
            perfect_clear: ByRows([0, 800, 1200, 1800, 2000]),
            back_to_back_perfect_clear: ByRows([0, 800, 1200, 1800, 3200]),
            combo: 50,
            level_offset: 0,
            at_new_level: false,
            soft_drop: 1,
            hard_drop: 2,
        },
        attack: Some(AttackTable {
            clears: ByClear {
                plain: ByRows([0, 0, 1, 2, 4]),
                mini_spin: ByRows([0, 0, 1, 2, 4]),
                full_spin: ByRows([0, 2, 4, 6, 6]),
            },
            combo: Lookup::new([0, 0, 1, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5]),
            back_to_back: 1,
            perfect_clear: 10,
        }),
        garbage: GarbageRules { delay: Micros::from_millis(500), most_rising: 8 },
    }
}
