//! Another program as a bot in our game.

use std::sync::Weak;
use std::sync::mpsc::{RecvTimeoutError, TrySendError};
use std::thread;
use std::time::{Duration, Instant};

use serde_json::Value;

use super::game::TbpGame;
use super::messages::{
    FromBot, LONGEST_LINE, ReadLine, SEVEN_BAG, StartMessage, TbpMove, Tetromino, ToBot, to_line,
};
use super::program::{Process, Program};
use crate::bot::chooser::MoveChooser;
use crate::bot::error::{BotError, BotFault, Clue};
use crate::bot::movegen::Rotations;
use crate::bot::observation::{Observation, Placement};

/// For any one answer.
const PATIENCE: Duration = Duration::from_secs(5);
/// Between asks, for a bot that has no move until it has begun to think.
const ASK_AGAIN: Duration = Duration::from_millis(5);
/// How often a wait asks whether it is still wanted.
const GLANCE: Duration = Duration::from_millis(50);
/// Before any one answer.
const MOST_STRAY_LINES: usize = 1000;
/// Of one suggestion.
const MOST_MOVES: usize = 500;

pub struct Client {
    name: String,
    process: Process,
    time: Duration,
    /// Gone once nobody waits for its answers.
    wanted: Option<Weak<()>>,
    /// The game as the bot knows it, and the move that it suggested there.
    told: Option<(TbpGame, Value)>,
}

impl Client {
    pub fn start(
        program: &Program,
        time: Duration,
        wanted: Option<Weak<()>>,
    ) -> Result<Self, BotError> {
        let name = program.to_string();
        let process = program.spawn().map_err(|cause| BotError {
            bot: name.clone(),
            fault: BotFault::NotStarted { cause: (&cause).into() },
        })?;
        let client = Self { name, process, time, wanted, told: None };
        client.receive("info", |message| matches!(message, FromBot::Info { .. }).then_some(()))?;
        client.send(&ToBot::Rules { randomizer: SEVEN_BAG.into() })?;
        client.receive("ready", |message| matches!(message, FromBot::Ready).then_some(()))?;
        Ok(client)
    }

    fn fail<T>(&self, fault: BotFault) -> Result<T, BotError> {
        Err(BotError { bot: self.name.clone(), fault })
    }

    fn send(&self, message: &ToBot) -> Result<(), BotError> {
        match self.process.input.try_send(to_line(message)) {
            Err(TrySendError::Full(_)) => self.fail(BotFault::NotReading),
            // If it has ended, the next answer says so.
            _ => Ok(()),
        }
    }

    fn next_line(&self, deadline: Instant) -> Result<ReadLine, RecvTimeoutError> {
        while Instant::now() < deadline
            && self.wanted.as_ref().is_none_or(|wanted| wanted.strong_count() > 0)
        {
            match self.process.output.recv_timeout(GLANCE) {
                Err(RecvTimeoutError::Timeout) => {}
                line => return line,
            }
        }
        Err(RecvTimeoutError::Timeout)
    }

    fn receive<T>(
        &self,
        awaited: &'static str,
        pick: impl Fn(FromBot) -> Option<T>,
    ) -> Result<T, BotError> {
        let (deadline, mut unreadable) = (Instant::now() + PATIENCE, None);
        for _ in 0..MOST_STRAY_LINES {
            let line = match self.next_line(deadline) {
                Ok(ReadLine::Whole(line)) => line,
                Ok(ReadLine::TooLong) => {
                    return self.fail(BotFault::LongLine { limit: LONGEST_LINE });
                }
                Err(silence) => {
                    let report = self.process.report.lock().ok().filter(|line| !line.is_empty());
                    let clue =
                        unreadable.or(report.map(|line| Clue::Stderr { line: line.clone() }));
                    return self.fail(match silence {
                        RecvTimeoutError::Disconnected => BotFault::Ended { awaited, clue },
                        RecvTimeoutError::Timeout => {
                            BotFault::Silent { awaited, seconds: PATIENCE.as_secs(), clue }
                        }
                    });
                }
            };
            match serde_json::from_slice(&line) {
                Ok(FromBot::Error { reason }) => {
                    return self
                        .fail(BotFault::Refused { reason: format!("{:.80}", reason.to_string()) });
                }
                Ok(message) => {
                    if let Some(answer) = pick(message) {
                        return Ok(answer);
                    }
                }
                Err(cause) => {
                    unreadable =
                        Some(Clue::Unreadable { cause: format!("{:.120}", cause.to_string()) })
                }
            }
        }
        self.fail(BotFault::StrayLines { awaited, lines: MOST_STRAY_LINES })
    }

    /// Tells it of its last move and the new pieces or, if more than that has changed, starts it afresh.
    fn bring_up_to_date(&mut self, observation: &Observation) -> Result<TbpGame, BotError> {
        let now = TbpGame::of(observation);
        if let Some((mut game, played)) = self.told.take() {
            if game == now {
                return Ok(now);
            }
            if let Some(fresh) = game.play(&played).ok().and_then(|()| game.pieces_that_make(&now))
            {
                self.send(&ToBot::Play { played })?;
                fresh
                    .into_iter()
                    .map(Tetromino)
                    .try_for_each(|piece| self.send(&ToBot::NewPiece { piece }))?;
                return Ok(now);
            }
            self.send(&ToBot::Stop)?;
        }
        self.send(&ToBot::Start(StartMessage::of(observation))).map(|()| now)
    }

    fn suggestions(&self) -> Result<Vec<Value>, BotError> {
        let deadline = Instant::now() + PATIENCE / 5;
        loop {
            self.send(&ToBot::Suggest)?;
            let moves = self.receive("suggestion", |message| {
                if let FromBot::Suggestion { moves } = message { Some(moves) } else { None }
            })?;
            if !moves.is_empty() || Instant::now() > deadline {
                return Ok(moves);
            }
            thread::sleep(ASK_AGAIN);
        }
    }
}

impl MoveChooser for Client {
    fn choose(&mut self, observation: &Observation) -> Result<Placement, BotError> {
        let game = self.bring_up_to_date(observation)?;
        thread::sleep(self.time);
        let moves = self.suggestions()?;
        // It cannot know that the piece has fallen, or that hold is spent, so it is judged without.
        let as_told =
            game.observation().map(|told| Observation { rotations: Rotations::With180, ..told });
        let read = || {
            moves.iter().take(MOST_MOVES).filter_map(|value| Some((value, TbpMove::read(value)?)))
        };
        let playable = read().find(|&(_, placement)| observation.allows(placement));
        let fair = || {
            read()
                .find(|&(_, placement)| as_told.as_ref().is_some_and(|told| told.allows(placement)))
        };
        match (playable.or_else(fair), moves.first()) {
            (Some((value, placement)), _) => {
                self.told = Some((game, value.clone()));
                Ok(placement)
            }
            (None, Some(first)) => {
                self.fail(BotFault::IllegalMove { chosen: format!("{:.120}", first.to_string()) })
            }
            (None, None) => self.fail(BotFault::NoMove),
        }
    }

    fn rest(&mut self) {
        if self.told.take().is_some() {
            // A bot that is past listening is found out at its next move.
            let _ = self.send(&ToBot::Stop);
        }
    }
}
