//! Sheets that the tests draw, loaded as a skin's tiles.

mod animation;
mod corners;
mod export;
mod pairs;

use std::path::Path;

use super::Tiles;
use crate::engine::{Colour, Joins, Tile};
use crate::gfx::{Face, Size, TileImage};
use crate::skin::pictures::Picture;
use crate::skin::pictures::testing::paint;
use crate::skin::report::Report;
use crate::skin::source::Source;
use crate::skin::style::Manifest;

type Pixel = [u8; 4];
type Files<'a> = [(&'a str, Vec<u8>)];

const CLEAR: Pixel = [0; 4];
const WHITE: Pixel = [255; 4];
const RED: Pixel = [255, 0, 0, 255];
const BLUE: Pixel = [0, 0, 255, 255];

fn png(picture: &Picture) -> Vec<u8> {
    picture.to_png().unwrap()
}

fn open(path: &Path) -> (Tiles, Report) {
    let (source, mut report) = (Source::open(path).unwrap(), Report::default());
    let manifest = Manifest::load(&source, &mut report);
    (Tiles::load(&source, &manifest, &mut report), report)
}

fn folder_of(files: &Files) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in files {
        crate::store::write(&folder.path().join(name), bytes).unwrap();
    }
    folder
}

fn load(files: &Files) -> (Tiles, Report) {
    open(folder_of(files).path())
}

fn lone(colour: Colour) -> Tile {
    Tile { colour, joins: Joins::default() }
}

/// The middle of a tile as it is painted.
fn middle(tiles: &Tiles, image: impl Into<TileImage>) -> Pixel {
    tiles.render(image.into(), Size::new(9, 9)).pixels()[40]
}

fn red_ghost(tiles: &Tiles) -> Pixel {
    middle(tiles, Face::Ghost(lone(Colour::Red)))
}

/// A square sheet whose top left cells have a colour each, by column and row.
fn tetrio(side: u32, cell: u32, used: (u32, u32), colour: impl Fn(u32, u32) -> Pixel) -> Picture {
    paint(side, side, |x, y| match (x / cell, y / cell) {
        (column, row) if column < used.0 && row < used.1 => colour(column, row),
        _ => CLEAR,
    })
}

/// The Z is red, the ghost is as given, and the rest are blue.
fn jstris(ghost: impl Fn(u32, u32) -> Pixel) -> Picture {
    paint(90, 10, |x, y| match x / 10 {
        1 => ghost(x - 10, y),
        2 => RED,
        _ => BLUE,
    })
}
