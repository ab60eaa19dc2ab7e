//! Measures a program from outside: it presses keys through XTEST, and reads Xvfb's frame buffer.

use std::collections::HashSet;
use std::fs::{self, File};
use std::os::unix::fs::FileExt;
use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use rand::{RngExt, SeedableRng};
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{KEY_PRESS_EVENT, KEY_RELEASE_EVENT};
use x11rb::protocol::xtest::ConnectionExt;
use x11rb::rust_connection::RustConnection;

use crate::desktop::{Desktop, Process, SCREEN, eventually};

/// The X key codes of Left and Right.
const ARROWS: [u8; 2] = [113, 114];
const PRESSES: usize = 40;
/// Every so many pixels are read, across and down. A cell is 20 at least.
const STRIDE: usize = 6;
/// So many of them must change: more than a digit or a light of the scenery covers.
const MOVED: usize = 8;
const LOOK_EVERY: Duration = Duration::from_micros(100);
const GIVE_UP: Duration = Duration::from_millis(150);

/// A part of the window, in shares of its width and height.
#[derive(Clone, Copy)]
pub struct Part {
    pub across: [f32; 2],
    pub down: [f32; 2],
}

pub struct Probe<'a> {
    desktop: &'a Desktop,
    program: Process,
    keyboard: RustConnection,
    frame_buffer: File,
    /// From the launch.
    pub first_frame: Duration,
}

pub fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

pub fn millis(time: Duration) -> f64 {
    time.as_secs_f64() * 1000.0
}

/// Of all its threads.
fn cpu_time(process: &Process) -> Duration {
    let threads = fs::read_dir(format!("/proc/{}/task", process.0.id())).unwrap().flatten();
    let stats =
        threads.filter_map(|thread| fs::read_to_string(thread.path().join("schedstat")).ok());
    stats.map(|line| Duration::from_nanos(line.split(' ').next().unwrap().parse().unwrap())).sum()
}

impl<'a> Probe<'a> {
    /// Returns once the window shows a picture.
    pub fn launch(desktop: &'a Desktop, command: &mut Command) -> Self {
        command.env_clear().env("DISPLAY", &desktop.display).env("HOME", desktop.path(""));
        command.env("SDL_AUDIODRIVER", "dummy").current_dir(desktop.path(""));
        let keyboard = x11rb::connect(Some(&desktop.display)).unwrap().0;
        let frame_buffer = File::open(desktop.path("Xvfb_screen0")).unwrap();
        let launched = Instant::now();
        let program = Process::start(command.stdout(Stdio::null()).stderr(Stdio::null()));
        let mut probe =
            Self { desktop, program, keyboard, frame_buffer, first_frame: Duration::ZERO };
        let middle = SCREEN.map(|side| [side / 2 - 150, side / 2 + 150]);
        while HashSet::<_>::from_iter(probe.brightness(middle)).len() < 5 {
            assert!(launched.elapsed() < Duration::from_secs(30), "{command:?} shows nothing");
            sleep(Duration::from_millis(1));
        }
        probe.first_frame = launched.elapsed();
        probe
    }

    fn brightness(&self, [[left, right], [top, bottom]]: [[usize; 2]; 2]) -> Vec<u16> {
        // The file ends with the pixels.
        let start =
            self.frame_buffer.metadata().unwrap().len() as usize - 4 * SCREEN[0] * SCREEN[1];
        let (mut line, mut read) = (vec![0; 4 * (right - left)], Vec::new());
        for y in (top..bottom).step_by(STRIDE) {
            let offset = start + 4 * (y * SCREEN[0] + left);
            self.frame_buffer.read_exact_at(&mut line, offset as u64).unwrap();
            let sum = |pixel: &[u8]| pixel[..3].iter().copied().map(u16::from).sum::<u16>();
            read.extend(line.chunks(4 * STRIDE).map(sum));
        }
        read
    }

    fn on_screen(&self, Part { across, down }: Part) -> [[usize; 2]; 2] {
        let active = || Some(self.desktop.xdotool("getactivewindow")).filter(|id| !id.is_empty());
        let [left, top, width, height] = self.desktop.place_of(&eventually("the window", active));
        [
            across.map(|share| left + (share * width as f32) as usize),
            down.map(|share| top + (share * height as f32) as usize),
        ]
    }

    fn send(&self, event: u8, key: u8) {
        self.keyboard.xtest_fake_input(event, key, 0, x11rb::NONE, 0, 0, 0).unwrap();
        self.keyboard.flush().unwrap();
    }

    /// The median time from a press of Left or Right until the board's pixels change.
    pub fn key_to_pixel(&self, board: Part) -> Duration {
        let (area, mut random) = (self.on_screen(board), rand_pcg::Pcg32::seed_from_u64(1));
        let press = |key| {
            // So that the presses do not keep step with the frames.
            sleep(Duration::from_micros(random.random_range(90_000..110_000)));
            let before = self.brightness(area);
            let has_moved = |now: Vec<u16>| {
                now.iter().zip(&before).filter(|(now, then)| now.abs_diff(**then) > 60).count()
                    >= MOVED
            };
            let pressed = Instant::now();
            self.send(KEY_PRESS_EVENT, key);
            while !has_moved(self.brightness(area)) && pressed.elapsed() < GIVE_UP {
                sleep(LOOK_EVERY);
            }
            let took = pressed.elapsed();
            sleep(Duration::from_millis(40).saturating_sub(took));
            self.send(KEY_RELEASE_EVENT, key);
            took
        };
        let mut times = Vec::from_iter(ARROWS.into_iter().cycle().take(PRESSES).map(press));
        times.retain(|&time| time < GIVE_UP);
        assert!(times.len() >= PRESSES * 3 / 4, "only {} presses moved a piece", times.len());
        times.sort();
        times[times.len() / 2]
    }

    /// The program's and the X server's share of one core, in percent.
    fn cpu_during(&self, activity: impl FnOnce()) -> f64 {
        let used = || cpu_time(&self.program) + cpu_time(&self.desktop.server);
        let (began, before) = (Instant::now(), used());
        activity();
        100.0 * used().saturating_sub(before).div_duration_f64(began.elapsed())
    }

    /// Over three seconds of four taps a second.
    pub fn cpu_in_play(&self) -> f64 {
        self.cpu_during(|| {
            for key in ARROWS.repeat(6) {
                self.send(KEY_PRESS_EVENT, key);
                sleep(Duration::from_millis(40));
                self.send(KEY_RELEASE_EVENT, key);
                sleep(Duration::from_millis(210));
            }
        })
    }

    /// Over two seconds, from a second after the pause key.
    pub fn cpu_paused(&self) -> f64 {
        self.desktop.xdotool("key --delay 80 p sleep 1");
        self.cpu_during(|| sleep(Duration::from_secs(2)))
    }

    /// The most that it has had resident.
    pub fn peak_megabytes(&self) -> f64 {
        let status = fs::read_to_string(format!("/proc/{}/status", self.program.0.id())).unwrap();
        let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
        peak.trim_end_matches("kB").trim().parse::<f64>().unwrap() / 1024.0
    }
}
