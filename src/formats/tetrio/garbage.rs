//! TETR.IO's garbage: attacks that cross in flight, their wait, and their holes.
//!
//! A hole is drawn only as its rows rise, by a generator that cancelled attacks draw from too. So each
//! attack is noted as it arrives, and completed later.

use std::collections::VecDeque;

use super::document::Interaction;
use super::random::Random;
use crate::engine::{Attack, Board, WIDTH};

/// An attack, as far as it reached the player. Times are frames.
#[derive(Clone, Copy)]
pub struct Arrival {
    pub attack: Attack,
    pub ready: u32,
    number: u32,
    rows_left: u8,
    /// When the server's confirmation let it rise.
    confirmed: Option<u32>,
}

pub struct Garbage {
    pub arrivals: Vec<Arrival>,
    /// The first of them that has rows left.
    oldest: usize,
    waiting: u32,
    /// Our attacks that may not have reached the opponent: the number of each, and its rows.
    in_flight: VecDeque<(u32, u8)>,
    attacks_sent: u32,
    rows_sent: u32,
    random: Random,
    hole: Option<i8>,
    delay: u32,
}

impl Garbage {
    pub fn new(seed: u64, delay: u32) -> Self {
        Self {
            arrivals: Vec::new(),
            oldest: 0,
            waiting: 0,
            in_flight: VecDeque::new(),
            attacks_sent: 0,
            rows_sent: 0,
            random: Random::new(seed),
            hole: None,
            delay,
        }
    }

    /// Gives its place among the arrivals, unless our own attacks cancelled all of it on the way.
    pub fn receive(
        &mut self,
        Interaction { mut rows, number, acknowledged }: Interaction,
        frame: u32,
    ) -> Option<usize> {
        while let Some((own, own_rows)) = self.in_flight.front_mut().filter(|_| rows > 0) {
            let crossed = if *own > acknowledged { rows.min(*own_rows) } else { 0 };
            (rows, *own_rows) = (rows - crossed, *own_rows - crossed);
            if *own <= acknowledged || *own_rows == 0 {
                self.in_flight.pop_front();
            }
        }
        let (attack, ready) = (Attack::checked(rows, 0)?, frame + self.delay);
        self.arrivals.push(Arrival { attack, ready, number, rows_left: rows, confirmed: None });
        self.waiting += u32::from(rows);
        Some(self.arrivals.len() - 1)
    }

    pub fn confirm(&mut self, number: u32, frame: u32) {
        let waiting = &mut self.arrivals[self.oldest..];
        // The numbers rise.
        if let Ok(place) = waiting.binary_search_by_key(&number, |arrival| arrival.number) {
            let ready = frame + self.delay;
            (waiting[place].confirmed, waiting[place].ready) = (Some(ready), ready);
        }
    }

    /// Cancels what it can, and sends the rest. Among the first pieces it can cancel double.
    pub fn attack(&mut self, rows: u8, is_opener: bool) {
        let most = u32::from(rows) << u8::from(is_opener && self.waiting >= self.rows_sent);
        let cancelled = most.min(self.waiting);
        (0..cancelled).for_each(|_| self.take_row());
        let sent = u32::from(rows).saturating_sub(cancelled);
        if sent > 0 {
            self.attacks_sent += 1;
            self.rows_sent += sent;
            self.in_flight.push_back((self.attacks_sent, sent as u8));
        }
    }

    /// After a lock in `frame`, which counts as made in `as_of`.
    pub fn rise(&mut self, board: &mut Board, most: u32, (frame, as_of): (u32, u32)) {
        for _ in 0..most {
            let Some(oldest) = self.arrivals.get_mut(self.oldest) else { return };
            if oldest.confirmed.is_none_or(|ready| ready > as_of) {
                oldest.ready = oldest.ready.max(frame + 1);
                return;
            }
            // Each row draws: the first for its hole, and the others for a change that never comes.
            let drawn = self.random.below(WIDTH as usize) as i8;
            oldest.attack.hole = *self.hole.get_or_insert(drawn);
            board.raise(oldest.attack.hole);
            self.take_row();
        }
    }

    /// Gives a hole to each attack that never rose, for a player who takes the game over.
    pub fn finish(&mut self) {
        (0..self.waiting).for_each(|_| self.take_row());
    }

    fn take_row(&mut self) {
        let oldest = &mut self.arrivals[self.oldest];
        (oldest.rows_left, self.waiting) = (oldest.rows_left - 1, self.waiting - 1);
        if oldest.rows_left == 0 {
            oldest.attack.hole = self.hole.unwrap_or(0);
            self.oldest += 1;
            // One draw says that the hole changes, as it always does, and the next says where to.
            self.random.below(1);
            self.hole = Some(self.random.below(WIDTH as usize) as i8);
        }
    }
}
