//! Following a match that another program played.

use super::event::Event;
use super::state::{Game, GamePhase};
use crate::engine::goal::Goal;
use crate::engine::handling::ImportedInput;
use crate::engine::piece::Piece;

impl Game {
    pub(super) fn follow(&mut self, input: ImportedInput) {
        if self.position.goal != Goal::Versus || self.position.gravity {
            return;
        }
        match (input, self.falling()) {
            (ImportedInput::Garbage { attack, delay }, _) => {
                self.position.incoming.add(attack, self.now + delay);
            }
            (ImportedInput::MoveTo { orientation, corner, spin }, Some(mut falling)) => {
                let (from, to) = (falling.piece, Piece { orientation, corner, ..falling.piece });
                if !self.position.board.rows().fits(&to) {
                    return;
                }
                falling.steer_to(to, spin, &self.position, self.now);
                self.phase = GamePhase::Falling(falling);
                if to.orientation != from.orientation {
                    self.events.push(Event::Rotated(spin));
                } else if to.corner.x != from.corner.x {
                    self.events.push(Event::Shifted);
                }
            }
            (ImportedInput::Lock, Some(falling)) if falling.resting => self.lock(falling, None),
            _ => {}
        }
    }
}
