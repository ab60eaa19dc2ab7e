//! How a piece comes into play.

use super::event::{Ending, Event};
use super::falling::{Falling, Origin};
use super::state::{Game, GamePhase};
use crate::engine::goal::Goal;
use crate::engine::handling::Button;
use crate::engine::kicks::Rotation;
use crate::engine::piece::Piece;
use crate::engine::rule_set::BlockedSpawn;

impl Game {
    pub(super) fn spawn_first(&mut self) {
        // The buttons that were held through the countdown act afterwards, as presses.
        let down = std::mem::take(&mut self.down);
        self.spawn_next();
        self.down = down;
        if let GamePhase::Falling(falling) = &mut self.phase {
            falling.waits_until = self.now + self.position.rules.entry_delay.first_fall;
        }
    }

    pub(super) fn spawn_next(&mut self) {
        let Some(piece) = self.position.take_next() else { return self.end(Ending::OutOfPieces) };
        let holds = self.handling.switches.initial_hold && self.down.contains(Button::Hold);
        if !(holds && self.swap_hold(piece)) {
            self.spawn(piece, Origin::Queue);
        }
    }

    /// Says whether there was a piece to play in its place.
    pub(super) fn swap_hold(&mut self, piece: Piece) -> bool {
        let Some(other) = self.position.swap_hold(piece) else { return false };
        self.events.push(Event::Held);
        self.spawn(other, Origin::Hold);
        true
    }

    fn spawn(&mut self, piece: Piece, origin: Origin) {
        let (plain, rotated) = (self.entrance(piece), self.initially_rotated(piece));
        let may_overlap = self.position.rules.blocked_spawn == BlockedSpawn::Overlaps;
        match rotated.or(plain).or(may_overlap.then_some(piece)) {
            Some(piece) => {
                let falling = Falling::new(piece, origin, &self.position, self.now);
                // The rotation is a press of the player's, so finesse counts from before it.
                self.phase =
                    GamePhase::Falling(Falling { spawned: plain.unwrap_or(piece), ..falling });
                self.events.extend(rotated.map(|_| Event::Rotated(falling.spin)));
            }
            None if self.position.goal == Goal::Endless => {
                self.reset_board();
                self.spawn(piece, origin);
            }
            None => self.end(Ending::BlockOut),
        }
    }

    fn entrance(&self, piece: Piece) -> Option<Piece> {
        let (rules, rows) = (&self.position.rules, self.position.board.rows());
        rules.entrances(piece, self.position.tally.chain.combo > 0).find(|piece| rows.fits(piece))
    }

    /// By a key that is down, with no kick.
    fn initially_rotated(&self, piece: Piece) -> Option<Piece> {
        let is_on = self.handling.switches.initial_rotation;
        let rotation = self.down.iter().find_map(Rotation::of).filter(|_| is_on)?;
        let rotated = piece.facing(piece.orientation.rotated(rotation as usize));
        self.position.board.rows().fits(&rotated).then_some(rotated)
    }
}
