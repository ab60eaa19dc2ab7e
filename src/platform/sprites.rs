//! Images, each made once at the size that it is drawn.

use std::collections::hash_map::Entry;
use std::mem::take;

use foldhash::{HashMap, HashSet};

use super::fonts::Fonts;
use super::masks::Mask;
use crate::gfx::{Bitmap, Figure, Font, FrameIndex, Paint, Scene, Size, TileImage};
use crate::skin::{Picture, Skin};

/// Text and figures come and go. Past this many they are dropped, and made again on demand.
const MAX_PASSING: usize = 400;
/// The same for the frames of animated tiles, and for recoloured ones: 48 MB.
const MAX_VARYING_PIXELS: i64 = 12_000_000;

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Sprite {
    Bitmap(Bitmap),
    Tile(TileImage, Size),
    Disc {
        radius: i32,
        border: Option<i32>,
    },
    /// Full in its middle, and fading to nothing at its edges.
    Spot,
    Square(Size),
    Text(String, Font, Size),
    Figure(Figure, Size),
}

/// A sprite's pixels.
pub enum Art {
    Picture(Picture),
    Bitmap(Bitmap),
    /// It takes the brush's colour.
    Mask(Mask),
}

impl Sprite {
    pub fn of(paint: &Paint, size: Size, skin: &Skin) -> Self {
        match *paint {
            Paint::Bitmap(ref bitmap) => Self::Bitmap(bitmap.clone()),
            Paint::Fill | Paint::Rounded { .. } => Self::Square(size),
            Paint::Soft(_) => Self::Spot,
            Paint::Tile(image) => Self::Tile(skin.tiles().simplest(image), size),
            Paint::Text { ref text, font } => Self::Text(text.clone(), font, size),
            Paint::Figure(ref figure) => Self::Figure(figure.clone(), size),
        }
    }

    fn is_passing(&self) -> bool {
        matches!(self, Self::Text(..) | Self::Figure(..) | Self::Square(_))
    }

    /// Its pixels if it is a later frame of a tile or a recoloured one, and otherwise 0.
    fn varying_pixels(&self) -> i64 {
        match self {
            Self::Tile(image, size)
                if image.frame != FrameIndex::FIRST || image.colour.is_some() =>
            {
                size.rect().pixels()
            }
            _ => 0,
        }
    }

    fn art(&self, skin: &Skin, fonts: &mut Fonts) -> Art {
        match *self {
            Self::Bitmap(ref bitmap) => Art::Bitmap(bitmap.clone()),
            Self::Tile(image, size) => Art::Picture(skin.tiles().render(image, size)),
            Self::Disc { radius, border } => Art::Mask(Mask::disc(radius, border)),
            Self::Spot => Art::Mask(Mask::spot()),
            Self::Square(size) => Art::Mask(Mask::full(size)),
            Self::Text(ref text, font, size) => Art::Mask(fonts.render(text, font, size)),
            Self::Figure(ref figure, size) => Art::Mask(Mask::figure(figure, size)),
        }
    }
}

pub struct Sprites<I> {
    images: HashMap<Sprite, I>,
    passing: usize,
    varying_pixels: i64,
    are_stale: bool,
}

impl<I> Default for Sprites<I> {
    fn default() -> Self {
        Self { images: HashMap::default(), passing: 0, varying_pixels: 0, are_stale: false }
    }
}

impl<I> Sprites<I> {
    pub fn image(
        &mut self,
        sprite: Sprite,
        skin: &Skin,
        fonts: &mut Fonts,
        upload: impl FnOnce(Art) -> Result<I, String>,
    ) -> Result<&mut I, String> {
        match self.images.entry(sprite) {
            Entry::Occupied(made) => Ok(made.into_mut()),
            Entry::Vacant(place) => {
                let image = upload(place.key().art(skin, fonts))?;
                self.passing += usize::from(place.key().is_passing());
                self.varying_pixels += place.key().varying_pixels();
                Ok(place.insert(image))
            }
        }
    }

    pub fn forget_all(&mut self) {
        self.are_stale = true;
    }

    /// The images to free before `scene` is painted.
    pub fn take_unwanted(&mut self, scene: &Scene) -> impl Iterator<Item = I> {
        let (are_stale, is_crowded) = (take(&mut self.are_stale), self.passing > MAX_PASSING);
        if are_stale || is_crowded {
            self.passing = 0;
        }
        let varies_too_much = self.varying_pixels > MAX_VARYING_PIXELS;
        if are_stale || varies_too_much {
            self.varying_pixels = 0;
        }
        let bitmaps: HashSet<_> = scene
            .0
            .iter()
            .filter_map(|item| match &item.paint {
                Paint::Bitmap(bitmap) => Some(bitmap),
                _ => None,
            })
            .collect();
        let is_unwanted = move |sprite: &Sprite, _: &mut I| match *sprite {
            _ if are_stale => true,
            Sprite::Bitmap(ref bitmap) => !bitmaps.contains(bitmap),
            Sprite::Tile(..) => varies_too_much && sprite.varying_pixels() > 0,
            _ => is_crowded && sprite.is_passing(),
        };
        self.images.extract_if(is_unwanted).map(|(_, image)| image)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Colour, Joins, Tile};
    use crate::gfx::Face;

    #[test]
    fn past_their_budget_only_the_later_frames_of_tiles_are_freed() {
        let tile = Face::Solid(Tile { colour: Colour::Red, joins: Joins::default() });
        let mut sprites = Sprites::default();
        for (frame, freed) in [(0, &[][..]), (1, &[]), (2, &[1, 2]), (3, &[])] {
            let image = TileImage { frame: FrameIndex(frame), ..tile.into() };
            let sprite = Sprite::Tile(image, Size::new(3000, 3000));
            sprites.varying_pixels += sprite.varying_pixels();
            sprites.images.insert(sprite, frame);
            let mut unwanted = Vec::from_iter(sprites.take_unwanted(&Scene::default()));
            unwanted.sort_unstable();
            assert_eq!(unwanted, freed);
        }
    }
}
