//! How the player's reviews have gone, and what they are called in other games.

use jiff::Timestamp;
use strum::VariantArray;

use super::game_id::GameId;
use crate::coach::Habit;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LoggedReview {
    pub game: GameId,
    /// When the game was played.
    pub date: Timestamp,
    /// In percent, to a tenth.
    pub accuracy: f64,
    pub habit: Option<Habit>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ReviewLog {
    /// Which player of an imported match is ours.
    pub own_names: Vec<String>,
    /// By date.
    pub reviews: Vec<LoggedReview>,
}

impl ReviewLog {
    /// Past these, the oldest go.
    const MOST_REVIEWS: usize = 10_000;
    const MOST_NAMES: usize = 20;

    /// In place of any earlier review of that game.
    pub fn add(&mut self, review: LoggedReview) {
        self.reviews.retain(|other| other.game != review.game);
        self.reviews.drain(..self.reviews.len().saturating_sub(Self::MOST_REVIEWS - 1));
        self.reviews
            .insert(self.reviews.partition_point(|other| other.date <= review.date), review);
    }

    /// The player is `name`, and so is not their opponent.
    pub fn claim(&mut self, name: &str, opponent: &str) {
        self.own_names
            .retain(|own| ![name, opponent].iter().any(|other| other.eq_ignore_ascii_case(own)));
        self.own_names.insert(0, name.to_owned());
        self.own_names.truncate(Self::MOST_NAMES);
    }
}

/// None for no reviews.
pub fn mean_accuracy(reviews: &[LoggedReview]) -> Option<f64> {
    (!reviews.is_empty())
        .then(|| reviews.iter().map(|review| review.accuracy).sum::<f64>() / reviews.len() as f64)
}

pub fn habit_count(reviews: &[LoggedReview], habit: Habit) -> usize {
    reviews.iter().filter(|review| review.habit == Some(habit)).count()
}

/// Of those that are as common, the one that came last.
pub fn commonest_habit(reviews: &[LoggedReview]) -> Option<Habit> {
    let latest = |habit| reviews.iter().rposition(|review| review.habit == Some(habit));
    let seen = Habit::VARIANTS.iter().copied().filter(|&habit| latest(habit).is_some());
    seen.max_by_key(|&habit| (habit_count(reviews, habit), latest(habit)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_game_counts_once_in_the_order_of_play() {
        let mut log = ReviewLog::default();
        for (game, accuracy, habit) in
            [(3, 10.0, Habit::Well), (1, 60.0, Habit::Holes), (3, 70.0, Habit::Height)]
        {
            let date = Timestamp::from_second(game).unwrap();
            log.add(LoggedReview { game: GameId(game as u64), date, accuracy, habit: Some(habit) });
        }
        assert_eq!(Vec::from_iter(log.reviews.iter().map(|review| review.game.0)), [1, 3]);
        assert_eq!(
            (mean_accuracy(&log.reviews), commonest_habit(&log.reviews)),
            (Some(65.0), Some(Habit::Height))
        );
    }

    #[test]
    fn claiming_the_other_side_gives_up_the_first() {
        let mut log = ReviewLog::default();
        for (name, opponent) in [("old", "x"), ("ann", "bo"), ("bo", "Ann")] {
            log.claim(name, opponent);
        }
        assert_eq!(log.own_names, ["bo", "old"]);
    }
}
