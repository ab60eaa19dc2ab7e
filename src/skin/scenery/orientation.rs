//! A camera stores a photo as its sensor saw it, with a note of which way is up.

use std::io::Cursor;

use exif::{In, Reader, Tag};

use crate::gfx::Size;
use crate::skin::pictures::Picture;

/// EXIF's number for it, from 2 to 8.
#[derive(Clone, Copy)]
pub struct Orientation(pub(super) u32);

impl Orientation {
    /// None for a picture that is upright as it is.
    pub fn of(file: &[u8]) -> Option<Self> {
        let exif = Reader::new().read_from_container(&mut Cursor::new(file)).ok()?;
        let number = exif.get_field(Tag::Orientation, In::PRIMARY)?.value.get_uint(0)?;
        (2..=8).contains(&number).then_some(Self(number))
    }

    fn is_sideways(self) -> bool {
        self.0 >= 5
    }

    pub fn turned(self, size: Size) -> Size {
        if self.is_sideways() { Size::new(size.height, size.width) } else { size }
    }

    pub fn upright(self, stored: &Picture) -> Picture {
        let (Size { width, height }, size) = (stored.size(), self.turned(stored.size()));
        let pixel = |(x, y): (u32, u32)| {
            let (x, y) = if self.is_sideways() { (y, x) } else { (x, y) };
            let x = if matches!(self.0, 2 | 3 | 7 | 8) { width - 1 - x } else { x };
            let y = if matches!(self.0, 3 | 4 | 6 | 7) { height - 1 - y } else { y };
            stored.pixels()[(y * width + x) as usize]
        };
        let places = (0..size.height).flat_map(|y| (0..size.width).map(move |x| (x, y)));
        Picture::new(size, places.flat_map(pixel).collect()).unwrap_or_default()
    }
}
