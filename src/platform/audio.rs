//! Plays a skin's sounds.

use sdl2::mixer::{self, Channel, Group};
use sdl2::{AudioSubsystem, Sdl};

use crate::skin::{Problem, Skin, SoundBank};
use crate::ui::Sound;

const SAMPLE_RATE: i32 = 44_100;
const BUFFER_FRAMES: i32 = 512;
const CHANNELS: i32 = 24;

/// Closes the mixer when it drops.
struct Device(
    #[expect(dead_code, reason = "held so that SDL's audio outlives the mixer")] AudioSubsystem,
);

impl Drop for Device {
    fn drop(&mut self) {
        mixer::close_audio();
    }
}

/// The sounds drop before the device.
pub struct Audio {
    sounds: SoundBank,
    _device: Device,
}

impl Audio {
    pub fn open(sdl: &Sdl, skin: &Skin, problems: &mut Vec<Problem>) -> Result<Self, String> {
        let subsystem = sdl.audio()?;
        mixer::open_audio(SAMPLE_RATE, mixer::DEFAULT_FORMAT, 2, BUFFER_FRAMES)?;
        let device = Device(subsystem);
        mixer::allocate_channels(CHANNELS);
        Ok(Self { sounds: skin.sounds(problems), _device: device })
    }

    /// Each once, however often it is listed: copies in step would only add up and clip.
    pub fn play(&self, sounds: &[Sound]) {
        for (index, &sound) in sounds.iter().enumerate() {
            let Some(chunk) =
                self.sounds.chunk(sound).filter(|_| !sounds[..index].contains(&sound))
            else {
                continue;
            };
            let channel =
                Group::default().find_available().or_else(|| Group::default().find_oldest());
            if let Err(cause) = channel.unwrap_or(Channel::all()).play(chunk, 0) {
                log::debug!("{sound} was not played: {cause}");
            }
        }
    }

    pub fn silence(&self) {
        Channel::all().halt();
    }
}
