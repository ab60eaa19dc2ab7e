use std::time::Instant;

use rand::{RngExt, SeedableRng};

use super::callout::Callout;
use super::row_motion::{Lifts, RowMotion};
use crate::engine::{Board, Event, HEIGHT};
use crate::formats::EffectLevel;
use crate::session::Script;
use crate::ui::animation::Clock;

fn announced(board: &[&str], piece: (&str, i8), inputs: &str) -> Vec<String> {
    let piece =
        serde_json::json!({"type": piece.0, "orientation": "east", "left": piece.1, "bottom": 0});
    let script =
        serde_json::json!({"board": board, "piece": piece, "queue": "I", "inputs": inputs});
    let events = Script::parse(&script.to_string()).unwrap().play().unwrap().take_events();
    let callouts = events
        .iter()
        .filter_map(Event::lock)
        .filter_map(|lock| Callout::of(&lock.clear, Instant::now()));
    callouts
        .flat_map(|it| [it.headline].into_iter().chain(it.detail))
        .map(|words| words.to_string())
        .collect()
}

#[test]
fn quads_and_spins_that_score_are_named_and_a_single_is_not() {
    let slot = ["XXXX......", "XXX...XXXX", "XXXX.XXXXX"];
    assert_eq!(announced(&slot, ("T", 4), "cw hard"), ["T-spin", "Double"]);
    assert!(announced(&slot, ("T", 4), "cw").is_empty());
    assert!(announced(&slot, ("T", 4), "hard").is_empty());
    assert_eq!(announced(&["XXXXXXXXX."; 5], ("I", 9), "hard"), ["Quad"]);
}

#[test]
fn no_row_jumps_when_rows_are_cleared_or_rise() {
    let (mut random, now) = (rand_pcg::Pcg32::seed_from_u64(1), Instant::now());
    let clock = Clock::new(now, EffectLevel::Full);
    for _ in 0..300 {
        // Where each row of the board is seen, which must never change while no time passes.
        let (mut seen, mut lifts) = (Vec::from_iter((0..HEIGHT).map(f32::from)), Lifts::NONE);
        for _ in 0..3 {
            let full: [bool; 4] = random.random();
            let mut board = Board::from_text(&full.map(|_| "XXXXXXXXX.")).unwrap();
            for y in (0..4).filter(|&y| full[y as usize]) {
                board.paint(crate::engine::Cell { x: 9, y }, Some(crate::engine::Colour::Grey));
            }
            let (cleared, risen) = (board.clear_full_rows(), random.random_range(0..4));
            cleared.iter().rev().for_each(|y| _ = seen.remove(y as usize));
            seen.splice(..0, (0..risen).map(|_| f32::NAN));
            lifts = RowMotion::new(lifts, cleared, risen, now).lifts(&clock);
            for (row, &place) in (0..20).zip(&seen).filter(|(_, place)| !place.is_nan()) {
                assert_eq!(f32::from(row) + lifts.of(row), place);
            }
        }
    }
}
