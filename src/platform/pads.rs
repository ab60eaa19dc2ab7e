//! Game controllers, as they come and go. Sticks and triggers become buttons.

use std::time::Instant;

use sdl2::controller::{Axis, Button, GameController};
use sdl2::event::Event;
use sdl2::{GameControllerSubsystem, Sdl};

use crate::controls::PadButton;
use crate::engine::Side;
use crate::ui::{App, Input};

/// Of an axis's 32,767. The gap between them keeps a trembling stick from tapping.
const PRESSED_AT: i32 = 18_000;
const RELEASED_AT: i32 = 12_000;

struct Pad {
    controller: GameController,
    down: Vec<PadButton>,
    /// The well that it plays when two share the machine.
    side: Side,
}

pub struct Pads {
    pads: Vec<Pad>,
    subsystem: GameControllerSubsystem,
}

impl Pads {
    /// Those already plugged in are announced as events, like later ones.
    pub fn open(sdl: &Sdl) -> Result<Self, String> {
        Ok(Self { pads: Vec::new(), subsystem: sdl.game_controller()? })
    }

    pub fn dispatch(&mut self, event: &Event, app: &mut App, now: Instant) {
        match *event {
            Event::ControllerDeviceAdded { which, .. } => self.plug(which, app),
            Event::ControllerDeviceRemoved { which, .. } => self.unplug(which, app, now),
            Event::ControllerButtonDown { which, button, .. }
            | Event::ControllerButtonUp { which, button, .. } => {
                if let (Some(pad), Some(button)) = (self.pad(which), pad_button(button)) {
                    pad.set(button, matches!(event, Event::ControllerButtonDown { .. }), app, now);
                }
            }
            Event::ControllerAxisMotion { which, axis, value, .. } => {
                let Some(pad) = self.pad(which) else { return };
                let mut ends: Vec<_> = ends_of(axis)
                    .iter()
                    .map(|&(button, sign)| (button, i32::from(value) * sign))
                    .collect();
                // A flick from one end to the other releases before it presses.
                ends.sort_by_key(|end| end.1);
                for (button, tilt) in ends {
                    pad.set(
                        button,
                        tilt >= if pad.down.contains(&button) { RELEASED_AT } else { PRESSED_AT },
                        app,
                        now,
                    );
                }
            }
            _ => {}
        }
    }

    fn pad(&mut self, instance: u32) -> Option<&mut Pad> {
        self.pads.iter_mut().find(|pad| pad.controller.instance_id() == instance)
    }

    fn plug(&mut self, index: u32, app: &mut App) {
        match self.subsystem.open(index) {
            Ok(controller) if self.pad(controller.instance_id()).is_some() => {}
            Ok(controller) => {
                app.mention("Pad connected");
                self.pads.push(Pad { controller, down: Vec::new(), side: Side::Right });
                self.seat();
            }
            Err(cause) => app.warn(format!("A pad cannot be used: {cause}")),
        }
    }

    fn unplug(&mut self, instance: u32, app: &mut App, now: Instant) {
        for mut pad in self.pads.extract_if(.., |pad| pad.controller.instance_id() == instance) {
            app.handle(Input::PadUnplugged, now);
            app.mention("Pad disconnected");
            pad.down.clone().into_iter().for_each(|button| pad.set(button, false, app, now));
        }
        self.seat();
    }

    /// A lone pad leaves the keyboard's left half to the other player.
    fn seat(&mut self) {
        let first = if self.pads.len() > 1 { Side::Left } else { Side::Right };
        self.pads.iter_mut().take(1).for_each(|pad| pad.side = first);
    }
}

impl Pad {
    fn set(&mut self, button: PadButton, down: bool, app: &mut App, now: Instant) {
        if self.down.contains(&button) == down {
            return;
        }
        self.down.retain(|&other| other != button);
        self.down.extend(down.then_some(button));
        app.handle(Input::Pad { button, down, side: self.side }, now);
    }
}

/// The buttons at an axis's ends, each with the sign of its end.
fn ends_of(axis: Axis) -> &'static [(PadButton, i32)] {
    match axis {
        Axis::LeftX => &[(PadButton::StickLeft, -1), (PadButton::StickRight, 1)],
        Axis::LeftY => &[(PadButton::StickUp, -1), (PadButton::StickDown, 1)],
        Axis::RightX => &[(PadButton::RightStickLeft, -1), (PadButton::RightStickRight, 1)],
        Axis::RightY => &[(PadButton::RightStickUp, -1), (PadButton::RightStickDown, 1)],
        Axis::TriggerLeft => &[(PadButton::LeftTrigger, 1)],
        Axis::TriggerRight => &[(PadButton::RightTrigger, 1)],
    }
}

fn pad_button(button: Button) -> Option<PadButton> {
    Some(match button {
        Button::A => PadButton::A,
        Button::B => PadButton::B,
        Button::X => PadButton::X,
        Button::Y => PadButton::Y,
        Button::Back => PadButton::Select,
        Button::Start => PadButton::Start,
        Button::LeftStick => PadButton::StickClick,
        Button::RightStick => PadButton::RightStickClick,
        Button::LeftShoulder => PadButton::LeftShoulder,
        Button::RightShoulder => PadButton::RightShoulder,
        Button::DPadUp => PadButton::Up,
        Button::DPadDown => PadButton::Down,
        Button::DPadLeft => PadButton::Left,
        Button::DPadRight => PadButton::Right,
        _ => return None,
    })
}
