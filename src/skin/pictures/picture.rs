//! Pixels in memory: scaling and tinting.

use std::collections::HashSet;
use std::ops::Range;

use fast_image_resize::images::{Image, ImageRef};
use fast_image_resize::{FilterType, PixelType, ResizeAlg, ResizeOptions, Resizer};

use crate::gfx::{Bitmap, Rect, Rgba, Size};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, strum::VariantNames,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Scaling {
    Smooth,
    Pixel,
}

/// A part of a picture, whose edges may fall between pixels.
#[derive(Clone, Copy)]
pub struct Crop {
    pub left: f64,
    pub top: f64,
    pub width: f64,
    pub height: f64,
}

/// Red, green, blue and straight alpha, row by row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    size: Size,
    bytes: Vec<u8>,
}

/// One clear pixel.
impl Default for Picture {
    fn default() -> Self {
        Self::blank(Size::new(1, 1))
    }
}

impl From<Picture> for Bitmap {
    fn from(picture: Picture) -> Self {
        Self::from_rgba(picture.size, picture.bytes)
    }
}

impl Picture {
    /// None unless the bytes are that many pixels, and at least one.
    pub fn new(size: Size, bytes: Vec<u8>) -> Option<Self> {
        (!bytes.is_empty() && bytes.len() as i64 == size.rect().pixels() * 4)
            .then_some(Self { size, bytes })
    }

    pub fn blank(size: Size) -> Self {
        Self { size, bytes: vec![0; size.rect().pixels() as usize * 4] }
    }

