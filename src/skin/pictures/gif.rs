//! The frames of an animated GIF, each as a whole picture.

use std::time::Duration;

use ::gif::{DecodeOptions, Decoder, DisposalMethod, Frame};

use super::decode::damaged;
use super::picture::Picture;
use crate::gfx::{Rect, Size};
use crate::skin::error::PictureError;

const MAX_FRAMES: usize = 600;
/// Of all frames together: 133 of a connected TETR.IO sheet, or 33 at double size.
const MAX_MEGAPIXELS: i64 = 140;
/// Browsers show a frame for so long if it asks for less than 20 ms, and GIFs are made for them.
const USUAL_DELAY: Duration = Duration::from_millis(100);

fn options() -> DecodeOptions {
    let mut options = DecodeOptions::new();
    options.allow_unknown_blocks(true);
    options
}

fn area_of(frame: &Frame) -> Rect {
    Rect::new(frame.left.into(), frame.top.into(), frame.width.into(), frame.height.into())
}

/// Counts without decoding, and stops at a limit. Any other kind of picture has one frame.
pub fn count_frames(file: &[u8]) -> Result<usize, PictureError> {
    let mut options = options();
    options.skip_frame_decoding(true);
    let Some(Ok(mut decoder)) = file.starts_with(b"GIF").then(|| options.read_info(file)) else {
        return Ok(1);
    };
    let screen = i64::from(decoder.width()) * i64::from(decoder.height());
    let (mut frames, mut pixels) = (0, 0);
    // Many files lack their last byte. A frame that is cut short is found when it is decoded.
    while let Ok(Some(frame)) = decoder.next_frame_info() {
        frames += 1;
        pixels += screen.max(area_of(frame).pixels());
        if frames > MAX_FRAMES {
            return Err(PictureError::TooManyFrames { limit: MAX_FRAMES });
        }
        if pixels > MAX_MEGAPIXELS * 1_000_000 {
            return Err(PictureError::AnimationTooLarge { megapixels: MAX_MEGAPIXELS as usize });
        }
    }
    Ok(frames.max(1))
}

/// The file's size must have been checked.
pub struct Frames<'a> {
    decoder: Decoder<&'a [u8]>,
    palette: Vec<u8>,
    screen: Picture,
    /// What goes back on the screen before the next frame, and where.
    disposal: Option<(Picture, Rect)>,
}

impl<'a> Frames<'a> {
    pub fn open(file: &'a [u8]) -> Result<Self, PictureError> {
        let decoder = options().read_info(file).map_err(damaged)?;
        let size = Size::new(decoder.width().into(), decoder.height().into());
        if size.rect().is_empty() {
            return Err(PictureError::NoPixels);
        }
        let palette = decoder.global_palette().unwrap_or_default().to_vec();
        Ok(Self { decoder, palette, screen: Picture::blank(size), disposal: None })
    }

    /// The next frame, and how long it shows.
    pub fn advance(&mut self) -> Result<(&Picture, Duration), PictureError> {
        if let Some((pixels, area)) = self.disposal.take() {
            self.screen.paste(&pixels, area);
        }
        let frame = self.decoder.read_next_frame().map_err(damaged)?.ok_or(PictureError::NoEnd)?;
        let size = self.screen.size();
        if let Some(area) = area_of(frame).overlap(size.rect()) {
            self.disposal = match frame.dispose {
                DisposalMethod::Background => Some((Picture::blank(area.size()), area)),
                DisposalMethod::Previous => Some((self.screen.cropped(area), area)),
                DisposalMethod::Any | DisposalMethod::Keep => None,
            };
            let palette = frame.palette.as_ref().unwrap_or(&self.palette).as_chunks::<3>().0;
            let rows = self.screen.pixels_mut().chunks_mut(size.width as usize);
            for (row, indices) in
                rows.skip(area.y as usize).zip(frame.buffer.chunks(frame.width.into()))
            {
                for (pixel, &index) in row[area.x as usize..].iter_mut().zip(indices) {
                    if let Some(&[red, green, blue]) = palette.get(usize::from(index))
                        && frame.transparent != Some(index)
                    {
                        *pixel = [red, green, blue, 255];
                    }
                }
            }
        }
        let delay = Duration::from_millis(u64::from(frame.delay) * 10);
        Ok((&self.screen, if frame.delay < 2 { USUAL_DELAY } else { delay }))
    }
}
