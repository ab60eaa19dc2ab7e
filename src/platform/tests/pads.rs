//! Pads that SDL makes up, in a running session.

use std::fs;

use sdl2::controller::{Axis, Button};
use sys::SDL_JoystickType::{SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_JOYSTICK_TYPE_UNKNOWN};

use super::*;
use crate::controls::{Action, Binding, Device, PadButton};
use crate::engine::{self, Orientation};
use crate::i18n::verbatim;
use crate::store::{PadFile, SaveFiles, ScoreFile};
use crate::trace::ScreenId;

/// A pad that SDL makes up, plugged into a running session.
struct VirtualPad<'a> {
    event_loop: &'a mut EventLoop,
    index: i32,
    joystick: *mut sys::SDL_Joystick,
}

// SAFETY, for each call below: the session keeps SDL's joysticks running, and the pad is open.
impl<'a> VirtualPad<'a> {
    fn plug(event_loop: &'a mut EventLoop) -> Self {
        Self::plug_as(event_loop, SDL_JOYSTICK_TYPE_GAMECONTROLLER)
    }

    fn plug_as(event_loop: &'a mut EventLoop, kind: sys::SDL_JoystickType) -> Self {
        let index = unsafe { sys::SDL_JoystickAttachVirtual(kind, 6, 26, 0) };
        let joystick = unsafe { sys::SDL_JoystickOpen(index) };
        assert!(!joystick.is_null(), "{}", sdl2::get_error());
        let mut pad = Self { event_loop, index, joystick };
        (0..12).for_each(|_| _ = pad.settle());
        pad
    }

    fn settle(&mut self) -> ScreenId {
        let now = (self.event_loop.clock)() + Duration::from_millis(40);
        self.event_loop.clock = Box::new(move || now);
        self.event_loop.dispatch_from(None);
        super::refresh_when_loaded(self.event_loop);
        self.event_loop.app.screen_id()
    }

    /// Gives the screen that the taps lead to.
    fn tap(&mut self, buttons: &[Button]) -> ScreenId {
        self.tap_numbers(buttons.iter().map(|&button| button as i32))
    }

    fn tap_numbers(&mut self, buttons: impl IntoIterator<Item = i32>) -> ScreenId {
        for (button, down) in buttons.into_iter().flat_map(|button| [(button, 1), (button, 0)]) {
            unsafe { sys::SDL_JoystickSetVirtualButton(self.joystick, button, down) };
            while self.settle() == ScreenId::Countdown && down == 0 {}
        }
        self.settle()
    }

    fn flick(&mut self, axis: Axis, tilts: &[i16]) {
        for &tilt in tilts.iter().chain(&[0]) {
            unsafe { sys::SDL_JoystickSetVirtualAxis(self.joystick, axis as i32, tilt) };
            self.settle();
        }
    }

    fn unplug(mut self) -> ScreenId {
        unsafe { sys::SDL_JoystickDetachVirtual(self.index) };
        self.settle()
    }
}

#[test]
fn a_pad_rebinds_plays_and_pauses_when_unplugged() {
    use Button::{A, B, DPadDown, DPadUp, RightShoulder, Y};
    let _turn = sdl_turn();
    let scratch = tempfile::tempdir().unwrap();
    let folder = DataFolder::locate(Some(scratch.path()));
    let mut event_loop = open_event_loop(&folder);
    let mut pad = VirtualPad::plug(&mut event_loop);

    // However it trembles, each flick is one step.
    pad.flick(Axis::LeftY, &[-20_000, -15_000, -20_000]);
    pad.flick(Axis::LeftY, &[i16::MIN]);
    pad.flick(Axis::LeftY, &[-20_000]);
    assert_eq!(pad.tap(&[A, RightShoulder, RightShoulder, RightShoulder]), ScreenId::PadSettings);
    assert_eq!(
        pad.tap(&[DPadDown, DPadDown, DPadDown, DPadDown, DPadDown, A, Y]),
        ScreenId::Conflict
    );
    assert_eq!(pad.tap(&[A, B]), ScreenId::Title);
    let hard_drop =
        pad.event_loop.app.settings().bindings.of(Action::Play(engine::Button::Hard), Device::Pad);
    assert_eq!(hard_drop.map(Binding::name).collect::<Vec<_>>(), ["Y"]);

    assert_eq!(pad.tap(&[DPadDown, DPadDown, DPadDown, A, Y, DPadUp, Y]), ScreenId::Play);
    assert_eq!(pad.unplug(), ScreenId::Pause);
    assert_eq!(
        VirtualPad::plug(&mut event_loop).tap(&[
            Button::Start,
            Y,
            Button::Start,
            DPadUp,
            DPadUp,
            A
        ]),
        ScreenId::GameOver
    );
    event_loop.app.quit();
    assert_eq!(
        ScoreFile::new(folder).load(&mut Vec::new()).unwrap().all().next().unwrap().pieces,
        3
    );
}

