//! A device's hats and axes as presses, for setting it up.

use std::collections::HashSet;

use sdl2::joystick::Joystick;

use super::controller::{PRESSED_AT, RELEASED_AT};
use crate::controls::RawInput;

pub struct RawPresses {
    /// For each axis. A trigger rests at one end.
    rests: Vec<i16>,
    down: HashSet<RawInput>,
}

impl RawPresses {
    pub fn new(joystick: &Joystick) -> Self {
        let rests = (0..joystick.num_axes()).map(|axis| joystick.axis(axis).unwrap_or(0));
        Self { rests: rests.collect(), down: HashSet::new() }
    }

    fn set(&mut self, input: RawInput, is_down: bool) -> Option<RawInput> {
        if !is_down {
            self.down.remove(&input);
        }
        (is_down && self.down.insert(input)).then_some(input)
    }

    /// A diagonal is no press.
    pub fn hat(&mut self, hat: u8, directions: u8) -> Option<RawInput> {
        let presses = [1, 2, 4, 8]
            .map(|direction| self.set(RawInput::Hat(hat, direction), directions & direction != 0));
        presses.into_iter().flatten().find(|_| directions.is_power_of_two())
    }

    pub fn axis(&mut self, axis: u8, value: i16) -> Option<RawInput> {
        let rest = i32::from(*self.rests.get(usize::from(axis))?);
        let presses =
            [(RawInput::AxisLow(axis), -1), (RawInput::AxisHigh(axis), 1)].map(|(end, sign)| {
                let least = if self.down.contains(&end) { RELEASED_AT } else { PRESSED_AT };
                self.set(end, i32::from(value) * sign >= least && rest * sign < RELEASED_AT)
            });
        presses.into_iter().flatten().next()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_trigger_going_back_to_rest_a_tremble_and_a_diagonal_press_nothing() {
        let mut presses = RawPresses { rests: vec![0, i16::MIN], down: HashSet::new() };
        let stick = [-20_000, -15_000, -30_000, 0].map(|value| presses.axis(0, value));
        assert_eq!(stick, [Some(RawInput::AxisLow(0)), None, None, None]);
        let trigger = [0, i16::MAX, 0, i16::MIN].map(|value| presses.axis(1, value));
        assert_eq!(trigger, [None, Some(RawInput::AxisHigh(1)), None, None]);
        let hat = [1, 3, 1, 0].map(|directions| presses.hat(0, directions));
        assert_eq!(hat, [Some(RawInput::Hat(0, 1)), None, None, None]);
    }
}
