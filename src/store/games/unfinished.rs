//! The save of a game in progress. Each game has a folder of its own, locked while it is
//! played, so two copies of the program never write the same file.

use std::fs::File;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use super::GameId;
use super::envelope::{Kind, Writer};
use super::input_log::InputLog;
use super::save_file::{Link, Slice};
use crate::store::disk::{self, StoreError, remove};
use crate::store::held;
use crate::trace::Trace;

pub(super) const SAVE_NAME: &str = "game.save";
/// Older moves go into part files that are written once, so a save's size has a bound.
const MOVES_IN_A_PART: usize = 50;

/// What is waiting to be written. Only the latest save is, but every part.
#[derive(Default)]
struct Backlog {
    parts: Vec<(Link, Vec<u8>)>,
    save: Option<(u32, Vec<u8>)>,
}

struct Shared {
    id: GameId,
    folder: PathBuf,
    /// Called after each save.
    on_saved: Box<dyn Fn() + Send + Sync>,
    backlog: Mutex<Backlog>,
    lock: Mutex<Option<File>>,
}

pub struct SaveSlot {
    shared: Arc<Shared>,
    /// One for each part so far.
    links: Vec<Link>,
}

impl SaveSlot {
    pub(super) fn new(
        id: GameId,
        folder: PathBuf,
        lock: Option<File>,
        on_saved: impl Fn() + Send + Sync + 'static,
    ) -> Self {
        Self {
            shared: Arc::new(Shared {
                id,
                folder,
                on_saved: Box::new(on_saved),
                backlog: Mutex::default(),
                lock: Mutex::new(lock),
            }),
            links: Vec::new(),
        }
    }

    /// Gives the writing, to be done on another thread. The first `unchanged` moves are as they
    /// were at the last call.
    pub fn prepare(
        &mut self,
        slice: &Slice,
        unchanged: usize,
    ) -> impl Fn() -> Result<(), StoreError> + use<> {
        self.links.truncate(unchanged.min(slice.moves.len()) / MOVES_IN_A_PART);
        let mut parts = Vec::new();
        for moves in slice.moves.chunks_exact(MOVES_IN_A_PART).skip(self.links.len()) {
            let before = self.links.last().copied().unwrap_or_default();
            let bytes =
                Writer::new(Kind::Part).section(&(before, InputLog::of(moves, &[]))).finish();
            let link = Link { parts: before.parts + 1, checksum: crc32fast::hash(&bytes) };
            self.links.push(link);
            parts.push((link, bytes));
        }
        let save = slice.to_bytes(
            "",
            self.links.last().copied().unwrap_or_default(),
            self.links.len() * MOVES_IN_A_PART,
        );
        let mut backlog = held(&self.shared.backlog);
        backlog.parts.append(&mut parts);
        backlog.save = save.map(|bytes| (slice.summary.pieces, bytes));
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
            *held(&self.shared.backlog) = Backlog::default();
            // The save goes first and under the lock, so that no other copy resumes what is left.
            let save = self.shared.folder.join(SAVE_NAME);
            [disk::spare_of(&save), save]
                .iter()
                .filter(|path| path.exists())
                .try_for_each(|path| remove(path))?;
            held(&self.shared.lock).take().map_or(Ok(()), |lock| {
                drop(lock);
                remove(&self.shared.folder)
            })
        }
    }
}

impl Shared {
    fn write(&self) -> Result<(), StoreError> {
        let Backlog { mut parts, save } = std::mem::take(&mut *held(&self.backlog));
        self.write_files(&mut parts, save.as_ref()).inspect_err(|_| {
            let mut backlog = held(&self.backlog);
            backlog.parts.append(&mut parts);
            backlog.save = backlog.save.take().or(save);
        })
    }

    /// Leaves in `parts` those that it could not write.
    fn write_files(
        &self,
        parts: &mut Vec<(Link, Vec<u8>)>,
        save: Option<&(u32, Vec<u8>)>,
    ) -> Result<(), StoreError> {
        let Some((pieces, bytes)) = save else { return Ok(()) };
        let mut lock = held(&self.lock);
        if lock.is_none() {
            *lock = Some(disk::lock(&self.folder)?);
        }
        while let Some((link, bytes)) = parts.last() {
            let path = self.folder.join(link.file_name());
            // A resumed game makes its old parts again.
            if std::fs::read(&path).ok().as_ref() != Some(bytes) {
                disk::write(&path, bytes)?;
            }
            parts.pop();
        }
        disk::write_keeping_spare(&self.folder.join(SAVE_NAME), bytes)?;
        (self.on_saved)();
        Trace::Saved { pieces: *pieces }.emit();
        Ok(())
    }
}
