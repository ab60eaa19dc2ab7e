//! The modes: a file for each.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::mode::Mode;
use crate::i18n::{Message, ToMessage, list, msg};

macro_rules! modes {
    ($($file:ident::$mode:ident,)*) => {
        $(mod $file;)*
        impl Mode {
            $(pub const $mode: Self = Self::of(&$file::$mode);)*
            /// Each at its usual length.
            pub const ALL: &[Self] = &[$(Self::$mode),*];
        }
    };
}

// In the order of the menus.
modes! {
    marathon::MARATHON,
    sprint::SPRINT,
    ultra::ULTRA,
    dig::DIG,
    survival::SURVIVAL,
    zen::ZEN,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.to_message())]
pub struct UnknownMode {
    pub name: String,
}

impl ToMessage for UnknownMode {
    fn to_message(&self) -> Message {
        let Self { name } = self;
        msg!(
            "unknown-mode",
            name = format!("{name:?}"),
            choices = list(Mode::ALL.iter().map(|mode| mode.name()))
        )
    }
}

/// As files and JSON hold it: `sprint` at the usual length, and `sprint-20` at another.
impl fmt::Display for Mode {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.length().filter(|_| *self != self.usual()) {
            Some(length) => out.pad(&format!("{}-{length}", self.name())),
            None => out.pad(self.name()),
        }
    }
}

impl FromStr for Mode {
    type Err = UnknownMode;

    fn from_str(text: &str) -> Result<Self, UnknownMode> {
        let named = |name: &str| {
            Self::ALL.iter().copied().find(|mode| mode.name().eq_ignore_ascii_case(name))
        };
        let found = match text.split_once('-') {
            Some((name, length)) => {
                named(name).and_then(|mode| mode.with_length(length.parse().ok()?))
            }
            None => named(text),
        };
        found.ok_or_else(|| UnknownMode { name: text.to_owned() })
    }
}

/// Every file holds a mode by its name, so the list may be in any order.
impl Serialize for Mode {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Mode {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        String::deserialize(input)?.parse().map_err(de::Error::custom)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_mode_is_found_and_stored_by_a_name_of_its_own() {
        for &mode in Mode::ALL {
            assert!(
                mode.name()
                    .chars()
                    .all(|letter| letter.is_ascii_lowercase() || letter.is_ascii_digit()),
                "{mode}"
            );
            assert_eq!(mode.name().to_uppercase().parse(), Ok(mode));
            let stored = serde_json::to_value(mode).unwrap();
            assert_eq!(stored, mode.name());
            assert_eq!(Mode::deserialize(stored).unwrap(), mode);
        }
    }

    #[test]
    fn only_the_released_length_goes_by_the_bare_name() {
        let names = |mode: Mode| mode.presets().iter().map(Mode::to_string).collect::<Vec<_>>();
        assert_eq!(names(Mode::SPRINT), ["sprint-20", "sprint", "sprint-100"]);
        assert_eq!(names(Mode::DIG), ["dig-10", "dig", "dig-100"]);
        assert_eq!(names(Mode::MARATHON), ["marathon-150", "marathon"]);
        assert_eq!("ultra-120".parse(), Ok(Mode::ULTRA));
        assert_eq!("ultra-45".parse().ok(), Mode::ULTRA.with_length(45));
        for refused in ["sprint-0", "sprint-100001", "zen-10", "survival-1", "dig-", "dig--1"] {
            assert!(refused.parse::<Mode>().is_err(), "{refused}");
        }
    }
}
