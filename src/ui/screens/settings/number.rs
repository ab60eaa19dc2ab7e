//! Settings that are numbers: how each kind shows, steps, slides and is typed.

use crate::engine::Micros;
use crate::formats::{DelayUnit, Percent, Settings, Volume, delay_of_millis};
use crate::ui::prelude::*;

const FRAME_MILLIS: f64 = 1000.0 / 60.0;
/// What left and right go through, and the slider shows. Instant is the fastest.
const SOFT_DROPS: [u16; 17] = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 15, 20, 25, 30, 40, INSTANT];
const INSTANT: u16 = 0;
const PERCENT_STEP: f64 = 5.0;

/// What a number measures. A delay's value is in milliseconds, whatever its unit on the screen.
#[derive(Clone, Copy)]
pub enum Scale {
    /// Its slider ends at `usual`, short of the longest that can be typed.
    Delay {
        usual: f64,
        step: f64,
    },
    SoftDrop,
    Percent,
    Count {
        most: u8,
    },
}

impl Scale {
    pub fn show(self, value: f64) -> Message {
        match self {
            Self::Delay { .. } => msg!(
                "delay",
                millis = decimal(value, (value.fract() != 0.0).into()),
                frames = decimal(value / FRAME_MILLIS, 1)
            ),
            Self::SoftDrop if value as u16 == INSTANT => msg!("instant"),
            Self::SoftDrop => msg!("times", factor = value as u16),
            Self::Percent => msg!("percent", value = value as u8),
            Self::Count { .. } => number(value as u8),
        }
    }

    fn most(self) -> f64 {
        match self {
            Self::Delay { .. } => Settings::MAX_DELAY.as_millis() as f64,
            Self::SoftDrop => Settings::MAX_SOFT_DROP.into(),
            Self::Percent => 100.0,
            Self::Count { most } => most.into(),
        }
    }

    /// What a typed 1 stands for.
    fn typed_unit(self, unit: DelayUnit) -> f64 {
        match (self, unit) {
            (Self::Delay { .. }, DelayUnit::Frames) => FRAME_MILLIS,
            _ => 1.0,
        }
    }

    fn step(self, unit: DelayUnit) -> f64 {
        match (self, unit) {
            (Self::Delay { .. }, DelayUnit::Frames) => FRAME_MILLIS,
            (Self::Delay { step, .. }, _) => step,
            (Self::Percent, _) => PERCENT_STEP,
            _ => 1.0,
        }
    }

    /// The next whole step, down for −1 and up for 1.
    pub fn stepped(self, value: f64, direction: isize, unit: DelayUnit) -> f64 {
        if let Self::SoftDrop = self {
            let place = soft_drop_place(value);
            let is_between = f64::from(SOFT_DROPS[place]) != value;
            let next =
                place.saturating_add_signed(if is_between { direction.min(0) } else { direction });
            return SOFT_DROPS[next.min(SOFT_DROPS.len() - 1)].into();
        }
        // 167 ms shows as 10.0 frames, so one less must be 9.
        let steps = (value / self.step(unit) * 10.0).round() / 10.0;
        let next = if direction < 0 { steps.ceil() - 1.0 } else { steps.floor() + 1.0 };
        (next * self.step(unit)).clamp(0.0, self.most())
    }

    fn slider_end(self) -> f64 {
        if let Self::Delay { usual, .. } = self { usual } else { self.most() }
    }

    /// How far along its slider a value is, from 0 to 1.
    pub fn share(self, value: f64) -> f64 {
        match self {
            Self::SoftDrop => soft_drop_place(value) as f64 / (SOFT_DROPS.len() - 1) as f64,
            _ => (value / self.slider_end()).min(1.0),
        }
    }

    /// The value so far along its slider.
    pub fn at_share(self, share: f64, unit: DelayUnit) -> f64 {
        match self {
            Self::SoftDrop => {
                SOFT_DROPS[(share * (SOFT_DROPS.len() - 1) as f64).round() as usize].into()
            }
            _ => (share * self.slider_end() / self.step(unit)).round() * self.step(unit),
        }
    }

    /// The error says what can be typed.
    pub fn parse(self, typed: &str, unit: DelayUnit) -> Result<f64, Message> {
        let (is_delay, most) =
            (matches!(self, Self::Delay { .. }), (self.most() / self.typed_unit(unit)).round());
        match typed.parse::<f64>() {
            Ok(number) if (0.0..=most).contains(&number) && (is_delay || number.fract() == 0.0) => {
                Ok((number * self.typed_unit(unit)).min(self.most()))
            }
            _ if is_delay => Err(msg!("number-range", most = most as u32)),
            _ => Err(msg!("number-range-whole", most = most as u32)),
        }
    }

