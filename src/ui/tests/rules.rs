//! Choosing, making, editing and deleting rules.

use std::fs;

use super::driver::Driver;
use crate::controls::PadButton;
use crate::engine::{CustomName, Level, Purpose, RandomStream, RuleSetName, Seed};
use crate::formats::{RulesChoice, parse_rule_file, rule_file_of};
use crate::trace::ScreenId::*;
use crate::ui::{Input, Route, RulesFor};

const HEADER: &str = "version = 1\nname = \"My rules\"\nbase = \"modern\"\nrevision = 1\n";

fn picker(purpose: RulesFor, files: &[(&str, &str)]) -> Driver {
    let mut driver = Driver::new();
    fs::create_dir_all(driver.path("rules")).unwrap();
    for (name, text) in files {
        fs::write(driver.path("rules").join(name), text).unwrap();
    }
    assert_eq!(driver.open(Route::Rules(purpose)), Rules);
    driver
}

fn editor() -> Driver {
    let mut driver = picker(RulesFor::Solo, &[]);
    assert_eq!(driver.keys("E"), RuleEditor);
    driver
}

fn enter(driver: &mut Driver, text: &str) -> crate::trace::ScreenId {
    text.chars().for_each(|letter| _ = driver.send(Input::Typed(letter)));
    driver.keys("Enter")
}

/// The text of each rule file, once the game has quit.
fn files(driver: &mut Driver) -> Vec<String> {
    driver.restart();
    let paths = fs::read_dir(driver.path("rules")).unwrap().map(|entry| entry.unwrap().path());
    let paths = paths.filter(|path| path.extension() == Some("toml".as_ref()));
    let mut texts = Vec::from_iter(paths.map(|path| fs::read_to_string(path).unwrap()));
    texts.sort();
    texts
}

fn installed(name: &str) -> RulesChoice {
    RulesChoice::Installed(CustomName::new(name))
}

#[test]
fn a_choice_for_solo_games_resets_the_level_and_one_for_a_match_needs_attack() {
    let mut driver = picker(RulesFor::Solo, &[]);
    assert_eq!(driver.keys("Right Right Enter"), Title);
    let game = driver.app.settings().default_game;
    assert_eq!((game.rules, game.level), (RulesChoice::BuiltIn(RuleSetName::CLASSIC), Level(0)));

    driver.open(Route::Rules(RulesFor::Match));
    assert_eq!(driver.keys("Right Right Enter"), Rules);
    assert_eq!(driver.keys("Left Enter"), Title);
    assert_eq!(driver.app.settings().versus.rules, RulesChoice::BuiltIn(RuleSetName::LEAGUE));
    assert_eq!(driver.app.settings().default_game, game);
}

#[test]
fn a_file_written_meanwhile_is_listed_and_one_with_faults_cannot_be_chosen() {
    let mut driver =
        picker(RulesFor::Solo, &[("a.toml", "[pieces]\npreviews = 9"), ("b.toml", "")]);
    assert_eq!(driver.keys("Down Enter Down Down Down Enter"), MoreRules);
    assert!(driver.find("Has a fault").is_some());
    assert_eq!(driver.keys("Down Enter"), Title);
    assert_eq!(driver.app.settings().default_game.rules, installed("b"));

    driver.open(Route::Rules(RulesFor::Solo));
    assert_eq!(driver.keys("Enter Delete"), DeleteQuestion);
    assert_eq!(driver.keys("Esc Delete Enter"), MoreRules);
    assert_eq!(driver.app.settings().default_game.rules, RulesChoice::BuiltIn(RuleSetName::MODERN));
    assert_eq!(files(&mut driver), ["[pieces]\npreviews = 9"]);
}

