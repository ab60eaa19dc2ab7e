//! The colours that a board is painted in, and the digit for each.

use super::cards::focus_ring;
use crate::controls::{Binding, Control, Key};
use crate::engine::{Colour, Joins, Tile};
use crate::gfx::Face;
use crate::ui::input::{Intent, MenuPosition};
use crate::ui::layout::{Gap, Highlight, Node, cells, column, row, stack};

pub const BRUSHES: [Colour; 8] = [
    Colour::Grey,
    Colour::Cyan,
    Colour::Yellow,
    Colour::Purple,
    Colour::Green,
    Colour::Red,
    Colour::Blue,
    Colour::Orange,
];
/// A click on a swatch is on this row, in the column of its place in `BRUSHES`.
pub const BRUSH_ROW: usize = 50;
const SWATCH: f32 = 25.0;

pub fn brush_of_key(key: Binding) -> Option<Colour> {
    let is_pressed = |digit| key == Binding::from(Control::Key(Key::digit(digit)));
    (1..).zip(BRUSHES).find(|&(digit, _)| is_pressed(digit)).map(|found| found.1)
}

pub fn swatches<'a>(chosen: Colour) -> Node<'a> {
    let swatch = |(place, colour)| {
        let face = Face::Solid(Tile { colour, joins: Joins::default() });
        let tile = cells((1, 1), SWATCH, move |canvas, grid| canvas.tile(grid.rect, face, 1.0));
        let swatch = column([tile])
            .padding(Gap::Tiny)
            .grow()
            .on_click(Intent::Focus(MenuPosition { row: BRUSH_ROW, column: place }));
        stack([swatch, focus_ring(Highlight::Swatch).when(colour == chosen)])
    };
    row(BRUSHES.into_iter().enumerate().map(swatch))
}
