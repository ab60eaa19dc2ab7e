//! The handling's switches, the goals, and the rules that only a player's own file has.

use std::sync::Arc;

use crate::engine::level::LevelRise;
use crate::engine::lock_delay::LockKind;
use crate::engine::rule_set::HoldRule;
use crate::engine::testing::{game, position};
use crate::engine::timing::ShiftKind;
use crate::engine::*;

fn modern() -> Arc<RuleSet> {
    RuleSetName::MODERN.latest()
}

/// With the switch off, and on.
fn switched(board: &[&str], queue: &str, switch: fn(&mut HandlingSwitches)) -> [Game; 2] {
    let off = Handling { arr: Micros::ZERO, soft_drop: 0, ..Handling::default() };
    let mut on = off;
    switch(&mut on.switches);
    [off, on].map(|handling| Game::new(position(modern(), board, queue), handling))
}

fn started(goal: Goal) -> Game {
    let mut game = Game::new(Position::new(modern(), goal, Level(1), Seed(1)), Handling::default());
    game.await_piece();
    game
}

fn changed(change: fn(&mut RuleSet)) -> Arc<RuleSet> {
    let mut rules = (*modern()).clone();
    change(&mut rules);
    Arc::new(rules)
}

#[test]
fn preferring_soft_drop_stops_a_slide_in_the_first_gap() {
    let games = switched(&["XXXXXX..XX"; 2], "O", |switches| switches.prefer_soft_drop = true);
    assert_eq!(games.map(|mut game| game.play("+soft +right 200").place()), [(8, 2), (6, 0)]);
}

#[test]
fn a_direction_that_takes_over_again_can_keep_its_charge() {
    let games = switched(&[], "O", |switches| switches.keep_das = true);
    assert_eq!(games.map(|mut game| game.play("+right 200 +left 50 -left").place().0), [7, 8]);
}

#[test]
fn keys_that_are_down_can_hold_and_rotate_a_new_piece() {
    let games = switched(&[], "OJTL", |switches| {
        (switches.initial_hold, switches.initial_rotation) = (true, true)
    });
    let pieces = games.map(|mut game| game.play("+hold +ccw hard").piece().unwrap());
    assert_eq!(
        pieces.map(|piece| (piece.kind(), piece.orientation)),
        [(Kind::T, Orientation::North), (Kind::O, Orientation::West)]
    );
}

#[test]
fn a_key_held_through_the_countdown_acts_once() {
    let mut handling = Handling::default();
    handling.switches.initial_rotation = true;
    let game = Game::new(Position::new(modern(), Goal::Lines(40), Level(1), Seed(1)), handling);
    for keys in ["+cw 1500", "+hold +cw 1500"] {
        assert_eq!(game.clone().play(keys).piece().unwrap().orientation, Orientation::East);
    }
}

#[test]
fn the_level_stays_wherever_points_do_not_count() {
    let level = |goal| {
        let mut position = Position::new(modern(), goal, Level(2), Seed(1));
        position.tally.lines = 35;
        position.level().0
    };
    assert_eq!(
        [Goal::Lines(40), Goal::Garbage(99), Goal::Versus, Goal::RisingGarbage].map(level),
        [2; 4]
    );
    assert_eq!([Goal::Survive, Goal::ScoreInLines(150), Goal::Time(Micros(1))].map(level), [4; 3]);
}

#[test]
fn a_marathon_with_a_length_is_won_at_its_last_line() {
    for (lines, ending) in [(148, None), (149, Some(Ending::Finished))] {
        let mut position = position(modern(), &["XXX....XXX"], "I");
        (position.goal, position.tally.lines) = (Goal::ScoreInLines(150), lines);
        assert_eq!(Game::new(position, Handling::default()).play("hard").ending(), ending);
    }
}

#[test]
fn garbage_rises_ever_faster_by_the_clock_and_lifts_the_piece_until_there_is_no_room() {
    let mut game = started(Goal::RisingGarbage).with_gravity(false);
    let (_, landed) = game.play("+soft 1000 -soft").place();
    assert_eq!((landed, game.next_rise()), (3, Some(Micros::from_seconds(4))));
    assert_eq!(["3999", "1"].map(|wait| game.play(wait).place().1), [3, 4]);
    let mut waits = Vec::new();
    while let (None, Some(wait)) = (game.ending(), game.next_rise()) {
        waits.push(wait);
        game.wait(wait);
    }
    assert!(waits.is_sorted_by(|before, after| before > after), "{waits:?}");
    assert_eq!((game.ending(), game.position().tally.pieces), (Some(Ending::GarbageOut), 0));
}

#[test]
fn a_handicap_scales_the_garbage_received_and_carries_the_fractions() {
    for (percent, received) in [(50, 4), (100, 9), (150, 13)] {
        let mut game = started(Goal::Versus);
        game.position.handicap = Handicap::receiving(percent);
        [1, 1, 3, 4]
            .into_iter()
            .for_each(|rows| game.apply(Input::Garbage(Attack { rows, hole: 0 })));
        assert_eq!(game.position().incoming.rows(), received);
    }
}

#[test]
fn hold_and_lock_resets_can_be_unlimited() {
    let mut game = game(
        changed(|rules| {
            (rules.hold, rules.locking.kind) = (HoldRule::Unlimited, LockKind::UnlimitedResets)
        }),
        &[],
        "TI",
    );
    assert_eq!(game.play("hold hold").piece().unwrap().kind(), Kind::T);
    game.play("+soft 1000 -soft").play(&"left 400 right 400 ".repeat(300));
    assert_eq!(game.position().tally.pieces, 0);
    assert_eq!(game.play("100").position().tally.pieces, 1);
}

#[test]
fn with_no_gravity_and_no_hard_drop_a_soft_drop_locks_a_resting_piece() {
    let mut game =
        game(changed(|rules| (rules.has_gravity, rules.hard_drop) = (false, false)), &[], "T");
    assert_eq!(game.play("+soft 60000 -soft").position().tally.pieces, 0);
    assert_eq!(game.play("soft").position().tally.pieces, 1);
}

#[test]
fn with_no_previews_pieces_still_come_and_can_be_held() {
    let mut game = game(changed(|rules| rules.previews = 0), &[], "");
    assert!(game.play("hold hard hard").piece().is_some());
    assert_eq!((game.position().previews().count(), game.position().tally.pieces), (0, 2));
}

#[test]
fn a_level_that_never_rises_is_the_first_one_and_scores() {
    let mut game = game(
        changed(|rules| rules.levelling.rise = LevelRise::Never),
        &["X.........", "XXX....XXX"],
        "I",
    );
    assert_eq!((game.play("hard").last_lock().points, game.position().level()), (100, Level(1)));
}

#[test]
fn a_fixed_auto_shift_leaves_the_player_their_soft_drop() {
    let position = position(changed(|rules| rules.shifting.kind = ShiftKind::Fixed), &[], "O");
    let mut game =
        Game::new(position, Handling { das: Micros::ZERO, soft_drop: 0, ..Handling::default() });
    assert_eq!(game.play("+soft +left 100").place(), (3, 0));
}
