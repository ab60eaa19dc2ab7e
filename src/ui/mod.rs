//! The screens. They take intents and describe pictures and sounds, and never name SDL.

mod app;
mod canvas;
mod effects;
mod geometry;
mod input;
mod live;
mod notices;
mod pad_keyboard;
mod scene;
mod screen;
mod screens;
mod skins;
mod sound;
mod theme;
mod widgets;
pub mod wording;

pub use app::{App, Opening};
pub use canvas::{Canvas, Measure, Typesetter};
pub use geometry::{Rect, Size};
pub use input::{Gesture, Input, Nav};
pub use scene::{Face, Figure, Font, Item, Paint, Pen, Scene};
pub use screens::{Meet, Seat};
pub use skins::{SkinChoice, SkinListing};
pub use sound::{Cue, Sound};
pub use theme::{Rgba, Theme};
