use std::fs;
use std::thread::sleep;
use std::time::Duration;

use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use crate::desktop::Desktop;
use crate::support::scores;
use crate::{CLEARING_KEYS, CLEARING_SCORE, CLEARING_SEED};

fn unfinished(desktop: &Desktop) -> Value {
    desktop.state(&["resume", "--print"])
}

/// One zen game goes on through every kill. At the end its replay must still verify.
#[test]
#[ignore = "needs Xvfb"]
fn two_hundred_kills_each_leave_a_good_resume() {
    let (desktop, mut random) = (Desktop::start(), rand_pcg::Pcg32::seed_from_u64(1));
    desktop.launch(&["play", "--mode", "zen", "--mute"]).close();
    let (mut pieces, mut most_lost) = (0, 0);
    for _ in 0..200 {
        let mut game = desktop.launch(&["resume", "--mute"]);
        let mut typist = desktop.spawn_xdotool(&format!(
            "key --delay 6 p {}",
            "Left space c x space Right Right space ".repeat(2)
        ));
        game.await_log("lock:");
        sleep(Duration::from_micros(random.random_range(0..70_000)));
        let log = game.kill();
        typist.wait().unwrap();
        let (played, resumed) = (pieces + log.matches("lock:").count(), unfinished(&desktop));
        let written = log
            .rsplit_once("saved at piece ")
            .and_then(|(_, rest)| rest.lines().next()?.parse().ok());
        let kept = resumed["pieces"].as_u64().unwrap() as usize;
        assert!((written.unwrap_or(pieces)..=played).contains(&kept), "{kept} of {played}");
        assert_eq!(resumed["locks"].as_array().unwrap().len(), kept);
        (pieces, most_lost) = (kept, most_lost.max(played - kept));
    }
    println!("{pieces} pieces; a kill lost {most_lost} at most");
    let mut game = desktop.launch(&["resume"]);
    game.keys("Up Up Return");
    game.await_log("screen: game over");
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
    let mut game = desktop.launch(&["play", "--mode", "ultra", "--seed", CLEARING_SEED]);
    game.await_log("screen: play");
    game.keys(&format!("{CLEARING_KEYS} c"));
    game.await_log("rows 1");
    game.close();
    let before = unfinished(&desktop);
    assert_eq!(
        (&before["score"], &before["board"]),
        (&json!(CLEARING_SCORE), &json!(["J........L"]))
    );

    let mut other = desktop.launch(&["play"]);
    other.keys(&"space ".repeat(20));
    other.await_log("screen: game over");
    other.close();
    assert_eq!(unfinished(&desktop), before);

    let mut game = desktop.launch(&["--mute"]);
    game.keys("Return");
    game.await_log("screen: pause");
    game.keys(&format!("p {}", "space ".repeat(20)));
    game.await_log("screen: game over");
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
    let mut game = desktop.launch(&["play", "--seed", CLEARING_SEED]);
    game.keys("space p Down Down Return");
    game.await_log("screen: naming");
    game.keys("q m slash x BackSpace Return Up Up Return");
    game.await_results();
    game.keys("Escape Up Up Up Return Prior Down Return");
    game.await_log("screen: pause");
    // Until a piece is played there is nothing new to keep.
    game.keys("Up Up Up Return");
    game.await_log("screen: saves");
    assert_eq!(fs::read_dir(desktop.path("data/unfinished")).unwrap().count(), 0);
    game.keys("Return p space");
    game.await_log("lock: J North at 3,1");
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
    let mut game = desktop.launch(&["play", "--seed", CLEARING_SEED]);
    game.keys(&format!("{CLEARING_KEYS} p Up Up Return"));
    game.await_results();
    game.keys("Escape");
    let (listed, copy) = (desktop.printed(&["replay", "list"]), desktop.path("from a friend"));
    fs::copy(listed.trim(), &copy).unwrap();
    game.drop_file(&copy);
    game.await_log("screen: replay");
    game.keys("Right Right Right Right Left Left Return");
    game.await_log("screen: pause");
    game.keys("p Right space p Up Up Return");
    game.await_log("lock: J North at 4,1");
    game.await_log("screen: game over");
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
    let mut game = desktop.launch(&["play", "--seed", CLEARING_SEED]);
    game.keys(&format!("{CLEARING_KEYS} {} p q", "space ".repeat(7)));
    game.await_log("screen: unsaved");
    game.keys("Escape Up Up Up Return p");
    game.await_log("screen: play");
    assert!(game.log().contains("The game is not saved: cannot write"));
    game.keys("p q q");
    game.await_exit();
}

#[test]
#[ignore = "needs Xvfb"]
fn deleting_an_unfinished_marathon_ends_it_and_keeps_its_replay() {
    let desktop = Desktop::start();
    let mut game = desktop.launch(&["play", "--seed", CLEARING_SEED]);
    game.keys("space p Up Up Up Return Up Up Up Return Prior Down Delete Return");
    game.await_log("screen: delete?");
    game.await_log("screen: saves");
    game.close();
    let records = scores(&desktop.path("data"));
    assert!(
        records.len() == 1 && records[0]["unfinished"] == false && records[0]["replay"].is_string(),
        "{records:?}"
    );
}
