//! A skin's pictures.

pub mod decode;
pub mod patterns;
mod picture;
pub mod sheet;
mod tiles;

pub use picture::{Picture, Scaling};
pub use tiles::Tiles;
