//! A bot at the buttons of a running game, on a pretend wall clock.

use std::sync::Arc;

use proptest::prelude::*;

use super::*;
use crate::bot::{Bot, BotController, BotWorker, Budget, Observation, Placement, Strength};
use crate::engine::arbitrary::{seeded, valid_rules};
use crate::engine::{Board, Event, Goal, Handling, Level, Lock, Position, RuleSet, Setup};
use crate::formats::Players;

fn bot_controller() -> BotController {
    searching(1500)
}

fn searching(nodes: u64) -> BotController {
    let brain =
        Bot::BuiltIn(Strength::FULL).start(Duration::ZERO, Some(Budget::Nodes(nodes)), Seed(0));
    BotController::new(BotWorker::at_once(brain.unwrap()), Micros::from_millis(400))
}

fn at_strength(strength: Strength, seed: Seed) -> BotController {
    let bot = Bot::BuiltIn(strength);
    BotController::new(
        BotWorker::at_once(bot.start(Duration::ZERO, None, seed).unwrap()),
        bot.pace(),
    )
}

struct AloneInMatches {
    pieces_per_second: f64,
    attack_per_piece: f64,
    top_outs: u64,
}

/// Over so many games of 500 pieces, with nobody to send garbage.
fn alone_in_matches(strength: Strength, games: u64) -> AloneInMatches {
    let (mut pieces, mut attack, mut time, mut top_outs) = (0, 0, Micros::ZERO, 0);
    for seed in (1..=games).map(Seed) {
        let position = Position::new(RuleSetName::MODERN.latest(), Goal::Versus, Level(1), seed);
        let mut seat = Seat::new(
            Game::new(position, Handling::default()),
            Controller::Bot(at_strength(strength, seed)),
        );
        while seat.game().position().tally.pieces < 500 && seat.game().ending().is_none() {
            seat.advance_to(seat.game().now() + Micros::from_millis(100));
        }
        (pieces, attack) =
            (pieces + seat.game().position().tally.pieces, attack + seat.run().counters.attack);
        (time, top_outs) =
            (time + seat.game().elapsed(), top_outs + u64::from(seat.game().ending().is_some()));
    }
    let (pieces, attack) = (f64::from(pieces), f64::from(attack));
    AloneInMatches {
        pieces_per_second: pieces * 1e6 / time.0 as f64,
        attack_per_piece: attack / pieces,
        top_outs,
    }
}

#[test]
fn each_strength_plays_as_it_is_shown_to_and_none_is_far_from_the_last() {
    let shown =
        Strength::ALL.map(|strength| strength.skill().attack_per_minute(strength.skill().pace));
    assert!(shown.is_sorted_by(|a, b| (1.6..2.2).contains(&(b / a))), "{shown:?}");
    for (strength, shown) in Strength::ALL.into_iter().zip(shown).take(7).skip(1) {
        let played = alone_in_matches(strength, 2);
        let speed = played.pieces_per_second * strength.skill().pace.0 as f64 / 1e6;
        let attack = 60.0 * played.pieces_per_second * played.attack_per_piece / shown;
        assert_eq!(played.top_outs, 0, "{strength}");
        assert!(
            (0.95..1.05).contains(&speed) && (0.7..1.3).contains(&attack),
            "{strength}: {speed}, {attack}"
        );
    }
}

fn watch(rules: RuleSetName, mode: Mode, level: Level) -> Player<BotGame> {
    let plan = Plan { seed: Some(Seed(5)), level, ..Plan::new(rules.latest(), mode) };
    Player::of(Session::bot_game(plan, "A bot".into(), bot_controller()))
}

