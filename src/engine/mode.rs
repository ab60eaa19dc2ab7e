//! A way to play alone, with records of its own.

use std::ops::RangeInclusive;

use super::goal::Goal;
use super::time::Micros;
use crate::i18n::{Message, ToMessage, msg};

/// What a mode's length is counted in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LengthUnit {
    Lines,
    Seconds,
}

impl LengthUnit {
    pub fn range(self) -> RangeInclusive<u32> {
        match self {
            Self::Lines => 1..=100_000,
            Self::Seconds => 1..=24 * 3600,
        }
    }
}

/// All that the lengths of one mode share.
#[derive(Debug, PartialEq, Eq)]
pub struct ModeFamily {
    /// In flags, settings, records and replays, so it never changes.
    pub name: &'static str,
    /// At the length that goes by the bare name, which never changes either.
    pub goal: Goal,
    /// The others that the menu offers, shortest first.
    pub lengths: &'static [u32],
}

/// Each length of a mode has records of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mode {
    pub(super) family: &'static ModeFamily,
    goal: Goal,
}

impl Mode {
    pub(super) const fn of(family: &'static ModeFamily) -> Self {
        Self { family, goal: family.goal }
    }

    /// Whatever its length.
    pub fn name(self) -> &'static str {
        self.family.name
    }

    pub fn goal(self) -> Goal {
        self.goal
    }

    /// At its usual length.
    pub fn usual(self) -> Self {
        Self::of(self.family)
    }

    /// None if it cannot be given a length.
    pub fn length_unit(self) -> Option<LengthUnit> {
        match self.goal {
            Goal::Survive | Goal::ScoreInLines(_) | Goal::Lines(_) | Goal::Garbage(_) => {
                Some(LengthUnit::Lines)
            }
            Goal::Time(_) => Some(LengthUnit::Seconds),
            Goal::RisingGarbage | Goal::Endless | Goal::Versus | Goal::Puzzle(_) => None,
        }
    }

    /// None if it has no end.
    pub fn length(self) -> Option<u32> {
        match self.goal {
            Goal::ScoreInLines(lines) => Some(lines),
            Goal::Time(limit) => limit.as_seconds().try_into().ok(),
            goal => goal.finish_line(),
        }
    }

    /// None unless it is in the range of the mode's unit.
    pub fn with_length(self, length: u32) -> Option<Self> {
        self.length_unit().filter(|unit| unit.range().contains(&length))?;
        let goal = match self.goal {
            Goal::Lines(_) => Goal::Lines(length),
            Goal::Garbage(_) => Goal::Garbage(length),
            Goal::Time(_) => Goal::Time(Micros::from_seconds(length.into())),
            _ => Goal::ScoreInLines(length),
        };
        Some(Self { goal, ..self })
    }

    /// The mode at each length that the menu offers, shortest first.
    pub fn presets(self) -> Vec<Self> {
        let others = self.family.lengths.iter().filter_map(|&length| self.with_length(length));
        let mut presets = Vec::from_iter(others.chain([self.usual()]));
        presets.sort_by_key(|mode| mode.length().unwrap_or(u32::MAX));
        presets
    }

    /// One line on what it is played for.
    pub fn summary(self) -> Message {
        Message::named(format!("mode-{}-summary", self.name()))
    }

    /// Nothing is at stake, so it has undo and hints, and gravity can be turned off.
    pub fn is_practice(self) -> bool {
        self.goal == Goal::Endless
    }
}

/// With its length, unless that is the usual one.
impl ToMessage for Mode {
    fn to_message(&self) -> Message {
        let mode = Message::named(format!("mode-{}", self.name()));
        match (self.length().filter(|_| *self != self.usual()), self.length_unit()) {
            (Some(seconds), Some(LengthUnit::Seconds)) => msg!("mode-of-seconds", mode, seconds),
            (Some(lines), _) => msg!("mode-of-lines", mode, lines),
            (None, _) => mode,
        }
    }
}
