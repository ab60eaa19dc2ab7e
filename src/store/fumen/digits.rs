//! Numbers in base 64, least digit first.

use super::{Damage, FumenError};

const DIGITS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

pub struct Reader(std::vec::IntoIter<usize>);

impl Reader {
    /// Question marks and white space only break up long lines.
    pub fn new(text: &str) -> Result<Self, FumenError> {
        let digit = |letter: char| {
            DIGITS
                .iter()
                .position(|&digit| char::from(digit) == letter)
                .ok_or(FumenError::Stray(letter))
        };
        let digits =
            text.chars().filter(|&letter| letter != '?' && !letter.is_whitespace()).map(digit);
        Ok(Self(digits.collect::<Result<Vec<_>, _>>()?.into_iter()))
    }

    pub fn is_empty(&self) -> bool {
        self.0.len() == 0
    }

    pub fn number(&mut self, digits: u32) -> Result<usize, Damage> {
        (0..digits).map(|place| Ok(self.0.next().ok_or(Damage::CutShort)? << (6 * place))).sum()
    }
}

pub fn write(text: &mut String, number: usize, digits: u32) {
    text.extend((0..digits).map(|place| char::from(DIGITS[number >> (6 * place) & 63])));
}
