//! A bot at the buttons of a running game, on a pretend wall clock.

use super::*;
use crate::bot::{Bot, BotController, BotWorker, Budget, Strength};
use crate::engine::{Event, Level};
use crate::formats::Players;

fn bot_controller() -> BotController {
    let brain =
        Bot::BuiltIn(Strength::FULL).start(Duration::ZERO, Some(Budget::Nodes(1500)), Seed(0));
    BotController::new(BotWorker::at_once(brain.unwrap()), Micros::from_millis(400))
}

fn watch(rules: RuleSetName, mode: Mode, level: Level) -> Player<BotGame> {
    let plan = Plan { seed: Some(Seed(5)), level, ..Plan::new(rules.latest(), mode) };
    Player::of(Session::bot_game(plan, "A bot".into(), bot_controller()))
}

#[test]
fn a_bot_finishes_a_sprint_at_the_first_and_last_level_of_each_rule_set_and_it_replays() {
    for rules in RuleSetName::all() {
        for level in [rules.latest().first_level, rules.latest().last_starting_level] {
            let mut player = watch(rules, Mode::SPRINT, level);
            player.wait(300_000);
            let tally = player.game().position().tally;
            assert_eq!(
                player.game().ending(),
                Some(Ending::Finished),
                "{} {tally:?}",
                rules.as_str()
            );
            assert!(tally.pieces < 115, "{} {tally:?}", rules.as_str());

            let recording = player.recording();
            assert_eq!(recording.summary.players, Players::Bot("A bot".into()));
            assert_eq!(
                &Playback::verify(recording.replay, |_, _| {}).unwrap().run().game,
                player.game()
            );
        }
    }
}

#[test]
fn a_bot_keeps_its_pace_and_still_spins_when_pieces_fall_at_once() {
    for level in [1, 20] {
        let mut player = watch(RuleSetName::MODERN, Mode::MARATHON, Level(level));
        player.wait(40_000);
        let events = player.session.take_events();
        let spins = events.iter().filter(|event| matches!(event, SessionEvent::Game(_, Event::Locked(lock)) if lock.attack >= 4)).count();
        let pieces = player.game().position().tally.pieces;
        assert!(
            (85..=101).contains(&pieces) && spins >= 8,
            "{pieces} pieces and {spins} spins at level {level}"
        );
    }
}

#[test]
fn a_bot_plans_again_once_its_piece_has_fallen_past_the_way() {
    let board = [&["..X......."; 9][..], &["..XXXXXXXX"; 2]].concat();
    let script = serde_json::json!({"rules": "steady", "board": board, "queue": "OO"});
    let mut game = Script::parse(&script.to_string()).unwrap().play().unwrap();
    let mut bot_controller = bot_controller();
    bot_controller.act(&game).unwrap();
    assert_eq!(bot_controller.target(&game).unwrap().piece.left(), 0);
    // It is kept from the keys until the piece is too low to get over the wall.
    game.advance_to(Micros::from_millis(12_000));
    bot_controller.act(&game).unwrap();
    let target = bot_controller.target(&game).unwrap().piece;
    while game.position().tally.pieces == 0 {
        match bot_controller.act(&game).unwrap() {
            Some(input) => game.apply(input),
            None => game.advance_to(game.now() + Micros::from_millis(1)),
        }
    }
    let lock = game.take_events().iter().find_map(Event::lock).unwrap().clone();
    assert!(target.left() > 2 && lock.piece.coincides_with(&target));
}
