//! Paints straight into a window's pixels. SDL's software renderer is several times slower at
//! blending, and samples a scaled picture differently when only a part of it is repainted.

use std::ops::Range;
use std::sync::{Arc, LazyLock};

use super::blending::{self, Pixel, multiplied, over, scaled, weight};
use super::target::Target;
use crate::bot::{Avx2, at_full_speed};
use crate::gfx::{Bitmap, Blend, Brush, Feather, Rect, Rgba, Size, Transform};
use crate::platform::masks::soft_edge;
use crate::platform::sprites::Art;

/// Places in a raster are reckoned in this many parts of a pixel.
const ONE: i64 = 1 << 16;
/// Anything so large is a scene, which is stretched only for the moment after a resize.
const SCENE_PIXELS: i64 = 200_000;

/// Steps across a soft oval.
const OVAL_STEPS: u32 = 256;

/// Runs loops over pixels with the widest instructions that there are.
#[inline(always)]
fn vectorised(job: impl FnOnce()) -> Result<(), String> {
    at_full_speed(Avx2::detect(), job);
    Ok(())
}

fn is_tinted(brush: Brush) -> bool {
    brush.blend == Blend::Add || brush.colour.0[..3] != [255; 3]
}

pub struct Raster {
    size: Size,
    format: Format,
    bytes: Arc<Vec<u8>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Format {
    /// A byte for each pixel.
    Coverage,
    Opaque,
    Premultiplied,
}

impl Raster {
    fn span(&self, from: Rect, row: i32) -> Range<usize> {
        let start = (from.y + row) as usize * self.size.width as usize + from.x as usize;
        start..start + from.width as usize
    }
}

/// ARGB8888 or XRGB8888, row by row.
pub struct Pixels<'a> {
    pub bytes: &'a mut [u8],
    /// In bytes.
    pub pitch: usize,
}

