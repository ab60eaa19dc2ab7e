//! The coach at work on recorded games, and its hints.

use std::sync::Arc;

use proptest::prelude::*;

mod benchmarks;

use super::*;
use crate::bot::{Placement, Strength, Verdict, solve};
use crate::coach::{Habit, MoveGrade, Turn, trials};
use crate::engine::arbitrary::{seeded, valid_rules};
use crate::engine::{FinesseInput, Handling};
use crate::formats::tetrio::sample::{SampleGame, file_of};
use crate::formats::{GameId, Mistake, PracticeList, Puzzle, tetrio};

fn turns(player: &Player) -> Turns {
    Turns::new(vec![Playback::verify(player.recording().replay, |_, _| {}).unwrap()])
}

fn finished(mut review: Review) -> Review {
    while review.is_running() {
        review.wait();
    }
    assert!(review.is_whole());
    review
}

fn answer(game: &Game) -> Hint {
    let (woken, wait) = std::sync::mpsc::channel();
    let mut hint = Hint::ask(game, Arc::new(move || woken.send(()).unwrap()));
    wait.recv().unwrap();
    hint.advance();
    hint
}

#[test]
fn a_review_is_the_same_on_any_number_of_cores_and_shows_the_shorter_keys() {
    let mut player = Player::start(RuleSetName::MODERN, Mode::SPRINT);
    player.hold_down(Hold);
    player.wait(1500);
    player.tap(&[Left, Left, Left, Hard, Hard, Clockwise, Clockwise, Clockwise, Hard, Hard]);
    let [one, three] = [1, 3].map(|threads| finished(Review::on_threads(turns(&player), threads)));
    assert_eq!((&one.moves, &one.summary), (&three.moves, &three.summary));

    let faults: Vec<_> =
        one.moves.iter().map(|played| (played.faults, &played.shortest[..])).collect();
    assert_eq!(
        faults,
        [
            (2, &[FinesseInput::Das(Left)][..]),
            (0, &[]),
            (2, &[FinesseInput::Tap(Button::CounterClockwise)]),
            (0, &[])
        ]
    );
    // The first piece was held as it appeared, and is judged from before that.
    assert_eq!(one.game_at(0).unwrap().piece().unwrap().kind(), Kind::I);
    assert!(
        one.summary
            .costliest
            .is_sorted_by(|&a, &b| one.moves[a].judgement.loss >= one.moves[b].judgement.loss)
    );
}

fn press_anything(player: &mut Player, random: &mut Pcg32, presses: usize) {
    for _ in 0..presses {
        let button = Button::VARIANTS[random.random_range(..Button::VARIANTS.len())];
        if random.random_bool(0.3) {
            player.hold_down(button)
        } else {
            player.tap(&[button])
        }
        player.wait(random.random_range(0..300));
    }
}

