//! A way to play alone, with records of its own.

use std::ops::RangeInclusive;

use super::goal::Goal;
use super::time::Micros;
use crate::i18n::{Message, ToMessage, msg, stopwatch};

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
        self.lengths_among(others)
    }

    /// Its usual length, and each other one that `modes` has of it, shortest first.
    pub fn lengths_among(self, modes: impl IntoIterator<Item = Self>) -> Vec<Self> {
        let own = modes.into_iter().filter(|mode| mode.usual() == self.usual());
        let mut lengths = Vec::from_iter(own.chain([self.usual()]));
        lengths.sort_by_key(|mode| mode.length().unwrap_or(u32::MAX));
        lengths.dedup();
        lengths
    }

    /// Its name on the screen, without its length.
    pub fn title(self) -> Message {
        Message::named(format!("mode-{}", self.name()))
    }

    /// One line on what it is played for.
    pub fn summary(self) -> Message {
        match self.goal {
            Goal::ScoreInLines(count) => msg!("summary-score-in-lines", count),
            Goal::Lines(count) => msg!("summary-lines", count),
            Goal::Garbage(count) => msg!("summary-garbage", count),
            Goal::Time(limit) => msg!("summary-time", time = stopwatch(limit.as_seconds())),
            _ => Message::named(format!("mode-{}-summary", self.name())),
        }
    }

    /// Nothing is at stake, so it has undo and hints, and gravity can be turned off.
    pub fn is_practice(self) -> bool {
        self.goal == Goal::Endless
    }
}

/// With its length, if it has an end.
impl ToMessage for Mode {
    fn to_message(&self) -> Message {
        let mode = self.title();
        match (self.length(), self.length_unit()) {
            (Some(seconds), Some(LengthUnit::Seconds)) => {
                msg!("mode-of-time", mode, time = stopwatch(seconds.into()))
            }
            (Some(lines), _) => msg!("mode-of-lines", mode, lines),
            (None, _) => mode,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_and_a_summary_state_the_real_length() {
        for (mode, name, summary) in [
            ("sprint", "Sprint 40", "Clear 40 lines as fast as you can."),
            ("sprint-1", "Sprint 1", "Clear 1 line as fast as you can."),
            ("dig-1000", "Dig 1,000", "Race through 1,000 lines of garbage."),
            ("ultra-180", "Ultra 3:00", "Score all you can in 3:00."),
            ("marathon-150", "Marathon 150", "Clear 150 lines to win. Score all you can."),
            ("marathon", "Marathon", "Score until the stack reaches the top."),
        ] {
            let mode: Mode = mode.parse().unwrap();
            let words = [mode.to_message(), mode.summary()].map(|words| words.to_string());
            assert_eq!(words, [name, summary]);
        }
    }
}
