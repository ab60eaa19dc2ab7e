//! What games and trainers add to the player's progress, and how its file is kept.

use std::fs;

use super::home::Home;
use super::*;
use crate::bot::Strength;
use crate::formats::{Achievement, Daily, Drill, Progress, ProgressEvent, TryResult};

fn finish_sprint(home: &Home) -> Progress {
    let (mut profile, mut player) =
        (home.profile(), Player::start(RuleSetName::MODERN, Mode::SPRINT));
    player.wait(3000);
    while player.session.status() == Status::Playing {
        player.wait(100);
        player.place_tidily();
    }
    player.session.save(&mut profile);
    profile.finish();
    profile.progress.clone()
}

#[test]
fn a_game_adds_to_its_week_and_earns_what_it_shows() {
    let home = Home::new();
    let progress = finish_sprint(&home);
    let week = *progress.weeks.values().next().unwrap();
    assert_eq!((week.games, week.lines >= 40, week.best_sprint), (1, true, Some(week.time)));
    assert!(progress.achievements.contains(&Achievement::Sprint));
    assert_eq!(*home.profile().progress, progress);
}

#[test]
fn a_lost_or_damaged_file_is_rebuilt_from_the_records_and_replays() {
    for damage in [None, Some("{ \"version\": 1, ")] {
        let home = Home::new();
        let before = finish_sprint(&home);
        fs::remove_file(home.path("progress.json")).unwrap();
        damage.inspect(|text| fs::write(home.path("progress.json"), text).unwrap());
        let mut profile = home.profile();
        assert_eq!(
            (&profile.progress.weeks, profile.progress.achievements.contains(&Achievement::Sprint)),
            (&before.weeks, true)
        );
        profile.progress.award(Achievement::Gold);
        profile.finish();
        assert_eq!(*home.profile().progress, *profile.progress);
        assert_eq!(home.path("progress.json.damaged-1").exists(), damage.is_some());
    }
}

#[test]
fn what_is_rebuilt_is_written_at_once() {
    let home = Home::new();
    let before = finish_sprint(&home);
    fs::remove_file(home.path("progress.json")).unwrap();
    home.profile().finish();
    let written = Progress::from_bytes(&fs::read(home.path("progress.json")).unwrap()).unwrap();
    assert_eq!(written.weeks, before.weeks);
}

#[test]
fn two_copies_of_the_game_keep_each_others_progress() {
    let home = Home::new();
    let mut copies = [home.profile(), home.profile()];
    for (profile, strength) in copies.iter_mut().zip(Strength::ALL) {
        profile.progress.record([
            ProgressEvent::Beat(strength),
            ProgressEvent::Tried(Drill::Finesse, TryResult::Passed),
        ]);
        profile.finish();
    }
    let progress = home.profile().progress.clone();
    assert_eq!((progress.bots_beaten.len(), progress.score(&Drill::Finesse).streak), (2, 2));
}

#[test]
fn the_daily_challenge_counts_after_a_restart_too() {
    let (home, today) = (Home::new(), Daily::today());
    let mut player = Player::of(Session::solo(Plan::of_daily(today), &Settings::default()));
    player.session.restart(&mut home.profile());
    assert_eq!(player.session.mode.daily(), Some(today));
}
