//! The one path from a session's events to effects and sounds.

use std::cell::Cell;
use std::mem::replace;
use std::time::{Duration, Instant};

use super::attack::Streak;
use super::board::{Effects, in_danger};
use super::countdown::Count;
use super::cues::{cue_of_count, cue_of_grade, cue_of_surge, cues};
use crate::engine::{Clear, Event, Lock, Micros};
use crate::formats::EffectLevel;
use crate::session::{Controller, Finish, Seat, SeatId, Session, SessionEvent, Status};
use crate::skin::{Cue, Pan, Sound};
use crate::trace::Trace;
use crate::ui::animation::Clock;
use crate::ui::canvas::Canvas;
use crate::ui::widgets::board_view::BoardView;
use crate::ui::wording;

/// An attack of this many rows from a seat that is not heard gets a warning.
const HEAVY_ATTACK: u32 = 4;

/// What has happened that shows or sounds outside the boards.
#[derive(Default)]
pub struct Update {
    pub cues: Vec<Cue>,
    /// Of the seats that are heard.
    pub clears: Vec<Clear>,
    pub has_jumped: bool,
}

pub struct SessionEffects {
    seats: Vec<Effects>,
    /// Where each board was last drawn.
    views: Vec<Cell<Option<BoardView>>>,
    /// With the seat that sent each, and its target.
    streaks: Vec<([SeatId; 2], Streak)>,
    /// The number of a countdown that is not the game's own.
    resume_count: Option<u64>,
    /// What was last announced: the countdown's number, the danger, the end and the crumbling.
    count: Option<u64>,
    was_in_danger: bool,
    finish: Option<Finish>,
    has_crumbled: bool,
}

impl SessionEffects {
    pub fn new(session: &Session) -> Self {
        Self {
            seats: session.seats().iter().map(|seat| Effects::new(seat.game())).collect(),
            views: vec![Cell::new(None); session.seats().count()],
            streaks: Vec::new(),
            resume_count: None,
            count: None,
            was_in_danger: in_danger(session.game()),
            finish: None,
            has_crumbled: false,
        }
    }

    pub fn of(&self, id: SeatId) -> &Effects {
        &self.seats[id.0]
    }

    /// Counts down over a paused session.
    pub fn set_resume_count(&mut self, count: Option<u64>) {
        self.resume_count = count;
    }

    /// Takes the session's events.
    pub fn update(&mut self, session: &mut Session, clock: &Clock) -> Update {
        let mut update = Update::default();
        for event in session.take_events() {
            match event {
                SessionEvent::Jumped => {
                    (*self, update) =
                        (Self::new(session), Update { has_jumped: true, ..Update::default() })
                }
                SessionEvent::Game(id, event) => {
                    self.start(session, id, &event, clock, &mut update)
                }
            }
        }
        for (effects, seat) in self.seats.iter_mut().zip(session.seats().iter()) {
            effects.follow(seat.game(), session.status() != Status::Playing, clock.now());
        }
        self.streaks.retain(|(_, streak)| streak.end() > clock.now());
        let count = self.count(session, clock.now());
        let announced = [self.danger(session), self.end(session), self.crumble(clock)];
        if session.seats().first().playback().is_none() {
            update
                .cues
                .extend(count.into_iter().chain(announced.into_iter().flatten().map(Cue::from)));
        }
        update
    }

    fn start(
        &mut self,
        session: &Session,
        id: SeatId,
        event: &Event,
        clock: &Clock,
        update: &mut Update,
    ) {
        // Among more than two, only our own board is heard.
        let pan = if self.seats.len() == 2 { Pan::of_board(id.0, 2) } else { Pan::CENTRE };
        let (seat, target) = (&session.seats()[id], session.mode.last_target(session.seats(), id));
        let grade = self.seats[id.0].grade;
        self.seats[id.0].start(event, seat.game(), clock);
        let (is_live, is_heard) =
            (seat.playback().is_none(), id == SeatId::FIRST || seat.has_keys());
        let mut heard = if is_heard { cues(event) } else { Vec::new() };
        if let Some(Lock { piece, clear, rows, attack, sent, .. }) = event.lock() {
            let sent = sent.rows();
            let is_sent = sent > 0 && self.seats.len() > 1;
            if let Some((top, target)) = rows.iter().next_back().zip(target).filter(|_| is_sent) {
                self.streaks.push((
                    [id, target],
                    Streak { start: clock.now(), rows: sent, height: top.into() },
                ));
            }
            let sounds = [
                (is_sent && (is_heard || target == Some(SeatId::FIRST))).then_some(Sound::Attack),
                (is_heard && *attack > sent).then_some(Sound::Cancel),
                (!is_heard && is_live && sent >= HEAVY_ATTACK && target == Some(SeatId::FIRST))
                    .then_some(Sound::Warning),
            ];
            heard.extend(sounds.into_iter().flatten().map(Cue::from));
            if is_heard {
                heard.extend((self.seats[id.0].grade > grade).then(cue_of_grade));
                heard.extend((seat.game().surge_of(clear.broken_chain()) > 0).then(cue_of_surge));
            }
            update.clears.extend((is_heard && clear.rows > 0).then_some(*clear));
            if is_live {
                let (kind, left, bottom) = (piece.kind().to_string(), piece.left(), piece.bottom());
                Trace::Locked { seat: id.0, kind, left, bottom, rows: clear.rows }.emit();
            }
        }
        update.cues.extend(heard.into_iter().map(|cue| cue.panned(pan)));
    }

