//! Fumen, the community's format for sharing boards: pages of a field, a piece and a comment.

mod comment;
mod digits;
mod error;
mod goal;
mod opener;
mod pages;
mod puzzle;
mod quiz;
mod search;
#[cfg(test)]
mod tests;

pub use puzzle::Fumen;
