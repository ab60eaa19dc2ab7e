//! A skin's pictures.

pub mod decode;
mod gif;
mod jpeg;
mod picture;
pub mod sheet;
mod strips;
#[cfg(test)]
pub mod testing;
mod tiles;

pub use picture::{Crop, Picture, Scaling};
pub use strips::Strips;
pub use tiles::{TileExport, Tiles};
