//! A search in the background, which nothing waits for.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use crate::bot::{Verdict, solve};
use crate::engine::Game;
use crate::store::Waker;

/// How long the search for a puzzle's solution goes on.
pub const SOLVING_TIMEOUT: Duration = Duration::from_secs(20);

/// Dropping it asks the job to stop.
pub struct BackgroundTask<T> {
    pub began: Instant,
    answer: Receiver<T>,
    _wanted: Arc<()>,
}

impl<T: Send + 'static> BackgroundTask<T> {
    /// The job is given a way to ask whether it should stop.
    pub fn begin(wake: Waker, job: impl FnOnce(&dyn Fn() -> bool) -> T + Send + 'static) -> Self {
        let ((tell, answer), wanted, began) = (mpsc::channel(), Arc::new(()), Instant::now());
        let still_wanted = Arc::downgrade(&wanted);
        thread::spawn(move || {
            let stop = || still_wanted.strong_count() == 0 || began.elapsed() > SOLVING_TIMEOUT;
            if tell.send(job(&stop)).is_ok() {
                wake();
            }
        });
        Self { began, answer, _wanted: wanted }
    }

    /// It is given once.
    pub fn answer(&self) -> Option<T> {
        self.answer.try_recv().ok()
    }
}

impl BackgroundTask<Verdict> {
    pub fn solving(game: Game, wake: Waker) -> Self {
        Self::begin(wake, move |stop| solve(&game, stop))
    }
}
