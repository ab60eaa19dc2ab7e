//! Finds the ghosts that would hardly show on a board. The two may come from different skins.

use strum::VariantArray;

use crate::engine::{Colour, Joins, Tile};
use crate::gfx::{Contrast, Face, Rgba, Size, Theme, TileColours};
use crate::skin::pictures::Picture;

const SAMPLE: Size = Size::new(24, 24);
/// Half of a hairline round the sample.
const ENOUGH_PIXELS: usize = 46;
const FAINTEST_ON_DARK: Contrast = Contrast(1.2);
const FAINTEST_ON_PALE: Contrast = Contrast(1.5);

pub fn outlines(theme: &Theme, draw: impl Fn(Face, Size, Option<Rgba>) -> Picture) -> TileColours {
    let (board, mut outlines) = (theme.board.colour, TileColours::default());
    let faintest = if board.is_pale() { FAINTEST_ON_PALE } else { FAINTEST_ON_DARK };
    for &colour in Colour::VARIANTS {
        let (tile, tint) = (Tile { colour, joins: Joins::default() }, theme.tiles.get(colour));
        let ghost = draw(Face::Ghost(tile), SAMPLE, tint);
        let mut seen =
            ghost.pixels().iter().filter(|&&pixel| Rgba(pixel).contrast_on(board) >= faintest);
        // A blank one is how a skin says that it wants none.
        if seen.nth(ENOUGH_PIXELS).is_none() && ghost.drawn_area().is_some() {
            let own = Rgba::mean(draw(Face::Solid(tile), SAMPLE, tint).pixels()).opaque();
            outlines.set(colour, own.readable_on(board, Contrast::LARGE));
        }
    }
    outlines
}
