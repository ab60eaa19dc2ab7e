//! What is behind everything: a background, or scenes with layers that move. Decoded, they would be
//! the largest things in memory, so they stay files, and are decoded for one window at a time.

mod cover;
mod file;
mod orientation;
mod shapes;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use strum::VariantArray;

use self::file::SceneFile;
pub use self::shapes::Shape;
use super::error::Problem;
use super::pictures::Picture;
use super::report::Report;
use super::role::Role;
use super::scene_name::{SceneLayer, SceneNumber, Schedule};
use super::source::Source;
use super::style::Manifest;
use crate::engine::Level;
use crate::gfx::{Bitmap, Size, Theme};

/// Decoding for so small a window shows every fault that a file has.
const TRIAL_SIZE: Size = Size::new(64, 48);

pub struct Scenery {
    /// Of two for one role, the first is used.
    files: Vec<SceneFile>,
    schedule: Schedule,
    pub theme: Theme,
}

fn find(files: &[SceneFile], role: Role) -> Option<&SceneFile> {
    files.iter().find(|file| file.role == role)
}

fn nearest(files: &[SceneFile], wanted: SceneNumber) -> SceneNumber {
    let numbers =
        || SceneNumber::all().filter(|&number| find(files, Role::Scene(number)).is_some());
    numbers().take_while(|&number| number <= wanted).last().or(numbers().next()).unwrap_or_default()
}

impl Scenery {
    /// A background hides the `scenes` folder, so that one put beside the default scenes shows.
    pub fn load(
        source: &Source,
        manifest: &Manifest,
        theme: Theme,
        report: &mut Report,
    ) -> Arc<Self> {
        let mut files = SceneFile::list(source.clone(), manifest.scaling, report);
        if !report.has(Role::Background) {
            files.extend(SceneFile::built_in());
        }
        Arc::new(Self { files, schedule: manifest.scene_schedule, theme })
    }

    pub fn scene_at(&self, level: Level) -> SceneNumber {
        let last = self.nearest(SceneNumber::LAST);
        self.nearest(SceneNumber::of(level, self.schedule, last))
    }

    /// The last that there is up to `wanted`, or else the first.
    pub fn nearest(&self, wanted: SceneNumber) -> SceneNumber {
        nearest(&self.files, wanted)
    }

    /// Opaque, and cropped rather than stretched. A damaged picture gives way to a built-in one.
    pub fn picture(
        &self,
        number: SceneNumber,
        window: Size,
        problems: &mut Vec<Problem>,
    ) -> Bitmap {
        let mut scene = |files: &[SceneFile]| {
            let scene = Role::Scene(nearest(files, number));
            let file = find(files, Role::Background).or(find(files, scene))?;
            file.picture(window).map_err(|problem| problems.push(problem)).ok()
        };
        let picture = scene(&self.files).or_else(|| scene(&SceneFile::built_in()));
        picture.unwrap_or_else(|| Picture::blank(window)).over(self.theme.panel).into()
    }

    /// From back to front.
    pub fn layers(
        &self,
        number: SceneNumber,
        window: Size,
        problems: &mut Vec<Problem>,
    ) -> Vec<(SceneLayer, Vec<Shape>)> {
        let layer = |&layer: &SceneLayer| {
            let file = [Some(number), None]
                .into_iter()
                .find_map(|scene| find(&self.files, Role::Layer(scene, layer)))?;
            Some((layer, file.shapes(window).map_err(|problem| problems.push(problem)).ok()?))
        };
        SceneLayer::VARIANTS.iter().filter_map(layer).collect()
    }

    /// Decodes each of the skin's own pictures, which loading does not.
    pub fn check(&self, report: &mut Report) {
        for file in self.files.iter().filter(|file| !file.is_built_in()) {
            let problem = match file.role {
                Role::Background | Role::Scene(_) => file.picture(TRIAL_SIZE).err(),
                _ => file.shapes(TRIAL_SIZE).err(),
            };
            if let Some(problem) = problem {
                report.used.retain(|used| used.role != file.role);
                report.problems.push(problem);
            }
        }
    }
}
