//! The search for a puzzle's solution, which nothing waits for.

use std::time::{Duration, Instant};

use crate::bot::{Verdict, solve};
use crate::engine::Game;
use crate::store::{Pending, Waker};

/// How long it goes on.
pub const SOLVING_TIMEOUT: Duration = Duration::from_secs(20);

/// Gives up when `should_stop` says so, or at the timeout.
pub(super) fn solve_in_time(game: &Game, should_stop: &dyn Fn() -> bool) -> Verdict {
    let began = Instant::now();
    solve(game, &|| should_stop() || began.elapsed() > SOLVING_TIMEOUT)
}

pub fn solve_in_background(game: Game, wake: Waker) -> Pending<Verdict> {
    Pending::spawn(wake, move |should_stop| solve_in_time(&game, should_stop))
}
