//! Pictures and sounds: made for a skin, and read back from the screen and the speaker.

use std::f32::consts::TAU;
use std::fs::{self, File};
use std::path::Path;

pub type Rgb = [u8; 3];

/// The built-in skin's.
pub const ACCENT: Rgb = [0xff, 0xc8, 0x57];
pub const PANEL: Rgb = [0x0b, 0x0e, 0x1c];
pub const MAGENTA: Rgb = [255, 0, 255];

const RATE: usize = 44_100;

#[derive(PartialEq)]
pub struct Screenshot {
    pub width: usize,
    pub height: usize,
    pixels: Vec<Rgb>,
}

impl Screenshot {
    /// Cuts a window out of Xvfb's frame buffer.
    pub fn from_xwd(file: &[u8], [left, top, width, height]: [usize; 4]) -> Self {
        let field = |index: usize| u32::from_be_bytes(file.as_chunks().0[index]) as usize;
        let (start, pitch) = (field(0) + field(19) * 12, field(12));
        let row =
            |y: usize| file[start + (top + y) * pitch + left * 4..][..width * 4].as_chunks::<4>().0;
        let pixels = (0..height).flat_map(row).map(|&[blue, green, red, _]| [red, green, blue]);
        Self { width, height, pixels: pixels.collect() }
    }

    fn at(&self, x: usize, y: usize) -> Rgb {
        self.pixels[y * self.width + x]
    }

    /// Where the pixels that pass are, row by row from the top.
    pub fn find(&self, is_wanted: impl Fn(Rgb) -> bool) -> impl Iterator<Item = [usize; 2]> {
        let places = (0..self.height).flat_map(|y| (0..self.width).map(move |x| [x, y]));
        places.filter(move |&[x, y]| is_wanted(self.at(x, y)))
    }

    /// The pixels that have this colour here, and not in `other`.
    pub fn gained(&self, colour: Rgb, other: &Self) -> Vec<[usize; 2]> {
        self.find(|pixel| pixel == colour).filter(|&[x, y]| other.at(x, y) != colour).collect()
    }

    /// The side of the lowest patch of a pure colour, if that is a whole square with sharp edges.
    pub fn lowest_square(&self, colour: Rgb) -> Option<usize> {
        let [right, bottom] = self.find(|pixel| pixel == colour).last()?;
        let side = (0..=right).rev().take_while(|&x| self.at(x, bottom) == colour).count();
        let (left, top) = (right.checked_sub(side)?, bottom.checked_sub(side)?);
        // The colour's full channels stand out from its empty ones.
        let is_tinted = |pixel: Rgb| {
            let at = |level| (0..3).filter(move |&i| colour[i] == level).map(move |i| pixel[i]);
            at(255).min() > at(0).max().map(|most| most.saturating_add(40))
        };
        // With a border of one pixel.
        let is_right =
            |x, y| match (left + 1..=right).contains(&x) && (top + 1..=bottom).contains(&y) {
                true => self.at(x, y) == colour,
                false => !is_tinted(self.at(x, y)),
            };
        (top..=bottom + 1).all(|y| (left..=right + 1).all(|x| is_right(x, y))).then_some(side)
    }

    /// The left end and the length of the longest level line of this colour; of equals, the lowest.
    pub fn longest_line(&self, colour: Rgb) -> Option<([usize; 2], usize)> {
        let pixels: Vec<_> = self.find(|pixel| pixel == colour).collect();
        let lines = pixels.chunk_by(|a, b| [a[0] + 1, a[1]] == *b);
        lines.map(|line| (line[0], line.len())).max_by_key(|line| line.1)
    }

    pub fn count(&self, colour: Rgb) -> usize {
        self.pixels.iter().filter(|&&pixel| pixel == colour).count()
    }

    /// The most that any channel of any pixel differs by.
    pub fn difference(&self, other: &Self) -> u8 {
        let channels = self.pixels.as_flattened().iter().zip(other.pixels.as_flattened());
        channels.map(|(a, b)| a.abs_diff(*b)).max().unwrap()
    }
}

pub fn write_square(path: &Path, colour: Rgb) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    let mut encoder = png::Encoder::new(File::create(path).unwrap(), 16, 16);
    encoder.set_color(png::ColorType::Rgb);
    encoder.write_header().unwrap().write_image_data(&colour.repeat(16 * 16)).unwrap();
}

/// A fifth of a second.
pub fn write_tone(path: &Path, hertz: f32) {
    write_tone_at(path, hertz, 12_000.0);
}

pub fn write_tone_at(path: &Path, hertz: f32, peak: f32) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    let spec = hound::WavSpec {
        channels: 1,
        sample_rate: RATE as u32,
        bits_per_sample: 16,
        sample_format: hound::SampleFormat::Int,
    };
    let mut writer = hound::WavWriter::create(path, spec).unwrap();
    for index in 0..RATE / 5 {
        writer
            .write_sample((peak * (TAU * hertz * index as f32 / RATE as f32).sin()) as i16)
            .unwrap();
    }
    writer.finalize().unwrap();
}

/// What SDL's disk driver has recorded.
pub fn stereo_recording(path: &Path) -> Vec<[f32; 2]> {
    let bytes = fs::read(path).unwrap();
    let frame = |&[a, b, c, d]: &[u8; 4]| [[a, b], [c, d]].map(i16::from_le_bytes).map(f32::from);
    bytes.as_chunks().0.iter().map(frame).collect()
}

/// Its left side.
pub fn recording(path: &Path) -> Vec<f32> {
    stereo_recording(path).iter().map(|frame| frame[0]).collect()
}

/// Whether a tone sounds anywhere in it. The quietest that a test listens for, the built-in clear's
/// last bell, reaches 2,400 or more wherever the windows fall.
pub fn holds_tone(samples: &[f32], hertz: f32) -> bool {
    samples.chunks_exact(2048).any(|window| {
        let phase = |index: usize| TAU * hertz * index as f32 / RATE as f32;
        let sum = |wave: fn(f32) -> f32| {
            window
                .iter()
                .enumerate()
                .map(|(index, sample)| sample * wave(phase(index)))
                .sum::<f32>()
        };
        sum(f32::sin).hypot(sum(f32::cos)) / 1024.0 > 1500.0
    })
}
