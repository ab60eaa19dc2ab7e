//! The window's figures in docs/performance.md. `scripts/bench-window` names the program to measure.

use std::fs;
use std::net::TcpListener;
use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use crate::desktop::{Desktop, Process};
use crate::probe::{Part, Probe, median, millis};

const RUNS: usize = 5;
const LONE_BOARD: Part = Part { across: [0.38, 0.62], down: [0.05, 0.95] };
const BOARD_IN_A_ROOM: Part = Part { across: [0.17, 0.36], down: [0.12, 0.9] };
const LTRIS_BOARD: Part = Part { across: [0.11, 0.42], down: [0.0, 0.82] };
const HEADINGS: [&str; 5] =
    ["first frame, ms", "key to pixel, ms", "CPU in play, %", "CPU after P, %", "peak memory, MB"];

/// By `HEADINGS`.
type Figures = [f64; 5];

fn minofall(arguments: &str) -> Command {
    let mut command =
        Command::new(std::env::var_os("MINOFALL").expect("MINOFALL names the program"));
    command.args(arguments.split_whitespace());
    command
}

fn measure(probe: &Probe, board: Part) -> Figures {
    let (first_frame, key_to_pixel) = (probe.first_frame, probe.key_to_pixel(board));
    let cpu = [probe.cpu_in_play(), probe.cpu_paused()];
    [millis(first_frame), millis(key_to_pixel), cpu[0], cpu[1], probe.peak_megabytes()]
}

fn alone(settings: &str) -> Figures {
    let desktop = Desktop::start();
    desktop.write_settings(settings);
    let probe = Probe::launch(&desktop, &mut minofall("--data-dir data play"));
    sleep(Duration::from_millis(700));
    measure(&probe, LONE_BOARD)
}

/// As the host, which has the most to do. The guests are bots with no window, on the same machine.
fn among_eight() -> Figures {
    let desktop = Desktop::start();
    let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    let host = format!("--data-dir data host --bind {address} --code KX7 --players 8");
    let probe = Probe::launch(&desktop, &mut minofall(&host));
    let _guests = Vec::from_iter((1..8).map(|number| {
        let guest =
            format!("--data-dir {number} join {address} --code KX7 --bot 2 --pps 2 --headless");
        let mut guest = minofall(&guest);
        Process::start(
            guest.current_dir(desktop.path("")).stdout(Stdio::null()).stderr(Stdio::null()),
        )
    }));
    desktop.xdotool("sleep 1 key Return sleep 4");
    measure(&probe, BOARD_IN_A_ROOM)
}

fn ltris() -> Figures {
    let desktop = Desktop::start();
    // Its pulsing shadow and smooth fall would be taken for answers to a key.
    fs::create_dir(desktop.path(".lgames")).unwrap();
    let settings = b"@\ngametype\xbb1\nhelp\xbb0\nblock_by_block\xbb1\n";
    fs::write(desktop.path(".lgames/ltris.conf"), settings).unwrap();
    let probe = Probe::launch(&desktop, &mut Command::new("/usr/games/ltris"));
    // Its menu entries for a new game, and to start it.
    for y in [268, 226] {
        let click =
            format!("mousemove --window %1 160 {y} sleep 0.3 mousedown 1 sleep 0.1 mouseup 1");
        desktop.xdotool(&format!("sleep 0.5 getactivewindow {click}"));
    }
    sleep(Duration::from_secs(3));
    measure(&probe, LTRIS_BOARD)
}

/// They take turns, so that the machine's moods fall on all alike.
fn print_medians(subjects: &[(&str, &dyn Fn() -> Figures)]) {
    let runs = [(); RUNS].map(|()| Vec::from_iter(subjects.iter().map(|(_, run)| run())));
    println!("\n| | {} |", HEADINGS.join(" | "));
    for (place, (name, _)) in subjects.iter().enumerate() {
        let cell = |column: usize| {
            format!("{:.2}", median(runs.iter().map(|run| run[place][column]).collect()))
        };
        println!("| {name} | {} |", Vec::from_iter((0..HEADINGS.len()).map(cell)).join(" | "));
    }
}

#[test]
#[ignore = "a benchmark"]
fn play_alone_among_eight_and_in_ltris() {
    print_medians(&[("alone", &|| alone("")), ("among eight", &among_eight), ("LTris", &ltris)]);
}

#[test]
#[ignore = "a benchmark"]
fn skins_and_chinese() {
    let skin = |name: &str| alone(&format!("[display]\nskin = '{name}'"));
    print_medians(&[
        ("Chinese", &|| alone("[display]\nlanguage = 'zh-CN'")),
        ("paper", &|| skin("paper")),
        ("neon", &|| skin("neon")),
    ]);
}
