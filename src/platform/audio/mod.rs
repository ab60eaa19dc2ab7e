//! Plays a skin's sounds and music.
//!
//! The window's thread only sends messages: to the `Mixer`, which runs in SDL's audio callback,
//! and to the `MusicThread`, which opens pieces and waits for their fades.

#[cfg(target_os = "linux")]
mod alsa;
mod device;
mod limiter;
mod mixer;
mod music_layer;
mod music_thread;
mod playlist;
mod selection;

use std::sync::mpsc::{self, Sender};

use sdl2::Sdl;

use self::device::Device;
use self::mixer::{Command, Voice};
use self::music_thread::MusicThread;
use self::selection::MusicState;
use crate::formats::Volume;
use crate::skin::{Cue, Problem, SoundBank, Soundtrack};
use crate::ui::App;

/// The music thread drops before the device that it uses.
pub struct Audio {
    sounds: SoundBank,
    mixer: Sender<Command>,
    /// What the mixer was last set to.
    effects_volume: Option<Volume>,
    music: MusicThread,
    device: Device,
}

impl Audio {
    pub fn open(sdl: &Sdl) -> Result<Self, String> {
        #[cfg(target_os = "linux")]
        alsa::silence_errors();
        let (mixer, commands) = mpsc::channel();
        let device = Device::open(sdl, commands)?;
        let music = MusicThread::spawn(mixer.clone());
        Ok(Self { sounds: SoundBank::default(), mixer, effects_volume: None, music, device })
    }

    pub fn driver(&self) -> &'static str {
        self.device.driver()
    }

    pub fn set_sounds(&mut self, sounds: SoundBank) {
        self.sounds = sounds;
    }

    pub fn set_soundtrack(&mut self, soundtrack: Soundtrack) {
        self.music.set_soundtrack(soundtrack);
    }

    /// Of the songs that were skipped because they could not be played.
    pub fn take_problems(&self) -> Vec<Problem> {
        self.music.take_problems()
    }

    /// Sets the volumes and the music as the app now wants them.
    pub fn follow(&mut self, app: &App) {
        let settings = app.settings();
        let heard = |volume| if app.is_muted() { Volume(0) } else { volume };
        let effects = heard(settings.effects_volume);
        if self.effects_volume.replace(effects) != Some(effects) {
            Command::EffectsVolume(effects).send(&self.mixer);
        }
        let music = heard(settings.music_volume);
        self.music.follow(MusicState::of(app.ambience(), settings.track, music));
    }

    /// Each once, however often it is listed: copies in step would only be louder.
    pub fn play(&mut self, cues: &[Cue]) {
        for (index, &cue) in cues.iter().enumerate() {
            if let Some((clip, played)) = self.sounds.choose(cue)
                && !cues[..index].contains(&cue)
            {
                Command::Play(Voice::new(clip.clone(), played)).send(&self.mixer);
            }
        }
    }
}

impl Drop for Audio {
    fn drop(&mut self) {
        // This ends any fade that the music thread is waiting for, so that quitting is not held up.
        Command::Close.send(&self.mixer);
    }
}
