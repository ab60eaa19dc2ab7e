//! One thing to paint: what it is, where, and how it meets what is under it.

use super::bitmap::Bitmap;
use super::colour::Rgba;
use super::geometry::{Rect, Size};
use super::tile::TileImage;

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

/// How far in from each edge a colour takes to reach its full strength.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Feather<T = i32> {
    pub left: T,
    pub top: T,
    pub right: T,
    pub bottom: T,
}

impl<T: Copy> Feather<T> {
    pub const fn xy(across: T, down: T) -> Self {
        Self { left: across, top: down, right: across, bottom: down }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Paint {
    Bitmap(Bitmap),
    Fill,
    /// A rectangle with soft edges: a gradient, a glow or a shadow.
    Soft(Feather),
    /// A rounded rectangle: its outline if `border` is set, and otherwise all of it.
    Rounded {
        radius: i32,
        border: Option<i32>,
    },
    Tile(TileImage),
    Text {
        text: String,
        font: Font,
    },
    Figure(Figure),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Blend {
    #[default]
    Over,
    /// As light: it only ever brightens.
    Add,
}

/// A shape's colour, or what a picture's colours are multiplied by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Brush {
    pub colour: Rgba,
    pub blend: Blend,
}

impl Brush {
    pub const fn light(colour: Rgba) -> Self {
        Self { colour, blend: Blend::Add }
    }
}

impl From<Rgba> for Brush {
    fn from(colour: Rgba) -> Self {
        Self { colour, blend: Blend::Over }
    }
}

/// A picture stretched and then rotated about its centre. In pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Transform {
    /// Its size before.
    pub source: Size,
    pub centre: (f32, f32),
    pub size: (f32, f32),
    /// Clockwise, in radians.
    pub angle: f32,
}

impl Transform {
    /// With room for the smoothing of its edges.
    pub fn bounds(&self) -> Rect {
        let (sin, cos) = (self.angle.sin().abs(), self.angle.cos().abs());
        let ((x, y), (width, height)) = (self.centre, self.size);
        let across = (width * cos + height * sin) / 2.0 + 1.0;
        let down = (width * sin + height * cos) / 2.0 + 1.0;
        let [left, top, right, bottom] =
            [x - across, y - down, x + across + 1.0, y + down + 1.0].map(|at| at.floor() as i32);
        Rect::between(left, top, right, bottom)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Placement {
    /// Pixel for pixel.
    Exact(Rect),
    /// A rectangle that is transformed loses its rounded corners, and a soft one becomes an oval.
    Transformed(Transform),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Item {
    /// Nothing is painted outside it.
    pub rect: Rect,
    pub brush: Brush,
    pub placement: Placement,
    pub paint: Paint,
}

impl Item {
    pub fn new(rect: Rect, paint: Paint, brush: impl Into<Brush>) -> Self {
        Self { rect, brush: brush.into(), placement: Placement::Exact(rect), paint }
    }
}
