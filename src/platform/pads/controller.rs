//! A pad whose buttons SDL knows. Sticks and triggers become buttons.

use std::time::Instant;

use sdl2::controller::{Axis, Button, GameController};

use crate::controls::{PadButton, PadLayout, Side};
use crate::ui::{App, Input};

/// Of an axis's 32,767. The gap between them keeps a trembling stick from tapping.
pub const PRESSED_AT: i32 = 18_000;
pub const RELEASED_AT: i32 = 12_000;

pub const BUTTONS: [(Button, PadButton); 14] = [
    (Button::A, PadButton::A),
    (Button::B, PadButton::B),
    (Button::X, PadButton::X),
    (Button::Y, PadButton::Y),
    (Button::Back, PadButton::Select),
    (Button::Start, PadButton::Start),
    (Button::LeftStick, PadButton::StickClick),
    (Button::RightStick, PadButton::RightStickClick),
    (Button::LeftShoulder, PadButton::LeftShoulder),
    (Button::RightShoulder, PadButton::RightShoulder),
    (Button::DPadUp, PadButton::Up),
    (Button::DPadDown, PadButton::Down),
    (Button::DPadLeft, PadButton::Left),
    (Button::DPadRight, PadButton::Right),
];

/// The buttons at each axis's ends, with the sign of that end.
const AXIS_ENDS: [(Axis, PadButton, i32); 10] = [
    (Axis::LeftX, PadButton::StickLeft, -1),
    (Axis::LeftX, PadButton::StickRight, 1),
    (Axis::LeftY, PadButton::StickUp, -1),
    (Axis::LeftY, PadButton::StickDown, 1),
    (Axis::RightX, PadButton::RightStickLeft, -1),
    (Axis::RightX, PadButton::RightStickRight, 1),
    (Axis::RightY, PadButton::RightStickUp, -1),
    (Axis::RightY, PadButton::RightStickDown, 1),
    (Axis::TriggerLeft, PadButton::LeftTrigger, 1),
    (Axis::TriggerRight, PadButton::RightTrigger, 1),
];

pub struct Controller {
    /// SDL sends its events while this is open.
    _opened: GameController,
    layout: PadLayout,
    down: Vec<PadButton>,
    /// The board that it plays when two share the machine.
    pub side: Side,
}

impl Controller {
    pub fn new(opened: GameController, layout: PadLayout) -> Self {
        Self { _opened: opened, layout, down: Vec::new(), side: Side::Right }
    }

    /// A number that is none of ours does nothing.
    pub fn press(&mut self, number: u8, down: bool, app: &mut App, now: Instant) {
        if let Some(&(_, button)) = BUTTONS.iter().find(|known| known.0 as u8 == number) {
            self.set(button, down, app, now);
        }
    }

    pub fn tilt(&mut self, axis: u8, value: i16, app: &mut App, now: Instant) {
        let ends = AXIS_ENDS.iter().filter(|end| end.0 as u8 == axis);
        let mut ends: Vec<_> =
            ends.map(|&(_, button, sign)| (button, i32::from(value) * sign)).collect();
        // A flick from one end to the other releases before it presses.
        ends.sort_by_key(|end| end.1);
        for (button, tilt) in ends {
            let least = if self.down.contains(&button) { RELEASED_AT } else { PRESSED_AT };
            self.set(button, tilt >= least, app, now);
        }
    }

    pub fn release_all(&mut self, app: &mut App, now: Instant) {
        self.down.clone().into_iter().for_each(|button| self.set(button, false, app, now));
    }

    fn set(&mut self, button: PadButton, down: bool, app: &mut App, now: Instant) {
        if self.down.contains(&button) == down {
            return;
        }
        self.down.retain(|&other| other != button);
        self.down.extend(down.then_some(button));
        app.handle(Input::Pad { button, down, side: self.side, layout: self.layout }, now);
    }
}
