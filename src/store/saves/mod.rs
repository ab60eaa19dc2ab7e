//! The games that can be taken up again: unfinished ones, and copies kept under a name.

mod files;
mod slot;
mod store;

pub use files::{IfDamaged, SaveEntry, SaveFiles};
pub use slot::SaveSlot;
pub use store::{OpenedSave, SaveStore};
