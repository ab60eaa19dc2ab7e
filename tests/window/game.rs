//! The game running on a desktop: what is sent to it, and what it traces and shows.

use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use crate::desktop::{Desktop, Process, eventually};
use crate::media::{ACCENT, Screenshot, write_square};
use crate::trace::{ScreenId, Trace};

/// A key that has had no effect for this long was ignored.
const PRESS_AGAIN_AFTER: Duration = Duration::from_millis(700);

impl Desktop {
    pub fn launch(&self, arguments: &[impl AsRef<OsStr>]) -> Game<'_> {
        self.launch_with(self.command().args(arguments))
    }

    /// Returns once `screen` takes keys.
    pub fn open(&self, arguments: &[&str], screen: ScreenId) -> Game<'_> {
        let mut game = self.launch(arguments);
        game.await_screen(screen);
        game
    }

    /// For a test that compares pictures: nothing moves by itself.
    pub fn without_effects() -> Self {
        let desktop = Self::start();
        desktop.write_settings("[display]\neffects = 'none'\n");
        // It hides the scenes, whose layers come a moment after the first frame.
        write_square(&desktop.path("assets/background.png"), [30, 30, 60]);
        desktop
    }

    pub fn write_settings(&self, text: &str) {
        fs::create_dir_all(self.path("data")).unwrap();
        fs::write(self.path("data/settings.toml"), text).unwrap();
    }

    pub fn open_title(&self) -> Game<'_> {
        self.open(&["--mute"], ScreenId::Title)
    }

    /// Returns once the game has the keyboard.
    pub fn launch_with(&self, command: &mut Command) -> Game<'_> {
        let (file, log) = tempfile::NamedTempFile::new_in(self.path("")).unwrap().keep().unwrap();
        let process = Process::start(command.stderr(file));
        let mut game = Game { desktop: self, process, log, awaited: 0, window: String::new() };
        game.await_trace(&Trace::Ready);
        game.awaited = 0;
        game.window = eventually("the game's window", || {
            let window = self.xdotool("getactivewindow");
            (self.xdotool(&format!("getwindowpid {window}")) == game.process.0.id().to_string())
                .then_some(window)
        });
        game
    }
}

/// What the game has written to standard error.
#[derive(Debug, Default)]
pub struct Log {
    pub traces: Vec<Trace>,
    /// Every other line.
    pub messages: Vec<String>,
}

impl Log {
    pub fn locks(&self) -> usize {
        self.traces.iter().filter(|trace| matches!(trace, Trace::Locked { .. })).count()
    }

    pub fn has_shown(&self, screen: ScreenId) -> bool {
        self.traces.contains(&Trace::Screen(screen))
    }

    /// Whether a fault on the screen has had `name` in it.
    pub fn has_warned_of(&self, name: &str) -> bool {
        self.traces.iter().any(|trace| is_warning_of(trace, name))
    }
}

fn is_warning_of(trace: &Trace, name: &str) -> bool {
    matches!(trace, Trace::Warning(text) if text.contains(name))
}

pub struct Game<'a> {
    desktop: &'a Desktop,
    process: Process,
    log: PathBuf,
    /// How many traces have been awaited or passed over.
    awaited: usize,
    pub window: String,
}

