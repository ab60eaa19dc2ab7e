//! A skin's pictures.

pub mod decode;
mod jpeg;
mod patterns;
mod picture;
pub mod sheet;
mod strips;
mod tiles;

pub use picture::{Crop, Picture, Scaling};
pub use strips::Strips;
pub use tiles::Tiles;
