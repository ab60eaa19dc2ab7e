//! What the screens, the skins and the painter share: geometry, colour and scenes.

mod bitmap;
mod colour;
mod damage;
mod design;
mod geometry;
mod item;
mod palette;
mod scene;
mod theme;
mod tile;
mod timeline;

pub use bitmap::Bitmap;
pub use colour::{Contrast, Rgba};
pub use design::{Design, EffectStyle, GridStyle};
pub use geometry::{Area, Point, Rect, SMALLEST_WINDOW, Size};
pub use item::{Blend, Brush, Feather, Figure, Font, Item, Paint, Pen, Placement, Transform};
pub use palette::{ColourCycle, ColourRole, Palette, TileColours};
pub use scene::Scene;
pub use theme::{CAUTION, DANGER, DOUBT, ON_SIGNAL, PRAISE, Theme};
pub use tile::{Corner, Corners, Face, TileImage, with_corners};
pub use timeline::{FrameIndex, TileTimelines, Timeline};
