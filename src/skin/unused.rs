//! The files that a skin has and the game does not use, and why.

use strum::VariantArray;

use super::audio::cue::Sound;
use super::audio::track::Track;
use super::choice::SkinChoice;
use super::report::Report;
use super::role::{Role, is_named_as_audio, is_named_as_font, is_named_as_picture, parts};
use super::source::{SkinFile, Source};
use crate::formats::{SkinMix, SkinPart};
use crate::i18n::{Message, ToMessage, msg};

const MAX_NOTICES: usize = 2;
/// Besides pictures and sounds. Licences, notes and editors' own files are left alone.
const OTHER_KINDS: [&str; 7] = ["toml", "zip", "rar", "7z", "tpse", "heic", "avif"];

pub enum Reason {
    /// The name of the file that is used instead.
    Rival(String),
    Misspelt(Role),
    Unknown,
}

pub struct Unused<'a> {
    pub file: &'a SkinFile,
    pub reason: Reason,
}

impl Unused<'_> {
    fn is_for_the_game(&self) -> bool {
        let name = &self.file.name;
        is_named_as_picture(name)
            || is_named_as_audio(name)
            || is_named_as_font(name)
            || OTHER_KINDS.contains(&self.file.extension().as_str())
    }
}

impl ToMessage for Unused<'_> {
    fn to_message(&self) -> Message {
        let path = &self.file.path;
        match &self.reason {
            Reason::Rival(rival) => msg!("skin-unused-rival", path, rival),
            Reason::Misspelt(role) => {
                msg!("skin-unused-misspelt", path, meant = self.file.name_as(*role))
            }
            Reason::Unknown if self.file.is_loose_picture() => {
                let [background, sheet] =
                    [Role::Background, Role::Sheet].map(|role| self.file.name_as(role));
                msg!("skin-unused-picture", path, background, sheet)
            }
            Reason::Unknown if is_named_as_audio(&self.file.name) => {
                msg!(
                    "skin-unused-sound",
                    path,
                    clear = self.file.name_as(Role::Sound(Sound::Clear))
                )
            }
            Reason::Unknown if parts(&self.file.name).0 == "tiles" => {
                msg!("skin-unused-tile", path)
            }
            Reason::Unknown => msg!("skin-unused-unknown", path),
        }
    }
}

/// Many of a pack's spare names are like one of ours, so they must be only a letter away.
fn meant_by(file: &SkinFile) -> Option<Role> {
    let is_a_slip = |meant: &Role| {
        let [written, usual] = [file.name.clone(), meant.to_string()].map(|name| parts(&name).1);
        written.len() == usual.len() && strsim::osa_distance(&written, &usual) == 1
    };
    Role::probably_meant(&file.name)
        .filter(|meant| file.role != Some(Role::SpareSound) || is_a_slip(meant))
}

impl Report {
    /// Those that are neither used nor at fault.
    pub(super) fn unused<'a>(&'a self, source: &'a Source) -> impl Iterator<Item = Unused<'a>> {
        let is_accounted_for = |file: &&SkinFile| {
            self.used.iter().any(|used| used.name == file.name)
                || self.problems.iter().any(|problem| problem.path == file.path)
        };
        let files = source.entries().iter().filter(move |file| !is_accounted_for(file));
        files.map(|file| {
            let reason = match file.role.and_then(|role| self.rival_of(role)) {
                Some(rival) => Reason::Rival(rival.to_owned()),
                None => meant_by(file).map_or(Reason::Unknown, Reason::Misspelt),
            };
            Unused { file, reason }
        })
    }

    fn rival_of(&self, role: Role) -> Option<&str> {
        let first_of = |is_rival: &dyn Fn(Role) -> bool| {
            Some(self.used.iter().find(|used| is_rival(used.role))?.name.as_str())
        };
        match role {
            Role::Song => {
                first_of(&|used| matches!(used, Role::Music | Role::Track(Track::Numbered(_))))
            }
            Role::Sheet => self.file_for(role).or(first_of(&|used| matches!(used, Role::Tile(_)))),
            _ => self.file_for(role).or_else(|| self.file_for(role.replaces()?)),
        }
    }
}

/// What to tell a player of the files that do nothing, in a skin that they are working on.
pub fn notices(
    mix: &SkinMix<SkinChoice>,
    sources: &SkinMix<Source>,
    report: &Report,
) -> Vec<Message> {
    let is_edited = |choice: &SkinChoice| !matches!(choice, SkinChoice::Named(_));
    let parts = || SkinPart::VARIANTS.iter().copied().map(Some).chain([None]);
    let Some(part) = parts().find(|&part| is_edited(mix.of(part))) else { return Vec::new() };
    let (choice, source) = (mix.of(part), sources.of(part));
    let matters = |unused: &Unused| match (&unused.reason, unused.file.role) {
        // A pack has several names for one event.
        (Reason::Rival(_), Some(role)) => {
            mix.of(role.part()) == choice
                && (!role.is_effect() || Role::of(&unused.file.name) == Some(role))
        }
        (Reason::Misspelt(_), Some(Role::SpareSound)) => true,
        // Its part is another skin's, or is not loaded.
        (_, Some(_)) => false,
        (Reason::Unknown, None) if *choice != SkinChoice::Assets => false,
        // It may be a sheet.
        (_, None) if unused.file.is_loose_picture() => mix.of(SkinPart::Tiles) == choice,
        (_, None) => unused.is_for_the_game(),
    };
    let is_own = |unused: &Unused| source.path().is_some() && !source.is_stock(unused.file);
    let mut unused = report.unused(source).filter(matters).filter(is_own);
    let mut notices =
        Vec::from_iter(unused.by_ref().take(MAX_NOTICES).map(|file| file.to_message()));
    if let (count @ 1.., Some(path)) = (unused.count(), source.path()) {
        notices.push(msg!("skin-unused-more", count, path));
    }
    if let Some((line, key)) = report.ignored_key.as_ref().filter(|_| mix.base == *choice) {
        notices.push(msg!("skin-unknown-key", line = line.to_string(), key));
    }
    notices
}
