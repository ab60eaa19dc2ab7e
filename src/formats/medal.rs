//! Medals. They follow from a category's best result, so no file holds them.

use super::records::Category;
use crate::engine::{Button, Goal, RuleSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
    Diamond,
}

impl Medal {
    pub const ALL: [Self; 4] = [Self::Bronze, Self::Silver, Self::Gold, Self::Diamond];
}

/// One number for each of `Medal::ALL`.
type Steps = [u64; Medal::ALL.len()];

const MILLIS_A_LINE: Steps = [4500, 2250, 1500, 1000];
const MILLIS_A_GARBAGE_LINE: Steps = [10_000, 5000, 3000, 2000];
const POINTS: Steps = [10_000, 50_000, 200_000, 600_000];
const POINTS_A_MINUTE: Steps = [2500, 7500, 17_500, 35_000];
/// For rules with no levels to multiply the points, where a line is worth about one.
const FLAT_POINTS: Steps = [25, 75, 150, 300];
const FLAT_POINTS_A_MINUTE: Steps = [5, 10, 20, 35];

/// The result that each medal of a category needs, in the terms of `Record::result`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MedalTargets {
    results: Steps,
    is_race: bool,
}

impl MedalTargets {
    /// None for a mode with nothing at stake.
    pub fn of(category: Category) -> Option<Self> {
        let rules = category.rules.built_in()?.latest();
        let race = |pace: Steps, lines: u32| {
            pace.map(|millis| millis * u64::from(lines) * time_allowed_percent(&rules) / 100)
        };
        let results = match category.mode.goal() {
            Goal::Lines(lines) => race(MILLIS_A_LINE, lines),
            Goal::Garbage(lines) => race(MILLIS_A_GARBAGE_LINE, lines),
            Goal::Survive if rules.has_levels() => POINTS,
            Goal::Survive => FLAT_POINTS,
            Goal::Time(length) => {
                let pace = if rules.has_levels() { POINTS_A_MINUTE } else { FLAT_POINTS_A_MINUTE };
                pace.map(|points| points * length.as_millis() / 60_000)
            }
            Goal::ScoreInLines(_)
            | Goal::RisingGarbage
            | Goal::Endless
            | Goal::Versus
            | Goal::Puzzle(_) => return None,
        };
        Some(Self { results, is_race: category.is_race() })
    }

    pub fn needed_for(self, medal: Medal) -> u64 {
        self.results[medal as usize]
    }

    /// The best medal that a result earns. That of a race must be of a finished one.
    pub fn earned_by(self, result: u64) -> Option<Medal> {
        Medal::ALL.into_iter().rfind(|&medal| match self.is_race {
            true => result <= self.needed_for(medal),
            false => result >= self.needed_for(medal),
        })
    }

    /// The one to play for, given the best result so far.
    pub fn next_after(self, best: Option<u64>) -> Option<Medal> {
        let earned = best.and_then(|best| self.earned_by(best));
        Medal::ALL.into_iter().find(|&medal| Some(medal) > earned)
    }
}

impl Medal {
    /// The best that a `Record::result` earns.
    pub fn of(category: Category, result: u64) -> Option<Self> {
        MedalTargets::of(category)?.earned_by(result)
    }
}

/// A race takes longer without hold, and much longer without hard drop.
fn time_allowed_percent(rules: &RuleSet) -> u64 {
    match (rules.has(Button::Hard), rules.has(Button::Hold)) {
        (true, true) => 100,
        (true, false) => 150,
        (false, _) => 250,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Mode, RuleSetName};

    #[test]
    fn each_medal_is_earned_at_its_target_and_missed_by_one() {
        for category in Category::all() {
            let targets = MedalTargets::of(category);
            assert_eq!(targets.is_none(), category.mode.is_practice(), "{category:?}");
            let Some(targets) = targets else { continue };
            let mut below = None;
            for medal in Medal::ALL {
                let needed = targets.needed_for(medal);
                let missed = if category.is_race() { needed + 1 } else { needed - 1 };
                assert_eq!(Medal::of(category, needed), Some(medal), "{category:?}");
                assert_eq!(Medal::of(category, missed), below, "{category:?}");
                assert_eq!(targets.next_after(Some(missed)), Some(medal));
                below = Some(medal);
            }
            assert_eq!(targets.next_after(None), Some(Medal::Bronze));
            assert_eq!(targets.next_after(Some(targets.needed_for(Medal::Diamond))), None);
        }
    }

    #[test]
    fn slower_rules_allow_more_time() {
        let gold = |rules| {
            let targets = MedalTargets::of(Category::new(rules, Mode::SPRINT));
            targets.unwrap().needed_for(Medal::Gold)
        };
        let rules = [RuleSetName::MODERN, RuleSetName::STEADY, RuleSetName::CLASSIC];
        assert_eq!(rules.map(gold), [60_000, 90_000, 150_000]);
    }
}
