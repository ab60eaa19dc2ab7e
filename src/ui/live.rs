//! A game that the player's hands are on, with its effects and sounds.

use std::time::Instant;

use strum::VariantArray;

use super::canvas::{Canvas, Style};
use super::effects::{self, Effects};
use super::input::Intent;
use super::screen::{Context, FRAME};
use super::widgets::board_view::BoardView;
use super::widgets::{brief, panel, playfield};
use crate::controls::Action;
use crate::engine::{Button, Event, Lock, Spin};
use crate::gfx::Area;
use crate::session::{Hint, Solo};
use crate::skin::Sound;
use crate::store::Settings;
use crate::trace::Trace;

/// In place of the game's name.
const HINT_CAPTION: Area = brief::TITLE;

pub struct Live {
    pub solo: Solo,
    effects: Effects,
    in_danger: bool,
    /// For the piece in play.
    hint: Option<Hint>,
    /// The board has changed since this was last cleared.
    pub is_unsaved: bool,
}

impl Live {
    pub fn new(solo: Solo) -> Self {
        Self {
            in_danger: effects::in_danger(solo.game()),
            solo,
            effects: Effects::default(),
            hint: None,
            is_unsaved: false,
        }
    }

    pub fn handle(&mut self, intent: Intent, context: &mut Context) {
        match intent {
            Intent::Act(Action::Play(button)) => self.solo.press(button, context.now),
            Intent::LetGo(button) => self.solo.release(button, context.now),
            Intent::Act(Action::Undo) => self.travel(-1, context),
            Intent::Act(Action::Redo) => self.travel(1, context),
            Intent::Act(Action::Hint) if self.solo.has_undo() => self.toggle_hint(context),
            _ => {}
        }
    }

    fn toggle_hint(&mut self, context: &Context) {
        if self.hint.take().is_none() && self.solo.game().ending().is_none() {
            self.hint = Some(Hint::ask(self.solo.game(), context.profile.waker()));
            self.solo.mark_hinted();
            self.is_unsaved = true;
        }
    }

    fn travel(&mut self, pieces: isize, context: &mut Context) {
        if self.solo.travel(pieces, context.settings(), context.now) {
            (self.effects, self.hint, self.is_unsaved) = (Effects::default(), None, true);
            context.play(Sound::Hold);
        }
    }

    pub fn resume(&mut self, context: &Context) {
        self.solo.resume(context.settings(), context.now, |button| context.input.holds(button));
        self.take_up_held_buttons(context);
    }

    /// Presses what is already down: all of it in a countdown, and otherwise only what lasts.
    pub fn take_up_held_buttons(&mut self, context: &Context) {
        for &button in Button::VARIANTS {
            let game = self.solo.game();
            let counts = game.countdown().is_some() || Action::Play(button).lasts();
            if counts && context.input.holds(button) && !game.buttons_down().contains(button) {
                self.solo.press(button, context.now);
            }
        }
    }

    /// Gives the first piece that locked meanwhile.
    pub fn advance(&mut self, context: &mut Context) -> Option<Lock> {
        self.solo.advance(context.now);
        self.hint.iter_mut().for_each(Hint::advance);
        let mut locked = None;
        for event in self.solo.take_events() {
            self.effects.start(&event, self.solo.game());
            context.cues.extend(effects::cues(&event));
            match event {
                Event::Locked(lock) => {
                    Trace::Locked {
                        seat: 0,
                        kind: lock.piece.kind().to_string(),
                        left: lock.piece.left(),
                        bottom: lock.piece.bottom(),
                        rows: lock.clear.rows,
                    }
                    .emit();
                    (locked, self.hint, self.is_unsaved) = (locked.or(Some(*lock)), None, true)
                }
                Event::Held | Event::BoardReset
                    if self.hint.is_some() && self.outlined_piece_is_in_play() != Some(true) =>
                {
                    self.hint = Some(Hint::ask(self.solo.game(), context.profile.waker()));
                }
                _ => {}
            }
        }
        self.effects.expire(self.solo.game().now());
        let in_danger = effects::in_danger(self.solo.game());
        if !std::mem::replace(&mut self.in_danger, in_danger) && in_danger {
            context.play(Sound::Warning);
        }
        locked
    }

    pub fn outlines_a_move(&self) -> bool {
        matches!(self.hint, Some(Hint::Move(_)))
    }

    fn outlined_piece_is_in_play(&self) -> Option<bool> {
        let Some(Hint::Move(placement)) = &self.hint else { return None };
        Some(self.solo.game().piece()?.kind() == placement.piece.kind())
    }

    fn draw_hint(&self, canvas: &mut Canvas, well: &BoardView, hint: &Hint) {
        let caption = match hint {
            Hint::Thinking(_) => "Thinking…",
            Hint::Hopeless => "No way from here: undo",
            Hint::NotFound => "The bot finds no way",
            Hint::Move(placement) => {
                well.draw_outline(canvas, placement.piece, canvas.theme.accent);
                match (self.outlined_piece_is_in_play(), placement.spin) {
                    (Some(false), _) => "Hold first",
                    (_, Spin::None) => return,
                    _ => "Turn it in at the end",
                }
            }
        };
        panel::card(canvas, HINT_CAPTION);
        canvas.text(
            HINT_CAPTION.inset(8.0, 0.0),
            caption,
            Style::new(17.0, canvas.theme.accent).bold().centred(),
        );
    }

    pub fn deadline(&self, context: &Context) -> Option<Instant> {
        let change =
            self.effects.next_change(self.solo.game().now(), context.settings().reduced_motion);
        let frame = change
            .and_then(|change| self.solo.wall_time(change))
            .map(|due| due.max(context.now + FRAME));
        frame.into_iter().chain(self.solo.deadline()).min()
    }

    pub fn draw(
        &self,
        canvas: &mut Canvas,
        well: &BoardView,
        callouts: Option<Area>,
        settings: &Settings,
    ) {
        if let Some(area) = callouts {
            self.effects.draw_callout(
                canvas,
                area,
                self.solo.game().now(),
                settings.reduced_motion,
            );
        }
        playfield::draw(canvas, well, self.solo.game(), &self.effects, settings);
        if let Some(hint) = &self.hint {
            self.draw_hint(canvas, well, hint);
        }
    }
}
