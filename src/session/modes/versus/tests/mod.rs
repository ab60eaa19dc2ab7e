//! Whole matches between bots, on a pretend clock and a pretend network.

mod first_release;
mod lobby;
mod network;
mod party;
mod terms;

use std::sync::Arc;
use std::time::{Duration, Instant};

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::*;
use crate::bot::{Bot, BotController, BotWorker, Strength};
use crate::engine::{
    Button, CustomName, Handicap, Handling, HandlingSwitches, Input, Micros, RuleSet, RuleSetName,
    Seed,
};
use crate::formats::{AnyRecording, Settings, parse_rule_file};
use crate::net::simulated::Network;
use crate::net::{
    Departure, MemberId, Message, NetCommand, NetError, NetEvent, Notice, PeerId, Report, Request,
    Role, WireInput,
};
use crate::session::SessionMode;
use crate::session::game_session::Session;
use crate::session::seat::{Controller, Seat};
use crate::session::seats::SeatId;
use crate::session::verified::{PlayedBy, VerifiedReplay};
use crate::store::{DataFolder, ReplayFiles};

const fn ms(millis: u64) -> Micros {
    Micros::from_millis(millis)
}

fn bot(strength: u8, pace: Option<Micros>, seed: u64) -> Participant {
    let bot = Bot::BuiltIn(Strength::numbered(strength).unwrap());
    let worker = BotWorker::at_once(bot.start(Duration::ZERO, None, Seed(seed)).unwrap());
    Participant {
        name: bot.to_string(),
        controller: Controller::Bot(BotController::new(worker, pace.unwrap_or(bot.pace()))),
    }
}

fn person() -> Participant {
    Participant { name: "Someone".into(), controller: Controller::Keys }
}

fn config(first_to: u8, seed: u64) -> MatchConfig {
    MatchConfig::new(first_to, Seed(seed))
}

fn config_under(rules: Arc<RuleSet>, percents: [u8; 2], seed: u64) -> MatchConfig {
    MatchConfig { rules, handicaps: percents.map(Handicap::receiving).into(), ..config(1, seed) }
}

fn own_rules(text: &str) -> Arc<RuleSet> {
    parse_rule_file(text, CustomName::new("Ours")).unwrap()
}

fn settings_with(switches: HandlingSwitches) -> Settings {
    Settings { handling: Handling { switches, ..Handling::default() }, ..Settings::default() }
}

fn play_out(game: &mut Session<Versus>) {
    game.advance_to(game.mode.now(game.seats()));
    while let Some(due) = game.mode.deadline(game.seats()) {
        game.advance_to(due);
        game.take_events();
    }
}

fn outcome(game: &Session<Versus>) -> Option<&Outcome> {
    game.mode.match_.outcome()
}

/// Through a file, and back to the very games that were played.
fn assert_replays(game: &Session<Versus>) {
    let (recording, folder) = (game.recording().unwrap(), tempfile::tempdir().unwrap());
    let files = ReplayFiles::new(&DataFolder::locate(Some(folder.path())));
    files.add(&recording).unwrap();
    let loaded = AnyRecording::load(&files.list().unwrap()[0].path).unwrap();
    assert!(loaded == recording);
    let replay = VerifiedReplay::of(loaded, PlayedBy::Us).unwrap();
    assert_eq!(replay.wins_after(replay.rounds.len()), game.mode.match_.wins());
    assert!(
        replay
            .last_round()
            .games
            .iter()
            .zip(game.seats().iter())
            .all(|(replayed, seat)| replayed.run().game == *seat.game())
    );
}

/// Of so many games, how many each strength wins against the one below it.
fn ladder(strengths: std::ops::RangeInclusive<u8>, games: u64) -> Vec<usize> {
    let wins = |strength: u8, seed: u64| {
        let mut game = Session::local_match(
            vec![bot(strength, None, seed), bot(strength - 1, None, !seed)],
            config(1, seed),
        );
        play_out(&mut game);
        game.winner() == Some(SeatId::FIRST)
    };
    strengths.map(|strength| (0..games).filter(|&seed| wins(strength, seed)).count()).collect()
}

#[test]
fn each_of_the_strengths_that_think_quickly_beats_the_one_below() {
    let wins = ladder(2..=5, 12);
    assert!(wins.iter().all(|&wins| wins > 6), "{wins:?}");
}

