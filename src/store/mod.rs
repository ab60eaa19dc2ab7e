//! The player's folder. Each kind of file has two types: `…File` or `…Files` knows the paths and
//! waits for the disk, and `…Store` does the same on the file thread, for the window.

mod backup;
mod blocking;
mod disk;
mod error;
mod fault;
mod file_queue;
mod file_thread;
mod folder;
mod languages;
mod memory;
mod pads;
mod pending;
mod play_order;
mod practice;
mod profile;
mod progress;
mod puzzles;
mod replays;
mod reviews;
mod rules;
mod saves;
mod scores;
mod settings;
mod window_place;

pub use blocking::NoBlocking;
pub use disk::{open_limited, read_limited, write};
pub use error::{DiskError, StoreError};
pub use fault::{FailedWrite, Fault, WriteTarget};
pub use file_thread::locked;
pub use folder::DataFolder;
pub use languages::{LanguageFileError, LanguageFiles};
pub use memory::{LargeBlocks, release_free_heap, treat_large_blocks};
pub use pads::PadFile;
pub use pending::{Pending, Waker};
pub use practice::PracticeStore;
pub use profile::Profile;
pub use puzzles::{EarlierDraft, OpenedPuzzle, PuzzleEntry, PuzzleSave, PuzzleStore};
pub use replays::{
    KEPT_REPLAYS, OpenedReplay, ReplayEntry, ReplayFiles, ReplayStore, is_importable, is_replay,
};
pub use reviews::ReviewFile;
pub use rules::RuleStore;
pub use rules::{InstalledRules, MOST_RULE_FILES, RuleFiles, RuleLoadError, is_rule_file};
pub use saves::{IfDamaged, OpenedSave, SaveEntry, SaveFiles, SaveSlot, SaveStore};
pub use scores::ScoreFile;
pub use settings::SettingsFile;
