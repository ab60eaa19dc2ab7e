//! Tells a picture that is meant as a background from a sheet or a tile.

use std::collections::HashSet;

use imagesize::ImageType;

use super::Bytes;
use crate::skin::error::PictureError;
use crate::skin::pictures::sheet::Layout;
use crate::skin::pictures::{Picture, decode};

/// The shorter side of the smallest picture that could fill a window.
const SMALLEST: u32 = 180;
/// And of one that has the shape of a sheet or a tile too.
const SMALLEST_AMBIGUOUS: u32 = 400;
/// A phone's wallpaper has a Jstris sheet's shape.
const LARGER_THAN_SHEETS: u32 = 1080;
const SAMPLES: usize = 20_000;
/// Among the samples. A tile is drawn in shades of one colour.
const FEWEST_COLOURS: usize = 1000;

pub fn is_photo(file: &Bytes) -> bool {
    let Ok(size) = decode::checked_size(file) else { return false };
    let side = size.width.min(size.height);
    if side >= SMALLEST_AMBIGUOUS && matches!(imagesize::image_type(file), Ok(ImageType::Jpeg)) {
        return true;
    }
    let is_like_one = |picture: Picture| match Layout::recognise(&picture) {
        _ if picture.opacity() < 0.99 => false,
        Ok(_) if size.width != size.height && side >= LARGER_THAN_SHEETS => true,
        Ok(_) => side >= SMALLEST_AMBIGUOUS && colours(&picture) >= FEWEST_COLOURS,
        Err(cause) => matches!(cause, PictureError::UnknownSheet { .. }),
    };
    side >= SMALLEST && decode::picture(file).is_ok_and(is_like_one)
}

fn colours(picture: &Picture) -> usize {
    // An odd step does not keep to the same columns.
    let step = (picture.pixels().len() / SAMPLES) | 1;
    picture.pixels().iter().step_by(step).collect::<HashSet<_>>().len()
}
