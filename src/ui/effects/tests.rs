use std::time::Instant;

use rand::{RngExt, SeedableRng};

use super::callout::Callout;
use super::hidden_stack::TileAges;
use super::in_danger;
use super::row_motion::{Lifts, RowMotion};
use crate::engine::{
    Board, Button, Colour, CustomName, Event, Game, Goal, HEIGHT, Level, Micros, Position, Seed,
};
use crate::formats::{EffectLevel, parse_rule_file};
use crate::session::Script;
use crate::ui::animation::Clock;

fn announced(rules: &str, board: &[&str], piece: (&str, i8), inputs: &str) -> Vec<String> {
    let piece =
        serde_json::json!({"type": piece.0, "orientation": "east", "left": piece.1, "bottom": 0});
    let script = serde_json::json!({"rules": rules, "board": board, "piece": piece, "queue": "I", "inputs": inputs});
    let events = Script::parse(&script.to_string()).unwrap().play().unwrap().take_events();
    let callouts =
        events.iter().filter_map(Event::lock).filter_map(|lock| Callout::of(lock, Instant::now()));
    callouts
        .flat_map(|it| [it.headline].into_iter().chain(it.detail))
        .map(|words| words.to_string())
        .collect()
}

#[test]
fn quads_and_spins_that_score_are_named_and_a_single_is_not() {
    let slot = ["XXXX......", "XXX...XXXX", "XXXX.XXXXX"];
    assert_eq!(announced("modern", &slot, ("T", 4), "cw hard"), ["T-spin", "Double"]);
    assert!(announced("modern", &slot, ("T", 4), "cw").is_empty());
    assert!(announced("modern", &slot, ("T", 4), "hard").is_empty());
    assert_eq!(announced("modern", &["XXXXXXXXX."; 5], ("I", 9), "hard"), ["Quad"]);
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

#[test]
fn a_spin_is_named_by_its_piece() {
    let slot = ["XXX.XXXXX.", "XXX...XXXX", "XXX..XXXXX"];
    assert_eq!(announced("league", &slot, ("S", 3), "cw hard"), ["Mini S-spin", "Single"]);
}

#[test]
fn danger_begins_as_far_under_a_new_piece_whatever_the_rules() {
    for (rules, lowest) in [("modern", 16), ("classic", 16), ("pocket", 16), ("league", 18)] {
        let is_in_danger = |rows| {
            let script = serde_json::json!({"rules": rules, "board": vec!["X........."; rows]});
            in_danger(&Script::parse(&script.to_string()).unwrap().play().unwrap())
        };
        assert_eq!([lowest - 1, lowest].map(is_in_danger), [false, true], "{rules}");
    }
}

#[test]
fn an_invisible_stack_shows_only_what_has_just_come_wherever_it_has_moved() {
    let rules =
        parse_rule_file("[display]\nstack = 'invisible'", CustomName::new("Blind")).unwrap();
    let (mut random, mut clears) = (rand_pcg::Pcg32::seed_from_u64(1), 0);
    for seed in 0..150 {
        let position = Position::new(rules.clone(), Goal::Garbage(100), Level(1), Seed(seed));
        let (mut game, mut ages) = (Game::new(position, Default::default()), TileAges::default());
        let seen = |game: &Game, ages: &TileAges| -> Vec<Colour> {
            let tiles = game.position().board.tiles();
            tiles
                .filter(|tile| ages.opacity(game, tile.0) > 0.0)
                .map(|tile| tile.1.colour)
                .collect()
        };
        assert_eq!(seen(&game, &ages).len(), 90, "it can be studied during the countdown");
        while game.ending().is_none() {
            while let Some(change) = ages.next_change(&game) {
                game.advance_to(change);
            }
            game.advance_to(game.now() + Micros(1));
            assert_eq!(seen(&game, &ages), []);
            let side = if random.random() { Button::Left } else { Button::Right };
            (0..random.random_range(0..4)).for_each(|_| game.tap(Button::Clockwise));
            (0..random.random_range(0..6)).for_each(|_| game.tap(side));
            game.tap(Button::Hard);
            for lock in game.take_events().iter().filter_map(Event::lock) {
                ages.lock(lock);
                let kept = lock.piece.cells().filter(|cell| lock.rows.iter().all(|y| y != cell.y));
                let mut expected = vec![Colour::Grey; 9 * lock.refilled as usize];
                expected.extend(kept.map(|_| lock.piece.colour));
                assert_eq!(seen(&game, &ages), expected);
                clears += lock.clear.rows;
            }
        }
    }
    assert!(clears > 5);
}
