//! Replays on the disk: reading, listing, stars and pruning.

use std::collections::HashSet;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use jiff::Timestamp;

use crate::engine::{RuleSetName, RulesId};
use crate::formats::tetrio::{self, Import};
use crate::formats::{
    AnyRecording, AnySummary, Category, GameId, MARK_LENGTH, MatchSource, Players, Totals,
    has_extension, has_replay_mark,
};
use crate::store::backup;
use crate::store::blocking::assert_may_block;
use crate::store::disk::{self, MAX_MEGABYTES};
use crate::store::error::StoreError;
use crate::store::fault::Fault;
use crate::store::folder::DataFolder;
use crate::store::play_order::OrderFile;

/// Besides those that hold a record or are starred.
pub const KEPT_REPLAYS: usize = 500;
/// Watched games are counted apart, so that they never push out the player's own.
const KEPT_OF_BOTS: usize = 50;
const BOT_MARK: &str = "_bot";
/// The player asked for each of these, so none is pruned.
const IMPORT_MARK: &str = "_imported";
const WATCHED_MARK: &str = "_watched";

/// For a file's name, where a player's own text has no place.
fn name_of(rules: RulesId) -> &'static str {
    rules.built_in().map_or("custom", RuleSetName::as_str)
}

/// In UTC. A file's name begins so.
const NAME_TIME: &str = "%Y%m%d-%H%M%S-%3f";

#[derive(Clone, Debug)]
pub struct ReplayEntry {
    pub path: PathBuf,
    /// None for a file that the player put there or renamed.
    pub id: Option<GameId>,
    pub starred: bool,
}

impl ReplayEntry {
    fn has_mark(&self, mark: &str) -> bool {
        self.path.file_stem().is_some_and(|stem| stem.to_string_lossy().contains(mark))
    }

    pub fn is_imported(&self) -> bool {
        self.has_mark(IMPORT_MARK)
    }

    /// By its name: it was played here, and not by a bot.
    pub fn is_players_own(&self) -> bool {
        self.id.is_some()
            && ![BOT_MARK, IMPORT_MARK, WATCHED_MARK].iter().any(|mark| self.has_mark(mark))
    }
}

#[derive(Clone)]
pub struct ReplayFiles {
    data: DataFolder,
    folder: PathBuf,
    order: OrderFile,
}

/// By its content or, so that a damaged one is refused as what it is, its extension.
pub fn is_replay(path: &Path) -> bool {
    assert_may_block();
    let mut mark = [0; MARK_LENGTH];
    let is_marked = path.is_file()
        && File::open(path).and_then(|mut file| file.read_exact(&mut mark)).is_ok()
        && has_replay_mark(&mark);
    is_marked || has_extension(path, "replay")
}

/// A solo game counts too, so that it is refused as what it is.
pub fn is_importable(path: &Path) -> bool {
    has_extension(path, "ttrm") || has_extension(path, "ttr")
}

impl Import {
    pub fn load(path: &Path, own_names: &[String]) -> Result<Self, StoreError> {
        let bytes = disk::read_limited(path, tetrio::MOST_MEGABYTES)
            .map_err(|cause| StoreError::unreadable(path, cause))?;
        tetrio::import(&bytes, own_names)
            .map_err(|cause| StoreError::NotImported { path: path.to_owned(), cause: cause.into() })
    }
}

impl AnyRecording {
    pub fn load(path: &Path) -> Result<Self, StoreError> {
        log::debug!("replay: {}", path.display());
        disk::parse(path, Self::from_bytes)
    }
}

impl AnySummary {
    pub fn load(path: &Path) -> Result<Self, StoreError> {
        disk::parse(path, Self::from_bytes)
    }
}

#[cfg(test)]
impl crate::formats::Recording {
    pub fn load(path: &Path) -> Result<Self, StoreError> {
        disk::parse(path, Self::from_bytes)
    }
}

/// A star is an empty file beside the replay, which is never changed.
fn star_of(replay: &Path) -> PathBuf {
    replay.with_extension("star")
}

fn id_in(stem: &str) -> Option<GameId> {
    let [day, time, millis, _rules, _mode, id] = stem.split('-').collect::<Vec<_>>()[..] else {
        return None;
    };
    let is_dated = [day, time, millis].iter().all(|number| number.parse::<u32>().is_ok());
    GameId::parse(id).filter(|_| is_dated)
}

