//! Figures for docs/performance.md, printed by `scripts/bench`.

use std::path::PathBuf;

use rand::seq::SliceRandom;

use super::*;
use crate::coach::{Coach, Hindsight};
use crate::formats::tetrio::Import;

fn from_env(name: &str, usual: usize) -> usize {
    std::env::var(name).map_or(usual, |count| count.parse().unwrap())
}

/// For each comparison of two moves.
fn queues() -> u64 {
    from_env("QUEUES", 64) as u64
}

#[test]
#[ignore = "a benchmark"]
fn coach_speed() {
    let mut sprinter = Player::start(RuleSetName::MODERN, Mode::SPRINT);
    sprinter.play_out();
    let [mut tidy, mut messy] =
        [RuleSetName::MODERN, RuleSetName::LEAGUE].map(|rules| Player::start(rules, Mode::ZEN));
    let mut random = Pcg32::seed_from_u64(1);
    for _ in 0..100 {
        tidy.place_tidily();
        let shift = if random.random() { Left } else { Button::Right };
        messy.tap(
            &[
                vec![Clockwise; random.random_range(0..4)],
                vec![shift; random.random_range(0..5)],
                vec![Hard],
            ]
            .concat(),
        );
    }
    for (name, player) in [("a sprint", sprinter), ("tidy zen", tidy), ("zen at random", messy)] {
        let (turns, began) = (turns(&player), Instant::now());
        let review = finished(Review::begin(turns));
        println!(
            "{name}, {} moves: {:.2?}, {:?}",
            review.length,
            began.elapsed(),
            review.summary.grades
        );
    }
}

#[test]
#[ignore = "a benchmark"]
fn coach_on_each_strength() {
    let percents = Strength::ALL.map(|strength| {
        trials::accuracy(strength, &trials::kinds_of_game()[..4], 80, None).percent()
    });
    println!("accuracy by strength: {percents:?}");
}

/// `SAMPLE` moves or 2,000, at random from both sides of the TETR.IO matches in the folder `GAMES`.
fn real_moves() -> Vec<Hindsight> {
    let folder =
        std::fs::read_dir(std::env::var_os("GAMES").expect("GAMES names a folder")).unwrap();
    let mut paths: Vec<PathBuf> = folder
        .map(|entry| entry.unwrap().path())
        .filter(|path| crate::store::is_importable(path))
        .collect();
    paths.sort();
    let mut players = Vec::new();
    for path in paths {
        let recording = AnyRecording::Match(Import::load(&path, &[]).unwrap().recording);
        let replay = VerifiedReplay::of(recording, PlayedBy::Others).unwrap();
        players.extend([SeatId::FIRST, SeatId::SECOND].map(|seat| replay.turns(seat).unwrap()));
    }
    let places = players
        .iter()
        .enumerate()
        .flat_map(|(player, turns)| (0..turns.count()).map(move |index| (player, index)));
    let mut places = Vec::from_iter(places);
    places.shuffle(&mut Pcg32::seed_from_u64(22));
    places.truncate(from_env("SAMPLE", 2000));
    places
        .into_iter()
        .map(|(player, index)| players[player].move_at(index).unwrap().hindsight)
        .collect()
}

fn on_two_threads<T: Send>(
    moves: &[Hindsight],
    work: impl Fn(&Hindsight) -> Option<T> + Sync,
) -> Vec<T> {
    std::thread::scope(|scope| {
        let halves = moves
            .chunks(moves.len().div_ceil(2))
            .map(|half| scope.spawn(|| Vec::from_iter(half.iter().filter_map(&work))));
        Vec::from_iter(halves).into_iter().flat_map(|half| half.join().unwrap()).collect()
    })
}

#[test]
#[ignore = "a benchmark"]
fn coach_on_real_moves() {
    let moves = real_moves();
    let losses = on_two_threads(&moves, |hindsight| {
        let Turn { game, lock } = &hindsight.turns[0];
        let judgement =
            Coach::at(game)?.with_hindsight(hindsight.clone()).judge(Placement::of(lock))?;
        (judgement.loss.grade() >= MoveGrade::Mistake).then(|| {
            let loss =
                trials::play_out_loss(game, Placement::of(lock), judgement.best[0], queues());
            println!(
                "{:?} {:?} {:?} {loss:.2?}",
                (lock.at.0, lock.score),
                judgement.loss,
                judgement.reason().map(<&str>::from)
            );
            loss.mean
        })
    });
    let (flagged, worse) = (losses.len(), losses.iter().filter(|&&loss| loss > 0.0).count());
    let mean = losses.iter().sum::<f64>() / flagged as f64;
    println!(
        "of {} moves, {flagged} are flagged; {worse} of those play out worse, by {mean:.1} lines on average",
        moves.len()
    );
}

#[test]
#[ignore = "a benchmark"]
fn coach_on_real_misdrops() {
    /// In lines. The loss must be twice its standard error too.
    const COSTLY: f64 = 1.7;
    let misdrops = on_two_threads(&real_moves(), |hindsight| {
        let Turn { game, lock } = &hindsight.turns[0];
        let side = if Pcg32::seed_from_u64(lock.at.0).random() { -1 } else { 1 };
        let misdrop = trials::misdrop(game, Placement::of(lock), side)?;
        let loss = trials::play_out_loss(game, misdrop, Placement::of(lock), queues());
        let coach = Coach::at(game)?
            .with_hindsight(Hindsight { pace: hindsight.pace, ..Hindsight::default() });
        let judgement = coach.judge(misdrop)?;
        println!(
            "{:?} {:?} {:?} {loss:.2?}",
            (lock.at.0, lock.score),
            judgement.loss,
            judgement.reason().map(<&str>::from)
        );
        Some((
            loss.mean >= COSTLY.max(2.0 * loss.standard_error),
            judgement.loss.grade() >= MoveGrade::Mistake,
        ))
    });
    let costly = Vec::from_iter(misdrops.iter().filter(|misdrop| misdrop.0));
    let flagged = costly.iter().filter(|misdrop| misdrop.1).count();
    println!(
        "of {} misdrops, {} are costly, and {flagged} of those are flagged",
        misdrops.len(),
        costly.len()
    );
}
