//! Plays a skin's sounds and music.

use sdl2::mixer::{self, Channel, Group, Music};
use sdl2::{AudioSubsystem, Sdl};

use crate::formats::Volume;
use crate::skin::{Cue, Report, Samples, Skin, SoundBank};
use crate::ui::App;

const SAMPLE_RATE: i32 = 44_100;
const BUFFER_FRAMES: i32 = 512;
const CHANNELS: i32 = 24;

/// Closes the mixer when it drops.
struct Device {
    subsystem: AudioSubsystem,
}

impl Drop for Device {
    fn drop(&mut self) {
        mixer::close_audio();
    }
}

/// What the mixer was last set to.
#[derive(Clone, Copy, PartialEq)]
struct Mix {
    effects: Volume,
    /// None while the music rests.
    music: Option<Volume>,
}

/// The sounds drop before the device.
pub struct Audio {
    sounds: SoundBank,
    mix: Option<Mix>,
    device: Device,
}

fn mixer_volume(volume: Volume) -> i32 {
    i32::from(volume.0) * mixer::MAX_VOLUME / 100
}

impl Audio {
    pub fn open(sdl: &Sdl) -> Result<Self, String> {
        #[cfg(target_os = "linux")]
        super::alsa::silence_errors();
        let subsystem = sdl.audio()?;
        // Stereo and 16-bit whatever the card is, which `SoundBank` relies on.
        mixer::open_audio_device(
            SAMPLE_RATE,
            mixer::AUDIO_S16SYS,
            2,
            BUFFER_FRAMES,
            None,
            mixer::AllowChangeFlag::FREQUENCY,
        )?;
        let device = Device { subsystem };
        mixer::allocate_channels(CHANNELS);
        Ok(Self { sounds: SoundBank::default(), mix: None, device })
    }

    pub fn driver(&self) -> &'static str {
        self.device.subsystem.current_audio_driver()
    }

    pub fn apply(&mut self, samples: Samples, skin: &Skin, report: &mut Report) {
        self.sounds = SoundBank::new(samples, skin.source(), report);
        self.mix = None;
    }

    /// Sets the volumes, and starts or rests the music, as the app now wants.
    pub fn follow(&mut self, app: &App) {
        let heard = |volume| if app.is_muted() { Volume(0) } else { volume };
        let music = Some(heard(app.settings().music_volume))
            .filter(|volume| volume.0 > 0 && app.has_music());
        let mix = Mix { effects: heard(app.settings().effects_volume), music };
        if self.mix.replace(mix) == Some(mix) {
            return;
        }
        Channel::all().set_volume(mixer_volume(mix.effects));
        let Some(volume) = mix.music else { return Music::pause() };
        Music::set_volume(mixer_volume(volume));
        if Music::is_playing() {
            Music::resume();
        } else if let Some(Err(cause)) = self.sounds.music().map(|music| music.play(-1)) {
            log::warn!("The music cannot be played: {cause}");
        }
    }

    /// Each once, however often it is listed: copies in step would only add up and clip.
    pub fn play(&mut self, cues: &[Cue]) {
        for (index, &cue) in cues.iter().enumerate() {
            let Some(chunk) = self.sounds.chunk(cue).filter(|_| !cues[..index].contains(&cue))
            else {
                continue;
            };
            let channel =
                Group::default().find_available().or_else(|| Group::default().find_oldest());
            let [left, right] = cue.pan.gains().map(|gain| (gain * 255.0) as u8);
            let played = channel.unwrap_or(Channel::all()).play(chunk, 0);
            if let Err(cause) = played.and_then(|channel| channel.set_panning(left, right)) {
                log::debug!("{} was not played: {cause}", cue.sound);
            }
        }
    }
}
