//! Choosing rules, and making your own.

mod cards;
mod facts;
mod picker;
mod speed;

pub use picker::RulesPicker;
