//! Adds the sound effects to the music, in floating point so that the sum cannot clip.

use std::collections::VecDeque;
use std::sync::mpsc::{Receiver, Sender};

use super::limiter::Limiter;
use super::music_layer::{MusicCommand, MusicLayer};
use crate::formats::Volume;
use crate::skin::{Clip, Cue};

/// One more takes the place of the oldest.
const MOST_VOICES: usize = 24;
const CHUNK_FRAMES: usize = 512;

pub enum Command {
    Play(Voice),
    EffectsVolume(Volume),
    Music(MusicCommand),
    /// Silence from now on.
    Close,
}

impl Command {
    pub fn send(self, mixer: &Sender<Self>) {
        // A mixer that has closed has nothing more to play.
        let _ = mixer.send(self);
    }
}

pub fn gain_of(volume: Volume) -> f32 {
    f32::from(volume.0) / 100.0
}

/// A sound effect as it plays.
pub struct Voice {
    clip: Clip,
    /// In the clip's frames.
    position: f64,
    /// It is raised by being played faster.
    speed: f64,
    gains: [f32; 2],
}

impl Voice {
    pub fn new(clip: Clip, cue: Cue) -> Self {
        let speed = (f64::from(cue.semitones) / 12.0).exp2();
        Self { clip, position: 0.0, speed, gains: cue.pan.gains() }
    }

    fn add_to(&mut self, frames: &mut [[f32; 2]], volume: f32) {
        for frame in frames {
            let index = self.position as usize;
            let (before, after) = (self.clip.frame(index), self.clip.frame(index + 1));
            let share = (self.position - index as f64) as f32;
            for side in 0..2 {
                let sample = before[side] + (after[side] - before[side]) * share;
                frame[side] += sample * self.gains[side] * volume;
            }
            self.position += self.speed;
        }
    }

    fn has_ended(&self) -> bool {
        self.position >= self.clip.frame_count() as f64
    }
}

pub struct Mixer {
    /// None once it has closed.
    commands: Option<Receiver<Command>>,
    voices: VecDeque<Voice>,
    effects_gain: f32,
    music: MusicLayer,
    limiter: Limiter,
}

impl Mixer {
    pub fn new(rate: u32, commands: Receiver<Command>) -> Self {
        Self {
            commands: Some(commands),
            voices: VecDeque::with_capacity(MOST_VOICES),
            effects_gain: 0.0,
            music: MusicLayer::new(rate),
            limiter: Limiter::new(rate),
        }
    }

    /// The buffer comes with the music in it, and leaves with the whole mix.
    pub fn mix(&mut self, buffer: &mut [[i16; 2]]) {
        while let Some(Ok(command)) = self.commands.as_ref().map(Receiver::try_recv) {
            self.obey(command);
        }
        let mut sums = [[0.0; 2]; CHUNK_FRAMES];
        for chunk in buffer.chunks_mut(CHUNK_FRAMES) {
            let sums = &mut sums[..chunk.len()];
            sums.iter_mut().zip(&*chunk).for_each(|(sum, frame)| *sum = frame.map(f32::from));
            self.music.process(sums);
            self.voices.iter_mut().for_each(|voice| voice.add_to(sums, self.effects_gain));
            self.voices.retain(|voice| !voice.has_ended());
            chunk.iter_mut().zip(sums).for_each(|(frame, sum)| *frame = self.limiter.process(*sum));
        }
    }

    fn obey(&mut self, command: Command) {
        match command {
            Command::Play(voice) => {
                if self.voices.len() == MOST_VOICES {
                    self.voices.pop_front();
                }
                self.voices.push_back(voice);
            }
            Command::EffectsVolume(volume) => self.effects_gain = gain_of(volume),
            Command::Music(command) => self.music.obey(command),
            Command::Close => {
                (self.commands, self.music) = (None, MusicLayer::default());
                self.voices.clear();
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc::{self, TryRecvError};
    use std::time::Duration;

    use super::super::limiter::DELAY;
    use super::*;
    use crate::skin::{Pan, Sound};

    /// The first frames of the mix, at full volume and over steady music.
    fn mixed(commands: impl IntoIterator<Item = Command>, music: i16) -> Vec<[i16; 2]> {
        let (sender, receiver) = mpsc::channel();
        Command::EffectsVolume(Volume(100)).send(&sender);
        Command::Music(MusicCommand::FadeIn(Duration::ZERO)).send(&sender);
        commands.into_iter().for_each(|command| command.send(&sender));
        let mut buffer = [[music; 2]; DELAY + 4];
        Mixer::new(44_100, receiver).mix(&mut buffer);
        buffer[DELAY..].to_vec()
    }

    fn play(samples: &[i16], cue: Cue) -> Command {
        Command::Play(Voice::new(Clip::Mono(samples.into()), cue))
    }

    #[test]
    fn an_effect_is_added_to_the_music_at_its_volume() {
        let commands = [Command::EffectsVolume(Volume(50)), play(&[200, 400], Sound::Lock.into())];
        assert_eq!(mixed(commands, 7), [[107; 2], [207; 2], [7; 2], [7; 2]]);
    }

    #[test]
    fn an_octave_up_takes_every_second_frame() {
        let raised = play(&[1, 2, 3, 4, 5], Cue::from(Sound::Combo).raised(12));
        assert_eq!(mixed([raised], 0), [[1; 2], [3; 2], [5; 2], [0; 2]]);
    }

    #[test]
    fn a_board_is_heard_from_its_own_side() {
        let cue = |place| Cue::from(Sound::Drop).panned(Pan::of_board(place, 2));
        let first = |place| mixed([play(&[1001], cue(place))], 0)[0];
        assert_eq!([first(0), first(1)], [[1001, 450], [450, 1001]]);
    }

    #[test]
    fn a_pile_of_loud_effects_is_turned_down_and_not_cut_off() {
        let pile = (0..40).map(|_| play(&[32_000, 16_000], Sound::Quad.into()));
        let frames = mixed(pile, 0);
        assert!((29_000..30_000).contains(&frames[0][0]), "{frames:?}");
        assert!((14_500..15_000).contains(&frames[1][0]), "{frames:?}");
    }

    #[test]
    fn closing_silences_it_and_ends_every_wait_for_a_fade() {
        let (silent, ended) = mpsc::channel();
        let fade = || {
            let (length, silent) = (Duration::from_secs(9), silent.clone());
            Command::Music(MusicCommand::FadeOut { length, silent })
        };
        let (sender, receiver) = mpsc::channel();
        let (mut mixer, mut buffer) = (Mixer::new(44_100, receiver), [[500; 2]; 2 * DELAY]);
        let start = Command::Music(MusicCommand::FadeIn(Duration::ZERO));
        [start, fade(), Command::Close, fade()].into_iter().for_each(|sent| sent.send(&sender));
        mixer.mix(&mut buffer);
        fade().send(&sender);
        drop(silent);
        assert_eq!(buffer, [[0; 2]; 2 * DELAY]);
        assert_eq!(ended.try_recv(), Err(TryRecvError::Disconnected));
    }
}
