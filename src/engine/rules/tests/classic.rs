//! Each change of revision 2, beside what revision 1 still does.

use crate::engine::testing::{game, position};
use crate::engine::*;

const FRAME: Micros = Micros(16_639);

fn frames(count: u64) -> Micros {
    Micros(FRAME.0 * count)
}

fn both(board: &[&str], queue: &str) -> [Game; 2] {
    [RuleSetName::CLASSIC.original(), RuleSetName::CLASSIC.latest()]
        .map(|rules| game(rules, board, queue))
}

fn at_level(level: u32, lines: u32) -> Game {
    let mut position = position(RuleSetName::CLASSIC.latest(), &[], "TT");
    (position.tally.starting_level, position.tally.lines) = (Level(level), lines);
    Game::new(position, Handling::default())
}

#[test]
fn a_seed_deals_the_same_pieces() {
    let [first, second] = both(&[], "").map(|game| game.position().upcoming(100));
    assert_eq!(first, second);
}

#[test]
fn only_the_first_piece_waits_96_frames() {
    let mut game = at_level(29, 0);
    assert_eq!(game.play("left").wait(frames(96) - Micros(1)).place(), (3, 18));
    assert_eq!(game.wait(Micros(1)).place(), (3, 17));
    game.wait(frames(18 + 10));
    assert_eq!((game.position().tally.pieces, game.place()), (1, (4, 18)));
    assert_eq!(game.wait(FRAME).place(), (4, 17));
}

#[test]
fn soft_drop_ends_that_wait() {
    let mut game = at_level(18, 0);
    assert_eq!(game.play("500 soft").wait(frames(3) - Micros(1)).place(), (4, 18));
    assert_eq!(game.wait(Micros(1)).place(), (4, 17));
}

#[test]
fn the_first_row_of_a_soft_drop_comes_two_frames_after_the_press() {
    let rows = both(&[], "T").map(|mut game| {
        game.play("100 +soft");
        [Micros::ZERO, frames(2) - Micros(1), Micros(1), frames(2)]
            .map(|wait| game.wait(wait).place().1)
    });
    assert_eq!(rows, [[17, 17, 16, 15], [18, 18, 17, 16]]);
}

#[test]
fn a_direction_ends_a_soft_drop_and_nothing_shifts_until_it_is_let_go() {
    let [mut first, mut second] = both(&[], "T");
    assert_eq!(first.play("+soft 70 +left 300").place(), (2, 6));
    assert_eq!(second.play("+soft 70 +left 300").place(), (4, 16));
    assert_eq!(second.play("-left 100").place(), (4, 16));
    assert_eq!(second.play("-soft left").place(), (3, 16));
}

#[test]
fn a_held_direction_bars_a_soft_drop_and_keeps_its_charge() {
    let [_, mut game] = both(&[], "T");
    game.play("+left").wait(frames(10));
    assert_eq!(game.play("+soft 500").place(), (3, 18));
    assert_eq!(game.das_charge(), frames(10));
    assert_eq!(game.play("-soft").wait(frames(6)).place(), (2, 18));
}

#[test]
fn a_new_piece_may_overlap_and_tops_out_only_if_it_locks_there() {
    let tower = ["....X....."; 20];
    let [first, second] = both(&tower, "OO");
    assert_eq!((first.ending(), second.ending()), (Some(Ending::BlockOut), None));

    let (mut freed, mut stuck) = (second.clone(), second);
    assert_eq!(freed.play("right +soft 700").last_lock().piece.left(), 5);
    assert_eq!(stuck.play("left").place(), (4, 18));
    assert_eq!(stuck.wait(frames(96)).ending(), Some(Ending::BlockOut));
    assert_eq!(stuck.position().board.to_text(), tower);
}

#[test]
fn the_highest_starts_first_rise_at_200_lines() {
    for (start, rise) in [(18, 130), (24, 190), (25, 200), (26, 200), (29, 200)] {
        let risen = |lines| at_level(start, lines).position().level().0 - start;
        assert_eq!([rise - 1, rise, rise + 10].map(risen), [0, 1, 2]);
    }
}
