//! When a solo game is saved, entered in the records, and filed away as a replay.

use super::solo::Solo;
use crate::store::{Profile, SaveEntry, SaveSlot, Standing, Subject};

pub struct Autosave {
    /// None once the game has ended.
    slot: Option<SaveSlot>,
    /// It is still just as its replay or named save has it, so there is nothing to keep yet.
    is_pristine: bool,
}

fn keep_oldest_moves(solo: &mut Solo, profile: &Profile) {
    while let Some(recording) = solo.split_off_recording() {
        profile.keep_replay(recording.into());
    }
}

impl Autosave {
    pub fn of_new(solo: &Solo, profile: &Profile) -> Self {
        Self { slot: Some(profile.new_save_slot(solo.id())), is_pristine: solo.marks().taken_over }
    }

    /// What is wrong with the save becomes a complaint.
    pub fn resume(save: &SaveEntry, profile: &mut Profile) -> Option<(Solo, Self)> {
        let (saved, slot) = profile.open_save(save)?;
        Some((Solo::restore(saved), Self { slot: Some(slot), is_pristine: save.name.is_some() }))
    }

    /// Ends an unfinished game as it stands, and waits until its record and replay are written.
    pub fn end(save: &SaveEntry, profile: &mut Profile) {
        if let Some((mut solo, mut autosave)) = Self::resume(save, profile) {
            solo.forfeit();
            autosave.finish(&mut solo, profile);
            profile.catch_up();
        }
    }

    pub fn note_change(&mut self) {
        self.is_pristine = false;
    }

    pub fn save(&mut self, solo: &mut Solo, profile: &Profile) {
        if let Some(slot) = self.slot.as_mut().filter(|_| !self.is_pristine) {
            keep_oldest_moves(solo, profile);
            let unchanged = solo.take_unchanged();
            profile.autosave(slot, &solo.slice(), unchanged);
        }
    }

    pub fn is_failing(&self, profile: &Profile) -> bool {
        let subject = self.slot.as_ref().map(|slot| Subject::Game(slot.id()));
        profile.failed_writes().iter().any(|failed| Some(failed.subject) == subject)
    }

    /// For a game that has ended. Gives its place in the records.
    pub fn finish(&mut self, solo: &mut Solo, profile: &mut Profile) -> Option<Standing> {
        let slot = self.slot.take()?;
        let standing = solo.record().and_then(|record| profile.add_record(record));
        if !self.is_pristine {
            keep_oldest_moves(solo, profile);
        }
        profile.retire(slot, solo.recording().filter(|_| !self.is_pristine));
        standing
    }

    /// For one that is given up to start another.
    pub fn abandon(&mut self, solo: &mut Solo, profile: &mut Profile) {
        if !solo.has_hardly_begun() {
            solo.forfeit();
            self.finish(solo, profile);
        } else if let Some(slot) = self.slot.take() {
            profile.retire(slot, None);
        }
    }

    /// For one that is left for later, and may hold a record meanwhile.
    pub fn put_aside(&mut self, solo: &mut Solo, profile: &mut Profile) {
        self.save(solo, profile);
        if let Some(record) = solo.record().filter(|record| record.unfinished) {
            profile.add_record(record);
        }
    }
}
