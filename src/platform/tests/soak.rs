//! Seeded random keys, buttons, clicks, resizes, focus changes and dropped files, through every screen.

use std::cell::Cell;
use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use rand::seq::IndexedRandom;
use rand_pcg::Pcg32;
use sdl2::event::{Event, WindowEvent};
use sdl2::keyboard::{Mod, Scancode};
use strum::VariantArray;
use tempfile::TempDir;

use super::*;
use crate::controls::{Action, Device, PadButton, PadLayout, Side};
use crate::platform::events::Incoming;
use crate::store::SettingsFile;
use crate::trace::ScreenId;
use crate::ui::Gesture;

/// Those that lead somewhere come more often.
const KEYS: &str = "Enter Enter Enter Enter Up Up Up Down Down Down Down Left Left Right Right Space Space Space \
    Tab Tab Esc V V E T B G H R Delete Backspace X Z C S N F Q M Ctrl Shift";
const BUTTONS: [PadButton; 9] = {
    use PadButton::{A, Down, Left, Right, Up};
    [A, A, A, Up, Up, Down, Down, Left, Right]
};
const DROPS: [&str; 8] = [
    "match.ttrm",
    "match-v1.replay",
    "games-v1/replays/20261225-053032-080-modern-dig-e90fdf77e73750c8.replay",
    "puzzle-v1.toml",
    "puzzle-v1.fumen",
    "media/red.bmp",
    "media/beep.ogg",
    "scores-v1.json",
];

struct Monkey {
    event_loop: EventLoop,
    now: Rc<Cell<Instant>>,
    random: Pcg32,
    device: Device,
    drops: Vec<PathBuf>,
    /// Each screen's name, with the device in use.
    seen: BTreeSet<(ScreenId, bool)>,
    /// Where to keep a picture of each.
    pictures: Option<PathBuf>,
    _scratch: TempDir,
}

impl Monkey {
    fn new(seed: u64, skin: &str) -> Self {
        let (scratch, fixtures) = (
            tempfile::tempdir().unwrap(),
            Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures"),
        );
        let settings =
            format!("[versus]\nlisten = '127.0.0.1:0'\nfirst_to = 1\n[display]\nskin = '{skin}'");
        fs::write(scratch.path().join(SettingsFile::NAME), settings).unwrap();
        let copy = |name: &str| {
            let path = scratch.path().join(Path::new(name).file_name().unwrap());
            fs::copy(fixtures.join(name), &path).map(|_| path).unwrap()
        };
        let drops =
            DROPS.map(copy).into_iter().chain([scratch.path().join("gone.replay")]).collect();
        let mut event_loop = open_event_loop(&DataFolder::locate(Some(scratch.path())));
        let now = Rc::new(Cell::new(Instant::now()));
        let clock = now.clone();
        event_loop.clock = Box::new(move || clock.get());
        let random = Pcg32::seed_from_u64(seed);
        Self {
            event_loop,
            now,
            random,
            device: Device::Keyboard,
            drops,
            seen: BTreeSet::new(),
            pictures: None,
            _scratch: scratch,
        }
    }

    fn screen(&self) -> ScreenId {
        self.event_loop.app.screen_id()
    }

    fn send(&mut self, event: Event) {
        self.event_loop.dispatch_from(Some(Incoming::Event(event)));
    }

    fn set(&mut self, control: Control, down: bool) {
        let (timestamp, window_id, keycode, keymod, repeat) = (0, 0, None, Mod::NOMOD, false);
        match control {
            Control::Key(key) => {
                let scancode = Scancode::from_i32(key.0.into());
                self.send(match down {
                    true => {
                        Event::KeyDown { timestamp, window_id, keycode, scancode, keymod, repeat }
                    }
                    false => {
                        Event::KeyUp { timestamp, window_id, keycode, scancode, keymod, repeat }
                    }
                });
            }
            Control::Pad(button) => self.event_loop.app.handle(
                Input::Pad { button, down, side: Side::Right, layout: PadLayout::Xbox },
                self.now.get(),
            ),
        }
    }

    fn wait(&mut self, millis: u64) {
        self.now.set(self.now.get() + Duration::from_millis(millis));
        self.event_loop.app.wait_for_loading(Duration::from_secs(60));
        self.event_loop.app.cancel_quit();
        super::refresh_when_loaded(&mut self.event_loop);
        self.event_loop.app.deadline();
        let (screen, by_pad) = (self.screen(), self.device == Device::Pad);
        if self.seen.insert((screen, by_pad))
            && let Some(folder) = &self.pictures
        {
            let (size, canvas) = (self.event_loop.window.size(), self.event_loop.window.canvas());
            let pixels = canvas.read_pixels(None, PixelFormatEnum::RGB24).unwrap();
            let header = format!("P6 {} {} 255\n", size.width, size.height);
            fs::write(
                folder.join(format!("{screen:?}, {:?}.ppm", self.device)),
                [header.as_bytes(), &pixels].concat(),
            )
            .unwrap();
        }
    }

