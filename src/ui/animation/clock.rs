//! The animation clock. Whatever reads it while drawing books the frame that it needs next, so the
//! loop sleeps as soon as nothing on the screen asks.

use std::cell::Cell;
use std::time::{Duration, Instant};

use crate::formats::EffectLevel;

/// For a display that does not say.
const USUAL_FRAME: Duration = Duration::from_nanos(1_000_000_000 / 60);

/// Whether the scenery moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ambient {
    Moving,
    Resting,
}

#[derive(Clone)]
pub struct Clock {
    /// Frames are due at whole intervals from it, so that late wake-ups do not add up.
    epoch: Instant,
    now: Instant,
    frame: Duration,
    level: EffectLevel,
    ambient: Ambient,
    ambient_time: Duration,
    next_frame: Cell<Option<Instant>>,
}

impl Clock {
    pub fn new(now: Instant, level: EffectLevel) -> Self {
        Self {
            epoch: now,
            now,
            frame: USUAL_FRAME,
            level,
            ambient: Ambient::Resting,
            ambient_time: Duration::ZERO,
            next_frame: Cell::new(None),
        }
    }

    /// By which everything has come to rest.
    pub fn still() -> Self {
        Self::new(Instant::now(), EffectLevel::None)
    }

    pub fn set_frame_interval(&mut self, interval: Option<Duration>) {
        self.frame = interval.unwrap_or(USUAL_FRAME);
    }

    pub fn advance(&mut self, now: Instant, level: EffectLevel, ambient: Ambient) {
        if self.ambient == Ambient::Moving {
            self.ambient_time += now.saturating_duration_since(self.now);
        }
        (self.now, self.level) = (now, level);
        self.ambient = if level == EffectLevel::None { Ambient::Resting } else { ambient };
    }

    pub fn now(&self) -> Instant {
        self.now
    }

    pub fn level(&self) -> EffectLevel {
        self.level
    }

    /// The earliest frame that has been booked since the last call.
    pub fn take_next_frame(&self) -> Option<Instant> {
        self.next_frame.take()
    }

    pub fn book(&self, due: Instant) {
        self.next_frame.set(Some(self.next_frame.get().map_or(due, |booked| booked.min(due))));
    }

    /// The last and the next of the display's frames that come about so far apart.
    fn ticks(&self, interval: Duration) -> (Instant, Instant) {
        let step = self.frame * (interval.div_duration_f64(self.frame).round() as u32).max(1);
        let past = self.now.saturating_duration_since(self.epoch).as_nanos() % step.as_nanos();
        let last = self.now - Duration::from_nanos(past as u64);
        (last, last + step)
    }

    pub fn tick_after(&self, interval: Duration) -> Instant {
        self.ticks(interval).1
    }

    pub fn book_next_frame(&self) {
        self.book(self.tick_after(Duration::ZERO));
    }

    /// How far through an animation it is, from 0 to 1. None before and after, and with effects off.
    pub fn progress(&self, start: Instant, length: Duration) -> Option<f32> {
        if self.level == EffectLevel::None || self.now >= start + length {
            return None;
        }
        if self.now < start {
            self.book(start);
            return None;
        }
        // As at the display's last frame, so that a key between two repaints only what it has moved.
        let elapsed = self.ticks(Duration::ZERO).0.saturating_duration_since(start);
        self.book_next_frame();
        Some(elapsed.div_duration_f32(length))
    }

    /// The same, for something that stays: 0 before, and 1 after and with effects off.
    pub fn share(&self, start: Instant, length: Duration) -> f32 {
        let is_to_come = self.level != EffectLevel::None && self.now < start;
        self.progress(start, length).unwrap_or(if is_to_come { 0.0 } else { 1.0 })
    }

    /// Whether something that does not move is still to be shown.
    pub fn is_before(&self, end: Instant) -> bool {
        if self.now < end {
            self.book(end);
        }
        self.now < end
    }

    /// How long the scenery has been moving. It is drawn again at the display's rate.
    pub fn ambient(&self) -> Duration {
        self.ambient_every(Duration::ZERO)
    }

    /// The same, for motion so slow that a frame about this often is enough.
    pub fn ambient_every(&self, interval: Duration) -> Duration {
        if !self.is_ambient_moving() {
            return self.ambient_time;
        }
        let (last, next) = self.ticks(interval);
        self.book(next);
        self.ambient_time.saturating_sub(self.now - last)
    }

    /// For what changes in steps, and needs no frame between them. From an ambient time, `step`
    /// gives what shows and how much longer it stays.
    pub fn ambient_step<T>(&self, step: impl FnOnce(Duration) -> (T, Duration)) -> T {
        if !self.is_ambient_moving() {
            return step(self.ambient_time).0;
        }
        let (last, _) = self.ticks(Duration::ZERO);
        let (shown, stays) = step(self.ambient_time.saturating_sub(self.now - last));
        self.book(last + self.frame * (stays.div_duration_f64(self.frame).ceil() as u32).max(1));
        shown
    }

    pub fn is_ambient_moving(&self) -> bool {
        self.ambient == Ambient::Moving
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SECOND: Duration = Duration::from_secs(1);

    #[test]
    fn frames_follow_the_display_while_something_moves_and_then_stop() {
        let start = Instant::now();
        let mut clock = Clock::new(start, EffectLevel::Full);
        clock.set_frame_interval(Some(SECOND / 125));
        let mut frames = 0;
        loop {
            let drawing = clock.clone();
            drawing.progress(start, SECOND);
            let Some(due) = drawing.take_next_frame() else { break };
            // The loop always wakes a little late.
            clock.advance(due + SECOND / 1000, EffectLevel::Full, Ambient::Resting);
            frames += 1;
        }
        assert_eq!(frames, 125);
    }

    #[test]
    fn nothing_moves_between_two_of_the_displays_frames() {
        let start = Instant::now();
        let mut clock = Clock::new(start, EffectLevel::Full);
        clock.advance(start, EffectLevel::Full, Ambient::Moving);
        let [first, second, third] = [17, 30, 34].map(|millis| {
            clock.advance(
                start + Duration::from_millis(millis),
                EffectLevel::Full,
                Ambient::Moving,
            );
            (clock.progress(start, SECOND), clock.ambient())
        });
        assert_eq!(first, second);
        assert!(second.0 < third.0 && second.1 < third.1);
    }

    #[test]
    fn with_effects_off_everything_is_at_rest() {
        let start = Instant::now();
        let mut clock = Clock::new(start, EffectLevel::None);
        clock.advance(start, EffectLevel::None, Ambient::Moving);
        clock.advance(start + SECOND / 2, EffectLevel::None, Ambient::Moving);
        assert_eq!(
            (clock.progress(start, SECOND), clock.share(start + SECOND, SECOND)),
            (None, 1.0)
        );
        assert_eq!((clock.ambient(), clock.take_next_frame()), (Duration::ZERO, None));
    }

    #[test]
    fn ambient_time_goes_on_from_where_it_rested() {
        let start = Instant::now();
        let mut clock = Clock::new(start, EffectLevel::Full);
        for (second, ambient) in [
            (0, Ambient::Moving),
            (2, Ambient::Resting),
            (9, Ambient::Moving),
            (10, Ambient::Resting),
        ] {
            clock.advance(start + SECOND * second, EffectLevel::Full, ambient);
        }
        assert_eq!((clock.ambient(), clock.take_next_frame()), (SECOND * 3, None));
    }
}
