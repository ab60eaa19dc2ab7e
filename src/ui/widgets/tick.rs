//! The mark on something that has been done.

use crate::ui::layout::{Corners, Ink, Node, custom};

pub const TICK_SIZE: f32 = 22.0;

pub fn tick<'a>() -> Node<'a> {
    let mark = custom(|canvas, area| {
        let (x, y) = area.centre();
        canvas.line(
            &[(x - 5.5, y), (x - 1.5, y + 4.0), (x + 5.5, y - 4.0)],
            3.0,
            canvas.theme.on_accent,
        );
    });
    mark.width(TICK_SIZE).height(TICK_SIZE).fill(Ink::Accent).corners(Corners::Round).rigid()
}

/// A tick, or the empty place for one.
pub fn tick_box<'a>(is_done: bool) -> Node<'a> {
    let ring = || {
        custom(|canvas, area| canvas.outline(area, TICK_SIZE, 2.0, Ink::Edge.colour(canvas.theme)))
    };
    if is_done { tick() } else { ring().width(TICK_SIZE).height(TICK_SIZE).rigid() }
}
