//! The thread that loads, installs and watches skins, so that no key waits for a picture.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};
use std::{fs, iter};

use notify::{EventKind, RecommendedWatcher, RecursiveMode, Watcher};

use crate::skin::{
    Installed, Library, Problem, Report, Skin, SkinChoice, SkinListing, SoundBank, Soundtrack,
    Source,
};
use crate::store::{DataFolder, SettingsFile, Waker, release_free_heap};
use crate::trace::Trace;

/// A save is several writes. The skin is read once they have been quiet for this long.
const SETTLE: Duration = Duration::from_millis(150);
/// A file that is still unreadable after this long is broken, not half written.
const RETRY_DELAY: Duration = Duration::from_millis(700);

pub struct LoadedSkin {
    pub skin: Skin,
    /// None without a sound card.
    pub sounds: Option<(SoundBank, Soundtrack)>,
    pub report: Report,
}

pub enum SkinEvent {
    LoadedSkin(Box<LoadedSkin>),
    /// Of the skin that was loaded at the start. The report has only the new problems.
    FirstSounds(Box<Option<(SoundBank, Soundtrack)>>, Report),
    Listings(Vec<SkinListing>),
    /// What was dropped is now used from where it lies, and kept under a name unless that failed.
    Dropped {
        path: PathBuf,
        name: Option<String>,
    },
    /// Another process chose a skin in the settings.
    Chosen(Option<String>),
    Fault(Problem),
}

enum Request {
    Apply(SkinChoice),
    Drop(PathBuf),
    SkinChanged,
    SettingsChanged,
    Stop,
}

pub struct SkinLoader {
    requests: Sender<Request>,
    events: Receiver<SkinEvent>,
    thread: Option<JoinHandle<()>>,
    /// What was last asked for.
    pub choice: SkinChoice,
}

impl SkinLoader {
    /// Takes over from the skin that was loaded at the start, and loads its sounds.
    pub fn open(
        folder: DataFolder,
        choice: SkinChoice,
        skin: &Skin,
        mut report: Report,
        has_audio: bool,
        wake: Waker,
    ) -> Self {
        let ((requests, inbox), (outbox, events)) = (mpsc::channel(), mpsc::channel());
        let mut worker = Worker {
            library: Library::new(&folder),
            folder,
            choice: choice.clone(),
            copy: None,
            known: std::mem::take(&mut report.problems),
            stored_choice: None,
            has_audio,
            watcher: None,
            requests: requests.clone(),
            outbox,
            wake,
        };
        let source = skin.source().clone();
        let thread = thread::spawn(move || {
            let sounds = worker.load_sounds(&source, &mut report);
            worker.known.extend(report.problems.iter().cloned());
            worker.tell(SkinEvent::FirstSounds(Box::new(sounds), report));
            worker.run(source.path(), &inbox)
        });
        Self { requests, events, thread: Some(thread), choice }
    }

    fn send(&self, request: Request) {
        if self.requests.send(request).is_err() {
            log::error!("the thread that loads skins has stopped");
        }
    }

    pub fn apply(&mut self, choice: SkinChoice) {
        if self.choice != choice {
            self.choice = choice.clone();
            self.send(Request::Apply(choice));
        }
    }

    pub fn take_dropped(&self, path: PathBuf) {
        self.send(Request::Drop(path));
    }

    pub fn take_events(&self) -> Vec<SkinEvent> {
        self.events.try_iter().collect()
    }
}

/// The thread may be using the mixer, which must outlast it.
impl Drop for SkinLoader {
    fn drop(&mut self) {
        self.send(Request::Stop);
        if self.thread.take().is_some_and(|thread| thread.join().is_err()) {
            log::error!("the thread that loads skins failed");
        }
    }
}

