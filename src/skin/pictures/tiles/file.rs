//! A picture file that holds tiles, and cutting each of its frames into them.

use std::path::PathBuf;

use super::art::Art;
use super::forms::Forms;
use crate::gfx::Rgba;
use crate::skin::error::{PictureError, Problem, SkinError};
use crate::skin::pictures::decode;
use crate::skin::pictures::gif::{Frames, count_frames};
use crate::skin::pictures::picture::Picture;
use crate::skin::report::Report;
use crate::skin::source::{Bytes, SkinFile};

/// Ten times what a 4K screen shows. Larger tiles are shrunk to this as they load.
const MAX_SIDE: u32 = 1024;
/// A little more than a 4K screen shows, since every frame is kept.
const MAX_ANIMATED_SIDE: u32 = 128;

enum Motion {
    Still,
    Animated {
        file: Bytes,
        frames: usize,
    },
    /// Only its first frame can be shown.
    Refused(PictureError),
}

pub struct TileFile {
    /// Inside the skin.
    pub name: String,
    /// The other frames are decoded only if the file is used.
    pub first: Picture,
    path: PathBuf,
    colour_key: Option<Rgba>,
    motion: Motion,
}

impl TileFile {
    pub fn decode(
        entry: &SkinFile,
        file: &Bytes,
        colour_key: Option<Rgba>,
    ) -> Result<Self, SkinError> {
        decode::checked_size(file)?;
        let motion = match count_frames(file) {
            Ok(1) => Motion::Still,
            Ok(frames) => Motion::Animated { file: file.clone(), frames },
            Err(cause) => Motion::Refused(cause),
        };
        let first = match motion {
            Motion::Still => decode::picture(file)?,
            _ => Frames::open(file)?.advance()?.0.clone(),
        };
        let (name, path) = (entry.name.clone(), entry.path.clone());
        Ok(Self { name, first: first.keyed(colour_key), path, colour_key, motion })
    }

    /// As the picture of one tile.
    pub fn whole(&self, report: &mut Report) -> Option<Art> {
        let whole = |frame: &Picture, side| vec![Some(Forms::plain(frame.clone().at_most(side)))];
        self.cut(report, whole).pop()?
    }

    /// `cut` gives the tiles of one frame, with no side longer than it is told. An animation that
    /// cannot be used is reported, and stands still.
    pub fn cut(
        &self,
        report: &mut Report,
        cut: impl Fn(&Picture, u32) -> Vec<Option<Forms>>,
    ) -> Vec<Option<Art>> {
        let fault = match &self.motion {
            Motion::Still => None,
            Motion::Refused(cause) => Some(cause.clone()),
            Motion::Animated { file, frames } => match self.animate(file, *frames, &cut) {
                Ok(arts) => return arts,
                Err(cause) => Some(cause),
            },
        };
        let problem =
            |cause| Problem::new(&self.path, PictureError::FirstFrameOnly(Box::new(cause)));
        report.problems.extend(fault.map(problem));
        cut(&self.first, MAX_SIDE).into_iter().map(|forms| forms.map(Art::still)).collect()
    }

    fn animate(
        &self,
        file: &[u8],
        count: usize,
        cut: impl Fn(&Picture, u32) -> Vec<Option<Forms>>,
    ) -> Result<Vec<Option<Art>>, PictureError> {
        let mut frames = Frames::open(file)?;
        let mut next = || {
            let (frame, length) = frames.advance()?;
            let keyed = self.colour_key.map(|key| frame.clone().keyed(Some(key)));
            Ok((cut(keyed.as_ref().unwrap_or(frame), MAX_ANIMATED_SIDE), length))
        };
        let (tiles, length) = next()?;
        let mut arts =
            Vec::from_iter(tiles.into_iter().map(|forms| Some(Art::new(forms?, length))));
        for _ in 1..count {
            let (tiles, length) = next()?;
            for (art, forms) in arts.iter_mut().zip(tiles) {
                if let Some((art, forms)) = art.as_mut().zip(forms) {
                    art.push(forms, length);
                }
            }
        }
        Ok(arts)
    }
}
