//! The player's files as a running game sees them: read once, changed in memory, and written
//! in the background.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::{Arc, Mutex};

use super::disk::StoreError;
use super::folder::DataFolder;
use super::games::{
    AnyRecording, Drill, Practice, Recording, ReplayEntry, Replays, SaveEntry, SaveSlot, SavedGame,
    Saves, Slice,
};
use super::pad_mappings::PadMappings;
use super::puzzles::{Puzzle, PuzzleEntry, PuzzleId, PuzzleStore, StoredDraft};
use super::records::{Record, Records, Standing};
use super::scores::ScoreFile;
use super::settings::{Settings, SettingsFile};
use super::writer::{FailedWrite, FileWriter, Subject, Waker, held};

pub struct Profile {
    folder: DataFolder,
    records: Records,
    settings: Settings,
    writer: FileWriter,
    wake: Waker,
    reports: Vec<String>,
    /// The settings on the disk and those to replace them. A spinning dial changes them faster
    /// than they can be written, so only the latest are.
    unsaved: Arc<Mutex<Option<(Settings, Settings)>>>,
}

impl Profile {
    /// Takes what `SettingsFile::load` gave, and always gives a profile to play with. What went
    /// wrong comes from `take_reports`.
    pub fn open(
        folder: DataFolder,
        settings: Result<(Settings, Vec<String>), StoreError>,
        wake: Waker,
    ) -> Self {
        let (settings, reports) = settings.unwrap_or_else(|error| {
            (Settings::stand_in(), vec![format!("The default settings are used: {error}")])
        });
        let (scores, writer) = (ScoreFile::new(folder.clone()), FileWriter::spawn(wake.clone()));
        // The repair says what is wrong.
        let records = scores.load(&mut Vec::new()).unwrap_or_default();
        writer.tidy("Scores are not kept", move |faults| scores.repair(faults));
        Self { folder, records, settings, writer, wake, reports, unsaved: Arc::default() }
    }

    pub fn waker(&self) -> Waker {
        self.wake.clone()
    }

    pub fn records(&self) -> &Records {
        &self.records
    }

    pub fn add_record(&mut self, record: Record) -> Option<Standing> {
        let (file, stored) = (ScoreFile::new(self.folder.clone()), record.clone());
        self.writer.write(Subject::Scores, move |faults| file.add(stored.clone(), faults));
        self.records.enter(record)
    }

    pub fn report(&mut self, fault: String) {
        self.reports.push(fault);
    }

    /// Passes on an error as a complaint.
    pub fn or_report<T>(&mut self, outcome: Result<T, impl ToString>) -> Option<T> {
        outcome.map_err(|error| self.report(error.to_string())).ok()
    }

    /// For a new game. Other unfinished games stay as they are.
    pub fn new_save_slot(&self, id: super::GameId) -> SaveSlot {
        let saves = Saves::new(&self.folder);
        let slot = saves.slot(id);
        self.writer.tidy("An empty save was not removed", move |_| saves.sweep());
        slot
    }

    pub fn autosave(&self, slot: &mut SaveSlot, slice: &Slice, unchanged: usize) {
        let write = slot.prepare(slice, unchanged);
        self.writer.write(Subject::Game(slot.id()), move |_| write());
    }

    /// At once, since the game is paused and the player is to be told. Says whether it has worked.
    pub fn save_as(&mut self, slice: &Slice, name: &str) -> bool {
        let saved = Saves::new(&self.folder).add_named(slice, name);
        self.or_report(saved.map_err(|error| format!("The copy is not saved: {error}"))).is_some()
    }

    /// Writes an ended game's replay, and only then removes its save.
    pub fn retire(&self, slot: SaveSlot, recording: Option<Recording>) {
        let id = slot.id();
        if let Some(recording) = recording {
            self.write_replay(recording.into());
        }
        // A save that is still waiting is no longer wanted.
        self.writer.write(Subject::Game(id), |_| Ok(()));
        let discard = slot.discard();
        self.writer.write(Subject::Replay(id), move |_| discard());
        self.prune();
    }

    pub fn keep_replay(&self, recording: AnyRecording) {
        self.write_replay(recording);
        self.prune();
    }

    fn write_replay(&self, recording: AnyRecording) {
        let replays = Replays::new(&self.folder);
        self.writer.write(Subject::Replay(recording.id()), move |_| replays.add(&recording));
    }

