//! Keys, and the actions that they are bound to.

mod bindings;
mod key;

pub use bindings::{Action, Bindings};
pub use key::{Key, KeyLabels};
