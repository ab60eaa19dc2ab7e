use super::parts::*;
use super::steady;

impl RuleSetName {
    pub const MASTER: Self = Self("master");
}

/// From each level on, in 256ths of a row a frame.
#[rustfmt::skip]
const GRAVITY: [(u32, u64); 30] = [
    (0, 4), (30, 6), (35, 8), (40, 10), (50, 12), (60, 16), (70, 32), (80, 48), (90, 64), (100, 80),
    (120, 96), (140, 112), (160, 128), (170, 144), (200, 4), (220, 32), (230, 64), (233, 96),
    (236, 128), (239, 160), (243, 192), (247, 224), (251, 256), (300, 512), (330, 768), (360, 1024),
    (400, 1280), (420, 1024), (450, 768), (500, 5120),
];

pub fn revisions() -> Vec<RuleSet> {
    vec![revision_1()]
}

fn revision_1() -> RuleSet {
    let frames = Micros::from_frames;
    let interval = |speed: u64| Micros((256_000_000 + 30 * speed) / (60 * speed));
    RuleSet {
        name: RuleSetName::MASTER,
        pieces: blocks::MASTER,
        randomizer: RandomizerKind::History,
        hard_drop: false,
        initial_rotation: true,
        kicks: Kicks::of(KickSystem::Ars),
        gravity: Lookup::from_steps(GRAVITY.map(|(level, speed)| (level, interval(speed)))),
        last_starting_level: Level(0),
        levelling: Levelling::of(LevelRise::Sections, 100),
        shifting: Shifting { kind: ShiftKind::Fixed, das: frames(14), arr: frames(1), retry: frames(1) },
        soft_drop: SoftDrop { kind: SoftDropKind::Locking, interval: frames(1) },
        locking: Locking { delay: frames(30), ..Locking::of(LockKind::StepReset) },
        entry_delay: EntryDelay {
            by_row: Lookup::new([frames(30)]),
            ..EntryDelay::only_after_clear(frames(41))
        },
        scoring: Scoring { formula: ScoreFormula::Arcade, ..Scoring::rows_only([40, 100, 300, 1200]) },
        has_grades: true,
        display: DisplayRules { ghost: GhostRule::BelowLevel100, ..DisplayRules::USUAL },
        ..steady::revision_1()
    }
}
