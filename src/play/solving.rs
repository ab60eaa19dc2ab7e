//! The search for a puzzle's solution, in the background.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use crate::bot::{Verdict, solve};
use crate::engine::Game;
use crate::store::Waker;

/// Dropping it stops the search.
pub struct Solving {
    pub began: Instant,
    verdict: Receiver<Verdict>,
    _wanted: Arc<()>,
}

impl Solving {
    pub const PATIENCE: Duration = Duration::from_secs(20);

    pub fn begin(game: Game, wake: Waker) -> Self {
        let ((tell, verdict), wanted, began) = (mpsc::channel(), Arc::new(()), Instant::now());
        let still_wanted = Arc::downgrade(&wanted);
        thread::spawn(move || {
            let stop = || still_wanted.strong_count() == 0 || began.elapsed() > Self::PATIENCE;
            if tell.send(solve(&game, &stop)).is_ok() {
                wake();
            }
        });
        Self { began, verdict, _wanted: wanted }
    }

    /// It is given once.
    pub fn verdict(&self) -> Option<Verdict> {
        self.verdict.try_recv().ok()
    }
}
