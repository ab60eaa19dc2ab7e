//! What a font file says of itself, read before SDL opens it.

use super::error::{FontError, SkinError};

/// Whether the file holds every table that its directory lists.
pub fn check_whole(file: &[u8]) -> Result<(), SkinError> {
    let number = |at: usize| Some(u32::from_be_bytes(*file.get(at..)?.first_chunk()?) as usize);
    let has_directory =
        [&b"\0\x01\0\0"[..], b"OTTO", b"true"].iter().any(|mark| file.starts_with(mark));
    let table_fits = |index: usize| {
        number(20 + 16 * index)
            .zip(number(24 + 16 * index))
            .is_some_and(|(start, length)| start + length <= file.len())
    };
    let whole = !has_directory || number(4).is_some_and(|count| (0..count >> 16).all(table_fits));
    if whole { Ok(()) } else { Err(FontError::CutShort.into()) }
}
