//! What a sound file says of itself, read before it is decoded.

use std::io::{self, Cursor, Read, Seek, SeekFrom};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use lofty::config::ParseOptions;
use lofty::file::{AudioFile, TaggedFile, TaggedFileExt};
use lofty::probe::Probe;
use lofty::tag::ItemKey;

use crate::skin::error::{SkinError, SoundError};

pub const LONGEST_EFFECT: Duration = Duration::from_secs(30);

pub trait ReadSeek: Read + Seek + Send {}
impl<T: Read + Seek + Send> ReadSeek for T {}

/// SDL_mixer sets up a format's decoder when it first meets one, with no lock of its own.
pub fn lock_decoders() -> MutexGuard<'static, ()> {
    static DECODERS: Mutex<()> = Mutex::new(());
    DECODERS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The mixer plays what there is of a WAV or an Ogg, and says nothing.
pub fn check_whole(file: &mut (impl Read + Seek)) -> Result<(), SkinError> {
    let length = file.seek(SeekFrom::End(0))?;
    let whole = match read_part(file, 0, 8)?[..] {
        [b'R', b'I', b'F', b'F', a, b, c, d] => {
            let stated = u64::from(u32::from_le_bytes([a, b, c, d]));
            // A WAV that was written to a pipe states a size near the largest.
            stated <= length || stated >= 0x7fff_0000
        }
        [b'O', b'g', b'g', b'S', ..] => ends_with_last_page(file, length)?,
        _ => true,
    };
    file.rewind()?;
    if whole { Ok(()) } else { Err(SoundError::CutShort.into()) }
}

fn ends_with_last_page(ogg: &mut (impl Read + Seek), length: u64) -> io::Result<bool> {
    const USUAL_PAGE: u64 = 16 << 10;
    const LAST_PAGE: u8 = 4;
    for tail in [USUAL_PAGE.min(length), length] {
        let bytes = read_part(ogg, length - tail, tail)?;
        if let Some(page) = bytes.windows(6).rfind(|page| page.starts_with(b"OggS\0")) {
            return Ok(page[5] & LAST_PAGE != 0);
        }
    }
    Ok(false)
}

fn read_part(file: &mut (impl Read + Seek), start: u64, length: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.seek(SeekFrom::Start(start))?;
    file.take(length).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Not generic, since each copy of the crate's parsers is a quarter of a megabyte.
fn probe(file: &mut dyn ReadSeek, options: ParseOptions) -> Option<TaggedFile> {
    Probe::new(file).options(options).guess_file_type().ok()?.read().ok()
}

fn length_of(file: &TaggedFile) -> Option<Duration> {
    Some(file.properties().duration()).filter(|length| !length.is_zero())
}

/// A small file can decode to gigabytes, so this comes first.
pub fn stated_length(file: &[u8]) -> Result<Duration, SkinError> {
    let of_raw_wav = || {
        let format = file
            .windows(20)
            .find(|chunk| chunk.starts_with(b"fmt "))
            .filter(|_| file.starts_with(b"RIFF"))?;
        Duration::from_secs(file.len() as u64)
            .checked_div(u32::from_le_bytes(*format.last_chunk()?))
    };
    let stated =
        || length_of(&probe(&mut Cursor::new(file), ParseOptions::new().read_tags(false))?);
    Ok(of_raw_wav().or_else(stated).ok_or(SoundError::UnknownFormat)?)
}

/// Of a piece of music. Not every format states these.
#[derive(Clone, Copy, Debug, Default)]
pub struct Timing {
    pub length: Option<Duration>,
    /// From its BPM tag.
    pub beat: Option<Duration>,
}

impl Timing {
    pub(in crate::skin) fn read(file: &mut dyn ReadSeek) -> Self {
        let Some(file) = probe(file, ParseOptions::new().read_cover_art(false)) else {
            return Self::default();
        };
        let tempo = file
            .tags()
            .iter()
            .find_map(|tag| tag.get_string(ItemKey::Bpm).or(tag.get_string(ItemKey::IntegerBpm)));
        Self { length: length_of(&file), beat: tempo.and_then(beat_of) }
    }
}

fn beat_of(tempo: &str) -> Option<Duration> {
    let per_minute = tempo.trim().parse().ok().filter(|tempo| (30.0..=400.0).contains(tempo))?;
    Some(Duration::from_secs(60).div_f64(per_minute))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_likely_tempo_gives_a_beat() {
        assert_eq!(beat_of(" 120.0"), Some(Duration::from_millis(500)));
        assert_eq!(["0", "-90", "NaN", "inf", "fast", ""].map(beat_of), [None; 6]);
    }

    #[test]
    fn an_ogg_is_whole_if_its_last_page_says_so_whatever_follows() {
        for padding in [0, 100_000] {
            let ogg = |flags| [&b"OggS\0\x02..OggS\0"[..], &[flags], &vec![0; padding]].concat();
            assert_eq!(check_whole(&mut Cursor::new(ogg(4))), Ok(()));
            assert_eq!(check_whole(&mut Cursor::new(ogg(0))), Err(SoundError::CutShort.into()));
        }
    }
}
