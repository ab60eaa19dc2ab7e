//! Takes events from SDL's queue. The crate's own pump would mangle a dropped path that is not UTF-8,
//! and crash on a number that is newer than its enums, such as the extra pad buttons of SDL 3.

use std::ffi::CStr;
use std::mem::MaybeUninit;
use std::path::PathBuf;
use std::time::Instant;

use sdl2::event::{Event, EventType};
use sdl2::{EventPump, sys};

use crate::controls::PadId;
use crate::ui::Composition;

pub enum Incoming {
    Event(Event),
    Pad(PadEvent),
    Dropped(PathBuf),
    Composing(Composition),
    LayoutChanged,
    /// It only woke the loop.
    Other,
}

pub enum PadEvent {
    /// One came or went.
    Plugged,
    /// By SDL's numbers for the buttons and axes that every pad has.
    Button(PadId, u8, bool),
    Axis(PadId, u8, i16),
    /// By the device's own numbers.
    RawButton(PadId, u8, bool),
    RawHat(PadId, u8, u8),
    RawAxis(PadId, u8, i16),
}

/// The crate converts these without trusting a number to be one of an enum's.
const CONVERTED: [EventType; 10] = [
    EventType::Quit,
    EventType::Window,
    EventType::KeyDown,
    EventType::KeyUp,
    EventType::TextInput,
    EventType::MouseMotion,
    EventType::MouseButtonDown,
    EventType::MouseWheel,
    EventType::RenderTargetsReset,
    EventType::RenderDeviceReset,
];

pub fn poll(pump: &mut EventPump) -> Option<Incoming> {
    take(pump, 0)
}

/// Sleeps until an event comes, or the deadline.
pub fn wait(pump: &mut EventPump, deadline: Option<Instant>) -> Option<Incoming> {
    let millis = |deadline: Instant| {
        deadline.saturating_duration_since(Instant::now()).as_micros().div_ceil(1000)
    };
    take(pump, deadline.map_or(-1, |deadline| millis(deadline).min(i32::MAX as u128) as i32))
}

fn take(_running: &mut EventPump, timeout_millis: i32) -> Option<Incoming> {
    let mut event = MaybeUninit::uninit();
    // SAFETY: SDL has filled the event if it returns 1.
    unsafe {
        (sys::SDL_WaitEventTimeout(event.as_mut_ptr(), timeout_millis) == 1)
            .then(|| convert(event.assume_init()))
    }
}

/// # Safety
/// The event is filled as SDL fills it, and is converted only once.
pub unsafe fn convert(event: sys::SDL_Event) -> Incoming {
    // SAFETY: its texts are C strings, and those of a drop and of a long composition are ours to free.
    unsafe {
        match event.type_ {
            kind if CONVERTED.map(|kind| kind as u32).contains(&kind) => {
                Incoming::Event(Event::from_ll(event))
            }
            kind if kind == EventType::DropFile as u32 => {
                let path = path_of(CStr::from_ptr(event.drop.file));
                sys::SDL_free(event.drop.file.cast());
                Incoming::Dropped(path)
            }
            kind if kind == EventType::TextEditing as u32 => {
                composing(CStr::from_ptr(event.edit.text.as_ptr()), event.edit.start)
            }
            kind if kind == sys::SDL_EventType::SDL_TEXTEDITING_EXT as u32 => {
                let incoming = composing(CStr::from_ptr(event.editExt.text), event.editExt.start);
                sys::SDL_free(event.editExt.text.cast());
                incoming
            }
            kind if kind == sys::SDL_EventType::SDL_KEYMAPCHANGED as u32 => Incoming::LayoutChanged,
            _ => pad_event(&event).map_or(Incoming::Other, Incoming::Pad),
        }
    }
}

fn composing(text: &CStr, caret: i32) -> Incoming {
    let text = text.to_string_lossy().into_owned();
    Incoming::Composing(Composition { text, caret: caret.try_into().unwrap_or(usize::MAX) })
}

fn pad_event(event: &sys::SDL_Event) -> Option<PadEvent> {
    use EventType::*;
    let pad = |which: i32| PadId(which as u32);
    // SAFETY: each arm reads the part of the union that the event's type names.
    unsafe {
        let is = |kinds: &[EventType]| kinds.iter().any(|&kind| kind as u32 == event.type_);
        Some(if is(&[JoyDeviceAdded, JoyDeviceRemoved, ControllerDeviceAdded]) {
            PadEvent::Plugged
        } else if is(&[ControllerButtonDown, ControllerButtonUp]) {
            PadEvent::Button(
                pad(event.cbutton.which),
                event.cbutton.button,
                event.cbutton.state != 0,
            )
        } else if is(&[ControllerAxisMotion]) {
            PadEvent::Axis(pad(event.caxis.which), event.caxis.axis, event.caxis.value)
        } else if is(&[JoyButtonDown, JoyButtonUp]) {
            PadEvent::RawButton(
                pad(event.jbutton.which),
                event.jbutton.button,
                event.jbutton.state != 0,
            )
        } else if is(&[JoyHatMotion]) {
            PadEvent::RawHat(pad(event.jhat.which), event.jhat.hat, event.jhat.value)
        } else if is(&[JoyAxisMotion]) {
            PadEvent::RawAxis(pad(event.jaxis.which), event.jaxis.axis, event.jaxis.value)
        } else {
            return None;
        })
    }
}

#[cfg(unix)]
fn path_of(text: &CStr) -> PathBuf {
    <std::ffi::OsStr as std::os::unix::ffi::OsStrExt>::from_bytes(text.to_bytes()).into()
}

#[cfg(not(unix))]
fn path_of(text: &CStr) -> PathBuf {
    text.to_string_lossy().into_owned().into()
}
