//! Fills a window with the middle of a picture, keeping its proportions.

use crate::gfx::{Rect, Size};
use crate::skin::error::SkinError;
use crate::skin::pictures::{Crop, Picture, Scaling, Strips};

/// Rows are scaled so many at a time, since the scaler works out its weights afresh for each band.
const BAND_ROWS: i32 = 64;

/// How a picture's pixels map to a window's.
#[derive(Clone, Copy)]
pub struct Cover {
    window: Size,
    scale: f64,
    /// The window's corner, in the picture.
    corner: (f64, f64),
}

impl Cover {
    pub fn new(picture: Size, window: Size) -> Self {
        let [width, height] = [picture.width, picture.height].map(f64::from);
        let [across, down] = [window.width, window.height].map(f64::from);
        let scale = (across / width).max(down / height);
        let corner = ((width - across / scale) / 2.0, (height - down / scale) / 2.0);
        Self { window, scale, corner }
    }

    /// How many of the picture's pixels the filter looks to each side.
    pub fn reach(self) -> i32 {
        (2.0 / self.scale.min(1.0)).ceil() as i32 + 1
    }

    /// The window's pixels that a part of the picture touches, up to half a window outside it.
    pub fn in_window(self, part: Rect) -> Rect {
        let place = |at: i32, corner: f64, side: u32| {
            ((f64::from(at) - corner) * self.scale)
                .clamp(f64::from(side) * -0.5, f64::from(side) * 1.5)
        };
        let x = |x| place(x, self.corner.0, self.window.width);
        let y = |y| place(y, self.corner.1, self.window.height);
        let [left, top, right, bottom] =
            [x(part.x).floor(), y(part.y).floor(), x(part.right()).ceil(), y(part.bottom()).ceil()]
                .map(|at| at as i32);
        Rect::between(left, top, right, bottom)
    }

    /// What a rectangle of the window shows, from the corner of `part` of the picture.
    pub fn crop(self, shown: Rect, part: Rect) -> Crop {
        Crop {
            left: self.corner.0 + f64::from(shown.x) / self.scale - f64::from(part.x),
            top: self.corner.1 + f64::from(shown.y) / self.scale - f64::from(part.y),
            width: f64::from(shown.width) / self.scale,
            height: f64::from(shown.height) / self.scale,
        }
    }
}

/// As `Picture::covering`, but it holds only the rows that it is working on.
pub fn covering(strips: Strips, window: Size, scaling: Scaling) -> Result<Picture, SkinError> {
    let (whole, cover) = (strips.size.rect(), Cover::new(strips.size, window));
    let mut strips = strips.peekable();
    if let Some(Ok(only)) =
        strips.next_if(|first| first.as_ref().is_ok_and(|first| first.size() == whole.size()))
    {
        return Ok(only.covering(window, scaling));
    }
    let margin = (cover.corner.0 as i32 - cover.reach()).max(0);
    let mut part = Rect { height: 0, ..whole.inset(margin, 0) };
    let (mut rows, mut scaled, mut done) = (Picture::blank(part.size()), Picture::blank(window), 0);
    for strip in strips {
        rows.append(&strip?);
        part.height = rows.size().height as i32;
        if part.height < BAND_ROWS && part.bottom() < whole.bottom() {
            continue;
        }
        let settled = Rect { height: part.height - cover.reach() - 1, ..part };
        let end = if part.bottom() == whole.bottom() {
            i32::MAX
        } else {
            cover.in_window(settled).bottom()
        };
        let Some(band) = Rect::between(0, done, i32::MAX, end).overlap(window.rect()) else {
            continue;
        };
        let crop = cover.crop(band, part);
        scaled.paste(&rows.part_stretched(crop, band.size(), scaling), band);
        done = band.bottom();

        let used = ((crop.top + crop.height) as i32 - cover.reach()).clamp(0, part.height - 1);
        rows.remove_top_rows(used as u32);
        part.y += used;
    }
    Ok(scaled)
}