struct Worker {
    library: Library,
    folder: DataFolder,
    choice: SkinChoice,
    /// The installed copy of a dropped skin, which follows its edits.
    copy: Option<Installed>,
    /// The problems that the player has been told of.
    known: Vec<Problem>,
    stored_choice: Option<String>,
    has_audio: bool,
    watcher: Option<RecommendedWatcher>,
    requests: Sender<Request>,
    outbox: Sender<SkinEvent>,
    wake: Waker,
}

/// What to do once the files have been quiet.
#[derive(Default)]
struct Changes {
    due: Option<Instant>,
    skin: bool,
    settings: bool,
    faults: Vec<Problem>,
}

impl Worker {
    fn run(&mut self, applied: Option<&Path>, inbox: &Receiver<Request>) {
        self.stored_choice = self.read_choice().flatten();
        self.watch(applied);
        self.tell(SkinEvent::Listings(self.library.list()));
        let mut changes = Changes::default();
        loop {
            let first = match changes
                .due
                .map(|due| inbox.recv_timeout(due.saturating_duration_since(Instant::now())))
            {
                Some(Err(RecvTimeoutError::Timeout)) => {
                    changes = self.settle(changes);
                    continue;
                }
                Some(received) => received.ok(),
                None => inbox.recv().ok(),
            };
            // Of skins asked for in a rush, only the last is loaded.
            let mut wanted = None;
            for request in iter::once(first.unwrap_or(Request::Stop)).chain(inbox.try_iter()) {
                match request {
                    Request::Stop => return,
                    Request::Apply(choice) => wanted = Some(choice),
                    Request::Drop(path) => self.take_dropped(path),
                    Request::SkinChanged => {
                        (changes.skin, changes.due) = (true, Some(Instant::now() + SETTLE))
                    }
                    Request::SettingsChanged => {
                        (changes.settings, changes.due) = (true, Some(Instant::now() + SETTLE))
                    }
                }
            }
            if let Some(choice) = wanted {
                (self.choice, self.copy) = (choice, None);
                let loaded = self.load();
                self.deliver(loaded);
            }
        }
    }

    fn settle(&mut self, changes: Changes) -> Changes {
        if changes.settings
            && let Some(choice) = self.read_choice().filter(|choice| *choice != self.stored_choice)
        {
            self.stored_choice = choice.clone();
            self.tell(SkinEvent::Listings(self.library.list()));
            self.tell(SkinEvent::Chosen(choice));
        }
        if !changes.skin {
            self.known.extend(changes.faults.iter().cloned());
            changes.faults.into_iter().for_each(|fault| self.tell(SkinEvent::Fault(fault)));
            return Changes::default();
        }
        let loaded = self.load();
        let faults: Vec<_> = loaded
            .report
            .problems
            .iter()
            .filter(|problem| !self.known.contains(problem))
            .cloned()
            .collect();
        if !faults.is_empty() {
            // The skin stays as it was: the file may be only half written.
            return Changes {
                due: Some(Instant::now() + RETRY_DELAY),
                faults,
                ..Changes::default()
            };
        }
        // The kept copy follows only edits that leave the skin whole.
        let is_whole = loaded.report.problems.is_empty();
        if let Some(Err(problem)) = self
            .copy
            .as_mut()
            .filter(|_| is_whole)
            .map(|copy| self.library.update(copy, &loaded.skin, &loaded.report))
        {
            self.tell(SkinEvent::Fault(problem));
        }
        self.deliver(loaded);
        Changes::default()
    }

    fn read_choice(&self) -> Option<Option<String>> {
        SettingsFile::new(self.folder.clone()).chosen_skin().ok()
    }

    fn load(&self) -> LoadedSkin {
        let mut report = Report::default();
        let skin = self.library.load(&self.choice, &mut report);
        self.with_sounds(skin, report)
    }

    fn load_sounds(&self, source: &Source, report: &mut Report) -> Option<(SoundBank, Soundtrack)> {
        let sounds = self
            .has_audio
            .then(|| (SoundBank::load(source, report), Soundtrack::load(source, report)));
        release_free_heap();
        sounds
    }

