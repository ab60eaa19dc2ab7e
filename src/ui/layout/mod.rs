//! Measures, places and draws a tree of nodes, which a screen builds afresh for each frame.
//!
//! ```text
//! column([heading("Paused"), menu.view(row_of), hints(keys)]).gap(Gap::Large).panel().draw(canvas)
//! ```
//!
//! The rules are those of CSS flexbox. A child is as long as its content and is stretched across
//! its parent. Lengths are in units, of which a board's cell has 30 and a window at least 960 × 720.

mod grid;
mod node;
mod paint;
mod place;
mod style;
#[cfg(test)]
mod tests;
mod text;

pub use grid::{Grid, cells};
pub use node::{
    Node, centred, column, custom, deferred, optional, row, rule, space, spacer, stack,
    wrapping_row,
};
pub use paint::shrink_to_fit;
pub use style::{Align, Corners, Gap, Highlight, Ink, Stroke, TextSize};
pub use text::{heading, label, note, paragraph, text};