    fn tap(&mut self, control: Control) {
        let held = if self.random.random_ratio(1, 30) { 450 } else { 30 };
        self.set(control, true);
        self.wait(held);
        self.set(control, false);
    }

    fn control(&self, key: &str, button: PadButton) -> Control {
        match self.device {
            Device::Keyboard => Control::Key(Key::from_name(key).unwrap()),
            Device::Pad => Control::Pad(button),
        }
    }

    fn press_anything(&mut self) {
        let key = *KEYS.split_whitespace().collect::<Vec<_>>().choose(&mut self.random).unwrap();
        let buttons = if self.random.random_bool(0.6) { &BUTTONS } else { PadButton::VARIANTS };
        let button = *buttons.choose(&mut self.random).unwrap();
        match self.random.random_range(0..50) {
            0 if self.device == Device::Keyboard => {
                let any = Key(self.random.random_range(4..100));
                self.tap(Control::Key(any));
            }
            1 if self.device == Device::Keyboard => {
                self.set(Control::Key(Key::from_name("Ctrl").unwrap()), true);
                self.tap(self.control(key, button));
                self.set(Control::Key(Key::from_name("Ctrl").unwrap()), false);
            }
            _ => self.tap(self.control(key, button)),
        }
    }

    fn disturb(&mut self) {
        let window = |win_event| Event::Window { timestamp: 0, window_id: 0, win_event };
        let (x, y) = (self.random.random_range(0..1400), self.random.random_range(0..1000));
        match self.random.random_range(0..12) {
            0 if self.pictures.is_none() => {
                self.event_loop.window.canvas().window_mut().set_size(x + 1, y + 1).unwrap()
            }
            1 => [WindowEvent::FocusLost, WindowEvent::FocusGained]
                .into_iter()
                .for_each(|event| self.send(window(event))),
            2 if self.pictures.is_none() => {
                let path = self.drops.choose(&mut self.random).unwrap().clone();
                self.event_loop.dispatch_from(Some(Incoming::Dropped(path)));
            }
            3 => self
                .event_loop
                .app
                .paste(include_str!("../../../tests/fixtures/puzzle-v1.fumen"), self.now.get()),
            4 | 5 => {
                self.send(Event::TextInput { timestamp: 0, window_id: 0, text: "T é\0中".into() })
            }
            6 => self.wait(3000),
            _ => {
                let gesture = *[Gesture::Point, Gesture::Click, Gesture::RightClick, Gesture::Drag]
                    .choose(&mut self.random)
                    .unwrap();
                self.event_loop
                    .app
                    .handle(Input::Mouse(gesture, x as i32, y as i32), self.now.get());
            }
        }
    }

    /// By the way back that each screen shows.
    fn go_home(&mut self) {
        let mut trail = Vec::new();
        while self.screen() != ScreenId::Title {
            trail.push(self.screen());
            assert!(trail.len() < 100, "stuck: {trail:?}");
            // From a game, Esc opens its menu, whose way out is this many rows up.
            let rows_up = match self.screen() {
                ScreenId::Play
                | ScreenId::Countdown
                | ScreenId::Match
                | ScreenId::BetweenRounds
                | ScreenId::Puzzle
                | ScreenId::Trying
                | ScreenId::Trial => {
                    self.pause();
                    match self.screen() {
                        ScreenId::Pause => 3,
                        ScreenId::MatchMenu | ScreenId::PuzzleMenu => 1,
                        _ => 0,
                    }
                }
                ScreenId::Tutorial
                | ScreenId::BetweenSteps
                | ScreenId::Sandbox
                | ScreenId::Counting => {
                    self.pause();
                    usize::from(self.screen() == ScreenId::Pause)
                }
                ScreenId::Drill | ScreenId::Finesse | ScreenId::FinesseMissed => {
                    self.pause();
                    0
                }
                ScreenId::LeaveQuestion => {
                    self.tap_briefly("Enter", PadButton::A);
                    0
                }
                ScreenId::SaveQuestion => {
                    self.tap_briefly("Delete", PadButton::X);
                    0
                }
                ScreenId::Binding => {
                    self.wait(7000);
                    0
                }
                // It takes any button of a pad for an answer, and closes when none comes.
                ScreenId::PadSetUp if self.device == Device::Pad => {
                    self.wait(30_000);
                    0
                }
                ScreenId::BindingAll => {
                    self.tap_briefly("Esc", PadButton::B);
                    self.wait(7000);
                    0
                }
                _ => {
                    self.tap_briefly("Esc", PadButton::B);
                    0
                }
            };
            (0..rows_up).for_each(|_| self.tap_briefly("Up", PadButton::Up));
            (0..rows_up.min(1)).for_each(|_| self.tap_briefly("Enter", PadButton::A));
            self.wait(300);
        }
    }

