//! `perft`, `tbp`, `arena` and `play --bot --headless`.

use std::path::Path;

use serde_json::{Value, json};

use crate::{run, stderr, stdout};

const NOWHERE: &str = "unused";

#[test]
fn perft_counts_sequences_and_refuses_other_letters() {
    for (queue, count) in [("O", "9"), ("t", "34"), ("I,O L", "5266"), ("TTT", "42348")] {
        let ran = run(Path::new(NOWHERE), &["perft", queue], "").success();
        assert_eq!(stdout(&ran).split(' ').next(), Some(count));
    }
    for (queue, hint) in [("IV", "'V' is not a piece"), ("", "1 to 10"), ("IIIIIIIIIII", "1 to 10")]
    {
        assert!(stderr(&run(Path::new(NOWHERE), &["perft", queue], "").code(2)).contains(hint));
    }
}

/// With the lowest rows given top to bottom.
fn start(rows: &[&str], queue: &str) -> String {
    let row = |y| {
        (0..10)
            .map(|x| {
                rows.iter()
                    .rev()
                    .nth(y)
                    .filter(|row: &&&str| row.as_bytes()[x] != b'.')
                    .map(|_| "G")
            })
            .collect::<Vec<_>>()
    };
    let (board, queue): (Vec<_>, Vec<_>) = ((0..40).map(row).collect(), queue.chars().collect());
    json!({"type": "start", "hold": null, "queue": queue, "combo": 0, "back_to_back": false, "board": board, "extra": 1}).to_string()
}

fn converse(options: &[&str], lines: &[&[u8]]) -> (Vec<Value>, String) {
    let ran = run(Path::new(NOWHERE), &[&["tbp"], options].concat(), lines.join(&b'\n')).success();
    (stdout(&ran).lines().map(|line| serde_json::from_str(line).unwrap()).collect(), stderr(&ran))
}

const SUGGEST: &[u8] = br#"{"type": "suggest"}"#;

#[test]
fn tbp_follows_a_game_through_a_hold_to_a_perfect_clear() {
    let first =
        json!({"location": {"type": "O", "orientation": "south", "x": 7, "y": 1}, "spin": "none"});
    let (start, play) = (
        start(&["XXXXXX....", "XXXXXX...."], "SO"),
        json!({"type": "play", "move": first}).to_string(),
    );
    for options in [&[][..], &["--nodes", "1000"], &["--ms", "1"]] {
        let lines = [
            br#"{"type": "rules"}"#,
            start.as_bytes(),
            play.as_bytes(),
            br#"{"type": "new_piece", "piece": "O"}"#,
            SUGGEST,
            br#"{"type": "quit"}"#,
            SUGGEST,
        ];
        let (replies, complaints) = converse(options, &lines);
        assert_eq!(
            (replies.len(), &replies[0]["name"], &replies[1], complaints.as_str()),
            (3, &json!("Minofall"), &json!({"type": "ready"}), "")
        );
        assert_eq!(
            replies[2]["moves"][0]["location"],
            json!({"type": "O", "orientation": "north", "x": 8, "y": 0})
        );
    }
}

#[test]
fn tbp_ignores_unknown_messages_and_survives_bad_ones() {
    let (good, long) = (start(&[], "TIO"), vec![b'x'; 3 << 20]);
    let bad_play = br#"{"type": "play", "move": {"location": {"type": "T", "orientation": "west", "x": -128, "y": 127}}}"#;
    let (odd_piece, narrow) = (good.replace("\"T\"", "\"V\""), good.replacen("null,null,", "", 1));
    let lines = [
        SUGGEST,
        b"\xff\xfe",
        b"[]",
        b"",
        &long,
        br#"{"type": "dance"}"#,
        odd_piece.as_bytes(),
        good.as_bytes(),
        narrow.as_bytes(),
        SUGGEST,
        good.as_bytes(),
        bad_play,
        SUGGEST,
        good.as_bytes(),
        SUGGEST,
    ];
    let (replies, complaints) = converse(&[], &lines);
    let moves: Vec<_> =
        replies[1..].iter().map(|reply| reply["moves"].as_array().unwrap().len()).collect();
    assert_eq!(moves, [0, 0, 0, 1]);
    assert_eq!(complaints.lines().count(), 6, "{complaints}");
}

