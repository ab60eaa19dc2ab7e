//! Textures, each made once at the size that it is drawn.

use std::collections::hash_map::Entry;

use foldhash::HashMap;
use sdl2::pixels::PixelFormatEnum;
use sdl2::render::{BlendMode, Canvas, RenderTarget, Texture};

use super::fonts::Fonts;
use super::masks::Mask;
use crate::gfx::{Face, Figure, Font, Size};
use crate::skin::{Picture, Skin};

/// Text and figures come and go. Past this many they are dropped, and made again on demand.
const MAX_PASSING: usize = 400;

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Sprite {
    Background(Size),
    Tile(Face, Size),
    Disc { radius: i32, border: Option<i32> },
    Text(String, Font, Size),
    Figure(Figure, Size),
}

impl Sprite {
    fn is_passing(&self) -> bool {
        matches!(self, Self::Text(..) | Self::Figure(..))
    }
}

/// Holds the textures of one canvas, which frees those that are left when it drops.
#[derive(Default)]
pub struct Sprites {
    textures: HashMap<Sprite, Texture>,
    passing: usize,
}

impl Sprites {
    pub fn texture<T: RenderTarget>(
        &mut self,
        sprite: Sprite,
        canvas: &Canvas<T>,
        skin: &Skin,
        fonts: &mut Fonts,
    ) -> Result<&mut Texture, String> {
        let place = match self.textures.entry(sprite) {
            Entry::Occupied(made) => return Ok(made.into_mut()),
            Entry::Vacant(place) => place,
        };
        let texture = match *place.key() {
            Sprite::Background(size) => from_picture(canvas, skin.background(size)),
            Sprite::Tile(face, size) => from_picture(canvas, skin.tile(face, size)),
            Sprite::Disc { radius, border } => from_mask(canvas, Mask::disc(radius, border)),
            Sprite::Text(ref text, font, size) => from_mask(canvas, fonts.render(text, font, size)),
            Sprite::Figure(ref figure, size) => from_mask(canvas, Mask::figure(figure, size)),
        };
        let mut texture = texture?;
        if !matches!(place.key(), Sprite::Background(_)) {
            texture.set_blend_mode(BlendMode::Blend);
        }
        self.passing += usize::from(place.key().is_passing());
        Ok(place.insert(texture))
    }

    pub fn trim<T: RenderTarget>(&mut self, canvas: &Canvas<T>) {
        if self.passing > MAX_PASSING {
            self.forget(canvas, Sprite::is_passing);
        }
    }

    pub fn forget<T: RenderTarget>(&mut self, _alive: &Canvas<T>, unwanted: fn(&Sprite) -> bool) {
        for (_, texture) in self.textures.extract_if(|sprite, _| unwanted(sprite)) {
            // SAFETY: the canvas that made it is alive.
            unsafe { texture.destroy() };
        }
        self.passing = 0;
    }
}

fn from_picture<T: RenderTarget>(canvas: &Canvas<T>, picture: Picture) -> Result<Texture, String> {
    let (size, mut bytes) = picture.into_parts();
    for pixel in bytes.as_chunks_mut::<4>().0 {
        let [red, green, blue, alpha] = *pixel;
        *pixel = u32::from_be_bytes([alpha, red, green, blue]).to_ne_bytes();
    }
    upload(canvas, size, &bytes)
}

/// White, so that a tint gives it any colour.
fn from_mask<T: RenderTarget>(canvas: &Canvas<T>, mask: Mask) -> Result<Texture, String> {
    let white = |&alpha| u32::from_be_bytes([alpha, 255, 255, 255]).to_ne_bytes();
    upload(canvas, mask.size, &mask.coverage.iter().flat_map(white).collect::<Vec<_>>())
}

/// ARGB is what every renderer takes without converting.
fn upload<T: RenderTarget>(canvas: &Canvas<T>, size: Size, argb: &[u8]) -> Result<Texture, String> {
    let mut texture = canvas
        .create_texture_static(PixelFormatEnum::ARGB8888, size.width, size.height)
        .map_err(|error| error.to_string())?;
    texture.update(None, argb, size.width as usize * 4).map_err(|error| error.to_string())?;
    Ok(texture)
}