impl Game<'_> {
    /// Taps keys by their X names.
    pub fn keys(&self, keys: &str) {
        self.desktop.xdotool(&format!("key --delay 20 {keys}"));
    }

    /// Taps keys, and waits for the screen that they lead to.
    pub fn go(&mut self, keys: &str, screen: ScreenId) {
        self.keys(keys);
        self.await_screen(screen);
    }

    /// Ends the game in play from its pause menu.
    pub fn give_up(&mut self) {
        self.go("Escape", ScreenId::Pause);
        self.go("Up Up Return", ScreenId::GameOver);
    }

    pub fn click(&self, [x, y]: [usize; 2]) {
        self.desktop.xdotool(&format!("mousemove --window {} {x} {y} click 1", self.window));
    }

    pub fn drop_file(&self, path: &Path) {
        self.drop_files(&[path]);
    }

    pub fn drop_files(&self, paths: &[&Path]) {
        crate::drag::drop_files(&self.desktop.display, self.window.parse().unwrap(), paths);
    }

    pub fn log(&self) -> Log {
        let (bytes, mut log) = (fs::read(&self.log).unwrap(), Log::default());
        let text = String::from_utf8_lossy(&bytes);
        for line in text.split_inclusive('\n').filter_map(|line| line.strip_suffix('\n')) {
            match line.split_once(' ').and_then(|(_, json)| serde_json::from_str(json).ok()) {
                Some(trace) => log.traces.push(trace),
                None => log.messages.push(line.to_owned()),
            }
        }
        log
    }

    /// Passes over traces up to the first that `pick` takes, if there is one yet.
    fn next<T>(&mut self, pick: impl Fn(&Trace) -> Option<T>) -> Option<T> {
        let traces = self.log().traces;
        let mut later = traces.iter().enumerate().skip(self.awaited);
        let (place, picked) = later.find_map(|(place, trace)| Some((place, pick(trace)?)))?;
        self.awaited = place + 1;
        Some(picked)
    }

    pub fn await_next<T>(&mut self, what: &str, pick: impl Fn(&Trace) -> Option<T>) -> T {
        eventually(what, || self.next(&pick))
    }

    pub fn await_trace(&mut self, wanted: &Trace) {
        self.await_next(&format!("{wanted:?}"), |trace| (trace == wanted).then_some(()));
    }

    pub fn await_screen(&mut self, screen: ScreenId) {
        self.await_trace(&Trace::Screen(screen));
    }

    /// A fault on the screen that has `name` in it.
    pub fn await_warning(&mut self, name: &str) {
        let what = format!("a warning of {name:?}");
        self.await_next(&what, |trace| is_warning_of(trace, name).then_some(()));
    }

    /// Gives the next game's rule set, mode and level, such as "modern marathon 1".
    pub fn await_start(&mut self) -> String {
        self.await_next("a new game", |trace| match trace {
            Trace::Started { rules, mode, level } => Some(format!("{rules} {mode} {level}")),
            _ => None,
        })
    }

    /// Gives the first seat's next piece to lock, and its left and bottom, such as "I 3,0".
    pub fn await_lock(&mut self) -> String {
        self.await_lock_at_seat(0)
    }

    pub fn await_lock_at_seat(&mut self, wanted: usize) -> String {
        self.await_next("a lock", |trace| match trace {
            Trace::Locked { seat, kind, left, bottom, .. } if *seat == wanted => {
                Some(format!("{kind} {left},{bottom}"))
            }
            _ => None,
        })
    }

    /// Plays the keys that clear one row under `CLEARING_SEED`.
    pub fn clear_a_row(&mut self) {
        self.keys(crate::CLEARING_KEYS);
        self.await_next("a cleared row", |trace| {
            matches!(trace, Trace::Locked { rows: 1, .. }).then_some(())
        });
    }

    /// For a screen that ignores keys for its first moment.
    pub fn press_until(&mut self, key: &str, wanted: &Trace) {
        let mut pressed: Option<Instant> = None;
        eventually(&format!("{wanted:?}"), || {
            let found = self.next(|trace| (trace == wanted).then_some(()));
            if found.is_none() && pressed.is_none_or(|at| at.elapsed() > PRESS_AGAIN_AFTER) {
                self.keys(key);
                pressed = Some(Instant::now());
            }
            found
        });
    }

    pub fn leave_results(&mut self) {
        self.press_until("Escape", &Trace::Screen(ScreenId::Title));
    }

    /// Its left, top, width and height.
    pub fn place(&self) -> [usize; 4] {
        self.desktop.place_of(&self.window)
    }

    pub fn screenshot(&self) -> Screenshot {
        let place = self.place();
        Screenshot::from_xwd(&fs::read(self.desktop.path("Xvfb_screen0")).unwrap(), place)
    }

    pub fn await_picture(&self, what: &str, check: impl Fn(&Screenshot) -> bool) -> Screenshot {
        eventually(what, || Some(self.screenshot()).filter(&check))
    }

    /// The same picture twice running, so that it is not half of two frames.
    pub fn await_still(&self, what: &str, check: impl Fn(&Screenshot) -> bool) -> Screenshot {
        let mut last = None;
        eventually(what, || {
            let before = last.replace(self.screenshot());
            before.filter(|before| Some(before) == last.as_ref() && check(before))
        })
    }

    /// A menu as it is, and with its focus one row down.
    pub fn move_focus_down(&self) -> [Screenshot; 2] {
        let before = self.await_still("the focus", |shot| shot.count(ACCENT) > 0);
        self.keys("Down");
        let after = self.await_still("the focus a row down", |shot| *shot != before);
        [before, after]
    }

    /// Waits for it to quit by itself, as the keys asked.
    pub fn await_exit(mut self) {
        assert!(eventually("the game's exit", || self.process.0.try_wait().unwrap()).success());
    }

    /// Ends it with no warning.
    pub fn kill(mut self) -> Log {
        self.process.0.kill().unwrap();
        self.process.0.wait().unwrap();
        self.log()
    }

    /// Ends it as a logout does.
    pub fn close(mut self) -> Log {
        assert!(self.process.terminate(), "{:#?}", self.log().messages);
        self.log()
    }
}

impl Drop for Game<'_> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("{}", String::from_utf8_lossy(&fs::read(&self.log).unwrap_or_default()));
        }
    }
}

/// The keys that open one of the home screen's entries, from its first row.
pub fn home_entry(name: &str) -> String {
    const LINKS: &[&str] = &["Modes", "Versus", "Learn", "Profile", "Settings", "Language", "Quit"];
    "Up ".repeat(LINKS.len() - LINKS.iter().position(|&link| link == name).unwrap()) + "Return"
}
