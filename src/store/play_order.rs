//! A file with the order in which games were played.

use std::collections::{HashMap, HashSet};
use std::path::PathBuf;

use super::backup;
use super::disk::{self, MAX_MEGABYTES};
use super::error::StoreError;
use super::folder::DataFolder;
use crate::formats::{GameId, PlayOrder};

#[derive(Clone)]
pub struct OrderFile {
    folder: PathBuf,
    path: PathBuf,
}

impl OrderFile {
    pub fn new(folder: &DataFolder, file_name: &str) -> Self {
        Self { folder: folder.path().to_owned(), path: folder.path().join(file_name) }
    }

    /// Oldest first.
    pub fn games(&self) -> Result<Vec<GameId>, StoreError> {
        if !disk::is_there(&self.path) {
            return Ok(Vec::new());
        }
        Ok(disk::parse(&self.path, PlayOrder::from_bytes)?.0)
    }

    /// `present` gives the games on the disk, newest first. Those that have gone leave the order.
    /// If there is no order yet, they begin it.
    ///
    /// A failure is only logged: a game that is not in the order goes by its date, and is never pruned.
    pub fn put_last(&self, id: GameId, present: impl FnOnce() -> Result<Vec<GameId>, StoreError>) {
        if self.games().is_ok_and(|games| games.last() == Some(&id)) {
            return;
        }
        let write = || {
            let _lock = disk::lock(&self.folder)?;
            let known = backup::parse_or_backup(
                &self.path,
                Some(&self.folder),
                &mut Vec::new(),
                PlayOrder::from_bytes,
            )?;
            let present = present()?;
            let mut games = match known {
                Some((PlayOrder(games), _)) => games,
                None => present.iter().rev().copied().collect(),
            };
            let mut present: HashSet<_> = present.into_iter().collect();
            games.retain(|other| *other != id && present.remove(other));
            games.push(id);
            disk::write_limited(&self.path, &PlayOrder(games).to_bytes(), MAX_MEGABYTES)
        };
        write().unwrap_or_else(|error| log::debug!("the order of play is not kept: {error}"));
    }

    /// Each entry comes with its game and its date, by which those outside the order fit in.
    pub fn newest_first<T, Date: Ord + Clone>(
        &self,
        entries: impl IntoIterator<Item = (Option<GameId>, Date, T)>,
    ) -> Vec<T> {
        let places: HashMap<_, _> = self.games().unwrap_or_default().into_iter().zip(0..).collect();
        let place = |id: Option<GameId>| -> Option<usize> { places.get(&id?).copied() };
        let mut entries: Vec<_> =
            entries.into_iter().map(|(id, date, entry)| (date, place(id), entry)).collect();
        entries.sort_by(|a, b| (a.1, &a.0).cmp(&(b.1, &b.0)));
        // No game counts as older than one that was played before it.
        for later in 1..entries.len() {
            if entries[later - 1].1.is_some() && entries[later - 1].0 > entries[later].0 {
                entries[later].0 = entries[later - 1].0.clone();
            }
        }
        entries.sort_by(|a, b| a.0.cmp(&b.0));
        entries.into_iter().rev().map(|entry| entry.2).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn version_1_opens_whole_and_outranks_the_dates() {
        let order = OrderFile {
            folder: PathBuf::new(),
            path: std::path::Path::new(env!("CARGO_MANIFEST_DIR"))
                .join("tests/fixtures/order-v1.json"),
        };
        assert_eq!(order.games().unwrap(), [3, 1, 2].map(GameId));
        let dated = [(1, 2027), (2, 2025), (3, 2026), (9, 2024), (8, 2028)];
        let sorted = order.newest_first(dated.map(|(id, year)| (Some(GameId(id)), year, id)));
        assert_eq!(sorted, [8, 2, 1, 3, 9]);
    }
}
