//! `host` and `join` with no window.

use std::io::{self, Write};
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use super::error::{CliError, Result};
use super::options::Options;
use crate::bot::{BotController, BotSpeed, BotWorker};
use crate::engine::{Micros, RuleSetName, Seed};
use crate::formats::{AnyRecording, Settings};
use crate::i18n::msg;
use crate::net::RESUME_WITHIN;
use crate::session::{
    Connect, Controller, Joining, LocalPlayer, Outcome, SeatId, Session, SpawnBot, Status, Versus,
};
use crate::store::ReplayFiles;
use crate::ui::wording;

/// With nobody watching, a bot need not keep a human pace.
const PACE: Micros = Micros::from_millis(50);

fn meet(how: Connect, mut player: LocalPlayer) -> Result<Session<Versus>> {
    let this = thread::current();
    let wake = move || this.unpark();
    let wake_for_bot = wake.clone();
    let spawn: SpawnBot = Arc::new(move |player| {
        let worker = BotWorker::in_background(
            player.bot.clone(),
            Seed(rand::random()),
            wake_for_bot.clone(),
        );
        Controller::Bot(BotController::new(worker, player.speed.map_or(PACE, BotSpeed::pace)))
    });
    if player.name.is_empty() {
        player.name = player
            .bot
            .as_ref()
            .map_or_else(|| msg!("player-guest").to_string(), |player| player.bot.to_string());
    }
    match how {
        Connect::Host(listener, plan) => {
            Ok(Session::host_of_room(*plan, player, spawn, Some(Box::new(listener.host(wake)?))))
        }
        Connect::Join(destination) => {
            let mut joining = Joining::new(Box::new(destination.join(wake)?), player, spawn);
            loop {
                match joining.poll()? {
                    Some(session) => return Ok(session),
                    None => thread::park(),
                }
            }
        }
    }
}

/// The same on every machine.
fn result(session: &Session<Versus>) -> Value {
    let (match_, winner) = (&session.mode.match_, session.winner());
    let (seats, wins) = (Vec::from_iter(match_.seats_by_place()), match_.wins());
    let (forfeit, checksum) = (
        matches!(match_.outcome(), Some(Outcome::Forfeit(..))),
        format!("{:08x}", match_.checksum()),
    );
    let name = |id: &SeatId| match_.names[id.0].clone();
    let (winner, wins) = match seats[..] {
        [host, guest] => {
            let winner = winner.map(|id| if id == host { "host" } else { "guest" }.to_owned());
            (winner, json!({"host": wins[host.0], "guest": wins[guest.0]}))
        }
        _ => {
            // Of a team, the one who came into the room first.
            let first = seats
                .iter()
                .find(|id| winner.is_some_and(|winner| !match_.teams.are_rivals(id.0, winner.0)));
            (first.map(name), Value::from_iter(seats.iter().map(|id| (name(id), wins[id.0]))))
        }
    };
    json!({"winner": winner.as_deref().unwrap_or("draw"), "rounds": match_.rounds().len(), "wins": wins, "forfeit": forfeit, "checksum": checksum})
}

pub fn play(how: Connect, player: LocalPlayer, options: &Options) -> Result<()> {
    let has_terms = matches!(&how, Connect::Host(_, plan) if !plan.config.is_even() || plan.config.rules != RuleSetName::MODERN.original());
    let mut session = meet(how, player)?;
    session.resume(Instant::now(), &Settings::default(), |_, _| false);
    while session.status() != Status::Over {
        if let Some(cause) = session.mode.room().and_then(|room| room.closed.clone()) {
            session.hang_up(RESUME_WITHIN.into());
            return Err(cause.into());
        }
        let wait = session
            .deadline()
            .map_or(Duration::MAX, |due| due.saturating_duration_since(Instant::now()));
        thread::park_timeout(wait.clamp(Duration::from_millis(1), Duration::from_secs(1)));
        session.advance(Instant::now());
        session.take_events();
        session
            .mode
            .take_turned_away()
            .inspect(|cause| options.warn(msg!("lobby-turned-away", cause)));
    }
    session.hang_up(RESUME_WITHIN.into());
    for recording in session.take_recordings() {
        if let Err(error) =
            ReplayFiles::new(&options.data_folder()).add(&AnyRecording::Match(recording))
        {
            options.warn(msg!("unwritten-replay", cause = error));
        }
    }
    let match_ = &session.mode.match_;
    if has_terms && match_.config.is_first_release {
        options.warn(msg!("first-release-terms"));
    }
    match match_.outcome() {
        Some(Outcome::Abandoned(cause)) => return Err(CliError::NoResult(cause.clone()).into()),
        Some(Outcome::Forfeit(id, reason)) => {
            let is_host = match_.seats_by_place().next() == Some(*id);
            options.warn(wording::forfeit(
                if is_host { msg!("cli-the-host") } else { msg!("cli-the-guest") },
                reason,
            ));
        }
        _ => {}
    }
    Ok(writeln!(io::stdout(), "{}", result(&session))?)
}
