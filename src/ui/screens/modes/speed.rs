//! The speeds that a game can start at: its levels, and in zen no gravity, just before the first.

use std::ops::RangeInclusive;

use crate::engine::Level;
use crate::formats::DefaultGame;
use crate::session::Plan;
use crate::ui::prelude::*;

/// None where there is only one to start from.
pub fn levels(Plan { rules, .. }: &Plan) -> Option<RangeInclusive<u32>> {
    let (Level(first), Level(last)) = (rules.first_level, rules.last_starting_level);
    (rules.has_levels() && first < last).then_some(first..=last)
}

fn can_turn_gravity_off(plan: &Plan) -> bool {
    plan.mode.is_practice() && plan.rules.has_gravity
}

pub fn has_choice(plan: &Plan) -> bool {
    can_turn_gravity_off(plan) || levels(plan).is_some()
}

pub fn show(plan: &Plan) -> Message {
    let (rules, level) = (&plan.rules, number(plan.level.0));
    match (rules.has_gravity, plan.gravity) {
        // The level still counts for the points.
        (false, _) if levels(plan).is_some() => wording::pair(level, msg!("no-gravity")),
        (false, _) | (_, false) => msg!("no-gravity"),
        _ if rules.has_levels() => level,
        _ => msg!("one-speed"),
    }
}

/// With no level, gravity is off.
pub fn set(game: &mut DefaultGame, plan: &Plan, level: Option<Level>) {
    game.level = level.unwrap_or(plan.rules.first_level);
    if can_turn_gravity_off(plan) {
        game.zen_gravity = level.is_some();
    }
}

/// What `set` takes for the one beside the plan's, round the ends.
pub fn beside(plan: &Plan, step: isize) -> Option<Level> {
    let levels = levels(plan).unwrap_or(plan.level.0..=plan.level.0).map(Level).map(Some);
    let without = can_turn_gravity_off(plan).then_some(None);
    let is_off = without.is_some() && !plan.gravity;
    cycled(
        &Vec::from_iter(without.into_iter().chain(levels)),
        (!is_off).then_some(plan.level),
        step,
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Mode, RuleSet, RuleSetName};
    use crate::formats::Settings;

    /// What the row shows at first, and after each of three steps to the left.
    fn stepped(rules: &RuleSet, mode: Mode) -> String {
        let level = rules.first_level;
        let mut game = DefaultGame { mode, level, ..Settings::default().default_game };
        let shown = [(); 4].map(|()| {
            let plan = Plan::of(game, rules.clone().into());
            set(&mut game, &plan, beside(&plan, -1));
            show(&plan).to_string()
        });
        shown.join(" | ")
    }

    #[test]
    fn it_copes_with_one_level_with_thousands_and_with_no_gravity() {
        let [master, pocket] = [RuleSetName::MASTER, RuleSetName::POCKET].map(RuleSetName::latest);
        assert_eq!(stepped(&master, Mode::MARATHON), "0 | 0 | 0 | 0");
        assert_eq!(stepped(&master, Mode::ZEN), "0 | No gravity | 0 | No gravity");
        assert_eq!(stepped(&pocket, Mode::ZEN), "One speed | No gravity | One speed | No gravity");
        let mut own = RuleSet::clone(&RuleSetName::MODERN.latest());
        own.last_starting_level = Level::MAX;
        assert_eq!(stepped(&own, Mode::ZEN), "1 | No gravity | 9,999 | 9,998");
        own.has_gravity = false;
        assert!(stepped(&own, Mode::ZEN).starts_with("1 · No gravity | 9,999 · No gravity"));
    }
}
