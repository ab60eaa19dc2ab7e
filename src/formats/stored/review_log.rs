//! `reviews.json`: the accuracy and the habit of each game that was reviewed.

use serde::{Deserialize, Serialize};

use crate::formats::error::{Damage, FormatError};
use crate::formats::game_id::{GameId, timestamp};
use crate::formats::json;
use crate::formats::review_log::{LoggedReview, ReviewLog};

const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
struct StoredLog {
    version: u64,
    own_names: Vec<String>,
    reviews: Vec<StoredReview>,
}

#[derive(Serialize, Deserialize)]
struct StoredReview {
    game: String,
    date_ms: i64,
    accuracy: f64,
    habit: Option<String>,
}

impl ReviewLog {
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, FormatError> {
        let StoredLog { own_names, reviews, .. } = json::from_bytes(bytes, VERSION)?;
        let open = |StoredReview { game, date_ms, accuracy, habit }| {
            Ok(LoggedReview {
                game: GameId::parse(&game).ok_or(Damage::GameId)?,
                date: timestamp(date_ms)?,
                accuracy: accuracy.clamp(0.0, 100.0),
                habit: habit.and_then(|name| name.parse().ok()),
            })
        };
        Ok(Self {
            own_names,
            reviews: reviews.into_iter().map(open).collect::<Result<_, Damage>>()?,
        })
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let stored = |review: &LoggedReview| StoredReview {
            game: review.game.to_string(),
            date_ms: review.date.as_millisecond(),
            accuracy: review.accuracy,
            habit: review.habit.map(|habit| habit.to_string()),
        };
        let (own_names, reviews) =
            (self.own_names.clone(), self.reviews.iter().map(stored).collect());
        json::to_bytes(&StoredLog { version: VERSION, own_names, reviews })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::Habit;

    #[test]
    fn version_1_opens_whole() {
        let bytes = include_bytes!("../../../tests/fixtures/reviews-v1.json");
        let log = ReviewLog::from_bytes(bytes).unwrap();
        let reviews =
            Vec::from_iter(log.reviews.iter().map(|it| (it.game.0, it.accuracy, it.habit)));
        assert_eq!(reviews, [(1, 81.5, Some(Habit::MissedClears)), (2, 99.0, None)]);
        assert_eq!(
            (&log.own_names[..], &log.to_bytes()[..]),
            (&["ann".to_owned()][..], &bytes[..])
        );
    }
}
