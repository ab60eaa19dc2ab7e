//! A short sound, decoded for the open mixer, which is 16-bit stereo.

use std::io::Cursor;
use std::sync::Arc;

use sdl2::rwops::RWops;
use sdl2::sys::mixer::{Mix_FreeChunk, Mix_LoadWAV_RW};

use super::sound_file::{self, LONGEST_EFFECT};
use crate::skin::error::{SkinError, SoundError};
use crate::skin::source::Bytes;

/// Cheap to clone.
#[derive(Clone)]
pub enum Clip {
    /// Both sides are the same, so it takes half the memory.
    Mono(Arc<[i16]>),
    Stereo(Arc<[[i16; 2]]>),
}

impl Clip {
    pub fn new(frames: &[[i16; 2]]) -> Self {
        match frames.iter().all(|[left, right]| left == right) {
            true => Self::Mono(frames.iter().map(|frame| frame[0]).collect()),
            false => Self::Stereo(frames.into()),
        }
    }

    pub fn frame_count(&self) -> usize {
        match self {
            Self::Mono(samples) => samples.len(),
            Self::Stereo(frames) => frames.len(),
        }
    }

    /// In memory.
    pub fn bytes(&self) -> usize {
        match self {
            Self::Mono(samples) => size_of_val(&**samples),
            Self::Stereo(frames) => size_of_val(&**frames),
        }
    }

    /// It is silent past its end.
    pub fn frame(&self, index: usize) -> [f32; 2] {
        let frame = match self {
            Self::Mono(samples) => samples.get(index).map(|&sample| [sample; 2]),
            Self::Stereo(frames) => frames.get(index).copied(),
        };
        frame.unwrap_or_default().map(f32::from)
    }

    pub(in crate::skin) fn decode(file: &Bytes) -> Result<Self, SkinError> {
        sound_file::check_whole(&mut Cursor::new(file))?;
        let stated = sound_file::stated_length(file)?;
        if stated > LONGEST_EFFECT {
            let (seconds, limit) = (stated.as_secs_f32().ceil() as u64, LONGEST_EFFECT.as_secs());
            return Err(SoundError::TooLong { seconds, limit }.into());
        }
        let clip = Self::decode_unchecked(file)?;
        let (rate, ..) = sdl2::mixer::query_spec().map_err(SkinError::library)?;
        // The stated length of some formats is an estimate.
        let decoded = clip.frame_count() as f32 / rate as f32;
        if clip.frame_count() == 0
            || (!file.starts_with(b"RIFF") && decoded < stated.as_secs_f32() * 0.7 - 0.1)
        {
            return Err(SoundError::CutShort.into());
        }
        Ok(clip)
    }

    /// The crate's own loader keeps the samples to itself.
    fn decode_unchecked(file: &[u8]) -> Result<Self, SkinError> {
        let reader = RWops::from_bytes(file).map_err(SkinError::library)?;
        let _opening = sound_file::lock_decoders();
        // SAFETY: `reader` outlives the call, which is told not to free it. A chunk owns `alen`
        // bytes from the allocator, in the mixer's format, and they are copied before it is freed.
        unsafe {
            let chunk = Mix_LoadWAV_RW(reader.raw(), 0);
            let Some(loaded) = chunk.as_ref() else {
                return Err(SoundError::UnplayableSound { detail: sdl2::get_error() }.into());
            };
            let clip = Self::new(match loaded.abuf.is_null() {
                true => &[],
                false => std::slice::from_raw_parts(loaded.abuf.cast(), loaded.alen as usize / 4),
            });
            Mix_FreeChunk(chunk);
            Ok(clip)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_sound_with_equal_sides_is_kept_as_mono() {
        let (mono, stereo) = (Clip::new(&[[1, 1], [2, 2]]), Clip::new(&[[1, 1], [2, 3]]));
        assert!(matches!((&mono, &stereo), (Clip::Mono(_), Clip::Stereo(_))));
        assert_eq!([mono.frame(1), stereo.frame(1)], [[2.0, 2.0], [2.0, 3.0]]);
        assert_eq!(stereo.frame(2), [0.0, 0.0]);
    }
}
