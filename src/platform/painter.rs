//! Paints a scene, or parts of one, through any of SDL's renderers.

use sdl2::pixels::Color;
use sdl2::render::{BlendMode, Canvas, RenderTarget};

use super::fonts::Fonts;
use super::sprites::{Sprite, Sprites};
use crate::gfx::{Item, Paint, Rect, Rgba, Scene};
use crate::skin::Skin;

pub fn sdl_rect(rect: Rect) -> sdl2::rect::Rect {
    sdl2::rect::Rect::new(rect.x, rect.y, rect.size().width, rect.size().height)
}

pub struct Painter<T: RenderTarget> {
    canvas: Canvas<T>,
    sprites: Sprites,
}

impl<T: RenderTarget> Painter<T> {
    pub fn new(mut canvas: Canvas<T>) -> Self {
        canvas.set_blend_mode(BlendMode::Blend);
        Self { canvas, sprites: Sprites::default() }
    }

    pub fn canvas(&self) -> &Canvas<T> {
        &self.canvas
    }

    pub fn canvas_mut(&mut self) -> &mut Canvas<T> {
        &mut self.canvas
    }

    pub fn forget_sprites(&mut self) {
        self.sprites.forget(&self.canvas, |_| true);
    }

    /// Repaints each region from the background up, and nothing outside them.
    pub fn paint(
        &mut self,
        scene: &Scene,
        regions: &[Rect],
        skin: &Skin,
        fonts: &mut Fonts,
    ) -> Result<(), String> {
        self.sprites.trim(&self.canvas);
        for &region in regions {
            let mut brush =
                Brush { canvas: &mut self.canvas, sprites: &mut self.sprites, skin, fonts, region };
            for item in scene.0.iter().filter(|item| item.rect.overlap(region).is_some()) {
                brush.paint(item)?;
            }
        }
        // SAFETY: the renderer is alive.
        unsafe { sdl2::sys::SDL_RenderFlush(self.canvas.raw()) };
        Ok(())
    }
}

/// Paints inside one region.
struct Brush<'a, T: RenderTarget> {
    canvas: &'a mut Canvas<T>,
    sprites: &'a mut Sprites,
    skin: &'a Skin,
    fonts: &'a mut Fonts,
    region: Rect,
}

impl<T: RenderTarget> Brush<'_, T> {
    fn paint(&mut self, Item { rect, paint }: &Item) -> Result<(), String> {
        let (sprite, tint) = match *paint {
            Paint::Fill(colour) => return self.fill(*rect, colour),
            Paint::Rounded { radius, border, colour } => {
                return self.rounded(*rect, radius, border, colour);
            }
            Paint::Background => (Sprite::Background(rect.size()), Rgba::WHITE),
            Paint::Tile { face, alpha } => {
                (Sprite::Tile(face, rect.size()), Rgba([255, 255, 255, alpha]))
            }
            Paint::Text { ref text, font, colour } => {
                (Sprite::Text(text.clone(), font, rect.size()), colour)
            }
            Paint::Figure(ref figure, colour) => {
                (Sprite::Figure(figure.clone(), rect.size()), colour)
            }
        };
        self.stamp(sprite, (0, 0), *rect, tint)
    }

    fn fill(&mut self, rect: Rect, Rgba([red, green, blue, alpha]): Rgba) -> Result<(), String> {
        let Some(part) = rect.overlap(self.region) else { return Ok(()) };
        self.canvas.set_draw_color(Color::RGBA(red, green, blue, alpha));
        self.canvas.fill_rect(sdl_rect(part))
    }

    /// Copies from `from` in a sprite, pixel for pixel: nothing is scaled as it is drawn.
    fn stamp(
        &mut self,
        sprite: Sprite,
        from: (i32, i32),
        to: Rect,
        tint: Rgba,
    ) -> Result<(), String> {
        let Some(part) = to.overlap(self.region) else { return Ok(()) };
        let source = Rect { x: from.0 + part.x - to.x, y: from.1 + part.y - to.y, ..part };
        let texture = self.sprites.texture(sprite, self.canvas, self.skin, self.fonts)?;
        let Rgba([red, green, blue, alpha]) = tint;
        texture.set_color_mod(red, green, blue);
        texture.set_alpha_mod(alpha);
        self.canvas.copy(texture, sdl_rect(source), sdl_rect(part))
    }

    /// Four quarters of a disc or a ring, and straight strips between them.
    fn rounded(
        &mut self,
        rect: Rect,
        radius: i32,
        border: Option<i32>,
        colour: Rgba,
    ) -> Result<(), String> {
        let (left, top, right, bottom) =
            (rect.x + radius, rect.y + radius, rect.right() - radius, rect.bottom() - radius);
        for (x, from_x) in [(rect.x, 0), (right, radius)] {
            for (y, from_y) in [(rect.y, 0), (bottom, radius)] {
                self.stamp(
                    Sprite::Disc { radius, border },
                    (from_x, from_y),
                    Rect::new(x, y, radius, radius),
                    colour,
                )?;
            }
        }
        let depth = border.unwrap_or(radius);
        self.fill(Rect::between(left, rect.y, right, rect.y + depth), colour)?;
        self.fill(Rect::between(left, rect.bottom() - depth, right, rect.bottom()), colour)?;
        if border.is_none() {
            return self.fill(Rect::between(rect.x, top, rect.right(), bottom), colour);
        }
        self.fill(Rect::between(rect.x, top, rect.x + depth, bottom), colour)?;
        self.fill(Rect::between(rect.right() - depth, top, rect.right(), bottom), colour)
    }
}