fn arena(arguments: &[&str]) -> (Value, String) {
    let ran = run(Path::new(NOWHERE), &[&["arena", "--json"], arguments].concat(), "").success();
    (serde_json::from_str(&stdout(&ran)).unwrap(), stderr(&ran))
}

#[test]
fn the_arena_gives_the_same_result_for_the_same_nodes() {
    let arguments = ["minofall", "2", "--nodes", "1000", "--games", "4"];
    let (result, _) = arena(&arguments);
    assert_eq!((&result["share"], &result["interval_95"]), (&json!(1.0), &json!([0.51, 1.0])));
    assert_eq!(result, arena(&arguments).0);
}

#[test]
fn the_arena_plays_by_a_rule_file_and_counts_pieces_however_long_they_take() {
    let folder = tempfile::tempdir().unwrap();
    let attack = |entry_ms| {
        let file = folder.path().join("slow.toml");
        let rules = format!(
            "version = 1\nbase = \"league\"\n[rotation]\nupward_kicks = 1\n[delays]\nentry_ms = {entry_ms}\n"
        );
        std::fs::write(&file, rules).unwrap();
        let options = ["--rules", file.to_str().unwrap(), "--games", "1", "--pieces", "40"];
        let (result, complaints) = arena(&[&["7", "7"], &options[..]].concat());
        assert_eq!((&result["draws"], complaints.as_str()), (&json!(1), ""));
        result["bots"][0]["attack_a_piece"].as_f64().unwrap()
    };
    assert!(attack(0) > 0.3 && attack(0) == attack(5000));
}

#[test]
fn our_own_bot_plays_in_the_arena_over_the_protocol() {
    let command = format!("'{}' tbp --nodes 1000", env!("CARGO_BIN_EXE_minofall"));
    let (result, complaints) =
        arena(&[&command, "5", "--games", "1", "--ms", "1", "--pieces", "150"]);
    assert_eq!(complaints, "");
    assert!(result["bots"][0]["attack_a_piece"].as_f64().unwrap() > 0.4, "{result}");
}

#[cfg(unix)]
mod strays {
    use std::process::{Command, Stdio};

    use super::*;

