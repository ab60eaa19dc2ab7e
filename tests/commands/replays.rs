//! The stored games of each released format, through `replay` and `resume --print`.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;
use tempfile::tempdir;

use crate::release::{copy_of, fixture};
use crate::{assert_keeps, run, stderr, stdout};

/// A data folder as version 1 wrote it. Each `.json` beside it is what its game must come to.
fn version_1() -> PathBuf {
    fixture("games-v1")
}

fn expected(name: &str) -> Value {
    serde_json::from_slice(&fs::read(version_1().join(format!("{name}.json"))).unwrap()).unwrap()
}

fn printed(data: &Path, arguments: &[&str]) -> Value {
    serde_json::from_str(&stdout(&run(data, arguments, "").success())).unwrap()
}

fn golden_replays() -> Vec<String> {
    stdout(&run(&version_1(), &["replay", "list"], "").success())
        .lines()
        .map(str::to_owned)
        .collect()
}

#[test]
fn the_golden_replay_of_each_rule_set_ends_as_it_did_and_is_listed_newest_first() {
    let paths = golden_replays();
    assert_eq!(paths.len(), 5);
    for (path, rules) in paths.iter().zip(["pocket", "rush", "steady", "classic", "modern"]) {
        assert!(path.contains(rules), "{path}");
        assert_keeps(&expected(rules), &printed(Path::new("unused"), &["replay", "verify", path]));
    }
}

#[test]
fn an_unfinished_game_and_a_named_save_of_version_1_open_whole() {
    let data = copy_of("games-v1");
    assert_keeps(&expected("unfinished"), &printed(data.path(), &["resume", "--print"]));

    // A named save has the same format, with every move inside.
    let (data, named) = (tempdir().unwrap(), version_1().join("saves/3a01bb33f0f0c4cf.save"));
    crate::pictures::put(&data.path().join("unfinished/named/game.save"), fs::read(named).unwrap());
    assert_keeps(&expected("unfinished"), &printed(data.path(), &["resume", "--print"]));
}

#[test]
fn a_bad_replay_is_refused_with_its_name_and_the_cause() {
    let (scratch, whole) = (tempdir().unwrap(), fs::read(&golden_replays()[0]).unwrap());
    let path = scratch.path().join("bad.replay");
    for (bytes, cause) in [
        (whole[..whole.len() - 1].to_vec(), "incomplete"),
        (b"something else".to_vec(), "not a Minofall replay"),
        ([&whole[..8], &[9, !9], &whole[10..]].concat(), "newer Minofall"),
        (vec![0; 17 << 20], "limit of 16 MB"),
    ] {
        fs::write(&path, bytes).unwrap();
        for command in ["verify", "play", "review"] {
            let message = stderr(
                &run(scratch.path(), &["replay", command, path.to_str().unwrap()], "").code(1),
            );
            assert!(message.contains("bad.replay") && message.contains(cause), "{message}");
        }
    }
}

#[test]
fn with_nothing_to_resume_it_says_so() {
    let data = tempdir().unwrap();
    for arguments in [&["resume"][..], &["resume", "--print"]] {
        assert!(stderr(&run(data.path(), arguments, "").code(1)).contains("no unfinished game"));
    }
}

/// Whole numbers throughout, so a machine that gives another answer fails here.
#[test]
fn a_review_has_an_entry_for_each_lock_and_is_the_same_everywhere() {
    let path = &golden_replays()[0];
    let review = printed(Path::new("unused"), &["replay", "review", path, "--json"]);
    let moves = review["moves"].as_array().unwrap();
    assert_eq!(moves.len(), expected("pocket")["locks"].as_array().unwrap().len());
    let losses: Vec<_> = moves
        .iter()
        .map(|played| played["loss"].as_f64().unwrap())
        .filter(|loss| *loss > 0.0)
        .collect();
    assert_eq!(
        (review["aim"].as_str(), &losses[..5]),
        (Some("row-points"), &[0.04, 0.22, 0.04, 0.5, 0.09][..])
    );
}

#[test]
fn a_review_in_words_gives_the_accuracy_and_draws_the_costliest_moves() {
    let review = |more: &[&str]| {
        run(Path::new("unused"), &[&["replay", "review", &golden_replays()[4]], more].concat(), "")
    };
    let text = stdout(&review(&[]).success());
    // The last struggle of this lost game is left out.
    assert!(
        text.starts_with("Accuracy ") && text.matches("played         better").count() == 4,
        "{text}"
    );
    assert!(stderr(&review(&["--side", "right"]).code(1)).contains("not a match"));
}

#[test]
fn a_tetrio_match_is_kept_once_and_verifies_as_it_did_when_first_imported() {
    let (data, fixtures) =
        (tempdir().unwrap(), Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures"));
    let import = |file: &Path| run(data.path(), &["replay", "import", file.to_str().unwrap()], "");
    let [first, second] = [0, 1].map(|_| stdout(&import(&fixtures.join("match.ttrm")).success()));
    assert_eq!(
        (&first, &second),
        (&stdout(&run(data.path(), &["replay", "list"], "").success()), &first)
    );

    let verified = printed(data.path(), &["replay", "verify", first.trim_end()]);
    assert_eq!(verified["match"]["names"], serde_json::json!(["ann", "bo"]));
    assert_eq!(
        (verified["locks"].as_array().unwrap().len(), &verified["match"]["right"]["over"]),
        (12, &"forfeit".into())
    );
    let stored = fixtures.join("imported-v2.replay");
    assert_eq!(printed(data.path(), &["replay", "verify", stored.to_str().unwrap()]), verified);
    let review =
        printed(data.path(), &["replay", "review", first.trim_end(), "--json", "--side", "right"]);
    assert_eq!(review["moves"].as_array().unwrap().len(), 6);

    let wrong = data.path().join("wrong.ttrm");
    let text = fs::read_to_string(fixtures.join("match.ttrm")).unwrap();
    fs::write(&wrong, text.replace(r#""piecesplaced":6"#, r#""piecesplaced":7"#)).unwrap();
    let message = stderr(&import(&wrong).code(1));
    assert!(
        ["wrong.ttrm", "round 1", "bo's game", "comes to 6"]
            .iter()
            .all(|part| message.contains(part)),
        "{message}"
    );
}
