//! Medals. They follow from a category's best result, so no file holds them.

use super::records::{Category, Records};
use crate::engine::{Button, Goal, Measure, Micros, RuleSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
    Platinum,
}

impl Medal {
    pub const ALL: [Self; 4] = [Self::Bronze, Self::Silver, Self::Gold, Self::Platinum];
}

/// One number for each of `Medal::ALL`.
type Steps = [u64; Medal::ALL.len()];

const MILLIS_A_LINE: Steps = [4500, 2250, 1500, 1000];
const MILLIS_A_GARBAGE_LINE: Steps = [10_000, 5000, 3000, 2000];
/// A board that nobody digs is full by about then.
const MILLIS_TO_FILL: u64 = 60_000;
const MILLIS_SURVIVED_BEYOND: Steps = [15_000, 45_000, 90_000, 135_000];

/// The scores for one way of counting points.
struct Points {
    endless: Steps,
    in_150_lines: Steps,
    in_two_minutes: Steps,
}

const PLAIN_POINTS: Points = Points {
    endless: [10_000, 50_000, 200_000, 600_000],
    in_150_lines: [10_000, 40_000, 120_000, 240_000],
    in_two_minutes: [5000, 15_000, 35_000, 70_000],
};
const POINTS_WITH_SPINS: Points =
    Points { in_150_lines: [10_000, 50_000, 200_000, 400_000], ..PLAIN_POINTS };
/// For rules with no levels to multiply the points, where a line is worth about one.
const FLAT_POINTS: Points = Points {
    endless: [25, 75, 150, 300],
    in_150_lines: [25, 50, 100, 150],
    in_two_minutes: [10, 20, 40, 70],
};
/// Those of the marathons are where grades begin.
const GRADED_POINTS: Points = Points {
    endless: [2000, 16_000, 52_000, 120_000],
    in_150_lines: [1400, 8000, 22_000, 40_000],
    in_two_minutes: [500, 1500, 4000, 8000],
};

/// Why a category has no medals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoMedals {
    NothingAtStake,
    /// They can be made as easy as one likes.
    OwnRules,
    /// So can a length, and there would be no end of medals to collect.
    TypedLength,
}

/// The result that each medal of a category needs, in the terms of `Record::result`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MedalTargets {
    results: Steps,
    measure: Measure,
}

impl MedalTargets {
    pub fn of(category: Category) -> Option<Self> {
        Self::find(category).ok()
    }

    pub fn find(category: Category) -> Result<Self, NoMedals> {
        let (mode, measure) = (category.mode, category.measure());
        let rules = category.rules.built_in().ok_or(NoMedals::OwnRules)?.latest();
        if !mode.presets().contains(&mode) {
            return Err(NoMedals::TypedLength);
        }
        let (points, allowed) = (points_of(&rules), time_allowed_percent(&rules));
        let race = |pace: Steps, lines: u32| {
            pace.map(|millis| whole_seconds(millis * u64::from(lines) * allowed / 100))
        };
        let results = match mode.goal() {
            Goal::Lines(lines) => race(MILLIS_A_LINE, lines),
            Goal::Garbage(lines) => race(MILLIS_A_GARBAGE_LINE, lines),
            Goal::Survive => points.endless,
            Goal::ScoreInLines(lines) => {
                points.in_150_lines.map(|points| points * u64::from(lines) / 150)
            }
            Goal::Time(length) => points.in_two_minutes.map(|points| {
                let two_minutes = Micros::from_seconds(120);
                points * worth_of(length, &rules) / worth_of(two_minutes, &rules)
            }),
            Goal::RisingGarbage => MILLIS_SURVIVED_BEYOND
                .map(|millis| whole_seconds(MILLIS_TO_FILL + millis * 100 / allowed)),
            Goal::Endless | Goal::Versus | Goal::Puzzle(_) => {
                return Err(NoMedals::NothingAtStake);
            }
        };
        Ok(Self { results, measure })
    }

    pub fn needed_for(self, medal: Medal) -> u64 {
        self.results[medal as usize]
    }

