use std::fs;

use serde_json::Value;
use tempfile::tempdir;

use crate::support::scores;
use crate::{run, stderr, stdout};

const VERSION_1: &str = include_str!("../fixtures/scores-v1.json");

#[test]
fn no_file_is_no_records_and_makes_none() {
    let data = tempdir().unwrap();
    assert!(scores(data.path()).is_empty());
    assert_eq!(stdout(&run(data.path(), &["scores"], "").success()), "No records yet.\n");
    assert_eq!(fs::read_dir(data.path()).unwrap().count(), 0);
}

#[test]
fn version_1_opens_whole() {
    let data = tempdir().unwrap();
    fs::write(data.path().join("scores.json"), VERSION_1).unwrap();
    let mut stored: Value = serde_json::from_str(VERSION_1).unwrap();
    for record in stored["records"].as_array_mut().unwrap() {
        record.as_object_mut().unwrap().retain(|key, _| key != "pace" && key != "id");
        record["replay"] = Value::Null;
    }
    crate::assert_keeps(&stored["records"], &scores(data.path()).into());
    let text = stdout(&run(data.path(), &["scores"], "").success());
    assert!(
        text.contains("  1       48210     87      9     240    5:12.450  2026-12-24\n"),
        "{text}"
    );
    assert!(text.contains("seed 18446744073709551615"), "{text}");
}

#[test]
fn a_damaged_or_newer_file_is_named_and_left_alone() {
    for (content, cause) in
        [(&VERSION_1[..100], "is damaged"), (r#"{"version": 99}"#, "newer Minofall")]
    {
        let data = tempdir().unwrap();
        let path = data.path().join("scores.json");
        fs::write(&path, content).unwrap();
        let message = stderr(&run(data.path(), &["scores"], "").code(1));
        assert!(message.contains(path.to_str().unwrap()) && message.contains(cause), "{message}");
        assert_eq!(fs::read_to_string(path).unwrap(), content);
    }
}

#[test]
fn a_length_own_rules_and_a_grade_are_named() {
    let data = tempdir().unwrap();
    let mut stored: Value = serde_json::from_str(VERSION_1).unwrap();
    (stored["version"], stored["checksum"]) = (2.into(), Value::Null);
    stored["records"][0]["rules"] = "master".into();
    stored["records"][0]["grade"] = "S4".into();
    stored["records"][1]["rules"] = "Blind@0a1b2c3d".into();
    stored["records"][1]["mode"] = "sprint-20".into();
    fs::write(data.path().join("scores.json"), stored.to_string()).unwrap();
    let keys =
        |record: &Value| format!("{} {} {}", record["rules"], record["mode"], record["grade"]);
    assert_eq!(
        Vec::from_iter(scores(data.path()).iter().map(keys)),
        [r#""master" "marathon" "S4""#, r#""Blind@0a1b2c3d" "sprint-20" null"#]
    );
    let text = stdout(&run(data.path(), &["scores"], "").success());
    for line in
        ["score  grade  lines", "48210     S4     87", "Blind@0a1b2c3d sprint-20\n", "score  lines"]
    {
        assert!(text.contains(line), "{text}");
    }
}
