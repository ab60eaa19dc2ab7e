//! Gives a tile another colour, and keeps its shading.

use std::collections::BTreeMap;

use crate::gfx::Rgba;
use crate::skin::pictures::picture::{Picture, chroma, luma};

/// A tile with more colours is shaded, and none of them stands for it.
const FEW_COLOURS: usize = 16;
/// A colour with less chroma is a grey.
const FAINTEST_HUE: u8 = 24;

/// The commonest of few colours, or the mean of many. Hues count for more than greys, and greys
/// for more than the black and white of outlines and highlights.
pub fn main_colour(tile: &Picture) -> Rgba {
    let weight = |pixel: [u8; 4]| {
        let from_ends = (luma(pixel).min(1.0 - luma(pixel)) * 32.0) as u64;
        u64::from(pixel[3]) * (1 + from_ends + 4 * u64::from(chroma(pixel)))
    };
    let (mut few, mut sums, mut total) = (BTreeMap::new(), [0; 3], 0);
    for &pixel @ [red, green, blue, _] in tile.pixels().iter().filter(|pixel| pixel[3] > 0) {
        let weight = weight(pixel);
        if few.len() <= FEW_COLOURS {
            *few.entry([red, green, blue]).or_insert(0) += weight;
        }
        sums = [0, 1, 2].map(|n| sums[n] + u64::from(pixel[n]) * weight);
        total += weight;
    }
    let commonest = few.iter().max_by_key(|colour| colour.1).filter(|_| few.len() <= FEW_COLOURS);
    let [red, green, blue] =
        commonest.map_or_else(|| sums.map(|sum| (sum / total.max(1)) as u8), |colour| *colour.0);
    Rgba([red, green, blue, 255])
}

/// Each pixel is taken as a mix of `old` with white and black, and gets `new` in place of that
/// share. So `old` becomes `new` exactly, and white and black stay.
pub fn swapped(tile: Picture, Rgba(old): Rgba, Rgba(new): Rgba) -> Picture {
    let hue = |pixel: [u8; 4]| {
        let channels = [0, 1, 2].map(|n| f32::from(pixel[n]));
        channels.map(|channel| channel - channels.iter().sum::<f32>() / 3.0)
    };
    let dot = |a: [f32; 3], b: [f32; 3]| a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
    let (old_hue, old_shade) = (hue(old), luma(old));
    let share = |pixel: [u8; 4]| match luma(pixel) {
        _ if pixel[..3] == old[..3] => 1.0,
        _ if chroma(old) >= FAINTEST_HUE => dot(hue(pixel), old_hue) / dot(old_hue, old_hue),
        shade if shade < old_shade => shade / old_shade,
        shade => (1.0 - shade) / (1.0 - old_shade).max(0.001),
    };
    tile.map(|pixel| {
        let share = share(pixel).clamp(0.0, 1.5);
        let moved =
            |n: usize| f32::from(pixel[n]) + share * (f32::from(new[n]) - f32::from(old[n]));
        let [red, green, blue] = [0, 1, 2].map(|n| moved(n).round() as u8);
        [red, green, blue, pixel[3]]
    })
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};

    use super::*;
    use crate::gfx::Size;

    fn row(pixels: &[[u8; 4]]) -> Picture {
        Picture::new(Size::new(pixels.len() as u32, 1), pixels.concat()).unwrap()
    }

    fn recoloured(tile: Picture, new: Rgba) -> Picture {
        let old = main_colour(&tile);
        swapped(tile, old, new)
    }

    #[test]
    fn pixel_art_gets_the_new_colour_exactly_and_keeps_its_white_and_black() {
        let mut random = rand_pcg::Pcg32::seed_from_u64(1);
        for round in 0..500 {
            let mut colour = || Rgba::hex(random.random_range(0..1 << 24));
            let (old, new) = (if round == 0 { Rgba::hex(0x808080) } else { colour() }, colour());
            if !(0.15..0.85).contains(&luma(old.0)) {
                continue;
            }
            let tile = |main| row(&[[255; 4], [255; 4], [255; 4], main, [0, 0, 0, 255], [0; 4]]);
            assert_eq!(recoloured(tile(old.0), new), tile(new.0), "{old:?} to {new:?}");
        }
    }

    #[test]
    fn shaded_art_takes_the_new_hue_and_keeps_the_order_of_its_shades() {
        let shades = Vec::from_iter((40..=250).step_by(5).map(|red| [red, red / 8, 0, 200]));
        let blue = recoloured(row(&shades), Rgba::hex(0x0020a0));
        assert!(
            blue.pixels().iter().all(|&[red, _, blue, alpha]| red < 8 && blue > 30 && alpha == 200)
        );
        assert!(blue.pixels().is_sorted_by_key(|pixel| pixel[2]));
    }
}
