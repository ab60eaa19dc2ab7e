//! The rules as pictures: a board, some keys, and what results.

use serde_json::{Value, json};

use crate::sim;

fn piece(kind: &str, orientation: &str, left: i8, bottom: i8) -> Value {
    json!({"type": kind, "orientation": orientation, "left": left, "bottom": bottom})
}

fn left_and_bottom(state: &Value) -> (i64, i64) {
    let cells = state["piece"]["cells"].as_array().unwrap();
    let least = |axis: usize| cells.iter().map(|cell| cell[axis].as_i64().unwrap()).min().unwrap();
    (least(0), least(1))
}

#[test]
fn a_t_spin_triple_takes_the_fifth_kick() {
    let state = sim(json!({
        "board": ["XX........",
                  "X.........",
                  "X.XXXXXXXX",
                  "X..XXXXXXX",
                  "X.XXXXXXXX"],
        "piece": piece("T", "north", 1, 3),
        "inputs": "cw hard",
    }));
    assert_eq!(state["board"], json!(["XX........", "X........."]));
    assert_eq!(state["locks"], json!([{"lines": 3, "spin": "full", "attack": 6}]));
    assert_eq!(state["score"], 1600);
}

#[test]
fn rows_apart_clear_together_and_the_rest_fall() {
    let state = sim(json!({
        "board": [".LLLLLLLLL",
                  ".SS.SSSSSS",
                  ".JJJJJJJJJ"],
        "queue": "I",
        "inputs": "ccw +left 400 hard",
    }));
    assert_eq!(state["board"], json!(["I.........", "ISS.SSSSSS"]));
}

#[test]
fn every_row_count_scores_as_each_rule_set_says() {
    for (rules, level, points) in [
        ("modern", 2, [200, 600, 1000, 1600]),
        ("classic", 2, [120, 300, 900, 3600]),
        ("steady", 2, [120, 300, 900, 3600]),
        ("rush", 2, [300, 900, 1500, 2400]),
        ("pocket", 0, [1, 2, 3, 4]),
    ] {
        for (rows, points) in (1..).zip(points) {
            let mut board = vec!["XXXXXXXXX."; rows];
            board.insert(0, "X.........");
            let game = json!({"rules": rules, "level": level, "board": board, "piece": piece("I", "east", 9, 0), "inputs": "811"});
            let state = sim(game);
            assert_eq!(
                (&state["score"], &state["lines"]),
                (&json!(points), &json!(rows)),
                "{rules}"
            );
        }
    }
}

#[test]
fn only_modern_and_a_held_classic_push_score_for_drops() {
    let score = |rules, inputs| {
        sim(json!({"rules": rules, "queue": "O", "inputs": inputs}))["score"].clone()
    };
    assert_eq!(score("modern", "soft soft hard"), 2 + 17 * 2);
    assert_eq!(score("classic", "+soft 100 -soft +soft 500"), 14);
    assert_eq!(score("classic", "+soft 580 -soft 800"), 0);
    for rules in ["steady", "rush", "pocket"] {
        assert_eq!(score(rules, "soft soft hard"), 0);
    }
}

#[test]
fn only_classic_scores_at_the_level_after_the_clear() {
    for (rules, score) in [("classic", 80), ("steady", 40)] {
        let game = json!({"rules": rules, "lines": 9, "board": ["XXXXXXXXX."], "piece": piece("I", "east", 9, 0), "inputs": "soft"});
        let state = sim(game);
        assert_eq!((&state["score"], &state["level"]), (&json!(score), &json!(1)));
    }
}

#[test]
fn an_instant_soft_drop_lets_auto_shift_tuck_on_the_way_down() {
    let state = sim(json!({
        "board": ["XXX.......",
                  "..........",
                  "XXX.......",
                  "XXX......."],
        "piece": piece("I", "north", 3, 3),
        "handling": {"das_ms": 50, "arr_ms": 0, "soft_drop": 0},
        "inputs": "+left 50 soft",
    }));
    assert_eq!(left_and_bottom(&state), (0, 2));
}

#[test]
fn an_instant_soft_drop_does_not_hasten_a_lock() {
    let pieces = |inputs| {
        sim(json!({"rules": "steady", "handling": {"soft_drop": 0}, "inputs": inputs}))["pieces"]
            .clone()
    };
    assert_eq!(pieces("+soft 500 -soft +soft 499"), 0);
    assert_eq!(pieces("+soft 1000"), 1);
}

#[test]
fn between_pieces_rotations_are_lost_and_directions_charge() {
    let state = sim(json!({
        "rules": "steady",
        "board": ["XXXXXXXXX."],
        "piece": piece("I", "east", 9, 0),
        "queue": "T",
        "inputs": "hard cw hard +left 300",
    }));
    assert_eq!(state["piece"]["orientation"], "north");
    assert_eq!((left_and_bottom(&state), &state["pieces"]), ((2, 18), &json!(1)));
}

#[test]
fn classic_waits_longer_after_a_higher_lock() {
    for (height, frames) in [(1, 10), (2, 12), (5, 12), (6, 14), (10, 16), (13, 16), (14, 18)] {
        let spawned = |wait: u32| {
            let board = vec!["XX........"; height];
            let game = json!({"rules": "classic", "board": board, "piece": piece("O", "north", 0, height as i8), "inputs": format!("soft {wait}")});
            !sim(game)["piece"].is_null()
        };
        let millis = frames * 16_639 / 1000;
        assert!(!spawned(millis) && spawned(millis + 1), "row {height}");
    }
}

#[test]
fn each_rule_set_tops_out_when_left_alone() {
    for rules in ["modern", "classic", "steady", "rush", "pocket"] {
        let state = sim(json!({"rules": rules, "inputs": "99999999999999999999999 hard"}));
        assert!(state["over"].is_string() && state["piece"].is_null(), "{rules}");
    }
}

#[test]
fn pocket_deals_four_colours_whatever_the_shape() {
    let state = sim(
        json!({"rules": "pocket", "queue": "IIIIIIIIIIIIIIIIII", "inputs": "hard ".repeat(18)}),
    );
    let mut letters: Vec<_> =
        state["board"].to_string().chars().filter(char::is_ascii_uppercase).collect();
    letters.sort_unstable();
    letters.dedup();
    assert_eq!(letters, ['J', 'O', 'S', 'Z']);
}
