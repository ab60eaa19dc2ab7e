//! What the screens, the skins and the painter share: geometry, colour and scenes.

mod geometry;
mod scene;
mod theme;

pub use geometry::{Area, Point, Rect, SMALLEST_WINDOW, Size};
pub use scene::{Face, Figure, Font, Item, Paint, Pen, Scene};
pub use theme::{CAUTION, DANGER, DOUBT, ON_SIGNAL, PRAISE, Rgba, Theme};
