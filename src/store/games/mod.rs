//! Games on the disk: unfinished ones, named saves and replays.

mod envelope;
mod input_log;
mod match_file;
mod order;
mod practice;
mod replay_file;
mod replays;
mod save_file;
mod saves;
mod unfinished;

use std::fmt;

use jiff::Timestamp;

pub use self::envelope::is_replay;
pub use self::match_file::{AnyRecording, AnySummary, MatchRecording, MatchSummary, Round};
pub use self::practice::{Drill, Practice};
pub use self::replay_file::{Players, Recording, Summary};
pub use self::replays::{KEPT_REPLAYS, ReplayEntry, Replays};
pub use self::save_file::{Counters, Help, Marks, SavedGame, Slice};
pub use self::saves::{SaveEntry, Saves};
pub use self::unfinished::SaveSlot;

/// Ties a game's save, replay and record together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GameId(pub u64);

impl GameId {
    pub fn random() -> Self {
        Self(rand::random())
    }

    pub fn parse(text: &str) -> Option<Self> {
        u64::from_str_radix(text, 16).ok().filter(|_| text.len() == 16).map(Self)
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{:016x}", self.0)
    }
}

/// To the millisecond, as a file holds it.
pub fn date_now() -> Timestamp {
    timestamp(Timestamp::now().as_millisecond()).unwrap_or_default()
}

fn timestamp(millis: i64) -> Result<Timestamp, String> {
    Timestamp::from_millisecond(millis).map_err(|_| "its date cannot be".to_owned())
}
