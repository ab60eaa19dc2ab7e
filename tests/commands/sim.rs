use std::path::Path;

use serde_json::{Value, json};

use crate::{run, sim, stderr, stdout};

fn replies(input: impl Into<Vec<u8>>, status: i32) -> Vec<Value> {
    let ran = run(Path::new("unused"), &["sim"], input).code(status);
    stdout(&ran).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn the_state_has_every_documented_key() {
    assert_eq!(
        sim(json!({"queue": "TIOSZJLT", "inputs": "hold hard cw"})),
        json!({
            "board": ["...IIII..."],
            "piece": {"type": "O", "orientation": "east", "cells": [[4, 19], [4, 20], [5, 19], [5, 20]], "spin": "none"},
            "hold": "T", "next": "SZJLT", "score": 38, "lines": 0, "level": 1, "pieces": 1, "over": null,
            "locks": [{"lines": 0, "spin": "none", "attack": 0}],
        })
    );
}

#[test]
fn a_bad_line_is_answered_with_its_cause_and_the_next_is_still_played() {
    for (line, cause) in [
        (r#"{"board": ["XXX"]}"#, "row 1 has 3 cells"),
        (r#"{"board": ["..........", "....é....."]}"#, "row 2 has 'é'"),
        (r#"{"rules": "nes"}"#, "choose from modern, "),
        (r#"{"revision": 99}"#, "no revision 99"),
        (r#"{"rules": "pocket", "hold": "S"}"#, "no S piece"),
        (r#"{"queue": "TQ"}"#, "\"Q\" is no piece"),
        (r#"{"inputs": "9999999 jump"}"#, "unknown word \"jump\""),
        (r#"{"inputs": "-5"}"#, "unknown word"),
        (r#"{"level": 4294967295}"#, "the most is 9999"),
        (r#"{"lines": 4294967295}"#, "too many"),
        (r#"{"piece": {"type": "T", "left": 259, "bottom": 0}}"#, "outside the board"),
        (r#"{"handling": {"das": 1}}"#, "unknown field `das`"),
        ("[]", "JSON object"),
        ("{", "EOF"),
    ] {
        let replies = replies(format!("{line}\n{{}}\n"), 1);
        assert!(replies[0]["error"].as_str().unwrap().contains(cause), "{line}: {}", replies[0]);
        assert_eq!(replies[1]["level"], 1);
    }
}

#[test]
fn oversized_and_undecodable_lines_are_refused_alone() {
    let mut input = vec![b'x'; 17 << 20];
    input.extend(b"\n\xff\n{}");
    let replies = replies(input, 1);
    assert_eq!(replies[0]["error"], "the line is longer than 16 MB");
    assert_eq!(replies[1]["error"], "the line is not UTF-8");
    assert_eq!(replies[2]["level"], 1);
}

#[test]
fn a_byte_order_mark_crlf_and_blank_lines_change_nothing() {
    assert_eq!(replies("\u{feff}{}\r\n\r\n{}\r\n", 0), replies("{}\n{}", 0));
}

#[test]
fn text_draws_the_well() {
    let ran =
        run(Path::new("unused"), &["sim", "--text"], r#"{"queue": "TOIIIII", "inputs": "hard"}"#)
            .success();
    let text = stdout(&ran);
    assert!(text.starts_with("|....@@....|\n|....@@....|\n|..........|\n"), "{text}");
    assert!(text.contains("|....T.....|\n|...TTT....|\n+----------+\nscore 38  lines 0"), "{text}");
    assert_eq!(stderr(&ran), "");
}

#[test]
fn handling_takes_fractions_and_a_queue_takes_full_width_letters() {
    let left = |das: f64| {
        let game = json!({"queue": "ＩＴ", "handling": {"das_ms": das, "arr_ms": 0}, "inputs": "+left 117"});
        crate::sim(game)["piece"]["cells"][0][0].clone()
    };
    assert_eq!([left(116.7), left(117.2)], [0, 2]);
}
