//! The games of one round on one machine: those that it plays, and its copies of the others.

use crate::engine::{Input, Micros};
use crate::net::{ProtocolError, Report};
use crate::session::modes::versus::remote_game::RemoteGame;
use crate::session::modes::versus::reporter::{Reporter, Sent};
use crate::session::modes::versus::rounds::Match;
use crate::session::seat::{Controller, Seat};
use crate::session::seats::{SeatId, Seats};

enum Source {
    Here(Reporter),
    Elsewhere(RemoteGame),
}

pub struct RoomRound {
    /// Among all the room's.
    pub number: u32,
    pub began: Micros,
    sources: Vec<Source>,
}

impl RoomRound {
    pub fn new(number: u32, began: Micros, seats: &Seats) -> Self {
        let source = |seat: &Seat| match seat.controller {
            Controller::Remote => Source::Elsewhere(RemoteGame::default()),
            _ => Source::Here(Reporter::default()),
        };
        Self { number, began, sources: seats.iter().map(source).collect() }
    }

    fn deliver(&mut self, sent: Sent, seats: &mut Seats) {
        match &mut self.sources[sent.to.0] {
            Source::Here(_) => {
                sent.garbage.into_iter().for_each(|garbage| seats[sent.to].apply(garbage))
            }
            Source::Elsewhere(copy) => copy.owe(sent),
        }
    }

    /// Moves the games that are played here on, and gives their reports with their places.
    pub fn advance(
        &mut self,
        match_: &mut Match,
        seats: &mut Seats,
        now: Micros,
    ) -> Vec<(u8, Report)> {
        let here =
            Vec::from_iter(seats.ids().filter(|id| matches!(self.sources[id.0], Source::Here(_))));
        // All of them first, so that no attack lands before its time.
        here.iter().for_each(|&id| seats[id].advance_to(now - self.began));
        let mut all = Vec::new();
        for id in here {
            let Source::Here(reporter) = &mut self.sources[id.0] else { continue };
            let (reports, attacks) = reporter.report(match_, seats, id);
            all.extend(reports.into_iter().map(|report| (match_.place_of(id), report)));
            attacks.into_iter().for_each(|sent| self.deliver(sent, seats));
        }
        all
    }

    pub fn follow(
        &mut self,
        id: SeatId,
        report: Report,
        match_: &mut Match,
        seats: &mut Seats,
    ) -> Result<(), ProtocolError> {
        let Source::Elsewhere(copy) = &mut self.sources[id.0] else {
            return Err(ProtocolError::Unexpected);
        };
        copy.follow(report, match_, seats, id)?
            .into_iter()
            .for_each(|sent| self.deliver(sent, seats));
        Ok(())
    }

    /// Its player has gone, and will say nothing more.
    pub fn put_out(&mut self, id: SeatId, seats: &mut Seats) {
        seats[id].apply(Input::Forfeit);
        match &mut self.sources[id.0] {
            Source::Here(reporter) => reporter.is_done = true,
            Source::Elsewhere(copy) => copy.is_done = true,
        }
    }

    /// Of a seat, how many the others have been told of.
    pub fn pieces(&self, id: SeatId, seats: &Seats) -> u32 {
        match &self.sources[id.0] {
            Source::Here(_) => seats[id].moves().len() as u32,
            Source::Elsewhere(copy) => copy.pieces,
        }
    }

    /// The time of the last report from another machine's game, unless that has ended.
    pub fn reached(&self, id: SeatId) -> Option<Micros> {
        match &self.sources[id.0] {
            Source::Elsewhere(copy) if !copy.is_done => Some(copy.reached),
            _ => None,
        }
    }

    pub fn deadline(&self, seats: &Seats) -> Option<Micros> {
        let own = |(source, seat): (&Source, _)| {
            if let Source::Here(reporter) = source { reporter.deadline(seat) } else { None }
        };
        self.sources.iter().zip(seats.iter()).filter_map(own).min().map(|due| self.began + due)
    }
}
