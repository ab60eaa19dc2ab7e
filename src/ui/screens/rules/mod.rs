//! Choosing rules, and making your own.

mod cards;
mod editor;
mod facts;
mod names;
mod picker;
mod speed;

pub use editor::RuleEditor;
pub use picker::RulesPicker;
