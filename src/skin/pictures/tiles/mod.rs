//! The picture for each cell: finding, cutting, drawing and exporting a skin's tiles.

mod art;
mod export;
mod file;
mod forms;
mod ghost;
mod load;
mod patterns;
mod recolour;
mod search;
mod set;
mod sheet_file;
#[cfg(test)]
mod tests;

pub use export::TileExport;
pub use set::Tiles;
