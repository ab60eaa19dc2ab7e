//! What the skin loader's thread does.

use std::iter;
use std::path::PathBuf;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant, SystemTime};

use notify::RecommendedWatcher;

use super::messages::{LoadedSkin, Request, SkinEvent};
use super::watcher;
use crate::formats::{SkinMix, SkinPart};
use crate::i18n::{Message, msg};
use crate::skin::{
    self, Library, Problem, Report, Skin, SkinAction, SkinChoice, SoundBank, Soundtrack, Source,
    StoredChange,
};
use crate::store::{DataFolder, SettingsFile, release_free_heap};
use crate::trace::Trace;

/// A save is several writes. The skin is read once they have been quiet for this long.
const SETTLE: Duration = Duration::from_millis(150);
/// A file that is still unreadable after this long is broken, not half written.
const RETRY_DELAY: Duration = Duration::from_millis(700);

pub struct Worker {
    library: Library,
    folder: DataFolder,
    mix: SkinMix<SkinChoice>,
    /// The problems that the player has been told of.
    known: Vec<Problem>,
    /// And the files that are not used.
    notices: Vec<Message>,
    /// The files of the skin that is shown.
    in_use: Vec<PathBuf>,
    /// When the assets folder was last searched for files that another skin hides.
    assets_seen: Option<SystemTime>,
    stored_mix: SkinMix<Option<String>>,
    has_audio: bool,
    watcher: Option<RecommendedWatcher>,
    requests: Sender<Request>,
    tell: Box<dyn Fn(SkinEvent) + Send>,
}

/// What to do once the files have been quiet.
#[derive(Default)]
struct Changes {
    due: Option<Instant>,
    skin: bool,
    settings: bool,
    /// The files were at fault, and have not changed since.
    is_retry: bool,
}

impl Worker {
    pub fn new(
        folder: DataFolder,
        mix: SkinMix<SkinChoice>,
        has_audio: bool,
        requests: Sender<Request>,
        tell: Box<dyn Fn(SkinEvent) + Send>,
    ) -> Self {
        Self {
            library: Library::new(&folder),
            folder,
            mix,
            known: Vec::new(),
            notices: Vec::new(),
            in_use: Vec::new(),
            assets_seen: None,
            stored_mix: SkinMix::default(),
            has_audio,
            watcher: None,
            requests,
            tell,
        }
    }

    /// Finishes the skin whose pictures were loaded for the first frame.
    pub fn take_over(&mut self, sources: SkinMix<Source>, mut report: Report) {
        let told = report.problems.len();
        let sounds = self.load_sounds(&sources, &mut report);
        self.note(&sources, &report);
        report.problems.drain(..told);
        (self.tell)(SkinEvent::FirstSounds(Box::new(sounds), report));
        self.stored_mix = self.settings().chosen_skin().unwrap_or_default();
        // Whoever has changed a setting since the folder was edited has seen the game without it.
        self.assets_seen = self.settings().modified();
        self.tell_of_hidden_assets();
        self.tell_listings();
        self.watch(&sources);
    }

    pub fn run(&mut self, inbox: &Receiver<Request>) {
        let mut changes = Changes::default();
        loop {
            let wait =
                |due: Instant| inbox.recv_timeout(due.saturating_duration_since(Instant::now()));
            let first = match changes.due.map(wait) {
                Some(Err(RecvTimeoutError::Timeout)) => {
                    changes = self.settle(changes);
                    continue;
                }
                Some(received) => received.ok(),
                None => inbox.recv().ok(),
            };
            // Of skins asked for in a rush, only the last is loaded.
            let mut is_stale = false;
            for request in iter::once(first.unwrap_or(Request::Stop)).chain(inbox.try_iter()) {
                match request {
                    Request::Stop => return,
                    Request::Apply(mix) => (self.mix, is_stale) = (mix, true),
                    Request::Drop(paths) => match self.take_dropped(&paths) {
                        Ok(choice) => is_stale |= self.mix.skins().any(|used| *used == choice),
                        Err(problem) => self.warn(&problem),
                    },
                    Request::Act(action) => {
                        self.act(action).unwrap_or_else(|problem| self.warn(&problem))
                    }
                    Request::SkinChanged => {
                        (changes.skin, changes.is_retry) = (true, false);
                        changes.due = Some(Instant::now() + SETTLE);
                    }
                    Request::SettingsChanged => {
                        (changes.settings, changes.due) = (true, Some(Instant::now() + SETTLE))
                    }
                }
            }
            if is_stale {
                let loaded = self.load();
                self.deliver(loaded);
            }
        }
    }

