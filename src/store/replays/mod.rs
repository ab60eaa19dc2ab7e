//! The folder of replays.

mod files;
mod store;

pub use files::{KEPT_REPLAYS, ReplayEntry, ReplayFiles, is_importable, is_replay};
pub use store::{OpenedReplay, ReplayStore};
