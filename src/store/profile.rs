//! The player's files as a running game sees them: read once, changed in memory, and written
//! in the background.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::{Arc, Mutex};

use super::clerk::{Clerk, Waker, held};
use super::disk::StoreError;
use super::folder::DataFolder;
use super::games::{
    AnyRecording, Autosave, Drill, Practice, Recording, ReplayEntry, Replays, SaveEntry, SavedGame,
    Saves, Slice,
};
use super::puzzles::{Puzzle, PuzzleEntry, PuzzleId, Shelf, Unsaved};
use super::records::{Record, Records, Standing};
use super::scores::ScoreFile;
use super::settings::{Settings, SettingsFile};

const SCORES_LOST: &str = "Scores are not kept";

pub struct Profile {
    folder: DataFolder,
    records: Records,
    settings: Settings,
    clerk: Clerk,
    wake: Waker,
    complaints: Vec<String>,
    /// The settings on the disk and those to replace them. A spinning dial changes them faster
    /// than they can be written, so only the latest are.
    unsaved: Arc<Mutex<Option<(Settings, Settings)>>>,
}

/// A job whose repairs the player hears of as well as its failure.
fn with_faults(
    failure: &str,
    job: impl FnOnce(&mut Vec<String>) -> Result<(), StoreError>,
) -> Result<(), String> {
    let mut faults = Vec::new();
    job(&mut faults).map_err(|error| format!("{failure}: {error}"))?;
    if faults.is_empty() { Ok(()) } else { Err(faults.join(". ")) }
}

impl Profile {
    /// Takes what `SettingsFile::load` gave, and always gives a profile to play with. What went
    /// wrong comes from `take_complaints`.
    pub fn open(
        folder: DataFolder,
        settings: Result<(Settings, Vec<String>), StoreError>,
        wake: Waker,
    ) -> Self {
        let (settings, complaints) = settings.unwrap_or_else(|error| {
            (Settings::default(), vec![format!("The default settings are used: {error}")])
        });
        let (scores, clerk) = (ScoreFile::new(folder.clone()), Clerk::hire(wake.clone()));
        // The repair says what is wrong.
        let records = scores.load(&mut Vec::new()).unwrap_or_default();
        clerk.assign(move || with_faults(SCORES_LOST, |faults| scores.repair(faults)));
        Self { folder, records, settings, clerk, wake, complaints, unsaved: Arc::default() }
    }

    pub fn waker(&self) -> Waker {
        self.wake.clone()
    }

    pub fn records(&self) -> &Records {
        &self.records
    }

    pub fn add_record(&mut self, record: Record) -> Option<Standing> {
        let (file, stored) = (ScoreFile::new(self.folder.clone()), record.clone());
        self.clerk.assign(move || with_faults(SCORES_LOST, |faults| file.add(stored, faults)));
        self.records.enter(record)
    }

    fn assign(
        &self,
        failure: &'static str,
        job: impl FnOnce() -> Result<(), StoreError> + Send + 'static,
    ) {
        self.clerk.assign(move || job().map_err(|error| format!("{failure}: {error}")));
    }

    pub fn complain(&mut self, fault: String) {
        self.complaints.push(fault);
    }

    /// Passes on an error as a complaint.
    pub fn or_complain<T>(&mut self, outcome: Result<T, impl ToString>) -> Option<T> {
        outcome.map_err(|error| self.complain(error.to_string())).ok()
    }

    /// For a new game. Other unfinished games stay as they are.
    pub fn begin_autosave(&self, id: super::GameId) -> Autosave {
        let saves = Saves::new(&self.folder);
        let autosave = saves.autosave(id);
        self.assign("An empty save was not removed", move || saves.sweep());
        autosave
    }

    pub fn autosave(&self, autosave: &mut Autosave, slice: &Slice, unchanged: usize) {
        self.assign("The game is not saved", autosave.prepare(slice, unchanged));
    }

    /// At once, since the game is paused and the player is to be told. Says whether it has worked.
    pub fn save_as(&mut self, slice: &Slice, name: &str) -> bool {
        let saved = Saves::new(&self.folder).add_named(slice, name);
        self.or_complain(saved.map_err(|error| format!("The copy is not saved: {error}"))).is_some()
    }

    /// Writes an ended game's replay, and only then removes its save.
    pub fn retire(&self, autosave: Autosave, recording: Option<Recording>) {
        self.file_away(recording.map(AnyRecording::from), Some(autosave));
    }

    pub fn keep_replay(&self, recording: AnyRecording) {
        self.file_away(Some(recording), None);
    }

