//! The other machine's game, played here from its inputs and checked at every lock.

use std::collections::VecDeque;

use super::rounds::{Locked, Match};
use crate::engine::{Checksum, Input, Micros};
use crate::net::{Message, ProtocolError};
use crate::session::seats::{SeatId, Seats};

pub const OURS: SeatId = SeatId::FIRST;
pub const THEIRS: SeatId = SeatId::SECOND;

/// How far the other game's clock may be from ours, or from an attack that it has yet to take:
/// three times the longest cut.
pub const CLOCK_SLACK: Micros = Micros::from_millis(45_000);

/// For one round.
#[derive(Default)]
pub struct Mirror {
    /// The time of its last message.
    pub reached: Micros,
    pub is_done: bool,
    /// Our attacks that it has yet to take, each with when it was made.
    pub owed: VecDeque<(Micros, Input)>,
    /// Its locks that it has yet to vouch for.
    unchecked: VecDeque<Locked>,
}

/// When in the round a message is from, if it is one of a game's.
pub fn time_of(message: &Message) -> Option<Micros> {
    match *message {
        Message::Input { at, .. }
        | Message::Lock { at, .. }
        | Message::Clock { at }
        | Message::Done { at, .. } => Some(Micros(at)),
        _ => None,
    }
}

fn check(holds: bool, error: ProtocolError) -> Result<(), ProtocolError> {
    if holds { Ok(()) } else { Err(error) }
}

impl Mirror {
    /// Plays a message in their seat. Its attacks land on ours.
    pub fn follow(
        &mut self,
        message: &Message,
        game: &mut Match,
        seats: &mut Seats,
    ) -> Result<(), ProtocolError> {
        let at = time_of(message).filter(|_| !self.is_done).ok_or(ProtocolError::Unexpected)?;
        check(at >= self.reached, ProtocolError::Clock)?;
        check(
            self.owed.front().is_none_or(|attack| at <= attack.0 + CLOCK_SLACK),
            ProtocolError::Garbage,
        )?;
        self.reached = at;
        seats[THEIRS].advance_to(at);
        self.unchecked.extend(game.collect_locks(seats, THEIRS));
        // A lock is vouched for before anything else is said.
        check(
            self.unchecked.is_empty() != matches!(message, Message::Lock { .. }),
            ProtocolError::Diverged,
        )?;
        match *message {
            Message::Input { input, .. } => {
                let input = input.open().ok_or(ProtocolError::Unexpected)?;
                check(seats[THEIRS].game().ending().is_none(), ProtocolError::Diverged)?;
                if let Input::Garbage(_) = input {
                    check(
                        self.owed.pop_front().is_some_and(|attack| attack.1 == input),
                        ProtocolError::Garbage,
                    )?;
                }
                seats[THEIRS].apply(input);
                // Now, since the session may take the seat's events before the next message comes.
                self.unchecked.extend(game.collect_locks(seats, THEIRS));
            }
            Message::Lock { checksum, .. } => {
                let lock = self
                    .unchecked
                    .pop_front()
                    .filter(|lock| (lock.at, lock.checksum) == (at, Checksum(checksum)));
                lock.ok_or(ProtocolError::Diverged)?
                    .garbage
                    .into_iter()
                    .for_each(|(_, garbage)| seats[OURS].apply(garbage));
            }
            Message::Done { topped_out, .. } => {
                let outlasted_us =
                    seats[OURS].game().ending().is_some() && at > seats[OURS].game().now();
                check(
                    topped_out == seats[THEIRS].game().ending().is_some()
                        && (topped_out || outlasted_us),
                    ProtocolError::Diverged,
                )?;
                self.is_done = true;
            }
            _ => {}
        }
        Ok(())
    }
}
