//! A game or a match being played again.

use crate::engine::Micros;
use crate::session::game_session::Session;
use crate::session::mode::{Finish, SessionMode, Status};
use crate::session::playback::Playback;
use crate::session::run::Run;
use crate::session::seat::Seat;
use crate::session::seats::{SeatId, Seats};
use crate::session::verified::{VerifiedReplay, VerifiedRound};

const SPEEDS: [f64; 6] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0];
const USUAL_SPEED: usize = 2;
const JUST_BEGUN: Micros = Micros::from_seconds(2);
/// A round that has ended is taken over this long before, while it may still be saved.
const BEFORE_THE_END: Micros = Micros::from_seconds(5);

/// Where the player wants a replay to be.
#[derive(Clone, Copy)]
pub enum Seek {
    Start,
    /// From 0 to 1.
    Share(f64),
    PreviousPiece,
    NextPiece,
    /// After the last, the first.
    NextRound,
    /// The start of this one or, from there, of the one before.
    PreviousRound,
}

pub struct ReplayMode {
    pub replay: VerifiedReplay,
    /// From 0.
    pub round: usize,
    /// On the replay's timeline.
    pub now: Micros,
    speed: usize,
}

impl ReplayMode {
    pub fn current(&self) -> &VerifiedRound {
        &self.replay.rounds[self.round]
    }

    pub fn span(&self) -> (Micros, Micros) {
        (self.replay.rounds[0].start(), self.replay.last_round().end())
    }

    /// How far along the timeline a time is, from 0 to 1.
    pub fn share_of(&self, time: Micros) -> f64 {
        let (start, end) = self.span();
        (time - start).0 as f64 / (end - start).0.max(1) as f64
    }

    /// Moves each game to `now`, or wherever else `place` puts it.
    fn set_games(&mut self, seats: &mut Seats, place: impl Fn(&mut Playback, Micros)) {
        let rounds = &self.replay.rounds;
        self.round = rounds.partition_point(|round| round.origin <= self.now) - 1;
        let round = &rounds[self.round];
        seats.renew(|id, _| {
            let mut game = round.games[id.0].clone();
            place(&mut game, self.now - round.origin);
            Seat::replaying(game)
        });
    }

    fn seek(&mut self, seats: &mut Seats, time: Micros) {
        self.now = time.min(self.span().1);
        self.set_games(seats, Playback::seek);
    }

    /// A lone game's pieces can lock at one instant, so they are counted and not timed.
    fn seek_piece(&mut self, seats: &mut Seats, pieces: usize) {
        self.set_games(seats, |game, _| game.seek_piece(pieces));
        self.now = self.origin() + seats.first().game().now();
    }

    fn lock_times(&self) -> impl Iterator<Item = Micros> {
        self.replay.rounds.iter().flat_map(|round| {
            round.games.iter().flat_map(Playback::lock_times).map(|time| round.origin + time)
        })
    }
}

impl SessionMode for ReplayMode {
    fn advance(&mut self, seats: &mut Seats, now: Micros) {
        match self.replay.rounds.get(self.round + 1) {
            Some(next) if next.origin <= now => self.seek(seats, now),
            // So that a step does not run on into what else happened at its instant.
            _ if now == self.now && now < self.span().1 => {}
            _ => {
                self.now = now.min(self.span().1);
                seats.advance_to(self.now - self.origin());
            }
        }
    }

    fn now(&self, _seats: &Seats) -> Micros {
        self.now
    }

    fn origin(&self) -> Micros {
        self.current().origin
    }

    fn speed(&self) -> f64 {
        SPEEDS[self.speed]
    }

    /// The screen moves it on at every frame.
    fn deadline(&self, _seats: &Seats) -> Option<Micros> {
        None
    }

    fn status(&self, seats: &Seats) -> Status {
        match seats.iter().filter_map(Seat::playback).all(Playback::is_at_end) {
            false => Status::Playing,
            true if self.round + 1 < self.replay.rounds.len() => Status::Intermission,
            true => Status::Over,
        }
    }