    fn with_sounds(&self, skin: Skin, mut report: Report) -> LoadedSkin {
        skin.scenery().check(&mut report);
        skin.source().check_font(&mut report);
        LoadedSkin { sounds: self.load_sounds(skin.source(), &mut report), skin, report }
    }

    fn take_dropped(&mut self, path: PathBuf) {
        let mut report = Report::default();
        let loaded = match Source::open(&path) {
            Ok(source) => self.with_sounds(Skin::load(source, &mut report), report),
            Err(problem) => return self.tell(SkinEvent::Fault(problem)),
        };
        self.copy = match self.library.install(&loaded.skin, &loaded.report) {
            Ok(copy) => Some(copy),
            Err(problem) if loaded.skin.emptiness(&loaded.report).is_some() => {
                return self.tell(SkinEvent::Fault(problem));
            }
            Err(problem) => {
                self.tell(SkinEvent::Fault(problem));
                None
            }
        };
        self.choice = SkinChoice::Path(path.clone());
        let name = self.copy.as_ref().map(|copy| copy.name.clone());
        self.stored_choice = name.clone().or(self.stored_choice.take());
        self.tell(SkinEvent::Listings(self.library.list()));
        self.tell(SkinEvent::Dropped { path, name });
        self.deliver(loaded);
    }

    fn deliver(&mut self, loaded: LoadedSkin) {
        self.known = loaded.report.problems.clone();
        let passed =
            if let SkinChoice::Path(path) = &self.choice { Some(path.clone()) } else { None };
        self.watch(passed.as_deref().or(loaded.skin.source().path()));
        self.tell(SkinEvent::LoadedSkin(Box::new(loaded)));
    }

    fn tell(&self, event: SkinEvent) {
        if self.outbox.send(event).is_ok() {
            (self.wake)();
        }
    }

    /// The system reports changes, so nothing is polled. Folders are watched rather than files,
    /// because editors replace a file to save it.
    fn watch(&mut self, skin: Option<&Path>) {
        let whole = |path: &Path| {
            path.canonicalize().or_else(|_| std::path::absolute(path)).unwrap_or_default()
        };
        // If this fails there is nothing to watch, and the player is told when a save does.
        let _ = fs::create_dir_all(self.folder.config());
        let (skin, config) = (skin.map(whole), whole(self.folder.config()));
        let (requests, watched, settings) =
            (self.requests.clone(), skin.clone(), config.join(SettingsFile::NAME));
        let on_event = move |event: notify::Result<notify::Event>| {
            for path in event
                .iter()
                .filter(|event| !matches!(event.kind, EventKind::Access(_)))
                .flat_map(|event| &event.paths)
            {
                let in_skin = watched.as_ref().is_some_and(|skin| path.starts_with(skin));
                let request = if *path == settings {
                    Some(Request::SettingsChanged)
                } else {
                    in_skin.then_some(Request::SkinChanged)
                };
                // The keeper may be gone, and then nobody needs to know.
                let _ = request.map(|request| requests.send(request));
            }
        };
        self.watcher = notify::recommended_watcher(on_event)
            .inspect_err(|error| log::warn!("Skins are not reloaded as they change: {error}"))
            .ok();
        let Some(watcher) = &mut self.watcher else { return };
        let shallow = skin
            .iter()
            .filter_map(|skin| skin.parent())
            .chain([config.as_path()])
            .map(|path| (path, RecursiveMode::NonRecursive));
        for (path, mode) in shallow.chain(
            skin.as_deref()
                .filter(|skin| skin.is_dir())
                .map(|path| (path, RecursiveMode::Recursive)),
        ) {
            if let Err(error) = watcher.watch(path, mode) {
                log::debug!("{} is not watched: {error}", path.display());
            }
        }
        Trace::SkinWatched.emit();
    }
}
