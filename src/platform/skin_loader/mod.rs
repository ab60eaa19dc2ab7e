//! The thread that loads, installs and watches skins, so that no key waits for a picture.

mod messages;
mod watcher;
mod worker;

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};

use self::messages::Request;
pub use self::messages::{LoadedSkin, SkinEvent};
use self::worker::Worker;
use crate::formats::SkinMix;
use crate::skin::{Report, Skin, SkinAction, SkinChoice};
use crate::store::{DataFolder, Waker};

pub struct SkinLoader {
    requests: Sender<Request>,
    events: Receiver<SkinEvent>,
    thread: Option<JoinHandle<()>>,
    /// What was last asked for.
    mix: SkinMix<SkinChoice>,
}

impl SkinLoader {
    /// Takes over from the skin that was loaded at the start, and loads its sounds.
    pub fn open(
        folder: DataFolder,
        mix: SkinMix<SkinChoice>,
        skin: &Skin,
        report: Report,
        has_audio: bool,
        wake: Waker,
    ) -> Self {
        let ((requests, inbox), (outbox, events)) = (mpsc::channel(), mpsc::channel());
        let tell = Box::new(move |event| {
            if outbox.send(event).is_ok() {
                wake();
            }
        });
        let mut worker = Worker::new(folder, mix.clone(), has_audio, requests.clone(), tell);
        let sources = skin.sources().clone();
        let thread = thread::spawn(move || {
            worker.take_over(sources, report);
            worker.run(&inbox);
        });
        Self { requests, events, thread: Some(thread), mix }
    }

    fn send(&self, request: Request) {
        if self.requests.send(request).is_err() {
            log::error!("the thread that loads skins has stopped");
        }
    }

    pub fn apply(&mut self, mix: SkinMix<SkinChoice>) {
        if self.mix != mix {
            self.mix = mix.clone();
            self.send(Request::Apply(mix));
        }
    }

    pub fn take_dropped(&self, paths: Vec<PathBuf>) {
        self.send(Request::Drop(paths));
    }

    pub fn act(&self, action: SkinAction) {
        self.send(Request::Act(action));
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
