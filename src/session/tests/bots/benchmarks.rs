//! How well the bot plays alone. Each game is the one that `play --bot --headless` plays for its seed.

use std::thread;

use super::*;
use crate::bot::Columns;
use crate::engine::Grade;
use crate::formats::Counters;

struct Played {
    game: Game,
    counters: Counters,
    /// The mean over its locks.
    holes: f64,
}

fn one_game(plan: Plan, strength: Strength, pieces: usize) -> Played {
    let bot = at_strength(strength, plan.seed.unwrap());
    let mut session = Session::bot_game(plan, "A bot".into(), bot);
    let locks = play(&mut session, pieces);
    let holes: u32 = locks.iter().map(|(lock, _)| Columns::of(lock.before.rows()).covered()).sum();
    let (game, counters) = (session.game().clone(), session.seats().first().run().counters.clone());
    Played { game, counters, holes: f64::from(holes) / locks.len() as f64 }
}

/// Of seeds 1 to `count`.
fn games(plan: &Plan, count: u64, strength: Strength, pieces: usize) -> Vec<Played> {
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let game = |seed| one_game(Plan { seed: Some(Seed(seed)), ..plan.clone() }, strength, pieces);
    thread::scope(|scope| {
        let share = |core| {
            scope.spawn(move || Vec::from_iter((1..=count).skip(core).step_by(cores).map(game)))
        };
        Vec::from_iter((0..cores).map(share))
            .into_iter()
            .flat_map(|share| share.join().unwrap())
            .collect()
    })
}

fn at_full_strength(plan: &Plan, count: u64) -> Vec<Played> {
    games(plan, count, Strength::FULL, 100_000)
}

fn mean(games: &[Played], of: impl Fn(&Played) -> f64) -> f64 {
    games.iter().map(of).sum::<f64>() / games.len() as f64
}

fn count(games: &[Played], is_counted: impl Fn(&Game) -> bool) -> usize {
    games.iter().filter(|played| is_counted(&played.game)).count()
}

fn pieces(played: &Played) -> f64 {
    played.game.position().tally.pieces.into()
}

fn seconds(played: &Played) -> f64 {
    played.game.elapsed().0 as f64 / 1e6
}

fn print_scoring(games: &[Played]) {
    let tally = |played: &Played| played.game.position().tally;
    let (score, lines) = (
        mean(games, |played| tally(played).score as f64),
        mean(games, |played| tally(played).lines.into()),
    );
    let quad_rate = 400.0 * mean(games, |played| played.counters.clears[3].into()) / lines;
    let holes = mean(games, |played| played.holes);
    println!(
        "{score:.0} points, {lines:.0} lines, a quad rate of {quad_rate:.0}%, {holes:.2} holes on the board"
    );
}

#[test]
#[ignore = "a benchmark"]
fn bot_alone_in_classic_from_level_18() {
    let games = at_full_strength(
        &Plan { level: Level(18), ..Plan::new(RuleSetName::CLASSIC.latest(), Mode::MARATHON) },
        50,
    );
    print_scoring(&games);
    println!(
        "{} of 50 reached level 29",
        count(&games, |game| game.position().level() >= Level(29))
    );
}

#[test]
#[ignore = "a benchmark"]
fn bot_alone_in_master() {
    let games = at_full_strength(&Plan::new(RuleSetName::MASTER.latest(), Mode::MARATHON), 50);
    print_scoring(&games);
    let finished = count(&games, |game| game.ending() == Some(Ending::Finished));
    let top = count(&games, |game| game.position().grade() == Some(Grade::TOP));
    println!(
        "{finished} of 50 reached level 999, and {top} the top grade, in {:.0} s",
        mean(&games, seconds)
    );
}

#[test]
#[ignore = "a benchmark"]
fn bot_alone_in_a_dig_of_100_rows() {
    let games = at_full_strength(
        &Plan::new(RuleSetName::MODERN.latest(), Mode::DIG.with_length(100).unwrap()),
        50,
    );
    assert_eq!(count(&games, |game| game.ending() == Some(Ending::Finished)), 50);
    println!("{:.1} pieces", mean(&games, pieces));
}

#[test]
#[ignore = "a benchmark"]
fn bot_alone_in_a_sprint() {
    let games = at_full_strength(&Plan::new(RuleSetName::MODERN.latest(), Mode::SPRINT), 20);
    let faults: u32 = games.iter().map(|played| played.counters.faults).sum();
    println!("{faults} finesse faults in 20 sprints of {:.1} pieces", mean(&games, pieces));
}

#[test]
#[ignore = "a benchmark"]
fn bot_alone_in_survival() {
    let games = at_full_strength(&Plan::new(RuleSetName::MODERN.latest(), Mode::SURVIVAL), 4);
    println!("it lasts {:.0} s", mean(&games, seconds));
}

#[test]
#[ignore = "a benchmark"]
fn bot_alone_at_each_strength() {
    for strength in Strength::ALL {
        let count = if strength == Strength::FULL { 4 } else { 50 };
        let AloneInMatches { pieces_per_second, attack_per_piece, top_outs } =
            alone_in_matches(strength, count);
        let attack_per_minute = 60.0 * pieces_per_second * attack_per_piece;
        let marathons =
            games(&Plan::new(RuleSetName::MODERN.latest(), Mode::MARATHON), count, strength, 500);
        let lost = marathons.iter().filter(|played| played.game.ending().is_some()).count();
        println!(
            "strength {strength}: {pieces_per_second:.2} PPS, {attack_per_piece:.3} APP, {attack_per_minute:.1} APM; \
             of {count} games it topped out in {top_outs}, and in {lost} marathons"
        );
    }
}
