//! A private X server with a window manager.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use tempfile::TempDir;

use crate::{support, trace};

/// Its width and height.
pub const SCREEN: [usize; 2] = [1440, 960];

/// Polls until `check` gives something. The limit only ends a test that has already failed.
pub fn eventually<T>(what: &str, mut check: impl FnMut() -> Option<T>) -> T {
    let limit = Instant::now() + Duration::from_secs(30);
    loop {
        if let Some(found) = check() {
            return found;
        }
        assert!(Instant::now() < limit, "never saw {what}");
        sleep(Duration::from_millis(15));
    }
}

/// Asked to end when dropped.
pub struct Process(pub Child);

impl Process {
    pub fn start(command: &mut Command) -> Self {
        Self(
            command
                .spawn()
                .unwrap_or_else(|error| panic!("{command:?}: {error}; scripts/test installs it")),
        )
    }

    pub fn terminate(&mut self) -> bool {
        if self.0.try_wait().unwrap().is_none() {
            Command::new("sh").arg("-c").arg(format!("kill {}", self.0.id())).status().unwrap();
        }
        self.0.wait().unwrap().success()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.terminate();
    }
}

pub struct Desktop {
    _manager: Process,
    pub server: Process,
    pub display: String,
    folder: TempDir,
}

impl Desktop {
    pub fn start() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let mut server = Process::start(
            Command::new("Xvfb")
                .args("-displayfd 1 -nolisten tcp -noreset -nocursor -screen 0".split(' '))
                .args([&format!("{}x{}x24", SCREEN[0], SCREEN[1]), "-fbdir"])
                .arg(folder.path())
                .stdout(Stdio::piped())
                .stderr(Stdio::null()),
        );
        let number =
            BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let (display, ready) = (format!(":{number}"), folder.path().join("ready"));
        // With no mouse bindings it grabs no click. SDL 3 would see an instant one twice.
        let config = folder.path().join("openbox.xml");
        fs::write(
            &config,
            r#"<openbox_config xmlns="http://openbox.org/3.4/rc"><mouse/></openbox_config>"#,
        )
        .unwrap();
        let manager = Process::start(
            Command::new("openbox")
                .args(["--sm-disable", "--startup", &format!("touch '{}'", ready.display())])
                .arg("--config-file")
                .arg(config)
                .env("DISPLAY", &display)
                .env("HOME", folder.path())
                .stdout(Stdio::null())
                .stderr(Stdio::null()),
        );
        eventually("the window manager", || ready.exists().then_some(()));
        Self { _manager: manager, server, display, folder }
    }

    /// A scratch path that ends with the desktop.
    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn command(&self) -> Command {
        let mut command = support::minofall(&self.path("data"));
        command
            .env("DISPLAY", &self.display)
            .env("RUST_LOG", format!("warn,{}=trace", trace::TARGET))
            .current_dir(self.folder.path());
        command
    }

    /// The output of a command that must succeed in silence.
    pub fn printed(&self, arguments: &[&str]) -> String {
        let output = self.command().env_remove("RUST_LOG").args(arguments).output().unwrap();
        assert!(
            output.status.success() && output.stderr.is_empty(),
            "{}",
            String::from_utf8_lossy(&output.stderr)
        );
        String::from_utf8(output.stdout).unwrap()
    }

    pub fn state(&self, arguments: &[&str]) -> serde_json::Value {
        serde_json::from_str(&self.printed(arguments)).unwrap()
    }

    /// Goes on in the background.
    pub fn spawn_xdotool(&self, words: &str) -> Child {
        Command::new("xdotool")
            .args(words.split_whitespace())
            .env("DISPLAY", &self.display)
            .spawn()
            .unwrap()
    }

    /// A window's left, top, width and height.
    pub fn place_of(&self, window: &str) -> [usize; 4] {
        let info = self.tool("xwininfo", &format!("-id {window}"));
        let fact = |name: &str| {
            info.lines()
                .find_map(|line| line.trim().strip_prefix(name)?.trim().parse().ok())
                .unwrap()
        };
        ["Absolute upper-left X:", "Absolute upper-left Y:", "Width:", "Height:"].map(fact)
    }

    pub fn xdotool(&self, words: &str) -> String {
        self.tool("xdotool", words)
    }

    pub fn tool(&self, program: &str, words: &str) -> String {
        let output = Command::new(program)
            .args(words.split_whitespace())
            .env("DISPLAY", &self.display)
            .output();
        String::from_utf8(output.unwrap().stdout).unwrap().trim().to_owned()
    }
}
