//! Pixels that any thread can make ready, and that are painted as they are.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use super::geometry::Size;

/// Clones share their pixels, and only clones are equal.
#[derive(Clone)]
pub struct Bitmap {
    size: Size,
    is_opaque: bool,
    argb: Arc<Vec<u8>>,
}

impl Bitmap {
    /// From red, green, blue and straight alpha, row by row.
    pub fn from_rgba(size: Size, mut bytes: Vec<u8>) -> Self {
        let pixels = bytes.as_chunks_mut::<4>().0;
        let common = pixels.iter().fold(u32::MAX, |all, &pixel| all & u32::from_ne_bytes(pixel));
        let is_opaque = common.to_ne_bytes()[3] == 255;
        if !is_opaque {
            for [colour @ .., alpha] in pixels.iter_mut() {
                *colour =
                    colour.map(|value| ((u16::from(value) * u16::from(*alpha) + 127) / 255) as u8);
            }
        }
        for pixel in pixels {
            *pixel = u32::from_be_bytes(*pixel).rotate_right(8).to_ne_bytes();
        }
        Self { size, is_opaque, argb: Arc::new(bytes) }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn is_opaque(&self) -> bool {
        self.is_opaque
    }

    /// Premultiplied. Each pixel is a `u32` in the machine's byte order.
    pub fn argb(&self) -> &Arc<Vec<u8>> {
        &self.argb
    }
}

impl PartialEq for Bitmap {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.argb, &other.argb)
    }
}

impl Eq for Bitmap {}

impl Hash for Bitmap {
    fn hash<H: Hasher>(&self, state: &mut H) {
        Arc::as_ptr(&self.argb).hash(state);
    }
}

impl fmt::Debug for Bitmap {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "Bitmap({} × {} at {:p})", self.size.width, self.size.height, self.argb)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pixels_are_reordered_and_premultiplied() {
        let bitmap = |rgba: [u8; 4]| Bitmap::from_rgba(Size::new(1, 1), rgba.to_vec());
        let (opaque, faint) = (bitmap([1, 2, 3, 255]), bitmap([255, 100, 0, 51]));
        assert_eq!(**opaque.argb(), 0xff01_0203_u32.to_ne_bytes());
        assert_eq!(**faint.argb(), 0x3333_1400_u32.to_ne_bytes());
        assert!(opaque.is_opaque() && !faint.is_opaque());
    }
}
