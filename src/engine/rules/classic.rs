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

pub fn revisions() -> Vec<RuleSet> {
    vec![revision_1()]
}

pub fn revision_1() -> RuleSet {
    RuleSet {
        name: RuleSetName::CLASSIC,
        revision: 1,
        shows_ghost: false,
        starting_levels: Level(0)..=Level(29),
        pieces: blocks::CLASSIC,
        randomizer: RandomizerKind::OneReroll,
        missing_buttons: vec![Button::Hold, Button::Rotate180, Button::Hard],
        kicks: Kicks::None,
        gravity: Lookup::new(FRAMES_A_ROW.map(Micros::from_frames)),
        levelling: Levelling::LateFirstRise { every: 10, plateau: 100, discount: 60 },
        shifting: Shifting::Fixed {
            das: Micros::from_frames(16),
            arr: Micros::from_frames(6),
            retry: Micros::from_frames(1),
        },
        soft_drop: SoftDrop::Push { interval: Micros::from_frames(2) },
        entry_delay: EntryDelay {
            by_row: Lookup::new(ENTRY_FRAMES.map(Micros::from_frames)),
            after_clear: Micros::from_frames(18),
        },
        scoring: Scoring {
            at_new_level: true,
            soft_drop: 1,
            ..Scoring::rows_only([40, 100, 300, 1200])
        },
        ..steady::revision_1()
    }
}
