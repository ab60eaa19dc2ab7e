//! The parts of the file's JSON that an import needs.

use jiff::Timestamp;
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::{Map, Value};

use super::error::ImportError;
use crate::formats::error::Damage;
use crate::formats::text::decode_text;

pub struct Document {
    pub date: Timestamp,
    pub rounds: Vec<Vec<Player>>,
}

#[derive(Deserialize)]
struct File {
    ts: Option<Timestamp>,
    replay: Option<Rounds>,
    /// Only files from before the second season have it.
    endcontext: Option<IgnoredAny>,
}

#[derive(Deserialize)]
struct Rounds {
    /// A solo game has none.
    rounds: Option<Vec<Vec<Player>>>,
}

#[derive(Deserialize)]
pub struct Player {
    pub username: String,
    pub replay: PlayerReplay,
}

/// One player's part of one round.
#[derive(Deserialize)]
pub struct PlayerReplay {
    pub frames: u32,
    pub events: Vec<Event>,
    /// Those that differ from the defaults.
    pub options: Map<String, Value>,
    pub results: Results,
}

#[derive(Deserialize)]
pub struct Results {
    pub stats: Stats,
    gameoverreason: Option<String>,
}

#[derive(Deserialize)]
pub struct Stats {
    #[serde(rename = "piecesplaced")]
    pub pieces: u32,
    pub lines: u32,
    pub garbage: GarbageStats,
}

#[derive(Deserialize)]
pub struct GarbageStats {
    pub attack: u32,
    pub cleared: u32,
}

#[derive(Deserialize)]
pub struct Event {
    pub frame: u32,
    #[serde(rename = "type")]
    pub kind: EventKind,
    #[serde(default)]
    pub data: EventData,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum EventKind {
    KeyDown,
    KeyUp,
    /// Something from the server.
    Ige,
    #[serde(other)]
    Other,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct EventData {
    pub key: Key,
    /// From 0 to 1.
    pub subframe: f64,
    /// A direction that was held from before the start.
    pub hoisted: bool,
    #[serde(rename = "type")]
    pub kind: ServerEvent,
    data: Value,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Key {
    MoveLeft,
    MoveRight,
    SoftDrop,
    HardDrop,
    #[serde(rename = "rotateCW")]
    Clockwise,
    #[serde(rename = "rotateCCW")]
    CounterClockwise,
    Rotate180,
    Hold,
    #[default]
    #[serde(other)]
    Other,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ServerEvent {
    Interaction,
    InteractionConfirm,
    #[default]
    #[serde(other)]
    Other,
}

/// An attack by the opponent. Its `x` is not its hole.
#[derive(Clone, Copy, Deserialize)]
pub struct Interaction {
    #[serde(rename = "amt")]
    pub rows: u8,
    /// Each player numbers their own attacks from 1.
    #[serde(rename = "iid")]
    pub number: u32,
    /// The last of our attacks that had reached the opponent.
    #[serde(rename = "ackiid")]
    pub acknowledged: u32,
}

impl Document {
    pub fn read(bytes: &[u8]) -> Result<Self, ImportError> {
        let text = decode_text(bytes).map_err(|cause| ImportError::Damaged(cause.into()))?;
        let file: File = serde_json::from_str(&text).map_err(|error| {
            log::debug!("{error}");
            match error.classify() {
                serde_json::error::Category::Eof => ImportError::Damaged(Damage::CutShort),
                _ => ImportError::Unexpected { line: error.line(), column: error.column() },
            }
        })?;
        match file {
            File { replay: Some(Rounds { rounds: Some(rounds) }), ts, .. } => {
                Ok(Self { date: ts.unwrap_or_default(), rounds })
            }
            File { replay: Some(_), .. } => Err(ImportError::Solo),
            File { endcontext: Some(_), .. } => Err(ImportError::OlderFormat),
            _ => Err(ImportError::NotAMatch),
        }
    }
}

impl Player {
    pub fn has_won(&self) -> bool {
        self.replay.has_won()
    }
}

impl PlayerReplay {
    pub fn has_won(&self) -> bool {
        self.results.gameoverreason.as_deref() == Some("winner")
    }

    pub fn has_topped_out(&self) -> bool {
        matches!(self.results.gameoverreason.as_deref(), Some("topout" | "garbagesmash"))
    }

    pub fn seed(&self) -> u64 {
        self.options.get("seed").and_then(Value::as_u64).unwrap_or(0)
    }
}

impl EventData {
    pub fn is_attack(&self) -> bool {
        !matches!(self.kind, ServerEvent::Other) && self.data["type"] == "garbage"
    }

    pub fn attack(&self) -> Option<Interaction> {
        Interaction::deserialize(&self.data).ok().filter(|_| self.is_attack())
    }
}
