//! A skin's tiles, and the picture for each cell.

use std::borrow::Cow;
use std::sync::Arc;

use super::art::Art;
use super::{patterns, recolour};
use crate::engine::{Colour, Joins};
use crate::gfx::{Corners, Face, Rgba, Size, TileImage, TileTimelines};
use crate::skin::pictures::picture::{Picture, Scaling};
use crate::skin::pictures::sheet::Layout;
use crate::skin::style::GhostColour;

/// Of the ghost of a skin that has none of its own.
pub const GHOST_OPACITY: f32 = 0.38;

/// What the tiles keep of their own skin's manifest.
#[derive(Clone, Copy)]
pub struct Settings {
    /// With none, each picture is judged by its look.
    pub scaling: Option<Scaling>,
    pub ghost_colour: Option<GhostColour>,
    pub colour_key: Option<Rgba>,
    pub sheet_format: Option<Layout>,
}

pub struct Tiles {
    /// In the order of `Colour`.
    pub(super) solid: Vec<Art>,
    /// With none, a piece's ghost is its own tiles, faded.
    pub(super) ghost: Option<(Art, GhostColour)>,
    pub(super) settings: Settings,
    timelines: Option<Arc<TileTimelines>>,
}

impl Tiles {
    pub(super) fn new(
        solid: Vec<Art>,
        ghost: Option<(Art, GhostColour)>,
        settings: Settings,
    ) -> Self {
        let own_ghost = ghost.as_ref().map(|ghost| &ghost.0);
        let timelines = solid.iter().chain(own_ghost).any(Art::is_animated).then(|| {
            Arc::new(TileTimelines {
                solid: std::array::from_fn(|colour| solid[colour].timeline()),
                ghost: std::array::from_fn(|colour| own_ghost.unwrap_or(&solid[colour]).timeline()),
            })
        });
        Self { solid, ghost, settings, timelines }
    }

    /// None if no tile is animated.
    pub fn timelines(&self) -> Option<Arc<TileTimelines>> {
        self.timelines.clone()
    }

    fn art(&self, face: Face) -> &Art {
        match (face, &self.ghost) {
            (Face::Ghost(_), Some((ghost, _))) => ghost,
            _ => &self.solid[face.tile().colour as usize],
        }
    }

    /// Without what makes no difference in this skin, so that equal pictures are made only once.
    pub fn simplest(&self, mut image: TileImage) -> TileImage {
        let forms = self.art(image.face).frame(image.frame);
        if !forms.is_connected() {
            image.face.tile_mut().joins = Joins::default();
        }
        if !forms.has_corners() {
            image.corners = Corners::NONE;
        }
        image
    }

    /// As it is painted.
    pub fn render(&self, image: TileImage, size: Size) -> Picture {
        let (art, tile) = (self.art(image.face), image.face.tile());
        // By the first frame, so that an animation does not flicker between the two kinds.
        let likely = || art.first().joined(tile.joins).likely_scaling();
        let picture = art.frame(image.frame).picture(tile.joins, image.corners);
        let picture = picture.stretched(size, self.settings.scaling.unwrap_or_else(likely));
        let solid = |picture| self.recoloured(picture, tile.colour, image.colour);
        match (image.face, &self.ghost) {
            (Face::Solid(_), _) => solid(Cow::Owned(picture)).into_owned(),
            (Face::Marked(_), _) => {
                patterns::marked(solid(Cow::Owned(picture)).into_owned(), tile.colour)
            }
            (Face::Ghost(_), None) => solid(Cow::Owned(picture)).into_owned().faded(GHOST_OPACITY),
            (Face::Ghost(_), Some((_, GhostColour::Own))) => picture,
            (Face::Ghost(_), Some((_, GhostColour::Piece))) => {
                let lone = self.solid[tile.colour as usize].first().lone();
                picture.in_colour_of(&solid(Cow::Borrowed(lone)))
            }
        }
    }

    fn recoloured<'a>(
        &self,
        tile: Cow<'a, Picture>,
        colour: Colour,
        new: Option<Rgba>,
    ) -> Cow<'a, Picture> {
        let Some(new) = new else { return tile };
        let old = self.solid[colour as usize].main_colour();
        Cow::Owned(recolour::swapped(tile.into_owned(), old, new))
    }
}
