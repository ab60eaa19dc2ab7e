//! A skin's sounds, decoded for the open mixer.

use std::collections::HashMap;

use sdl2::mixer::{Chunk, LoaderRWops};
use sdl2::rwops::RWops;
use strum::VariantArray;

use super::role::Role;
use super::source::{File, Problem, Source};
use crate::ui::Sound;

pub struct SoundBank(HashMap<Sound, Chunk>);

/// The sound of a skin's own that plays where it lacks this one.
fn stand_in(sound: Sound) -> Option<Sound> {
    match sound {
        Sound::Quad | Sound::Spin => Some(Sound::Clear),
        Sound::Record => Some(Sound::Over),
        _ => None,
    }
}

impl SoundBank {
    pub(super) fn load(source: &Source, problems: &mut Vec<Problem>) -> Self {
        let own = |&sound| Some((sound, source.load(Role::Sound(sound), problems, decode)?));
        let mut chunks: HashMap<_, _> = Sound::VARIANTS.iter().filter_map(own).collect();
        let covered = |sound| {
            chunks.contains_key(&sound)
                || stand_in(sound).is_some_and(|other| chunks.contains_key(&other))
        };
        let lacking: Vec<_> =
            Sound::VARIANTS.iter().copied().filter(|&sound| !covered(sound)).collect();
        for sound in lacking {
            chunks.extend(
                Source::built_in()
                    .load(Role::Sound(sound), problems, decode)
                    .map(|chunk| (sound, chunk)),
            );
        }
        Self(chunks)
    }

    pub fn chunk(&self, sound: Sound) -> Option<&Chunk> {
        self.0.get(&sound).or_else(|| self.0.get(&stand_in(sound)?))
    }
}

fn decode(file: &File) -> Result<Chunk, String> {
    RWops::from_bytes(&file.bytes)?
        .load_wav()
        .map_err(|cause| format!("it is not a sound that can be played ({cause})"))
}
