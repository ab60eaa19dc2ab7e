//! Curves. Each takes a share of an animation's time, from 0 to 1.

use std::f32::consts::PI;

/// Fast, then settling.
pub fn out(share: f32) -> f32 {
    1.0 - (1.0 - share).powi(3)
}

/// Slow at both ends.
pub fn in_out(share: f32) -> f32 {
    share * share * (3.0 - 2.0 * share)
}

/// Past its end by a tenth, and back.
pub fn overshoot(share: f32) -> f32 {
    let left = share - 1.0;
    1.0 + left * left * (2.7 * left + 1.7)
}

/// From 0 quickly up to about 1, and slowly back to 0.
pub fn pulse(share: f32) -> f32 {
    (share.sqrt() * PI).sin()
}

/// From 1 to 0, quickly at first.
pub fn decay(share: f32) -> f32 {
    (1.0 - share).powi(2)
}

/// The share of the way from `start` to `end`: 0 before it, and 1 after.
pub fn between(start: f32, end: f32, at: f32) -> f32 {
    ((at - start) / (end - start)).clamp(0.0, 1.0)
}

pub fn mix(from: f32, to: f32, share: f32) -> f32 {
    from + (to - from) * share
}
