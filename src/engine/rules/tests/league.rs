//! League's attack, and what it does only in a match.

use crate::engine::testing::{game, position};
use crate::engine::*;

/// An upright I from the spawn fills this.
const WELL: &str = "IIIII.IIII";

fn versus(board: &[&str], queue: &str, change: impl FnOnce(&mut Position)) -> Game {
    let mut position = position(RuleSetName::LEAGUE.latest(), board, queue);
    (position.goal, position.gravity) = (Goal::Versus, false);
    change(&mut position);
    Game::new(position, Handling::default())
}

fn receive(game: &mut Game, rows: u8) {
    game.apply(Input::Garbage(Attack { rows, hole: 0 }));
}

fn sent(lock: &Lock) -> Vec<u8> {
    lock.sent.iter().collect()
}

fn attack(mut chain: Chain, rows: u32, spin: Spin) -> u32 {
    let rules = RuleSetName::LEAGUE.latest();
    rules.attack_of(&rules.clear(&mut chain, rows, spin, false))
}

#[test]
fn a_combo_multiplies_and_even_singles_send_in_the_end() {
    let at = |combo, rows, spin| attack(Chain { combo, difficult: 0 }, rows, spin);
    assert_eq!(
        [0, 1, 2, 5, 6, 15, 16].map(|combo| at(combo, 1, Spin::None)),
        [0, 0, 1, 1, 2, 2, 3]
    );
    assert_eq!([0, 1, 2, 4].map(|combo| at(combo, 4, Spin::None)), [4, 5, 6, 8]);
    assert_eq!([Spin::Mini, Spin::Full].map(|spin| at(0, 3, spin)), [2, 6]);
    assert_eq!(attack(Chain { combo: 2, difficult: 1 }, 2, Spin::Full), 7);
}

#[test]
fn ending_a_chain_of_five_sends_a_surge_in_three_attacks() {
    for (difficult, surge) in
        [(4, vec![]), (5, vec![1, 1, 2]), (6, vec![2, 2, 1]), (10, vec![3; 3])]
    {
        let mut game = versus(&[WELL], "I", |position| position.tally.chain.difficult = difficult);
        assert_eq!(sent(&game.play("cw hard").last_lock()), surge);
    }
}

#[test]
fn a_perfect_clear_keeps_the_chain_and_sends_five_more_by_themselves() {
    let mut game = versus(&["III....III"], "I", |position| position.tally.chain.difficult = 7);
    assert_eq!(sent(&game.play("hard").last_lock()), [1, 5]);
    assert_eq!(game.position().tally.chain.difficult, 8);
}

/// What a quad sends, and what still waits.
fn quad_against(waiting: u8, pieces: u32, sent_before: u32) -> (u32, u32) {
    let mut game = versus(&[WELL; 5], "I", |position| {
        (position.tally.pieces, position.tally.sent) = (pieces, sent_before);
    });
    receive(&mut game, waiting);
    (game.play("cw hard").last_lock().sent.rows(), game.position().incoming.rows())
}

#[test]
fn an_attack_cancels_first_and_double_in_the_opener_phase() {
    assert_eq!([1, 4, 10].map(|waiting| quad_against(waiting, 14, 0)), [(3, 0), (0, 0), (0, 6)]);
    assert_eq!([1, 6, 10].map(|waiting| quad_against(waiting, 13, 0)), [(3, 0), (0, 0), (0, 2)]);
    assert_eq!([10, 11].map(|sent| quad_against(10, 13, sent)), [(0, 2), (0, 6)]);
}

#[test]
fn garbage_may_rise_after_twenty_frames() {
    let mut game = versus(&[], "III", |_| {});
    receive(&mut game, 9);
    assert_eq!(
        ["333 hard", "1 hard", "hard"].map(|keys| game.play(keys).last_lock().risen),
        [0, 8, 1]
    );
}

#[test]
fn attacks_grow_after_three_minutes_of_a_match_and_never_alone() {
    let quad = |goal, seconds| {
        let mut game = versus(&[WELL; 5], "I", |position| position.goal = goal);
        game.wait(Micros::from_seconds(seconds)).play("cw hard").last_lock().attack
    };
    assert_eq!([0, 211, 212, 305].map(|seconds| quad(Goal::Versus, seconds)), [4, 4, 5, 8]);
    assert_eq!(quad(Goal::Survive, 305), 4);
}

#[test]
fn gravity_grows_after_two_minutes_of_a_match() {
    let interval = |seconds| {
        let mut game = versus(&[], "I", |_| {});
        game.wait(Micros::from_seconds(seconds)).clone().with_gravity(true).fall_interval()
    };
    assert_eq!(
        [0, 120, 400].map(interval),
        [833_333, 833_333, 16_667].map(|time| Some(Micros(time)))
    );
    let mut game = versus(&[], "I", |position| position.gravity = true);
    assert_eq!(["833", "1"].map(|wait| game.play(wait).place().1), [21, 20]);
}

#[test]
fn nothing_locks_out_and_a_blocked_piece_is_lifted_only_after_a_clear() {
    let tower = |bottom| [&["....I....."; 22][..], &[bottom]].concat();
    let mut position = position(RuleSetName::LEAGUE.latest(), &tower("IIIIIIIII."), "T");
    assert_eq!(Game::new(position.clone(), Handling::default()).ending(), Some(Ending::BlockOut));
    position.tally.chain.combo = 1;
    assert_eq!(Game::new(position, Handling::default()).place(), (3, 23));

    let mut game = game(RuleSetName::LEAGUE.latest(), &["I........."; 21], "IO");
    assert_eq!(game.play("left left left hard").last_lock().piece.bottom(), 21);
    assert_eq!(game.ending(), None);
}
