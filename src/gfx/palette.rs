//! The colours that a skin has chosen. `Theme` fills in the rest.

use strum::EnumCount;

use super::colour::Rgba;
use crate::engine::Colour;

/// What a colour is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, EnumCount, strum::VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum ColourRole {
    Text,
    Panel,
    Accent,
    PanelBorder,
    Board,
    Grid,
    Frame,
    Clear,
    Quad,
    Spin,
    MiniSpin,
    Combo,
    BackToBack,
    PerfectClear,
    Level,
    Finish,
    Attack,
    Cancel,
    Danger,
    Trail,
}

impl ColourRole {
    pub fn may_be_translucent(self) -> bool {
        matches!(self, Self::PanelBorder | Self::Grid | Self::Frame)
    }
}

/// A colour for any of the tiles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TileColours([Option<Rgba>; 8]);

impl TileColours {
    pub fn get(&self, tile: Colour) -> Option<Rgba> {
        self.0[tile as usize]
    }

    pub fn set(&mut self, tile: Colour, colour: Rgba) {
        self.0[tile as usize] = Some(colour);
    }
}

/// A few colours that are used in turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ColourCycle {
    colours: [Rgba; Self::MOST],
    count: u8,
}

impl ColourCycle {
    pub const MOST: usize = 8;

    /// None unless there are from one to `MOST`.
    pub fn new(given: &[Rgba]) -> Option<Self> {
        let mut colours = [*given.first()?; Self::MOST];
        colours.get_mut(..given.len())?.copy_from_slice(given);
        Some(Self { colours, count: given.len() as u8 })
    }

    pub fn colours(&self) -> &[Rgba] {
        &self.colours[..self.count.into()]
    }

    pub fn at(&self, turn: usize) -> Rgba {
        self.colours[turn % usize::from(self.count)]
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Palette {
    colours: [Option<Rgba>; ColourRole::COUNT],
    pub tiles: TileColours,
    pub fireworks: Option<ColourCycle>,
}

impl Palette {
    pub fn get(&self, role: ColourRole) -> Option<Rgba> {
        self.colours[role as usize]
    }

    pub fn set(&mut self, role: ColourRole, colour: Rgba) {
        self.colours[role as usize] = Some(colour);
    }
}
