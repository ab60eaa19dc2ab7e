//! A scripted game, as `sim` reads it.

use std::path::Path;
use std::sync::Arc;

use serde::Deserialize;

use crate::engine::{
    Board, BoardError, Button, Game, Handling, HandlingSwitches, Input, Kind, Level, Micros,
    Orientation, PlacedPiece, Position, RuleSet, RuleSetName, Seed, Setup, SetupError,
    UnknownRules,
};
use crate::formats::{delay_of_millis, plain_text};
use crate::store::{RuleFiles, RuleLoadError};

const MOST_TIMERS: u32 = 5_000_000;

type Result<T> = std::result::Result<T, ScriptError>;

#[derive(Debug, thiserror::Error)]
pub enum ScriptError {
    #[error("a game is a JSON object, such as {{}}")]
    NotAnObject,
    #[error(transparent)]
    Json(#[from] serde_json::Error),
    #[error(transparent)]
    Rules(#[from] UnknownRules),
    #[error(transparent)]
    RuleFile(#[from] RuleLoadError),
    #[error("inputs: under a rule file, a game may take {MOST_TIMERS} steps and ten years at most")]
    TooLong,
    #[error("revision is for a built-in rule set; a rule file names its own")]
    RevisionOfFile,
    #[error("the {name} rules have no revision {revision}")]
    UnknownRevision { name: RuleSetName, revision: u16 },
    #[error(transparent)]
    Board(#[from] BoardError),
    #[error(transparent)]
    Setup(#[from] SetupError),
    #[error("{key}: {letter:?} is no piece; use I, O, T, S, Z, J, L or V")]
    UnknownPiece { key: &'static str, letter: String },
    #[error("handling: {key} must be from 0 to {} milliseconds", u32::MAX)]
    Delay { key: &'static str },
    #[error(
        "inputs: unknown word {0:?}; use left, right, soft, hard, cw, ccw, flip or hold, \
         with + or - to press or release, or whole milliseconds to wait"
    )]
    UnknownWord(String),
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "a JSON object")]
pub struct Script {
    rules: Option<String>,
    revision: Option<u16>,
    level: Option<Level>,
    lines: u32,
    seed: Seed,
    board: Vec<String>,
    queue: String,
    hold: Option<String>,
    piece: Option<ScriptedPiece>,
    handling: ScriptedHandling,
    inputs: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object with type, orientation, left and bottom")]
struct ScriptedPiece {
    #[serde(rename = "type")]
    kind: String,
    #[serde(default)]
    orientation: Orientation,
    left: i64,
    bottom: i64,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "an object of handling settings")]
struct ScriptedHandling {
    das_ms: Option<f64>,
    arr_ms: Option<f64>,
    dcd_ms: Option<f64>,
    soft_drop: Option<u16>,
    prefer_soft_drop: bool,
    cancel_das: Option<bool>,
    initial_rotation: bool,
    initial_hold: bool,
}

enum Word {
    Wait(Micros),
    Tap(Button),
    Input(Input),
}

impl Script {
    pub fn parse(line: &str) -> Result<Self> {
        if !line.trim_start().starts_with('{') {
            return Err(ScriptError::NotAnObject);
        }
        Ok(serde_json::from_str(line)?)
    }

    /// Plays it to its last word. The game's events are left for the caller.
    pub fn play(&self) -> Result<Game> {
        let mut game = Game::new(self.position()?, self.handling.resolve()?);
        let mut timers_left = MOST_TIMERS;
        for word in self.inputs.split_whitespace() {
            match read_word(word)? {
                Word::Wait(span) => wait(&mut game, span, &mut timers_left)?,
                Word::Tap(button) => {
                    game.apply(Input::Press(button));
                    game.apply(Input::Release(button));
                }
                Word::Input(input) => game.apply(input),
            }
        }
        Ok(game)
    }

    fn rules(&self) -> Result<Arc<RuleSet>> {
        let typed = self.rules.as_deref().unwrap_or(RuleSetName::MODERN.as_str());
        match typed.parse::<RuleSetName>() {
            Ok(name) => {
                // A script gives the same result in every release.
                let revision = self.revision.unwrap_or(1);
                name.revision(revision).ok_or(ScriptError::UnknownRevision { name, revision })
            }
            Err(unknown) if !RuleFiles::looks_like_a_path(typed) => Err(unknown.into()),
            Err(_) if self.revision.is_some() => Err(ScriptError::RevisionOfFile),
            Err(_) => Ok(RuleFiles::load(Path::new(typed))?),
        }
    }

    fn position(&self) -> Result<Position> {
        let queue = plain_text(&self.queue);
        let queue = queue.chars().map(|letter| read_kind("queue", letter.encode_utf8(&mut [0; 4])));
        let setup = Setup {
            runs_out: false,
            level: self.level,
            lines: self.lines,
            board: Board::from_text(&self.board)?,
            queue: queue.collect::<Result<_>>()?,
            hold: self.hold.as_deref().map(|letter| read_kind("hold", letter)).transpose()?,
            piece: self.piece.as_ref().map(ScriptedPiece::resolve).transpose()?,
        };
        Ok(Position::set_up(self.rules()?, self.seed, setup)?)
    }
}

impl ScriptedPiece {
    fn resolve(&self) -> Result<PlacedPiece> {
        let Self { orientation, left, bottom, .. } = *self;
        Ok(PlacedPiece { kind: read_kind("piece", &self.kind)?, orientation, left, bottom })
    }
}

impl ScriptedHandling {
    fn resolve(&self) -> Result<Handling> {
        let usual = Handling::default();
        let span = |key, millis: Option<f64>, usual: Micros| match millis {
            None => Ok(usual),
            Some(millis) if (0.0..=u32::MAX.into()).contains(&millis) => {
                Ok(delay_of_millis(millis))
            }
            Some(_) => Err(ScriptError::Delay { key }),
        };
        Ok(Handling {
            das: span("das_ms", self.das_ms, usual.das)?,
            arr: span("arr_ms", self.arr_ms, usual.arr)?,
            dcd: span("dcd_ms", self.dcd_ms, usual.dcd)?,
            soft_drop: self.soft_drop.unwrap_or(usual.soft_drop),
            switches: HandlingSwitches {
                prefer_soft_drop: self.prefer_soft_drop,
                keep_das: self.cancel_das == Some(false),
                initial_rotation: self.initial_rotation,
                initial_hold: self.initial_hold,
            },
        })
    }
}

/// Under the built-in rules a game that is left alone soon ends. Under a rule file it need not.
fn wait(game: &mut Game, span: Micros, timers_left: &mut u32) -> Result<()> {
    let end = game.now() + span;
    if game.position().rules.custom.is_some() {
        while let Some(due) = game.next_deadline().filter(|&due| due <= end) {
            *timers_left = timers_left.checked_sub(1).ok_or(ScriptError::TooLong)?;
            game.advance_to(due);
        }
        if game.ending().is_none() && end > Micros::LONGEST_GAME {
            return Err(ScriptError::TooLong);
        }
    }
    game.advance_to(end);
    Ok(())
}

fn read_kind(key: &'static str, letter: &str) -> Result<Kind> {
    plain_text(letter)
        .parse()
        .map_err(|_| ScriptError::UnknownPiece { key, letter: letter.to_owned() })
}

fn read_word(word: &str) -> Result<Word> {
    let button = |name: Option<&str>| name?.parse().ok();
    Ok(if word.bytes().all(|byte| byte.is_ascii_digit()) {
        Word::Wait(Micros::from_millis(word.parse().unwrap_or(u64::MAX)))
    } else if let Some(button) = button(word.strip_prefix('+')) {
        Word::Input(Input::Press(button))
    } else if let Some(button) = button(word.strip_prefix('-')) {
        Word::Input(Input::Release(button))
    } else if let Some(button) = button(Some(word)) {
        Word::Tap(button)
    } else {
        return Err(ScriptError::UnknownWord(word.to_owned()));
    })
}
