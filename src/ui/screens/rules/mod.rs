//! Choosing rules, and making your own.

mod cards;
mod draft;
mod editor;
mod facts;
mod names;
mod picker;
mod quantity;
mod speed;
mod values;

pub use editor::RuleEditor;
pub use picker::RulesPicker;
