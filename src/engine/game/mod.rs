//! A position with a piece in play and timers: it takes time and inputs, and gives events.

mod buttons;
mod event;
mod falling;
mod imported;
mod snapshot;
mod spawn;
mod state;
mod study;
#[cfg(test)]
mod tests;
mod timers;

pub use event::{Ending, Event, Lock};
pub use snapshot::{Snapshot, SnapshotAdditions, SnapshotError, StoredHandling};
pub use state::Game;
