//! One picture for every level.

use std::sync::Mutex;

use crate::gfx::Size;
use crate::skin::pictures::{Picture, Scaling, decode};
use crate::skin::report::Report;
use crate::skin::role::Role;
use crate::skin::source::{Bytes, Source};

pub struct Background {
    file: Bytes,
    /// It is checked by decoding it, and its first use takes the result.
    decoded: Mutex<Option<Picture>>,
    scaling: Scaling,
}

impl Background {
    pub fn load(source: &Source, scaling: Option<Scaling>, report: &mut Report) -> Option<Self> {
        let read = |file: &Bytes| Ok((decode::picture(file)?, file.clone()));
        let (picture, file) = source.load(Role::Background, report, read)?;
        let scaling = scaling.unwrap_or_else(|| picture.likely_scaling());
        Some(Self { file, decoded: Some(picture).into(), scaling })
    }

    pub fn picture(&self, window: Size) -> Picture {
        let kept = self.decoded.lock().ok().and_then(|mut kept| kept.take());
        kept.unwrap_or_else(|| decode::picture(&self.file).unwrap_or_default())
            .covering(window, self.scaling)
    }
}
