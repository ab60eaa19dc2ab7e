//! The sound card. SDL_mixer decodes the music, and our `Mixer` does the rest to each buffer.

use std::ffi::{c_int, c_void};
use std::ptr;
use std::sync::mpsc::Receiver;

use sdl2::sys::mixer::Mix_SetPostMix;
use sdl2::{AudioSubsystem, Sdl, mixer};

use super::mixer::{Command, Mixer};

const SAMPLE_RATE: i32 = 44_100;
const BUFFER_FRAMES: i32 = 512;

pub struct Device {
    subsystem: AudioSubsystem,
    /// The audio callback's own, until it is removed.
    mixer: *mut Mixer,
}

impl Device {
    pub fn open(sdl: &Sdl, commands: Receiver<Command>) -> Result<Self, String> {
        let subsystem = sdl.audio()?;
        // Stereo and 16-bit whatever the card is, which `Clip` and the callback rely on.
        mixer::open_audio_device(
            SAMPLE_RATE,
            mixer::AUDIO_S16SYS,
            2,
            BUFFER_FRAMES,
            None,
            mixer::AllowChangeFlag::FREQUENCY,
        )?;
        let rate = mixer::query_spec().map_or(SAMPLE_RATE, |(rate, ..)| rate);
        let mixer = Box::into_raw(Box::new(Mixer::new(rate.unsigned_abs(), commands)));
        // SAFETY: the mixer lives until `drop` has removed the callback.
        unsafe { Mix_SetPostMix(Some(mix), mixer.cast()) };
        Ok(Self { subsystem, mixer })
    }

    pub fn driver(&self) -> &'static str {
        self.subsystem.current_audio_driver()
    }
}

impl Drop for Device {
    fn drop(&mut self) {
        // SAFETY: SDL_mixer changes the callback under its audio lock, so none is running after.
        unsafe {
            Mix_SetPostMix(None, ptr::null_mut());
            drop(Box::from_raw(self.mixer));
        }
        mixer::close_audio();
    }
}

unsafe extern "C" fn mix(mixer: *mut c_void, buffer: *mut u8, bytes: c_int) {
    let frames = bytes as usize / size_of::<[i16; 2]>();
    // SAFETY: only this callback uses the mixer, and the buffer is in the format that was opened.
    let (mixer, buffer) = unsafe {
        (&mut *mixer.cast::<Mixer>(), std::slice::from_raw_parts_mut(buffer.cast(), frames))
    };
    mixer.mix(buffer);
}
