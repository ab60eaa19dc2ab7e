//! Seats and a mode, on the wall clock.

use std::time::{Duration, Instant};

use strum::VariantArray;

use super::clock::Clock;
use super::hint::Hint;
use super::mode::{Change, Finish, SessionMode, Status};
use super::seat::Seat;
use super::seats::{SeatId, Seats};
use crate::controls::Action;
use crate::engine::{Button, Event, Game, Handling, Micros};
use crate::formats::{AnyRecording, Settings};
use crate::store::{Profile, Waker};

/// A loop this late was frozen, as by a dragged window or a stopped process. The session pauses
/// rather than play on unseen.
const FROZEN: Duration = Duration::from_secs(1);

/// Something to show or sound.
#[derive(Debug)]
pub enum SessionEvent {
    Game(SeatId, Event),
    /// An undo, a seek or a new round: what was being shown is stale.
    Jumped,
}

/// It begins paused. Whatever is done to it happens at the instant of the last `advance`.
pub struct Session<M: ?Sized = dyn SessionMode> {
    pub(super) seats: Seats,
    /// With the wall's time at the last `advance`. None while paused.
    clock: Option<(Clock, Instant)>,
    /// The player's, as they were at the last `resume`.
    handling: Handling,
    drop_guard: Micros,
    /// For the first seat's piece in play.
    hint: Option<(Hint, Waker)>,
    events: Vec<SessionEvent>,
    pub mode: M,
}

impl<M: SessionMode> Session<M> {
    pub(super) fn new(seats: Seats, mode: M) -> Self {
        Self {
            seats,
            clock: None,
            handling: Handling::default(),
            drop_guard: Micros::ZERO,
            hint: None,
            events: Vec::new(),
            mode,
        }
    }

    pub(super) fn lone(seat: Seat, mode: M) -> Self {
        Self::new(Seats::new(vec![seat]), mode)
    }
}

impl<M: SessionMode + ?Sized> Session<M> {
    pub fn seats(&self) -> &Seats {
        &self.seats
    }

    /// The first seat's.
    pub fn game(&self) -> &Game {
        self.seats.first().game()
    }

    pub fn status(&self) -> Status {
        self.mode.status(&self.seats)
    }

    pub fn finish(&self) -> Option<Finish> {
        self.mode.finish(&self.seats)
    }

    pub fn has_undo(&self) -> bool {
        self.mode.has_undo(&self.seats)
    }

    pub fn recording(&self) -> Option<AnyRecording> {
        self.mode.recording(&self.seats)
    }

    pub fn hint(&self) -> Option<&Hint> {
        self.hint.as_ref().map(|(hint, _)| hint)
    }

    pub fn is_paused(&self) -> bool {
        self.clock.is_none()
    }

    /// When the games' clocks will read `time`, if they are running.
    pub fn instant_of(&self, time: Micros) -> Option<Instant> {
        self.clock?.0.instant_of(self.mode.origin() + time)
    }

    /// When something next happens by itself.
    pub fn deadline(&self) -> Option<Instant> {
        self.clock?.0.instant_of(self.mode.deadline(&self.seats)?)
    }

    pub fn advance(&mut self, now: Instant) {
        if self.deadline().is_some_and(|due| now > due + FROZEN) {
            self.pause();
        }
        if let Some((clock, _)) = self.clock {
            self.clock = Some((clock, now));
            self.advance_to(clock.time_at(now));
        }
    }

    /// By the session's own time, for a caller with no wall clock.
    pub fn advance_to(&mut self, time: Micros) {
        self.mode.advance(&mut self.seats, time);
        if std::mem::take(&mut self.seats.have_jumped) {
            self.hint = None;
            self.events.push(SessionEvent::Jumped);
            // A mode that has put a new game in a seat goes on from that game's time.
            if let Some((_, now)) = self.clock.filter(|_| self.mode.now(&self.seats) < time) {
                self.start_clock(now);
            }
            // It comes back here, with nothing left to jump.
            return self.release_all_buttons();
        }
        for id in self.seats.ids() {
            for event in self.seats[id].take_events() {
                event.lock().inspect(|lock| self.mode.note(Change::Locked(lock)));
                self.update_hint(&event);
                self.events.push(SessionEvent::Game(id, event));
            }
        }
        if let Some((hint, _)) = &mut self.hint {
            hint.advance();
            hint.placement().inspect(|_| self.mode.note(Change::HintShown));
        }
    }

