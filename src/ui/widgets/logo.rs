//! The game's name, built from the skin's tiles.

use crate::engine::{Colour, Joins, Tile};
use crate::gfx::Face;
use crate::ui::layout::{Node, cells};

/// Each mark is the letter of a piece, and stands for its colour.
const PICTURE: [&str; 5] = [
    "Z...Z.L.O..O.SSS.III.JJJ.T...Z..",
    "ZZ.ZZ.L.OO.O.S.S.I...J.J.T...Z..",
    "Z.Z.Z.L.O.OO.S.S.II..JJJ.T...Z..",
    "Z...Z.L.O..O.S.S.I...J.J.T...Z..",
    "Z...Z.L.O..O.SSS.I...J.J.TTT.ZZZ",
];
const CELL: f32 = 22.0;

pub fn logo<'a>() -> Node<'a> {
    let (columns, rows) = (PICTURE[0].len() as i32, PICTURE.len() as i32);
    let mark =
        |x: i32, y: i32| PICTURE.get(y as usize).and_then(|row| row.as_bytes().get(x as usize));
    cells((columns as u8, rows as u8), CELL, move |canvas, grid| {
        for (x, y) in (0..rows).flat_map(|y| (0..columns).map(move |x| (x, y))) {
            let Some(colour) = mark(x, y).and_then(|&letter| Colour::from_letter(letter.into()))
            else {
                continue;
            };
            let joined = |dx, dy| mark(x + dx, y + dy) == mark(x, y);
            let joins = Joins {
                up: joined(0, -1),
                down: joined(0, 1),
                left: joined(-1, 0),
                right: joined(1, 0),
            };
            canvas.tile(grid.cell(x, y), Face::Solid(Tile { colour, joins }), 1.0);
        }
    })
}
