//! The modes: a file for each.

use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::mode::Mode;
use crate::i18n::{Message, ToMessage, list, msg};

macro_rules! modes {
    ($($file:ident::$mode:ident,)*) => {
        $(mod $file;)*
        impl Mode {
            $(pub const $mode: Self = $file::$mode;)*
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
            choices = list(Mode::ALL.iter().map(|mode| mode.name))
        )
    }
}

impl FromStr for Mode {
    type Err = UnknownMode;

    fn from_str(name: &str) -> Result<Self, UnknownMode> {
        let found = Self::ALL.iter().find(|mode| mode.name.eq_ignore_ascii_case(name));
        found.copied().ok_or_else(|| UnknownMode { name: name.to_owned() })
    }
}

/// Every file holds a mode by its name, so the list may be in any order.
impl Serialize for Mode {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.serialize_str(self.name)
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
                mode.name
                    .chars()
                    .all(|letter| letter.is_ascii_lowercase() || letter.is_ascii_digit()),
                "{mode}"
            );
            assert_eq!(mode.name.to_uppercase().parse(), Ok(mode));
            let stored = serde_json::to_value(mode).unwrap();
            assert_eq!(stored, mode.name);
            assert_eq!(Mode::deserialize(stored).unwrap(), mode);
        }
    }
}
