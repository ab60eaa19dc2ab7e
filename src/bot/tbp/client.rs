//! Another program as a bot in our game.

use std::sync::Weak;
use std::sync::mpsc::{RecvTimeoutError, TrySendError};
use std::thread;
use std::time::{Duration, Instant};

use serde_json::Value;

use super::messages::{FromBot, LONGEST_LINE, Line, Move, SEVEN_BAG, Start, ToBot, to_line};
use super::program::{Process, Program};
use super::table::Table;
use crate::bot::brain::{Brain, Forfeit};
use crate::bot::situation::{Placement, Situation};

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
    process: Process,
    time: Duration,
    /// Gone once nobody waits for its answers.
    wanted: Option<Weak<()>>,
    /// The game as the bot knows it, and the move that it suggested there.
    told: Option<(Table, Value)>,
}

fn forfeit<T>(cause: impl Into<String>) -> Result<T, Forfeit> {
    Err(Forfeit(cause.into()))
}

impl Client {
    pub fn start(
        program: &Program,
        time: Duration,
        wanted: Option<Weak<()>>,
    ) -> Result<Self, Forfeit> {
        let process =
            program.spawn().or_else(|cause| forfeit(format!("could not be started: {cause}")))?;
        let client = Self { process, time, wanted, told: None };
        client.receive("info", |message| matches!(message, FromBot::Info { .. }).then_some(()))?;
        client.send(&ToBot::Rules { randomizer: SEVEN_BAG.into() })?;
        client.receive("ready", |message| matches!(message, FromBot::Ready).then_some(()))?;
        Ok(client)
    }

    fn send(&self, message: &ToBot) -> Result<(), Forfeit> {
        match self.process.input.try_send(to_line(message)) {
            Err(TrySendError::Full(_)) => forfeit("stopped reading its messages"),
            // If it has ended, the next answer says so.
            _ => Ok(()),
        }
    }

    fn next_line(&self, deadline: Instant) -> Result<Line, RecvTimeoutError> {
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

    fn receive<T>(&self, name: &str, pick: impl Fn(FromBot) -> Option<T>) -> Result<T, Forfeit> {
        let (deadline, mut unreadable) = (Instant::now() + PATIENCE, None);
        for _ in 0..MOST_STRAY_LINES {
            let line = match self.next_line(deadline) {
                Ok(Line::Whole(line)) => line,
                Ok(Line::TooLong) => {
                    return forfeit(format!("sent a line of more than {LONGEST_LINE} bytes"));
                }
                Err(silence) => {
                    let what = match silence {
                        RecvTimeoutError::Disconnected => {
                            format!("ended without sending \"{name}\"")
                        }
                        RecvTimeoutError::Timeout => {
                            format!("sent no \"{name}\" within {} seconds", PATIENCE.as_secs())
                        }
                    };
                    let report = self.process.report.lock().ok().filter(|line| !line.is_empty());
                    let clue = unreadable
                        .or(report.map(|line| format!("; its last complaint was: {line}")));
                    return forfeit(what + &clue.unwrap_or_default());
                }
            };
            match serde_json::from_slice(&line) {
                Ok(FromBot::Error { reason }) => {
                    return forfeit(format!("refused to play: {:.80}", reason.to_string()));
                }
                Ok(message) => {
                    if let Some(answer) = pick(message) {
                        return Ok(answer);
                    }
                }
                Err(cause) => {
                    unreadable = Some(format!(
                        "; a line of its own could not be read: {:.120}",
                        cause.to_string()
                    ))
                }
            }
        }
        forfeit(format!("sent {MOST_STRAY_LINES} lines, and no \"{name}\" among them"))
    }

    /// Tells it of its last move and the new pieces or, if more than that has changed, starts it afresh.
    fn bring_up_to_date(&mut self, situation: &Situation) -> Result<Table, Forfeit> {
        let now = Table::of(situation);
        if let Some((mut table, played)) = self.told.take() {
            if table == now {
                return Ok(now);
            }
            if let Some(fresh) =
                table.play(&played).ok().and_then(|()| table.pieces_that_make(&now))
            {
                self.send(&ToBot::Play { played })?;
                fresh.into_iter().try_for_each(|piece| self.send(&ToBot::NewPiece { piece }))?;
                return Ok(now);
            }
            self.send(&ToBot::Stop)?;
        }
        self.send(&ToBot::Start(Start::of(situation))).map(|()| now)
    }

    fn suggestions(&self) -> Result<Vec<Value>, Forfeit> {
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

impl Brain for Client {
    fn choose(&mut self, situation: &Situation) -> Result<Placement, Forfeit> {
        let table = self.bring_up_to_date(situation)?;
        thread::sleep(self.time);
        let moves = self.suggestions()?;
        // It cannot know that the piece has fallen, or that hold is spent, so it is judged without.
        let as_told = table.situation().map(|told| Situation { half_turns: true, ..told });
        let read =
            || moves.iter().take(MOST_MOVES).filter_map(|value| Some((value, Move::read(value)?)));
        let playable = read().find(|&(_, placement)| situation.allows(placement));
        let fair = || {
            read()
                .find(|&(_, placement)| as_told.as_ref().is_some_and(|told| told.allows(placement)))
        };
        match (playable.or_else(fair), moves.first()) {
            (Some((value, placement)), _) => {
                self.told = Some((table, value.clone()));
                Ok(placement)
            }
            (None, Some(first)) => {
                forfeit(format!("chose a move that cannot be made: {:.120}", first.to_string()))
            }
            (None, None) => forfeit("had no move"),
        }
    }

    fn rest(&mut self) {
        if self.told.take().is_some() {
            // A bot that is past listening is found out at its next move.
            let _ = self.send(&ToBot::Stop);
        }
    }
}
