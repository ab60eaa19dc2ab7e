//! What a filled cell looks like.

use super::blocks::Kind;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Colour {
    Cyan,
    Yellow,
    Purple,
    Green,
    Red,
    Blue,
    Orange,
    Grey,
}

impl Colour {
    pub const fn of(kind: Kind) -> Self {
        match kind {
            Kind::I => Self::Cyan,
            Kind::O => Self::Yellow,
            Kind::T => Self::Purple,
            Kind::S => Self::Green,
            Kind::Z => Self::Red,
            Kind::J => Self::Blue,
            Kind::L | Kind::V => Self::Orange,
        }
    }

    pub const fn letter(self) -> char {
        b"IOTSZJLX"[self as usize] as char
    }

    pub fn from_letter(letter: char) -> Option<Self> {
        match letter.to_ascii_uppercase() {
            '#' | 'G' => Some(Self::Grey),
            letter => <Self as strum::VariantArray>::VARIANTS
                .iter()
                .copied()
                .find(|colour| colour.letter() == letter),
        }
    }
}

/// Which of a tile's neighbours came from the same piece.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Joins {
    pub up: bool,
    pub down: bool,
    pub left: bool,
    pub right: bool,
}

impl Joins {
    /// Up 1, down 2, left 4 and right 8.
    pub fn bits(self) -> u8 {
        u8::from(self.up)
            | u8::from(self.down) << 1
            | u8::from(self.left) << 2
            | u8::from(self.right) << 3
    }

    pub fn from_bits(bits: u8) -> Self {
        Self { up: bits & 1 != 0, down: bits & 2 != 0, left: bits & 4 != 0, right: bits & 8 != 0 }
    }

    /// In the order of their bits.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..16).map(Self::from_bits)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tile {
    pub colour: Colour,
    pub joins: Joins,
}