    /// A shell script that greets, and then does this at each `suggest`.
    fn bot(folder: &Path, on_suggest: &str) -> String {
        let script = format!(
            r#"echo '{{"type":"info"}}'
            answer() {{ echo '{{"type":"suggestion","moves":['"$1"']}}'; }}
            move() {{ echo '{{"location":{{"type":"'$1'","orientation":"north","x":4,"y":'$2'}},"spin":"'$3'","mine":7}}'; }}
            cd '{}'
            while read -r line; do
                echo "$line" >> heard
                case $line in *'"rules"'*) echo '{{"type":"ready"}}' ;; *'"suggest"'*) {on_suggest} ;; esac
            done"#,
            folder.display()
        );
        std::fs::write(folder.join("bot"), script).unwrap();
        format!("sh '{}'", folder.join("bot").display())
    }

    #[test]
    fn a_bot_that_hangs_dies_floods_or_cheats_forfeits_with_the_cause() {
        // Seed 1 deals T, then S.
        for (on_suggest, cause) in [
            ("sleep 600", "sent no \"suggestion\" within 5 seconds"),
            (
                "echo no weights >&2; sleep 0.1; exit",
                "ended without sending \"suggestion\". Its last error message was: no weights",
            ),
            ("yes '{\"type\":\"chat\"}'", "sent 1,000 lines"),
            ("cat /dev/zero", "a line of more than"),
            ("answer", "had no move"),
            ("answer $(move T 5 none)", "cannot be made"),
            ("answer $(move T 0 full)", "cannot be made"),
            ("answer $(move I 0 none)", "cannot be made"),
        ] {
            let folder = tempfile::tempdir().unwrap();
            let (result, complaints) =
                arena(&[&bot(folder.path(), on_suggest), "1", "--games", "1"]);
            assert!(
                complaints.contains("sh bot forfeits game 1") && complaints.contains(cause),
                "{complaints}"
            );
            assert_eq!(
                (&result["share"], &result["bots"][0]["forfeits"]),
                (&json!(0.0), &json!(1))
            );
        }
        let ran = run(Path::new(NOWHERE), &["arena", "1", "./no-such-bot"], "").code(1);
        assert!(stderr(&ran).contains("no-such-bot could not be started"));
    }

    #[test]
    fn a_bot_is_asked_again_and_hears_its_own_move_word_for_word() {
        let folder = tempfile::tempdir().unwrap();
        let on_suggest = r#"n=$((n + 1)); case $n in 1) answer ;; 2) answer "$(move T 9 none),$(move T 0 none)" ;; *) answer $(move I 0 none) ;; esac"#;
        arena(&[&bot(folder.path(), on_suggest), "1", "--games", "1"]);
        let heard = std::fs::read_to_string(folder.path().join("heard")).unwrap();
        let heard: Vec<Value> =
            heard.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
        let types: Vec<_> = heard.iter().map(|message| message["type"].as_str().unwrap()).collect();
        assert_eq!(
            types,
            ["rules", "start", "suggest", "suggest", "play", "new_piece", "suggest", "quit"]
        );
        assert_eq!(
            (&heard[0]["randomizer"], heard[1]["board"].as_array().unwrap().len()),
            (&json!("seven_bag"), 40)
        );
        assert_eq!(
            (&heard[4]["move"]["mine"], &heard[4]["move"]["location"]["y"]),
            (&json!(7), &json!(0))
        );
    }

    #[test]
    fn what_a_bot_started_ends_even_if_the_game_is_killed() {
        let folder = tempfile::tempdir().unwrap();
        let pipe = folder.path().join("pipe");
        assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
        let command = bot(folder.path(), "sleep 600 > pipe & wait");
        let mut game = crate::support::minofall(folder.path())
            .args(["arena", &command, "1"])
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        // Opening waits for the grandchild to begin, and reading for it to end.
        let mut pipe = std::fs::File::open(pipe).unwrap();
        game.kill().unwrap();
        game.wait().unwrap();
        assert_eq!(std::io::Read::read(&mut pipe, &mut [0]).unwrap(), 0);
    }
}

#[test]
fn a_headless_bot_plays_the_same_game_again_and_keeps_a_replay_that_agrees() {
    for (game, over) in [
        ("--rules master --pieces 15", Value::Null),
        ("--rules classic --level 18 --pieces 15", Value::Null),
        ("--rules league --mode sprint --lines 4", json!("finished")),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let line = format!("play --bot --headless --nodes 300 --seed 7 {game}");
        let output = |arguments: &[&str]| stdout(&run(folder.path(), arguments, "").success());
        let printed = output(&Vec::from_iter(line.split(' ')));
        let state: Value = serde_json::from_str(&printed).unwrap();
        assert_eq!(state["over"], over);
        assert!(state["pieces"] == 15 || !over.is_null(), "{printed}");
        assert_eq!(output(&["replay", "verify", output(&["replay", "list"]).trim()]), printed);
        assert_eq!(output(&Vec::from_iter(line.split(' '))), printed);
    }
    for (arguments, missing) in
        [(["play", "--headless"], "--bot"), (["play", "--pieces=3"], "--headless")]
    {
        assert!(stderr(&run(Path::new(NOWHERE), &arguments, "").code(2)).contains(missing));
    }
}
