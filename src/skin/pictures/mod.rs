//! A skin's pictures.

mod background;
mod decode;
pub mod patterns;
mod picture;
pub mod sheet;
mod tiles;

pub use background::Background;
pub use picture::{Picture, Scaling};
pub use tiles::Tiles;
