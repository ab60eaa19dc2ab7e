//! All the seats of a session.

use std::ops::{Index, IndexMut};

use super::seat::Seat;
use crate::engine::Micros;

/// A seat's place, from the left of the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SeatId(pub usize);

impl SeatId {
    /// A lone player's, and in a match over the network our own.
    pub const FIRST: Self = Self(0);
    pub const SECOND: Self = Self(1);
}

/// One at least.
pub struct Seats {
    seats: Vec<Seat>,
    /// The games have changed by something other than play: an undo, a seek or a new round.
    pub(super) have_jumped: bool,
}

impl Seats {
    pub fn new(seats: Vec<Seat>) -> Self {
        Self { seats, have_jumped: false }
    }

    pub fn count(&self) -> usize {
        self.seats.len()
    }

    pub fn ids(&self) -> impl Iterator<Item = SeatId> + Clone + use<> {
        (0..self.count()).map(SeatId)
    }

    pub fn first(&self) -> &Seat {
        &self.seats[0]
    }

    pub fn first_mut(&mut self) -> &mut Seat {
        &mut self.seats[0]
    }

    pub fn iter(&self) -> impl Iterator<Item = &Seat> {
        self.seats.iter()
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut Seat> {
        self.seats.iter_mut()
    }

    /// Puts what `renew` makes of each seat in its place.
    pub fn renew(&mut self, mut renew: impl FnMut(SeatId, Seat) -> Seat) {
        let old = self.ids().zip(std::mem::take(&mut self.seats));
        (self.seats, self.have_jumped) = (old.map(|(id, seat)| renew(id, seat)).collect(), true);
    }

    /// The soonest that anything happens by itself.
    pub fn deadline(&self) -> Option<Micros> {
        self.iter().filter_map(Seat::deadline).min()
    }

    pub fn advance_to(&mut self, time: Micros) {
        self.iter_mut().for_each(|seat| seat.advance_to(time));
    }
}

impl Index<SeatId> for Seats {
    type Output = Seat;

    fn index(&self, id: SeatId) -> &Seat {
        &self.seats[id.0]
    }
}

impl IndexMut<SeatId> for Seats {
    fn index_mut(&mut self, id: SeatId) -> &mut Seat {
        &mut self.seats[id.0]
    }
}
