//! Paints a scene, or parts of one, into memory or through a GPU.

mod blending;
mod gpu;
mod software;
mod target;

pub use self::gpu::{Gpu, sdl_rect};
pub use self::software::{Pixels, Raster};
use self::target::Target;
use super::fonts::Fonts;
use super::sprites::{Sprite, Sprites};
use crate::gfx::{Brush, Item, Paint, Placement, Rect, Scene};
use crate::skin::Skin;

/// It keeps the images of one target.
pub struct Painter<I> {
    sprites: Sprites<I>,
}

impl<I> Default for Painter<I> {
    fn default() -> Self {
        Self { sprites: Sprites::default() }
    }
}

impl<I> Painter<I> {
    pub fn forget_sprites(&mut self) {
        self.sprites.forget_all();
    }

    /// Repaints each region from the background up, and nothing outside them.
    pub fn paint(
        &mut self,
        target: &mut impl Target<Image = I>,
        scene: &Scene,
        regions: &[Rect],
        skin: &Skin,
        fonts: &mut Fonts,
    ) -> Result<(), String> {
        self.sprites.take_unwanted(scene).for_each(|image| target.destroy(image));
        for &region in regions {
            for item in &scene.0 {
                let Some(clip) = item.rect.overlap(region) else { continue };
                let sprites = &mut self.sprites;
                Pass { target, sprites, skin, fonts, clip, brush: item.brush }.paint(item)?;
            }
        }
        Ok(())
    }
}

/// Paints the part of one item that is inside `clip`.
struct Pass<'a, T: Target> {
    target: &'a mut T,
    sprites: &'a mut Sprites<T::Image>,
    skin: &'a Skin,
    fonts: &'a mut Fonts,
    clip: Rect,
    brush: Brush,
}

impl<T: Target> Pass<'_, T> {
    fn paint(&mut self, Item { placement, paint, .. }: &Item) -> Result<(), String> {
        match (*placement, paint) {
            (Placement::Exact(rect), Paint::Fill) => self.fill(rect),
            (Placement::Exact(rect), &Paint::Soft(feather)) => {
                let spot = self
                    .sprites
                    .image(Sprite::Spot, self.skin, self.fonts, |art| self.target.upload(art))?;
                self.target.soft(spot, rect, feather, self.clip, self.brush)
            }
            (Placement::Exact(rect), &Paint::Rounded { radius, border }) => {
                self.rounded(rect, radius, border)
            }
            (Placement::Exact(rect), _) => {
                self.copy(Sprite::of(paint, rect.size(), self.skin), (0, 0), rect)
            }
            (Placement::Transformed(transform), _) => {
                let sprite = Sprite::of(paint, transform.source, self.skin);
                let image = self
                    .sprites
                    .image(sprite, self.skin, self.fonts, |art| self.target.upload(art))?;
                match paint {
                    Paint::Soft(_) => self.target.oval(image, transform, self.clip, self.brush),
                    _ => self.target.copy_transformed(image, transform, self.clip, self.brush),
                }
            }
        }
    }

    fn fill(&mut self, rect: Rect) -> Result<(), String> {
        rect.overlap(self.clip).map_or(Ok(()), |part| self.target.fill(part, self.brush))
    }

    /// From `from` in a sprite, pixel for pixel.
    fn copy(&mut self, sprite: Sprite, from: (i32, i32), to: Rect) -> Result<(), String> {
        let Some(part) = to.overlap(self.clip) else { return Ok(()) };
        let image =
            self.sprites.image(sprite, self.skin, self.fonts, |art| self.target.upload(art))?;
        self.target.copy(image, part.moved(from.0 - to.x, from.1 - to.y), part, self.brush)
    }

    /// Four quarters of a disc or a ring, and straight strips between them.
    fn rounded(&mut self, rect: Rect, radius: i32, border: Option<i32>) -> Result<(), String> {
        let (left, top, right, bottom) =
            (rect.x + radius, rect.y + radius, rect.right() - radius, rect.bottom() - radius);
        for (x, from_x) in [(rect.x, 0), (right, radius)] {
            for (y, from_y) in [(rect.y, 0), (bottom, radius)] {
                let corner = Rect::new(x, y, radius, radius);
                self.copy(Sprite::Disc { radius, border }, (from_x, from_y), corner)?;
            }
        }
        let depth = border.unwrap_or(radius);
        self.fill(Rect::between(left, rect.y, right, rect.y + depth))?;
        self.fill(Rect::between(left, rect.bottom() - depth, right, rect.bottom()))?;
        if border.is_none() {
            return self.fill(Rect::between(rect.x, top, rect.right(), bottom));
        }
        self.fill(Rect::between(rect.x, top, rect.x + depth, bottom))?;
        self.fill(Rect::between(rect.right() - depth, top, rect.right(), bottom))
    }
}
