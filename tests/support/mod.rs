//! What the tests with a window and those without both need.

use std::path::Path;
use std::process::Command;

use serde_json::Value;

const _: () = assert!(
    cfg!(debug_assertions) || !cfg!(feature = "internet"),
    "A release build has public relays in it. Test it with --no-default-features."
);

/// The built program, with its files in `data` and no way to reach a display or a speaker.
pub fn minofall(data: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_minofall"));
    for name in ["DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_VIDEODRIVER", "RUST_LOG"] {
        command.env_remove(name);
    }
    // It speaks English, whatever the developer does.
    for name in ["LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"] {
        command.env_remove(name);
    }
    command.env("SDL_AUDIODRIVER", "dummy").env("TZ", "UTC").current_dir(std::env::temp_dir());
    command.arg("--data-dir").arg(data);
    command
}

pub fn scores(data: &Path) -> Vec<Value> {
    let output = minofall(data).args(["scores", "--json"]).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).unwrap()
}
