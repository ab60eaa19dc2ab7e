//! A background, a scene or one of its layers. Its file is read each time that it is decoded.

use std::sync::Arc;

use super::cover::covering;
use super::orientation::Orientation;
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
    /// The background, or else those of the `scenes` folder. None is decoded, so that the game
    /// starts quickly.
    pub fn list(source: Source, scaling: Option<Scaling>, report: &mut Report) -> Vec<Self> {
        let source = Arc::new(source);
        let check = |bytes: &Bytes| source.path().map(|_| decode::checked_size(bytes)).transpose();
        let mut file = |role| {
            source.load(role, report, check)?;
            let name = report.file_for(role)?;
            let entry = source.entries().iter().find(|entry| entry.name == name)?.clone();
            Some(Self { role, source: source.clone(), entry, scaling })
        };
        if let Some(background) = file(Role::Background) {
            return vec![background];
        }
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
        self.decode(|file, strips, scaling| match Orientation::of(file) {
            Some(orientation) => {
                Ok(orientation.upright(&covering(strips, orientation.turned(window), scaling)?))
            }
            None => covering(strips, window, scaling),
        })
    }

    pub fn shapes(&self, window: Size) -> Result<Vec<Shape>, Problem> {
        self.decode(|_, strips, scaling| shapes(strips, window, scaling))
    }

    fn decode<T>(
        &self,
        read: impl Fn(&[u8], Strips, Scaling) -> Result<T, SkinError>,
    ) -> Result<T, Problem> {
        self.source.decode(&self.entry, |bytes| {
            let strips = Strips::of(bytes)?;
            if self.scaling.is_some() || !Picture::may_be_pixel_art(strips.size) {
                return read(bytes, strips, self.scaling.unwrap_or(Scaling::Smooth));
            }
            let whole = strips.into_whole()?;
            let scaling = whole.likely_scaling();
            read(bytes, whole.into(), scaling)
        })
    }
}
