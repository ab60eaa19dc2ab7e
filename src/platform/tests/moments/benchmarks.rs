//! What the heaviest second costs, and pictures of every moment.

use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

use super::list::{MOMENTS, Moment};
use super::stage::Stage;
use crate::formats::EffectLevel;
use crate::gfx::Size;
use crate::platform::tests::sdl_turn;
use crate::skin::Source;

const FRAME: Duration = Duration::from_nanos(1_000_000_000 / 60);

/// The milliseconds of each frame of a moment. A key is pressed before every third one.
fn frame_times(moment: &Moment) -> Vec<f64> {
    // With no picture made yet, as in a player's first game.
    let mut stage = Stage::new(Size::new(1920, 1080), Source::BUILT_IN[0], EffectLevel::Full);
    moment.begin(&mut stage);
    let mut keys = ["Left", "", "", "Right", "", ""].into_iter().cycle();
    let frame = |_| {
        let (began, loading) = (Instant::now(), stage.loading);
        stage.pass(FRAME);
        stage.keys(keys.next().filter(|_| !moment.ends).unwrap_or_default());
        stage.paint();
        (began.elapsed() - (stage.loading - loading)).as_secs_f64() * 1000.0
    };
    (0..moment.length().div_duration_f32(FRAME) as u32).map(frame).collect()
}

#[test]
#[ignore = "a benchmark"]
fn frames_of_each_moment() {
    let _turn = sdl_turn();
    for moment in MOMENTS {
        // The median of each frame over five runs, which takes out the machine's own hiccups.
        let runs = [(); 5].map(|()| frame_times(moment));
        let median = |frame: usize| {
            let mut times = runs.each_ref().map(|run| run[frame]);
            times.sort_by(f64::total_cmp);
            times[2]
        };
        let times = Vec::from_iter((0..runs[0].len()).map(median));
        let worst = |times: &mut dyn Iterator<Item = &f64>| times.copied().fold(0.0, f64::max);
        println!(
            "{:14} mean {:.2} ms, worst {:.2} ms (frame {}), worst with a key {:.2} ms, worst in any run {:.2} ms",
            moment.name,
            times.iter().sum::<f64>() / times.len() as f64,
            worst(&mut times.iter()),
            (0..times.len()).max_by(|&a, &b| times[a].total_cmp(&times[b])).unwrap(),
            worst(&mut times.iter().step_by(3)),
            worst(&mut runs.iter().flatten()),
        );
    }
}

/// Keeps twelve frames of each moment, and a data folder with a saved copy just before it, in
/// target/moments/. SKIN and EFFECTS choose other than the usual ones, and MOMENTS names a few.
#[test]
#[ignore = "a benchmark"]
fn pictures_of_each_moment() {
    let _turn = sdl_turn();
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("target/moments");
    let skin = std::env::var("SKIN").map_or(Source::BUILT_IN[0], |skin| skin.leak());
    let effects =
        std::env::var("EFFECTS").map_or(EffectLevel::Full, |level| level.parse().unwrap());
    let mut stage = Stage::new(Size::new(1280, 720), skin, effects);
    let is_wanted = |name| std::env::var("MOMENTS").map_or(true, |names| names.contains(name));
    for moment in MOMENTS.iter().filter(|moment| is_wanted(moment.name)) {
        let folder = folder.join(moment.name);
        fs::create_dir_all(&folder).unwrap();
        moment.begin(&mut stage);
        let start = stage.now;
        for picture in 0..12 {
            // Closer together at first, where most happens.
            let due = start + moment.length().mul_f32((picture as f32 / 11.5).powi(2)) + FRAME;
            while stage.now < due {
                stage.pass(FRAME.min(due - stage.now));
                stage.draw();
            }
            stage.paint();
            fs::write(folder.join(format!("{picture:02}.png")), stage.frame.to_png()).unwrap();
        }
        moment.set_up(&mut stage);
        stage.keys("Esc Down Down Enter Enter");
        stage.app.quit();
        let _ = fs::remove_dir_all(folder.join("data"));
        std::process::Command::new("cp")
            .arg("-r")
            .arg(stage.folder.path())
            .arg(folder.join("data"))
            .status()
            .unwrap();
    }
}
