//! Skins that are dropped on the window. Until the game ends, each is used from where it lies, so
//! that its maker sees each edit.

use super::{Library, Original};
use crate::formats::{SkinMix, SkinPart};
use crate::skin::Skin;
use crate::skin::choice::SkinChoice;
use crate::skin::error::Problem;
use crate::skin::report::Report;
use crate::skin::source::Source;

pub struct Dropped {
    /// For the settings: that of its copy or, with none, its whole path.
    pub name: String,
    pub title: String,
    /// None if it is a whole skin.
    pub part: Option<SkinPart>,
    /// Why there is no copy.
    pub fault: Option<Problem>,
}

impl Library {
    /// One that cannot be copied is still used.
    pub fn add_dropped(&mut self, skin: &Skin, report: &Report) -> Result<Dropped, Problem> {
        let source = skin.source();
        let (copy, fault) = match self.install(skin, report) {
            Ok(copy) => (Some(copy), None),
            // The settings can name only one path.
            Err(problem) if skin.emptiness(report).is_some() || source.paths().len() > 1 => {
                return Err(problem);
            }
            Err(problem) => (None, Some(problem)),
        };
        let whole_path = || {
            let path = source.path().and_then(|path| std::path::absolute(path).ok());
            path.unwrap_or_default().to_string_lossy().into_owned()
        };
        let name = copy.as_ref().map_or_else(whole_path, |copy| copy.name.clone());
        self.originals.insert(name.clone(), Original { paths: source.paths().to_vec(), copy });
        Ok(Dropped { name, title: skin.name(), part: source.only_part(report), fault })
    }

    /// Brings the copies of those that are in `mix` up to date.
    pub fn update_copies(&mut self, mix: &SkinMix<SkinChoice>) -> Result<(), Problem> {
        for name in mix.skins().filter_map(SkinChoice::to_setting) {
            let Some(Original { paths, copy: Some(copy) }) = self.originals.get_mut(&name) else {
                continue;
            };
            let Ok(source) = Source::open_together(paths) else { continue };
            let mut report = Report::default();
            copy.update(&self.folder, &Skin::load(source, &mut report), &report)?;
        }
        Ok(())
    }
}
