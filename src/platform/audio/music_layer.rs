//! What is done to the decoded music: its fades, and the pulse of danger.

use std::sync::mpsc::Sender;
use std::time::Duration;

use crate::skin::Clip;

/// How long the pulse takes to come in or go.
const PULSE_FADE: Duration = Duration::from_millis(250);
/// The most that the music dips under the pulse, as a share of its level.
const DEEPEST_DIP: f32 = 0.6;
/// The level of the pulse at which the music dips the most.
const LOUD_PULSE: f32 = 12_000.0;
const DIP_RECOVERY: Duration = Duration::from_millis(300);
/// A pulse that is longer than its period fades over so many frames, so that it does not click.
const CUT_FRAMES: f64 = 200.0;

pub enum MusicCommand {
    /// A piece has just been started from its beginning.
    Restart {
        beat: Option<Duration>,
    },
    FadeIn(Duration),
    /// `silent` is dropped when the fade ends.
    FadeOut {
        length: Duration,
        silent: Sender<()>,
    },
    Pulse(Option<Clip>),
    /// `volume` is the music's, which SDL_mixer has applied to the piece but not to the pulse.
    Danger {
        is_on: bool,
        volume: f32,
    },
}

/// Moves between 0 and 1, a step for each frame.
#[derive(Default)]
struct Ramp {
    value: f32,
    step: f32,
}

impl Ramp {
    fn advance(&mut self) -> f32 {
        self.value = (self.value + self.step).clamp(0.0, 1.0);
        self.value
    }

    fn stays_at_zero(&self) -> bool {
        self.value == 0.0 && self.step <= 0.0
    }
}

#[derive(Default)]
pub struct MusicLayer {
    rate: f64,
    fade: Ramp,
    silent: Option<Sender<()>>,
    /// Frames played since the piece began.
    position: u64,
    beat: Option<Duration>,
    pulse: Option<Clip>,
    danger: Ramp,
    volume: f32,
    dip: f32,
}

impl MusicLayer {
    pub fn new(rate: u32) -> Self {
        Self { rate: rate.into(), ..Self::default() }
    }

    pub fn obey(&mut self, command: MusicCommand) {
        match command {
            MusicCommand::Restart { beat } => (self.position, self.beat) = (0, beat),
            MusicCommand::FadeIn(length) => self.fade.step = self.step_for(length),
            MusicCommand::FadeOut { length, silent } => {
                (self.fade.step, self.silent) = (-self.step_for(length), Some(silent));
            }
            MusicCommand::Pulse(pulse) => self.pulse = pulse,
            MusicCommand::Danger { is_on, volume } => {
                let step = self.step_for(PULSE_FADE);
                (self.danger.step, self.volume) = (if is_on { step } else { -step }, volume);
            }
        }
    }

    fn step_for(&self, length: Duration) -> f32 {
        (length.as_secs_f64() * self.rate).max(1.0).recip() as f32
    }

    /// In frames: the whole number of beats that is nearest to the pulse's own length.
    fn period_of(&self, pulse: &Clip) -> f64 {
        let length = pulse.frame_count() as f64;
        let beat = self.beat.map(|beat| beat.as_secs_f64() * self.rate);
        beat.map_or(length, |beat| (length / beat).round().max(1.0) * beat)
    }

    pub fn process(&mut self, frames: &mut [[f32; 2]]) {
        if self.fade.stays_at_zero() {
            frames.fill([0.0; 2]);
            (self.danger.value, self.dip) = (0.0, 0.0);
        } else {
            if !self.danger.stays_at_zero() || self.dip > 0.0 {
                self.add_pulse(frames);
            }
            for frame in frames.iter_mut() {
                // Squared, because a straight line seems to stay loud and then stop short.
                let gain = self.fade.advance().powi(2);
                *frame = frame.map(|sample| sample * gain);
            }
            self.position += frames.len() as u64;
        }
        if self.fade.stays_at_zero() {
            self.silent = None;
        }
    }

