//! A frame as a list of things to paint, and what differs between two frames.

use super::geometry::Rect;
use super::theme::Rgba;
use crate::engine::Tile;

/// A picture from the skin that fills one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Face {
    Solid(Tile),
    /// With its colour's pattern.
    Marked(Tile),
    Ghost(Tile),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Font {
    pub pixels: u16,
    pub bold: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pen {
    Fill,
    /// A line of this width, in `Figure::STEPS` of a pixel.
    Stroke(u16),
}

/// A polygon or a line, from the corner of its item.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Figure {
    /// In `STEPS` of a pixel.
    pub points: Vec<(i32, i32)>,
    pub pen: Pen,
}

impl Figure {
    pub const STEPS: f32 = 8.0;
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Paint {
    Background,
    Fill(Rgba),
    /// A rounded rectangle: its outline if `border` is set, and otherwise all of it.
    Rounded {
        radius: i32,
        border: Option<i32>,
        colour: Rgba,
    },
    Tile {
        face: Face,
        alpha: u8,
    },
    Text {
        text: String,
        font: Font,
        colour: Rgba,
    },
    Figure(Figure, Rgba),
}

/// Nothing is painted outside `rect`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Item {
    pub rect: Rect,
    pub paint: Paint,
}

/// From back to front.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scene(pub Vec<Item>);

/// Past this many, the fixed cost of each rectangle outweighs the pixels saved.
const MAX_CHANGES: usize = 24;

impl Scene {
    /// Rectangles that cover every pixel in which this scene and `old` can differ.
    pub fn changes_since(&self, old: &Self) -> Vec<Rect> {
        // Items that both scenes hold in the same order paint the same; the rest are changes.
        let same_end =
            self.0.iter().rev().zip(old.0.iter().rev()).take_while(|(a, b)| a == b).count();
        let mut unmatched = &old.0[..old.0.len() - same_end];
        let mut changes = Vec::new();
        for item in &self.0[..self.0.len() - same_end] {
            match unmatched.iter().position(|other| other == item) {
                Some(index) => {
                    unmatched[..index].iter().for_each(|gone| cover(&mut changes, gone.rect));
                    unmatched = &unmatched[index + 1..];
                }
                None => cover(&mut changes, item.rect),
            }
        }
        unmatched.iter().for_each(|gone| cover(&mut changes, gone.rect));
        changes
    }
}

/// Adds a rectangle, merged with any that it nearly fills a box with.
fn cover(changes: &mut Vec<Rect>, mut rect: Rect) {
    let snug = |a: Rect, b: Rect| a.union(b).pixels() * 2 <= (a.pixels() + b.pixels()) * 3;
    while let Some(index) = changes.iter().position(|&other| snug(rect, other)) {
        rect = rect.union(changes.swap_remove(index));
    }
    if changes.len() == MAX_CHANGES {
        rect = changes.drain(..).fold(rect, Rect::union);
    }
    changes.push(rect);
}

#[cfg(test)]
mod tests {
    use super::*;

    fn square(x: i32) -> Item {
        Item { rect: Rect::new(x, 0, 10, 10), paint: Paint::Fill(Rgba::WHITE) }
    }

    #[test]
    fn only_what_moved_is_a_change() {
        let old = Scene(vec![square(0), square(100), square(500)]);
        let new = Scene(vec![square(0), square(110), square(500)]);
        assert_eq!(new.changes_since(&old), [Rect::new(100, 0, 20, 10)]);
        assert_eq!(new.changes_since(&new), []);
    }

    #[test]
    fn a_new_order_is_a_change() {
        let (old, new) = (Scene(vec![square(0), square(5)]), Scene(vec![square(5), square(0)]));
        assert_eq!(new.changes_since(&old), [Rect::new(0, 0, 10, 10)]);
    }
}
