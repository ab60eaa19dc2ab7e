//! What earlier releases wrote: it is never edited, and the commands still read it as they did.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;
use sha2::{Digest, Sha256};
use tempfile::{TempDir, tempdir};

use crate::{assert_keeps, support};

pub fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)
}

/// Each file's path inside the folder, with `/` between its parts, and its bytes.
fn files_in(folder: &Path) -> impl Iterator<Item = (String, Vec<u8>)> {
    let paths = walkdir::WalkDir::new(folder).into_iter().map(|file| file.unwrap().into_path());
    paths.filter(|path| path.is_file()).map(move |path| {
        let name = path.strip_prefix(folder).unwrap().to_str().unwrap().replace('\\', "/");
        (name, fs::read(path).unwrap())
    })
}

/// Even reading leaves locks behind, so a fixture's folder is used through a copy.
pub fn copy_of(name: &str) -> TempDir {
    let copy = tempdir().unwrap();
    for (name, bytes) in files_in(&fixture(name)) {
        crate::pictures::put(&copy.path().join(name), bytes);
    }
    copy
}

#[test]
fn no_fixture_is_edited_removed_or_left_off_the_list() {
    let (list, folder) = (include_str!("../fixtures.sha256"), fixture(""));
    let found: Vec<_> = files_in(&folder)
        .map(|(name, bytes)| format!("{:x}  {name}", Sha256::digest(bytes)))
        .collect();
    for line in list.lines() {
        assert!(found.iter().any(|found| found == line), "restore this fixture: {line}");
    }
    for line in found {
        assert!(list.contains(&line), "add this line to tests/fixtures.sha256: {line}");
    }
}

#[test]
fn every_call_that_release_1_answered_gets_the_same_answer() {
    assert_same_answers("release-1", 18);
}

/// It has a golden replay of league, of master, of classic's second revision and of a rule file.
#[test]
fn so_does_every_call_on_the_files_of_version_2() {
    assert_same_answers("games-v2", 10);
}

fn assert_same_answers(folder: &str, count: usize) {
    let copy = copy_of(folder);
    let calls = fs::read_to_string(copy.path().join("calls.jsonl")).unwrap();
    assert_eq!(calls.lines().count(), count);
    for case in calls.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()) {
        let words = |key: &str| case[key].as_array().into_iter().flatten().flat_map(Value::as_str);
        let mut command = support::minofall(Path::new("data"));
        let output = command.current_dir(copy.path()).args(words("call")).output().unwrap();
        assert!(output.status.success(), "{}: {output:?}", case["call"]);
        let printed = String::from_utf8(output.stdout).unwrap();
        match case.get("json") {
            Some(released) => assert_keeps(released, &serde_json::from_str(&printed).unwrap()),
            None => words("mentions").for_each(|word| assert!(printed.contains(word), "{word}")),
        }
    }
}
