//! Decodes a picture a few rows at a time, so that all of it is never in memory.

use imagesize::ImageType;
use png::ColorType;

use super::decode::{self, damaged};
use super::jpeg;
use super::picture::Picture;
use crate::gfx::Size;
use crate::skin::error::{PictureError, SkinError};
use crate::skin::source::Bytes;

const PNG_ROWS: u32 = 16;

/// They run from the top down, and each is as wide as the picture.
pub struct Strips<'a> {
    pub size: Size,
    strips: Box<dyn Iterator<Item = Result<Picture, PictureError>> + 'a>,
}

impl<'a> Strips<'a> {
    /// A file that cannot be decoded in parts is one strip.
    pub fn of(file: &'a Bytes) -> Result<Self, SkinError> {
        let size = decode::checked_size(file)?;
        let in_parts = match imagesize::image_type(file) {
            Ok(ImageType::Jpeg) => Self::of_jpeg(file, size),
            Ok(ImageType::Png) => Self::of_png(file, size),
            _ => None,
        };
        in_parts.map_or_else(|| decode::picture(file).map(Self::from), Ok)
    }

    fn of_jpeg(file: &'a [u8], size: Size) -> Option<Self> {
        let strips = jpeg::split(file)?.map(move |part| {
            let (decoded, bytes) = decode::with_sdl(&part, false)?;
            Picture::new(decoded, bytes)
                .filter(|_| decoded.width == size.width)
                .ok_or(PictureError::NoPixels)
        });
        Some(Self { size, strips: Box::new(strips) })
    }

    fn of_png(file: &'a [u8], size: Size) -> Option<Self> {
        let mut reader = decode::png_reader(file).ok()?;
        if reader.info().interlaced || reader.output_color_type().0 != ColorType::Rgba {
            return None;
        }
        let strips = (0..size.height).step_by(PNG_ROWS as usize).map(move |top| {
            let strip = Size::new(size.width, PNG_ROWS.min(size.height - top));
            let mut bytes = Vec::with_capacity(strip.rect().pixels() as usize * 4);
            for _ in 0..strip.height {
                let row = reader.next_row().map_err(damaged)?.ok_or(PictureError::NoEnd)?;
                bytes.extend_from_slice(row.data());
            }
            Picture::new(strip, bytes).ok_or(PictureError::NoPixels)
        });
        Some(Self { size, strips: Box::new(strips) })
    }

    pub fn into_whole(self) -> Result<Picture, SkinError> {
        let mut whole = Picture::blank(Size::new(self.size.width, 0));
        for strip in self {
            whole.append(&strip?);
        }
        Ok(whole)
    }
}

impl From<Picture> for Strips<'_> {
    fn from(picture: Picture) -> Self {
        Self { size: picture.size(), strips: Box::new([Ok(picture)].into_iter()) }
    }
}

impl Iterator for Strips<'_> {
    type Item = Result<Picture, PictureError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.strips.next()
    }
}
