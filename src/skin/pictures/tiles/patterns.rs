//! A shape for each colour, so that tiles can be told apart without it.

use tiny_skia::{FillRule, LineCap, LineJoin, Mask, PathBuilder, Stroke, Transform};

use crate::engine::Colour;
use crate::skin::pictures::picture::Picture;

/// Lines through a tile whose side is 10.
fn strokes(colour: Colour) -> &'static [&'static [(f32, f32)]] {
    match colour {
        Colour::Cyan => &[&[(2.8, 5.0), (7.2, 5.0)]],
        Colour::Yellow => &[&[(3.1, 3.1), (6.9, 3.1), (6.9, 6.9), (3.1, 6.9), (3.1, 3.1)]],
        Colour::Purple => &[&[(5.0, 2.9), (7.3, 6.9), (2.7, 6.9), (5.0, 2.9)]],
        Colour::Green => &[&[(3.0, 7.0), (7.0, 3.0)]],
        Colour::Red => &[&[(3.2, 3.2), (6.8, 6.8)], &[(3.2, 6.8), (6.8, 3.2)]],
        Colour::Blue => &[&[(3.7, 2.9), (3.7, 7.1)], &[(6.3, 2.9), (6.3, 7.1)]],
        Colour::Orange => &[&[(2.9, 3.7), (5.0, 6.7), (7.1, 3.7)]],
        Colour::Grey => &[],
    }
}

/// In black or white, whichever stands out from the tile.
pub fn marked(tile: Picture, colour: Colour) -> Picture {
    let mut path = PathBuilder::new();
    for line in strokes(colour) {
        path.move_to(line[0].0, line[0].1);
        line[1..].iter().for_each(|&(x, y)| path.line_to(x, y));
    }
    let size = tile.size();
    let stroke = Stroke {
        width: 1.05,
        line_cap: LineCap::Round,
        line_join: LineJoin::Round,
        ..Stroke::default()
    };
    let outline = path.finish().and_then(|path| path.stroke(&stroke, size.width as f32 / 10.0));
    let Some((outline, mut mask)) = outline.zip(Mask::new(size.width, size.height)) else {
        return tile;
    };
    let scale = Transform::from_scale(size.width as f32 / 10.0, size.height as f32 / 10.0);
    mask.fill_path(&outline, FillRule::Winding, true, scale);
    let ink = if tile.brightness() > 0.5 { 0 } else { 255 };
    tile.inked(ink, mask.data())
}
