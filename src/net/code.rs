//! The secret that lets a guest in.

use std::fmt;
use std::str::FromStr;

use rand::seq::IndexedRandom;

use crate::formats::plain_text;
use crate::i18n::{Message, ToMessage, msg};

const SPOKEN_LENGTH: usize = 6;
const PASTED_LENGTH: usize = 16;
const LONGEST: usize = 64;

/// In capitals, without spaces or dashes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Code(String);

impl Code {
    /// Of a random code. None of these is easily taken for another.
    pub const ALPHABET: &[u8] = b"2345679ACDEFHJKMNPRSTUVWXYZ";

    /// Short enough to read out.
    pub fn random() -> Self {
        Self::drawn(SPOKEN_LENGTH)
    }

    /// For an invitation, which nobody types.
    pub fn long_random() -> Self {
        Self::drawn(PASTED_LENGTH)
    }

    fn drawn(length: usize) -> Self {
        let mut random = rand::rng();
        let letters = Self::ALPHABET.choose_iter(&mut random).into_iter().flatten();
        Self(letters.take(length).map(|&letter| char::from(letter)).collect())
    }

    pub(super) fn as_bytes(&self) -> &[u8] {
        self.0.as_bytes()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.to_message())]
pub struct CodeError;

impl ToMessage for CodeError {
    fn to_message(&self) -> Message {
        msg!("code-length", limit = LONGEST)
    }
}

impl FromStr for Code {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let code = plain_text(text)
            .replace(
                |letter: char| letter.is_whitespace() || letter.is_control() || letter == '-',
                "",
            )
            .to_uppercase();
        match code.chars().count() {
            1..=LONGEST => Ok(Self(code)),
            _ => Err(CodeError),
        }
    }
}

impl fmt::Display for Code {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.0)
    }
}