    fn tap_briefly(&mut self, key: &str, button: PadButton) {
        self.press_and_release(self.control(key, button));
    }

    fn press_and_release(&mut self, control: Control) {
        self.set(control, true);
        self.set(control, false);
        self.event_loop.app.wait_for_loading(Duration::from_secs(60));
    }

    /// Random keys may have bound Start to something else, and left only the keyboard to pause.
    fn pause(&mut self) {
        let bindings = &self.event_loop.app.settings().bindings;
        let (usual, last_resort) =
            (self.control("Esc", PadButton::Start), Control::Key(Key::ESCAPE));
        let own = bindings.of(Action::Pause, self.device).map(|binding| binding.control);
        let pauses = |control: &Control| {
            bindings.owner((*control).into()).is_none_or(|action| action == Action::Pause)
        };
        let control = [usual].into_iter().chain(own).chain([last_resort]).find(pauses);
        self.press_and_release(control.expect("something pauses"));
    }

    /// Outings from the title and back, by keyboard alone and by pad alone in turn.
    fn roam(&mut self, minutes: u64) {
        let end = self.now.get() + Duration::from_secs(60 * minutes);
        while self.now.get() < end {
            self.device = if self.device == Device::Pad { Device::Keyboard } else { Device::Pad };
            for _ in 0..self.random.random_range(0..11) {
                self.tap_briefly("Down", PadButton::Down);
            }
            for _ in 0..self.random.random_range(5..120) {
                match self.screen() {
                    // Nothing may be dialled but this machine, so no address is ever typed.
                    ScreenId::Joining => self.tap_briefly("Esc", PadButton::B),
                    _ if self.random.random_ratio(1, 8) => self.disturb(),
                    _ => self.press_anything(),
                }
                let pause = self.random.random_range(0..100);
                self.wait(pause);
            }
            self.go_home();
        }
    }
}

#[test]
fn no_input_panics_and_every_screen_leads_back_to_the_title() {
    let _turn = sdl_turn();
    let mut monkey = Monkey::new(1, "default");
    monkey.roam(2);
    assert!(monkey.seen.len() >= 12, "{:?}", monkey.seen);
}

#[cfg(target_os = "linux")]
mod benchmarks {
    use super::*;
    use crate::store::{LargeBlocks, treat_large_blocks};

    /// Megabytes in memory, open files, and threads.
    fn holdings() -> [usize; 3] {
        // What was left running is given time to notice.
        std::thread::sleep(Duration::from_millis(500));
        let pages: usize = fs::read_to_string("/proc/self/statm")
            .unwrap()
            .split(' ')
            .nth(1)
            .unwrap()
            .parse()
            .unwrap();
        let count = |folder| fs::read_dir(folder).unwrap().count();
        [pages / 256, count("/proc/self/fd"), count("/proc/self/task")]
    }

    #[test]
    #[ignore = "a benchmark"]
    fn soak_for_three_hours() {
        let _turn = sdl_turn();
        treat_large_blocks(LargeBlocks::Released);
        let mut monkey = Monkey::new(2, "default");
        let held = [20; 9].map(|minutes| {
            monkey.roam(minutes);
            // Random keys never find the rarest screens.
            walk::through_every_screen();
            let held = holdings();
            println!("megabytes, files and threads: {held:?}");
            held
        });
        println!(
            "random input found {} of {} screens",
            BTreeSet::from_iter(monkey.seen.iter().map(|seen| seen.0)).len(),
            ScreenId::VARIANTS.len()
        );
        // The least of each hour, since caches and searches come and go.
        let least =
            |hour: &[[usize; 3]], kind: usize| hour.iter().map(|held| held[kind]).min().unwrap();
        assert!((0..3).all(|kind| least(&held[6..], kind) <= least(&held[..3], kind) * 5 / 4));
    }

    /// Keeps a picture of each screen that it finds, in each skin, in target/screens/.
    #[test]
    #[ignore = "a benchmark"]
    fn soak_for_pictures() {
        let _turn = sdl_turn();
        for (seed, skin) in (3..).zip(crate::skin::Source::BUILT_IN) {
            let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("target/screens").join(skin);
            fs::create_dir_all(&folder).unwrap();
            let mut monkey = Monkey { pictures: Some(folder.clone()), ..Monkey::new(seed, skin) };
            monkey.roam(60);
            assert!(fs::read_dir(folder).unwrap().count() >= monkey.seen.len());
        }
    }
}