#[test]
fn a_local_match_goes_to_its_length_replays_and_can_be_played_again() {
    let mut game = Session::local_match(vec![bot(3, None, 1), bot(6, None, 2)], config(2, 9));
    play_out(&mut game);
    assert_eq!((game.mode.match_.wins(), game.winner()), (vec![0, 2], Some(SeatId::SECOND)));
    assert_replays(&game);
    let Some(AnyRecording::Match(mut recording)) = game.recording() else { panic!("no match") };
    let first_pieces = |round: usize, side: usize| {
        Vec::from_iter(recording.rounds[round].replays[side].start.position().previews())
    };
    assert!(first_pieces(0, 0) == first_pieces(0, 1) && first_pieces(0, 0) != first_pieces(1, 0));

    recording.rounds[0].replays[1] = recording.rounds[1].replays[1].clone();
    assert!(VerifiedReplay::of(AnyRecording::Match(recording), PlayedBy::Us).is_err());

    game.ask_for_rematch();
    assert_eq!((game.mode.match_.wins(), outcome(&game)), (vec![0, 0], None));
    assert_eq!(game.mode.match_.matches_won, [0, 1]);
    game.seats[SeatId::SECOND].controller = Controller::Keys;
    play_out(&mut game);
    game.hang_up(Duration::ZERO);
    assert_eq!(game.mode.match_.matches_won, [1, 1]);
}

#[test]
fn the_vs_score_counts_attack_and_cleared_garbage_in_a_hundred_seconds() {
    let mut totals = SeatTotals::default();
    assert_eq!(totals.rates().vs_score, 0.0);
    (totals.counters.attack, totals.counters.garbage_cleared, totals.time) = (24, 6, ms(50_000));
    assert_eq!(totals.rates().vs_score, 60.0);

    let mut game = Session::local_match(vec![bot(4, None, 1), bot(4, None, 2)], config(1, 9));
    play_out(&mut game);
    let [left, right] = [0, 1].map(|seat| game.mode.match_.totals[seat].clone());
    assert!(left.counters.garbage_cleared + right.counters.garbage_cleared > 0);
    assert!(
        left.counters.garbage_cleared <= right.sent && right.counters.garbage_cleared <= left.sent
    );
}

#[test]
fn four_bots_play_until_one_is_left() {
    let bots = [3, 3, 3, 6].into_iter().zip(1..).map(|(strength, seed)| bot(strength, None, seed));
    let mut game = Session::local_match(bots.collect(), config(2, 9));
    play_out(&mut game);
    assert_eq!((game.mode.match_.wins(), game.winner()), (vec![0, 0, 0, 2], Some(SeatId(3))));
    let is_out: Vec<_> = game.seats().iter().map(|seat| seat.game().ending().is_some()).collect();
    assert_eq!(is_out, [true, true, true, false]);
    let Match { time, totals, .. } = &game.mode.match_;
    assert!(*time == totals[3].time && *time > totals[0].time);
    let took_garbage = |seat: &Seat| {
        seat.moves()
            .iter()
            .flat_map(|played| &played.steps)
            .any(|step| matches!(step.input, Input::Garbage(_)))
    };
    assert!(game.seats().iter().take(3).all(took_garbage));
    assert_replays(&game);
}

#[test]
fn the_target_key_goes_through_the_rivals_and_then_to_payback_and_to_random() {
    use crate::formats::{Team::*, Teams};
    let config = MatchConfig { teams: Teams(vec![Blue, Orange, Blue, Orange]), ..config(1, 1) };
    let mut game = Session::local_match([(); 4].map(|()| person()).into(), config);
    game.mode.match_.targets.note_attack(SeatId(3), SeatId::FIRST);
    let aims = [(); 4].map(|()| {
        game.cycle_target();
        (
            game.mode.match_.targets.targeting(SeatId::FIRST),
            game.mode.match_.target(game.seats(), SeatId::FIRST).0,
        )
    });
    assert_eq!(
        aims[..3],
        [(Targeting::Seat(SeatId(1)), 1), (Targeting::Seat(SeatId(3)), 3), (Targeting::Payback, 3)]
    );
    assert!(matches!(aims[3], (Targeting::Random, 1 | 3)));
    game.cycle_target();
    game.seats[SeatId(1)].apply(Input::Forfeit);
    assert_eq!(game.mode.match_.target(game.seats(), SeatId::FIRST), SeatId(3));
}

mod benchmarks {
    use super::*;

    #[test]
    #[ignore = "a benchmark"]
    fn each_strength_against_the_one_below() {
        let wins = ladder(2..=8, 50);
        println!("strengths 2 to 8 each won, of 50 games: {wins:?}");
        assert!(wins.iter().all(|&wins| wins > 25));
    }
}
