//! What a game is played for.

use super::task::Task;
use super::time::Micros;

/// When a game ends, other than by topping out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Score until the stack reaches the top.
    Survive,
    /// Score until this many lines are cleared, which wins.
    ScoreInLines(u32),
    Lines(u32),
    Time(Micros),
    /// Clear this many rows of garbage.
    Garbage(u32),
    /// Stay alive while garbage rises ever faster.
    RisingGarbage,
    /// Nothing ends it: a full board is emptied.
    Endless,
    /// Stay alive longer than an opponent who sends garbage.
    Versus,
    /// With what is left of its task.
    Puzzle(Task),
}

/// What makes one game better than another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    Score,
    ShortestTime,
    LongestTime,
}

impl Goal {
    /// The progress that wins a race, in which the shortest time is best.
    pub fn finish_line(self) -> Option<u32> {
        match self {
            Self::Lines(count) | Self::Garbage(count) => Some(count),
            _ => None,
        }
    }

    pub fn measure(self) -> Measure {
        match self {
            Self::Lines(_) | Self::Garbage(_) => Measure::ShortestTime,
            Self::RisingGarbage | Self::Versus => Measure::LongestTime,
            _ => Measure::Score,
        }
    }

    pub fn is_marathon(self) -> bool {
        matches!(self, Self::Survive | Self::ScoreInLines(_))
    }

    /// Whether the clock matters, so that the start is counted down.
    pub fn is_timed(self) -> bool {
        self.measure() != Measure::Score || matches!(self, Self::Time(_))
    }

    pub fn countdown(self) -> Micros {
        Micros::from_millis(if self.is_timed() { 1500 } else { 0 })
    }

    /// Where points do not count, a rising level would only get in the way.
    pub(super) fn keeps_its_level(self) -> bool {
        self.measure() != Measure::Score || self == Self::Endless
    }
}
