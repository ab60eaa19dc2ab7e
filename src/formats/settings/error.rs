//! What can be wrong in the settings file, short of its not being TOML.

use std::path::PathBuf;
use std::str::FromStr;

use super::presentation::Track;
use crate::bot::{self, Program};
use crate::controls::{Action, MAX_BINDINGS};
use crate::engine::{LengthUnit, Mode};
use crate::i18n::{Message, ToMessage, list, msg};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.to_message())]
pub enum SettingsFault {
    AtLine { path: PathBuf, line: usize, cause: SettingLineError },
    Unbound { path: PathBuf, action: Action },
    More { path: PathBuf, count: usize },
    PruningOff,
}

impl ToMessage for SettingsFault {
    fn to_message(&self) -> Message {
        match self {
            Self::AtLine { path, line, cause } => {
                msg!("at-line", path, line = line.to_string(), cause)
            }
            Self::Unbound { path, action } => {
                msg!("settings-unbound", path, action = action.to_string())
            }
            Self::More { path, count } => msg!("more-faulty-lines", path, count),
            Self::PruningOff => msg!("settings-pruning-off"),
        }
    }
}

/// Each has the key as it was typed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.to_message())]
pub enum SettingLineError {
    NearMiss { key: String, meant: String },
    Unknown { key: String },
    WrongSection { key: String, section: &'static str },
    NotAValue { key: String },
    TakesBinding { key: String, binding: String, rival: String },
    DefaultUsed(BadSetting),
    Unusable(BadSetting),
}

impl ToMessage for SettingLineError {
    fn to_message(&self) -> Message {
        match self {
            Self::NearMiss { key, meant } => msg!("setting-near-miss", key, meant),
            Self::Unknown { key } => msg!("setting-unknown", key),
            Self::WrongSection { key, section } => msg!("setting-wrong-section", key, section),
            Self::NotAValue { key } => msg!("not-a-value", key),
            Self::TakesBinding { key, binding, rival } => {
                msg!("setting-takes-binding", key, binding, rival)
            }
            Self::DefaultUsed(cause) => msg!("setting-default-used", cause),
            Self::Unusable(cause) => cause.to_message(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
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
    NotALanguage,
    NotATrack,
    NotASpeed(bot::NotASpeed),
    NotAMode,
    NotOneOf(Vec<&'static str>),
    Program(<Program as FromStr>::Err),
    TooManyBindings,
    UnknownKey(String),
    UnknownPadButton(String),
}

impl ToMessage for BadSetting {
    fn to_message(&self) -> Message {
        use SettingValueError::*;
        let key = &self.key;
        match &self.cause {
            NotANumber { least, most } => msg!("setting-not-a-number", key, least, most),
            NotADelay { most_millis } => {
                msg!("setting-not-a-delay", key, most = most_millis.to_string())
            }
            NotASwitch => msg!("setting-not-a-switch", key),
            NotASwitchOrAuto => msg!("setting-not-a-switch-or-auto", key),
            NotALanguage => msg!("setting-not-a-language", key),
            NotATrack => msg!("setting-not-a-track", key, last = Track::LAST),
            NotASpeed(cause) => msg!("setting-not-a-speed", key, cause),
            NotAMode => msg!(
                "setting-not-a-mode",
                key,
                choices = list(Mode::ALL.iter().map(|mode| mode.name())),
                lines = LengthUnit::Lines.range().end(),
                seconds = LengthUnit::Seconds.range().end()
            ),
            NotOneOf(names) => msg!("setting-not-one-of", key, choices = list(names)),
            Program(cause) => msg!("setting-not-runnable", key, cause),
            TooManyBindings => msg!("setting-too-many-keys", key, limit = MAX_BINDINGS),
            UnknownKey(name) => msg!("setting-unknown-key", key, name = format!("{name:?}")),
            UnknownPadButton(name) => {
                msg!("setting-unknown-button", key, name = format!("{name:?}"))
            }
        }
    }
}
