//! The home screen, and the screens that it opens.

use std::time::Duration;

use super::driver::Driver;
use crate::engine::{Level, Mode, RuleSetName};
use crate::gfx::{Paint, Theme};
use crate::trace::ScreenId::*;
use crate::ui::Input;

const LEAVE_FOR_LATER: &str = "Esc Up Up Up Enter";

#[test]
fn a_game_in_progress_is_offered_first_unless_it_was_a_few_seconds_of_a_timed_one() {
    for (to_mode, seconds, offered) in
        [("", 3, Pause), ("Right", 3, Countdown), ("Right", 13, Pause)]
    {
        let mut driver = Driver::new();
        driver.keys(&format!("Down Enter {to_mode} Enter"));
        assert_eq!(driver.wait(seconds), Play);
        driver.keys("Space");
        assert_eq!(driver.keys(LEAVE_FOR_LATER), Title);
        assert!(driver.find("Continue").is_some());
        assert_eq!(driver.keys("Enter"), offered, "{to_mode} for {seconds} s");
    }
}

#[test]
fn a_game_with_no_piece_played_is_not_offered() {
    let mut driver = Driver::new();
    assert_eq!(driver.keys(&format!("Enter {LEAVE_FOR_LATER}")), Title);
    assert!(driver.find("Continue").is_none());
}

#[test]
fn the_arrows_reach_the_tutorials_card_and_leave_it() {
    let mut driver = Driver::new();
    assert_eq!(driver.keys("Right Right Enter"), Tutorial);
    assert_eq!(driver.keys("Esc Up Enter Right Left Enter"), Play);
}

#[test]
fn a_mode_becomes_the_one_that_play_starts_only_once_it_is_played() {
    let mut driver = Driver::new();
    assert_eq!(driver.keys("Down Enter Right Right Down Right Down Right Down Right Esc"), Title);
    let game = driver.app.settings().default_game;
    assert_eq!(
        (game.mode, game.rules, game.level),
        (Mode::MARATHON, crate::formats::RulesChoice::BuiltIn(RuleSetName::LEAGUE), Level(2))
    );
    assert_eq!(driver.keys("Enter Left Enter"), Play);
    driver.restart();
    assert_eq!(driver.app.settings().default_game.mode, Mode::ZEN);
}

#[test]
fn the_mouse_opens_each_entry_and_plays_a_card_with_its_second_click() {
    let mut driver = Driver::new();
    for (entry, screen) in
        [("Versus", Versus), ("Learn", Learn), ("Profile", Overview), ("Settings", GeneralSettings)]
    {
        assert_eq!(driver.click(entry), screen);
        assert_eq!(driver.click("Back"), Title);
    }
    assert_eq!(["Modes", "Dig", "Dig"].map(|words| driver.click(words)), [Modes, Modes, Countdown]);
    assert_eq!(driver.app.settings().default_game.mode, Mode::DIG);
}

#[test]
fn learn_reviews_the_last_game_once_there_is_one() {
    let mut driver = Driver::new();
    assert_eq!(driver.keys("Down Down Down Enter Left Up Up Enter"), Learn);
    assert!(driver.find("No game yet").is_some());
    assert_eq!(driver.keys("Esc Esc Enter Space Space Esc Up Up Enter"), GameOver);
    driver.restart();
    assert!(matches!(driver.keys("Down Down Down Enter Left Up Up Enter"), Reviewing | Review));
}

#[test]
fn the_profile_plays_the_game_of_a_medal() {
    let mut driver = Driver::new();
    driver.keys("Up Up Up Up Enter Down Right");
    assert!(driver.find("Modern Sprint 40 · Bronze: finish in 3:00").is_some());
    assert_eq!(driver.keys("Enter"), Countdown);
}

#[test]
fn the_home_screen_rests_out_of_focus_after_a_minute_and_with_effects_off() {
    let is_moving = |driver: &mut Driver, seconds| {
        driver.wait(seconds);
        let before = driver.draw();
        let wants_a_frame = driver.app.deadline().is_some();
        driver.wait(1);
        assert_eq!(driver.draw() != before, wants_a_frame);
        wants_a_frame
    };
    let mut driver = Driver::new();
    assert!(is_moving(&mut driver, 5));
    assert!(!is_moving(&mut driver, 60));
    driver.keys("Esc");
    assert!(is_moving(&mut driver, 1));
    driver.send(Input::FocusLost);
    assert!(!is_moving(&mut driver, 1));
    driver.send(Input::FocusGained);
    assert!(is_moving(&mut driver, 1));
    assert_eq!(driver.keys("Up Up Up Enter PageUp PageUp Down Left Esc"), Title);
    assert!(!is_moving(&mut driver, 1));
}

#[test]
fn the_highlight_glides_between_rows_and_between_tabs() {
    for (to_screen, key) in [("Down", "Down"), ("Up Up Up Enter", "Tab")] {
        let mut driver = Driver::new();
        let highlight = |driver: &mut Driver, millis| {
            driver.now += Duration::from_millis(millis);
            driver.app.advance(driver.now);
            let lit = driver.draw().0.into_iter().find(|item| {
                item.brush.colour == Theme::default().accent
                    && matches!(item.paint, Paint::Rounded { .. })
            });
            lit.map(|item| item.rect.x + item.rect.y).unwrap()
        };
        driver.keys(to_screen);
        let before = highlight(&mut driver, 500);
        driver.keys(key);
        let places = [
            before,
            highlight(&mut driver, 0),
            highlight(&mut driver, 30),
            highlight(&mut driver, 500),
        ];
        assert!(places.is_sorted_by(|earlier, later| earlier < later), "{key}: {places:?}");
    }
}
