//! The `rules` commands, and rule files in other commands.

use std::fs;
use std::path::Path;

use serde_json::json;

use super::{run, sim, stderr, stdout};

const FIXTURE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/rules-v1.toml");

#[test]
fn what_show_prints_passes_check_and_plays_as_the_built_in_set_does() {
    let scratch = tempfile::tempdir().unwrap();
    let (data, path) = (scratch.path(), scratch.path().join("copy.toml"));
    let listed = stdout(&run(data, &["rules", "list"], "").success());
    let names = Vec::from_iter(listed.lines().filter_map(|line| line.split(' ').next()));
    assert_eq!(names, ["modern", "league", "classic", "master", "steady", "rush", "pocket"]);
    let inputs =
        "+left 400 -left cw +soft 900 -soft hold flip +right 700 ccw hard -right 2000 ".repeat(8);
    for (name, language) in names.into_iter().zip(["en", "zh-CN"].into_iter().cycle()) {
        let shown = stdout(&run(data, &["rules", "show", name, "--lang", language], "").success());
        assert!(shown.lines().filter(|line| line.starts_with("# ")).count() > 100, "{shown}");
        fs::write(&path, shown).unwrap();
        run(data, &["rules", "check", path.to_str().unwrap()], "").success();
        let revision = if name == "classic" { 2 } else { 1 };
        let built_in =
            sim(json!({"rules": name, "revision": revision, "seed": 3, "inputs": inputs}));
        assert_eq!(sim(json!({"rules": path, "seed": 3, "inputs": inputs})), built_in);
        assert!(built_in["pieces"].as_u64() > Some(2), "{built_in}");
    }
}

#[test]
fn a_fault_is_named_with_its_file_and_line_by_every_command() {
    let scratch = tempfile::tempdir().unwrap();
    let (data, path) = (scratch.path(), scratch.path().join("bad.toml"));
    fs::write(&path, "[pieces]\npreviews = 9\n\nhold = \"twice\"").unwrap();
    let (file, first) =
        (path.to_str().unwrap(), "bad.toml, line 2: previews must be a whole number from 0 to 5");
    let checked = stdout(&run(data, &["rules", "check", file], "").code(1));
    assert!(
        checked.contains(first) && checked.contains("line 4: hold must be one of off, once"),
        "{checked}"
    );
    for command in [&["play", "--rules"][..], &["rules", "show"], &["rules", "install"]] {
        assert!(stderr(&run(data, &[command, &[file]].concat(), "").code(1)).contains(first));
    }
    assert!(
        stdout(&run(data, &["sim"], json!({"rules": file}).to_string()).failure()).contains(first)
    );
    assert!(
        stderr(&run(data, &["play", "--rules", "gone.toml"], "").code(1)).contains("gone.toml")
    );
}

#[test]
fn a_script_that_would_never_end_is_refused() {
    let scratch = tempfile::tempdir().unwrap();
    let path = scratch.path().join("still.toml");
    fs::write(&path, "[gravity]\nenabled = false").unwrap();
    for inputs in ["+left 999999999", "99999999999999999999 +left"] {
        let script = json!({"rules": path, "inputs": inputs}).to_string();
        assert!(stdout(&run(scratch.path(), &["sim"], script).code(1)).contains("at most"));
    }
}

#[test]
fn check_notes_a_value_that_has_no_effect() {
    let scratch = tempfile::tempdir().unwrap();
    let path = scratch.path().join("idle.toml");
    fs::write(&path, "[movement]\ndas_ms = 50").unwrap();
    let checked =
        stdout(&run(scratch.path(), &["rules", "check", path.to_str().unwrap()], "").success());
    assert!(checked.contains("das_ms under [movement] has no effect"), "{checked}");
}

#[test]
fn installed_rules_are_listed_and_found_by_their_name() {
    let scratch = tempfile::tempdir().unwrap();
    run(scratch.path(), &["rules", "install", FIXTURE], "").success();
    assert!(
        stdout(&run(scratch.path(), &["rules", "list"], "").success()).contains("\nEverything ")
    );
    let shown = |name| stdout(&run(scratch.path(), &["rules", "show", name], "").success());
    assert_eq!(shown("Everything"), shown(FIXTURE));
}

#[test]
fn a_length_is_refused_where_the_mode_has_none_or_it_is_out_of_range() {
    for (arguments, cause) in [
        ("--mode zen --lines 5", "--lines needs"),
        ("--mode ultra --lines 5", "--lines needs"),
        ("--seconds 5", "--seconds needs"),
        ("--mode dig --lines 0", "from 1 to 100000"),
    ] {
        let arguments = Vec::from_iter(["play"].into_iter().chain(arguments.split(' ')));
        assert!(stderr(&run(Path::new("unused"), &arguments, "").code(2)).contains(cause));
    }
}