    fn settle(&mut self, changes: Changes) -> Changes {
        if changes.settings
            && let Ok(stored) = self.settings().chosen_skin()
            && stored != self.stored_mix
        {
            let old = std::mem::replace(&mut self.stored_mix, stored.clone());
            self.tell_listings();
            (self.tell)(SkinEvent::Chosen(StoredChange { old, new: stored }));
        }
        if !changes.skin {
            return Changes::default();
        }
        self.tell_of_hidden_assets();
        let loaded = self.load();
        let problems = &loaded.report.problems;
        let faults = Vec::from_iter(
            problems.iter().filter(|problem| !self.known.contains(problem)).cloned(),
        );
        if !faults.is_empty() && !changes.is_retry {
            // The file may be only half written.
            let due = Some(Instant::now() + RETRY_DELAY);
            return Changes { due, skin: true, settings: false, is_retry: true };
        }
        let still_in_use = loaded.report.paths(loaded.skin.sources());
        let is_lost = |fault: &Problem| {
            self.in_use.contains(&fault.path) && !still_in_use.contains(&fault.path)
        };
        if faults.iter().any(is_lost) {
            // What that file was is better than the built-in one.
            faults.iter().for_each(|fault| self.warn(fault));
            self.known.extend(faults);
            return Changes::default();
        }
        // A kept copy follows only edits that leave the skin whole.
        if problems.is_empty()
            && let Err(problem) = self.library.update_copies(&self.mix)
        {
            self.warn(&problem);
        }
        self.deliver(loaded);
        // An assets folder may have come or gone.
        self.tell_listings();
        Changes::default()
    }

    fn settings(&self) -> SettingsFile {
        SettingsFile::new(self.folder.clone())
    }

    fn load(&self) -> LoadedSkin {
        let mut report = Report::default();
        let skin = self.library.load(&self.mix, &mut report);
        let sounds = self.load_the_rest(&skin, &mut report);
        LoadedSkin { mix: self.mix.clone(), skin, sounds, report }
    }

    fn load_the_rest(&self, skin: &Skin, report: &mut Report) -> Option<(SoundBank, Soundtrack)> {
        skin.scenery().check(report);
        skin.source().check_font(report);
        self.load_sounds(skin.sources(), report)
    }

    fn load_sounds(
        &self,
        sources: &SkinMix<Source>,
        report: &mut Report,
    ) -> Option<(SoundBank, Soundtrack)> {
        let sounds = self.has_audio.then(|| {
            let effects = SoundBank::load(sources.of(SkinPart::Sounds), report);
            (effects, Soundtrack::load(sources.of(SkinPart::Music), report))
        });
        release_free_heap();
        sounds
    }

    /// The window's thread chooses it, and then asks for it.
    fn take_dropped(&mut self, paths: &[PathBuf]) -> Result<SkinChoice, Problem> {
        let mut report = Report::default();
        let skin = Skin::load(Source::open_together(paths)?, &mut report);
        self.load_the_rest(&skin, &mut report);
        let dropped = self.library.add_dropped(&skin, &report)?;
        let choice = SkinChoice::Named(dropped.name.clone());
        self.tell_listings();
        (self.tell)(SkinEvent::Dropped(dropped));
        let edited = SkinMix::whole(SkinChoice::Path(paths[0].clone()));
        self.warn_of_all(skin::notices(&edited, skin.sources(), &report));
        Ok(choice)
    }

    fn act(&mut self, action: SkinAction) -> Result<(), Problem> {
        match action {
            SkinAction::Remove(name) => {
                self.library.remove(&name)?;
                (self.tell)(SkinEvent::Removed(name));
                self.tell_listings();
            }
            SkinAction::OpenFolder(place) => {
                (self.tell)(SkinEvent::FolderOpened(self.library.open_folder(&place)?))
            }
        }
        Ok(())
    }

    fn deliver(&mut self, loaded: LoadedSkin) {
        self.note(loaded.skin.sources(), &loaded.report);
        self.watch(loaded.skin.sources());
        (self.tell)(SkinEvent::LoadedSkin(Box::new(loaded)));
    }

    fn warn(&self, problem: &Problem) {
        self.warn_of_all([msg!("skin-problem", problem)]);
    }

    fn warn_of_all(&self, warnings: impl IntoIterator<Item = Message>) {
        warnings.into_iter().for_each(|warning| (self.tell)(SkinEvent::Warning(warning)));
    }

    fn tell_listings(&self) {
        (self.tell)(SkinEvent::Listings(self.library.list(&self.stored_mix)));
    }

    /// Remembers what is to be shown, and tells the player of files that are newly unused.
    fn note(&mut self, sources: &SkinMix<Source>, report: &Report) {
        self.in_use = report.paths(sources);
        let known = std::mem::replace(&mut self.known, report.problems.clone());
        let told = std::mem::replace(&mut self.notices, skin::notices(&self.mix, sources, report));
        let mended = known.iter().filter(|problem| !self.known.contains(problem));
        let gone = told.iter().filter(|notice| !self.notices.contains(notice)).cloned();
        let outdated = mended.map(|problem| msg!("skin-problem", problem)).chain(gone);
        outdated.for_each(|warning| (self.tell)(SkinEvent::Mended(warning)));
        self.warn_of_all(self.notices.iter().filter(|notice| !told.contains(notice)).cloned());
    }

    fn tell_of_hidden_assets(&mut self) {
        let since = self.assets_seen.replace(SystemTime::now());
        self.warn_of_all(skin::hidden_by(&self.mix, since));
    }

    fn watch(&mut self, sources: &SkinMix<Source>) {
        let mut paths = Vec::from_iter(sources.skins().flat_map(Source::paths).cloned());
        // These may be missing or hidden now, and matter once they change.
        paths.extend(skin::assets_folders());
        if let SkinChoice::Path(path) = &self.mix.base {
            paths.push(path.clone());
        }
        self.watcher = watcher::watch(&paths, &self.folder, self.requests.clone())
            .inspect_err(|error| log::warn!("Skins are not reloaded as they change: {error}"))
            .ok();
        Trace::SkinWatched.emit();
    }
}
