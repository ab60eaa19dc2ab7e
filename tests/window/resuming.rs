use std::fs;

use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use crate::desktop::{Desktop, eventually};
use crate::game::home_entry;
use crate::support::scores;
use crate::trace::ScreenId::*;
use crate::trace::Trace;
use crate::{CLEARING_KEYS, CLEARING_SCORE, CLEARING_SEED};

fn unfinished(desktop: &Desktop) -> Value {
    desktop.state(&["resume", "--print"])
}

/// One zen game goes on through every kill. At the end its replay must still verify.
#[test]
#[ignore = "needs Xvfb"]
fn two_hundred_kills_each_leave_a_good_resume() {
    let (desktop, mut random) = (Desktop::start(), rand_pcg::Pcg32::seed_from_u64(1));
    desktop.write_settings("[game]\nresume_countdown = false\n");
    desktop.open(&["play", "--mode", "zen", "--mute"], Play).close();
    let (mut pieces, mut most_lost) = (0, 0);
    for _ in 0..200 {
        let mut game = desktop.open(&["resume", "--mute"], Pause);
        let mut typist = desktop.spawn_xdotool(&format!(
            "key --delay 6 p {}",
            "Left space c x space Right Right space ".repeat(2)
        ));
        (0..random.random_range(1..=4)).for_each(|_| _ = game.await_lock());
        let log = game.kill();
        typist.wait().unwrap();
        let (played, resumed) = (pieces + log.locks(), unfinished(&desktop));
        let written = log.traces.iter().rev().find_map(|trace| match trace {
            Trace::Saved { pieces } => Some(*pieces as usize),
            _ => None,
        });
        let kept = resumed["pieces"].as_u64().unwrap() as usize;
        // A save is begun just before its lock is logged, and the kill may come in between.
        assert!((written.unwrap_or(pieces)..=played + 1).contains(&kept), "{kept} of {played}");
        assert_eq!(resumed["locks"].as_array().unwrap().len(), kept);
        (pieces, most_lost) = (kept, most_lost.max(played.saturating_sub(kept)));
    }
    println!("{pieces} pieces; a kill lost {most_lost} at most");
    let mut game = desktop.open(&["resume"], Pause);
    game.go("Up Up Return", GameOver);
    game.close();
    assert_eq!(
        desktop.state(&["replay", "verify", desktop.printed(&["replay", "list"]).trim()])["pieces"],
        pieces
    );
}

#[test]
#[ignore = "needs Xvfb"]
fn enter_continues_a_game_that_another_did_not_destroy_and_its_record_says_resumed() {
    let desktop = Desktop::start();
    let mut game = desktop.open(&["play", "--mode", "ultra", "--seed", CLEARING_SEED], Play);
    game.clear_a_row();
    game.keys("c");
    game.close();
    let before = unfinished(&desktop);
    assert_eq!(
        (&before["score"], &before["board"]),
        (&json!(CLEARING_SCORE), &json!(["J........L"]))
    );

    let mut other = desktop.open(&["play"], Play);
    other.go(&"space ".repeat(20), GameOver);
    other.close();
    assert_eq!(unfinished(&desktop), before);

    let mut game = desktop.open_title();
    // It was only a few seconds of a timed mode, so it is offered second.
    game.go("Down Return", Pause);
    game.go("p", Play);
    game.go(&"space ".repeat(20), GameOver);
    game.close();
    let record =
        scores(&desktop.path("data")).into_iter().find(|record| record["mode"] == "ultra").unwrap();
    assert_eq!(record["resumed"], true);
    assert_eq!(
        desktop.state(&["replay", "verify", record["replay"].as_str().unwrap()])["score"],
        record["score"]
    );
    assert_eq!(fs::read_dir(desktop.path("data/unfinished")).unwrap().count(), 0);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_named_save_can_be_loaded_after_its_game_has_ended() {
    let desktop = Desktop::start();
    let mut game = desktop.open(&["play", "--seed", CLEARING_SEED], Play);
    game.go("space p Down Down Return", Naming);
    game.go("q m slash x BackSpace Return", Pause);
    game.go("Up Up Return", GameOver);
    game.leave_results();
    game.go(&(home_entry("Profile") + " Prior"), Saves);
    game.go("Down Return", Pause);
    // Until a piece is played there is nothing new to keep.
    game.go("Up Up Up Return", Saves);
    assert_eq!(fs::read_dir(desktop.path("data/unfinished")).unwrap().count(), 0);
    game.go("Return", Pause);
    game.go("p", Play);
    game.keys("space");
    assert_eq!(game.await_lock(), "J 3,1");
    game.close();
    assert_eq!(scores(&desktop.path("data")).len(), 1);
    let save =
        fs::read(fs::read_dir(desktop.path("data/saves")).unwrap().next().unwrap().unwrap().path())
            .unwrap();
    assert!(save.windows(4).any(|name| name == b"\x03qm/"));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_dropped_replay_is_stepped_through_and_taken_over_unranked() {
    let desktop = Desktop::start();
    let mut game = desktop.open(&["play", "--seed", CLEARING_SEED], Play);
    game.clear_a_row();
    game.give_up();
    game.leave_results();
    let list = || Some(desktop.printed(&["replay", "list"])).filter(|list| !list.is_empty());
    let (listed, copy) = (eventually("the replay", list), desktop.path("from a friend"));
    fs::copy(listed.trim(), &copy).unwrap();
    game.drop_file(&copy);
    game.await_screen(Replay);
    game.go("Right Right Right Right Left Left Return", Pause);
    game.go("p", Play);
    game.keys("Right space p Up Up Return");
    assert_eq!(game.await_lock(), "J 4,1");
    game.await_screen(GameOver);
    game.close();
    assert_eq!(scores(&desktop.path("data")).len(), 1);
    assert_eq!(fs::read(copy).unwrap(), fs::read(listed.trim()).unwrap());
    let replays = desktop.printed(&["replay", "list"]);
    assert_eq!(desktop.state(&["replay", "verify", replays.lines().next().unwrap()])["pieces"], 2);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_long_game_that_cannot_be_saved_is_left_only_at_the_second_asking() {
    let desktop = Desktop::start();
    fs::create_dir(desktop.path("data")).unwrap();
    fs::write(desktop.path("data/unfinished"), "a file in the folder's place").unwrap();
    let mut game = desktop.open(&["play", "--seed", CLEARING_SEED], Play);
    game.go(&format!("{CLEARING_KEYS} {} p q", "space ".repeat(7)), Unsaved);
    game.go("Escape", Pause);
    game.go("Up Up Up Return p", Play);
    assert!(game.log().has_warned_of("data/unfinished"));
    game.go("p q", Unsaved);
    game.keys("q");
    game.await_exit();
}

#[test]
#[ignore = "needs Xvfb"]
fn deleting_an_unfinished_marathon_ends_it_and_keeps_its_replay() {
    let desktop = Desktop::start();
    let mut game = desktop.open(&["play", "--seed", CLEARING_SEED], Play);
    game.go("space p Up Up Up Return", Title);
    game.go(&(home_entry("Profile") + " Prior"), Saves);
    game.go("Down Delete", DeleteQuestion);
    game.go("Return", Saves);
    game.close();
    let records = scores(&desktop.path("data"));
    assert!(
        records.len() == 1 && records[0]["unfinished"] == false && records[0]["replay"].is_string(),
        "{records:?}"
    );
}
