//! Where the nine parts of a nine-slice picture are, and where they go.

use crate::gfx::{Rect, Size};

/// The place of the middle part among them.
pub const MIDDLE: usize = 4;

/// Row by row. The corners shrink if there is no room for them.
pub fn cut(whole: Rect, corner: Size) -> [Rect; 9] {
    let edges = |start: i32, length: i32, corner: u32| {
        let corner = (corner as i32).min(length / 2);
        [start, start + corner, start + length - corner, start + length]
    };
    let (xs, ys) =
        (edges(whole.x, whole.width, corner.width), edges(whole.y, whole.height, corner.height));
    std::array::from_fn(|part| {
        let (column, row) = (part % 3, part / 3);
        Rect::between(xs[column], ys[row], xs[column + 1], ys[row + 1])
    })
}

pub fn third(size: Size) -> Size {
    Size::new(size.width / 3, size.height / 3)
}
