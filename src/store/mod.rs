//! The player's files.

mod clerk;
mod disk;
mod folder;
mod profile;
mod records;
mod scores;
mod text;

pub use clerk::Waker;
pub use disk::read_limited;
pub use folder::DataFolder;
pub use profile::Profile;
pub use records::{Category, Record, Standing};
pub use scores::ScoreFile;
pub use text::{decode_text, line_at};
