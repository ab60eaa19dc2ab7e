//! Which part of a skin each file belongs to.

use std::path::PathBuf;

use strum::VariantArray;

use super::report::{Report, Used};
use super::role::Role;
use super::source::Source;
use crate::formats::{SkinMix, SkinPart};

impl Role {
    /// None for a file of the style, which always comes from the base skin.
    pub fn part(self) -> Option<SkinPart> {
        match self {
            Self::Manifest | Self::Font | Self::Decoration(_) => None,
            Self::Sheet | Self::GhostSheet | Self::Tile(_) | Self::Ghost => Some(SkinPart::Tiles),
            Self::Background | Self::Scene(_) | Self::Layer(..) => Some(SkinPart::Background),
            Self::Sound(_) | Self::Step(..) | Self::SpareSound => Some(SkinPart::Sounds),
            Self::Music | Self::Track(_) | Self::Song => Some(SkinPart::Music),
        }
    }
}

impl Report {
    /// Of the files that are used.
    pub fn paths(&self, sources: &SkinMix<Source>) -> Vec<PathBuf> {
        let path_of = |used: &Used| {
            let source =
                Some(sources.of(used.role.part())).filter(|source| source.path().is_some())?;
            Some(source.entries().iter().find(|entry| entry.name == used.name)?.path.clone())
        };
        self.used.iter().filter_map(path_of).collect()
    }
}

impl Source {
    /// Of its files by their names, and of those that `report` says were taken for something.
    fn roles(&self, report: &Report) -> Vec<Role> {
        let named = self.entries().iter().filter_map(|entry| entry.role);
        named.chain(report.used.iter().map(|used| used.role)).collect()
    }

    /// Those that it has files for.
    pub fn parts(&self, report: &Report) -> Vec<SkinPart> {
        let roles = self.roles(report);
        let has = |part: &SkinPart| roles.iter().any(|role| role.part() == Some(*part));
        SkinPart::VARIANTS.iter().copied().filter(has).collect()
    }

    /// The part that it is, if it is no more than that.
    pub fn only_part(&self, report: &Report) -> Option<SkinPart> {
        let mut parts = self.roles(report).into_iter().map(Role::part);
        let first = parts.next()?;
        first.filter(|_| parts.all(|part| part == first))
    }
}
