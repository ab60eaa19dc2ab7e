//! From a picture file's bytes to pixels. The format is told from the content, never the name.

use std::io::Cursor;

use imagesize::ImageType;
use png::{ColorType, Transformations};
use sdl2::image::ImageRWops;
use sdl2::pixels::PixelFormatEnum;
use sdl2::rwops::RWops;

use super::picture::Picture;
use super::source::File;
use crate::ui::Size;

/// A small file can decode to gigabytes, so the size is read first. 8K fits.
const MAX_MEGAPIXELS: usize = 36;

pub fn picture(file: &File) -> Result<Picture, String> {
    let unknown = |_| "it is not a picture, or is cut short";
    let imagesize::ImageSize { width, height } =
        imagesize::blob_size(&file.bytes).map_err(unknown)?;
    if width.saturating_mul(height) > MAX_MEGAPIXELS * 1_000_000 {
        return Err(format!(
            "it is {width} × {height}, and the limit is {MAX_MEGAPIXELS} megapixels"
        ));
    }
    let decoded = match imagesize::image_type(&file.bytes).map_err(unknown)? {
        ImageType::Png => png(&file.bytes).map_err(|error| error.to_string()),
        _ => with_sdl(&file.bytes),
    };
    let (size, bytes) =
        decoded.map_err(|cause| format!("the picture is damaged or cut short ({cause})"))?;
    Picture::new(size, bytes).ok_or_else(|| "the picture has no pixels".to_owned())
}

/// SDL_image gives wrong colours for greyscale with a tRNS chunk, and needs three times the memory.
fn png(file: &[u8]) -> Result<(Size, Vec<u8>), png::DecodingError> {
    let mut decoder = png::Decoder::new(Cursor::new(file));
    decoder.set_transformations(Transformations::ALPHA | Transformations::STRIP_16);
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    let mut reader = decoder.read_info()?;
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

fn with_sdl(file: &[u8]) -> Result<(Size, Vec<u8>), String> {
    let surface = RWops::from_bytes(file)?.load()?.convert_format(PixelFormatEnum::RGBA32)?;
    let size = Size::new(surface.width(), surface.height());
    let rows = |pixels: &[u8]| {
        let rows = pixels.chunks(surface.pitch().max(1) as usize);
        rows.map(|row| &row[..size.width as usize * 4]).collect::<Vec<_>>().concat()
    };
    Ok((size, surface.with_lock(rows)))
}