impl Pixels<'_> {
    #[inline(always)]
    fn row(&mut self, y: i32, columns: Range<i32>) -> &mut [Pixel] {
        let row = &mut self.bytes[y as usize * self.pitch..];
        &mut row.as_chunks_mut().0[columns.start as usize..columns.end as usize]
    }

    /// Blends what `sample` gives at each pixel's place in a raster of `size`.
    fn sample_each(
        &mut self,
        size: Size,
        transform: Transform,
        clip: Rect,
        sample: impl Fn(i64, i64) -> u32,
    ) {
        let (sin, cos) = f64::from(transform.angle).sin_cos();
        let axes =
            [(size.width, transform.size.0, cos, sin), (size.height, transform.size.1, -sin, cos)];
        let [u, v] = axes.map(|(source, shown, along_x, along_y)| {
            Axis::new(source, shown, (along_x, along_y), transform.centre)
        });
        for y in clip.y..clip.bottom() {
            let columns = v.columns(y, u.columns(y, clip.x..clip.right()));
            if columns.is_empty() {
                continue;
            }
            let (mut at_u, mut at_v) = (u.at(columns.start, y), v.at(columns.start, y));
            for pixel in self.row(y, columns) {
                let source = sample(at_u, at_v);
                if source != 0 {
                    *pixel = over(source, *pixel);
                }
                (at_u, at_v) = (at_u + u.per_x, at_v + v.per_x);
            }
        }
    }

    /// An upright mask, such as a word that pops: down and then across, a whole row at a time.
    #[inline(always)]
    fn scale_mask(&mut self, mask: &Raster, transform: Transform, clip: Rect, source: u32) {
        let (width, height) = (mask.size.width as usize, mask.size.height as usize);
        let u = Axis::new(mask.size.width, transform.size.0, (1.0, 0.0), transform.centre);
        let v = Axis::new(mask.size.height, transform.size.1, (0.0, 1.0), transform.centre);
        // A place in a line that has a blank at either end, and its nearness to the next.
        let padded = |at: i64, length: usize| {
            let at = (at + ONE).clamp(0, (length as i64 + 1) * ONE);
            ((at >> 16) as usize, (at >> 8 & 255) as u16)
        };
        let between = |from: u8, to: u8, share: u16| {
            ((u16::from(from) * (256 - share) + u16::from(to) * share) >> 8) as u8
        };
        let columns = Vec::from_iter((clip.x..clip.right()).map(|x| padded(u.at(x, 0), width)));
        let (blank, mut line, mut coverage) =
            (vec![0; width], vec![0; width + 3], vec![0; columns.len()]);
        let row = |place: usize| {
            if (1..=height).contains(&place) {
                &mask.bytes[(place - 1) * width..][..width]
            } else {
                &blank[..]
            }
        };
        for y in clip.y..clip.bottom() {
            let (place, share) = padded(v.at(0, y), height);
            for ((mixed, &upper), &lower) in
                line[1..].iter_mut().zip(row(place)).zip(row(place + 1))
            {
                *mixed = between(upper, lower, share);
            }
            for (mixed, &(place, share)) in coverage.iter_mut().zip(&columns) {
                *mixed = between(line[place], line[place + 1], share);
            }
            blending::masked(self.row(y, clip.x..clip.right()), &coverage, source);
        }
    }

    /// Takes the nearest pixel of an upright, opaque raster, which is several times quicker.
    fn stretch(&mut self, raster: &Raster, transform: Transform, clip: Rect, alpha: u8) {
        let Size { width, height } = raster.size;
        let u = Axis::new(width, transform.size.0, (1.0, 0.0), transform.centre);
        let v = Axis::new(height, transform.size.1, (0.0, 1.0), transform.centre);
        let nearest =
            |at: i64, side: u32| ((at + ONE / 2) / ONE).clamp(0, i64::from(side) - 1) as usize;
        let columns = Vec::from_iter((clip.x..clip.right()).map(|x| nearest(u.at(x, 0), width)));
        let (pixels, mut stretched) = (raster.bytes.as_chunks().0, Vec::new());
        for y in clip.y..clip.bottom() {
            let row = &pixels[nearest(v.at(0, y), height) * width as usize..];
            stretched.clear();
            stretched.extend(columns.iter().map(|&column| row[column]));
            blending::mix(self.row(y, clip.x..clip.right()), &stretched, alpha);
        }
    }
}

/// Where each pixel of the screen falls along one side of a raster. It is all in integers from the
/// screen's corner, so that a pixel comes out the same whichever region it is painted in.
struct Axis {
    origin: i64,
    per_x: i64,
    per_y: i64,
    length: i64,
}

impl Axis {
    fn new(source: u32, shown: f32, direction: (f64, f64), centre: (f32, f32)) -> Self {
        let scale = f64::from(source) / f64::from(shown.max(0.01)) * ONE as f64;
        let (per_x, per_y) = ((direction.0 * scale).round(), (direction.1 * scale).round());
        let middle = (f64::from(source) - 1.0) / 2.0 * ONE as f64;
        let origin =
            middle + (0.5 - f64::from(centre.0)) * per_x + (0.5 - f64::from(centre.1)) * per_y;
        Self {
            origin: origin.round() as i64,
            per_x: per_x as i64,
            per_y: per_y as i64,
            length: i64::from(source) * ONE,
        }
    }

    fn at(&self, x: i32, y: i32) -> i64 {
        self.origin + i64::from(x) * self.per_x + i64::from(y) * self.per_y
    }

    /// Those of `within` that may touch the raster.
    fn columns(&self, y: i32, within: Range<i32>) -> Range<i32> {
        if self.per_x == 0 {
            return within;
        }
        let [a, b] = [-ONE, self.length].map(|edge| (edge - self.at(0, y)) / self.per_x);
        let inside = |x: i64| x.min(within.end.into()).max(within.start.into()) as i32;
        inside(a.min(b) - 1)..inside(a.max(b) + 2)
    }
}

