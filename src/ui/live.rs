//! A game that the player's hands are on, with its effects and sounds.

use std::time::Instant;

use strum::VariantArray;

use super::canvas::Canvas;
use super::effects::{self, Effects};
use super::geometry::Area;
use super::input::Intent;
use super::screen::{Context, FRAME};
use super::sound::Sound;
use super::widgets::playfield;
use super::widgets::well::Well;
use crate::controls::Action;
use crate::engine::{Button, Event};
use crate::play::Solo;
use crate::store::Settings;

pub struct Live {
    pub solo: Solo,
    effects: Effects,
    in_danger: bool,
    /// The board has changed since this was last cleared.
    pub is_unsaved: bool,
}

impl Live {
    pub fn new(solo: Solo) -> Self {
        Self {
            in_danger: effects::in_danger(solo.game()),
            solo,
            effects: Effects::default(),
            is_unsaved: false,
        }
    }

    pub fn handle(&mut self, intent: Intent, context: &mut Context) {
        match intent {
            Intent::Act(Action::Play(button)) => self.solo.press(button, context.now),
            Intent::LetGo(button) => self.solo.release(button, context.now),
            Intent::Act(Action::Undo) => self.travel(-1, context),
            Intent::Act(Action::Redo) => self.travel(1, context),
            _ => {}
        }
    }

    fn travel(&mut self, pieces: isize, context: &mut Context) {
        if self.solo.travel(pieces, context.settings(), context.now) {
            (self.effects, self.is_unsaved) = (Effects::default(), true);
            context.play(Sound::Hold);
        }
    }

    pub fn resume(&mut self, context: &Context) {
        self.solo.resume(context.settings(), context.now, |button| context.hands.holds(button));
        self.take_up_held_buttons(context);
    }

    /// Presses what is already down: all of it in a countdown, and otherwise only what lasts.
    pub fn take_up_held_buttons(&mut self, context: &Context) {
        for &button in Button::VARIANTS {
            let game = self.solo.game();
            let counts = game.countdown().is_some() || Action::Play(button).lasts();
            if counts && context.hands.holds(button) && !game.buttons_down().contains(button) {
                self.solo.press(button, context.now);
            }
        }
    }

    pub fn advance(&mut self, context: &mut Context) {
        self.solo.advance(context.now);
        for event in self.solo.take_events() {
            self.is_unsaved |= matches!(event, Event::Locked(_));
            self.effects.start(&event, self.solo.game());
            context.cues.extend(effects::cues(&event));
        }
        self.effects.expire(self.solo.game().now());
        let in_danger = effects::in_danger(self.solo.game());
        if !std::mem::replace(&mut self.in_danger, in_danger) && in_danger {
            context.play(Sound::Warning);
        }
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
        well: &Well,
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
    }
}
