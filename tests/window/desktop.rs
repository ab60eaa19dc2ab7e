//! A private X server with a window manager, and the game running on it.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use tempfile::TempDir;

use crate::media::{PANEL, Screenshot};
use crate::support;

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
struct Process(Child);

impl Process {
    fn start(command: &mut Command) -> Self {
        Self(
            command
                .spawn()
                .unwrap_or_else(|error| panic!("{command:?}: {error}; scripts/test installs it")),
        )
    }

    fn terminate(&mut self) -> bool {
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
    _server: Process,
    display: String,
    folder: TempDir,
}

impl Desktop {
    pub fn start() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let mut server = Process::start(
            Command::new("Xvfb")
                .args(
                    "-displayfd 1 -nolisten tcp -noreset -nocursor -screen 0 1440x960x24 -fbdir"
                        .split(' '),
                )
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
        Self { _manager: manager, _server: server, display, folder }
    }

    /// A scratch path that ends with the desktop.
    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn command(&self) -> Command {
        let mut command = support::minofall(&self.path("data"));
        command
            .env("DISPLAY", &self.display)
            .env("RUST_LOG", "debug")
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

    pub fn launch(&self, arguments: &[impl AsRef<OsStr>]) -> Game<'_> {
        self.launch_with(self.command().args(arguments))
    }

    /// Returns once the game has the keyboard.
    pub fn launch_with(&self, command: &mut Command) -> Game<'_> {
        let log =
            tempfile::Builder::new().tempfile_in(self.folder.path()).unwrap().keep().unwrap().1;
        let process = Process::start(command.stderr(File::create(&log).unwrap()));
        let mut game = Game { desktop: self, process, log, read: 0, window: String::new() };
        game.await_log("ready");
        game.read = 0;
        game.window = eventually("the game's window", || {
            let window = self.xdotool("getactivewindow");
            (self.xdotool(&format!("getwindowpid {window}")) == game.process.0.id().to_string())
                .then_some(window)
        });
        game
    }

    /// Goes on in the background.
    pub fn spawn_xdotool(&self, words: &str) -> Child {
        Command::new("xdotool")
            .args(words.split_whitespace())
            .env("DISPLAY", &self.display)
            .spawn()
            .unwrap()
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

pub struct Game<'a> {
    desktop: &'a Desktop,
    process: Process,
    log: PathBuf,
    /// How much of the log has been awaited.
    read: usize,
    pub window: String,
}

impl Game<'_> {
    /// Taps keys by their X names.
    pub fn keys(&self, keys: &str) {
        self.desktop.xdotool(&format!("key --delay 20 {keys}"));
    }

    pub fn drop_file(&self, path: &Path) {
        crate::drag::drop_file(&self.desktop.display, self.window.parse().unwrap(), path);
    }

    pub fn log(&self) -> String {
        String::from_utf8_lossy(&fs::read(&self.log).unwrap()).into_owned()
    }

    /// Waits for the next line of the log that holds `text`, and gives it.
    pub fn await_log(&mut self, text: &str) -> String {
        let (line, end) = eventually(&format!("{text:?} in the log"), || {
            let log = self.log();
            let found = self.read + log[self.read..].find(text)?;
            let (start, end) =
                (log[..found].rfind('\n').map_or(0, |at| at + 1), found + log[found..].find('\n')?);
            Some((log[start..end].to_owned(), end))
        });
        self.read = end;
        line
    }

    /// For a screen that ignores keys for its first moment.
    pub fn press_until(&mut self, key: &str, text: &str) {
        eventually(text, || {
            self.keys(key);
            sleep(Duration::from_millis(200));
            self.log()[self.read..].contains(text).then_some(())
        });
        self.await_log(text);
    }

    /// Its left, top, width and height.
    pub fn place(&self) -> [usize; 4] {
        let info = self.desktop.tool("xwininfo", &format!("-id {}", self.window));
        let fact = |name: &str| {
            info.lines()
                .find_map(|line| line.trim().strip_prefix(name)?.trim().parse().ok())
                .unwrap()
        };
        ["Absolute upper-left X:", "Absolute upper-left Y:", "Width:", "Height:"].map(fact)
    }

    pub fn screenshot(&self) -> Screenshot {
        let place = self.place();
        Screenshot::from_xwd(&fs::read(self.desktop.path("Xvfb_screen0")).unwrap(), place)
    }

    pub fn await_picture(&self, what: &str, check: impl Fn(&Screenshot) -> bool) -> Screenshot {
        eventually(what, || Some(self.screenshot()).filter(&check))
    }

    /// Waits for the game to end, and for its results to take the place of the well.
    pub fn await_results(&mut self) {
        self.await_log("screen: game over");
        self.await_picture("the results", |shot| shot.at(100, 690) == PANEL);
    }

    /// Waits for it to quit by itself, as the keys asked.
    pub fn await_exit(mut self) {
        assert!(eventually("the game's exit", || self.process.0.try_wait().unwrap()).success());
    }

    /// Ends it with no warning, and gives its log.
    pub fn kill(mut self) -> String {
        self.process.0.kill().unwrap();
        self.process.0.wait().unwrap();
        self.log()
    }

    /// Ends it as a logout does, and gives its log.
    pub fn close(mut self) -> String {
        assert!(self.process.terminate());
        self.log()
    }
}

impl Drop for Game<'_> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("{}", self.log());
        }
    }
}