/// The four pixels round a place, weighed by their nearness. Outside the raster there is nothing.
#[inline(always)]
fn bilinear(size: Size, u: i64, v: i64, pixel: impl Fn(usize) -> u32) -> u32 {
    let (x, y, width, height) = (u >> 16, v >> 16, i64::from(size.width), i64::from(size.height));
    let (right, below) = ((u >> 8 & 255) as u32, (v >> 8 & 255) as u32);
    let blend = |[a, b, c, d]: [u32; 4]| match a == b && b == c && c == d {
        // As it is in most of a word's picture.
        true => a,
        false => {
            blending::between(blending::between(a, b, right), blending::between(c, d, right), below)
        }
    };
    if x >= 0 && x + 1 < width && y >= 0 && y + 1 < height {
        let (first, width) = ((y * width + x) as usize, width as usize);
        return blend([
            pixel(first),
            pixel(first + 1),
            pixel(first + width),
            pixel(first + width + 1),
        ]);
    }
    let at = |x: i64, y: i64| {
        if x >= 0 && x < width && y >= 0 && y < height {
            pixel((y * width + x) as usize)
        } else {
            0
        }
    };
    blend([at(x, y), at(x + 1, y), at(x, y + 1), at(x + 1, y + 1)])
}

/// The strength of a soft rectangle at each of `places` along one axis, in 256ths.
fn profile(
    whole: Range<i32>,
    before: i32,
    after: i32,
    places: Range<i32>,
) -> impl Iterator<Item = u32> {
    places.map(move |at| {
        let edge = |depth: i32, feather: i32| soft_edge((depth as f32 + 0.5) / feather as f32);
        (edge(at - whole.start, before).min(edge(whole.end - 1 - at, after)) * 256.0) as u32
    })
}

