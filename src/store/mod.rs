//! The player's files.

mod clerk;
mod disk;
mod folder;
mod fumen;
mod games;
mod pace;
mod profile;
mod puzzles;
mod records;
mod scores;
mod settings;
mod text;

pub use clerk::{Waker, held};
pub use disk::{read_limited, write};
pub use folder::DataFolder;
pub use fumen::Fumen;
pub use games::{
    AnyRecording, AnySummary, Autosave, Counters, Drill, GameId, Help, KEPT_REPLAYS, MAX_PIECES,
    Marks, MatchRecording, MatchSummary, Players, Recording, ReplayEntry, Replays, Round,
    SaveEntry, SavedGame, Saves, Slice, Summary, date_now, is_replay,
};
pub use pace::{Mark, Pace};
pub use profile::Profile;
pub use puzzles::{Origin, Puzzle, PuzzleEntry, PuzzleId, Shelf, Unsaved, is_puzzle, parse_queue};
pub use records::{Category, Record, Standing};
pub use scores::ScoreFile;
pub use settings::{
    Favourite, LONGEST_NAME, MOST_ROUNDS_TO_WIN, Renderer, Settings, SettingsFile, Volume,
    player_name,
};
pub use text::{decode_text, file_stem_of, is_a_device_name, line_of, parse_toml, single_spaced};