#[test]
fn what_is_stepped_and_typed_is_saved_and_in_use_at_once() {
    let mut driver = editor();
    driver.keys("Tab Down Right Delete Down Down Left");
    assert_eq!(driver.keys("Tab Tab Down Enter Delete Delete Delete Enter"), Typing);
    assert_eq!(enter(&mut driver, "2 -1"), RuleTable);
    assert_eq!(driver.keys("Tab Tab Tab Tab Down Down 2"), Typing);
    assert_eq!(enter(&mut driver, ""), Typing);
    assert_eq!(enter(&mut driver, "f"), RuleEditor);
    assert_eq!(driver.keys("F2"), MoreRules);
    assert_eq!(driver.app.settings().default_game.rules, installed("My rules"));
    let changes = "\n[pieces]\npreviews = 4\n\n[kicks]\nnorth_to_east = [[2, -1]]\n\n[delays]\nlock_ms = 33.333\n";
    assert_eq!(files(&mut driver), [format!("{HEADER}{changes}")]);
}

#[test]
fn rules_at_odds_are_neither_played_nor_saved() {
    let mut driver = editor();
    // Modern's highest levels are too fast for a piece with no lock delay.
    driver.keys("Tab Tab Tab Tab Tab Tab Tab Down Left Left");
    assert_eq!([driver.keys("Space"), driver.keys("F2")], [RuleEditor; 2]);
    assert_eq!(driver.keys("Esc Enter"), SaveQuestion);
    assert!(driver.find("Leave without saving?").is_some());
    assert_eq!([driver.keys("Esc"), driver.keys("Esc Delete")], [RuleEditor, Rules]);
    assert_eq!(files(&mut driver), [""; 0]);
}

#[test]
fn the_board_plays_by_the_draft_and_discarded_changes_leave_nothing() {
    let mut driver = editor();
    // A hard drop scores 3 a row in place of 2.
    driver.keys("PageUp PageUp PageUp PageUp Up Up Up Up Right");
    assert_eq!(driver.keys("Space Space"), Trying);
    assert!(driver.find("57").is_some());
    assert_eq!(driver.keys("Esc Esc"), SaveQuestion);
    assert_eq!(driver.keys("Delete"), Rules);
    assert_eq!(files(&mut driver), [""; 0]);
}

#[test]
fn a_step_added_to_the_gravity_table_is_tried_at_its_level() {
    let mut driver = editor();
    driver.keys("Tab Tab Tab Tab Tab Tab Down Down Down Enter Up Enter Down");
    assert_eq!([driver.keys("Enter"), enter(&mut driver, "0")], [Typing; 2]);
    driver.keys("Backspace");
    assert_eq!(enter(&mut driver, "77"), RuleTable);
    assert_eq!(driver.keys("Right Space"), Trying);
    assert!(driver.find("77").is_some());
    assert_eq!(driver.keys("Esc Esc Esc Enter"), MoreRules);
    let table = "\n[gravity]\nms_per_row = { 0 = 16.667, 77 = 8.333 }\n";
    assert_eq!(files(&mut driver), [format!("{HEADER}{table}")]);
}

#[test]
fn any_keys_lead_to_rules_that_read_back() {
    const KEYS: [&str; 12] = [
        "Down", "Down", "Down", "Up", "Left", "Right", "Right", "Enter", "Enter", "Delete", "Tab",
        "1",
    ];
    let mut saved = 0;
    for seed in 0..3 {
        let (mut driver, mut random) = (editor(), RandomStream::new(Seed(seed), Purpose::Pieces));
        for press in 0..300 {
            match driver.keys(KEYS[random.below(KEYS.len())]) {
                Typing | Naming if enter(&mut driver, &random.below(30).to_string()) == Typing => {
                    driver.keys("Esc")
                }
                Trying | OverwriteQuestion => driver.keys("Esc"),
                Rules | MoreRules => driver.keys("E"),
                screen => screen,
            };
            if press % 10 == 0 {
                driver.draw();
            }
        }
        for text in files(&mut driver) {
            let rules = parse_rule_file(&text, CustomName::new("")).unwrap();
            assert_eq!(rule_file_of(&rules).unwrap(), text);
            saved += 1;
        }
    }
    assert!(saved > 0);
}

