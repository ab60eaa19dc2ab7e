//! Numbers in base 64, least digit first.

use super::error::PageDamage;

const DIGITS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

pub fn value_of(letter: char) -> Option<usize> {
    DIGITS.iter().position(|&digit| char::from(digit) == letter)
}

pub struct DigitReader {
    digits: Vec<usize>,
    /// In order: the digits that may be the first of a sentence's word.
    gaps: Vec<usize>,
    read: usize,
}

impl DigitReader {
    pub fn new(digits: Vec<usize>, gaps: Vec<usize>) -> Self {
        Self { digits, gaps, read: 0 }
    }

    pub fn is_empty(&self) -> bool {
        self.read >= self.digits.len()
    }

    /// Whether what is left may be no part of the fumen.
    pub fn is_at_gap(&self) -> bool {
        self.gaps.binary_search(&self.read).is_ok()
    }

    pub fn number(&mut self, digits: usize) -> Result<usize, PageDamage> {
        let taken = self.digits.get(self.read..self.read + digits).ok_or(PageDamage::CutShort)?;
        self.read += digits;
        Ok(taken.iter().rfold(0, |number, digit| number << 6 | digit))
    }
}

pub fn write(text: &mut String, number: usize, digits: u32) {
    text.extend((0..digits).map(|place| char::from(DIGITS[number >> (6 * place) & 63])));
}