    pub fn to_png(&self) -> Result<Vec<u8>, png::EncodingError> {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.size.width, self.size.height);
        encoder.set_color(png::ColorType::Rgba);
        encoder.write_header()?.write_image_data(&self.bytes)?;
        Ok(file)
    }

    pub fn pixels(&self) -> &[[u8; 4]] {
        self.bytes.as_chunks().0
    }

    pub fn pixels_mut(&mut self) -> &mut [[u8; 4]] {
        self.bytes.as_chunks_mut().0
    }

    /// Whether it is drawn in white or grey, give or take a slight cast.
    pub fn is_colourless(&self) -> bool {
        let total = |of: fn([u8; 4]) -> u8| {
            let weighted = |&pixel: &[u8; 4]| u64::from(of(pixel)) * u64::from(pixel[3]);
            self.pixels().iter().map(weighted).sum::<u64>()
        };
        total(chroma) <= total(|_| 32)
    }

    /// Whether all its pixels are the same.
    pub fn is_flat(&self) -> bool {
        self.pixels().iter().all(|pixel| *pixel == self.pixels()[0])
    }

    /// The mean, from 0 to 1.
    pub fn opacity(&self) -> f32 {
        (self.pixels().iter().map(|pixel| u64::from(pixel[3])).sum::<u64>()
            / self.pixels().len() as u64) as f32
            / 255.0
    }

    fn is_opaque(&self) -> bool {
        // With no early exit, the loop is vectorised.
        let common =
            self.pixels().iter().fold(u32::MAX, |all, &pixel| all & u32::from_ne_bytes(pixel));
        common.to_ne_bytes()[3] == 255
    }

    /// The box around all that can be seen in it.
    pub fn drawn_area(&self) -> Option<Rect> {
        let shows = |pixel: &[u8; 4]| pixel[3] > 8;
        let rows = (0..).zip(self.pixels().chunks(self.size.width as usize));
        let spans = rows.filter_map(|(y, row)| {
            Some(Rect::between(
                row.iter().position(shows)? as i32,
                y,
                row.iter().rposition(shows)? as i32 + 1,
                y + 1,
            ))
        });
        spans.reduce(Rect::union)
    }

    pub fn may_be_pixel_art(size: Size) -> bool {
        size.width.max(size.height) <= 640
    }

    /// Pixel art is tiny, or small with few colours.
    pub fn likely_scaling(&self) -> Scaling {
        let side = self.size.width.max(self.size.height);
        let mut colours = HashSet::new();
        let has_few_colours = Self::may_be_pixel_art(self.size)
            && self.pixels().iter().all(|pixel| !colours.insert(pixel) || colours.len() <= 16);
        if side <= 20 || has_few_colours { Scaling::Pixel } else { Scaling::Smooth }
    }

    /// The bytes of each row of a rectangle inside it.
    fn rows_of(&self, rect: Rect) -> impl Iterator<Item = Range<usize>> + use<> {
        let pitch = self.size.width as usize * 4;
        (rect.y..rect.bottom()).map(move |y| {
            y as usize * pitch + rect.x as usize * 4..y as usize * pitch + rect.right() as usize * 4
        })
    }

    pub fn cropped(&self, rect: Rect) -> Self {
        let Some(rect) = rect.overlap(self.size.rect()) else { return Self::default() };
        Self {
            size: rect.size(),
            bytes: self.rows_of(rect).map(|row| &self.bytes[row]).collect::<Vec<_>>().concat(),
        }
    }

    /// `place` is inside it, and of the other's size.
    pub fn paste(&mut self, other: &Self, place: Rect) {
        self.paste_bytes(&other.bytes, place);
    }

    /// Fills `place` from the start of `bytes`.
    pub fn paste_bytes(&mut self, bytes: &[u8], place: Rect) {
        for (to, from) in self.rows_of(place).zip(bytes.chunks(place.width as usize * 4)) {
            self.bytes[to].copy_from_slice(from);
        }
    }

    /// With a part replaced by the same part of another picture.
    pub fn with_part_of(self, other: &Self, part: Rect) -> Self {
        self.combined(other, part, |_, new| new)
    }

    /// With a part of another picture drawn over the same part of it.
    pub fn under_part_of(self, other: &Self, part: Rect) -> Self {
        self.combined(other, part, |old, new| {
            let (own, left) =
                (u32::from(new[3]) * 255, u32::from(old[3]) * u32::from(255 - new[3]));
            let channel = |n: usize| {
                ((u32::from(new[n]) * own + u32::from(old[n]) * left) / (own + left).max(1)) as u8
            };
            if own == 0 {
                old
            } else {
                [channel(0), channel(1), channel(2), ((own + left) / 255) as u8]
            }
        })
    }

    fn combined(mut self, other: &Self, part: Rect, mix: fn([u8; 4], [u8; 4]) -> [u8; 4]) -> Self {
        // Two cells of a sheet that is not at a whole scale may differ by a pixel.
        if other.size != self.size {
            let other = other.stretched(self.size, Scaling::Pixel);
            return self.combined(&other, part, mix);
        }
        for row in self.rows_of(part) {
            let new = other.bytes[row.clone()].as_chunks().0;
            for (old, &new) in self.bytes[row].as_chunks_mut().0.iter_mut().zip(new) {
                *old = mix(*old, new);
            }
        }
        self
    }

    /// Adds rows below: the middle of another picture, which is at least as wide.
    pub fn append(&mut self, other: &Self) {
        let margin = (other.size.width - self.size.width) as i32 / 2;
        let middle = Size::new(self.size.width, other.size.height).rect().moved(margin, 0);
        other.rows_of(middle).for_each(|row| self.bytes.extend_from_slice(&other.bytes[row]));
        self.size.height += other.size.height;
    }

    pub fn remove_top_rows(&mut self, count: u32) {
        self.bytes.drain(..(count * self.size.width) as usize * 4);
        self.size.height -= count;
    }

    /// Shrunk, if need be, so that neither side is longer.
    pub fn at_most(self, side: u32) -> Self {
        let size = Size::new(self.size.width.min(side), self.size.height.min(side));
        if size == self.size { self } else { self.stretched(size, Scaling::Smooth) }
    }

    /// Of what can be seen in it, from 0 to 1.
    pub fn average_shade(&self) -> f32 {
        (self.brightness() / self.opacity().max(0.01)).max(0.01)
    }

    /// In shades of one colour: the shade `average` becomes that colour itself.
    pub fn tinted(self, Rgba(colour): Rgba, average: f32) -> Self {
        self.map(|pixel @ [.., alpha]| {
            let shade = luma(pixel);
            let (towards, share) = if shade < average {
                (0, 1.0 - shade / average)
            } else {
                (255, (shade - average) / (1.2 - average))
            };
            let [red, green, blue, _] =
                colour.map(|channel| mix(channel, towards, (share * 255.0) as u8));
            [red, green, blue, alpha]
        })
    }

    /// Multiplied by another picture's mean colour, made as bright as it can be. That still
    /// darkens it, so it is made more opaque too.
    pub fn in_colour_of(self, other: &Self) -> Self {
        let total = |channel: usize| {
            other
                .pixels()
                .iter()
                .map(|pixel| u64::from(pixel[channel]) * u64::from(pixel[3]))
                .sum::<u64>()
        };
        let totals = [0, 1, 2].map(total);
        let most = totals.into_iter().fold(1, u64::max);
        // With a little white, so that a deep blue still shows on a dark board.
        let tint = totals.map(|total| mix((total * 255 / most) as u8, 255, 40));
        self.map(|pixel @ [.., alpha]| {
            let [red, green, blue] = [0, 1, 2].map(|n| mix(0, pixel[n], tint[n]));
            [red, green, blue, alpha.saturating_add(alpha / 3 * 2)]
        })
    }

    pub fn into_parts(self) -> (Size, Vec<u8>) {
        (self.size, self.bytes)
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// The mean, from 0 to 1, as it would look on black.
    pub fn brightness(&self) -> f32 {
        self.pixels().iter().map(|&pixel| luma(pixel) * f32::from(pixel[3]) / 255.0).sum::<f32>()
            / self.pixels().len() as f32
    }

    /// Painted with a grey wherever `coverage`, a byte for each pixel, says.
    pub fn inked(mut self, grey: u8, coverage: &[u8]) -> Self {
        for (pixel, &share) in self.bytes.as_chunks_mut::<4>().0.iter_mut().zip(coverage) {
            for (channel, ink) in pixel.iter_mut().zip([grey, grey, grey, 255]) {
                *channel = mix(*channel, ink, share);
            }
        }
        self
    }

    pub fn map(mut self, change: impl Fn([u8; 4]) -> [u8; 4]) -> Self {
        for pixel in self.bytes.as_chunks_mut().0 {
            *pixel = change(*pixel);
        }
        self
    }

    /// With one colour made clear. An edge pixel that is a blend of that colour and a neighbour
    /// becomes the neighbour, partly clear, so that smoothed art has no fringe.
    pub fn keyed(mut self, key: Option<Rgba>) -> Self {
        let Some(Rgba(key)) = key else { return self };
        let (before, Size { width, height }) = (self.pixels().to_vec(), self.size);
        let from_key = |pixel: [u8; 4]| [0, 1, 2].map(|n| f32::from(pixel[n]) - f32::from(key[n]));
        let dot = |a: [f32; 3], b: [f32; 3]| a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
        for (index, pixel) in (0u32..).zip(self.bytes.as_chunks_mut::<4>().0) {
            let near = |at: u32, end: u32| at.saturating_sub(1)..end.min(at + 2);
            let around = || {
                near(index / width, height)
                    .flat_map(|y| near(index % width, width).map(move |x| (y * width + x) as usize))
                    .map(|at| before[at])
            };
            if pixel[..3] == key[..3] {
                *pixel = [0; 4];
            } else if around().any(|other| other[..3] == key[..3]) {
                let inner = around()
                    .max_by_key(|&other| dot(from_key(other), from_key(other)) as u32)
                    .unwrap_or(*pixel);
                let (own, full) = (from_key(*pixel), from_key(inner));
                let share = dot(own, full) / dot(full, full);
                if (0..3).all(|n| (own[n] - full[n] * share).abs() < 12.0) {
                    *pixel = Rgba(inner).faded(share).0;
                }
            }
        }
        self
    }

    pub fn faded(self, share: f32) -> Self {
        self.map(|pixel| Rgba(pixel).faded(share).0)
    }

    /// Opaque, as it looks on a ground of this colour.
    pub fn over(self, Rgba(ground): Rgba) -> Self {
        if self.is_opaque() {
            return self;
        }
        self.map(|pixel| match pixel[3] {
            255 => pixel,
            alpha => {
                [0, 1, 2, 3].map(|n| if n == 3 { 255 } else { mix(ground[n], pixel[n], alpha) })
            }
        })
    }

    pub fn stretched(&self, size: Size, scaling: Scaling) -> Self {
        self.resized(size, algorithm(scaling, self.size.width.into(), size), ResizeOptions::new())
    }

    /// Fills `size` with its middle, keeping its proportions.
    pub fn covering(&self, size: Size, scaling: Scaling) -> Self {
        let options = ResizeOptions::new().fit_into_destination(None);
        self.resized(size, algorithm(scaling, self.size.width.into(), size), options)
    }

    /// The pixels round the part count too, so that neighbouring parts join without a seam.
    pub fn part_stretched(&self, part: Crop, size: Size, scaling: Scaling) -> Self {
        // Rounding may have put an edge just outside, which the resizer would refuse.
        let inside = |start: f64, length: f64, side: u32| {
            let (side, start) = (f64::from(side), start.max(0.0));
            (start, if start + length < side { length } else { side - start - 1e-9 })
        };
        let (left, width) = inside(part.left, part.width, self.size.width);
        let (top, height) = inside(part.top, part.height, self.size.height);
        self.resized(
            size,
            algorithm(scaling, width, size),
            ResizeOptions::new().crop(left, top, width, height),
        )
    }

    /// Colours are weighted by alpha as they mix, so clear pixels leave no fringe.
    fn resized(&self, size: Size, algorithm: ResizeAlg, options: ResizeOptions) -> Self {
        let options = options.resize_alg(algorithm).use_alpha(!self.is_opaque());
        let mut target = Image::new(size.width, size.height, PixelType::U8x4);
        let done = ImageRef::new(self.size.width, self.size.height, &self.bytes, PixelType::U8x4)
            .is_ok_and(|source| Resizer::new().resize(&source, &mut target, &options).is_ok());
        if !done {
            log::error!("cannot scale a picture from {:?} to {size:?}", self.size);
        }
        Self { size, bytes: target.into_vec() }
    }
}

fn algorithm(scaling: Scaling, from_width: f64, to: Size) -> ResizeAlg {
    match scaling {
        Scaling::Pixel if f64::from(to.width * 2) > from_width => ResizeAlg::Nearest,
        Scaling::Pixel => ResizeAlg::Convolution(FilterType::Box),
        Scaling::Smooth => ResizeAlg::Convolution(FilterType::CatmullRom),
    }
}

/// `share` 255ths of the way from `under` to `over`.
fn mix(under: u8, over: u8, share: u8) -> u8 {
    ((u32::from(over) * u32::from(share) + u32::from(under) * u32::from(255 - share)) / 255) as u8
}

/// How far a colour is from grey.
pub(super) fn chroma([red, green, blue, _]: [u8; 4]) -> u8 {
    red.max(green).max(blue) - red.min(green).min(blue)
}

/// From 0 to 1, whatever its alpha.
pub(super) fn luma([red, green, blue, _]: [u8; 4]) -> f32 {
    (0.3 * f32::from(red) + 0.59 * f32::from(green) + 0.11 * f32::from(blue)) / 255.0
}