    fn prune(&self) {
        let folder = self.folder.clone();
        if !self.settings.prune_replays {
            return;
        }
        self.writer.tidy("Old replays are not removed", move |_| {
            // The file may have been edited, here or in another copy of the game, since the start.
            let settings = SettingsFile::new(folder.clone()).load();
            let is_wanted = settings.is_ok_and(|(settings, _)| settings.prune_replays);
            let holders = is_wanted.then(|| ScoreFile::new(folder.clone()).record_holders());
            holders.flatten().map_or(Ok(()), |holders| Replays::new(&folder).prune(&holders))
        });
    }

    /// Waits for what is being written, and tries again what has failed.
    pub fn catch_up(&self) {
        self.writer.flush();
    }

    pub fn failed_writes(&self) -> Vec<FailedWrite> {
        self.writer.failed()
    }

    fn saves(&self) -> Saves {
        self.catch_up();
        Saves::new(&self.folder)
    }

    pub fn latest_unfinished(&mut self) -> Option<SaveEntry> {
        self.saves().latest(&mut self.reports)
    }

    /// The unfinished games, and then the named ones.
    pub fn all_saves(&mut self) -> Vec<SaveEntry> {
        let saves = self.saves();
        [saves.unfinished(true, &mut self.reports), saves.named(&mut self.reports)].concat()
    }

    pub fn open_save(&mut self, entry: &SaveEntry) -> Option<(SavedGame, SaveSlot)> {
        let opened = self.saves().open(entry, &mut self.reports);
        self.or_report(opened)
    }

    pub fn replays(&mut self) -> Vec<ReplayEntry> {
        self.catch_up();
        self.or_report(Replays::new(&self.folder).list()).unwrap_or_default()
    }

    pub fn set_star(&self, entry: ReplayEntry) {
        self.writer.write(Subject::Stars, move |_| Replays::set_star(&entry));
    }

    /// Once all that was to be written is there.
    pub fn puzzle_store(&self) -> PuzzleStore {
        self.catch_up();
        PuzzleStore::new(&self.folder)
    }

    pub fn own_puzzles(&mut self) -> Vec<PuzzleEntry> {
        let listed = self.puzzle_store().players();
        self.or_report(listed).unwrap_or_default()
    }

    pub fn solved_puzzles(&mut self) -> BTreeSet<PuzzleId> {
        let solved = self.puzzle_store().solved(&mut self.reports);
        self.or_report(solved).unwrap_or_default()
    }

    pub fn mark_solved(&self, id: PuzzleId) {
        let puzzle_store = PuzzleStore::new(&self.folder);
        self.writer
            .write(Subject::Solved, move |faults| puzzle_store.mark_solved(id.clone(), faults));
    }

    pub fn has_recorded(&self, replay: &Path) -> bool {
        Replays::new(&self.folder).has_recorded(replay)
    }

    pub fn drills(&mut self) -> Vec<Drill> {
        self.catch_up();
        let drills = Practice::new(&self.folder).drills(&mut self.reports);
        self.or_report(drills).unwrap_or_default()
    }

    pub fn add_drills(&self, drills: Vec<Drill>) {
        let practice = Practice::new(&self.folder);
        self.writer.write(Subject::Practice, move |faults| practice.add(drills.clone(), faults));
    }

    pub fn settle_drill(&self, drill: &Drill, leaves: bool) {
        let (practice, id) = (Practice::new(&self.folder), drill.id);
        self.writer.write(Subject::Practice, move |faults| practice.settle(id, leaves, faults));
    }

    pub fn keep_draft(&self, old: Option<StoredDraft>, new: Option<StoredDraft>) {
        let puzzle_store = PuzzleStore::new(&self.folder);
        self.writer
            .write(Subject::Draft, move |_| puzzle_store.replace_draft(old.as_ref(), new.as_ref()));
    }

    /// At once, because the draft goes only if this has worked. Says whether it has.
    pub fn save_puzzle(&mut self, puzzle: &Puzzle, path: &Path) -> bool {
        self.or_report(
            PuzzleStore::save(puzzle, path)
                .map_err(|error| format!("The puzzle is not saved: {error}")),
        )
        .is_some()
    }

    pub fn add_pad_mapping(&self, mapping: String) {
        let file = PadMappings::new(&self.folder);
        self.writer.write(Subject::Pads, move |_| file.add(&mapping));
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
            self.writer.write(Subject::Settings, move |_| {
                let Some((old, new)) = held(&unsaved).take() else { return Ok(()) };
                file.save(&old, &new).inspect_err(|_| {
                    held(&unsaved).get_or_insert((old.clone(), new.clone())).0 = old.clone()
                })
            });
        }
    }

    pub fn take_reports(&mut self) -> Vec<String> {
        self.reports.drain(..).chain(self.writer.take_faults()).collect()
    }

    /// Gives every write its last try.
    pub fn finish(&mut self) {
        self.writer.finish();
    }
}
