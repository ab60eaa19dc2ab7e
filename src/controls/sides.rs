//! The two halves of a shared keyboard, and the two seats that a version 1 replay holds.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use crate::i18n::{Message, msg};

/// As the screen has them. A lone player is on the left.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::Display,
    strum::EnumString,
    strum::VariantNames,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    Left,
    Right,
}

impl Side {
    /// For the middle of a sentence.
    pub fn board(self) -> Message {
        if self == Self::Left { msg!("the-left-board") } else { msg!("the-right-board") }
    }

    pub const BOTH: [Self; 2] = [Self::Left, Self::Right];

    pub fn other(self) -> Self {
        Self::BOTH[1 - self as usize]
    }
}

/// One for each side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sides<T>(pub [T; 2]);

impl<T> Sides<T> {
    pub fn from_fn(make: impl FnMut(Side) -> T) -> Self {
        Self(Side::BOTH.map(make))
    }

    pub fn iter(&self) -> impl Iterator<Item = &T> {
        self.0.iter()
    }
}

impl<T> Index<Side> for Sides<T> {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        &self.0[side as usize]
    }
}

impl<T> IndexMut<Side> for Sides<T> {
    fn index_mut(&mut self, side: Side) -> &mut T {
        &mut self.0[side as usize]
    }
}
