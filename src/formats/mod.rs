//! Bytes and text to values and back. Nothing here touches the disk: a path is only for messages.

mod envelope;
mod error;
mod fumen;
mod game_id;
mod json;
mod medal;
mod pace;
mod puzzle;
mod recording;
mod records;
mod saved_game;
mod settings;
mod text;
mod toml_file;
mod totals;
mod v1;

pub use envelope::{MARK_LENGTH, has_replay_mark};
pub use error::{Damage, FormatError};
pub use fumen::Fumen;
pub use game_id::{GameId, date_now};
pub use medal::{Medal, MedalTargets};
pub use pace::{Pace, PacePoint};
pub use puzzle::{
    Origin, Puzzle, PuzzleError, PuzzleId, QueueError, StoredDraft, Unplayable, is_puzzle,
    parse_queue, parse_rows,
};
pub use recording::{
    AnyRecording, AnySummary, MatchRecording, MatchSummary, Players, Recording, Round, Summary,
};
pub use records::{Category, Record, Records, Standing};
pub use saved_game::{
    Assist, Counters, Mistake, MistakeId, PracticeList, RankFlags, SaveView, SavedGame,
};
pub use settings::{
    DefaultGame, DelayUnit, EffectLevel, Figures, LONGEST_NAME, MOST_ROUNDS_TO_WIN, Percent,
    Renderer, Settings, SettingsDocument, SettingsFault, SkinMix, SkinPart, Track, Volume,
    delay_of_millis, player_name,
};
pub use text::{
    NotUtf8, decode_text, file_stem_of, is_a_device_name, plain_text, printable, single_spaced,
};
pub use toml_file::{TomlError, TomlFile, first_faults};
pub use totals::Totals;
pub use v1::{PlayOrder, SaveEncoder, SaveFile, SavePart, SolvedPuzzles, WindowPlace};
