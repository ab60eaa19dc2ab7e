//! A bot at the buttons of a running game, on a pretend wall clock.

use std::sync::Arc;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::bot::{Bot, BotController, BotWorker, Budget, Observation, Placement, Strength};
use crate::engine::arbitrary::valid_rules;
use crate::engine::{Board, Event, Level, Lock, Position, RuleSet, Setup};
use crate::formats::Players;

fn bot_controller() -> BotController {
    searching(1500)
}

fn searching(nodes: u64) -> BotController {
    let brain =
        Bot::BuiltIn(Strength::FULL).start(Duration::ZERO, Some(Budget::Nodes(nodes)), Seed(0));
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

/// Until the game ends or so many pieces lock. Gives each lock, with where the bot last meant it to be.
fn play(session: &mut Session<BotGame>, pieces: usize) -> Vec<(Lock, Option<Placement>)> {
    let (mut locks, mut target) = (Vec::new(), None);
    while locks.len() < pieces && session.game().ending().is_none() {
        assert!(session.skip_ahead(), "the game has stalled: {:?}", session.game());
        for event in session.take_events() {
            if let SessionEvent::Game(_, Event::Locked(lock)) = event {
                locks.push((*lock, target.take()));
            }
        }
        target = session.seats().first().bot().unwrap().target(session.game());
    }
    locks
}

fn session(rules: Arc<RuleSet>, mode: Mode, seed: u64, nodes: u64) -> Session<BotGame> {
    let plan = Plan { seed: Some(Seed(seed)), ..Plan::new(rules, mode) };
    Session::bot_game(plan, "A bot".into(), searching(nodes))
}

#[test]
fn a_bot_passes_level_500_of_master_and_at_20g_steers_only_pieces_that_have_landed() {
    let mut session = session(RuleSetName::MASTER.latest(), Mode::MARATHON, 1, 1500);
    while session.game().position().level() < Level(500) {
        assert_eq!(play(&mut session, 1).len(), 1, "{:?}", session.game().position().tally);
    }
    let start = session.game().now();
    for (lock, target) in play(&mut session, 30) {
        assert!(lock.piece.coincides_with(&target.unwrap().piece));
    }

    let Some(AnyRecording::Solo(recording)) = session.recording() else { panic!("no lone game") };
    let (mut game, mut initial_rotations) = (recording.replay.start.clone(), 0);
    for step in recording.replay.moves.iter().flat_map(|played| &played.steps) {
        game.advance_to(step.at);
        if step.at > start && matches!(step.input, Input::Press(button) if button != Soft) {
            assert_eq!(game.piece(), game.ghost());
            initial_rotations += usize::from(game.piece().is_none());
        }
        game.apply(step.input);
    }
    assert!(initial_rotations > 0);
}

#[test]
fn a_bot_tucks_under_each_kind_of_soft_drop() {
    for rules in [RuleSetName::MODERN, RuleSetName::CLASSIC, RuleSetName::MASTER] {
        let board = Board::from_text(&["XXXX......", "..........", ".........."]).unwrap();
        let setup = Setup { board, queue: vec![Kind::O], ..Setup::default() };
        let position = Position::set_up(rules.latest(), Seed(0), setup).unwrap();
        let game = Game::new(position, BotController::handling());
        let placements = Observation::of(&game).unwrap().placements();
        let is_tuck = |placed: &&Placement| (placed.piece.left(), placed.piece.bottom()) == (0, 0);
        let tuck = *placements.iter().find(is_tuck).unwrap();
        let bot = BotController::new(BotWorker::scripted(vec![tuck]), Micros::from_millis(400));
        let mut seat = Seat::new(game, Controller::Bot(bot));
        seat.advance_to(Micros::from_seconds(4));
        assert!(seat.new_locks().next().unwrap().piece.coincides_with(&tuck.piece), "{rules}");
    }
}

#[test]
fn a_bot_digs_at_its_pace_as_garbage_rises_under_its_piece() {
    let mut session = session(RuleSetName::LEAGUE.latest(), Mode::SURVIVAL, 1, 300);
    let locks = play(&mut session, 60);
    let (game, times) =
        (session.game(), Vec::from_iter(locks.iter().map(|lock| lock.0.at.as_millis())));
    assert!((22..=26).contains(&game.elapsed().as_seconds()), "{times:?}");
    assert!(game.ending().is_none() && game.position().board.garbage_rows().len() <= 2);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 80,
        rng_seed: RngSeed::Fixed(20),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn under_any_rules_a_bot_places_its_pieces_in_time_that_passes_and_it_replays(
        rules in valid_rules(), mode in prop::sample::select(Mode::ALL), seed: u64,
    ) {
        let mut session = session(rules, mode, seed, 100);
        let locks = play(&mut session, 12);
        prop_assert!(locks.is_sorted_by(|earlier, later| earlier.0.at < later.0.at));
        if let Some(AnyRecording::Solo(recording)) = session.recording() {
            let playback = Playback::verify(recording.replay, |_, _| {}).unwrap();
            prop_assert_eq!(&playback.run().game, session.game());
        }
    }
}
