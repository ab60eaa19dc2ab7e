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
        custom: None,
        pieces: blocks::MODERN,
        randomizer: RandomizerKind::Bag,
        previews: 5,
        random_colours: false,
        hold: HoldRule::Once,
        hard_drop: true,
        rotate_180: true,
        initial_rotation: false,
        kicks: Kicks::of(KickSystem::Srs),
        most_climbs: 15,
        spins: SpinRule::T,
        blocked_spawn: BlockedSpawn::OneRowUp,
        lock_out: true,
        has_gravity: true,
        gravity: Lookup::new(MICROS_A_ROW.map(Micros)),
        first_level: Level(1),
        last_starting_level: Level(30),
        levelling: Levelling::of(LevelRise::Lines, 10),
        shifting: Shifting::BY_HANDLING,
        soft_drop: SoftDrop::BY_HANDLING,
        locking: Locking::of(LockKind::MoveReset),
        entry_delay: EntryDelay::only_after_clear(Micros::ZERO),
        scoring: Scoring { formula: ScoreFormula::Table,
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
        has_grades: false, attack: AttackRules { is_on: true,
            clears: ByClear {
                plain: ByRows([0, 0, 1, 2, 4]),
                mini_spin: ByRows([0, 0, 1, 2, 4]),
                full_spin: ByRows([0, 2, 4, 6, 6]),
            },
            combo: ComboAttack::Table, combo_table: Lookup::new([0, 0, 1, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5]),
            back_to_back: 1,
            back_to_back_grows: false,
            perfect_clear: 10, perfect_clear_is_extra: false, perfect_clear_is_difficult: false, garbage_bonus: 0, surge_from: 0,
        }, garbage: GarbageRules::USUAL, pressure: Pressure::NONE, display: DisplayRules::USUAL,
    }
}
