//! A chooser on a thread of its own, so that nothing waits for it.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use super::bots::Bot;
use super::chooser::MoveChooser;
use super::error::BotError;
use super::observation::{Observation, Placement};

use crate::engine::{Rows, Seed};

const REST_AFTER: Duration = Duration::from_secs(4);

type Answer = Result<Placement, BotError>;

pub struct BotWorker {
    ask: Box<dyn FnMut(Observation) + Send>,
    answers: Receiver<Answer>,
    _wanted: Arc<()>,
}

impl BotWorker {
    /// What another program is given for each move of a live game.
    pub const PROGRAM_TIME: Duration = Duration::from_millis(60);

    /// `wake` is called after each answer. The bot ends once this is dropped.
    pub fn in_background(bot: Bot, seed: Seed, wake: impl Fn() + Send + 'static) -> Self {
        let ((ask, questions), (answer, answers)) = (mpsc::channel(), mpsc::channel());
        let wanted = Arc::new(());
        let still_wanted = Arc::downgrade(&wanted);
        thread::spawn(move || {
            let chooser = bot.start_while(Some(still_wanted), Self::PROGRAM_TIME, None, seed);
            let served = chooser.and_then(|chooser| serve(chooser, &questions, &answer, &wake));
            if let Err(forfeit) = served {
                // It fails only when nobody is left to hear.
                let _ = answer.send(Err(forfeit));
                wake();
            }
        });
        // A bot that has stopped has said why among its answers.
        Self {
            ask: Box::new(move |observation| _ = ask.send(observation)),
            answers,
            _wanted: wanted,
        }
    }

    /// Plays these, from the first position that it is asked about.
    pub fn scripted(moves: Vec<Placement>) -> Self {
        Self::at_once(Box::new(Scripted { moves, boards: Vec::new() }))
    }

    /// Answers as it is asked.
    pub fn at_once(mut chooser: Box<dyn MoveChooser>) -> Self {
        let (answer, answers) = mpsc::channel();
        Self {
            ask: Box::new(move |observation| _ = answer.send(chooser.choose(&observation))),
            answers,
            _wanted: Arc::default(),
        }
    }

    pub(super) fn ask(&mut self, observation: Observation) {
        (self.ask)(observation);
    }

    pub(super) fn answer(&self) -> Option<Answer> {
        self.answers.try_recv().ok()
    }
}

fn serve(
    mut chooser: Box<dyn MoveChooser>,
    questions: &Receiver<Observation>,
    answers: &Sender<Answer>,
    wake: &impl Fn(),
) -> Result<(), BotError> {
    loop {
        let question = match questions.recv_timeout(REST_AFTER) {
            Err(RecvTimeoutError::Timeout) => {
                chooser.rest();
                questions.recv().ok()
            }
            question => question.ok(),
        };
        let Some(observation) = question else { return Ok(()) };
        if answers.send(Ok(chooser.choose(&observation)?)).is_ok() {
            wake();
        }
    }
}

struct Scripted {
    moves: Vec<Placement>,
    /// The board before each move so far. No board comes again within two moves.
    boards: Vec<Rows>,
}

impl MoveChooser for Scripted {
    fn choose(&mut self, observation: &Observation) -> Answer {
        let asked_before = (self.boards.len().saturating_sub(2)..self.boards.len())
            .find(|&place| self.boards[place] == observation.rows);
        let place = asked_before.unwrap_or(self.boards.len());
        self.boards.extend(asked_before.is_none().then_some(observation.rows));
        Ok(self.moves.get(place).copied().unwrap_or_else(|| observation.straight_down()))
    }
}
