//! One player's round as a replay of ours, checked against the file's totals.

use super::document::{PlayerReplay, Stats};
use super::error::{RoundError, Total};
use super::options::Options;
use super::random::bags;
use super::simulator::Simulator;
use crate::engine::{
    Ending, Event, Game, Goal, Handling, Input, Kind, Lock, Micros, Move, Position, Replay, Seed,
    Setup, Step,
};

/// Half an hour at five pieces a second. A replay holds its queue, which has a limit of its own.
const MOST_PIECES: u32 = 9000;
/// Dealt after the last piece, so that the previews and the bag can be known to the end.
const SPARE_BAGS: usize = 4;

pub fn replay_of(played: &PlayerReplay) -> Result<Replay, RoundError> {
    let (options, stats) = (Options::read(&played.options)?, &played.results.stats);
    if stats.pieces > MOST_PIECES {
        return Err(RoundError::TooManyPieces { limit: MOST_PIECES });
    }
    if played.events.iter().any(|event| event.data.is_attack() && event.data.attack().is_none()) {
        return Err(RoundError::UnreadableAttack);
    }
    let queue =
        Vec::from_iter(bags(played.seed()).take(stats.pieces as usize / 7 + SPARE_BAGS).flatten());
    let mut inputs = Simulator::run(played, &options, &queue);
    let end = Micros::from_frames(played.frames.into());
    // It counts only for a loser who has not topped out.
    inputs.extend((!played.has_won()).then_some((end, Input::Forfeit)));
    let (replay, locks, ending) =
        follow(first_position(&options, queue, played.seed()), inputs, end);
    check(&locks, stats)?;
    let has_topped_out = ending.is_some_and(Ending::is_top_out);
    if played.has_topped_out() && !has_topped_out { Err(RoundError::NoTopOut) } else { Ok(replay) }
}

fn first_position(options: &Options, queue: Vec<Kind>, seed: u64) -> Position {
    let setup = Setup { queue, ..Setup::default() };
    let mut position = Position::set_up(options.rules.clone(), Seed(seed), setup)
        .expect("the rules have every piece");
    (position.goal, position.countdown) = (Goal::Versus, Goal::Versus.countdown());
    // The inputs say how each piece fell.
    (position.keeps_level, position.gravity) = (true, false);
    position
}

/// Times count from the first piece.
fn follow(
    position: Position,
    inputs: Vec<(Micros, Input)>,
    end: Micros,
) -> (Replay, Vec<Lock>, Option<Ending>) {
    let (countdown, start) = (position.countdown, Game::new(position, Handling::default()));
    let (mut game, mut moves, mut steps, mut locks) =
        (start.clone(), Vec::new(), Vec::new(), Vec::new());
    for (time, input) in inputs {
        game.advance_to(countdown + time);
        if game.ending().is_some() {
            break;
        }
        steps.push(Step { at: game.now(), input });
        game.apply(input);
        for lock in game.take_events().iter().filter_map(Event::lock) {
            moves.push(Move::new(std::mem::take(&mut steps), lock, &game));
            locks.push(lock.clone());
        }
    }
    game.advance_to(countdown + end);
    (Replay { start, moves, last_steps: steps, end: game.now() }, locks, game.ending())
}

fn check(locks: &[Lock], stats: &Stats) -> Result<(), RoundError> {
    let sum = |count: fn(&Lock) -> u32| locks.iter().map(count).sum();
    let totals = [
        (Total::Pieces, sum(|_| 1), stats.pieces),
        (Total::Lines, sum(|lock| lock.clear.rows), stats.lines),
        (Total::Attack, sum(|lock| lock.attack), stats.garbage.attack),
        (Total::GarbageCleared, sum(Lock::garbage_cleared), stats.garbage.cleared),
    ];
    let differing = totals.into_iter().find(|(_, ours, theirs)| ours != theirs);
    differing
        .map_or(Ok(()), |(total, ours, theirs)| Err(RoundError::Differs { total, ours, theirs }))
}
