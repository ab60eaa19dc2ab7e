//! The best games of each category, and how they rank.

use jiff::Timestamp;

use super::game_id::GameId;
use super::pace::Pace;
use crate::engine::{Grade, Level, Measure, Micros, Mode, RuleSetName, RulesId, Seed};

/// Places in each category's table. It lists as many games with a chosen seed besides.
const PLACES: usize = 10;
/// Games in each category's trend.
const RECENT_GAMES: usize = 20;

/// A player is a newcomer until so many games have counted.
const FIRST_GAMES: usize = 3;

/// Games that compete with each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Category {
    pub rules: RulesId,
    pub mode: Mode,
}

impl Category {
    pub fn new(rules: impl Into<RulesId>, mode: Mode) -> Self {
        Self { rules: rules.into(), mode }
    }

    /// The built-in rules, in each mode at its usual length.
    #[cfg(test)]
    pub fn all() -> impl Iterator<Item = Self> {
        RuleSetName::all()
            .into_iter()
            .flat_map(|rules| Mode::ALL.iter().map(move |&mode| Self::new(rules, mode)))
    }

    pub fn measure(self) -> Measure {
        self.mode.goal().measure()
    }

    /// The shortest time is best.
    pub fn is_race(self) -> bool {
        self.measure() == Measure::ShortestTime
    }

    /// As the menus have them: the built-in rules first, and a mode's lengths from the shortest.
    fn order(self) -> impl Ord {
        let rules = RuleSetName::all().into_iter().take_while(|&name| self.rules != name.into());
        let mode = Mode::ALL.iter().position(|&mode| mode == self.mode.usual());
        (rules.count(), self.rules.to_string(), mode, self.mode.length().unwrap_or(u32::MAX))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub id: GameId,
    pub category: Category,
    pub score: u64,
    pub lines: u32,
    pub level: Level,
    pub grade: Option<Grade>,
    pub pieces: u32,
    pub time: Micros,
    pub date: Timestamp,
    /// Set if the player chose it.
    pub seed: Option<Seed>,
    pub resumed: bool,
    /// A marathon that waits in a save. Its end takes its place.
    pub unfinished: bool,
    /// Kept only for a category's best.
    pub pace: Pace,
}

impl Record {
    /// What it is ranked by: milliseconds or points, by its category's measure.
    pub fn result(&self) -> u64 {
        if self.category.measure() == Measure::Score { self.score } else { self.time.as_millis() }
    }

    /// Lower is better. The top grade is the only one that does not follow from the score.
    fn rank(&self) -> (bool, u64) {
        let result = if self.category.is_race() { self.result() } else { u64::MAX - self.result() };
        (self.grade != Some(Grade::TOP), result)
    }
}

/// Where a game came in its table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// From 1.
    Place(usize),
    /// Its pieces could be known beforehand, so it is listed but takes no game's place.
    Seeded,
}

impl Standing {
    pub const BEST: Self = Self::Place(1);
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Records {
    /// Best first; of equals, the older leads.
    best: Vec<Record>,
    /// Each game's `Record::result`, oldest first.
    recent: Vec<(Category, u64)>,
}

impl Records {
    pub fn table(&self, category: Category) -> impl Iterator<Item = &Record> {
        self.best.iter().filter(move |record| record.category == category)
    }

    /// The table without the games whose seed was chosen.
    pub fn placed(&self, category: Category) -> impl Iterator<Item = &Record> {
        self.table(category).filter(|record| record.seed.is_none())
    }

    pub fn best(&self, category: Category) -> Option<&Record> {
        self.placed(category).next()
    }

    /// Its `Record::result`.
    pub fn best_result(&self, category: Category) -> Option<u64> {
        self.best(category).map(Record::result)
    }

    /// Those that have been played.
    pub fn categories(&self) -> Vec<Category> {
        let played = self
            .best
            .iter()
            .map(|record| record.category)
            .chain(self.recent.iter().map(|game| game.0));
        let mut categories = Vec::new();
        for category in played {
            if !categories.contains(&category) {
                categories.push(category);
            }
        }
        categories.sort_by_cached_key(|category| category.order());
        categories
    }

    /// Every table in turn.
    pub fn all(&self) -> impl Iterator<Item = &Record> {
        self.categories().into_iter().flat_map(|category| self.table(category))
    }

    /// Whether the player has yet to finish their first few games.
    pub fn is_newcomer(&self) -> bool {
        self.recent.len().max(self.best.len()) < FIRST_GAMES
    }

    /// The latest results, oldest first.
    pub fn recent(&self, category: Category) -> Vec<u64> {
        self.recent.iter().filter(|game| game.0 == category).map(|game| game.1).collect()
    }

    /// Adds a game to the trend, and to the table if it earns a place.
    pub fn enter(&mut self, record: Record) -> Option<Standing> {
        // A save can outlive its game's end, as when the replay could not be written.
        let stands = |other: &Record| {
            other.id == record.id
                && !other.unfinished
                && (record.unfinished || other.rank() <= record.rank())
        };
        if self.best.iter().any(stands) {
            return None;
        }
        if !record.unfinished {
            self.add_recent(record.category, record.result());
        }
        self.best.retain(|other| other.id != record.id);
        self.add(record)
    }

