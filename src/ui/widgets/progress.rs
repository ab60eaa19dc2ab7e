//! How far something has come.

use crate::gfx::Area;
use crate::ui::layout::{Align, Corners, Gap, Ink, Node, custom, row, space};

const DOT: f32 = 10.0;

/// So many in a line, of which the first `lit` are.
pub fn dots<'a>(lit: usize, count: usize) -> Node<'a> {
    let dot = |place| dot(if place < lit { Ink::Accent } else { Ink::Edge });
    row((0..count).map(dot)).gap(Gap::Small).justify(Align::Centre)
}

pub fn dot<'a>(ink: Ink) -> Node<'a> {
    space().width(DOT).height(DOT).fill(ink).corners(Corners::Round)
}

/// Fills a share of its width, from 0 to 1, beginning at one side.
pub fn bar<'a>(share: f32, from: Align, ink: Ink) -> Node<'a> {
    custom(move |canvas, area| {
        if share > 0.0 {
            let width = (area.width * share).max(Gap::Small.units());
            let x = if from == Align::End { area.right() - width } else { area.x };
            canvas.rounded(Area { x, width, ..area }, Gap::Tiny.units(), ink.fill(canvas.theme));
        }
    })
}

/// A share from 0 to 1, on a track of the whole.
pub fn progress_bar<'a>(share: f32) -> Node<'a> {
    bar(share.min(1.0), Align::Start, Ink::Accent).height(6.0).fill(Ink::Line)
}
