//! A scene or one of its layers. Its file is read each time that it is decoded.

use std::sync::Arc;

use super::cover::covering;
use super::shapes::{Shape, shapes};
use crate::gfx::Size;
use crate::skin::error::{Problem, SkinError};
use crate::skin::pictures::{Picture, Scaling, Strips, decode};
use crate::skin::report::Report;
use crate::skin::role::Role;
use crate::skin::source::{Bytes, SkinFile, Source};

pub struct SceneFile {
    pub role: Role,
    source: Arc<Source>,
    entry: SkinFile,
    /// What its own skin says.
    scaling: Option<Scaling>,
}

impl SceneFile {
    /// Those of the `scenes` folder. None is decoded, so that the game starts quickly.
    pub fn list(source: Source, scaling: Option<Scaling>, report: &mut Report) -> Vec<Self> {
        let source = Arc::new(source);
        let check = |bytes: &Bytes| source.path().map(|_| decode::checked_size(bytes)).transpose();
        let file = |role| {
            source.load(role, report, check)?;
            let name = report.file_for(role)?;
            let entry = source.entries().iter().find(|entry| entry.name == name)?.clone();
            Some(Self { role, source: source.clone(), entry, scaling })
        };
        Role::all()
            .filter(|role| role.replaces() == Some(Role::Background))
            .filter_map(file)
            .collect()
    }

    pub fn built_in() -> Vec<Self> {
        Self::list(Source::default_skin(), None, &mut Report::default())
    }

    pub fn is_built_in(&self) -> bool {
        self.source.path().is_none()
    }

    pub fn picture(&self, window: Size) -> Result<Picture, Problem> {
        self.decode(|strips, scaling| covering(strips, window, scaling))
    }

    pub fn shapes(&self, window: Size) -> Result<Vec<Shape>, Problem> {
        self.decode(|strips, scaling| shapes(strips, window, scaling))
    }

    fn decode<T>(
        &self,
        read: impl Fn(Strips, Scaling) -> Result<T, SkinError>,
    ) -> Result<T, Problem> {
        self.source.decode(&self.entry, |bytes| {
            let strips = Strips::of(bytes)?;
            if self.scaling.is_some() || !Picture::may_be_pixel_art(strips.size) {
                return read(strips, self.scaling.unwrap_or(Scaling::Smooth));
            }
            let whole = strips.into_whole()?;
            let scaling = whole.likely_scaling();
            read(whole.into(), scaling)
        })
    }
}
