//! Edits any rule, beside a board that plays by the rules as they stand.

mod dialog;
mod kick_diagram;
mod rows;
mod screen;
mod state;
mod table;
mod trial;
mod view;

pub use screen::RuleEditor;
