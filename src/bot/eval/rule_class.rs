//! Which of the rule sets that the weights were tuned for is most like a given one.

use crate::bot::objective::Objective;
use crate::engine::{Button, Clear, KickSystem, Kind, RandomizerKind, RuleSet};

/// What makes a stack good under one rule set and not under another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Traits {
    spins: bool,
    hold: bool,
    /// Both S and Z, which need a rough surface.
    skew_pieces: bool,
    randomizer: RandomizerKind,
    kicks: KickSystem,
    /// How many singles score as much as a quad.
    quad_in_singles: u64,
}

const PLAIN: Traits = Traits {
    spins: false,
    hold: false,
    skew_pieces: true,
    randomizer: RandomizerKind::Uniform,
    kicks: KickSystem::None,
    quad_in_singles: 30,
};

/// One for each row that the weights have. To add one is to retune them all.
const TUNED_FOR: [Traits; 5] = [
    Traits {
        spins: true,
        hold: true,
        randomizer: RandomizerKind::Bag,
        kicks: KickSystem::Srs,
        quad_in_singles: 8,
        ..PLAIN
    },
    Traits { randomizer: RandomizerKind::OneReroll, ..PLAIN },
    Traits { kicks: KickSystem::LeftThenRight, ..PLAIN },
    Traits { quad_in_singles: 8, ..PLAIN },
    Traits { skew_pieces: false, quad_in_singles: 4, ..PLAIN },
];

impl Traits {
    fn of(rules: &RuleSet) -> Self {
        let points = |rows| rules.scoring.base_points(&Clear { rows, ..Clear::default() });
        Self {
            spins: rules.has_spins(),
            hold: rules.has(Button::Hold),
            skew_pieces: [Kind::S, Kind::Z].iter().all(|&kind| rules.pieces.form(kind).is_some()),
            randomizer: rules.randomizer,
            kicks: rules.kicks.system,
            quad_in_singles: points(4) / points(1).max(1),
        }
    }

    /// What is dealt and can be held counts for most.
    fn distance(self, other: Self) -> u64 {
        let doublings = |traits: Self| traits.quad_in_singles.max(1).ilog2();
        8 * u64::from(self.skew_pieces != other.skew_pieces)
            + 6 * u64::from(self.hold != other.hold)
            + 3 * u64::from(self.randomizer != other.randomizer)
            + 2 * u64::from(doublings(self).abs_diff(doublings(other)))
            + u64::from(self.kicks != other.kicks)
            + u64::from(self.spins != other.spins)
    }

    /// Whether self-play for this objective meets such rules, so that their row means something.
    fn is_tuned(self, objective: Objective) -> bool {
        match objective {
            Objective::Attack | Objective::Points => self.spins,
            Objective::RowPoints => !self.spins,
            Objective::Lines | Objective::Dig => true,
        }
    }
}

/// Rule sets that share a row of the weights.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RuleClass(pub u32);

impl RuleClass {
    pub const COUNT: u32 = TUNED_FOR.len() as u32;

    pub fn nearest(rules: &RuleSet, objective: Objective) -> Self {
        let traits = Traits::of(rules);
        let tuned = (0..).zip(TUNED_FOR).filter(|(_, class)| class.is_tuned(objective));
        Self(tuned.min_by_key(|(_, class)| class.distance(traits)).map_or(0, |(row, _)| row))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bot::tuning::TRAINING_RULES;
    use crate::engine::RuleSetName;

    #[test]
    fn each_rule_set_that_is_trained_on_has_its_own_row() {
        for ((row, name), traits) in (0..).zip(TRAINING_RULES).zip(TUNED_FOR) {
            assert_eq!(Traits::of(&name.original()), traits);
            assert_eq!(RuleClass::nearest(&name.original(), Objective::Dig), RuleClass(row));
        }
    }

    #[test]
    fn another_takes_the_nearest_row_that_was_tuned_whatever_it_is_called() {
        let mut rules = (*RuleSetName::RUSH.original()).clone();
        assert_eq!(RuleClass::nearest(&rules, Objective::Attack), RuleClass(0));
        rules.scoring.clears.plain.0[4] = 2500;
        rules.kicks.system = KickSystem::LeftThenRight;
        assert_eq!(RuleClass::nearest(&rules, Objective::RowPoints), RuleClass(2));
        rules.pieces = RuleSetName::POCKET.original().pieces;
        assert_eq!(RuleClass::nearest(&rules, Objective::Lines), RuleClass(4));
        assert_eq!(
            RuleClass::nearest(&RuleSetName::REVISED.latest(), Objective::Lines),
            RuleClass(0)
        );
    }
}
