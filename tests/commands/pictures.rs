//! Pictures for the skin tests to write and read back.

use std::fs::{self, File};
use std::io::BufReader;
use std::path::Path;

pub type Rgba = [u8; 4];

pub const CLEAR: Rgba = [0; 4];

#[derive(Debug, PartialEq)]
pub struct Picture {
    pub width: u32,
    pub height: u32,
    pub pixels: Vec<Rgba>,
}

impl Picture {
    pub fn paint(width: u32, height: u32, colour: impl Fn(u32, u32) -> Rgba) -> Self {
        Self {
            width,
            height,
            pixels: (0..width * height).map(|index| colour(index % width, index / width)).collect(),
        }
    }

    pub fn flat(side: u32, colour: Rgba) -> Self {
        Self::paint(side, side, |_, _| colour)
    }

    pub fn at(&self, x: u32, y: u32) -> Rgba {
        self.pixels[(y * self.width + x) as usize]
    }

    pub fn png(&self) -> Vec<u8> {
        png_of(self.width, self.height, self.pixels.as_flattened(), |encoder| {
            encoder.set_color(png::ColorType::Rgba)
        })
    }

    /// Of a PNG that the game exported.
    pub fn read(path: &Path) -> Self {
        let mut reader =
            png::Decoder::new(BufReader::new(File::open(path).unwrap())).read_info().unwrap();
        let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
        let frame = reader.next_frame(&mut bytes).unwrap();
        Self { width: frame.width, height: frame.height, pixels: bytes.as_chunks().0.to_vec() }
    }
}

pub fn png_of(
    width: u32,
    height: u32,
    data: &[u8],
    set_up: impl Fn(&mut png::Encoder<&mut Vec<u8>>),
) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, height);
    set_up(&mut encoder);
    encoder.write_header().unwrap().write_image_data(data).unwrap();
    file
}

pub fn put(path: &Path, bytes: impl AsRef<[u8]>) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, bytes).unwrap();
}