#[test]
fn a_bot_finishes_a_sprint_at_a_slow_and_a_fast_level_of_each_rule_set_and_it_replays() {
    for rules in RuleSetName::all() {
        // Nobody who taps ten times a second clears lines where pieces fall a row a frame.
        let fastest = if rules.latest().locking.has_delay() { Level::MAX } else { Level(19) };
        for level in [rules.latest().first_level, rules.latest().last_starting_level.min(fastest)] {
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
    let setup = Setup {
        board: Board::from_text(&board).unwrap(),
        queue: vec![Kind::O; 2],
        ..Setup::default()
    };
    let mut position = Position::set_up(RuleSetName::STEADY.latest(), Seed(0), setup).unwrap();
    position.goal = Goal::Lines(2);
    let mut game = Game::new(position, Handling::default());
    game.await_piece();
    let mut bot_controller = bot_controller();
    bot_controller.act(&game).unwrap();
    assert_eq!(bot_controller.target(&game).unwrap().piece.left(), 0);
    // It is kept from the keys until the piece is too low to get over the wall.
    game.advance_to(game.now() + Micros::from_seconds(12));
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
fn a_bot_makes_no_finesse_fault_in_a_sprint() {
    for rules in RuleSetName::all() {
        let mut session = session(rules.latest(), Mode::SPRINT, 2, 300);
        session.set_pace(Strength::FULL.skill().pace);
        play(&mut session, 200);
        let faults = session.seats().first().run().counters.faults;
        assert_eq!((session.game().ending(), faults), (Some(Ending::Finished), 0), "{rules}");
    }
}

#[test]
fn where_input_speed_matters_a_bot_taps_ten_times_a_second_and_locks_where_it_last_planned() {
    let starts = [
        (RuleSetName::CLASSIC, 19),
        (RuleSetName::STEADY, 30),
        (RuleSetName::MASTER, 500),
        (RuleSetName::RUSH, 9),
    ];
    for (rules, level) in starts {
        let plan = Plan {
            seed: Some(Seed(4)),
            level: Level(level),
            ..Plan::new(rules.latest(), Mode::MARATHON)
        };
        let mut session = Session::bot_game(plan, "A bot".into(), searching(100));
        session.set_pace(Micros::from_millis(50));
        let locks = play(&mut session, 60);
        assert_eq!(locks.len(), 60, "{rules}");
        assert!(locks.iter().all(|(lock, target)| {
            target.is_none_or(|target| lock.piece.coincides_with(&target.piece))
        }));

        let steps =
            Vec::from_iter(session.seats().first().moves().iter().flat_map(|played| &played.steps));
        for thumb in
            [&[Left, Right, Soft, Button::Hard][..], &[Button::Clockwise, Button::CounterClockwise]]
        {
            let presses = steps
                .iter()
                .filter(|step| thumb.iter().any(|&button| step.input == Input::Press(button)));
            let times = Vec::from_iter(presses.map(|step| step.at.0));
            assert!(
                times.len() > 20 && times.is_sorted_by(|a, b| a + 100_000 <= *b),
                "{rules}: {times:?}"
            );
        }
    }
}

#[test]
fn a_bot_tucks_under_each_kind_of_soft_drop() {
    for rules in [RuleSetName::MODERN, RuleSetName::CLASSIC, RuleSetName::MASTER] {
        let board = Board::from_text(&["XXXX......", "..........", ".........."]).unwrap();
        let setup = Setup { board, queue: vec![Kind::O], ..Setup::default() };
        let position = Position::set_up(rules.latest(), Seed(0), setup).unwrap();
        let game = Game::new(position, Handling::default());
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
    let mut session = session(RuleSetName::LEAGUE.latest(), Mode::SURVIVAL, 1, 3000);
    let locks = play(&mut session, 60);
    let (game, times) =
        (session.game(), Vec::from_iter(locks.iter().map(|lock| lock.0.at.as_millis())));
    assert!((22..=26).contains(&game.elapsed().as_seconds()), "{times:?}");
    let left = game.position().board.garbage_rows().len();
    assert!(game.ending().is_none() && left <= 2, "{left}");
}

proptest! {
    #![proptest_config(seeded(80, 20))]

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

mod benchmarks;
