//! The sets of weights, and what each was tuned for.

use strum::VariantArray;

use super::rule_class::RuleClass;
use crate::bot::objective::Objective;
use crate::engine::RuleSet;

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    strum::Display,
    strum::EnumCount,
    strum::EnumString,
    VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Weights {
    Attack,
    League,
    Classic,
    Dig,
    Master,
    RowPoints,
    Points,
    Lines,
    Quads,
    DigOnePreview,
}

impl Weights {
    pub fn objective(self) -> Objective {
        match self {
            Self::Attack | Self::League => Objective::Attack,
            Self::Classic | Self::Master | Self::RowPoints | Self::Quads => Objective::RowPoints,
            Self::Points => Objective::Points,
            Self::Lines => Objective::Lines,
            Self::Dig | Self::DigOnePreview => Objective::Dig,
        }
    }

    /// The first is the one that counts most.
    pub fn classes(self) -> &'static [RuleClass] {
        use RuleClass::*;
        match self {
            Self::Attack | Self::Dig => &[Modern],
            Self::League => &[League],
            Self::Classic => &[Classic],
            Self::Master => &[Master],
            Self::RowPoints => &[Steady, Rush, Pocket],
            Self::Quads => &[Spinless],
            Self::Points => &[Modern, League],
            Self::Lines => &[Modern, Classic, Master, Steady, Rush, Pocket],
            Self::DigOnePreview => &[Classic, Master, Steady, Rush, Pocket],
        }
    }

    /// Of those for this objective, the ones that were tuned under the most similar rules.
    pub fn nearest(rules: &RuleSet, objective: Objective) -> (Self, RuleClass) {
        let sets = Self::VARIANTS.iter().filter(|weights| weights.objective() == objective);
        let tuned =
            sets.flat_map(|&weights| weights.classes().iter().map(move |&class| (weights, class)));
        tuned.min_by_key(|(_, class)| class.distance(rules)).expect("each objective has weights")
    }

    /// As `scripts/tune` wrote them.
    pub(super) fn parts(self) -> Vec<i16> {
        let bytes: &[u8] = match self {
            Self::Attack => include_bytes!("weights/attack.bin"),
            Self::League => include_bytes!("weights/league.bin"),
            Self::Classic => include_bytes!("weights/classic.bin"),
            Self::Dig => include_bytes!("weights/dig.bin"),
            Self::DigOnePreview => include_bytes!("weights/dig-one-preview.bin"),
            Self::Master => include_bytes!("weights/master.bin"),
            Self::RowPoints => include_bytes!("weights/row-points.bin"),
            Self::Points => include_bytes!("weights/points.bin"),
            Self::Lines => include_bytes!("weights/lines.bin"),
            Self::Quads => include_bytes!("weights/quads.bin"),
        };
        postcard::from_bytes(bytes).expect("the weights are built in")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bot::eval::UNITS;
    use crate::bot::eval::features::PARTS;
    use crate::bot::tuning::blocks;
    use crate::engine::{KickSystem, RuleSetName, SpinRule};

    #[test]
    fn each_file_was_tuned_for_these_features() {
        for &weights in Weights::VARIANTS {
            assert_eq!(weights.parts().len(), blocks(weights) * PARTS * UNITS, "{weights}");
        }
    }

    #[test]
    fn rules_that_were_tuned_under_get_their_own() {
        for &weights in Weights::VARIANTS {
            for &class in weights.classes() {
                assert_eq!(Weights::nearest(&class.rules(), weights.objective()), (weights, class));
            }
        }
    }

    #[test]
    fn other_rules_get_the_nearest_whatever_they_are_called() {
        let nearest = |name: RuleSetName, objective, change: &dyn Fn(&mut RuleSet)| {
            let mut rules = (*name.latest()).clone();
            change(&mut rules);
            Weights::nearest(&rules, objective)
        };
        let attack =
            |name, change: &dyn Fn(&mut RuleSet)| nearest(name, Objective::Attack, change).0;
        assert_eq!(attack(RuleSetName::REVISED, &|_| ()), Weights::Attack);
        assert_eq!(
            attack(RuleSetName::MODERN, &|rules| rules.spins = SpinRule::All),
            Weights::League
        );
        assert_eq!(
            attack(RuleSetName::LEAGUE, &|rules| rules.attack.surge_from = 0),
            Weights::League
        );
        assert_eq!(
            attack(RuleSetName::LEAGUE, &|rules| rules.spins = SpinRule::T),
            Weights::Attack
        );

        let class =
            |name, change: &dyn Fn(&mut RuleSet)| nearest(name, Objective::RowPoints, change).1;
        assert_eq!(class(RuleSetName::CLASSIC, &|rules| rules.previews = 3), RuleClass::Classic);
        assert_eq!(
            class(RuleSetName::LEAGUE, &|rules| rules.spins = SpinRule::None),
            RuleClass::Spinless
        );
        let pocket = RuleSetName::POCKET.original().pieces;
        assert_eq!(class(RuleSetName::RUSH, &|rules| rules.pieces = pocket), RuleClass::Pocket);
        let like_steady = |rules: &mut RuleSet| {
            rules.scoring.clears.plain.0[4] = 2500;
            rules.kicks.system = KickSystem::LeftThenRight;
        };
        assert_eq!(class(RuleSetName::RUSH, &like_steady), RuleClass::Steady);
    }
}
