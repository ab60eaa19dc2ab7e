//! Games of other lengths, and survival: their records, their saves and their restarts.

use super::home::{Home, resume};
use super::*;
use crate::engine::{CustomName, Mode};
use crate::formats::{Category, Standing, parse_rule_file};

fn unseeded(plan: Plan, settings: &Settings) -> Player {
    Player::of(Session::solo(plan, settings))
}

#[test]
fn a_marathon_with_a_length_is_won_and_ranked_by_score_apart_from_the_endless_one() {
    let (home, mode) = (Home::new(), Mode::MARATHON.with_length(1).unwrap());
    let (mut profile, mut player) = (home.profile(), Player::start(RuleSetName::MODERN, mode));
    player.tap(&[Hard, Left, Left, Left, Hard, Right, Right, Right, Right, Hard]);
    assert_eq!(player.game().ending(), Some(Ending::Finished));
    player.session.save(&mut profile);
    let listed = profile.scores.records().all().map(|record| (record.category, record.result()));
    assert_eq!(Vec::from_iter(listed), [(Category::new(RuleSetName::MODERN, mode), 214)]);
}

#[test]
fn survival_ranks_the_longest_time_first_whatever_the_score() {
    let home = Home::new();
    let mut profile = home.profile();
    let standings = [(9, 2), (12, 1), (6, 3)].map(|(seconds, pieces)| {
        let plan = Plan::new(RuleSetName::MODERN.latest(), Mode::SURVIVAL);
        let mut player = unseeded(plan, &Settings::default());
        player.wait(1500);
        player.tap(&vec![Hard; pieces]);
        player.wait(seconds * 1000);
        player.session.forfeit();
        player.session.save(&mut profile);
        player.session.mode.standing().unwrap()
    });
    assert_eq!(standings, [Standing::BEST, Standing::BEST, Standing::Place(3)]);
    let category = Category::new(RuleSetName::MODERN, Mode::SURVIVAL);
    assert_eq!(profile.scores.records().best_result(category), Some(12_000));
}

#[test]
fn a_resumed_game_goes_on_as_it_would_have_and_restarts_with_its_length_and_rules() {
    let own = parse_rule_file("[pieces]\npreviews = 2", CustomName::new("Near")).unwrap();
    let modes = ["survival", "marathon-150", "marathon", "sprint-7", "ultra-45"];
    for (mode, start_countdown) in modes.into_iter().zip([false, true].into_iter().cycle()) {
        let (home, plan) = (Home::new(), Plan::new(own.clone(), mode.parse().unwrap()));
        let settings = Settings { start_countdown, ..Settings::default() };
        let (mut profile, mut player) = (home.profile(), unseeded(plan.clone(), &settings));
        profile.settings.change(|stored| *stored = settings);
        player.wait(7000);
        player.tap(&[Hard]);
        player.session.close(&mut profile);
        let mut unbroken = player.game().clone();
        drop(player);
        profile.files.flush().wait();

        let mut resumed = resume(profile.saves.latest().wait().unwrap(), &profile);
        resumed.wait(9000);
        unbroken.advance_to(resumed.game().now());
        assert!(unbroken.position() == resumed.game().position(), "{mode}");

        resumed.session.restart(&mut profile);
        let (game, goal) = (resumed.game(), plan.mode.goal());
        assert_eq!(resumed.session.mode.category, plan.category());
        assert_eq!((&game.position().rules, game.position().goal), (&own, goal));
        assert_eq!(game.countdown().is_some(), start_countdown && goal.is_timed(), "{mode}");
    }
}
