//! The combo and back-to-back counters, and the heat that they give the board's frame.

use std::time::{Duration, Instant};

use super::callout::ROOMY;
use super::lettering::{Lettering, arrival, remaining};
use super::light;
use crate::engine::Game;
use crate::gfx::{Area, Rgba};
use crate::i18n::{Message, msg};
use crate::ui::canvas::{Canvas, Layer};
use crate::ui::layout::{Align, Gap, TextSize};
use crate::ui::widgets::board_view::BoardView;

/// A broken chain's counter stays this long.
const COOLING: Duration = Duration::from_millis(300);
/// Of the line under the back-to-back counter.
const SURGE_HEIGHT: f32 = 22.0;
/// Of a counter that is not of the largest size.
const COUNTER_HEIGHT: f32 = 72.0;
/// Of both chains together, at which the frame is hottest.
const HOTTEST: f32 = 8.0;

#[derive(Clone, Copy)]
struct Counter {
    count: u32,
    /// None if it was there from the start, as after a seek.
    changed: Option<Instant>,
    broken: Option<Instant>,
}

impl Counter {
    fn after(old: Option<Self>, count: u32, now: Option<Instant>) -> Option<Self> {
        match count {
            _ if count == Self::live(old) => old,
            0 => old.map(|old| Self { broken: now, ..old }),
            _ => Some(Self { count, changed: now, broken: None }),
        }
    }

    fn live(counter: Option<Self>) -> u32 {
        counter.filter(|counter| counter.broken.is_none()).map_or(0, |counter| counter.count)
    }

    fn strength(self, canvas: &Canvas) -> Option<f32> {
        self.broken.map_or(Some(1.0), |broken| remaining(canvas, broken + COOLING))
    }

    /// `most` is the largest that the number may be.
    fn draw(self, canvas: &mut Canvas, area: Area, name: &Message, colour: Rgba, most: TextSize) {
        let Some(strength) = self.strength(canvas) else { return };
        let size = match self.count {
            ..3 => TextSize::Heading,
            3..6 => TextSize::Display,
            6.. => TextSize::Giant,
        };
        let (small, size) = (TextSize::Small.units(), size.units().min(most.units()));
        let top = Area { height: small * 1.3, ..area };
        let below = Area { y: top.bottom(), height: size * 1.2, ..area };
        let (count, align) = (msg!("chain-count", count = self.count), Align::End);
        let land = |changed| arrival(canvas, changed, (area.right(), below.y), 1.4);
        canvas.layer(self.changed.map_or_else(Layer::default, land).faded(strength), |canvas| {
            Lettering { words: &count, size, colour, align }.draw(canvas, below);
            Lettering { words: name, size: small, colour, align }.draw(canvas, top);
        });
    }
}

#[derive(Default)]
pub struct Chains {
    combo: Option<Counter>,
    back_to_back: Option<Counter>,
    /// The rows that ending the back-to-back would send.
    surge: u64,
}

impl Chains {
    pub fn of(game: &Game) -> Self {
        let mut chains = Self::default();
        chains.follow(game, None);
        chains
    }

    /// Takes the counts from the game. One that has changed did so `now`.
    pub fn follow(&mut self, game: &Game, now: Option<Instant>) {
        let position = game.position();
        let chain = if game.ending().is_none() { position.tally.chain } else { Default::default() };
        // One clear is no combo yet, and one difficult clear no back-to-back.
        let combo = if chain.combo >= 2 { chain.combo } else { 0 };
        let difficult = if position.rules.has_back_to_back() { chain.difficult } else { 0 };
        self.combo = Counter::after(self.combo, combo, now);
        self.back_to_back = Counter::after(self.back_to_back, difficult.saturating_sub(1), now);
        self.surge = game.surge_of(difficult);
    }

    pub fn draw_heat(&self, canvas: &mut Canvas, view: &BoardView) {
        let counters = [self.combo, self.back_to_back].into_iter().flatten();
        let links: f32 =
            counters.map(|it| it.count as f32 * it.strength(canvas).unwrap_or(0.0)).sum();
        if links > 0.0 {
            let heat = (links / HOTTEST).min(1.0);
            // From its counter's colour towards white. Red is for danger.
            let own = if self.surge > 0 {
                canvas.theme.effects.attack
            } else if Counter::live(self.back_to_back) > 0 || self.combo.is_none() {
                canvas.theme.effects.back_to_back
            } else {
                canvas.theme.effects.combo
            };
            let colour = light::hot(canvas.theme, own, 0.4 * heat);
            light::frame(canvas, view, colour, (0.2 * links).min(0.2) + 0.8 * heat);
        }
    }

    /// From the top of the room, against the board on its right. Side by side, if they fit.
    pub fn draw_counters(&self, canvas: &mut Canvas, room: Area) {
        const WIDTH: f32 = 110.0;
        // The rules' own figures may have taken the room.
        if room.height < COUNTER_HEIGHT {
            return;
        }
        let is_wide = room.width >= 2.0 * WIDTH;
        let most = if is_wide && room.height >= ROOMY && self.surge == 0 {
            TextSize::Giant
        } else {
            TextSize::Display
        };
        let first =
            Area { x: room.right() - WIDTH.min(room.width), width: WIDTH.min(room.width), ..room };
        let surge = Area { y: first.y + COUNTER_HEIGHT, height: SURGE_HEIGHT, ..first };
        let under = if self.surge > 0 { surge.bottom() } else { surge.y } + Gap::Tiny.units();
        let second = if is_wide { first.moved(-WIDTH, 0.0) } else { Area { y: under, ..first } };
        if self.surge > 0 && surge.bottom() <= room.bottom() {
            let (words, colour) =
                (&msg!("surge-of", rows = self.surge), canvas.theme.effects.attack);
            Lettering { words, size: TextSize::Small.units(), colour, align: Align::End }
                .draw(canvas, surge);
        }
        let mut places = [first, second].into_iter();
        let counters = [
            (self.back_to_back, msg!("back-to-back-short"), canvas.theme.effects.back_to_back),
            (self.combo, msg!("combo"), canvas.theme.effects.combo),
        ];
        for (counter, name, colour) in counters {
            let shown = counter.filter(|counter| counter.strength(canvas).is_some());
            if let Some((counter, place)) =
                shown.and_then(|counter| Some((counter, places.next()?)))
            {
                counter.draw(canvas, place, &name, colour, most);
            }
        }
    }
}