#[test]
fn a_pad_alone_types_a_name() {
    use Button::{A, DPadDown, DPadRight, DPadUp, Start, X, Y};
    let (_turn, scratch) = (sdl_turn(), tempfile::tempdir().unwrap());
    let mut event_loop = open_event_loop(&DataFolder::locate(Some(scratch.path())));
    let mut pad = VirtualPad::plug(&mut event_loop);
    assert_eq!(pad.tap(&[DPadDown, DPadDown, A, DPadUp, A]), ScreenId::Naming);
    assert_eq!(
        pad.tap(&[DPadDown, DPadDown, Y, A, Y, DPadRight, A, A, X, Start]),
        ScreenId::Versus
    );
    assert_eq!(pad.event_loop.app.settings().versus.name.as_deref(), Some("Ja"));
}

#[test]
fn buttons_and_axes_that_only_a_newer_sdl_has_do_nothing() {
    let (_turn, scratch) = (sdl_turn(), tempfile::tempdir().unwrap());
    let mut event_loop = open_event_loop(&DataFolder::locate(Some(scratch.path())));
    let mut pad = VirtualPad::plug(&mut event_loop);
    // Under sdl2-compat these arrive as pad buttons.
    assert_eq!(pad.tap_numbers(15..26), ScreenId::Title);
    let which = unsafe { sys::SDL_JoystickInstanceID(pad.joystick) };
    for number in [22, 25, 255] {
        push_event(|event| {
            event.type_ = sys::SDL_EventType::SDL_CONTROLLERBUTTONDOWN as u32;
            (event.cbutton.which, event.cbutton.button, event.cbutton.state) = (which, number, 1);
        });
        push_event(|event| {
            event.type_ = sys::SDL_EventType::SDL_CONTROLLERAXISMOTION as u32;
            (event.caxis.which, event.caxis.axis, event.caxis.value) = (which, number, i16::MAX);
        });
    }
    assert_eq!(pad.tap(&[Button::A]), ScreenId::Play);
}

/// Of the piece in play, once the game is saved.
fn orientation(event_loop: &mut EventLoop, folder: &DataFolder) -> Orientation {
    event_loop.app.quit();
    let entry = SaveFiles::new(folder).latest(&mut Vec::new()).unwrap();
    SaveFiles::peek(&entry, &mut Vec::new()).unwrap().game.piece().unwrap().orientation
}

#[test]
fn an_unknown_nes_pad_is_set_up_once_and_its_a_confirms_and_rotates_right() {
    let [b, a, select, start] = [0, 1, 8, 9];
    let (_turn, scratch) = (sdl_turn(), tempfile::tempdir().unwrap());
    let folder = DataFolder::locate(Some(scratch.path()));
    let mut event_loop = open_event_loop(&folder);
    let mut pad = VirtualPad::plug_as(&mut event_loop, SDL_JOYSTICK_TYPE_UNKNOWN);
    assert!(pad.event_loop.pads.as_ref().unwrap().describe()[0].contains("not set up"));
    assert_eq!(pad.tap_numbers([start]), ScreenId::PadSetUp);
    for (axis, tilt) in [
        (Axis::LeftY, i16::MIN),
        (Axis::LeftY, i16::MAX),
        (Axis::LeftX, i16::MIN),
        (Axis::LeftX, i16::MAX),
    ] {
        pad.flick(axis, &[tilt]);
    }
    // A second A is no answer for B. After Select it has no more, and says so with A.
    assert_eq!(pad.tap_numbers([a, a, b, start, select, a, a, a, a, a]), ScreenId::PadSetUp);
    assert!((0..100).any(|_| pad.settle() == ScreenId::Title));
    assert_eq!(pad.tap_numbers([a]), ScreenId::Play);
    assert_eq!(
        Binding::from(Control::Pad(PadButton::B)).label(pad.event_loop.app.labels()),
        verbatim("A")
    );
    assert_eq!(pad.tap_numbers([a, start]), ScreenId::Pause);
    assert_eq!(orientation(&mut event_loop, &folder), Orientation::East);
    drop(event_loop);
    let line = PadFile::new(&folder).read().unwrap();
    assert!(
        line.contains(",dpup:-a1,dpdown:+a1,dpleft:-a0,dpright:+a0,b:b1,a:b0,start:b9,back:b8,"),
        "{line}"
    );

    let typed = format!("\u{feff}# mine\r\nnonsense\r\nnonsense,platform:Other,\r\n{line}");
    fs::write(PadFile::new(&folder).path(), typed).unwrap();
    let mut event_loop = open_event_loop(&folder);
    let mut pad = VirtualPad::plug_as(&mut event_loop, SDL_JOYSTICK_TYPE_UNKNOWN);
    assert_eq!(pad.tap_numbers([a]), ScreenId::Play);
    assert_eq!(pad.tap_numbers([b, start]), ScreenId::Pause);
    assert_eq!(orientation(&mut event_loop, &folder), Orientation::West);
}
