//! How the shapes of a scene's layers move. It depends only on the time, so nothing is stepped.

use std::f64::consts::TAU;
use std::time::Duration;

use super::random::shares;
use crate::formats::EffectLevel;
use crate::gfx::EffectStyle;
use crate::skin::Shape;
use crate::ui::animation::ease;
use crate::ui::canvas::Canvas;

/// The frames of the one are among those of the other.
const SLOW_FRAME: Duration = Duration::from_millis(100);
const QUICK_FRAME: Duration = Duration::from_millis(50);
/// Of the stepped style.
const STEP: Duration = Duration::from_millis(500);

/// Fewer opacities mean fewer repaints.
const TWINKLE_SHADES: f32 = 20.0;
/// One shape flashes in each period, at some time in its second half.
const FLASH_PERIOD: f64 = 7.0;
const FLASH_SECONDS: f64 = 0.9;
/// In heights of the window each second.
const DRIFT_SPEED: f64 = 0.009;
const MAX_FALL_SPEED: f64 = 1.5;

fn is_stepped(canvas: &Canvas) -> bool {
    canvas.theme.style == EffectStyle::Stepped
}

/// Books the next frame too.
fn seconds(canvas: &Canvas, frame: Duration) -> f64 {
    if is_stepped(canvas) {
        canvas.clock.ambient_every(STEP).div_duration_f64(STEP).floor() * STEP.as_secs_f64()
    } else {
        canvas.clock.ambient_every(frame).as_secs_f64()
    }
}

fn corner(shape: &Shape) -> (f32, f32) {
    (shape.rect.x as f32, shape.rect.y as f32)
}

/// As a share of the window's.
fn height(canvas: &Canvas, shape: &Shape) -> f64 {
    f64::from(shape.rect.height) / f64::from(canvas.size().height)
}

/// The left edge of a shape that leaves by one side of the window and comes back by the other.
fn wrapped(canvas: &Canvas, shape: &Shape, left: f64) -> f32 {
    let width = f64::from(shape.rect.width);
    ((left + width).rem_euclid(f64::from(canvas.size().width) + width) - width) as f32
}

/// The larger a shape, the slower, so that no large area flickers.
pub fn twinkle(canvas: &mut Canvas, shapes: &[Shape], opacity: f32) {
    let time = seconds(canvas, SLOW_FRAME);
    let shades = if is_stepped(canvas) { 1.0 } else { TWINKLE_SHADES };
    for shape in shapes {
        let [pace, phase] = shares(shape.seed, 0).map(f64::from);
        let side = (shape.rect.pixels() as f64).sqrt() / f64::from(canvas.size().height);
        let period = (2.0 + 2.0 * pace) * (1.0 + 12.0 * side);
        let strength = (0.5 + 0.5 * ((time / period + phase) * TAU).sin()) as f32;
        canvas.bitmap(
            &shape.bitmap,
            corner(shape),
            1.0,
            (strength * shades).round() / shades * opacity,
        );
    }
}

pub fn flash(canvas: &mut Canvas, shapes: &[Shape], opacity: f32) {
    if canvas.clock.level() != EffectLevel::Full || !canvas.clock.is_ambient_moving() {
        return;
    }
    let time = seconds(canvas, SLOW_FRAME);
    let [choice, delay] = shares(0, (time / FLASH_PERIOD) as u64);
    let start = (FLASH_PERIOD - FLASH_SECONDS) * (0.5 + f64::from(delay) / 2.0);
    let share = ((time % FLASH_PERIOD - start) / FLASH_SECONDS) as f32;
    let window = canvas.size().rect();
    let in_view: Vec<_> =
        shapes.iter().filter(|shape| shape.rect.overlap(window).is_some()).collect();
    if let Some(shape) = in_view
        .get((choice * in_view.len() as f32) as usize)
        .filter(|_| (0.0..1.0).contains(&share))
    {
        seconds(canvas, QUICK_FRAME);
        let strength =
            ease::between(0.0, 0.08, share) * ease::decay(ease::between(0.2, 1.0, share));
        canvas.bitmap(&shape.bitmap, corner(shape), 1.0, strength * opacity);
    }
}

/// All at one speed, so that a flock stays together.
pub fn drift(canvas: &mut Canvas, shapes: &[Shape], opacity: f32) {
    let distance = seconds(canvas, SLOW_FRAME) * DRIFT_SPEED * f64::from(canvas.size().height);
    for shape in shapes {
        let left = wrapped(canvas, shape, f64::from(shape.rect.x) + distance);
        // Between pixels, unless that would blur pixel art or be slow.
        let is_smooth =
            !is_stepped(canvas) && shape.rect.pixels() * 50 < canvas.size().rect().pixels();
        canvas.bitmap(
            &shape.bitmap,
            (if is_smooth { left } else { left.round() }, corner(shape).1),
            1.0,
            opacity,
        );
    }
}

/// Along its own slant, and the longer the faster: a streak is rain, and a dot is snow.
pub fn fall(canvas: &mut Canvas, shapes: &[Shape], opacity: f32) {
    let every = match canvas.clock.level() {
        EffectLevel::Full => 1,
        EffectLevel::Light => 3,
        EffectLevel::None => return,
    };
    let time = seconds(canvas, QUICK_FRAME);
    let [across, down] = [canvas.size().width, canvas.size().height].map(f64::from);
    for shape in shapes.iter().step_by(every) {
        let speed = (60.0 * height(canvas, shape).powf(1.5)).min(MAX_FALL_SPEED) * down;
        let length = f64::from(shape.rect.height);
        let fallen = f64::from(shape.rect.bottom().max(0)) + time * speed;
        let (turn, bottom) = ((fallen / (down + length)) as u64, fallen % (down + length));
        let [column] = shares(shape.seed, turn).map(f64::from);
        let left = wrapped(canvas, shape, column * across + bottom * f64::from(shape.slant));
        canvas.bitmap(
            &shape.bitmap,
            (left.round(), (bottom - length).round() as f32),
            1.0,
            opacity,
        );
    }
}
