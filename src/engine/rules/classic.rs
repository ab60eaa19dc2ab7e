use super::parts::*;
use super::steady;

impl RuleSetName {
    pub const CLASSIC: Self = Self("classic");
}

const FRAMES_A_ROW: [u64; 30] = [
    48, 43, 38, 33, 28, 23, 18, 13, 8, 6, 5, 5, 5, 4, 4, 4, 3, 3, 3, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2,
    1,
];
const ENTRY_FRAMES: [u64; 15] = [10, 10, 12, 12, 12, 12, 14, 14, 14, 14, 16, 16, 16, 16, 18];

/// Of the console that these rules feel like.
const fn frames(count: u64) -> Micros {
    Micros(count * 16_639)
}

pub fn revisions() -> Vec<RuleSet> {
    vec![revision_1(), revision_2()]
}

fn revision_1() -> RuleSet {
    RuleSet {
        name: RuleSetName::CLASSIC,
        revision: 1,
        pieces: blocks::CLASSIC,
        randomizer: RandomizerKind::OneReroll,
        hard_drop: false,
        kicks: Kicks::of(KickSystem::None),
        gravity: Lookup::new(FRAMES_A_ROW.map(frames)),
        last_starting_level: Level(29),
        levelling: Levelling::of(LevelRise::LinesLateFirstRise, 10),
        shifting: Shifting { kind: ShiftKind::FixedNoCharging, das: frames(16), arr: frames(6), retry: frames(1) },
        soft_drop: SoftDrop { kind: SoftDropKind::EachPiece, interval: frames(2) },
        entry_delay: EntryDelay {
            by_row: Lookup::new(ENTRY_FRAMES.map(frames)),
            ..EntryDelay::only_after_clear(frames(18))
        },
        scoring: Scoring {
            at_new_level: true,
            soft_drop: 1,
            ..Scoring::rows_only([40, 100, 300, 1200])
        },
        display: DisplayRules { ghost: GhostRule::Off, classic_figures: true, ..DisplayRules::USUAL },
        ..steady::revision_1()
    }
}

fn revision_2() -> RuleSet {
    let before = revision_1();
    RuleSet {
        revision: 2,
        blocked_spawn: BlockedSpawn::Overlaps,
        levelling: Levelling { latest_first_rise: 200, ..before.levelling },
        soft_drop: SoftDrop { kind: SoftDropKind::EachPieceNoShifting, ..before.soft_drop },
        entry_delay: EntryDelay { first_fall: frames(96), ..before.entry_delay },
        ..before
    }
}
