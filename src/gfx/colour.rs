//! A colour, and whether it can be read on another.

use std::fmt;
use std::sync::LazyLock;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rgba(pub [u8; 4]);

/// WCAG's contrast ratio: 1 for equal colours, and 21 for black on white.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Contrast(pub f32);

impl Contrast {
    /// What WCAG asks of text. Black or white has it on any colour.
    pub const TEXT: Self = Self(4.5);
    /// What it asks of large text, and of lines that mean something.
    pub const LARGE: Self = Self(3.0);
}

/// The light that each sRGB value gives.
static LINEAR: LazyLock<[f32; 256]> = LazyLock::new(|| {
    std::array::from_fn(|value| match value as f32 / 255.0 {
        share @ ..=0.04045 => share / 12.92,
        share => ((share + 0.055) / 1.055).powf(2.4),
    })
});

/// The least share, from `start` to 1, that is enough. It is 1 if none is.
pub(super) fn least_share(start: f32, is_enough: impl Fn(f32) -> bool) -> f32 {
    if is_enough(start) {
        return start;
    }
    let halve = |(low, high): (f32, f32), _| {
        let middle = f32::midpoint(low, high);
        if is_enough(middle) { (low, middle) } else { (middle, high) }
    };
    (0..8).fold((start, 1.0), halve).1
}

impl Rgba {
    pub const WHITE: Self = Self([255; 4]);
    pub const BLACK: Self = Self::hex(0);

    pub const fn hex(rgb: u32) -> Self {
        Self((rgb << 8 | 0xff).to_be_bytes())
    }

    /// Each pixel counts by its opacity.
    pub fn mean(pixels: &[[u8; 4]]) -> Self {
        let total = |of: &dyn Fn([u64; 4]) -> u64| {
            pixels.iter().map(|pixel| of(pixel.map(u64::from))).sum::<u64>()
        };
        let alpha = total(&|pixel| pixel[3]);
        let [red, green, blue] =
            [0, 1, 2].map(|at| total(&|pixel| pixel[at] * pixel[3]) / alpha.max(1));
        Self([red, green, blue, alpha / pixels.len().max(1) as u64].map(|value| value as u8))
    }

    /// From 0 to 1.
    pub fn opacity(self) -> f32 {
        f32::from(self.0[3]) / 255.0
    }

    pub fn opaque(self) -> Self {
        let [red, green, blue, _] = self.0;
        Self([red, green, blue, 255])
    }

    /// With a share of its opacity, from 0 to 1.
    pub fn faded(self, share: f32) -> Self {
        let [red, green, blue, alpha] = self.0;
        Self([red, green, blue, (f32::from(alpha) * share).round() as u8])
    }

    /// A share of the way to another.
    pub fn mixed(self, other: Self, share: f32) -> Self {
        Self([0, 1, 2, 3].map(|at| {
            let (from, to) = (f32::from(self.0[at]), f32::from(other.0[at]));
            (from + (to - from) * share).round() as u8
        }))
    }

    /// As it looks on an opaque ground.
    pub fn over(self, ground: Self) -> Self {
        ground.mixed(self.opaque(), self.opacity())
    }

    fn luminance(self) -> f32 {
        let [red, green, blue, _] = self.0.map(|value| LINEAR[usize::from(value)]);
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }

    /// Brighter than a middle grey, so that added light hardly shows on it.
    pub fn is_pale(self) -> bool {
        self.luminance() > 0.22
    }

    /// When it is drawn on an opaque ground.
    pub fn contrast_on(self, ground: Self) -> Contrast {
        let [own, other] = [self.over(ground), ground].map(|colour| colour.luminance() + 0.05);
        Contrast(own.max(other) / own.min(other))
    }

    /// Itself if it has that contrast, and otherwise as little darker or lighter as gives it.
    pub fn readable_on(self, ground: Self, wanted: Contrast) -> Self {
        if self.contrast_on(ground) >= wanted {
            return self;
        }
        let (near, far) = match self.luminance() > ground.luminance() {
            true => (Self::WHITE, Self::BLACK),
            false => (Self::BLACK, Self::WHITE),
        };
        let reach = |end: Self| end.contrast_on(ground);
        let end = if reach(near) >= wanted || reach(near) >= reach(far) { near } else { far };
        let moved = |share: f32| match end {
            // Mixing in black would turn a pastel grey.
            Self::BLACK => {
                Self(self.0.map(|value| value.saturating_sub((255.0 * share) as u8))).opaque()
            }
            _ => self.mixed(end, share),
        };
        moved(least_share(0.0, |share| moved(share).contrast_on(ground) >= wanted))
    }
}

/// `#rrggbb`, or `#rrggbbaa` if it is not opaque.
impl fmt::Display for Rgba {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match u32::from_be_bytes(self.0) {
            rgba if *self == self.opaque() => write!(out, "#{:06x}", rgba >> 8),
            rgba => write!(out, "#{rgba:08x}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn contrast_is_the_ratio_that_wcag_defines() {
        for (ink, ratio) in [(0x000000, 21.0), (0x767676, 4.54), (0xff0000, 4.0), (0x0000ff, 8.59)]
        {
            let Contrast(found) = Rgba::hex(ink).contrast_on(Rgba::WHITE);
            assert!((found - ratio).abs() < 0.01, "{ink:06x}: {found}");
        }
    }
}
