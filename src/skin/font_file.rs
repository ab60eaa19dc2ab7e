//! What a font file says of itself, read before SDL opens it.

use ttf_parser::{Face, Tag};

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

/// The named instance of a variable font that is nearest to a weight: its number, from 1, and its weight.
pub fn nearest_instance(face: &Face, wanted: u16) -> Option<(u16, u16)> {
    let axis =
        face.variation_axes().into_iter().position(|axis| axis.tag == Tag::from_bytes(b"wght"))?;
    let table = face.raw_face().table(Tag::from_bytes(b"fvar"))?;
    let number = |at: usize| Some(u16::from_be_bytes(*table.get(at..)?.first_chunk()?));
    let size = |at| number(at).map(usize::from);
    // The instances follow the axes. Each has four bytes, and then a 16.16 number for each axis.
    let (first, count, stride) = (size(4)? + size(8)? * size(10)?, number(12)?, size(14)?);
    let weight = |instance| number(first + usize::from(instance - 1u16) * stride + 4 + 4 * axis);
    let instances = (1..=count).filter_map(|instance| Some((instance, weight(instance)?)));
    instances.min_by_key(|(_, weight)| weight.abs_diff(wanted))
}
