//! In each sheet here a tile is red, and a quarter with an inner corner has white in it.

use strum::VariantArray;

use super::*;
use crate::gfx::{Corner, Corners};

const SIDE: u32 = 8;

/// The outermost pixels of a quarter.
fn is_at(corner: Corner, x: u32, y: u32) -> bool {
    let (left, top) = (corner.sides().left, corner.sides().up);
    (if left { x < 2 } else { x >= SIDE - 2 }) && (if top { y < 2 } else { y >= SIDE - 2 })
}

fn marked(corners: Corners, x: u32, y: u32) -> Pixel {
    if corners.iter().any(|corner| is_at(corner, x, y)) { WHITE } else { RED }
}

fn all_marked(open: u32, x: u32, y: u32) -> Pixel {
    marked(Corners::possible(Joins::from_bits(open as u8)), x, y)
}

/// From a cell's column and row, and the place in it.
fn cells(columns: u32, rows: u32, pixel: impl Fn(u32, u32, u32, u32) -> Pixel) -> Picture {
    paint(columns * SIDE, rows * SIDE, |x, y| pixel(x / SIDE, y / SIDE, x % SIDE, y % SIDE))
}

pub fn sheets() -> [(&'static str, Picture); 4] {
    use Corner::{BottomLeft, BottomRight, TopLeft, TopRight};
    let jstris = cells(9, 20, |_, row, x, y| match row {
        0..16 => all_marked(row, x, y),
        _ if is_at([TopRight, BottomRight, BottomLeft, TopLeft][row as usize - 16], x, y) => RED,
        _ => CLEAR,
    });
    let nullpomino =
        cells(25, 19, |column, _, x, y| if column == 16 { all_marked(15, x, y) } else { RED });
    let own = cells(9, 32, |_, row, x, y| if row < 16 { RED } else { all_marked(row - 16, x, y) });
    let open = ["dr", "dl", "ulr", "udr", "ur", "ul", "dlr", "udl"]
        .map(|sides| sides.chars().map(|side| 1 << "udlr".find(side).unwrap()).sum());
    let tetrio = paint(1024, 1024, |x, y| match (x / 48, y / 48) {
        (20.., _) | (_, 12..) => CLEAR,
        (column, row) if row % 6 < 4 || column >= 16 => RED,
        (column, row) => {
            all_marked(open[(row % 6 % 4 * 4 + column % 4) as usize], x % 48 / 6, y % 48 / 6)
        }
    });
    [("jstris", jstris), ("nullpomino", nullpomino), ("minofall", own), ("tetrio", tetrio)]
}

/// Every set of joins, with every set of inner corners that it can have.
pub fn shapes() -> impl Iterator<Item = (Joins, Corners)> {
    let around = |joins| {
        let corners = move |sides: u8| {
            Corners::of(joins, |up| {
                Joins::from_bits(if up > 0 { sides << 2 & 12 } else { sides & 12 })
            })
        };
        (0..16).map(move |sides| (joins, corners(sides)))
    };
    Joins::all().flat_map(around)
}

#[test]
fn every_connected_layout_shows_just_the_inner_corners_that_a_tile_has() {
    for (layout, sheet) in sheets() {
        let tiles =
            load(&[("sheet.png", png(&sheet)), ("skin.toml", b"scaling = 'pixel'".into())]).0;
        for (joins, corners) in shapes() {
            let image =
                tiles.simplest(Face::Solid(Tile { colour: Colour::Blue, joins }).with(corners));
            let shown = tiles.render(image, Size::new(SIDE, SIDE));
            let white = |corner: &Corner| {
                shown.cropped(corner.quarter(shown.size())).pixels().contains(&WHITE)
            };
            let found = Vec::from_iter(Corner::VARIANTS.iter().copied().filter(white));
            assert_eq!(found, Vec::from_iter(corners.iter()), "{layout}: {joins:?}");
        }
    }
}

#[test]
fn cells_for_corners_that_are_empty_or_filled_in_are_left_alone() {
    let black = [0, 0, 0, 255];
    let elbow = Tile { colour: Colour::Blue, joins: Corner::TopLeft.sides() };
    for sheet in [
        cells(9, 20, |_, row, _, _| if row < 16 { RED } else { black }),
        cells(25, 19, |column, _, _, _| if column < 16 { RED } else { black }),
        tetrio(1024, 48, (20, 12), |_, row| if row % 6 < 4 { RED } else { CLEAR }),
    ] {
        let tiles = load(&[("sheet.png", png(&sheet))]).0;
        for corners in [Corners::NONE, Corners::possible(elbow.joins)] {
            let shown = tiles.render(Face::Solid(elbow).with(corners), Size::new(SIDE, SIDE));
            assert_eq!(shown, paint(SIDE, SIDE, |_, _| RED));
        }
    }
}
