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

    pub fn at(&self, x: usize, y: usize) -> Rgb {
        self.pixels[y * self.width + x]
    }

    /// The middle of one of the well's cells, in a 960 × 720 window.
    pub fn cell(&self, x: usize, y: usize) -> Rgb {
        self.at(345 + 30 * x, 681 - 30 * y)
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
            .write_sample((12_000.0 * (TAU * hertz * index as f32 / RATE as f32).sin()) as i16)
            .unwrap();
    }
    writer.finalize().unwrap();
}

/// The left channel of what SDL's disk driver has recorded.
pub fn recording(path: &Path) -> Vec<f32> {
    let frames = fs::read(path).unwrap();
    frames
        .as_chunks::<4>()
        .0
        .iter()
        .map(|frame| f32::from(i16::from_le_bytes([frame[0], frame[1]])))
        .collect()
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