impl ReplayFiles {
    pub fn new(folder: &DataFolder) -> Self {
        Self {
            data: folder.clone(),
            folder: folder.path().join("replays"),
            order: OrderFile::new(folder, "replay-order.json"),
        }
    }

    /// Newest first. No replay is read.
    pub fn list(&self) -> Result<Vec<ReplayEntry>, StoreError> {
        let paths = disk::list(&self.folder)?;
        let with = |extension: &'static str| {
            paths.iter().filter(move |path| has_extension(path, extension))
        };
        let stars: HashSet<_> = with("star").collect();
        let dated = with("replay").map(|path| {
            let stem = path.file_stem().unwrap_or_default().to_string_lossy();
            let id = id_in(&stem);
            let changed = || {
                Timestamp::try_from(path.metadata().ok()?.modified().ok()?)
                    .ok()
                    .map(|date| date.strftime(NAME_TIME).to_string())
            };
            let date = if id.is_some() { stem.into_owned() } else { changed().unwrap_or_default() };
            (
                id,
                date,
                ReplayEntry { path: path.clone(), id, starred: stars.contains(&star_of(path)) },
            )
        });
        Ok(self.order.newest_first(dated))
    }

    pub fn path_for(&self, recording: &AnyRecording) -> PathBuf {
        let (date, kind) = match recording {
            AnyRecording::Solo(game) => {
                let Category { rules, mode } = game.summary.category;
                let mark = if game.summary.players == Players::Person { "" } else { BOT_MARK };
                (game.summary.date, format!("{}-{mode}{mark}", name_of(rules)))
            }
            // Its sides can have different rules, and change places.
            AnyRecording::Match(game) if game.summary.source == MatchSource::Imported => {
                (game.summary.date, format!("tetrio-versus{IMPORT_MARK}"))
            }
            AnyRecording::Match(game) => {
                let rules =
                    game.rounds.first().map(|round| round.replays[0].start.position().rules.id());
                let rules = name_of(rules.unwrap_or(RuleSetName::MODERN.into()));
                let mark =
                    if game.summary.source == MatchSource::Watched { WATCHED_MARK } else { "" };
                (game.summary.date, format!("{rules}-versus{mark}"))
            }
        };
        self.folder.join(format!("{}-{kind}-{}.replay", date.strftime(NAME_TIME), recording.id()))
    }

    pub fn add(&self, recording: &AnyRecording) -> Result<(), StoreError> {
        let (Some(bytes), id) = (recording.to_bytes(), recording.id()) else { return Ok(()) };
        let path = self.path_for(recording);
        // Its game's save goes once this has worked, so it must be a file that opens.
        AnyRecording::from_bytes(&bytes).map_err(|error| StoreError::in_content(&path, error))?;
        disk::write_limited(&path, &bytes, MAX_MEGABYTES)?;
        self.order.put_last(id, || Ok(self.list()?.iter().filter_map(|entry| entry.id).collect()));
        Ok(())
    }

    /// Whether the game itself put this file here.
    pub fn has_recorded(&self, path: &Path) -> bool {
        let is_here = |folder: &Path| folder.canonicalize().ok() == self.folder.canonicalize().ok();
        let path = path.canonicalize().unwrap_or_default();
        path.parent().is_some_and(is_here)
            && path.file_stem().and_then(|stem| id_in(stem.to_str()?)).is_some()
    }

    pub fn set_star(entry: &ReplayEntry) -> Result<(), StoreError> {
        let path = star_of(&entry.path);
        if entry.starred { disk::write(&path, &[]) } else { disk::remove(&path) }
    }

    /// Removes the oldest of the game's own files that are neither starred nor in `records`.
    pub fn prune(
        &self,
        records: &HashSet<GameId>,
        faults: &mut Vec<Fault>,
    ) -> Result<(), StoreError> {
        let played_here: HashSet<_> = self.order.games()?.into_iter().collect();
        let is_backup = |id| played_here.contains(&id) && !records.contains(&id);
        let ordinary = self.list()?.into_iter().filter(|entry| {
            !entry.starred && !entry.is_imported() && entry.id.is_some_and(is_backup)
        });

        let (bots, own): (Vec<_>, Vec<_>) = ordinary.partition(|entry| entry.has_mark(BOT_MARK));
        own.iter().skip(KEPT_REPLAYS).try_for_each(|entry| self.remove_counting(entry, faults))?;
        bots.iter().skip(KEPT_OF_BOTS).try_for_each(|entry| disk::remove(&entry.path))
    }

    /// Its game stays in the player's totals.
    fn remove_counting(
        &self,
        entry: &ReplayEntry,
        faults: &mut Vec<Fault>,
    ) -> Result<(), StoreError> {
        // Or another copy of the game could count it too.
        let _lock = disk::lock(self.data.path())?;
        let Ok(summary) = AnySummary::load(&entry.path) else { return disk::remove(&entry.path) };
        let totals = self.pruned_totals(faults)?.with(summary);
        disk::remove(&entry.path)?;
        backup::write_keeping_backup(&self.totals_path(), &totals.to_bytes())
    }

    fn totals_path(&self) -> PathBuf {
        self.data.path().join("pruned-totals.json")
    }

    pub fn pruned_totals(&self, faults: &mut Vec<Fault>) -> Result<Totals, StoreError> {
        backup::parse_or_default(&self.totals_path(), faults, Totals::from_bytes)
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn pruning_backups_records_stars_and_the_players_own_files() {
        let scratch = tempfile::tempdir().unwrap();
        let replays = ReplayFiles::new(&DataFolder::locate(Some(scratch.path())));
        fs::create_dir(&replays.folder).unwrap();
        let path = |id: u64| {
            replays.folder.join(format!("20260101-{id:06}-000-modern-dig-{}.replay", GameId(id)))
        };
        for path in
            (0..505).map(path).chain([star_of(&path(1)), replays.folder.join("a friend's.replay")])
        {
            fs::write(path, "").unwrap();
        }
        let watched = |id: u64| {
            replays
                .folder
                .join(format!("20270101-{id:06}-000-modern-dig_bot-{}.replay", GameId(id + 1000)))
        };
        (0..52).for_each(|id| fs::write(watched(id), "").unwrap());
        let present = || Ok(replays.list()?.iter().filter_map(|entry| entry.id).collect());
        replays.order.put_last(GameId(1051), present);
        let copied_in =
            replays.folder.join("20200101-000000-000-modern-dig-00000000000abcde.replay");
        fs::write(&copied_in, "").unwrap();
        replays.prune(&[GameId(3)].into(), &mut Vec::new()).unwrap();
        fs::remove_file(copied_in).unwrap();
        assert_eq!(
            (0..52).filter(|&id| fs::remove_file(watched(id)).is_err()).collect::<Vec<_>>(),
            [0, 1]
        );
        assert_eq!((0..505).filter(|&id| !path(id).exists()).collect::<Vec<_>>(), [0, 2, 4]);
        let listed: Vec<_> =
            replays.list().unwrap().into_iter().filter(|entry| entry.id.is_some()).collect();
        assert_eq!(
            (listed.len(), listed[0].id, listed[501].starred),
            (502, Some(GameId(504)), true)
        );
        assert!(replays.folder.join("a friend's.replay").exists());
    }

    #[test]
    fn a_pruned_game_stays_in_the_totals_and_is_kept_while_they_cannot_be_read() {
        let scratch = tempfile::tempdir().unwrap();
        let replays = ReplayFiles::new(&DataFolder::locate(Some(scratch.path())));
        let bytes = include_bytes!("../../../tests/fixtures/match-v1.replay");
        replays.add(&AnyRecording::from_bytes(bytes).unwrap()).unwrap();
        let (entry, mut faults) = (replays.list().unwrap().remove(0), Vec::new());

        fs::write(replays.totals_path(), r#"{"version":2}"#).unwrap();
        assert!(replays.remove_counting(&entry, &mut faults).is_err() && entry.path.exists());

        fs::remove_file(replays.totals_path()).unwrap();
        // The second time is another copy of the game, which had listed it too.
        (0..2).for_each(|_| replays.remove_counting(&entry, &mut faults).unwrap());
        let totals = replays.pruned_totals(&mut faults).unwrap();
        assert_eq!(totals, Totals::default().with(AnySummary::from_bytes(bytes).unwrap()));
        assert_eq!((totals.matches, entry.path.exists(), faults), (1, false, vec![]));
    }
}