    fn add_pulse(&mut self, frames: &mut [[f32; 2]]) {
        let Some(pulse) = &self.pulse else { return };
        let (period, recovery) = (self.period_of(pulse), self.step_for(DIP_RECOVERY));
        let is_cut = period < pulse.frame_count() as f64;
        for (position, frame) in (self.position..).zip(frames) {
            let phase = position as f64 % period;
            let cut = if is_cut { ((period - phase) / CUT_FRAMES).min(1.0) as f32 } else { 1.0 };
            let gain = self.danger.advance() * cut;
            let beat = pulse.frame(phase as usize).map(|sample| sample * gain);
            let level = (beat[0].abs().max(beat[1].abs()) / LOUD_PULSE).min(1.0);
            self.dip = (self.dip - recovery).max(level);
            let music = 1.0 - DEEPEST_DIP * self.dip;
            *frame = [0, 1].map(|side| frame[side] * music + beat[side] * self.volume);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc::{self, TryRecvError};

    use super::*;

    /// So that a frame is a millisecond.
    const RATE: u32 = 1000;

    fn playing() -> MusicLayer {
        let mut layer = MusicLayer::new(RATE);
        layer.obey(MusicCommand::FadeIn(Duration::ZERO));
        layer
    }

    /// The left side of what steady music becomes.
    fn heard(layer: &mut MusicLayer, level: f32, frames: usize) -> Vec<f32> {
        let mut frames = vec![[level; 2]; frames];
        frames.chunks_mut(64).for_each(|chunk| layer.process(chunk));
        frames.iter().map(|frame| frame[0]).collect()
    }

    /// With a pulse that lasts a second, and is silent after its first frame.
    fn in_danger(beat: Option<Duration>) -> MusicLayer {
        let (mut layer, mut pulse) = (playing(), [[0; 2]; 1000]);
        pulse[0] = [20_000; 2];
        layer.obey(MusicCommand::Pulse(Some(Clip::new(&pulse))));
        layer.obey(MusicCommand::Restart { beat });
        assert_eq!(heard(&mut layer, 100.0, 300), [100.0; 300]);
        layer.obey(MusicCommand::Danger { is_on: true, volume: 0.5 });
        layer
    }

    #[test]
    fn a_fade_falls_smoothly_and_says_when_it_has_ended() {
        let (mut layer, (silent, ended)) = (playing(), mpsc::channel());
        assert_eq!(heard(&mut layer, 1.0, 2), [1.0; 2]);
        layer.obey(MusicCommand::FadeOut { length: Duration::from_millis(200), silent });
        let falling = heard(&mut layer, 1.0, 190);
        assert!(falling.windows(2).all(|pair| (0.0..0.011).contains(&(pair[0] - pair[1]))));
        assert_eq!(ended.try_recv(), Err(TryRecvError::Empty));
        assert_eq!(heard(&mut layer, 1.0, 20)[12..], [0.0; 8]);
        assert_eq!(ended.try_recv(), Err(TryRecvError::Disconnected));
    }

    #[test]
    fn the_pulse_keeps_to_the_beat_or_else_to_its_own_length() {
        let beats = |beat| -> Vec<_> {
            let pulses = heard(&mut in_danger(beat), 0.0, 2500);
            (300..).zip(pulses).filter(|beat| beat.1 == 10_000.0).map(|beat| beat.0).collect()
        };
        assert_eq!(beats(None), [1000, 2000]);
        assert_eq!(beats(Some(Duration::from_millis(625))), [1250, 2500]);
        assert_eq!(beats(Some(Duration::from_millis(375))), [1125, 2250]);
    }

    #[test]
    fn the_music_dips_under_the_pulse_until_the_danger_is_past() {
        let mut layer = in_danger(None);
        let music = heard(&mut layer, 100.0, 1200);
        assert!(music[699] == 100.0 && music[701] < 45.0 && music[1100] == 100.0);
        layer.obey(MusicCommand::Danger { is_on: false, volume: 0.5 });
        assert_eq!(heard(&mut layer, 100.0, 2000), [100.0; 2000]);
    }
}
