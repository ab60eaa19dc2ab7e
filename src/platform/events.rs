//! Takes events from SDL's queue. The crate's own pump would mangle a dropped path that is not UTF-8.

use std::ffi::CStr;
use std::mem::MaybeUninit;
use std::path::PathBuf;
use std::time::Instant;

use sdl2::event::Event;
use sdl2::{EventPump, sys};

pub enum Incoming {
    Event(Event),
    Dropped(PathBuf),
}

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
    // SAFETY: SDL has filled the event if it returns 1. A drop's path is a C string that is ours to free.
    unsafe {
        let event = (sys::SDL_WaitEventTimeout(event.as_mut_ptr(), timeout_millis) == 1)
            .then(|| event.assume_init())?;
        if event.type_ != sys::SDL_EventType::SDL_DROPFILE as u32 {
            return Some(Incoming::Event(Event::from_ll(event)));
        }
        let path = path_of(CStr::from_ptr(event.drop.file));
        sys::SDL_free(event.drop.file.cast());
        Some(Incoming::Dropped(path))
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
