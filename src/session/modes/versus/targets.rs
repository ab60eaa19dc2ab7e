//! Whom each seat attacks.

use crate::engine::{Purpose, RandomStream, Seed};
use crate::session::seats::SeatId;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Targeting {
    /// Drawn afresh after each attack.
    #[default]
    Random,
    /// Whoever attacked it last.
    Payback,
    Seat(SeatId),
}

#[derive(Clone, Copy, Default)]
struct Aim {
    targeting: Targeting,
    last_attacker: Option<SeatId>,
    last_target: Option<SeatId>,
    /// Picks one of the rivals, however many are left.
    lot: usize,
}

/// Every number of rivals divides it.
const LOTS: usize = 420;

/// A seat's choice is made on its own machine, which tells the others.
pub struct Targets {
    by_seat: Vec<Aim>,
    random: RandomStream,
}

impl Targets {
    pub fn new(seats: usize, seed: Seed) -> Self {
        let mut random = RandomStream::new(seed, Purpose::Garbage);
        let by_seat =
            (0..seats).map(|_| Aim { lot: random.below(LOTS), ..Aim::default() }).collect();
        Self { by_seat, random }
    }

    pub fn targeting(&self, id: SeatId) -> Targeting {
        self.by_seat[id.0].targeting
    }

    pub fn last_target(&self, id: SeatId) -> Option<SeatId> {
        self.by_seat[id.0].last_target
    }

    /// One of `rivals`. A random one stands in for a target that is out.
    pub fn target(&self, id: SeatId, rivals: &[SeatId]) -> Option<SeatId> {
        let Aim { targeting, last_attacker, lot, .. } = self.by_seat[id.0];
        let wanted = match targeting {
            Targeting::Random => None,
            Targeting::Payback => last_attacker,
            Targeting::Seat(seat) => Some(seat),
        };
        wanted
            .filter(|seat| rivals.contains(seat))
            .or_else(|| Some(rivals[lot.checked_rem(rivals.len())?]))
    }

    /// From random to each rival in turn, then to payback, and round again.
    pub fn cycle(&mut self, id: SeatId, rivals: &[SeatId]) {
        let targeting = &mut self.by_seat[id.0].targeting;
        let next = match *targeting {
            Targeting::Payback => return *targeting = Targeting::Random,
            Targeting::Random => rivals.first(),
            Targeting::Seat(seat) => rivals.iter().find(|rival| rival.0 > seat.0),
        };
        *targeting = next.map_or(Targeting::Payback, |&seat| Targeting::Seat(seat));
    }

    pub fn note_attack(&mut self, from: SeatId, to: SeatId) {
        (self.by_seat[from.0].last_target, self.by_seat[from.0].lot) =
            (Some(to), self.random.below(LOTS));
        self.by_seat[to.0].last_attacker = Some(from);
    }
}
