//! Bytes and text to values and back. Nothing here touches the disk: a path is only for messages.

mod achievement;
mod daily;
mod envelope;
mod error;
mod fumen;
mod game_id;
mod json;
mod medal;
mod pace;
mod pattern;
mod progress;
mod puzzle;
mod recording;
mod records;
mod review_log;
mod rule_file;
mod saved_game;
mod settings;
mod stored;
pub mod tetrio;
mod text;
mod toml_file;
mod totals;
mod training;

pub use achievement::Achievement;
pub use daily::Daily;
pub use envelope::{MARK_LENGTH, has_replay_mark};
pub use error::{Damage, FormatError};
pub use fumen::Fumen;
pub use game_id::{GameId, date_now};
pub use medal::{Medal, MedalTargets, NoMedals};
pub use pace::{Pace, PacePoint};
pub use pattern::{Pattern, PatternError};
pub use progress::{Progress, ProgressEvent, Week, monday_of};
pub use puzzle::{
    Origin, Puzzle, PuzzleError, PuzzleId, QueueError, StoredDraft, Unplayable, is_puzzle,
    parse_board, parse_queue, parse_rows,
};
pub use recording::{
    AnyRecording, AnySummary, MOST_SEATS, MatchRecording, MatchSource, MatchSummary, Players,
    Recording, Round, Summary, Team, Teams,
};
pub use records::{Category, Record, Records, Standing};
pub use review_log::{LoggedReview, ReviewLog, commonest_habit, habit_count, mean_accuracy};
pub use rule_file::{
    LONGEST_RULE_FILE, RuleFileError, RuleFileFault, custom_name, custom_rules, is_meant_for_rules,
    name_line, parse_rule_file, parse_rule_value, rule_file_of, whole_rule_file,
};
pub use saved_game::{
    Assist, Counters, Mistake, MistakeId, PracticeList, RankFlags, SaveView, SavedGame,
};
pub use settings::{
    DefaultGame, DelayUnit, EffectLevel, Figures, HANDICAP_PERCENTS, LONGEST_NAME,
    MOST_ROUNDS_TO_WIN, Percent, Renderer, RulesChoice, Settings, SettingsDocument, SettingsFault,
    SkinMix, SkinPart, Track, Volume, delay_of_millis, handicap_of, player_name, shown_text,
};
pub use stored::{PlayOrder, SaveEncoder, SaveFile, SavePart, SolvedPuzzles, WindowPlace};
pub use text::{
    NotUtf8, decode_text, file_stem_of, has_extension, is_a_device_name, plain_text, printable,
    single_spaced,
};
pub use toml_file::{TomlError, TomlFile, first_faults};
pub use totals::Totals;
pub use training::{Drill, DrillScore, OpenerError, OwnDrill, PcSetup, Target, TryResult};
