//! The rule sets that weights are tuned under, and how like them another is.

use std::sync::Arc;

use crate::bot::odds::Odds;
use crate::engine::{Button, Clear, Kind, RuleSet, RuleSetName, SpinRule};

/// Each has a row of the weights. To add one is to retune them all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumCount)]
pub enum RuleClass {
    Modern,
    League,
    /// Modern, with no spins.
    Spinless,
    Classic,
    Master,
    Steady,
    Rush,
    Pocket,
}

impl RuleClass {
    pub fn rules(self) -> Arc<RuleSet> {
        match self {
            Self::Modern => RuleSetName::MODERN.original(),
            Self::League => RuleSetName::LEAGUE.original(),
            Self::Spinless => {
                let mut rules = Self::Modern.rules();
                Arc::make_mut(&mut rules).spins = SpinRule::None;
                rules
            }
            Self::Classic => RuleSetName::CLASSIC.latest(),
            Self::Master => RuleSetName::MASTER.original(),
            Self::Steady => RuleSetName::STEADY.original(),
            Self::Rush => RuleSetName::RUSH.original(),
            Self::Pocket => RuleSetName::POCKET.original(),
        }
    }

    /// Its weights know one piece of those to come, and no more.
    pub fn has_one_preview(self) -> bool {
        !matches!(self, Self::Modern | Self::League | Self::Spinless)
    }

    /// Its weights have met such odds in tuning.
    pub fn knows(self, odds: Odds) -> bool {
        match odds {
            Odds::Bag(_) => !self.has_one_preview(),
            Odds::History(_) => self == Self::Master,
            Odds::Even | Odds::Reroll(_) => true,
        }
    }

    /// By what makes a stack good under one rule set and not under another. What is dealt and can
    /// be held counts for most.
    pub fn distance(self, rules: &RuleSet) -> u32 {
        type Trait = fn(&RuleSet) -> u32;
        let traits: [(u32, Trait); _] = [
            // S and Z need a rough surface.
            (12, |rules| {
                [Kind::S, Kind::Z].iter().all(|&kind| rules.pieces.form(kind).is_some()).into()
            }),
            // With no previews, hold is never filled.
            (8, |rules| (rules.has(Button::Hold) && rules.previews > 0).into()),
            (5, |rules| (rules.has_spins() && rules.spins.can_spin(Kind::L)).into()),
            (3, |rules| rules.randomizer as u32),
            (2, |rules| rules.locking.has_delay().into()),
            (2, |rules| (rules.has_attack() && rules.attack.surge_from > 0).into()),
            (1, |rules| rules.attack.combo as u32),
            (1, |rules| rules.kicks.system as u32),
        ];
        let own = self.rules();
        let unlike = traits.iter().filter(|(_, of)| of(&own) != of(rules));
        unlike.map(|(weight, _)| weight).sum::<u32>()
            + 2 * doublings_to_a_quad(&own).abs_diff(doublings_to_a_quad(rules))
    }
}

/// How often a single's points must be doubled to make a quad's.
fn doublings_to_a_quad(rules: &RuleSet) -> u32 {
    let points = |rows| rules.scoring.base_points(&Clear { rows, ..Clear::default() });
    (points(4) / points(1).max(1)).max(1).ilog2()
}
