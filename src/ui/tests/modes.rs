//! Choosing a length, and finding its records again.

use std::fs;

use super::driver::Driver;
use crate::controls::PadButton;
use crate::engine::{CustomName, Level, RuleSetName};
use crate::formats::RulesChoice;
use crate::trace::ScreenId::*;
use crate::ui::Route;

const TO_RECORDS: &str = "Up Up Up Up Enter Tab";

fn stored_mode(driver: &Driver) -> String {
    driver.app.settings().default_game.mode.to_string()
}

#[test]
fn each_card_keeps_its_length_and_the_one_that_is_played_is_stored() {
    let mut driver = Driver::new();
    driver.keys("Down Enter Down Left Up Right Down Left Up Right Down Right Up Left");
    for words in ["150 lines", "20 lines", "3:00", "18 lines", "Bronze: finish in 1:30"] {
        assert!(driver.find(words).is_some(), "{words}");
    }
    assert_eq!(stored_mode(&driver), "marathon");
    assert_eq!(driver.keys("Enter"), Countdown);
    driver.restart();
    assert_eq!(stored_mode(&driver), "sprint-20");
    assert!(driver.find("Modern Sprint 20").is_some());
}

#[test]
fn a_typed_length_must_be_in_range_and_steps_on_to_its_neighbours() {
    let mut driver = Driver::new();
    assert_eq!(driver.keys("Down Enter Right Down 1 0 0 0 0 1 Enter"), Typing);
    assert!(driver.find("“100001” is not a whole number from 1 to 100,000.").is_some());
    assert_eq!(
        ["0 Enter", "2 . 5 Enter", "7 Esc"].map(|it| driver.keys(it)),
        [Typing, Typing, Modes]
    );
    assert!(driver.find("40 lines").is_some());
    driver.keys("5 5 Backspace 0 Enter");
    assert!(driver.find("50 lines").is_some());
    assert!(driver.find("This length has records, but no medals.").is_some());
    driver.keys("Right Enter");
    assert_eq!(stored_mode(&driver), "sprint-100");
}

#[test]
fn a_pad_types_a_length_on_the_screens_keyboard() {
    use PadButton::{A, Down, Left, Select, Start};
    let mut driver = Driver::new();
    assert_eq!(driver.pad(&[Down, A, Down, Select]), Typing);
    assert_eq!(driver.pad(&[Down, Left, A, A, Start, A]), Play);
    assert_eq!(stored_mode(&driver), "marathon-99");
}

#[test]
fn the_rules_row_steps_through_the_leading_four_and_the_current_rules() {
    let mut driver = Driver::new();
    fs::write(driver.path("settings.toml"), "[game]\nrules = 'rush'").unwrap();
    driver.restart();
    driver.keys("Down Enter Down Down");
    let stepped = [(); 5].map(|()| {
        driver.keys("Right");
        driver.app.settings().default_game.rules
    });
    let names = ["modern", "league", "classic", "master", "rush"];
    assert_eq!(
        stepped,
        names.map(|name| RulesChoice::BuiltIn(name.parse::<RuleSetName>().unwrap()))
    );
    driver.keys("Down 7 Enter");
    assert_eq!(driver.app.settings().default_game.level, Level(7));
    assert_eq!(["Up Enter", "Esc", "Enter"].map(|keys| driver.keys(keys)), [Rules, Modes, Play]);
}