    fn count(&mut self, session: &Session, now: Instant) -> Option<Cue> {
        let is_playing = session.status() == Status::Playing;
        let own = session.game().countdown().filter(|_| is_playing).map(wording::count);
        let count = self.resume_count.or(own);
        if replace(&mut self.count, count) == count {
            return None;
        }
        let is_off = is_playing && !session.is_paused();
        let shown = count.map(Count::Number).or(is_off.then_some(Count::Go));
        self.seats.iter_mut().for_each(|effects| effects.show_count(shown, now));
        shown.map(cue_of_count)
    }

    fn danger(&mut self, session: &Session) -> Option<Sound> {
        let is_in_danger = session.seats().count() == 1 && in_danger(session.game());
        (!replace(&mut self.was_in_danger, is_in_danger) && is_in_danger).then_some(Sound::Warning)
    }

    fn end(&mut self, session: &Session) -> Option<Sound> {
        let has_just_ended = replace(&mut self.finish, session.finish()).is_none();
        self.finish.filter(|_| has_just_ended).map(|finish| match finish {
            Finish::Record => Sound::Record,
            Finish::Success => Sound::Finish,
            Finish::Miss => Sound::Warning,
            Finish::Failure => Sound::Over,
        })
    }

    fn crumble(&mut self, clock: &Clock) -> Option<Sound> {
        let is_due = self.seats.iter().filter_map(Effects::crumbles_at).any(|at| at <= clock.now());
        let is_new = !replace(&mut self.has_crumbled, is_due) && is_due;
        (is_new && clock.level() == EffectLevel::Full).then_some(Sound::Crumble)
    }

    /// How long the games' ends take to play out.
    pub fn end_length(&self, level: EffectLevel) -> Duration {
        self.seats.iter().map(|effects| effects.end_length(level)).max().unwrap_or_default()
    }

    /// Drops all that is playing out, and announces nothing anew.
    pub fn skip(&mut self) {
        self.seats.fill_with(Effects::default);
        self.streaks.clear();
    }

    pub fn note_view(&self, id: SeatId, view: BoardView) {
        self.views[id.0].set(Some(view));
    }

    /// Over all the boards, once they have been drawn.
    pub fn draw_attacks(&self, canvas: &mut Canvas, session: &Session) {
        for ([sender, target], streak) in &self.streaks {
            if let Some((from, to)) = self.views[sender.0].get().zip(self.views[target.0].get()) {
                streak.draw(
                    canvas,
                    &from,
                    &to,
                    session.seats()[*target].game().position().incoming.rows(),
                );
            }
        }
    }

    /// When the session next changes, or what its picture shows of its time. Motion books its own
    /// frames as it is drawn.
    pub fn deadline(&self, session: &Session) -> Option<Instant> {
        // Another machine's game moves only with its messages, which wake the loop themselves.
        let moves_here = |(seat, _): &(&Seat, &Effects)| {
            session.status() == Status::Playing
                && seat.game().ending().is_none()
                && !matches!(seat.controller, Controller::Remote)
        };
        let changes = session.seats().iter().zip(&self.seats).filter(moves_here).flat_map(
            |(seat, effects)| {
                let (game, time) = (seat.game(), seat.game().now());
                let to_beat = |left: Micros| Micros((left - Micros(1)).0 % wording::BEAT.0 + 1);
                let beat = game.countdown().map(|left| time + to_beat(left));
                let mut ready = game.position().incoming.batches().map(|batch| batch.ready_at);
                [beat, ready.find(|&ready| ready > time), effects.next_fade(game)]
            },
        );
        let change = changes.flatten().min().and_then(|change| session.instant_of(change));
        change.into_iter().chain(session.deadline()).min()
    }
}
