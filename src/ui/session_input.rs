//! Passes the player's keys on to a session.

use super::input::{InputState, Intent};
use super::screen::Context;
use crate::controls::{Action, Side};
use crate::engine::Button;
use crate::session::{SeatId, Session};
use crate::skin::{Cue, Sound};

/// Whether two people share this machine's keys.
pub fn is_shared(session: &Session) -> bool {
    session.seats().iter().filter(|seat| seat.has_keys()).count() > 1
}

fn held<'a>(session: &Session, input: &'a InputState) -> impl Fn(SeatId, Button) -> bool + use<'a> {
    let is_shared = is_shared(session);
    move |id, button| match Side::BOTH.get(id.0) {
        Some(&side) if is_shared => input.shared.holds(side, button),
        _ => input.holds(button),
    }
}

pub fn resume(session: &mut Session, context: &Context) {
    session.resume(context.now, context.settings(), held(session, &context.input));
}

/// For a game that is only watched, and has no pause menu.
pub fn toggle_pause(session: &mut Session, context: &Context) {
    if session.is_paused() { resume(session, context) } else { session.pause() }
}

/// Makes the games' buttons those that are held now.
pub fn follow_held_keys(session: &mut Session, context: &Context) {
    session.set_buttons(held(session, &context.input));
}

/// For the intents that move a piece, undo or ask for a hint.
pub fn pass_on(session: &mut Session, intent: Intent, context: &mut Context) {
    match intent {
        Intent::Shared { side, button, down: true } => session.press(SeatId(side as usize), button),
        Intent::Shared { side, button, down: false } => {
            session.release(SeatId(side as usize), button)
        }
        _ if is_shared(session) => {}
        Intent::Act(Action::Play(button)) => session.press(SeatId::FIRST, button),
        Intent::LetGo(button) => session.release(SeatId::FIRST, button),
        Intent::Act(action @ (Action::Undo | Action::Redo)) => {
            let has_moved = session.undo_or_redo(if action == Action::Undo { -1 } else { 1 });
            context.cues.extend(has_moved.then(|| Cue::from(Sound::Hold)));
        }
        Intent::Act(Action::Hint) => session.toggle_hint(context.waker()),
        _ => {}
    }
}