    fn file_away(&self, recording: Option<AnyRecording>, autosave: Option<Autosave>) {
        let (replays, scores, prune) = (
            Replays::new(&self.folder),
            ScoreFile::new(self.folder.clone()),
            self.settings.prune_replays,
        );
        self.assign("The replay is not kept", move || {
            recording.map_or(Ok(()), |recording| replays.add(&recording))?;
            autosave.map_or(Ok(()), |autosave| autosave.discard()())?;
            prune
                .then(|| scores.record_holders())
                .flatten()
                .map_or(Ok(()), |holders| replays.prune(&holders))
        });
    }

    /// Waits for what is being written.
    pub fn catch_up(&self) {
        self.clerk.catch_up();
    }

    fn saves(&self) -> Saves {
        self.catch_up();
        Saves::new(&self.folder)
    }

    pub fn latest_unfinished(&mut self) -> Option<SaveEntry> {
        self.saves().latest(&mut self.complaints)
    }

    /// The unfinished games, and then the named ones.
    pub fn all_saves(&mut self) -> Vec<SaveEntry> {
        let saves = self.saves();
        [saves.unfinished(true, &mut self.complaints), saves.named(&mut self.complaints)].concat()
    }

    pub fn open_save(&mut self, entry: &SaveEntry) -> Option<(SavedGame, Autosave)> {
        let opened = self.saves().open(entry, &mut self.complaints);
        self.or_complain(opened)
    }

    pub fn replays(&mut self) -> Vec<ReplayEntry> {
        self.clerk.catch_up();
        self.or_complain(Replays::new(&self.folder).list()).unwrap_or_default()
    }

    pub fn set_star(&self, entry: ReplayEntry) {
        self.assign("The star is not kept", move || Replays::set_star(&entry));
    }

    /// Once all that was to be written is there.
    pub fn shelf(&self) -> Shelf {
        self.catch_up();
        Shelf::new(&self.folder)
    }

    pub fn own_puzzles(&mut self) -> Vec<PuzzleEntry> {
        let listed = self.shelf().players();
        self.or_complain(listed).unwrap_or_default()
    }

    pub fn solved_puzzles(&mut self) -> BTreeSet<PuzzleId> {
        let solved = self.shelf().solved(&mut self.complaints);
        self.or_complain(solved).unwrap_or_default()
    }

    pub fn mark_solved(&self, id: PuzzleId) {
        let shelf = Shelf::new(&self.folder);
        self.clerk.assign(move || {
            with_faults("The tick is not kept", |faults| shelf.mark_solved(id, faults))
        });
    }

    pub fn has_recorded(&self, replay: &Path) -> bool {
        Replays::new(&self.folder).has_recorded(replay)
    }

    pub fn drills(&mut self) -> Vec<Drill> {
        self.catch_up();
        let drills = Practice::new(&self.folder).drills(&mut self.complaints);
        self.or_complain(drills).unwrap_or_default()
    }

    pub fn add_drills(&self, drills: Vec<Drill>) {
        let practice = Practice::new(&self.folder);
        self.clerk.assign(move || {
            with_faults("The mistakes are not kept for practice", |faults| {
                practice.add(drills, faults)
            })
        });
    }

    pub fn settle_drill(&self, drill: &Drill, leaves: bool) {
        let (practice, id) = (Practice::new(&self.folder), drill.id);
        self.clerk.assign(move || {
            with_faults("Your practice is not kept", |faults| practice.settle(id, leaves, faults))
        });
    }

    pub fn keep_draft(&self, old: Option<Unsaved>, new: Option<Unsaved>) {
        let shelf = Shelf::new(&self.folder);
        self.assign("The draft is not kept", move || {
            shelf.replace_draft(old.as_ref(), new.as_ref())
        });
    }

    /// At once, because the draft goes only if this has worked. Says whether it has.
    pub fn save_puzzle(&mut self, puzzle: &Puzzle, path: &Path) -> bool {
        self.or_complain(
            Shelf::save(puzzle, path).map_err(|error| format!("The puzzle is not saved: {error}")),
        )
        .is_some()
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let old = self.settings.clone();
        change(&mut self.settings);
        if self.settings != old {
            held(&self.unsaved).get_or_insert((old.clone(), old)).1 = self.settings.clone();
            let (file, unsaved) = (SettingsFile::new(self.folder.clone()), self.unsaved.clone());
            self.clerk.assign(move || {
                let Some((old, new)) = held(&unsaved).take() else {
                    return Ok(());
                };
                file.save(&old, &new).map_err(|error| format!("Settings are not kept: {error}"))
            });
        }
    }

    pub fn take_complaints(&mut self) -> Vec<String> {
        self.complaints.drain(..).chain(self.clerk.take_complaints()).collect()
    }

    /// Waits until everything is on the disk.
    pub fn finish(&mut self) {
        self.clerk.finish();
    }
}
