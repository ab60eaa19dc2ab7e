//! Master's timing, levels, score and grades.

use crate::engine::grade::Split;
use crate::engine::testing::position;
use crate::engine::*;

const TICK: Micros = Micros(1);

fn frames(count: u64) -> Micros {
    Micros::from_frames(count)
}

fn at_level(level: u32, board: &[&str], queue: &str) -> Game {
    let mut position = position(RuleSetName::MASTER.latest(), board, queue);
    position.tally.starting_level = Level(level);
    Game::new(position, Handling::default())
}

/// Soft-drops the piece, and stops at its lock.
fn drop(game: &mut Game) -> Lock {
    game.play("+soft");
    while game.piece().is_some() {
        game.advance_to(game.next_deadline().unwrap());
    }
    game.play("-soft").last_lock()
}

#[test]
fn the_next_piece_comes_after_30_frames_and_41_more_after_a_clear() {
    assert_eq!(drop(&mut at_level(0, &[], "I")).delay, frames(30));
    assert_eq!(drop(&mut at_level(0, &["XXX....XXX"], "I")).delay, frames(71));
}

#[test]
fn auto_shift_comes_after_14_frames_then_every_frame_and_charges_between_pieces() {
    let mut game = at_level(0, &[], "TT");
    game.play("+left");
    assert_eq!(
        [frames(14) - TICK, TICK, frames(1)].map(|wait| game.wait(wait).place().0),
        [2, 1, 0]
    );
    drop(game.play("-left"));
    assert_eq!(game.play("+right").wait(frames(30)).place().0, 4);
    assert_eq!(game.wait(frames(1)).place().0, 5);
}

#[test]
fn only_a_fall_restarts_the_lock_delay() {
    let start = at_level(500, &["XXXXX....."], "O");
    let lock_after = |keys| start.clone().play(keys).play("600").last_lock().at;
    let landed = Micros(17 * 833);
    assert_eq!(lock_after("400 left cw right"), landed + frames(30));
    assert_eq!(lock_after("400 right"), Micros(400_833) + frames(30));
}

#[test]
fn soft_drop_is_a_row_a_frame_and_locks_a_resting_piece_at_once() {
    assert_eq!(drop(&mut at_level(0, &[], "O")).at, Micros(17 * frames(1).0));
    assert_eq!(at_level(500, &[], "O").play("100 soft").last_lock().at, Micros::from_millis(100));
}

#[test]
fn with_no_gravity_it_takes_a_second_press_to_lock() {
    let mut game = at_level(0, &[], "O").with_gravity(false);
    assert_eq!(game.play("+soft 1000 -soft left").place(), (3, 0));
    assert_eq!(game.play("soft").last_lock().piece.left(), 3);
}

#[test]
fn a_key_that_is_down_rotates_the_new_piece_if_that_fits() {
    for (top, facing) in [("..........", Orientation::East), (".....X....", Orientation::North)] {
        let mut game = at_level(0, &[&[top; 17][..], &["X........."]].concat(), "OI");
        drop(game.play("left left left"));
        assert_eq!(game.play("+cw 500").piece().unwrap().orientation, facing);
    }
}

#[test]
fn gravity_follows_the_table() {
    let interval = |level| at_level(level, &[], "T").fall_interval().unwrap().0;
    assert_eq!(
        [0, 29, 30, 199, 200, 251, 419, 450, 500, 999].map(interval),
        [1_066_667, 1_066_667, 711_111, 29_630, 1_066_667, 16_667, 3333, 5556, 833, 833]
    );
}

#[test]
fn a_piece_adds_a_level_but_only_a_line_ends_a_section() {
    let after = |level, board: &[&str]| {
        let mut game = at_level(level, board, "II");
        assert_eq!(game.position().level(), Level(level));
        drop(&mut game);
        game.await_piece();
        (game.position().level().0, game.position().splits.len(), game.ending())
    };
    assert_eq!([0, 98, 99, 997, 998].map(|level| after(level, &[]).0), [1, 99, 99, 998, 998]);
    assert_eq!(after(99, &["XXX....XXX"]), (101, 1, None));
    assert_eq!(after(998, &["XXX....XXX"]), (999, 1, Some(Ending::Finished)));
}

#[test]
fn the_ghost_shows_below_level_100() {
    let display = RuleSetName::MASTER.latest().display;
    assert_eq!([99, 100].map(|level| display.shows_ghost(Level(level))), [true, false]);
}

#[test]
fn a_clear_scores_by_level_soft_drop_lines_and_combo() {
    let mut game = at_level(10, &["XXXX..XXXX"; 4], "OOOO");
    // (⌈12 / 4⌉ + 18) × 2 × 3, and then (⌈15 / 4⌉ + 18) × 2 × 5 × 4 for the perfect clear.
    assert_eq!(drop(&mut game).points, 126);
    game.await_piece();
    assert_eq!(drop(&mut game).points, 880);
    game.await_piece();
    drop(&mut game);
    assert_eq!(game.position().tally.combo_factor.0, 1);

    // At 20G it is gravity that brings the piece down.
    assert_eq!(drop(&mut at_level(500, &["X.........", "XXX....XXX"], "I")).points, 126);
}

#[test]
fn grades_follow_the_score() {
    let grade = |score| Grade::of(score, &[]).to_string();
    assert_eq!(
        [0, 399, 400, 12_000, 15_999, 16_000, 120_000, 999_999].map(grade),
        ["9", "9", "8", "1", "1", "S1", "S9", "S9"]
    );
    assert_eq!("GM".parse(), Ok(Grade::TOP));
}

#[test]
fn the_top_grade_needs_all_three_checkpoints() {
    let just = [(300, 255, 12_000), (500, 450, 40_000), (999, 810, 126_000)].map(
        |(level, seconds, score)| Split {
            level: Level(level),
            time: Micros::from_seconds(seconds),
            score,
        },
    );
    assert_eq!(Grade::of(126_000, &just), Grade::TOP);
    assert_ne!(Grade::of(126_000, &just[..2]), Grade::TOP);
    for place in 0..3 {
        let (mut late, mut short) = (just, just);
        late[place].time.0 += 1;
        short[place].score -= 1;
        assert_eq!([late, short].map(|splits| Grade::of(126_000, &splits).to_string()), ["S9"; 2]);
    }
}

#[test]
fn the_history_makes_repeats_rare_and_the_first_piece_is_never_s_z_or_o() {
    let deal = |seed, count| {
        Position::new(RuleSetName::MASTER.latest(), Goal::Survive, Level(0), Seed(seed))
            .upcoming(count)
    };
    assert!((0..200).all(|seed| ![Kind::S, Kind::Z, Kind::O].contains(&deal(seed, 0)[0])));
    // Four draws all fall in a history of about 3.8 types for one piece in eleven.
    let pieces = deal(1, 20_000);
    let recent = pieces.windows(5).filter(|run| run[..4].contains(&run[4])).count();
    assert!((1600..2100).contains(&recent), "{recent}");
    let pinned: String = deal(1, 20).iter().map(Kind::to_string).collect();
    assert_eq!(pinned, "TSOIZLTSJZILSSZOLISJT");
}
