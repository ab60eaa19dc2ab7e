//! Edits any rule, beside a board that plays by the rules as they stand.

mod dialog;
mod draft;
mod kick_diagram;
mod quantity;
mod rows;
mod screen;
mod state;
mod table;
mod trial;
mod values;
mod view;

pub use screen::RuleEditor;
