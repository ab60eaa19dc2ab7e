//! The daily challenge. It follows from the date alone, and must be the same in every release.

use jiff::Timestamp;
use jiff::civil::{Date, Weekday};
use jiff::tz::TimeZone;

use super::records::{Category, Record};
use crate::engine::{Mode, RuleSetName, Seed};

/// Keeps the seeds apart from those that people type.
const FIRST_SEED: u64 = 7_000_000_000_000;
const MARATHON_LINES: u32 = 150;

/// In the player's own time zone.
pub fn day_of(instant: Timestamp) -> Date {
    TimeZone::system().to_datetime(instant).date()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Daily(pub Date);

impl Daily {
    pub fn today() -> Self {
        Self(day_of(Timestamp::now()))
    }

    pub fn category(self) -> Category {
        let mode = match self.0.weekday() {
            Weekday::Monday | Weekday::Thursday => Mode::SPRINT,
            Weekday::Tuesday | Weekday::Saturday => Mode::DIG,
            Weekday::Wednesday => Mode::ULTRA,
            Weekday::Friday => Mode::SURVIVAL,
            Weekday::Sunday => Mode::MARATHON.with_length(MARATHON_LINES).unwrap_or(Mode::MARATHON),
        };
        Category::new(RuleSetName::MODERN, mode)
    }

    /// It ends in the date's digits.
    pub fn seed(self) -> Seed {
        let [year, month, day] =
            [self.0.year().into(), self.0.month().into(), i64::from(self.0.day())];
        Seed(FIRST_SEED.wrapping_add_signed((year * 100 + month) * 100 + day))
    }

    /// The challenge that a game is, if it counts on that day. One begun before midnight still does.
    pub fn played_on(day: Date, category: Category, seed: Option<Seed>) -> Option<Self> {
        let mut open = [Some(day), day.yesterday().ok()].into_iter().flatten().map(Self);
        open.find(|daily| (daily.category(), Some(daily.seed())) == (category, seed))
    }

    pub fn of_record(record: &Record) -> Option<Self> {
        Self::played_on(day_of(record.date), record.category, record.seed)
            .filter(|_| !record.unfinished)
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    #[test]
    fn a_date_has_the_same_challenge_in_every_release() {
        let week = (4..=10).map(|day| Daily(date(2027, 1, day)).category().mode.to_string());
        assert_eq!(
            Vec::from_iter(week),
            ["sprint", "dig", "ultra", "sprint", "survival", "dig", "marathon-150"]
        );
        assert_eq!(Daily(date(2027, 1, 4)).seed(), Seed(7_000_020_270_104));
    }

    #[test]
    fn it_counts_on_its_own_day_and_the_next() {
        let daily = Daily(date(2027, 1, 4));
        let counts =
            |day| Daily::played_on(date(2027, 1, day), daily.category(), Some(daily.seed()));
        assert_eq!([3, 4, 5, 6].map(counts), [None, Some(daily), Some(daily), None]);
    }
}