    pub(super) fn add_recent(&mut self, category: Category, result: u64) {
        self.recent.push((category, result));
        let mut surplus = self.recent(category).len().saturating_sub(RECENT_GAMES);
        self.recent.retain(|game| game.0 != category || std::mem::take(&mut surplus) == 0);
    }

    pub(super) fn add(&mut self, record: Record) -> Option<Standing> {
        let (category, is_seeded) = (record.category, record.seed.is_some());
        let is_rival =
            |other: &Record| (other.category, other.seed.is_some()) == (category, is_seeded);
        let ahead = self
            .best
            .iter()
            .filter(|other| is_rival(other) && other.rank() <= record.rank())
            .count();
        self.best.insert(self.best.partition_point(|other| other.rank() <= record.rank()), record);
        let mut place = 0;
        self.best.retain_mut(|other| {
            if !is_rival(other) {
                return true;
            }
            place += 1;
            if place > 1 {
                other.pace = Pace::default();
            }
            place <= PLACES
        });
        (ahead < PLACES).then_some(if is_seeded {
            Standing::Seeded
        } else {
            Standing::Place(ahead + 1)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn record(rules: RuleSetName, score: u64, pieces: u32) -> Record {
        Record {
            id: GameId::random(),
            resumed: false,
            unfinished: false,
            category: Category::new(rules, Mode::MARATHON),
            score,
            lines: 0,
            level: Level(1),
            grade: None,
            pieces,
            time: Micros::ZERO,
            date: Timestamp::UNIX_EPOCH,
            seed: None,
            pace: Pace::default(),
        }
    }

    #[test]
    fn a_game_holds_one_place_and_its_end_is_not_undone_by_its_save() {
        let (mut records, ended) = (Records::default(), record(RuleSetName::MODERN, 500, 18));
        let waiting = Record { score: 400, unfinished: true, ..ended.clone() };
        for entry in [waiting.clone(), ended.clone(), waiting] {
            records.enter(entry);
        }
        assert_eq!(
            (records.all().collect::<Vec<_>>(), records.recent(ended.category)),
            (vec![&ended], vec![500])
        );
    }

    #[test]
    fn a_player_is_a_newcomer_for_three_games_under_any_rules() {
        let mut records = Records::default();
        for rules in [RuleSetName::MODERN, RuleSetName::POCKET, RuleSetName::MODERN] {
            assert!(records.is_newcomer());
            records.enter(record(rules, 100, 10));
        }
        assert!(!records.is_newcomer());
    }

    #[test]
    fn a_race_ranks_by_time_and_the_trend_keeps_the_latest_twenty() {
        let (mut records, category) =
            (Records::default(), Category::new(RuleSetName::MODERN, Mode::SPRINT));
        for seconds in 1..=25 {
            records.enter(Record {
                category,
                time: Micros::from_millis(seconds * 1000),
                ..record(RuleSetName::MODERN, seconds, 0)
            });
        }
        assert_eq!(records.best(category).unwrap().result(), 1000);
        assert_eq!(
            records.recent(category),
            (6..=25).map(|seconds| seconds * 1000).collect::<Vec<_>>()
        );
    }

    #[test]
    fn each_rule_set_keeps_its_own_best_ten_and_a_tie_goes_to_the_older() {
        let mut records = Records::default();
        records.add(record(RuleSetName::POCKET, 1, 0));
        for score in 1..=12 {
            assert_eq!(
                records.add(record(RuleSetName::MODERN, score * 100, 0)),
                Some(Standing::BEST)
            );
        }
        assert_eq!(records.add(record(RuleSetName::MODERN, 300, 0)), None);
        assert_eq!(records.add(record(RuleSetName::MODERN, 1200, 7)), Some(Standing::Place(2)));
        let scores: Vec<_> = records.all().map(|record| record.score).collect();
        assert_eq!(scores, [1200, 1200, 1100, 1000, 900, 800, 700, 600, 500, 400, 1]);
        assert_eq!(records.all().next().unwrap().pieces, 0);
    }

    #[test]
    fn games_with_a_chosen_seed_are_listed_but_are_never_the_best_and_push_none_out() {
        let (mut records, own) = (Records::default(), record(RuleSetName::MODERN, 100, 0));
        let seeded =
            |score| Record { seed: Some(Seed(11)), ..record(RuleSetName::MODERN, score, 0) };
        assert_eq!(records.enter(seeded(500)), Some(Standing::Seeded));
        assert_eq!(records.best(own.category), None);
        assert_eq!(records.enter(own.clone()), Some(Standing::BEST));
        (501..520).for_each(|score| _ = records.enter(seeded(score)));
        assert_eq!(
            (records.best(own.category), records.table(own.category).count()),
            (Some(&own), 11)
        );
    }
}
