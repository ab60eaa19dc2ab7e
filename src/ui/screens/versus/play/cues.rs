//! The effects and sounds of what happens in a match.

use super::MatchScreen;
use crate::controls::{Side, Sides};
use crate::engine::Event;
use crate::session::MatchState;
use crate::skin::Sound;
use crate::trace::Trace;
use crate::ui::screen::Context;
use crate::ui::{effects, wording};

impl MatchScreen {
    pub(super) fn show_events(&mut self, context: &mut Context) {
        if self.round != self.contest().rounds_begun {
            (self.round, self.effects, self.has_round_ended, self.results_from) =
                (self.contest().rounds_begun, Sides::default(), false, None);
            self.follow_input(context);
        }
        for (side, event) in self.game_mut().contest_mut().take_events() {
            self.effects[side].start(&event, self.kind.game().contest().players[side].game());
            match event.lock() {
                _ if side == Side::Left || self.is_shared() => {
                    context.cues.extend(effects::cues(&event))
                }
                Some(lock) if lock.sent >= 4 => context.play(Sound::Warning),
                _ => {}
            }
            if let Event::Locked(lock) = event {
                Trace::Locked {
                    seat: side as usize,
                    kind: lock.piece.kind().to_string(),
                    left: lock.piece.left(),
                    bottom: lock.piece.bottom(),
                    rows: lock.clear.rows,
                }
                .emit();
            }
        }
        for side in Side::BOTH {
            let now = self.contest().players[side].game().now();
            self.effects[side].expire(now);
        }
        let is_playing = matches!(self.contest().stage, MatchState::Playing { .. });
        let count = self.contest().players[Side::Left].game().countdown().map(wording::count);
        if is_playing && std::mem::replace(&mut self.counted, count) != count {
            context.play(if count.is_some() { Sound::Count } else { Sound::Go });
        }
        if let Some(won) =
            self.won().filter(|_| !std::mem::replace(&mut self.has_round_ended, true))
        {
            self.effects = Sides::default();
            context.play(if won[Side::Left] || self.is_shared() {
                Sound::Finish
            } else {
                Sound::Over
            });
        }
    }
}