    /// The best medal that a result earns. That of a race must be of a finished one.
    pub fn earned_by(self, result: u64) -> Option<Medal> {
        Medal::ALL.into_iter().rfind(|&medal| match self.measure {
            Measure::ShortestTime => result <= self.needed_for(medal),
            Measure::Score | Measure::LongestTime => result >= self.needed_for(medal),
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

fn points_of(rules: &RuleSet) -> Points {
    match rules {
        _ if rules.has_grades => GRADED_POINTS,
        _ if !rules.has_levels() => FLAT_POINTS,
        _ if rules.has_spins() => POINTS_WITH_SPINS,
        _ => PLAIN_POINTS,
    }
}

/// In proportion to what can be scored in so long. A rising level makes later seconds worth more.
fn worth_of(length: Micros, rules: &RuleSet) -> u64 {
    let seconds = length.as_seconds();
    if rules.has_levels() { seconds * (seconds + 30) } else { seconds }
}

/// A target is shown without its fraction.
fn whole_seconds(millis: u64) -> u64 {
    millis / 1000 * 1000
}

/// A race takes longer without hold, and much longer without hard drop.
fn time_allowed_percent(rules: &RuleSet) -> u64 {
    match (rules.has(Button::Hard), rules.has(Button::Hold)) {
        (true, true) => 100,
        (true, false) => 150,
        (false, _) => 250,
    }
}

impl Records {
    /// In any category.
    pub fn best_medal(&self) -> Option<Medal> {
        let placed = self.all().filter(|record| record.seed.is_none());
        placed.filter_map(|record| Medal::of(record.category, record.result())).max()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{
        CustomId, CustomName, Game, Grade, Handling, Mode, Position, RuleSetName, RulesId, Seed,
    };

    fn needed(rules: RuleSetName, mode: &str) -> Steps {
        MedalTargets::of(Category::new(rules, mode.parse().unwrap())).unwrap().results
    }

    #[test]
    fn each_medal_is_earned_at_its_target_and_missed_by_one() {
        let presets = Category::all().flat_map(|usual| {
            usual.mode.presets().into_iter().map(move |mode| Category { mode, ..usual })
        });
        for category in presets {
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
            assert_eq!(targets.next_after(Some(targets.needed_for(Medal::Platinum))), None);
        }
    }

    #[test]
    fn the_released_targets_stay_and_other_lengths_follow_from_them() {
        for (rules, mode, targets) in [
            (RuleSetName::MODERN, "marathon", [10_000, 50_000, 200_000, 600_000]),
            (RuleSetName::MODERN, "ultra", [5000, 15_000, 35_000, 70_000]),
            (RuleSetName::POCKET, "ultra", [10, 20, 40, 70]),
            (RuleSetName::STEADY, "dig", [270_000, 135_000, 81_000, 54_000]),
            (RuleSetName::STEADY, "sprint-20", [135_000, 67_000, 45_000, 30_000]),
            (RuleSetName::MODERN, "ultra-60", [1500, 4500, 10_500, 21_000]),
            (RuleSetName::POCKET, "ultra-60", [5, 10, 20, 35]),
            (RuleSetName::MODERN, "survival", [75_000, 105_000, 150_000, 195_000]),
        ] {
            assert_eq!(needed(rules, mode), targets, "{rules} {mode}");
        }
    }

    #[test]
    fn a_typed_length_and_own_rules_have_none() {
        let own = RulesId::Custom(CustomId { name: CustomName::new("Easy"), checksum: 1 });
        let one_line = Category::new(RuleSetName::MODERN, Mode::SPRINT.with_length(1).unwrap());
        assert_eq!(
            [one_line, Category::new(own, Mode::SPRINT)].map(MedalTargets::find),
            [Err(NoMedals::TypedLength), Err(NoMedals::OwnRules)]
        );
    }

    #[test]
    fn a_graded_marathons_medals_come_with_grades() {
        for (mode, grades) in [("marathon", "5 S1 S5 S9"), ("marathon-150", "6 2 S2 S4")] {
            let reached = needed(RuleSetName::MASTER, mode).map(|score| {
                assert!(Grade::of(score - 1, &[]) < Grade::of(score, &[]));
                Grade::of(score, &[]).to_string()
            });
            assert_eq!(reached.join(" "), grades);
        }
    }

    #[test]
    fn survival_has_no_medal_for_touching_nothing() {
        for (name, seed) in RuleSetName::all().into_iter().cycle().zip(0..70) {
            let (rules, goal) = (name.latest(), Mode::SURVIVAL.goal());
            let position = Position::new(rules.clone(), goal, rules.first_level, Seed(seed));
            let mut game = Game::new(position, Handling::default());
            game.advance_to(Micros::from_seconds(600));
            let category = Category::new(name, Mode::SURVIVAL);
            assert_eq!(Medal::of(category, game.elapsed().as_millis()), None, "{name} {seed}");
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
