//! How a game's progress grew with time.

use crate::engine::Micros;

/// Enough for a chart, and for every line of a sprint.
const MAX_POINTS: usize = 120;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PacePoint {
    pub time: Micros,
    pub progress: u64,
}

/// A mark for each gain, in order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pace(Vec<PacePoint>);

impl Pace {
    /// Keeps the gains, to the millisecond, and thins them evenly if there are many.
    pub fn new(marks: impl IntoIterator<Item = PacePoint>) -> Self {
        let mut reached = 0;
        let gains = marks
            .into_iter()
            .filter(|mark| mark.progress > std::mem::replace(&mut reached, mark.progress));
        let gains: Vec<_> =
            gains.map(|mark| PacePoint { time: mark.time.whole_millis(), ..mark }).collect();
        let kept = gains.len().min(MAX_POINTS);
        Self((1..=kept).map(|index| gains[index * gains.len() / kept - 1]).collect())
    }

    pub fn marks(&self) -> &[PacePoint] {
        &self.0
    }

    /// When it first came this far.
    pub fn time_at(&self, progress: u64) -> Option<Micros> {
        self.0.iter().find(|mark| mark.progress >= progress).map(|mark| mark.time)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_game_is_thinned_and_keeps_its_last_mark() {
        let pace = Pace::new(
            (0..5000).map(|n| PacePoint { time: Micros::from_millis(n), progress: n / 2 }),
        );
        assert_eq!(
            (pace.marks().len(), pace.time_at(2499)),
            (MAX_POINTS, Some(Micros::from_millis(4998)))
        );
    }
}
