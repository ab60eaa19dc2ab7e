//! A skin's sounds and music, decoded for the open mixer, which is 16-bit stereo.

use std::borrow::Cow;
use std::collections::HashMap;

use sdl2::mixer::{Chunk, Music};
use sdl2::rwops::RWops;
use sdl2::sys::mixer::{Mix_FreeChunk, Mix_LoadWAV_RW};
use strum::VariantArray;

use super::role::Role;
use super::source::{File, Problem, Source};
use crate::ui::{Cue, Sound};

/// Music with the bytes that it streams from. The fields drop in this order.
struct Tune {
    music: Music<'static>,
    _bytes: Cow<'static, [u8]>,
}

type Frames = Vec<[i16; 2]>;

pub struct SoundBank {
    chunks: HashMap<Cue, Chunk>,
    /// The one sound that rises. Each pitch is made when it is first asked for.
    combo: Frames,
    tune: Option<Tune>,
}

/// The sound of a skin's own that plays where it lacks this one.
fn stand_in(sound: Sound) -> Option<Sound> {
    match sound {
        Sound::Quad | Sound::Spin => Some(Sound::Clear),
        Sound::Record => Some(Sound::Finish),
        _ => None,
    }
}

impl SoundBank {
    pub(super) fn load(source: &Source, problems: &mut Vec<Problem>) -> Self {
        let mut load = |source: &Source, sound| {
            Some((sound, source.load(Role::Sound(sound), problems, decode)?))
        };
        let mut sounds: HashMap<_, _> =
            Sound::VARIANTS.iter().filter_map(|&sound| load(source, sound)).collect();
        let covered = |sound| {
            sounds.contains_key(&sound)
                || stand_in(sound).is_some_and(|other| sounds.contains_key(&other))
        };
        let lacking: Vec<_> =
            Sound::VARIANTS.iter().copied().filter(|&sound| !covered(sound)).collect();
        let built_in = Source::built_in();
        sounds.extend(lacking.into_iter().filter_map(|sound| load(&built_in, sound)));
        let combo = sounds.remove(&Sound::Combo).unwrap_or_default();
        let chunks = sounds
            .into_iter()
            .filter_map(|(sound, frames)| Some((sound.into(), chunk(frames)?)))
            .collect();
        let tune = source
            .load(Role::Music, problems, open_tune)
            .or_else(|| built_in.load(Role::Music, problems, open_tune));
        Self { chunks, combo, tune }
    }

    pub fn chunk(&mut self, cue: Cue) -> Option<&Chunk> {
        if cue.sound == Sound::Combo && !self.chunks.contains_key(&cue) {
            self.chunks.insert(cue, chunk(raised(&self.combo, cue.semitones))?);
        }
        self.chunks.get(&cue).or_else(|| self.chunks.get(&stand_in(cue.sound)?.into()))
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

/// The crate's own loader keeps the samples to itself.
fn decode(file: &File) -> Result<Frames, String> {
    let reader = RWops::from_bytes(&file.bytes)?;
    // SAFETY: `reader` outlives the call, which is told not to free it. A chunk owns `alen` bytes
    // from the allocator, in the mixer's format, and they are copied before it is freed.
    unsafe {
        let chunk = Mix_LoadWAV_RW(reader.raw(), 0);
        let Some(loaded) = chunk.as_ref() else {
            return Err(format!("it is not a sound that can be played ({})", sdl2::get_error()));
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

fn open_tune(file: &File) -> Result<Tune, String> {
    let bytes = file.bytes.clone();
    // SAFETY: the bytes do not move with their owner, and `Tune` drops them after the music.
    let borrowed = unsafe { std::slice::from_raw_parts(bytes.as_ptr(), bytes.len()) };
    let music = Music::from_static_bytes(borrowed)
        .map_err(|cause| format!("it is not music that can be played ({cause})"))?;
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
