//! `puzzle` and `fumen`.

use std::path::Path;

use serde_json::{Value, json};
use tempfile::tempdir;

use crate::{run, stderr, stdout};

const FIXTURE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/puzzle-v1.toml");

fn printed(arguments: &[&str], input: &str) -> String {
    stdout(&run(Path::new("unused"), arguments, input).success())
}

fn pages(fumen: &str) -> Value {
    serde_json::from_str::<Value>(&printed(&["fumen", fumen], "")).unwrap()["pages"].take()
}

#[test]
fn check_prints_the_start_and_names_what_is_wrong() {
    let state: Value = serde_json::from_str(&printed(&["puzzle", "check", FIXTURE], "")).unwrap();
    assert_eq!(
        [&state["piece"]["type"], &state["next"], &state["hold"], &state["level"]],
        [&json!("S"), &json!("O"), &json!("T"), &json!(3)]
    );
    let folder = tempdir().unwrap();
    let file = folder.path().join("bad.toml");
    for (content, cause) in [
        (
            "goal = { lines = 1 }\nboard = 'XX'".to_owned(),
            "bad.toml, line 2: board row 1 has 2 cells",
        ),
        ("#".repeat(2 << 20), "limit of 1 MB"),
    ] {
        std::fs::write(&file, content).unwrap();
        for command in ["check", "play", "edit", "export"] {
            assert!(
                stderr(
                    &run(folder.path(), &["puzzle", command, file.to_str().unwrap()], "").code(1)
                )
                .contains(cause)
            );
        }
    }
}

#[test]
fn an_exported_puzzle_is_a_quiz_and_imports_whole() {
    let fumen = printed(&["puzzle", "export", FIXTURE], "");
    assert_eq!(
        pages(&fumen)[0],
        json!({"field": ["LL........", "X...XXXXXX", "XX.XXXXXXX"], "piece": null, "comment": "#Q=[T](S)O"})
    );
    let (folder, released) = (tempdir().unwrap(), include_str!("../fixtures/puzzle-v1.fumen"));
    let file = folder.path().join("imported.toml");
    for pasted in [&format!("see https://example.com/?{}&x=1", fumen.trim()), released] {
        std::fs::write(&file, printed(&["puzzle", "import", "-"], pasted)).unwrap();
        assert_eq!(printed(&["puzzle", "export", file.to_str().unwrap()], ""), fumen);
    }
}

/// Written by the npm package `tetris-fumen` 1.1.3, from pages made for this test.
const QUIZ: &str = "v115@RhglIeC8DeG8AeE8RIaXAFLDmClcJSAVDEHBEooRBP?oAVBp+zBAvhCdYFvXubAlP52BUDEfEWUDVBFbcRAF278AwZ?k2AFrvAAAAA";

#[test]
fn pages_lock_rise_mirror_and_move_their_quiz_on() {
    assert_eq!(
        pages(QUIZ),
        json!([
            {"field":["L.........","XXX....XXX"],"piece":{"type":"I","orientation":"north","x":4,"y":0},"comment":"#Q=[](O)ITS"},
            {"field":["L.........","XXXX.XXXXX"],"piece":{"type":"T","orientation":"west","x":8,"y":2},"comment":"#Q=[O](T)S"},
            {"field":[".T........",".TT.......",".T.......L","XXXXX.XXXX"],"piece":{"type":"S","orientation":"east","x":4,"y":5},"comment":"屋根 é 100%"},
            {"field":[".T........",".TT.......",".T.......L","XXXXX.XXXX"],"piece":null,"comment":"屋根 é 100%"},
        ])
    );
    let spaced: String = QUIZ
        .replace("v115", "https://example.com/?d115")
        .chars()
        .enumerate()
        .flat_map(|(place, letter)| [Some(letter), (place > 30 && place % 7 == 0).then_some('\n')])
        .flatten()
        .collect();
    assert_eq!(pages(&spaced), pages(QUIZ));
    let second = printed(&["puzzle", "import", QUIZ, "--page", "2"], "");
    assert!(second.contains("queue = \"TS\"\nhold = \"O\"\n"), "{second}");
}

#[test]
fn a_bad_or_endless_fumen_is_refused_with_the_cause() {
    let endless = format!("v115@{}", format!("vh/{}", "AAA".repeat(64)).repeat(200));
    for (text, cause) in [
        ("hello", "it is not a fumen"),
        ("v115@", "page 1 of the fumen is incomplete"),
        ("v115@vhA!AgH", "'!'"),
        ("v115@////", "damaged in its field"),
        (&endless, "10,000 pages"),
        (&"A".repeat(2 << 20), "longer than the limit"),
    ] {
        assert!(
            stderr(&run(Path::new("unused"), &["fumen", "-"], text).code(1)).contains(cause),
            "{cause}"
        );
    }
}
