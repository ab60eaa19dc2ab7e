//! The time from a game's end to its results, and the keys that come in it.

use std::time::{Duration, Instant};

use crate::formats::EffectLevel;
use crate::skin::{Cue, Sound};
use crate::ui::animation::Clock;
use crate::ui::panels::headline::COUNT_UP;

/// A key sooner than this was meant for the last piece.
const LAST_PRESS: Duration = Duration::from_millis(300);
/// So many sound while the result counts up, each a semitone higher.
const TICKS: u8 = 10;

pub struct End {
    ended: Instant,
    /// Until then, no key leaves the results, however early they were skipped to.
    keys_from: Instant,
    results_from: Instant,
    ticks: u8,
}

impl End {
    /// With no `linger` the results come at once, and otherwise after the end has played out.
    pub fn new(ended: Instant, linger: Duration, animation: Duration) -> Self {
        let wait = if linger.is_zero() { linger } else { linger.max(animation) };
        Self { ended, keys_from: ended + linger, results_from: ended + wait, ticks: 0 }
    }

    pub fn results_from(&self) -> Instant {
        self.results_from
    }

    pub fn takes_keys(&self, now: Instant) -> bool {
        now >= self.keys_from.max(self.results_from)
    }

    /// Goes to the results, and says whether it did.
    pub fn skip(&mut self, now: Instant) -> bool {
        let is_skipped = (self.ended + LAST_PRESS..self.results_from).contains(&now);
        if is_skipped {
            self.results_from = now;
        }
        is_skipped
    }

    pub fn take_tick(&mut self, clock: &Clock) -> Option<Cue> {
        let counted = clock
            .now()
            .checked_duration_since(self.results_from)
            .filter(|&time| time < COUNT_UP)?;
        let due = (counted.div_duration_f32(COUNT_UP) * f32::from(TICKS)) as u8 + 1;
        let is_new = std::mem::replace(&mut self.ticks, due) < due;
        (is_new && clock.level() != EffectLevel::None).then(|| Cue::from(Sound::Tick).raised(due))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_skips_to_the_results_but_a_flurry_of_keys_does_not_leave_them() {
        let start = Instant::now();
        let at = |millis| start + Duration::from_millis(millis);
        let mut end = End::new(start, Duration::from_millis(800), Duration::from_millis(1700));
        assert_eq!((end.skip(at(100)), end.results_from()), (false, at(1700)));
        assert!(!end.takes_keys(at(1000)));
        assert_eq!((end.skip(at(400)), end.results_from()), (true, at(400)));
        assert_eq!([500, 800].map(|millis| end.takes_keys(at(millis))), [false, true]);
        assert!(!end.skip(at(900)));
    }
}
