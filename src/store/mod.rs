//! The player's files.

mod disk;
mod folder;
mod fumen;
mod games;
mod json;
mod pace;
mod pad_mappings;
mod profile;
mod puzzles;
mod records;
mod scores;
mod settings;
mod text;
mod toml_file;
mod window_place;
mod writer;

pub use disk::{read_limited, write};
pub use folder::DataFolder;
pub use fumen::Fumen;
pub use games::{
    AnyRecording, AnySummary, Counters, Drill, GameId, Help, KEPT_REPLAYS, Marks, MatchRecording,
    MatchSummary, Players, Recording, ReplayEntry, Replays, Round, SaveEntry, SaveSlot, SavedGame,
    Saves, Slice, Summary, date_now, is_replay,
};
pub use pace::{Mark, Pace};
pub use pad_mappings::PadMappings;
pub use profile::Profile;
pub use puzzles::{
    Origin, Puzzle, PuzzleEntry, PuzzleId, PuzzleStore, StoredDraft, is_puzzle, parse_queue,
    parse_rows,
};
pub use records::{Category, Record, Standing};
pub use scores::ScoreFile;
pub use settings::{
    DefaultGame, LONGEST_NAME, MOST_ROUNDS_TO_WIN, Renderer, Settings, SettingsFile, Volume,
    delay_of_millis, player_name,
};
pub use text::{decode_text, file_stem_of, is_a_device_name, plain_text, printable, single_spaced};
pub use toml_file::{TomlFile, first_faults};
pub use window_place::WindowPlace;
pub use writer::{FailedWrite, Subject, Waker, held};
