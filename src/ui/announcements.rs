//! Achievements, announced one at a time and only between games.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use super::ambience::{Ambience, GameState};
use super::animation::ease;
use super::canvas::Layer;
use super::prelude::*;
use super::widgets::emblem::Emblem;
use crate::formats::Achievement;

const SHOWN: Duration = Duration::from_millis(4500);
/// One that a game cuts off sooner is shown again after it.
const NOTICED: Duration = Duration::from_millis(1500);
const ARRIVAL: Duration = Duration::from_millis(260);
const WIDTH: f32 = 310.0;
const HINTS_HEIGHT: f32 = 64.0;

#[derive(Default)]
pub struct Announcements {
    waiting: VecDeque<Achievement>,
    /// Since when the first has been on the screen.
    shown: Option<Instant>,
}

impl Announcements {
    pub fn advance(&mut self, ambience: Ambience, context: &mut Context) {
        self.waiting.extend(context.profile.progress.take_unannounced());
        let is_between_games =
            matches!(ambience, Ambience::Menu | Ambience::Game { state: GameState::Over, .. });
        let enough = if is_between_games { SHOWN } else { NOTICED };
        if self.shown.take_if(|since| context.now >= *since + enough).is_some() {
            self.waiting.pop_front();
        }
        if !is_between_games {
            self.shown = None;
        } else if self.shown.is_none() && !self.waiting.is_empty() {
            self.shown = Some(context.now);
            context.play(Sound::Level);
        }
    }

    pub fn deadline(&self) -> Option<Instant> {
        self.shown.map(|since| since + SHOWN)
    }

    /// On the right, above the hints, clear of any heading.
    pub fn view<'a>(&self) -> Node<'a> {
        let (Some(since), Some(&achievement)) = (self.shown, self.waiting.front()) else {
            return Node::default();
        };
        let words = column([
            label(msg!("achievement-earned")).ink(Ink::Accent),
            text(achievement.name()).bold(),
            note(achievement.goal()),
        ]);
        let card = row([Emblem::Trophy.view(44.0, Ink::Accent), words.grow()])
            .gap(Gap::Medium)
            .align(Align::Centre);
        let card = card.card().outline(Ink::Accent, Stroke::Thick).width(WIDTH);
        custom(move |canvas, area| {
            let share = ease::out(canvas.clock.share(since, ARRIVAL));
            let corner = column([card, space().height(HINTS_HEIGHT)])
                .align(Align::End)
                .justify(Align::End)
                .padding(Gap::Small);
            canvas.layer(Layer::default().moved(WIDTH * (1.0 - share), 0.0), |canvas| {
                corner.draw_in(canvas, area)
            });
        })
    }
}
