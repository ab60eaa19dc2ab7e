//! Pictures and GIFs for tests to draw.

use super::picture::Picture;
use crate::gfx::Size;

pub fn paint(width: u32, height: u32, colour: impl Fn(u32, u32) -> [u8; 4]) -> Picture {
    let pixels = Vec::from_iter((0..width * height).map(|at| colour(at % width, at / width)));
    Picture::new(Size::new(width, height), pixels.into_flattened()).unwrap()
}

/// A picture of few colours, shown for so many hundredths of a second.
pub fn gif_frame(picture: &Picture, delay: u16) -> gif::Frame<'static> {
    let mut palette = vec![[0; 4]];
    let mut index_of = |pixel: &[u8; 4]| {
        palette.iter().position(|known| known == pixel).unwrap_or_else(|| {
            palette.push(*pixel);
            palette.len() - 1
        })
    };
    let indices = Vec::from_iter(picture.pixels().iter().map(|pixel| index_of(pixel) as u8));
    gif::Frame {
        width: picture.size().width as u16,
        height: picture.size().height as u16,
        buffer: indices.into(),
        palette: Some(palette.iter().flat_map(|colour| &colour[..3]).copied().collect()),
        transparent: Some(0),
        delay,
        ..gif::Frame::default()
    }
}

pub fn gif_of(size: Size, frames: impl IntoIterator<Item = gif::Frame<'static>>) -> Vec<u8> {
    let mut encoder =
        gif::Encoder::new(Vec::new(), size.width as u16, size.height as u16, &[]).unwrap();
    frames.into_iter().for_each(|frame| encoder.write_frame(&frame).unwrap());
    encoder.into_inner().unwrap()
}
