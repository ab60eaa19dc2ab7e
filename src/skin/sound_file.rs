//! What a sound file says of itself, read before it is decoded.

use std::io::Cursor;
use std::time::Duration;

use lofty::config::ParseOptions;
use lofty::file::AudioFile;
use lofty::probe::Probe;

use super::error::{SkinError, SoundError};

/// The mixer plays what there is of a WAV or an Ogg, and says nothing.
pub fn check_whole(file: &[u8]) -> Result<(), SkinError> {
    let whole = match file {
        [b'R', b'I', b'F', b'F', a, b, c, d, ..] => {
            let stated = u32::from_le_bytes([*a, *b, *c, *d]) as usize;
            // A WAV that was written to a pipe states a size near the largest.
            stated <= file.len() || stated >= 0x7fff_0000
        }
        [b'O', b'g', b'g', b'S', ..] => {
            const LAST_PAGE: u8 = 4;
            file.windows(6)
                .rfind(|page| page.starts_with(b"OggS\0"))
                .is_some_and(|page| page[5] & LAST_PAGE != 0)
        }
        _ => true,
    };
    if whole { Ok(()) } else { Err(SoundError::CutShort.into()) }
}

/// A small file can decode to gigabytes, so this comes first.
pub fn stated_length(file: &[u8]) -> Result<Duration, SkinError> {
    let probe = Probe::new(Cursor::new(file)).options(ParseOptions::new().read_tags(false));
    let stated = probe
        .guess_file_type()
        .ok()
        .and_then(|probe| probe.read().ok())
        .map(|sound| sound.properties().duration());
    let of_raw_wav = || {
        let format = file
            .windows(20)
            .find(|chunk| chunk.starts_with(b"fmt "))
            .filter(|_| file.starts_with(b"RIFF"))?;
        Duration::from_secs(file.len() as u64)
            .checked_div(u32::from_le_bytes(*format.last_chunk()?))
    };
    let length = of_raw_wav().or(stated.filter(|length| !length.is_zero()));
    Ok(length.ok_or(SoundError::UnknownFormat)?)
}