#[test]
fn the_records_of_rules_that_were_edited_or_deleted_are_found_and_told_apart() {
    let mut driver = Driver::new();
    let (file, mut scores) = (driver.path("rules/Near.toml"), Vec::new());
    fs::create_dir_all(driver.path("rules")).unwrap();
    fs::write(driver.path("settings.toml"), "[game]\nrules = 'custom:Near'\nmode = 'marathon-9'")
        .unwrap();
    for pieces in [1, 2] {
        fs::write(&file, format!("[pieces]\npreviews = {pieces}")).unwrap();
        driver.restart();
        assert_eq!(
            driver.keys(&format!("Enter {} Esc Up Up Enter", "Space ".repeat(pieces))),
            GameOver
        );
        driver.app.quit();
        let stored =
            crate::formats::Records::from_bytes(&fs::read(driver.path("scores.json")).unwrap())
                .unwrap();
        scores = Vec::from_iter(stored.all().map(|record| (record.category.rules, record.score)));
    }
    fs::remove_file(file).unwrap();
    driver.restart();
    driver.keys(&format!("{TO_RECORDS} Down Down"));
    assert_eq!(scores.len(), 2);
    for (rules, score) in scores.into_iter().rev() {
        driver.keys("Left");
        let version = &rules.to_string()["Near@".len()..][..4];
        let name = format!("Rules (version #{version}, since edited or deleted)");
        assert!(driver.find(&name).is_some(), "{name}");
        assert!(driver.find(&score.to_string()).is_some());
    }
}

#[test]
fn an_ultra_is_typed_as_minutes_and_seconds() {
    let mut driver = Driver::new();
    assert_eq!(driver.keys("Down Enter Right Right Down 1 ; 7 5 Enter"), Typing);
    assert!(driver.find("“1:75” is not a time from 0:01 to 24:00:00.").is_some());
    driver.keys("1 ; 3 0 Enter Enter");
    assert_eq!(stored_mode(&driver), "ultra-90");
}

#[test]
fn dropped_rules_are_selected_anywhere_and_open_modes_only_from_the_home_screen() {
    let mut driver = Driver::new();
    for (name, keys, screen) in [
        ("One", "", Modes),
        ("Two", "", Modes),
        ("Three", "Down Down Enter", Rules),
        ("Four", "Esc Enter", Pause),
    ] {
        let file = driver.path(&format!("{name}.toml"));
        fs::write(&file, "[pieces]\npreviews = 1").unwrap();
        driver.keys(keys);
        assert_eq!(driver.drop_file(Route::InstallRules(file)), screen, "{name}");
        let selected = driver.app.settings().default_game.rules;
        assert_eq!(selected, RulesChoice::Installed(CustomName::new(name)));
        if screen == Rules {
            assert!(driver.find("Three is installed, and selected in Modes.").is_some());
        }
    }
}

#[test]
fn records_move_to_a_mode_that_the_rules_have_records_in() {
    let mut driver = Driver::new();
    assert_eq!(driver.keys("Enter Space Esc Up Up Enter"), GameOver);
    driver.wait(3);
    assert!(driver.find("No medal yet").is_some());
    driver.restart();
    driver.keys(&format!("{TO_RECORDS} Down Right"));
    assert!(driver.find("Sprint 40").is_some());
    driver.keys("Down Right Left");
    assert!(driver.find("Marathon").is_some());
}

#[test]
fn an_unranked_game_says_why_and_shows_no_medal() {
    let mut driver = Driver::new();
    driver.keys("Down Enter Right Enter");
    driver.wait(2);
    assert_eq!(driver.keys("Space Esc Up Up Enter"), GameOver);
    driver.wait(3);
    assert!(driver.find("Not ranked: the game was not finished").is_some());
    assert!(driver.find("No medal yet").is_none());
}

#[test]
fn a_replays_keys_keep_their_places_on_one_line_when_it_is_paused() {
    let mut driver = Driver::new();
    driver.keys("Enter Space");
    driver.wait(20);
    assert_eq!(driver.keys("Space Esc Up Up Enter"), GameOver);
    driver.wait(3);
    assert_eq!(driver.keys("Tab"), Replay);
    let playing = ["Step", "Back"].map(|words| driver.find(words).unwrap());
    assert_eq!(driver.keys("Space"), ReplayPaused);
    assert_eq!(["Step", "Back"].map(|words| driver.find(words).unwrap()), playing);
    assert_eq!(playing[0].y, playing[1].y);
}
