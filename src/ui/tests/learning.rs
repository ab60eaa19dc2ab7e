//! The tutorial's offer, the trainers' keys, and the reasons to return.

use super::driver::Driver;
use crate::controls::{Control, Key, PadButton};
use crate::engine::{Mode, RuleSetName};
use crate::session::{Plan, TUTORIAL_STEPS};
use crate::trace::ScreenId::*;
use crate::ui::{DrillKind, Input, Route};

const T_I_AND_O: &str = "v115@vhCRQJUGJKJJ";

fn finish_tutorial(driver: &mut Driver) {
    assert_eq!(driver.keys("Tab"), Tutorial);
    driver.keys(&("Esc Down Enter ".repeat(TUTORIAL_STEPS.len() - 1) + "Up"));
    let down = Control::Key(Key::DOWN);
    driver.send(Input::Press(down));
    driver.wait(3);
    driver.send(Input::Release(down));
    driver.keys("Up Space");
    assert_eq!(driver.wait(2), TutorialFinished);
}

#[test]
fn the_home_screen_offers_the_tutorial_and_then_the_daily_challenge() {
    let mut driver = Driver::new();
    assert!(driver.find("Learn to play").is_some());
    finish_tutorial(&mut driver);
    assert_eq!(driver.keys("Down Enter"), Puzzles);
    driver.restart();
    assert_eq!(driver.click("Daily challenge"), Daily);
}

#[test]
fn an_achievement_waits_for_the_end_of_a_game() {
    let mut driver = Driver::new();
    finish_tutorial(&mut driver);
    assert_eq!(driver.keys("Enter"), Play);
    assert!(driver.find("Ready to play").is_none());
    assert_eq!(driver.keys("Space Esc"), Pause);
    assert!(driver.find("Ready to play").is_none());
    assert_eq!(driver.keys("Up Up Enter"), GameOver);
    assert!(driver.find("Ready to play").is_some());
    driver.wait(5);
    assert!(driver.find("Ready to play").is_none());
}

#[test]
fn a_pasted_opener_is_named_kept_and_deleted() {
    let mut driver = Driver::new();
    driver.open(Route::Drills(DrillKind::Opener));
    driver.app.paste("no fumen", driver.now);
    assert_eq!(driver.keys(""), Drills);
    driver.app.paste(T_I_AND_O, driver.now);
    assert_eq!(driver.keys("Enter Enter"), Drill);
    driver.restart();
    driver.open(Route::Drills(DrillKind::Opener));
    assert!(driver.find("My own 1").is_some());
    assert_eq!(driver.keys("Up Up Delete Enter"), Drills);
    assert!(driver.find("My own 1").is_none());
}

#[test]
fn the_sandbox_copies_what_was_pasted_and_ctrl_does_not_rotate_the_piece() {
    let mut driver = Driver::new();
    driver.open(Route::Sandbox(Box::default()));
    let ctrl = Control::Key(Key::from_name("Ctrl").unwrap());
    driver.app.paste(T_I_AND_O, driver.now);
    for input in [Input::Press(ctrl), Input::Copy, Input::Release(ctrl)] {
        driver.send(input);
    }
    driver.keys("Space");
    driver.send(Input::Copy);
    let copied = crate::formats::Fumen::read(&driver.app.take_copied().unwrap()).unwrap();
    assert_eq!(copied.puzzle(0).board.to_text(), ["...IIII..."]);
}

#[test]
fn the_sandbox_opens_on_a_ranked_game_at_the_second_asking_and_unranks_it() {
    let mut driver = Driver::new();
    assert_eq!(driver.keys("Enter Space Esc Down Down Down Down Enter"), Pause);
    assert_eq!(driver.keys("Enter"), Sandbox);
    assert_eq!(driver.keys("Esc Up Enter Down Down Enter"), GameOver);
    assert!(driver.find("Not ranked: a hint was used").is_some());
}

#[test]
fn a_pad_reaches_the_sandboxs_tools_through_its_menu() {
    use PadButton::{A, Down, Start};
    let mut driver = Driver::new();
    driver.open(Route::Sandbox(Box::default()));
    assert_eq!(driver.pad(&[Start, Down, Down, Down, A]), Sandbox);
    driver.send(Input::Copy);
    let copied = crate::formats::Fumen::read(&driver.app.take_copied().unwrap()).unwrap();
    assert_eq!(copied.puzzle(0).board.to_text()[0].matches('X').count(), 9);
}

#[test]
fn a_sprint_restarts_on_a_fault_only_if_the_player_asks() {
    for (setting, after) in [(false, Play), (true, Countdown)] {
        let mut driver = Driver::new();
        std::fs::write(
            driver.path("settings.toml"),
            format!("[game]\nrestart_on_fault = {setting}"),
        )
        .unwrap();
        driver.restart();
        driver.open(Route::Play(Plan::new(RuleSetName::MODERN.latest(), Mode::SPRINT)));
        driver.wait(4);
        assert_eq!(driver.keys("Space"), Play);
        assert_eq!(driver.keys("Left Right Space"), after);
    }
}
