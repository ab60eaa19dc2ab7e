//! The one path from a session's events to effects and sounds.

use std::mem::replace;
use std::time::Instant;

use super::board::{Effects, in_danger};
use super::cues::cues;
use crate::engine::{Event, Lock, Micros};
use crate::formats::Settings;
use crate::session::{Controller, Finish, Seat, SeatId, Session, SessionEvent, Status};
use crate::skin::{Cue, Sound};
use crate::trace::Trace;
use crate::ui::screen::FRAME;
use crate::ui::wording;

/// An attack of this many rows from a seat that is not heard gets a warning.
const HEAVY_ATTACK: u32 = 4;

pub struct SessionEffects {
    seats: Vec<Effects>,
    /// What was last sounded: the countdown's number, the danger and the end.
    count: Option<u64>,
    was_in_danger: bool,
    finish: Option<Finish>,
}

impl SessionEffects {
    pub fn new(session: &Session) -> Self {
        Self {
            seats: session.seats().iter().map(|_| Effects::default()).collect(),
            count: None,
            was_in_danger: in_danger(session.game()),
            finish: None,
        }
    }

    pub fn of(&self, id: SeatId) -> &Effects {
        &self.seats[id.0]
    }

    /// Takes the session's events, and says whether it has jumped.
    pub fn update(&mut self, session: &mut Session, sounds: &mut Vec<Cue>) -> bool {
        let mut has_jumped = false;
        for event in session.take_events() {
            match event {
                SessionEvent::Jumped => (*self, has_jumped) = (Self::new(session), true),
                SessionEvent::Game(id, event) => {
                    self.start(id, &session.seats()[id], &event, sounds)
                }
            }
        }
        for (effects, seat) in self.seats.iter_mut().zip(session.seats().iter()) {
            match session.status() {
                Status::Playing => effects.expire(seat.game().now()),
                // The games' clocks have stopped, so nothing would fade.
                Status::Intermission | Status::Over => *effects = Effects::default(),
            }
        }
        if session.seats().first().playback().is_none() {
            sounds.extend(self.announcements(session).into_iter().flatten().map(Cue::from));
        }
        has_jumped
    }

    fn start(&mut self, id: SeatId, seat: &Seat, event: &Event, sounds: &mut Vec<Cue>) {
        self.seats[id.0].start(event, seat.game());
        let is_live = seat.playback().is_none();
        if id == SeatId::FIRST || seat.has_keys() {
            sounds.extend(cues(event));
        } else if is_live && event.lock().is_some_and(|lock| lock.sent >= HEAVY_ATTACK) {
            sounds.push(Sound::Warning.into());
        }
        if let Some(Lock { piece, clear, .. }) = event.lock().filter(|_| is_live) {
            let (kind, left, bottom) = (piece.kind().to_string(), piece.left(), piece.bottom());
            Trace::Locked { seat: id.0, kind, left, bottom, rows: clear.rows }.emit();
        }
    }

    /// The sounds for what has changed since the last call.
    fn announcements(&mut self, session: &Session) -> [Option<Sound>; 3] {
        let (game, finish) = (session.game(), session.finish());
        let count = game.countdown().map(wording::count);
        let is_in_danger = session.seats().count() == 1 && in_danger(game);
        let counted = (replace(&mut self.count, count) != count && finish.is_none())
            .then_some(if count.is_some() { Sound::Count } else { Sound::Go });
        let warned = (!replace(&mut self.was_in_danger, is_in_danger) && is_in_danger)
            .then_some(Sound::Warning);
        let has_just_ended = replace(&mut self.finish, finish).is_none();
        let ended = finish.filter(|_| has_just_ended).map(|finish| match finish {
            Finish::Record => Sound::Record,
            Finish::Success => Sound::Finish,
            Finish::Miss => Sound::Warning,
            Finish::Failure => Sound::Over,
        });
        [counted, warned, ended]
    }

    /// When the session or its picture next changes.
    pub fn deadline(
        &self,
        session: &Session,
        now: Instant,
        settings: &Settings,
    ) -> Option<Instant> {
        // Another machine's game moves only with its messages, which wake the loop themselves.
        let moves_here = |(_, seat): &(_, &Seat)| {
            session.status() == Status::Playing
                && seat.game().ending().is_none()
                && !matches!(seat.controller, Controller::Remote)
        };
        let seats = self.seats.iter().zip(session.seats().iter()).filter(moves_here);
        let changes = seats.flat_map(|(effects, seat)| {
            let (game, time) = (seat.game(), seat.game().now());
            let beat =
                game.countdown().map(|left| time + Micros((left.0 - 1) % wording::BEAT.0 + 1));
            let garbage = game
                .position()
                .incoming
                .batches()
                .map(|batch| batch.ready_at)
                .find(|&ready| ready > time);
            [effects.next_change(time, settings.reduced_motion), beat, garbage]
        });
        let frame = changes.flatten().min().and_then(|change| session.instant_of(change));
        frame.map(|due| due.max(now + FRAME)).into_iter().chain(session.deadline()).min()
    }
}
