//! Arithmetic on premultiplied ARGB pixels, in loops that the compiler vectorises.

use crate::gfx::{Blend, Brush, Rgba};

/// As SDL stores ARGB8888: a `u32` in the machine's byte order.
pub type Pixel = [u8; 4];

const EVEN: u32 = 0x00ff_00ff;
const ALPHA: u32 = 0xff00_0000;

/// From 0..=255 to 0..=256, so that a shift divides exactly at both ends.
#[inline(always)]
pub fn weight(alpha: u32) -> u32 {
    alpha + (alpha >> 7)
}

/// Every channel, by `weight` 256ths.
#[inline(always)]
pub fn scaled(pixel: u32, weight: u32) -> u32 {
    let even = (pixel & EVEN).wrapping_mul(weight) >> 8;
    let odd = (pixel >> 8 & EVEN).wrapping_mul(weight);
    even & EVEN | odd & !EVEN
}

#[inline(always)]
fn premultiplied(Rgba([red, green, blue, alpha]): Rgba) -> u32 {
    let colour = scaled(u32::from_be_bytes([0, red, green, blue]), weight(alpha.into()));
    colour | u32::from(alpha) << 24
}

/// With no alpha, a premultiplied pixel hides nothing, and so adds as light does.
pub fn source(Brush { colour, blend }: Brush) -> u32 {
    match blend {
        Blend::Over => premultiplied(colour),
        Blend::Add => premultiplied(colour) & !ALPHA,
    }
}

/// `weight` 256ths of the way from one to the other.
#[inline(always)]
pub fn between(from: u32, to: u32, weight: u32) -> u32 {
    let pair = |shift: u32| (from >> shift & EVEN) * (256 - weight) + (to >> shift & EVEN) * weight;
    pair(0) >> 8 & EVEN | pair(8) & !EVEN
}

/// Channel by channel.
#[inline(always)]
pub fn multiplied(pixel: u32, by: u32) -> u32 {
    let channel = |shift: u32| (((pixel >> shift & 255) * weight(by >> shift & 255)) >> 8) << shift;
    channel(0) | channel(8) | channel(16) | channel(24)
}

/// The result is opaque, as a window's pixels must be.
#[inline(always)]
pub fn over(source: u32, under: Pixel) -> Pixel {
    let rest = scaled(u32::from_ne_bytes(under), 256 - weight(source >> 24));
    // Light can overflow a channel. The carries then fill it.
    let sum = |shift: u32| {
        let sum = (source >> shift & EVEN) + (rest >> shift & EVEN);
        let carries = sum & !EVEN;
        ((sum | (carries - (carries >> 8))) & EVEN) << shift
    };
    (sum(0) | sum(8) | ALPHA).to_ne_bytes()
}

/// Pixels in one pass of the vectorised loop.
const RUN: usize = 16;

/// `over`, for one source on a whole row.
#[inline(always)]
pub fn fill(row: &mut [Pixel], source: u32) {
    let kept = (256 - weight(source >> 24)) as u16;
    let added = [(source | ALPHA).to_ne_bytes(); RUN];
    let (runs, rest) = row.as_chunks_mut::<RUN>();
    for run in runs {
        for (byte, &added) in run.as_flattened_mut().iter_mut().zip(added.as_flattened()) {
            *byte = ((u16::from(*byte).wrapping_mul(kept) >> 8) as u8).saturating_add(added);
        }
    }
    rest.iter_mut().for_each(|pixel| *pixel = over(source, *pixel));
}

/// Premultiplied pixels over a row, at `strength` 256ths.
#[inline(always)]
pub fn faded_over(row: &mut [Pixel], pixels: &[Pixel], strength: u32) {
    let pairs = row.iter_mut().zip(pixels.iter().map(|&pixel| u32::from_ne_bytes(pixel)));
    match strength {
        0 => {}
        256 => {
            for (pixel, new) in pairs {
                *pixel = over(new, *pixel);
            }
        }
        _ => {
            for (pixel, new) in pairs {
                *pixel = over(scaled(new, strength), *pixel);
            }
        }
    }
}

/// One source over a row, as far as each pixel is covered.
#[inline(always)]
pub fn masked(row: &mut [Pixel], coverage: &[u8], source: u32) {
    for (pixel, &coverage) in row.iter_mut().zip(coverage) {
        *pixel = over(scaled(source, weight(coverage.into())), *pixel);
    }
}

/// `faded_over`, for pixels of light, in half the time.
#[inline(always)]
pub fn faded_light(row: &mut [Pixel], pixels: &[Pixel], strength: u32) {
    for (byte, &new) in row.as_flattened_mut().iter_mut().zip(pixels.as_flattened()) {
        *byte = byte.saturating_add((u16::from(new).wrapping_mul(strength as u16) >> 8) as u8);
    }
}

/// Opaque pixels over a row, at one opacity.
#[inline(always)]
pub fn mix(row: &mut [Pixel], pixels: &[Pixel], alpha: u8) {
    let taken = weight(alpha.into()) as u16;
    for (byte, &new) in row.as_flattened_mut().iter_mut().zip(pixels.as_flattened()) {
        let sum = u16::from(*byte)
            .wrapping_mul(256 - taken)
            .wrapping_add(u16::from(new).wrapping_mul(taken));
        *byte = (sum >> 8) as u8;
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};

    use super::*;

    #[test]
    fn blending_is_within_rounding_of_the_exact_result_wherever_a_pixel_is_in_its_row() {
        let mut random = rand_pcg::Pcg32::seed_from_u64(1);
        for _ in 0..5000 {
            let (colour, under): ([u8; 4], [u8; 3]) = random.random();
            let blend = if random.random() { Blend::Over } else { Blend::Add };
            let source = source(Brush { colour: Rgba(colour), blend });
            let pixel = u32::from_be_bytes([255, under[0], under[1], under[2]]).to_ne_bytes();
            let mut row = [pixel; RUN + 1];
            fill(&mut row, source);
            assert_eq!(row, [over(source, pixel); RUN + 1]);

            let [alpha, result @ ..] = u32::from_ne_bytes(row[0]).to_be_bytes();
            let share = f32::from(colour[3]) / 255.0;
            let kept = if blend == Blend::Over { 1.0 - share } else { 1.0 };
            assert_eq!(alpha, 255);
            for at in 0..3 {
                let exact = f32::from(colour[at]) * share + f32::from(under[at]) * kept;
                assert!((f32::from(result[at]) - exact.min(255.0)).abs() < 3.0);
            }
        }
    }
}
