//! How a game's progress grew with time.

use crate::engine::Micros;

/// Enough for a chart, and for every line of a sprint.
const MAX_POINTS: usize = 120;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PacePoint {
    pub time: Micros,
    pub progress: u64,
}

impl PacePoint {
    pub const START: Self = Self { time: Micros::ZERO, progress: 0 };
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

    /// How far it had come by then.
    pub fn progress_at(&self, time: Micros) -> u64 {
        self.0[..self.0.partition_point(|mark| mark.time <= time)]
            .last()
            .map_or(0, |mark| mark.progress)
    }

    /// When it first came this far. Between the marks of a thinned game, it went at an even pace.
    pub fn time_at(&self, progress: u64) -> Option<Micros> {
        let place = self.0.iter().position(|mark| mark.progress >= progress)?;
        let next = self.0[place];
        if self.0.len() < MAX_POINTS || next.progress == progress {
            return Some(next.time);
        }
        let last = self.0[..place].last().copied().unwrap_or(PacePoint::START);
        let share = (progress - last.progress) as f64 / (next.progress - last.progress) as f64;
        Some(last.time + Micros(((next.time - last.time).0 as f64 * share).round() as u64))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_splits_of_a_long_race_do_not_lag_for_being_thinned() {
        let mark = |lines| PacePoint { time: Micros::from_seconds(lines), progress: lines };
        let pace = Pace::new((1..=5000).map(mark));
        for lines in (0..=5000).step_by(10) {
            assert_eq!(pace.time_at(lines), Some(Micros::from_seconds(lines)));
        }
    }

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
