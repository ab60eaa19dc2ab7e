use super::modern;
use super::parts::*;

impl RuleSetName {
    pub const LEAGUE: Self = Self("league");
}

pub fn revisions() -> Vec<RuleSet> {
    vec![revision_1()]
}

fn revision_1() -> RuleSet {
    let modern = modern::revision_1();
    // Modern has no mini spin of three or four rows, so it has no points for one.
    let clears = ByClear { mini_spin: ByRows([100, 200, 400, 800, 1600]), ..modern.scoring.clears };
    RuleSet {
        name: RuleSetName::LEAGUE,
        pieces: blocks::MODERN.raised(2),
        kicks: Kicks::of(KickSystem::SrsPlus),
        spins: SpinRule::AllMini,
        blocked_spawn: BlockedSpawn::LiftedAfterClear,
        lock_out: false,
        scoring: Scoring { clears, ..modern.scoring },
        attack: AttackRules {
            combo: ComboAttack::Multiplier,
            perfect_clear: 5,
            perfect_clear_is_extra: true,
            perfect_clear_is_difficult: true,
            garbage_bonus: 1,
            surge_from: 5,
            ..modern.attack
        },
        garbage: GarbageRules { delay: Micros::from_frames(20), most_rising: 8, opener_pieces: 14 },
        pressure: Pressure {
            attack_growth: Growth { after: Micros::from_seconds(180), each_second: 8000 },
            gravity: 20_000,
            gravity_growth: Growth { after: Micros::from_seconds(120), each_second: 3500 },
        },
        ..modern
    }
}