    /// What has been typed so far, with its unit.
    pub fn show_typed(self, typed: &str, unit: DelayUnit) -> Message {
        let typed = verbatim(format_args!("{typed}_"));
        match (self, unit) {
            (Self::Delay { .. }, DelayUnit::Milliseconds) => msg!("typed-millis", typed),
            (Self::Delay { .. }, DelayUnit::Frames) => msg!("typed-frames", typed),
            _ => typed,
        }
    }
}

/// That of the slowest in the list that is as fast.
fn soft_drop_place(factor: f64) -> usize {
    let is_as_fast = |&listed: &u16| factor as u16 != INSTANT && f64::from(listed) >= factor;
    SOFT_DROPS.iter().position(is_as_fast).unwrap_or(SOFT_DROPS.len() - 1)
}

/// A setting's own type, to and from the value that a `Scale` works on.
pub trait Numeric: Copy {
    fn value(self) -> f64;
    fn of(value: f64) -> Self;
}

impl Numeric for Micros {
    fn value(self) -> f64 {
        self.0 as f64 / 1000.0
    }

    fn of(value: f64) -> Self {
        delay_of_millis(value)
    }
}

impl Numeric for Percent {
    fn value(self) -> f64 {
        self.0.into()
    }

    fn of(value: f64) -> Self {
        Self(value as u8)
    }
}

impl Numeric for Volume {
    fn value(self) -> f64 {
        self.0.into()
    }

    fn of(value: f64) -> Self {
        Self(value as u8)
    }
}

impl Numeric for u8 {
    fn value(self) -> f64 {
        self.into()
    }

    fn of(value: f64) -> Self {
        value as Self
    }
}

impl Numeric for u16 {
    fn value(self) -> f64 {
        self.into()
    }

    fn of(value: f64) -> Self {
        value as Self
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};

    use super::*;
    use DelayUnit::{Frames, Milliseconds};

    const DAS: Scale = Scale::Delay { usual: 300.0, step: 1.0 };

    #[test]
    fn a_step_goes_to_the_next_whole_unit() {
        for (scale, unit, value, down, up) in [
            (DAS, Milliseconds, 167.0, 166.0, 168.0),
            (DAS, Milliseconds, 83.3, 83.0, 84.0),
            (DAS, Frames, 167.0, 150.0, 183.333),
            (DAS, Frames, 90.0, 83.333, 100.0),
            (DAS, Frames, 0.0, 0.0, 16.667),
            (DAS, Frames, 1000.0, 983.333, 1000.0),
            (Scale::Percent, Frames, 42.0, 40.0, 45.0),
            (Scale::SoftDrop, Frames, 40.0, 30.0, 0.0),
            (Scale::SoftDrop, Frames, 0.0, 40.0, 0.0),
            (Scale::SoftDrop, Frames, 18.0, 15.0, 20.0),
            (Scale::SoftDrop, Frames, 100.0, 40.0, 0.0),
            (Scale::SoftDrop, Frames, 1.0, 1.0, 2.0),
        ] {
            let stepped = [-1, 1].map(|step| Micros::of(scale.stepped(value, step, unit)).value());
            assert_eq!(stepped, [down, up], "from {value}");
        }
    }

    #[test]
    fn only_a_number_in_range_can_be_typed() {
        assert_eq!(DAS.parse("83.5", Milliseconds).ok(), Some(83.5));
        assert_eq!(DAS.parse("60", Frames).ok(), Some(1000.0));
        for (scale, typed) in [
            (DAS, "61"),
            (DAS, "."),
            (DAS, "1.2.3"),
            (Scale::Percent, "101"),
            (Scale::SoftDrop, "2.5"),
        ] {
            assert!(scale.parse(typed, Frames).is_err(), "{typed}");
        }
    }

    #[test]
    fn a_value_that_was_slid_to_is_in_range_and_is_found_again_at_its_knob() {
        let mut random = rand_pcg::Pcg32::seed_from_u64(18);
        for scale in [DAS, Scale::SoftDrop, Scale::Percent, Scale::Count { most: 5 }] {
            for unit in [Milliseconds, Frames].repeat(200) {
                let value = scale.at_share(random.random_range(0.0..=1.0), unit);
                assert!((0.0..=scale.most()).contains(&value));
                assert_eq!(scale.at_share(scale.share(value), unit), value);
            }
        }
    }
}
