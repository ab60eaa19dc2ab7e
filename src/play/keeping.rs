//! When a solo game is saved, entered in the records, and filed away as a replay.

use super::solo::Solo;
use crate::store::{Autosave, Profile, SaveEntry, Standing};

pub struct Keeping {
    /// None once the game has ended.
    autosave: Option<Autosave>,
    /// It is still just as its replay or named save has it, so there is nothing to keep yet.
    is_pristine: bool,
}

impl Keeping {
    pub fn of_new(solo: &Solo, profile: &Profile) -> Self {
        Self {
            autosave: Some(profile.begin_autosave(solo.id())),
            is_pristine: solo.marks().taken_over,
        }
    }

    /// What is wrong with the save becomes a complaint.
    pub fn resume(save: &SaveEntry, profile: &mut Profile) -> Option<(Solo, Self)> {
        let (saved, autosave) = profile.open_save(save)?;
        Some((
            Solo::restore(saved),
            Self { autosave: Some(autosave), is_pristine: save.name.is_some() },
        ))
    }

    pub fn note_change(&mut self) {
        self.is_pristine = false;
    }

    pub fn save(&mut self, solo: &mut Solo, profile: &Profile) {
        if let Some(autosave) = self.autosave.as_mut().filter(|_| !self.is_pristine) {
            let unchanged = solo.take_unchanged();
            profile.autosave(autosave, &solo.slice(), unchanged);
        }
    }

    pub fn is_failing(&self) -> bool {
        self.autosave.as_ref().is_some_and(Autosave::is_failing)
    }

    /// For a game that has ended. Gives its place in the records.
    pub fn finish(&mut self, solo: &Solo, profile: &mut Profile) -> Option<Standing> {
        let autosave = self.autosave.take()?;
        let standing = solo.record().and_then(|record| profile.add_record(record));
        profile.retire(autosave, solo.recording().filter(|_| !self.is_pristine));
        standing
    }

    /// For one that is left for later, and may hold a record meanwhile.
    pub fn put_aside(&mut self, solo: &mut Solo, profile: &mut Profile) {
        self.save(solo, profile);
        if let Some(record) = solo.record().filter(|record| record.unfinished) {
            profile.add_record(record);
        }
    }
}
