//! What the screens, the skins and the painter share: geometry, colour and scenes.

mod bitmap;
mod damage;
mod geometry;
mod item;
mod scene;
mod theme;

pub use bitmap::Bitmap;
pub use geometry::{Area, Point, Rect, SMALLEST_WINDOW, Size};
pub use item::{Blend, Brush, Face, Feather, Figure, Font, Item, Paint, Pen, Placement, Transform};
pub use scene::Scene;
pub use theme::{CAUTION, DANGER, DOUBT, EffectStyle, ON_SIGNAL, PRAISE, Rgba, Theme};
