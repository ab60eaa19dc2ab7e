//! The combo and back-to-back counters, and the heat that they give the board's frame.

use std::time::{Duration, Instant};

use super::lettering::{Lettering, arrival, remaining};
use super::light;
use crate::engine::Clear;
use crate::gfx::{Area, Rgba};
use crate::i18n::{Message, msg};
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Align, TextSize};
use crate::ui::widgets::board_view::BoardView;

/// A broken chain's counter stays this long.
const COOLING: Duration = Duration::from_millis(300);
/// Of both chains together, at which the frame is hottest.
const HOTTEST: f32 = 8.0;

#[derive(Clone, Copy)]
struct Counter {
    count: u32,
    changed: Instant,
    broken: Option<Instant>,
}

impl Counter {
    fn after(old: Option<Self>, count: u32, now: Instant) -> Option<Self> {
        match count {
            0 => old.map(|old| Self { broken: old.broken.or(Some(now)), ..old }),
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
        let layer = arrival(canvas, self.changed, (area.right(), below.y), 1.4).faded(strength);
        canvas.layer(layer, |canvas| {
            Lettering { words: &count, size, colour, align }.draw(canvas, below);
            Lettering { words: name, size: small, colour, align }.draw(canvas, top);
        });
    }
}

#[derive(Default)]
pub struct Chains {
    combo: Option<Counter>,
    back_to_back: Option<Counter>,
}

impl Chains {
    pub fn extend(&mut self, clear: &Clear, now: Instant) {
        // One clear is no combo yet.
        self.combo =
            Counter::after(self.combo, if clear.combo >= 2 { clear.combo } else { 0 }, now);
        if clear.rows > 0 {
            let count = if clear.back_to_back { Counter::live(self.back_to_back) + 1 } else { 0 };
            self.back_to_back = Counter::after(self.back_to_back, count, now);
        }
    }

    pub fn end(&mut self, now: Instant) {
        self.combo = Counter::after(self.combo, 0, now);
        self.back_to_back = Counter::after(self.back_to_back, 0, now);
    }

    pub fn draw_heat(&self, canvas: &mut Canvas, view: &BoardView) {
        let counters = [self.combo, self.back_to_back].into_iter().flatten();
        let links: f32 =
            counters.map(|it| it.count as f32 * it.strength(canvas).unwrap_or(0.0)).sum();
        if links > 0.0 {
            let heat = (links / HOTTEST).min(1.0);
            // From its counter's colour towards white. Red is for danger.
            let own = if Counter::live(self.back_to_back) > 0 || self.combo.is_none() {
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
        let is_wide = room.width >= 2.0 * WIDTH;
        let most = if is_wide { TextSize::Giant } else { TextSize::Display };
        let first =
            Area { x: room.right() - WIDTH.min(room.width), width: WIDTH.min(room.width), ..room };
        let second = if is_wide { first.moved(-WIDTH, 0.0) } else { first.moved(0.0, 78.0) };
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