#[test]
fn a_name_that_is_taken_asks_and_a_new_name_keeps_the_choice() {
    let mut driver = picker(RulesFor::Solo, &[("a.toml", ""), ("b.toml", "# Mine")]);
    driver.keys("Down Enter Down Down Down Enter");
    driver.open(Route::Rules(RulesFor::Solo));
    assert_eq!(driver.keys("Enter E Down Enter"), Naming);
    enter(&mut driver, "b");
    assert_eq!(driver.keys("Esc Enter"), OverwriteQuestion);
    assert_eq!(driver.keys("Enter"), Naming);
    enter(&mut driver, "My rules");
    assert_eq!(driver.keys("Esc Enter"), MoreRules);
    assert_eq!(driver.app.settings().default_game.rules, installed("My rules"));
    assert_eq!(files(&mut driver), ["# Mine", HEADER]);
}

#[test]
fn closing_the_window_keeps_changes_as_a_copy() {
    let mut driver = picker(RulesFor::Solo, &[("a.toml", HEADER)]);
    driver.keys("Down Enter Down Down Down E Tab Down Down Down Left");
    let copy = HEADER.replace("My rules", "My rules 2") + "\n[pieces]\npreviews = 4\n";
    assert_eq!(files(&mut driver), [&copy, HEADER]);
}

#[test]
fn a_pad_and_the_mouse_each_make_rules() {
    use PadButton::{A, B, Down, Right, RightShoulder, Select};
    let mut driver = picker(RulesFor::Solo, &[]);
    driver.pad(&[Select]);
    driver.pad(&[RightShoulder; 9]);
    assert_eq!(driver.pad(&[Down, Down, A, Down, Right, B, B, A]), MoreRules);
    assert_eq!(
        files(&mut driver),
        [format!("{HEADER}\n[scoring]\nclears = [0, 150, 300, 500, 800]\n")]
    );

    let mut driver = picker(RulesFor::Solo, &[]);
    for words in ["Make your own", "Gravity", "Set the speed to 20G", "Save"] {
        driver.click(words);
    }
    assert_eq!(files(&mut driver), [format!("{HEADER}\n[gravity]\nms_per_row = 0.833\n")]);
}

#[test]
fn saving_does_not_choose_edited_rules_or_rules_with_no_attack_for_a_match() {
    let modern = RulesChoice::BuiltIn(RuleSetName::MODERN);
    let mut driver = picker(RulesFor::Solo, &[("a.toml", HEADER)]);
    assert_eq!(driver.keys("Down Enter Down Down Down E Tab Down Right F2"), MoreRules);
    assert_eq!(driver.app.settings().default_game.rules, modern);

    let mut driver = picker(RulesFor::Match, &[]);
    assert_eq!(driver.keys("Right Right E F2"), MoreRules);
    assert_eq!(driver.app.settings().versus.rules, modern);
    assert_eq!(driver.keys("Esc Left E F2"), MoreRules);
    assert_eq!(driver.app.settings().versus.rules, installed("My rules 2"));
}

#[test]
fn the_card_of_own_rules_lists_their_changes_and_the_editor_hides_idle_rules() {
    let mut driver = picker(RulesFor::Solo, &[("a.toml", "[display]\nstack = 'invisible'")]);
    driver.keys("Down Enter Down Down Down");
    assert!(driver.find("Invisible").is_some() && driver.find("Hard drop").is_none());
    driver.keys("E PageUp");
    assert!(driver.find("Stack").is_some() && driver.find("Ghost").is_none());
    driver.keys("PageUp");
    assert!(driver.find("Attack growth").is_some() && driver.find("Attack grows after").is_none());
}

#[test]
fn a_file_with_faults_can_be_deleted_and_a_full_folder_takes_no_more() {
    let mut driver = picker(RulesFor::Solo, &[("bad.toml", "1 = 2")]);
    assert_eq!(driver.keys("Down Enter Up Up Delete"), DeleteQuestion);
    assert_eq!(driver.keys("Enter"), MoreRules);
    assert_eq!(files(&mut driver), [""; 0]);

    let names = Vec::from_iter((0..crate::store::MOST_RULE_FILES).map(|it| format!("{it}.toml")));
    let full = Vec::from_iter(names.iter().map(|name| (name.as_str(), "base = 'modern'")));
    assert_eq!(picker(RulesFor::Solo, &full).keys("E"), Rules);
}
