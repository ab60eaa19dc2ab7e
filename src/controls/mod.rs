//! Keys and pad buttons, and the actions that they are bound to.

mod action;
mod binding;
mod bindings;
mod control;
mod key;
mod labels;
mod modifiers;
mod pad;
mod sides;
mod spelling;

pub use action::Action;
pub use binding::Binding;
pub use bindings::{Bindings, KeySet, MAX_BINDINGS};
pub use control::{Control, Device};
pub use key::Key;
pub use labels::KeyLabels;
pub use modifiers::Modifiers;
pub use pad::{PadButton, PadId, PadLayout, PadSetUp, RawInput};

pub use sides::{Side, Sides};
