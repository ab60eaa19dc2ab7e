//! A skin's sounds and music, decoded for the open mixer, which is 16-bit stereo.

use std::collections::HashMap;
use std::time::Duration;

use sdl2::mixer::{Chunk, Music};
use sdl2::rwops::RWops;
use sdl2::sys::mixer::{Mix_FreeChunk, Mix_LoadWAV_RW};
use strum::VariantArray;

use super::cue::{Cue, Pan, Sound};
use super::error::{SkinError, SoundError};
use super::report::Report;
use super::role::Role;
use super::sound_file;
use super::source::{Bytes, Source};

const MAX_EFFECT: Duration = Duration::from_secs(30);

/// Music with the bytes that it streams from. The fields drop in this order.
struct Tune {
    music: Music<'static>,
    _bytes: Bytes,
}

type Frames = Vec<[i16; 2]>;

#[derive(Default)]
pub struct SoundBank {
    chunks: HashMap<Cue, Chunk>,
    /// The one sound that rises. Each pitch is made when it is first asked for.
    combo: Frames,
    tune: Option<Tune>,
}

/// The effects, decoded. Any one thread may do that while the mixer is open.
pub struct Samples(HashMap<Sound, Frames>);

impl Samples {
    pub fn load(source: &Source, report: &mut Report) -> Self {
        let own = |&sound| Some((sound, source.load(Role::Sound(sound), report, decode)?));
        let mut sounds: HashMap<_, _> = Sound::VARIANTS.iter().filter_map(own).collect();
        for &sound in Sound::VARIANTS {
            let has_own = |sound: &Sound| report.file_for(Role::Sound(*sound)).is_some();
            match sound.stand_in().filter(has_own) {
                _ if has_own(&sound) => {}
                Some(other) => report.stand_ins.push((Role::Sound(sound), Role::Sound(other))),
                None if sound.is_optional() => {}
                None => sounds.extend(
                    Source::fallback(Role::Sound(sound), decode).map(|frames| (sound, frames)),
                ),
            }
        }
        Self(sounds)
    }
}

impl SoundBank {
    pub fn new(Samples(mut sounds): Samples, source: &Source, report: &mut Report) -> Self {
        let combo = sounds.remove(&Sound::Combo).unwrap_or_default();
        let chunks = sounds
            .into_iter()
            .filter_map(|(sound, frames)| Some((sound.into(), chunk(frames)?)))
            .collect();
        let tune = source
            .load(Role::Music, report, open_tune)
            .or_else(|| Source::fallback(Role::Music, open_tune));
        Self { chunks, combo, tune }
    }

    pub fn chunk(&mut self, cue: Cue) -> Option<&Chunk> {
        let cue = cue.panned(Pan::CENTRE);
        if cue.sound == Sound::Combo && !self.chunks.contains_key(&cue) {
            self.chunks.insert(cue, chunk(raised(&self.combo, cue.semitones))?);
        }
        self.chunks.get(&cue).or_else(|| self.chunks.get(&cue.sound.stand_in()?.into()))
    }

    pub fn music(&self) -> Option<&Music<'_>> {
        self.tune.as_ref().map(|tune| &tune.music)
    }
}

fn chunk(frames: Frames) -> Option<Chunk> {
    Some(frames)
        .filter(|frames| !frames.is_empty())
        .and_then(|frames| Chunk::from_raw_buffer(frames.into_flattened().into()).ok())
}

fn decode(file: &Bytes) -> Result<Frames, SkinError> {
    sound_file::check_whole(file)?;
    let stated = sound_file::stated_length(file)?;
    if stated > MAX_EFFECT {
        let (seconds, limit) = (stated.as_secs_f32().ceil() as u64, MAX_EFFECT.as_secs());
        return Err(SoundError::TooLong { seconds, limit }.into());
    }
    let (frames, (rate, ..)) =
        (frames(file)?, sdl2::mixer::query_spec().map_err(SkinError::library)?);
    // The stated length of some formats is an estimate.
    let decoded = frames.len() as f32 / rate as f32;
    if frames.is_empty()
        || (!file.starts_with(b"RIFF") && decoded < stated.as_secs_f32() * 0.7 - 0.1)
    {
        return Err(SoundError::CutShort.into());
    }
    Ok(frames)
}

/// The crate's own loader keeps the samples to itself.
fn frames(file: &[u8]) -> Result<Frames, SkinError> {
    let reader = RWops::from_bytes(file).map_err(SkinError::library)?;
    // SAFETY: `reader` outlives the call, which is told not to free it. A chunk owns `alen` bytes
    // from the allocator, in the mixer's format, and they are copied before it is freed.
    unsafe {
        let chunk = Mix_LoadWAV_RW(reader.raw(), 0);
        let Some(loaded) = chunk.as_ref() else {
            return Err(SoundError::UnplayableSound { detail: sdl2::get_error() }.into());
        };
        let frames = if loaded.abuf.is_null() {
            Vec::new()
        } else {
            std::slice::from_raw_parts(loaded.abuf.cast(), loaded.alen as usize / 4).to_vec()
        };
        Mix_FreeChunk(chunk);
        Ok(frames)
    }
}

fn open_tune(file: &Bytes) -> Result<Tune, SkinError> {
    sound_file::check_whole(file)?;
    let bytes = file.clone();
    // SAFETY: the bytes do not move with their owner, and `Tune` drops them after the music.
    let borrowed = unsafe { std::slice::from_raw_parts(bytes.as_ptr(), bytes.len()) };
    let music = Music::from_static_bytes(borrowed)
        .map_err(|detail| SoundError::UnplayableMusic { detail })?;
    Ok(Tune { music, _bytes: bytes })
}

/// Played faster, and so higher.
fn raised(frames: &[[i16; 2]], semitones: u8) -> Frames {
    let speed = (f64::from(semitones) / 12.0).exp2();
    let frame = |index: usize| {
        let place = index as f64 * speed;
        let (before, after) = (frames.get(place as usize)?, frames.get(place as usize + 1)?);
        Some([0, 1].map(|side| {
            (f64::from(before[side]) * (1.0 - place.fract())
                + f64::from(after[side]) * place.fract()) as i16
        }))
    };
    (0..).map_while(frame).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_octave_up_takes_every_second_frame() {
        assert_eq!(raised(&[[0, 0], [1, -1], [2, -2], [3, -3]], 12), [[0, 0], [2, -2]]);
    }
}
