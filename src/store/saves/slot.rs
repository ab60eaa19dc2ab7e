//! The save of a game in progress. Each game has a folder of its own, locked while it is
//! played, so two copies of the program never write the same file.

use std::fs::File;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use crate::formats::{GameId, SaveEncoder, SavePart, SaveView};
use crate::store::backup;
use crate::store::disk::{self, MAX_MEGABYTES, remove};
use crate::store::error::StoreError;
use crate::store::file_thread::locked;
use crate::trace::Trace;

pub(super) const SAVE_NAME: &str = "game.save";

/// What is waiting to be written. Only the latest save is, but every part.
#[derive(Default)]
struct Backlog {
    parts: Vec<SavePart>,
    save: Option<(u32, Vec<u8>)>,
}

struct SlotFolder {
    id: GameId,
    folder: PathBuf,
    /// Called after each save.
    on_saved: Box<dyn Fn() + Send + Sync>,
    backlog: Mutex<Backlog>,
    lock: Mutex<Option<File>>,
}

pub struct SaveSlot {
    shared: Arc<SlotFolder>,
    encoder: SaveEncoder,
}

impl SaveSlot {
    pub(super) fn new(
        id: GameId,
        folder: PathBuf,
        lock: Option<File>,
        on_saved: impl Fn() + Send + Sync + 'static,
    ) -> Self {
        Self {
            shared: Arc::new(SlotFolder {
                id,
                folder,
                on_saved: Box::new(on_saved),
                backlog: Mutex::default(),
                lock: Mutex::new(lock),
            }),
            encoder: SaveEncoder::default(),
        }
    }

    /// Gives the writing, to be done on another thread. The first `unchanged` moves are as they
    /// were at the last call.
    pub fn prepare(
        &mut self,
        view: &SaveView,
        unchanged: usize,
    ) -> impl Fn() -> Result<(), StoreError> + use<> {
        let (mut parts, save) = self.encoder.encode(view, unchanged);
        let mut backlog = locked(&self.shared.backlog);
        backlog.parts.append(&mut parts);
        backlog.save = save.map(|bytes| (view.summary.pieces, bytes));
        let shared = self.shared.clone();
        move || shared.write()
    }

    pub fn id(&self) -> GameId {
        self.shared.id
    }

    /// Gives the removal of its folder, for when the game has ended.
    pub fn discard(self) -> impl Fn() -> Result<(), StoreError> {
        move || {
            // A save that failed, and is tried again, must not bring the game back.
            *locked(&self.shared.backlog) = Backlog::default();
            // The save goes first and under the lock, so that no other copy resumes what is left.
            let save = self.shared.folder.join(SAVE_NAME);
            [backup::backup_of(&save), save]
                .iter()
                .filter(|path| path.exists())
                .try_for_each(|path| remove(path))?;
            locked(&self.shared.lock).take().map_or(Ok(()), |lock| {
                drop(lock);
                remove(&self.shared.folder)
            })
        }
    }
}

impl SlotFolder {
    fn write(&self) -> Result<(), StoreError> {
        let Backlog { mut parts, save } = std::mem::take(&mut *locked(&self.backlog));
        self.write_files(&mut parts, save.as_ref()).inspect_err(|_| {
            let mut backlog = locked(&self.backlog);
            backlog.parts.append(&mut parts);
            backlog.save = backlog.save.take().or(save);
        })
    }

    /// Leaves in `parts` those that it could not write.
    fn write_files(
        &self,
        parts: &mut Vec<SavePart>,
        save: Option<&(u32, Vec<u8>)>,
    ) -> Result<(), StoreError> {
        let Some((pieces, bytes)) = save else { return Ok(()) };
        let mut lock = locked(&self.lock);
        if lock.is_none() {
            *lock = Some(disk::lock(&self.folder)?);
        }
        while let Some(SavePart { file_name, bytes }) = parts.last() {
            let path = self.folder.join(file_name);
            // A resumed game makes its old parts again.
            if disk::read_limited(&path, MAX_MEGABYTES).ok().as_ref() != Some(bytes) {
                disk::write(&path, bytes)?;
            }
            parts.pop();
        }
        backup::write_keeping_backup(&self.folder.join(SAVE_NAME), bytes)?;
        (self.on_saved)();
        Trace::Saved { pieces: *pieces }.emit();
        Ok(())
    }
}
