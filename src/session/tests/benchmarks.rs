//! Figures for docs/performance.md, printed by `scripts/bench`. They assert only that the work was done.

use std::fs;

use super::saves::SaveFolder;
use super::*;
use crate::formats::{AnySummary, Recording};
use crate::store::ReplayFiles;

fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let began = Instant::now();
    (work(), began.elapsed())
}

fn median_and_worst(mut times: Vec<Duration>) -> String {
    times.sort();
    format!("median {:.1?}, worst {:.1?}", times[times.len() / 2], times[times.len() - 1])
}

#[test]
#[ignore = "a benchmark"]
fn saves_seeks_and_lists() {
    let mut player = Player::start(RuleSetName::MODERN, Mode::ZEN);
    let mut saved_in = SaveFolder::new(&player);
    for end in [150, 10_050] {
        let (mut preparing, mut writing) = (Vec::new(), Vec::new());
        while player.game().position().tally.pieces < end {
            player.wait(300);
            player.place_tidily();
            player.session.take_events();
            let (write, took) = timed(|| saved_in.prepare(&mut player));
            if player.game().position().tally.pieces + 101 >= end {
                preparing.push(took);
                writing.push(timed(write).1);
            }
        }
        println!(
            "a save near piece {}: preparing {}; writing {}",
            end - 50,
            median_and_worst(preparing.split_off(1)),
            median_and_worst(writing.split_off(1))
        );
    }

    let path = saved_in.keep_replay(&player);
    let (mut playback, opening) =
        timed(|| Playback::verify(Recording::load(&path).unwrap().replay, |_, _| {}).unwrap());
    let (mut random, end) = (Pcg32::seed_from_u64(1), playback.span().1);
    let seeks = (0..1000)
        .map(|_| timed(|| playback.seek(Micros(random.random_range(0..end.0)))).1)
        .collect();
    println!(
        "a replay of {} pieces: opens in {opening:.1?}; a seek {}",
        playback.all_pieces(),
        median_and_worst(seeks)
    );

    let mut sprinter = Player::start(RuleSetName::MODERN, Mode::SPRINT);
    sprinter.play_out();
    let sprint = sprinter.recording().to_bytes().unwrap();
    println!(
        "a sprint of {:.1} keys a piece: {} bytes",
        sprinter.seat().scoreboard().rates().keys_per_piece,
        sprint.len()
    );
    for index in 1..5000 {
        fs::write(
            path.with_file_name(format!(
                "20990101-{index:06}-000-modern-sprint-{index:016x}.replay"
            )),
            &sprint,
        )
        .unwrap();
    }
    let (listed, took) = timed(|| {
        let entries = ReplayFiles::new(&saved_in.folder).list().unwrap();
        entries.iter().take(10).for_each(|entry| _ = AnySummary::load(&entry.path).unwrap());
        entries.len()
    });
    assert_eq!(listed, 5000);
    println!("the list of {listed} replays, with its first page read: {took:.1?}");
}
