//! The player's files.

mod clerk;
mod disk;
mod folder;
mod games;
mod pace;
mod profile;
mod records;
mod scores;
mod settings;
mod text;

pub use clerk::Waker;
pub use disk::{read_limited, write};
pub use folder::DataFolder;
pub use games::{
    Autosave, Counters, GameId, KEPT_REPLAYS, MAX_PIECES, Marks, Players, Recording, ReplayEntry,
    Replays, SaveEntry, SavedGame, Saves, Slice, Summary, is_replay,
};
pub use pace::{Mark, Pace};
pub use profile::Profile;
pub use records::{Category, Record, Standing};
pub use scores::ScoreFile;
pub use settings::{Favourite, Renderer, Settings, SettingsFile, Volume};
pub use text::{decode_text, line_of, parse_toml};
