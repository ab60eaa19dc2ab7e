//! The coach's judgement of every move of a game, worked out on all cores.

mod puzzle;
mod summary;
mod turns;

use std::collections::HashMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex};
use std::thread;

use crate::bot::{Objective, Placement};
use crate::coach::{Coach, Hindsight, Line, Turn};
use crate::engine::{Game, finesse_inputs};
use crate::store::locked;

pub use self::puzzle::puzzle_of;
pub use self::summary::{Appraisal, ReviewSummary};
use self::turns::MoveInGame;
pub use self::turns::{MoveNumber, Turns};

/// What the workers share.
struct Shared {
    turns: Mutex<Turns>,
    next: AtomicUsize,
}

impl Shared {
    fn appraise(&self, index: usize) -> Option<Appraisal> {
        let MoveInGame { number, hindsight, faults, is_last_struggle } =
            locked(&self.turns).move_at(index)?;
        let (Turn { game, lock }, pace) = (hindsight.turns[0].clone(), hindsight.pace);
        let judgement = Coach::at(&game)?.with_hindsight(hindsight).judge(Placement::of(&lock))?;
        let shortest =
            (faults > 0).then(|| finesse_inputs(&game.position().rules, &lock)).flatten();
        Some(Appraisal {
            pace,
            number,
            judgement,
            faults,
            shortest: shortest.unwrap_or_default(),
            is_last_struggle,
        })
    }
}

/// Each move is judged by itself, so neither the number of cores nor their order changes anything.
/// Dropping it stops the work.
pub struct Review {
    pub objective: Objective,
    /// In the whole game.
    pub length: usize,
    /// From the first, as far as they have come.
    pub moves: Vec<Appraisal>,
    pub summary: ReviewSummary,
    shared: Arc<Shared>,
    /// None once it is done or stopped.
    inbox: Option<Receiver<(usize, Option<Appraisal>)>>,
    /// Those that came before their turn.
    early: HashMap<usize, Appraisal>,
}

impl Review {
    pub fn begin(turns: Turns) -> Self {
        Self::on_threads(turns, thread::available_parallelism().map_or(1, usize::from))
    }

    pub(super) fn on_threads(turns: Turns, threads: usize) -> Self {
        let (objective, length, (tell, inbox)) =
            (turns.objective(), turns.count(), mpsc::channel());
        let shared = Arc::new(Shared { turns: Mutex::new(turns), next: AtomicUsize::new(0) });
        for _ in 0..threads.min(length) {
            let (shared, tell) = (shared.clone(), tell.clone());
            thread::spawn(move || {
                let indices =
                    std::iter::repeat_with(|| shared.next.fetch_add(1, Ordering::Relaxed));
                let appraisals = indices
                    .take_while(|&index| index < length)
                    .map(|index| (index, shared.appraise(index)));
                // It fails when nobody is left to hear, which ends the work.
                let _ = { appraisals }.try_for_each(|appraisal| tell.send(appraisal).map_err(drop));
            });
        }
        Self {
            objective,
            length,
            moves: Vec::new(),
            summary: ReviewSummary::default(),
            shared,
            inbox: Some(inbox).filter(|_| length > 0),
            early: HashMap::new(),
        }
    }

    pub fn is_running(&self) -> bool {
        self.inbox.is_some()
    }

    pub fn is_whole(&self) -> bool {
        self.moves.len() == self.length
    }

    pub fn stop(&mut self) {
        self.inbox = None;
    }

    /// Takes in what has been judged, and waits for nothing.
    pub fn collect(&mut self) {
        while let Some(inbox) = &self.inbox {
            match inbox.try_recv() {
                Err(mpsc::TryRecvError::Empty) => return,
                received => self.take(received.ok()),
            }
        }
    }

    /// Waits for one more move.
    pub fn wait(&mut self) {
        self.take(self.inbox.as_ref().and_then(|inbox| inbox.recv().ok()));
    }

    fn take(&mut self, received: Option<(usize, Option<Appraisal>)>) {
        let Some((index, Some(appraisal))) = received else { return self.stop() };
        self.early.insert(index, appraisal);
        while let Some(appraisal) = self.early.remove(&self.moves.len()) {
            self.moves.push(appraisal);
            self.summary.add_last(&self.moves);
        }
        if self.is_whole() {
            self.stop();
        }
    }

    /// What the player faced at a move.
    pub fn game_at(&self, index: usize) -> Option<Game> {
        Some(locked(&self.shared.turns).starting_at(index, 1).pop()?.game)
    }

    /// What the player did from a move on, for so many pieces, and the best line there.
    pub fn lines_at(&self, index: usize, pieces: usize) -> Option<[Line; 2]> {
        let Hindsight { turns, ending, .. } = locked(&self.shared.turns).move_at(index)?.hindsight;
        let played =
            Line::of(&turns[..pieces.min(turns.len())], ending.filter(|_| turns.len() <= pieces))?;
        // The player's own move may be one that the bot's keys cannot make.
        let better = Line::planned(&turns[0].game, &self.moves[index].judgement.best);
        Some([played.clone(), better.unwrap_or(played)])
    }
}
