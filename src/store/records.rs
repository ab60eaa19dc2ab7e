//! The best games of each category, and how they rank.

use std::cmp::Reverse;

use jiff::Timestamp;

use crate::engine::{Level, Micros, Mode, Rules, Seed};

/// Places in each category's table.
const PLACES: usize = 10;

/// Games that compete with each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Category {
    pub rules: &'static Rules,
    pub mode: Mode,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub category: Category,
    pub score: u64,
    pub lines: u32,
    pub level: Level,
    pub pieces: u32,
    pub time: Micros,
    pub date: Timestamp,
    /// Set if the player chose it.
    pub seed: Option<Seed>,
}

/// Where a game came in its table, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing(pub usize);

impl Standing {
    pub const BEST: Self = Self(1);
}

/// Sorted best first; of equals, the older leads.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Records(Vec<Record>);

impl Records {
    pub fn table(&self, category: Category) -> impl Iterator<Item = &Record> {
        self.0.iter().filter(move |record| record.category == category)
    }

    pub fn best(&self, category: Category) -> Option<&Record> {
        self.table(category).next()
    }

    /// Every table in turn.
    pub fn all(&self) -> impl Iterator<Item = &Record> {
        let modes = <Mode as strum::VariantArray>::VARIANTS;
        let categories = Rules::ALL
            .into_iter()
            .flat_map(|rules| modes.iter().map(move |&mode| Category { rules, mode }));
        categories.flat_map(|category| self.table(category))
    }

    /// Enters a game, if it earns a place.
    pub fn add(&mut self, record: Record) -> Option<Standing> {
        let rank = |record: &Record| Reverse(record.score);
        let category = record.category;
        let ahead = self.table(category).filter(|other| rank(other) <= rank(&record)).count();
        if ahead >= PLACES {
            return None;
        }
        let index = self.0.partition_point(|other| rank(other) <= rank(&record));
        self.0.insert(index, record);
        let mut seen = 0;
        self.0.retain(|other| {
            seen += usize::from(other.category == category);
            other.category != category || seen <= PLACES
        });
        Some(Standing(ahead + 1))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn record(rules: &'static Rules, score: u64, pieces: u32) -> Record {
        Record {
            category: Category { rules, mode: Mode::Marathon },
            score,
            lines: 0,
            level: Level(1),
            pieces,
            time: Micros::ZERO,
            date: Timestamp::UNIX_EPOCH,
            seed: None,
        }
    }

    #[test]
    fn each_rule_set_keeps_its_own_best_ten_and_a_tie_goes_to_the_older() {
        let mut records = Records::default();
        records.add(record(&Rules::POCKET, 1, 0));
        for score in 1..=12 {
            assert_eq!(records.add(record(&Rules::MODERN, score * 100, 0)), Some(Standing::BEST));
        }
        assert_eq!(records.add(record(&Rules::MODERN, 300, 0)), None);
        assert_eq!(records.add(record(&Rules::MODERN, 1200, 7)), Some(Standing(2)));
        let scores: Vec<_> = records.all().map(|record| record.score).collect();
        assert_eq!(scores, [1200, 1200, 1100, 1000, 900, 800, 700, 600, 500, 400, 1]);
        assert_eq!(records.all().next().unwrap().pieces, 0);
    }
}
