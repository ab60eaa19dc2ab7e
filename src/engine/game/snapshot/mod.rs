//! A game as plain numbers and letters, for files. The engine's own types may change freely, and
//! these never gain, lose or reorder a field.

mod error;
mod v1;
mod v2;

pub use error::SnapshotError;
pub use v1::{Snapshot, StoredHandling};
pub use v2::SnapshotAdditions;
