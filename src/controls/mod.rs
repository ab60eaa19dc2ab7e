//! Keys and pad buttons, and the actions that they are bound to.

mod action;
mod binding;
mod bindings;
mod key;
mod pad;

pub use action::Action;
pub use binding::{Binding, COMMAND_KEY, Control, Device, Modifiers};
pub use bindings::{Bindings, KeySet, MAX_BINDINGS};
pub use key::{Key, KeyLabels};
pub use pad::{PadButton, PadId, PadLayout, PadSetUp, RawInput};

// Until its callers have moved.
pub use crate::engine::{Side, Sides};

/// A name without the case, spaces and joiners that people differ on.
fn plain(name: &str) -> String {
    let name = name.trim().to_lowercase();
    if name.len() == 1 { name } else { name.replace([' ', '_'], "") }
}
