//! The picture for each cell.

use strum::VariantArray;

use super::decode;
use super::manifest::Manifest;
use super::picture::Picture;
use super::role::Role;
use super::source::{Problem, Source};
use crate::engine::Colour;
use crate::ui::Face;

const GHOST_OPACITY: f32 = 0.3;

pub struct Tiles {
    /// In the order of `Colour`.
    solid: Vec<Picture>,
    /// With none, a piece's ghost is its own tiles, faded.
    ghost: Option<Picture>,
}

impl Tiles {
    pub fn load(source: &Source, manifest: &Manifest, problems: &mut Vec<Problem>) -> Self {
        let mut own =
            |role| Some(source.load(role, problems, decode::picture)?.keyed(manifest.colour_key));
        let solid: Vec<_> =
            Colour::VARIANTS.iter().map(|&colour| own(Role::Tile(colour))).collect();
        let mut ghost = own(Role::Ghost);
        let mut built_in = |role| Source::built_in().load(role, problems, decode::picture);
        if ghost.is_none() && solid.iter().all(Option::is_none) {
            ghost = built_in(Role::Ghost);
        }
        let solid = Colour::VARIANTS
            .iter()
            .zip(solid)
            .map(|(&colour, own)| own.or_else(|| built_in(Role::Tile(colour))));
        Self { solid: solid.map(Option::unwrap_or_default).collect(), ghost }
    }

    pub fn picture(&self, face: Face) -> Picture {
        match (face, &self.ghost) {
            (Face::Solid(tile) | Face::Marked(tile), _) => self.solid[tile.colour as usize].clone(),
            (Face::Ghost(_), Some(ghost)) => ghost.clone(),
            (Face::Ghost(tile), None) => self.picture(Face::Solid(tile)).faded(GHOST_OPACITY),
        }
    }
}
