//! What became of each of a skin's files.

use super::audio::cue::Sound;
use super::error::Problem;
use super::role::Role;

#[derive(Clone)]
pub(super) struct Used {
    pub role: Role,
    /// Inside the skin.
    pub name: String,
    /// What it was taken for, where the role does not say it all.
    pub taken_for: Option<String>,
}

#[derive(Clone, Default)]
pub struct Report {
    pub problems: Vec<Problem>,
    pub(super) used: Vec<Used>,
    /// Roles that the skin lacks and fills from another of its own files.
    pub(super) stand_ins: Vec<(Role, Role)>,
    /// Worth a maker's notice, though nothing fell back.
    pub(super) remarks: Vec<String>,
    /// The first in `skin.toml` that means nothing, and its line.
    pub(super) ignored_key: Option<(usize, String)>,
}

impl Report {
    pub(super) fn append(&mut self, later: Self) {
        let Self { problems, used, stand_ins, remarks, ignored_key } = later;
        self.problems.extend(problems);
        self.used.extend(used);
        self.stand_ins.extend(stand_ins);
        self.remarks.extend(remarks);
        self.ignored_key = self.ignored_key.take().or(ignored_key);
    }

    pub(super) fn file_for(&self, role: Role) -> Option<&str> {
        self.used.iter().find(|used| used.role == role).map(|used| used.name.as_str())
    }

    /// Whether a file for this role is used, or a set that takes its place.
    pub(super) fn has(&self, role: Role) -> bool {
        self.used.iter().any(|used| used.role.supplies(role))
    }

    /// Whether the default skin's sound is played where the skin has none, and no stand-in. A
    /// skin's own set of sounds gains no optional one, except for a size of the default's clear.
    pub(super) fn takes_default(&self, sound: Sound) -> bool {
        let has_own = self.used.iter().any(|used| used.role.is_effect());
        !sound.is_optional() || !has_own || sound.stand_in().is_some()
    }

    pub(super) fn stand_in_for(&self, role: Role) -> Option<Role> {
        self.stand_ins.iter().find(|pair| pair.0 == role).map(|pair| pair.1)
    }

    /// The usual names of the files that the built-in skin supplies.
    pub fn fallbacks(&self) -> Vec<String> {
        let optional = |role: Role| {
            matches!(role, Role::Manifest | Role::Sheet | Role::GhostSheet | Role::Decoration(_))
                || matches!(role, Role::Step(..))
                || role.replaces().is_some()
        };
        let lacking = Role::all().filter(|&role| {
            !optional(role) && !self.has(role) && self.stand_in_for(role).is_none()
        });
        let is_needed = |role: &Role| !matches!(role, Role::Sound(sound) if sound.is_optional());
        lacking.filter(is_needed).map(|role| role.to_string()).collect()
    }
}
