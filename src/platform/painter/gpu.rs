//! Paints through SDL's renderer.

use std::sync::Arc;

use sdl2::pixels::{Color, PixelFormatEnum};
use sdl2::rect::FRect;
use sdl2::render::{BlendMode, Canvas, RenderTarget, ScaleMode, Texture};

use super::target::Target;
use crate::gfx::{Blend, Brush, Feather, Rect, Rgba, Transform};
use crate::platform::masks::SPOT_RADIUS;
use crate::platform::sprites::Art;

pub fn sdl_rect(rect: Rect) -> sdl2::rect::Rect {
    sdl2::rect::Rect::new(rect.x, rect.y, rect.size().width, rect.size().height)
}

/// The canvas frees the textures that are left when it drops.
pub struct Gpu<'a, T: RenderTarget>(pub &'a mut Canvas<T>);

fn blend_mode(blend: Blend) -> BlendMode {
    match blend {
        Blend::Over => BlendMode::Blend,
        Blend::Add => BlendMode::Add,
    }
}

fn tint(texture: &mut Texture, Brush { colour: Rgba([red, green, blue, alpha]), blend }: Brush) {
    texture.set_color_mod(red, green, blue);
    texture.set_alpha_mod(alpha);
    texture.set_blend_mode(blend_mode(blend));
}

/// SDL's blend modes take alpha that is not premultiplied.
fn straight(pixel: [u8; 4]) -> [u8; 4] {
    let [alpha, colour @ ..] = u32::from_ne_bytes(pixel).to_be_bytes();
    let [red, green, blue] =
        colour.map(|value| (u16::from(value) * 255 / u16::from(alpha.max(1))) as u8);
    u32::from_be_bytes([alpha, red, green, blue]).to_ne_bytes()
}

/// The three parts of a soft rectangle along one axis: each one's span in the spot, and on the screen.
fn slices(start: i32, end: i32, before: i32, after: i32) -> [([i32; 2], [i32; 2]); 3] {
    let spot = [0, SPOT_RADIUS, SPOT_RADIUS + 1, 2 * SPOT_RADIUS + 1];
    let screen = [start, start + before, end - after, end];
    [0, 1, 2].map(|at| ([spot[at], spot[at + 1]], [screen[at], screen[at + 1]]))
}

impl<T: RenderTarget> Gpu<'_, T> {
    fn clipped(
        &mut self,
        clip: Rect,
        draw: impl FnOnce(&mut Canvas<T>) -> Result<(), String>,
    ) -> Result<(), String> {
        self.0.set_clip_rect(sdl_rect(clip));
        let outcome = draw(self.0);
        self.0.set_clip_rect(None);
        outcome
    }
}

impl<T: RenderTarget> Target for Gpu<'_, T> {
    type Image = Texture;

    fn upload(&mut self, art: Art) -> Result<Texture, String> {
        // ARGB is what every renderer takes without converting.
        let (size, argb) = match art {
            Art::Picture(picture) => {
                let (size, mut bytes) = picture.into_parts();
                for pixel in bytes.as_chunks_mut::<4>().0 {
                    let [red, green, blue, alpha] = *pixel;
                    *pixel = u32::from_be_bytes([alpha, red, green, blue]).to_ne_bytes();
                }
                (size, bytes.into())
            }
            Art::Bitmap(bitmap) if bitmap.is_opaque() => (bitmap.size(), bitmap.argb().clone()),
            Art::Bitmap(bitmap) => {
                let pixels = bitmap.argb().as_chunks().0.iter().copied();
                (bitmap.size(), Arc::new(pixels.flat_map(straight).collect()))
            }
            Art::Mask(mask) => {
                let white = |&alpha| u32::from_be_bytes([alpha, 255, 255, 255]).to_ne_bytes();
                (mask.size, Arc::new(mask.coverage.iter().flat_map(white).collect()))
            }
        };
        let texture =
            self.0.create_texture_static(PixelFormatEnum::ARGB8888, size.width, size.height);
        let mut texture = texture.map_err(|error| error.to_string())?;
        texture.update(None, &argb, size.width as usize * 4).map_err(|error| error.to_string())?;
        texture.set_scale_mode(ScaleMode::Linear);
        Ok(texture)
    }

    fn destroy(&mut self, texture: Texture) {
        // SAFETY: the canvas that made it is alive.
        unsafe { texture.destroy() };
    }

    fn fill(&mut self, rect: Rect, Brush { colour, blend }: Brush) -> Result<(), String> {
        let Rgba([red, green, blue, alpha]) = colour;
        self.0.set_draw_color(Color::RGBA(red, green, blue, alpha));
        self.0.set_blend_mode(blend_mode(blend));
        self.0.fill_rect(sdl_rect(rect))
    }

    fn soft(
        &mut self,
        spot: &mut Texture,
        rect: Rect,
        feather: Feather,
        clip: Rect,
        brush: Brush,
    ) -> Result<(), String> {
        tint(spot, brush);
        self.clipped(clip, |canvas| {
            for (from_y, to_y) in slices(rect.y, rect.bottom(), feather.top, feather.bottom) {
                for (from_x, to_x) in slices(rect.x, rect.right(), feather.left, feather.right) {
                    let [from, to] = [(from_x, from_y), (to_x, to_y)]
                        .map(|(x, y)| Rect::between(x[0], y[0], x[1], y[1]));
                    if !to.is_empty() {
                        canvas.copy(spot, sdl_rect(from), sdl_rect(to))?;
                    }
                }
            }
            Ok(())
        })
    }

    fn copy(
        &mut self,
        texture: &mut Texture,
        from: Rect,
        to: Rect,
        brush: Brush,
    ) -> Result<(), String> {
        tint(texture, brush);
        self.0.copy(texture, sdl_rect(from), sdl_rect(to))
    }

    fn copy_transformed(
        &mut self,
        texture: &mut Texture,
        transform: Transform,
        clip: Rect,
        brush: Brush,
    ) -> Result<(), String> {
        let Transform { centre: (x, y), size: (width, height), angle, .. } = transform;
        let to = FRect::new(x - width / 2.0, y - height / 2.0, width, height);
        tint(texture, brush);
        self.clipped(clip, |canvas| {
            canvas.copy_ex_f(texture, None, to, angle.to_degrees().into(), None, false, false)
        })
    }
}
