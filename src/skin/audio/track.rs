//! The pieces in a skin's `music` folder.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Track {
    Menu,
    /// For play, from 1 to `Track::MAX_NUMBER`.
    Numbered(u8),
    Danger,
}

impl Track {
    pub const MAX_NUMBER: u8 = 9;

    pub fn numbered() -> impl Iterator<Item = Self> {
        (1..=Self::MAX_NUMBER).map(Self::Numbered)
    }

    pub fn all() -> impl Iterator<Item = Self> {
        [Self::Menu].into_iter().chain(Self::numbered()).chain([Self::Danger])
    }
}

/// Its file's name, without the extension.
impl fmt::Display for Track {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Menu => write!(out, "menu"),
            Self::Numbered(number) => write!(out, "{number}"),
            Self::Danger => write!(out, "danger"),
        }
    }
}
