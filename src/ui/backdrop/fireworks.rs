//! How the sky answers a perfect clear.

use std::f32::consts::TAU;
use std::time::{Duration, Instant};

use super::random::shares;
use crate::formats::EffectLevel;
use crate::gfx::{Area, Brush, EffectStyle, Point, Rgba, SMALLEST_WINDOW};
use crate::skin::Decoration;
use crate::ui::animation::ease;
use crate::ui::canvas::Canvas;

const ROCKETS: u32 = 6;
const LIGHT_ROCKETS: u32 = 2;
/// Fewer than three bursts a second.
const INTERVAL: Duration = Duration::from_millis(340);
const CLIMB: Duration = Duration::from_millis(180);
const BURST: Duration = Duration::from_millis(1500);

/// The share of the radius, and the number of sparks.
const RINGS: [(f32, u32); 3] = [(1.0, 22), (0.68, 15), (0.36, 8)];
/// From the middle of the window to the nearest burst, which is clear of the board and its panels.
const CLEARANCE: f32 = 450.0;
/// How far out from there and how far down each one bursts, as shares of the room.
const PLACES: [(f32, f32); ROCKETS as usize] =
    [(0.3, 0.16), (0.85, 0.2), (0.85, 0.34), (0.2, 0.12), (0.0, 0.28), (0.7, 0.38)];
/// The grid of the stepped style.
const DOT: f32 = 10.0;

#[derive(Default)]
pub struct Fireworks {
    start: Option<Instant>,
    /// So that no two shows are alike.
    shows: u64,
}

impl Fireworks {
    /// A show that is under way is not cut short.
    pub fn launch(&mut self, now: Instant) {
        if self.end().is_none_or(|end| now >= end) {
            (self.start, self.shows) = (Some(now), self.shows + 1);
        }
    }

    /// Of the last show.
    pub fn end(&self) -> Option<Instant> {
        Some(self.start? + INTERVAL * (ROCKETS - 1) + CLIMB + BURST)
    }

    pub fn stop(&mut self) {
        self.start = None;
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        // The loop wakes at its end, to load any scene that has waited.
        let Some((start, _)) =
            self.start.zip(self.end().filter(|&end| canvas.clock.is_before(end)))
        else {
            return;
        };
        let count = if canvas.clock.level() == EffectLevel::Full { ROCKETS } else { LIGHT_ROCKETS };
        for index in 0..count {
            let (rocket, launched) =
                (Rocket::new(canvas, self.shows, index), start + INTERVAL * index);
            if let Some(share) = canvas.clock.progress(launched, CLIMB) {
                rocket.climb(canvas, share);
            } else if let Some(share) = canvas.clock.progress(launched + CLIMB, BURST) {
                rocket.burst(canvas, share);
            }
        }
    }
}

struct Rocket {
    seed: u64,
    ground: Point,
    top: Point,
    radius: f32,
    colour: Rgba,
}

impl Rocket {
    /// They go up to the left and the right in turn.
    fn new(canvas: &Canvas, show: u64, index: u32) -> Self {
        let (window, theme) = (canvas.window(), canvas.theme);
        let turn = show as usize + index as usize;
        let seed = show * u64::from(ROCKETS) + u64::from(index);
        let [out, down, size] = shares(seed, 0);
        let side = if index.is_multiple_of(2) { -1.0 } else { 1.0 };
        let (column, height) = PLACES[index as usize];
        let furthest = window.width / 2.0 - 70.0;
        let aside = ease::mix(CLEARANCE.min(furthest), furthest, column + 0.15 * out);
        let x = SMALLEST_WINDOW.centre().0 + side * aside;
        Self {
            seed,
            ground: (x - side * 24.0, window.y + window.height * 0.72),
            top: (x, window.y + window.height * (height + 0.05 * down)),
            radius: ease::mix(120.0, 155.0, size),
            colour: theme
                .effects
                .fireworks
                .map_or(theme.text.faded(0.7), |colours| colours.at(turn)),
        }
    }

    fn climb(&self, canvas: &mut Canvas, share: f32) {
        let at = |share: f32| {
            let risen = 1.0 - ease::decay(share.max(0.0));
            (
                ease::mix(self.ground.0, self.top.0, risen),
                ease::mix(self.ground.1, self.top.1, risen),
            )
        };
        let colour = if canvas.theme.glows() { Rgba::hex(0xffd9a0) } else { self.colour };
        spark(canvas, at(share - 0.14), at(share), colour, 0.9);
    }

    fn burst(&self, canvas: &mut Canvas, share: f32) {
        let share = if canvas.theme.style == EffectStyle::Stepped {
            (share * 8.0).ceil() / 9.0
        } else {
            share
        };
        if canvas.theme.glows() {
            let side = self.radius * 2.2;
            let strength = ease::decay(ease::between(0.0, 0.5, share));
            canvas.glow(Area::around(self.top, side, side), self.colour.faded(0.4 * strength));
        }
        for (ring, (reach, count)) in (1..).zip(RINGS) {
            for index in 0..count {
                let [turn, speed, life] = shares(self.seed, ring << 8 | u64::from(index));
                let (sin, cos) = ((index as f32 + turn * 0.6) / count as f32 * TAU).sin_cos();
                let at = |share: f32| {
                    let out =
                        self.radius * reach * (0.88 + 0.24 * speed) * (1.0 - (-5.5 * share).exp());
                    (self.top.0 + cos * out, self.top.1 + sin * out + 46.0 * share * share)
                };
                let strength = 1.0 - ease::between(0.5, 0.7 + 0.3 * life, share);
                spark(canvas, at(share * 0.55), at(share), self.colour, strength);
            }
        }
    }
}

fn spark(canvas: &mut Canvas, tail: Point, head: Point, colour: Rgba, strength: f32) {
    if strength <= 0.0 {
        return;
    }
    match canvas.theme.style {
        _ if canvas.has(Decoration::Particle) => {
            let brush = if canvas.theme.glows() { Brush::light(colour) } else { colour.into() };
            canvas.particle(head, 16.0 * strength, (head.1 - tail.1).atan2(head.0 - tail.0), brush);
        }
        EffectStyle::Glow if canvas.theme.glows() => {
            canvas.streak(tail, head, 6.0, Brush::light(colour.faded(strength)));
            canvas.glow(Area::around(head, 8.0, 8.0), Rgba::WHITE.faded(strength));
        }
        EffectStyle::Glow | EffectStyle::Flat => {
            let side = 7.0 * strength;
            canvas.fill(canvas.rect(Area::around(head, side, side)), colour);
        }
        EffectStyle::Stepped => {
            let [x, y] = [head.0, head.1].map(|at| (at / DOT).floor() * DOT);
            canvas.fill(canvas.rect(Area::new(x, y, DOT - 2.0, DOT - 2.0)), colour);
        }
    }
}
