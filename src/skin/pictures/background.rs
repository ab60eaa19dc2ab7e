//! The picture behind everything. Decoded, it is the largest thing in memory, so it is kept that
//! way only once the window has shown that its size changes.

use std::cell::{OnceCell, RefCell};

use super::decode;
use super::picture::{Picture, Scaling};
use crate::gfx::{Rgba, Size};
use crate::skin::manifest::Manifest;
use crate::skin::report::Report;
use crate::skin::role::Role;
use crate::skin::source::{Bytes, Source};

pub struct Background {
    file: Bytes,
    decoded: OnceCell<Picture>,
    /// Scaled ahead of the first frame.
    ready: RefCell<Option<Picture>>,
    scaling: Scaling,
    ground: Rgba,
}

impl Background {
    pub fn load(source: &Source, manifest: &Manifest, report: &mut Report) -> Self {
        let read = |file: &Bytes| Ok((decode::picture(file)?, file.clone()));
        let own = source.load(Role::Background, report, read);
        let stated = manifest.scaling.filter(|_| own.is_some());
        let (picture, file) =
            own.or_else(|| Source::fallback(Role::Background, read)).unwrap_or_default();
        let scaling = stated.unwrap_or_else(|| picture.likely_scaling());
        Self {
            file,
            decoded: picture.into(),
            ready: RefCell::default(),
            scaling,
            ground: manifest.theme.panel,
        }
    }

    pub fn prepare(&mut self, size: Size) {
        self.ready = Some(self.at(size)).into();
        self.decoded.take();
    }

    /// Opaque, and cropped rather than stretched.
    pub fn at(&self, size: Size) -> Picture {
        self.ready.take().filter(|ready| ready.size() == size).unwrap_or_else(|| {
            let decoded =
                self.decoded.get_or_init(|| decode::picture(&self.file).unwrap_or_default());
            decoded.covering(size, self.scaling).over(self.ground)
        })
    }
}
