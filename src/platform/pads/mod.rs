//! Pads, as they come and go. One whose buttons SDL does not know can be set up.

mod controller;
mod mappings;
mod raw;

use std::time::{Duration, Instant};

use sdl2::joystick::Joystick;
use sdl2::{GameControllerSubsystem, JoystickSubsystem, Sdl, hint};

use self::controller::Controller;
use self::raw::RawPresses;
use super::events::PadEvent;
use crate::controls::{PadId, PadSetUp, RawInput, Side};
use crate::formats::printable;
use crate::i18n::{Message, msg};
use crate::store::PadFile;
use crate::ui::{App, Input};

/// A device begins by reporting each switch that is on, which nobody has pressed.
const SETTLING: Duration = Duration::from_millis(300);

struct Device {
    /// None until SDL knows its buttons.
    controller: Option<Controller>,
    joystick: Joystick,
    presses: RawPresses,
    plugged_at: Instant,
}

impl Device {
    fn id(&self) -> PadId {
        PadId(self.joystick.instance_id())
    }
}

pub struct Pads {
    devices: Vec<Device>,
    controllers: GameControllerSubsystem,
    joysticks: JoystickSubsystem,
}

impl Pads {
    /// Those already plugged in are announced as events, like later ones. What is wrong in the
    /// player's file is added to `faults`.
    pub fn open(sdl: &Sdl, file: &PadFile, faults: &mut Vec<Message>) -> Result<Self, String> {
        // Buttons go by their place, so that the one on the right rotates right on every pad.
        hint::set_with_priority(mappings::LABELS_HINT, "0", &hint::Hint::Override);
        let (controllers, joysticks) = (sdl.game_controller()?, sdl.joystick()?);
        faults.extend(mappings::load(&controllers, file));
        Ok(Self { devices: Vec::new(), controllers, joysticks })
    }

    fn indices(&self) -> std::ops::Range<u32> {
        0..self.joysticks.num_joysticks().unwrap_or(0)
    }

    /// A line for each device.
    pub fn describe(&self) -> Vec<String> {
        let describe = |index| {
            let (name, guid) = (
                self.joysticks.name_for_index(index).ok()?,
                self.joysticks.device_guid(index).ok()?,
            );
            let state = match self.controllers.is_game_controller(index) {
                true => "ready",
                false => "not set up: press one of its buttons in the game",
            };
            Some(format!("{name} ({}), {state}", guid.string()))
        };
        self.indices().filter_map(describe).collect()
    }

    pub fn dispatch(&mut self, event: PadEvent, app: &mut App, now: Instant) {
        let (PadEvent::Button(id, ..)
        | PadEvent::Axis(id, ..)
        | PadEvent::RawButton(id, ..)
        | PadEvent::RawHat(id, ..)
        | PadEvent::RawAxis(id, ..)) = event
        else {
            return self.scan(app, now);
        };
        let Some(device) = self.devices.iter_mut().find(|device| device.id() == id) else { return };
        let pressed = match (event, &mut device.controller) {
            (PadEvent::Button(_, button, down), Some(pad)) => {
                return pad.press(button, down, app, now);
            }
            (PadEvent::Axis(_, axis, value), Some(pad)) => return pad.tilt(axis, value, app, now),
            (PadEvent::RawButton(_, button, true), _) => Some(RawInput::Button(button)),
            (PadEvent::RawHat(_, hat, directions), _) => device.presses.hat(hat, directions),
            (PadEvent::RawAxis(_, axis, value), _) => device.presses.axis(axis, value),
            _ => None,
        };
        if let Some(input) = pressed.filter(|_| now >= device.plugged_at + SETTLING) {
            app.press_raw(id, input, device.controller.is_some(), now);
        }
    }

    fn scan(&mut self, app: &mut App, now: Instant) {
        let gone = self.devices.extract_if(.., |device| !device.joystick.attached());
        for mut controller in gone.filter_map(|device| device.controller) {
            app.handle(Input::PadUnplugged, now);
            app.inform(msg!("pad-disconnected"));
            controller.release_all(app, now);
        }
        for index in self.indices() {
            if let Err(cause) = self.plug(index, app, now) {
                app.warn(msg!("pad-unusable", cause = cause.to_string()));
            }
        }
        // A lone pad leaves the keyboard's left half to the other player.
        let mut controllers: Vec<_> =
            self.devices.iter_mut().filter_map(|device| device.controller.as_mut()).collect();
        let first = if controllers.len() > 1 { Side::Left } else { Side::Right };
        controllers.iter_mut().take(1).for_each(|controller| controller.side = first);
    }

    fn plug(
        &mut self,
        index: u32,
        app: &mut App,
        now: Instant,
    ) -> Result<(), sdl2::IntegerOrSdlError> {
        let (joystick, is_known) =
            (self.joysticks.open(index)?, self.controllers.is_game_controller(index));
        let id = PadId(joystick.instance_id());
        let place = self.devices.iter().position(|device| device.id() == id).unwrap_or_else(|| {
            // A sensor has axes alone.
            if !is_known && joystick.num_buttons() > 0 {
                let name = printable(&joystick.name());
                app.warn(msg!("pad-new", name));
            }
            let presses = RawPresses::new(&joystick);
            self.devices.push(Device { controller: None, joystick, presses, plugged_at: now });
            self.devices.len() - 1
        });
        let device = &mut self.devices[place];
        if is_known && device.controller.is_none() {
            let opened = self.controllers.open(index)?;
            let layout = mappings::layout(index, &opened);
            device.controller = Some(Controller::new(opened, layout));
            app.welcome_pad(layout);
        }
        Ok(())
    }

    /// Tells SDL what the player has said of a pad, and has it kept for later runs.
    pub fn set_up(&mut self, set_up: &PadSetUp, app: &mut App, now: Instant) {
        let Some(device) = self.devices.iter_mut().find(|device| device.id() == set_up.pad) else {
            return;
        };
        device.controller.take().iter_mut().for_each(|controller| controller.release_all(app, now));
        let line = mappings::line(&device.joystick, set_up);
        match self.controllers.add_mapping(&line) {
            Ok(_) => app.keep_pad_mapping(line),
            Err(cause) => app.warn(msg!("pad-not-set-up", cause = cause.to_string())),
        }
        self.scan(app, now);
    }
}
