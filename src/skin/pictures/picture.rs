//! Pixels in memory: scaling and tinting.

use fast_image_resize::images::{Image, ImageRef};
use fast_image_resize::{FilterType, PixelType, ResizeAlg, ResizeOptions, Resizer};

use crate::ui::{Rgba, Size};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::EnumString)]
#[strum(ascii_case_insensitive)]
pub enum Scaling {
    #[default]
    Smooth,
    Pixel,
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
        Self { size: Size::new(1, 1), bytes: vec![0; 4] }
    }
}

impl Picture {
    /// None unless the bytes are that many pixels, and at least one.
    pub(super) fn new(size: Size, bytes: Vec<u8>) -> Option<Self> {
        (!bytes.is_empty() && bytes.len() as i64 == size.rect().pixels() * 4)
            .then_some(Self { size, bytes })
    }

    pub fn into_parts(self) -> (Size, Vec<u8>) {
        (self.size, self.bytes)
    }

    pub(super) fn size(&self) -> Size {
        self.size
    }

    /// The mean, from 0 to 1, as it would look on black.
    pub(super) fn brightness(&self) -> f32 {
        let pixels = self.bytes.as_chunks::<4>().0;
        let luma = |pixel: &[u8; 4]| {
            let [red, green, blue, alpha] = pixel.map(|channel| f32::from(channel) / 255.0);
            (0.3 * red + 0.59 * green + 0.11 * blue) * alpha
        };
        pixels.iter().map(luma).sum::<f32>() / pixels.len() as f32
    }

    /// Painted with a grey wherever `coverage`, a byte for each pixel, says.
    pub(super) fn inked(mut self, grey: u8, coverage: &[u8]) -> Self {
        for (pixel, &share) in self.bytes.as_chunks_mut::<4>().0.iter_mut().zip(coverage) {
            for (channel, ink) in pixel.iter_mut().zip([grey, grey, grey, 255]) {
                *channel = mix(*channel, ink, share);
            }
        }
        self
    }

    fn map(mut self, change: impl Fn([u8; 4]) -> [u8; 4]) -> Self {
        for pixel in self.bytes.as_chunks_mut().0 {
            *pixel = change(*pixel);
        }
        self
    }

    pub(super) fn keyed(self, key: Option<Rgba>) -> Self {
        self.map(
            |pixel| if key.is_some_and(|key| key.0[..3] == pixel[..3]) { [0; 4] } else { pixel },
        )
    }

    pub(super) fn faded(self, share: f32) -> Self {
        self.map(|pixel| Rgba(pixel).faded(share).0)
    }

    /// Opaque, as it looks on a ground of this colour.
    pub(super) fn over(self, Rgba(ground): Rgba) -> Self {
        self.map(|pixel| match pixel[3] {
            255 => pixel,
            alpha => {
                [0, 1, 2, 3].map(|n| if n == 3 { 255 } else { mix(ground[n], pixel[n], alpha) })
            }
        })
    }

    pub(super) fn stretched(&self, size: Size, scaling: Scaling) -> Self {
        self.resized(size, scaling, ResizeOptions::new())
    }

    /// Fills `size` with its middle, keeping its proportions.
    pub(super) fn covering(&self, size: Size, scaling: Scaling) -> Self {
        self.resized(size, scaling, ResizeOptions::new().fit_into_destination(None))
    }

    /// Colours are weighted by alpha as they mix, so clear pixels leave no fringe.
    fn resized(&self, size: Size, scaling: Scaling, options: ResizeOptions) -> Self {
        let algorithm = match scaling {
            Scaling::Pixel if size.width >= self.size.width => ResizeAlg::Nearest,
            Scaling::Pixel => ResizeAlg::Convolution(FilterType::Box),
            Scaling::Smooth => ResizeAlg::Convolution(FilterType::CatmullRom),
        };
        let has_alpha = self.bytes.as_chunks::<4>().0.iter().any(|pixel| pixel[3] < 255);
        let options = options.resize_alg(algorithm).use_alpha(has_alpha);
        let mut target = Image::new(size.width, size.height, PixelType::U8x4);
        let done = ImageRef::new(self.size.width, self.size.height, &self.bytes, PixelType::U8x4)
            .is_ok_and(|source| Resizer::new().resize(&source, &mut target, &options).is_ok());
        if !done {
            log::error!("cannot scale a picture from {:?} to {size:?}", self.size);
        }
        Self { size, bytes: target.into_vec() }
    }
}

/// `share` 255ths of the way from `under` to `over`.
fn mix(under: u8, over: u8, share: u8) -> u8 {
    ((u32::from(over) * u32::from(share) + u32::from(under) * u32::from(255 - share)) / 255) as u8
}
