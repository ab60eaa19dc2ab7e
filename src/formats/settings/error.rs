//! What can be wrong in the settings file, short of its not being TOML.

use std::fmt;
use std::path::PathBuf;
use std::str::FromStr;

use crate::bot::Program;
use crate::controls::{Action, MAX_BINDINGS};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SettingsFault {
    #[error("{}, line {line}: {cause}", path.display())]
    AtLine { path: PathBuf, line: usize, cause: SettingLineError },
    #[error("{}: {action} has no key left; give it one under [keys]", path.display())]
    Unbound { path: PathBuf, action: Action },
    #[error("{} has {count} more lines like these", path.display())]
    More { path: PathBuf, count: usize },
    #[error("All replays are kept until the settings file is put right.")]
    PruningOff,
}

/// Each has the key as it was typed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SettingLineError {
    #[error("{key} is ignored; did you mean {meant}?")]
    NearMiss { key: String, meant: String },
    #[error("{key} is no setting; it is kept and ignored")]
    Unknown { key: String },
    #[error("{key} belongs under [{section}]")]
    WrongSection { key: String, section: &'static str },
    #[error("{key} must be a value, not a table")]
    NotAValue { key: String },
    #[error("{key} takes {binding} from {rival}")]
    TakesBinding { key: String, binding: String, rival: String },
    #[error("{0}, so its default is used")]
    DefaultUsed(BadSetting),
    #[error(transparent)]
    Unusable(BadSetting),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct BadSetting {
    pub key: String,
    pub cause: SettingValueError,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SettingValueError {
    NotANumber { least: u32, most: u32 },
    NotADelay { most_millis: u64 },
    NotASwitch,
    NotASwitchOrAuto,
    NotOneOf(Vec<&'static str>),
    Program(<Program as FromStr>::Err),
    TooManyBindings,
    UnknownKey(String),
    UnknownPadButton(String),
}

impl fmt::Display for BadSetting {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        use SettingValueError::*;
        let key = &self.key;
        match &self.cause {
            NotANumber { least, most } => {
                write!(out, "{key} must be a whole number from {least} to {most}")
            }
            NotADelay { most_millis } => {
                write!(out, "{key} must be from 0 to {most_millis} milliseconds")
            }
            NotASwitch => write!(out, "{key} must be true or false"),
            NotASwitchOrAuto => write!(out, "{key} must be true, false or \"auto\""),
            NotOneOf(names) => write!(out, "{key} must be one of {}", names.join(", ")),
            Program(cause) => write!(out, "{key} cannot be run: {cause}"),
            TooManyBindings => write!(out, "{key} may have {MAX_BINDINGS} names at most"),
            UnknownKey(name) => write!(out, "{key} has {name:?}, which is no key"),
            UnknownPadButton(name) => write!(out, "{key} has {name:?}, which is no pad button"),
        }
    }
}
