//! From a picture file's bytes to pixels. The format is told from the content, never the name.

use std::io::Cursor;

use imagesize::ImageType;
use png::{ColorType, Transformations};
use sdl2::image::ImageRWops;
use sdl2::pixels::PixelFormatEnum;
use sdl2::rwops::RWops;

use super::picture::Picture;
use crate::gfx::Size;
use crate::skin::error::{PictureError, SkinError};
use crate::skin::source::Bytes;

/// A small file can decode to gigabytes, so the size is read first. 8K fits.
const MAX_MEGAPIXELS: usize = 36;
const MAX_SIDE: usize = 16_384;

/// What can be told without decoding: that it is a picture, is not too large, and has an end.
pub fn checked_size(file: &Bytes) -> Result<Size, SkinError> {
    let (width, height) = stated_size(file).ok_or(PictureError::NotAPicture)?;
    if width.max(height) > MAX_SIDE || width * height > MAX_MEGAPIXELS * 1_000_000 {
        let (megapixels, side) = (MAX_MEGAPIXELS, MAX_SIDE);
        return Err(PictureError::TooLarge { width, height, megapixels, side }.into());
    }
    if matches!(imagesize::image_type(file), Ok(ImageType::Jpeg)) && !jpeg_ends(file) {
        return Err(PictureError::NoEnd.into());
    }
    Ok(Size::new(width as u32, height as u32))
}

pub fn picture(file: &Bytes) -> Result<Picture, SkinError> {
    checked_size(file)?;
    let (size, bytes) = match imagesize::image_type(file) {
        Ok(ImageType::Png) => png(file).map_err(damaged),
        format => with_sdl(file, matches!(format, Ok(ImageType::Tga))),
    }?;
    Ok(Picture::new(size, bytes).ok_or(PictureError::NoPixels)?)
}

pub(super) fn damaged(error: impl ToString) -> PictureError {
    PictureError::Damaged { detail: error.to_string() }
}

fn stated_size(file: &[u8]) -> Option<(usize, usize)> {
    imagesize::blob_size(file).ok().map(|size| (size.width, size.height)).or_else(|| {
        // SDL_image reads two formats that are text.
        let head = String::from_utf8_lossy(&file[..file.len().min(4096)]);
        let numbers = |text: &str| {
            text.split([' ', ','])
                .filter(|word| !word.is_empty())
                .map(|word| word.trim_end_matches("px").parse::<f32>().ok())
                .collect::<Option<Vec<_>>>()
        };
        let size = if head.starts_with("/* XPM */") {
            numbers(head.split('"').nth(1)?)?.first_chunk().copied()?
        } else {
            let tag = head.split_once("<svg")?.1.split('>').next()?.replace(['\n', '\t'], " ");
            let attribute =
                |name: &str| tag.split_once(&format!(" {name}="))?.1.split(['"', '\'']).nth(1);
            let from_box = |index: usize| numbers(attribute("viewBox")?)?.get(index).copied();
            let side = |name, index| {
                let Some(value) = attribute(name).filter(|value| !value.ends_with('%')) else {
                    return from_box(index);
                };
                let units = [("mm", 3.78), ("cm", 37.8), ("in", 96.0), ("pt", 1.34), ("", 1.0)];
                units.into_iter().find_map(|(unit, pixels)| {
                    Some(numbers(value.strip_suffix(unit)?)?.first()? * pixels)
                })
            };
            [side("width", 2)?, side("height", 3)?]
        };
        Some((size[0] as usize, size[1] as usize))
    })
}

/// SDL_image fills the rest of a JPEG that is cut short with grey, and says nothing.
fn jpeg_ends(file: &[u8]) -> bool {
    if file.ends_with(&[0xff, 0xd9]) {
        return true;
    }
    let last = |marker: u8| file.windows(2).rposition(|pair| pair == [0xff, marker]);
    let (scan, end) = (0xda, 0xd9);
    // Phones append a video after the end, so a large file with any end passes too.
    last(end).is_some_and(|end| Some(end) > last(scan) || end > 1 << 17)
}

/// Its pixels are RGBA, or grey and alpha.
pub(super) fn png_reader(file: &[u8]) -> Result<png::Reader<Cursor<&[u8]>>, png::DecodingError> {
    let mut decoder = png::Decoder::new(Cursor::new(file));
    decoder.set_transformations(Transformations::ALPHA | Transformations::STRIP_16);
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    decoder.read_info()
}

/// SDL_image gives wrong colours for greyscale with a tRNS chunk, and needs three times the memory.
fn png(file: &[u8]) -> Result<(Size, Vec<u8>), png::DecodingError> {
    let mut reader = png_reader(file)?;
    let mut bytes = vec![0; reader.output_buffer_size().ok_or(png::DecodingError::LimitsExceeded)?];
    let frame = reader.next_frame(&mut bytes)?;
    bytes.truncate(frame.buffer_size());
    if frame.color_type == ColorType::GrayscaleAlpha {
        bytes = bytes
            .as_chunks()
            .0
            .iter()
            .flat_map(|&[grey, alpha]| [grey, grey, grey, alpha])
            .collect();
    }
    Ok((Size::new(frame.width, frame.height), bytes))
}

/// TGA has no mark for SDL_image to know it by.
pub(super) fn with_sdl(file: &[u8], is_tga: bool) -> Result<(Size, Vec<u8>), PictureError> {
    let reader = RWops::from_bytes(file).map_err(damaged)?;
    let mut surface = if is_tga { reader.load_tga() } else { reader.load() }.map_err(damaged)?;
    // As every JPEG is. Widening it here saves a copy.
    let is_rgb =
        surface.pixel_format_enum() == PixelFormatEnum::RGB24 && surface.color_key().is_err();
    if !is_rgb {
        surface = surface.convert_format(PixelFormatEnum::RGBA32).map_err(damaged)?;
    }
    let (size, width) = (Size::new(surface.width(), surface.height()), surface.width() as usize);
    let mut pixels = Vec::with_capacity(size.rect().pixels() as usize);
    surface.with_lock(|bytes| {
        for row in bytes.chunks(surface.pitch().max(1) as usize) {
            if is_rgb {
                pixels.extend(
                    row.as_chunks().0[..width]
                        .iter()
                        .map(|&[red, green, blue]| [red, green, blue, 255]),
                );
            } else {
                pixels.extend_from_slice(&row.as_chunks().0[..width]);
            }
        }
    });
    Ok((size, pixels.into_flattened()))
}