impl Target for Pixels<'_> {
    type Image = Raster;

    fn upload(&mut self, art: Art) -> Result<Raster, String> {
        let shared = |bitmap: Bitmap| {
            let format = if bitmap.is_opaque() { Format::Opaque } else { Format::Premultiplied };
            Raster { size: bitmap.size(), format, bytes: bitmap.argb().clone() }
        };
        Ok(match art {
            Art::Mask(mask) => {
                Raster { size: mask.size, format: Format::Coverage, bytes: mask.coverage.into() }
            }
            Art::Picture(picture) => shared(picture.into()),
            Art::Bitmap(bitmap) => shared(bitmap),
        })
    }

    fn destroy(&mut self, _: Raster) {}

    fn fill(&mut self, rect: Rect, brush: Brush) -> Result<(), String> {
        let source = blending::source(brush);
        vectorised(
            #[inline(always)]
            || {
                for y in rect.y..rect.bottom() {
                    blending::fill(self.row(y, rect.x..rect.right()), source);
                }
            },
        )
    }

    fn soft(
        &mut self,
        _: &mut Raster,
        rect: Rect,
        feather: Feather,
        clip: Rect,
        brush: Brush,
    ) -> Result<(), String> {
        let (source, columns, rows) =
            (blending::source(brush), clip.x..clip.right(), clip.y..clip.bottom());
        let across = profile(rect.x..rect.right(), feather.left, feather.right, columns.clone());
        let across = Vec::from_iter(across.map(|strength| scaled(source, strength).to_ne_bytes()));
        let down = profile(rect.y..rect.bottom(), feather.top, feather.bottom, rows.clone());
        vectorised(
            #[inline(always)]
            || {
                for (y, strength) in rows.zip(down) {
                    match brush.blend {
                        Blend::Over => {
                            blending::faded_over(self.row(y, columns.clone()), &across, strength)
                        }
                        Blend::Add => {
                            blending::faded_light(self.row(y, columns.clone()), &across, strength)
                        }
                    }
                }
            },
        )
    }

    /// Its strength is the product of two looked up, which is much quicker than sampling its picture.
    fn oval(
        &mut self,
        _: &mut Raster,
        transform: Transform,
        clip: Rect,
        brush: Brush,
    ) -> Result<(), String> {
        static PROFILE: LazyLock<Vec<u32>> = LazyLock::new(|| {
            let steps = OVAL_STEPS as i32;
            profile(0..steps, steps / 2, steps / 2, 0..steps).collect()
        });
        let (source, profile) = (blending::source(brush), &PROFILE[..]);
        let strength = |at: i64| profile.get((at >> 16) as usize).copied().unwrap_or(0);
        self.sample_each(Size::new(OVAL_STEPS, OVAL_STEPS), transform, clip, |u, v| {
            scaled(source, (strength(u) * strength(v)) >> 8)
        });
        Ok(())
    }

    fn copy(
        &mut self,
        raster: &mut Raster,
        from: Rect,
        to: Rect,
        brush: Brush,
    ) -> Result<(), String> {
        let (source, Rgba([.., alpha])) = (blending::source(brush), brush.colour);
        vectorised(
            #[inline(always)]
            || {
                for y in 0..to.height {
                    let (row, span) = (self.row(to.y + y, to.x..to.right()), raster.span(from, y));
                    if raster.format == Format::Coverage {
                        blending::masked(row, &raster.bytes[span], source);
                        continue;
                    }
                    let pixels = &raster.bytes.as_chunks().0[span];
                    match raster.format {
                        _ if brush.blend == Blend::Add && brush.colour.0[..3] == [255; 3] => {
                            blending::faded_light(row, pixels, weight(alpha.into()))
                        }
                        _ if is_tinted(brush) => {
                            for (pixel, &new) in row.iter_mut().zip(pixels) {
                                *pixel = over(multiplied(u32::from_ne_bytes(new), source), *pixel);
                            }
                        }
                        Format::Opaque if alpha == 255 => row.copy_from_slice(pixels),
                        Format::Opaque => blending::mix(row, pixels, alpha),
                        _ => blending::faded_over(row, pixels, weight(alpha.into())),
                    }
                }
            },
        )
    }

    fn copy_transformed(
        &mut self,
        raster: &mut Raster,
        transform: Transform,
        clip: Rect,
        brush: Brush,
    ) -> Result<(), String> {
        let (source, size, bytes) = (blending::source(brush), raster.size, &raster.bytes[..]);
        let is_scene = raster.format == Format::Opaque && size.rect().pixels() >= SCENE_PIXELS;
        if is_scene && transform.angle == 0.0 && !is_tinted(brush) {
            self.stretch(raster, transform, clip, brush.colour.0[3]);
        } else if raster.format == Format::Coverage && transform.angle == 0.0 {
            return vectorised(
                #[inline(always)]
                || self.scale_mask(raster, transform, clip, source),
            );
        } else if raster.format == Format::Coverage {
            self.sample_each(size, transform, clip, |u, v| {
                scaled(source, weight(bilinear(size, u, v, |at| bytes[at].into())))
            });
        } else {
            let pixels = bytes.as_chunks().0;
            self.sample_each(size, transform, clip, |u, v| {
                multiplied(bilinear(size, u, v, |at| u32::from_ne_bytes(pixels[at])), source)
            });
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_scene_stretched_to_twice_its_size_has_each_pixel_four_times_in_any_part() {
        let source = Size::new(640, 480);
        let pixel = |x: i32, y: i32| [x as u8, y as u8, 0, 255];
        let bytes = (0..480).flat_map(|y| (0..640).flat_map(move |x| pixel(x, y))).collect();
        let mut frame = vec![0; 100 * 100 * 4];
        let mut target = Pixels { bytes: &mut frame, pitch: 400 };
        let mut raster = target.upload(Art::Bitmap(Bitmap::from_rgba(source, bytes))).unwrap();
        let transform =
            Transform { source, centre: (640.0, 480.0), size: (1280.0, 960.0), angle: 0.0 };
        for part in [Rect::new(0, 0, 33, 100), Rect::new(33, 0, 67, 100)] {
            target.copy_transformed(&mut raster, transform, part, Rgba::WHITE.into()).unwrap();
        }
        for (at, &argb) in (0..).zip(frame.as_chunks().0) {
            assert_eq!(
                u32::from_ne_bytes(argb).rotate_left(8).to_be_bytes(),
                pixel(at % 100 / 2, at / 200)
            );
        }
    }
}