    fn finish(&self, _seats: &Seats) -> Option<Finish> {
        None
    }
}

impl Session<ReplayMode> {
    pub fn replay(replay: VerifiedReplay) -> Self {
        let seats =
            Seats::new(replay.rounds[0].games.iter().cloned().map(Seat::replaying).collect());
        let mut session = Self::new(
            seats,
            ReplayMode { replay, round: 0, now: Micros::ZERO, speed: USUAL_SPEED },
        );
        session.seek(Seek::Start);
        session
    }

    pub fn seek(&mut self, to: Seek) {
        let (mode, seats) = (&mut self.mode, &mut self.seats);
        let ((start, end), pieces, is_lone) =
            (mode.span(), seats.first().moves().len(), seats.count() == 1);
        let now = mode.now;
        match to {
            Seek::Start if is_lone => mode.seek_piece(seats, 0),
            Seek::PreviousPiece if is_lone => mode.seek_piece(seats, pieces.saturating_sub(1)),
            Seek::NextPiece if is_lone => mode.seek_piece(seats, pieces + 1),
            Seek::Start => mode.seek(seats, start),
            Seek::Share(share) => mode.seek(
                seats,
                start + Micros(((end - start).0 as f64 * share.clamp(0.0, 1.0)) as u64),
            ),
            Seek::PreviousPiece => {
                let lock = mode.lock_times().filter(|&time| time < now).max();
                mode.seek(seats, lock.unwrap_or(start));
            }
            Seek::NextPiece => {
                let lock = mode.lock_times().filter(|&time| time > now).min();
                mode.seek(seats, lock.unwrap_or(end));
            }
            Seek::NextRound => {
                let next = mode.replay.rounds.get(mode.round + 1).map(VerifiedRound::start);
                mode.seek(seats, next.unwrap_or(start));
            }
            Seek::PreviousRound => {
                let mut starts = mode.replay.rounds.iter().map(VerifiedRound::start);
                let earlier = starts.rfind(|&time| time + JUST_BEGUN < now);
                mode.seek(seats, earlier.unwrap_or(start));
            }
        }
        self.reset_clock();
    }

    /// By so many steps, faster or slower.
    pub fn change_speed(&mut self, steps: isize) {
        self.mode.speed = self.mode.speed.saturating_add_signed(steps).min(SPEEDS.len() - 1);
        self.reset_clock();
    }

    /// The games of a match at this instant, with those of `ours` first and each piece back where it appeared.
    pub fn runs_to_take_over(&self, ours: SeatId) -> Option<Vec<Run>> {
        let (round, now) = (self.mode.current(), self.mode.now - self.mode.origin());
        let end = round
            .games
            .iter()
            .map(|game| game.span().1)
            .min()
            .filter(|_| round.games.len() == 2)?;
        let at = |playback: &Playback| {
            let mut playback = playback.clone();
            playback.seek(if now < end { now } else { end - BEFORE_THE_END });
            let Run { game, counters } = playback.run().clone();
            Some(Run {
                game: game.rewound()?.with_gravity(game.position().rules.has_gravity),
                counters,
            })
        };
        let mut runs: Vec<_> = round.games.iter().map(at).collect::<Option<_>>()?;
        runs.rotate_left(ours.0);
        Some(runs)
    }

    /// The first game as it is at this instant or, once it has ended, at its last piece.
    pub fn run_to_take_over(&self) -> Run {
        let mut game = self.mode.current().games[0].clone();
        let earlier = (0..=self.seats.first().moves().len()).rev().map(|pieces| {
            game.seek_piece(pieces);
            game.run().clone()
        });
        let now = self.seats.first().run();
        std::iter::once(now.clone())
            .chain(earlier)
            .find(|run| run.game.ending().is_none())
            .unwrap_or_else(|| now.clone())
    }
}