    /// Lets the mode answer what has just been done to a seat.
    pub(super) fn settle(&mut self) {
        self.advance_to(self.mode.now(&self.seats));
    }

    /// Goes on from the mode's time and at its speed, after either has been set.
    pub(super) fn reset_clock(&mut self) {
        if let Some((_, now)) = self.clock {
            self.start_clock(now);
        }
        self.settle();
    }

    fn start_clock(&mut self, now: Instant) {
        self.clock = Some((Clock::new(now, self.mode.now(&self.seats), self.mode.speed()), now));
    }

    /// Begins again with another lone game.
    pub(super) fn replace_seat(&mut self, seat: Seat) {
        self.seats = Seats::new(vec![seat]);
        self.seats.have_jumped = true;
        self.reset_clock();
    }

    pub fn pause(&mut self) {
        if self.mode.can_pause() && self.clock.take().is_some() {
            self.mode.note(Change::Paused);
        }
    }

    /// Goes on from the very instant of the pause, with the player's settings and the buttons that
    /// are now held.
    pub fn resume(
        &mut self,
        now: Instant,
        settings: &Settings,
        is_held: impl Fn(SeatId, Button) -> bool,
    ) {
        if self.is_paused() {
            self.start_clock(now);
        }
        (self.handling, self.drop_guard) = (settings.handling, settings.drop_guard);
        self.set_buttons(is_held);
    }

    pub fn release_all_buttons(&mut self) {
        self.set_buttons(|_, _| false);
    }

    /// Lets go of the buttons that are not held, and presses those that are: all of them in a
    /// countdown, and otherwise only those that last.
    pub fn set_buttons(&mut self, is_held: impl Fn(SeatId, Button) -> bool) {
        let live: Vec<_> = self.seats.ids().filter(|&id| self.takes_keys(id)).collect();
        for id in live {
            let seat = &mut self.seats[id];
            seat.set_handling(self.mode.handling(self.handling));
            seat.release_all_but(|button| is_held(id, button));
            for &button in Button::VARIANTS {
                let counts = seat.game().countdown().is_some() || Action::Play(button).lasts();
                if counts && is_held(id, button) && !seat.game().buttons_down().contains(button) {
                    seat.press(button, self.drop_guard);
                }
            }
        }
        self.settle();
    }

    fn takes_keys(&self, id: SeatId) -> bool {
        !self.is_paused() && self.seats[id].has_keys() && self.mode.takes_input(id)
    }

    pub fn press(&mut self, id: SeatId, button: Button) {
        if self.takes_keys(id) {
            self.seats[id].press(button, self.drop_guard);
            self.settle();
        }
    }

    pub fn release(&mut self, id: SeatId, button: Button) {
        if self.takes_keys(id) {
            self.seats[id].release(button);
            self.settle();
        }
    }

    /// Undoes or redoes whole pieces, and says whether there were any.
    pub fn undo_or_redo(&mut self, pieces: isize) -> bool {
        let has_moved = self.has_undo() && self.seats.first_mut().undo_or_redo(pieces);
        if has_moved {
            self.seats.have_jumped = true;
            self.mode.note(Change::Undone);
            self.reset_clock();
        }
        has_moved
    }

    pub fn toggle_hint(&mut self, wake: Waker) {
        if self.hint.take().is_none() && self.has_undo() && self.game().ending().is_none() {
            self.hint = Some((Hint::ask(self.game(), wake.clone()), wake));
            self.mode.note(Change::HintAsked);
        }
    }

    fn update_hint(&mut self, event: &Event) {
        let game = self.seats.first().game();
        match (event, &mut self.hint) {
            (Event::Locked(_), hint) => *hint = None,
            (Event::Held | Event::BoardReset, Some((hint, wake)))
                if !hint.is_for_piece_in_play(game) =>
            {
                *hint = Hint::ask(game, wake.clone());
            }
            _ => {}
        }
    }

    /// What has happened since the last call.
    pub fn take_events(&mut self) -> Vec<SessionEvent> {
        std::mem::take(&mut self.events)
    }

    /// Stores whatever the mode keeps. It never waits for the disk.
    pub fn save(&mut self, profile: &mut Profile) {
        self.mode.save(&mut self.seats, profile);
    }

    /// The player leaves it.
    pub fn close(&mut self, profile: &mut Profile) {
        self.pause();
        self.mode.leave(&mut self.seats);
        self.save(profile);
    }
}
