//! Drives the built program as a script would, with no display.

mod assets;
mod bots;
mod encodings;
#[cfg(feature = "internet")]
mod internet;
mod languages;
mod pc;
mod pictures;
mod puzzles;
mod release;
mod replays;
mod rule_files;
mod rules;
mod scores;
mod sheets;
mod sim;
mod skin_bench;
mod skin_parts;
mod skins;
#[path = "../support/mod.rs"]
mod support;
mod usage;
mod versus;

use std::path::Path;

use assert_cmd::assert::Assert;
use serde_json::Value;

fn run(data: &Path, arguments: &[&str], input: impl Into<Vec<u8>>) -> Assert {
    assert_cmd::Command::from(support::minofall(data)).args(arguments).write_stdin(input).assert()
}

fn stdout(ran: &Assert) -> String {
    String::from_utf8_lossy(&ran.get_output().stdout).into_owned()
}

fn stderr(ran: &Assert) -> String {
    String::from_utf8_lossy(&ran.get_output().stderr).into_owned()
}

/// The state that a scripted game ends in.
fn sim(game: Value) -> Value {
    serde_json::from_str(&stdout(&run(Path::new("unused"), &["sim"], game.to_string()).success()))
        .unwrap()
}

/// Every key and value that a release printed must still be there. New keys are no break.
fn assert_keeps(released: &Value, now: &Value) {
    match (released, now) {
        (Value::Object(released), Value::Object(now)) => {
            for (key, value) in released {
                assert_keeps(value, now.get(key).unwrap_or_else(|| panic!("{key} is gone")));
            }
        }
        (Value::Array(released), Value::Array(now)) => {
            assert_eq!(released.len(), now.len());
            released.iter().zip(now).for_each(|(released, now)| assert_keeps(released, now));
        }
        _ => assert_eq!(released, now),
    }
}