#[test]
fn every_lock_of_any_keys_is_a_turn_on_the_board_that_it_locked_on() {
    let mut random = Pcg32::seed_from_u64(9);
    for (rules, &mode) in RuleSetName::all()
        .into_iter()
        .flat_map(|rules| Mode::ALL.iter().map(move |mode| (rules, mode)))
    {
        let mut player = Player::with(Plan {
            level: rules.latest().last_starting_level,
            ..Plan::new(rules.latest(), mode)
        });
        press_anything(&mut player, &mut random, 400);
        let mut playback = Playback::verify(player.recording().replay, |_, _| {}).unwrap();
        for index in 0..playback.all_pieces() {
            let turn = playback.turn(index).unwrap();
            assert_eq!(
                turn.game.position().board,
                turn.lock.before,
                "{} {mode} {index}",
                rules.as_str()
            );
            if index % 6 == 0 {
                trials::judged(&turn.game, Placement::of(&turn.lock), Some(0));
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(120, 20))]

    #[test]
    fn under_any_rules_each_move_is_judged_and_makes_a_puzzle_that_starts(
        rules in valid_rules(), mode in prop::sample::select(Mode::ALL), seed: u64,
    ) {
        let mut player = Player::with(Plan::new(rules, mode));
        press_anything(&mut player, &mut Pcg32::seed_from_u64(seed), 40);
        let mut playback = Playback::verify(player.seat().replay(), |_, _| {}).unwrap();
        for index in 0..playback.all_pieces().min(3) {
            let turn = playback.turn(index).unwrap();
            prop_assert_eq!(&turn.game.position().board, &turn.lock.before);
            trials::judged(&turn.game, Placement::of(&turn.lock), Some(0));
            prop_assert!(Puzzle::of_game(&turn.game).start(Handling::default()).is_ok());
        }
    }
}

#[test]
fn a_move_of_each_rule_set_can_be_kept_for_practice_and_tried_again() {
    for rules in RuleSetName::all() {
        let mut player = Player::start(rules, Mode::SURVIVAL);
        player.wait(7000);
        (0..3).for_each(|_| player.place_tidily());
        let game =
            Playback::verify(player.recording().replay, |_, _| {}).unwrap().turn(0).unwrap().game;
        let mistake = Mistake {
            id: (GameId(1), 0),
            date: jiff::Timestamp::UNIX_EPOCH,
            title: String::new(),
            game,
        };
        let mut list = PracticeList::default();
        list.add(std::slice::from_ref(&mistake));
        let kept = PracticeList::from_bytes(&list.to_bytes()).unwrap().mistakes;
        assert_eq!(kept[0].game.position().board, mistake.game.position().board);

        let mut trial = Player::of(Session::practice(kept, Arc::new(|| ())).unwrap());
        trial.wait(20_000);
        assert_eq!(trial.game().piece(), mistake.game.piece(), "{rules}");
        trial.hold_down(Soft);
        trial.wait(3000);
        trial.tap(&[Soft, Hard]);
        assert_eq!(trial.session.status(), Status::Over, "{rules}");
    }
}

#[test]
fn a_stopped_review_keeps_what_it_has() {
    let mut player = Player::start(RuleSetName::STEADY, Mode::ZEN);
    player.tap(&[Hard; 8]);
    let mut review = Review::on_threads(turns(&player), 1);
    review.wait();
    review.stop();
    review.collect();
    assert_eq!((review.moves.len(), review.is_running(), review.is_whole()), (1, false, false));
}

#[test]
fn a_mistake_makes_a_puzzle_that_can_be_solved() {
    let mut made = 0;
    for kind in trials::kinds_of_game() {
        for (game, played) in trials::moves_of(Strength::ALL[1], kind, 2).skip(6).step_by(5).take(3)
        {
            let Some(puzzle) = puzzle_of(&game, &trials::judged(&game, played, Some(3000)).best)
            else {
                continue;
            };
            let verdict = solve(&puzzle.start(Handling::default()).unwrap(), &|| false);
            assert!(matches!(verdict, Verdict::Solved(_)), "{}", puzzle.to_text(None));
            made += 1;
        }
    }
    assert!(made >= 22, "{made}");
}

#[test]
fn a_hint_in_a_puzzle_starts_from_where_the_piece_is() {
    let board = crate::engine::Board::from_text(&["XXXX..XXXX"]).unwrap();
    let puzzle = Puzzle { board, queue: vec![Kind::O, Kind::I], ..Puzzle::default() };
    let mut game = puzzle.start(Handling::default()).unwrap();
    assert!(
        matches!(answer(&game), Hint::Move(placed) if (placed.piece.kind(), placed.piece.left()) == (Kind::O, 4))
    );
    game.tap(Hold);
    assert!(matches!(answer(&game), Hint::Move(placed) if placed.piece.kind() == Kind::I));
    game.tap(Hard);
    assert!(matches!(answer(&game), Hint::Hopeless));
}

#[test]
fn a_hint_in_zen_is_the_coachs_best_move_and_leaves_the_game_unranked() {
    let mut player = Player::start(RuleSetName::STEADY, Mode::ZEN);
    let Hint::Move(advice) = answer(player.game()) else { panic!("no hint") };
    assert_eq!(trials::judged(player.game(), advice, None).loss.grade(), MoveGrade::Best);
    player.session.toggle_hint(Arc::new(|| ()));
    assert_eq!(player.session.mode.ranking(), Ranking::Unranked(Unranked::Hint));
}

fn imported(pieces: usize) -> VerifiedReplay {
    let (ann, bo) = (SampleGame::by_bot(5, pieces), SampleGame::by_bot(6, 2 * pieces));
    let file = file_of(&[vec![ann.player("ann", "winner"), bo.player("bo", "disconnect")]]);
    VerifiedReplay::of(
        AnyRecording::Match(tetrio::import(&file, &[]).unwrap().recording),
        PlayedBy::Us,
    )
    .unwrap()
}

#[test]
fn only_a_name_makes_a_side_of_an_imported_match_ours() {
    let replay = imported(2);
    assert_eq!(
        [&[][..], &["Bo".to_owned()]].map(|names| replay.own_seat(names)),
        [None, Some(SeatId::SECOND)]
    );
}

#[test]
fn the_coach_counts_the_bag_of_an_imported_game() {
    let turns = imported(20).turns(SeatId::FIRST).unwrap().starting_at(0, 20);
    for Turn { game, .. } in turns {
        let (position, left) = (game.position(), game.position().bag().unwrap());
        assert_eq!(left, position.upcoming(0)[5..5 + left.len()]);
        let dealt = position.tally.pieces as usize + 6 + usize::from(position.hold.is_some());
        assert!((dealt + left.len()).is_multiple_of(7));
    }
}

#[test]
fn either_side_of_a_match_is_taken_over_where_it_stands_and_makes_a_replay() {
    let mut watched = Session::replay(imported(20));
    watched.seek(Seek::Share(0.5));
    let boards =
        Vec::from_iter(watched.seats().iter().map(|seat| seat.game().position().board.clone()));
    let runs = watched.runs_to_take_over(SeatId::SECOND).unwrap();
    let config =
        MatchConfig { rules: RuleSetName::LEAGUE.original(), ..MatchConfig::new(1, Seed(0)) };
    let keys = || Participant { name: String::new(), controller: Controller::Keys };
    let mut taken = Session::local_match_from(runs, vec![keys(), keys()], config);
    let now = taken.game().now();
    taken.advance_to(now + Micros::from_millis(100));
    assert_eq!(
        Vec::from_iter(taken.seats().iter().map(|seat| seat.game().position().board.clone())),
        [boards[1].clone(), boards[0].clone()]
    );

    // With gravity again, somebody tops out.
    taken.advance_to(now + Micros::from_seconds(600));
    assert_eq!(taken.status(), Status::Over);
    let recording =
        AnyRecording::from_bytes(&taken.recording().unwrap().to_bytes().unwrap()).unwrap();
    assert!(VerifiedReplay::of(recording, PlayedBy::Us).is_ok());
}

#[test]
fn a_review_of_a_lost_game_opens_before_its_last_struggle_and_names_a_habit() {
    let mut player = Player::start(RuleSetName::STEADY, Mode::MARATHON);
    while player.game().ending().is_none() {
        player.tap(&[Hard]);
    }
    let Review { moves, summary, .. } = finished(Review::begin(turns(&player)));
    assert!(moves[moves.len() - 1].is_last_struggle && summary.key_moves.is_sorted());
    assert!(summary.key_moves.iter().all(|&index| !moves[index].is_last_struggle));
    assert_eq!(summary.opening_move(&moves), summary.key_moves.first().copied());
    assert_eq!(summary.habit(), Some(Habit::Holes));
}
