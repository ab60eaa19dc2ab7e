//! A field's numbers: how each kind is shown, stepped and typed.

use super::speed::{FRAME_MICROS, in_g, trimmed};
use crate::engine::{Bounds, Micros, RuleField, ValueKind};
use crate::formats::DelayUnit;
use crate::ui::prelude::*;

/// The speeds that left and right go through, in frames a row: from 1/120G to 20G.
const SPEEDS: [f64; 22] = [
    120.0,
    60.0,
    48.0,
    40.0,
    30.0,
    24.0,
    20.0,
    16.0,
    12.0,
    10.0,
    8.0,
    6.0,
    5.0,
    4.0,
    3.0,
    2.0,
    1.0,
    0.5,
    1.0 / 3.0,
    0.2,
    0.1,
    0.05,
];
/// A longer time steps in milliseconds, even if the settings ask for frames.
const LONGEST_IN_FRAMES: Micros = Micros::from_seconds(2);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Unit {
    Count,
    Percent,
    /// Held in microseconds, and written in milliseconds.
    Time,
    /// A time for each row, where right means faster.
    Speed,
    /// This and the next two are held in millionths.
    Seconds,
    Gravity,
    Growth,
}

#[derive(Clone, Copy)]
pub struct Quantity {
    pub unit: Unit,
    pub bounds: Bounds,
}

impl Quantity {
    /// Of the field's number, or of those in its list. A key names its unit, as a rule file needs.
    pub fn of(field: &RuleField) -> Option<Self> {
        let (ValueKind::Number(bounds)
        | ValueKind::List { bounds, .. }
        | ValueKind::Steps { bounds, .. }) = field.kind
        else {
            return None;
        };
        let unit = match field.key.rsplit('_').next()? {
            "ms" => Unit::Time,
            "row" => Unit::Speed,
            "s" => Unit::Seconds,
            "percent" => Unit::Percent,
            "gravity" => Unit::Gravity,
            "growth" => Unit::Growth,
            _ => Unit::Count,
        };
        Some(Self { unit, bounds })
    }

    /// With no unit.
    pub fn plain(self, value: u64) -> Message {
        trimmed(value as f64 / self.bounds.one() as f64, self.bounds.decimals as u8)
    }

    pub fn show(self, value: u64) -> Message {
        let millis = trimmed(value as f64 / 1e3, if value < 10_000 { 2 } else { 1 });
        match self.unit {
            Unit::Count | Unit::Growth => self.plain(value),
            Unit::Percent => msg!("percent", value),
            Unit::Time => msg!("delay", millis, frames = trimmed(value as f64 / FRAME_MICROS, 1)),
            Unit::Speed => msg!("value-speed", speed = in_g(Micros(value)), millis),
            Unit::Seconds => msg!("value-seconds", seconds = self.plain(value)),
            Unit::Gravity => msg!("value-gravity", rows = self.plain(value)),
        }
    }

    /// The size of a step from this value upwards.
    fn step(self, value: u64) -> u64 {
        let from_each: &[(u64, u64)] = match self.unit {
            Unit::Count if self.bounds.most <= 1000 => &[(0, 1)],
            Unit::Count => &[(0, 1), (30, 5), (100, 50), (2000, 100), (10_000, 1000)],
            Unit::Percent => &[(0, 5), (100, 25)],
            Unit::Time | Unit::Speed => &[
                (0, 1000),
                (20_000, 5000),
                (100_000, 10_000),
                (300_000, 50_000),
                (1_000_000, 250_000),
                (5_000_000, 1_000_000),
            ],
            Unit::Seconds => &[(0, 10_000_000)],
            Unit::Gravity => &[(0, 10_000), (100_000, 100_000), (1_000_000, 1_000_000)],
            Unit::Growth => &[(0, 500), (10_000, 5000), (100_000, 50_000)],
        };
        from_each.iter().rfind(|&&(from, _)| from <= value).map_or(1, |entry| entry.1)
    }

    /// The next round value, to the left for −1 and to the right for 1.
    pub fn stepped(self, value: u64, direction: isize, delays: DelayUnit) -> u64 {
        let from = if direction < 0 { value.saturating_sub(1) } else { value };
        let next = match self.unit {
            Unit::Speed => {
                let mut times =
                    SPEEDS.into_iter().map(|frames| (frames * FRAME_MICROS).round() as u64);
                if direction < 0 {
                    times.rfind(|&time| time > value)
                } else {
                    times.find(|&time| time < value)
                }
                .unwrap_or(value)
            }
            Unit::Time if delays == DelayUnit::Frames && Micros(from) < LONGEST_IN_FRAMES => {
                // Classic's 266.2 ms shows as 16 frames, so one more must be 17.
                let frames = (value as f64 / FRAME_MICROS * 10.0).round() / 10.0;
                let next = if direction < 0 { frames.ceil() - 1.0 } else { frames.floor() + 1.0 };
                Micros::from_frames(next as u64).0
            }
            _ => (from / self.step(from) + u64::from(direction > 0)) * self.step(from),
        };
        next.clamp(self.bounds.least, self.bounds.most)
    }

    /// A typed number and its unit, in lower case, as the bare number that a rule file would have.
    pub fn in_file_terms(self, word: &str) -> Option<f64> {
        let digits = word.trim_end_matches(|letter: char| letter.is_alphabetic() || letter == '%');
        let typed: f64 = digits.parse().ok()?;
        match (self.unit, &word[digits.len()..]) {
            (_, "")
            | (Unit::Percent, "%")
            | (Unit::Seconds, "s")
            | (Unit::Gravity, "g")
            | (Unit::Time | Unit::Speed, "ms") => Some(typed),
            (Unit::Time | Unit::Speed, "s") => Some(typed * 1e3),
            (Unit::Time | Unit::Speed, "f") => Some(typed * FRAME_MICROS / 1e3),
            (Unit::Speed, "g") => Some(FRAME_MICROS / 1e3 / typed),
            _ => None,
        }
    }

    /// What can be typed.
    pub fn wanted(self) -> Message {
        let (least, most) = (self.plain(self.bounds.least), self.plain(self.bounds.most));
        match self.unit {
            Unit::Count | Unit::Percent => msg!("type-whole", least, most),
            Unit::Time => msg!("type-time", least, most),
            Unit::Speed => msg!("type-speed", most),
            Unit::Seconds | Unit::Gravity | Unit::Growth => msg!("type-number", least, most),
        }
    }
}
