//! A skin's pieces of music. None is held in memory: each is opened when it is to be played.

use std::path::Path;
use std::sync::Arc;
use std::time::SystemTime;

use super::clip::Clip;
use super::music::Music;
use super::sound_file::Timing;
use super::title_order;
use super::track::Track;
use crate::skin::error::{Problem, SoundError};
use crate::skin::report::{Report, Used};
use crate::skin::role::Role;
use crate::skin::source::{SkinFile, Source};

const MAX_SONGS: usize = 1000;

#[derive(Clone)]
pub struct MusicPiece {
    source: Arc<Source>,
    file: SkinFile,
    modified: Option<SystemTime>,
}

/// The same file, unedited. It plays on while the rest of its skin is reloaded or changed.
impl PartialEq for MusicPiece {
    fn eq(&self, other: &Self) -> bool {
        (self.path(), self.modified) == (other.path(), other.modified)
    }
}

impl MusicPiece {
    fn new(source: &Arc<Source>, file: &SkinFile) -> Self {
        Self { source: source.clone(), file: file.clone(), modified: source.modified(file) }
    }

    fn load(source: &Arc<Source>, role: Role, report: &mut Report) -> Option<Self> {
        source.load_file(role, report, |file| {
            if source.path().is_some() {
                Music::open(source.stream(file)?)?;
            }
            Ok(Self::new(source, file))
        })
    }

    pub fn path(&self) -> &Path {
        &self.file.path
    }

    pub fn open(&self) -> Result<(Music, Timing), Problem> {
        let opened = self.source.stream(&self.file).and_then(|mut stream| {
            let timing = Timing::read(&mut stream);
            Ok((Music::open(stream)?, timing))
        });
        opened.map_err(|cause| Problem::new(self.path(), cause))
    }
}

#[derive(Clone, Default)]
pub struct Soundtrack {
    pub menu: Option<MusicPiece>,
    /// For play, in the order of their numbers.
    pub pieces: Vec<MusicPiece>,
    /// A playlist, in the order of its names. A skin that has `pieces` has none.
    pub songs: Vec<MusicPiece>,
    /// Repeated over the music while the stack is high.
    pub pulse: Option<Clip>,
}

impl Soundtrack {
    /// The skin's own music or, if it has none, the default skin's. The two are never mixed.
    pub fn load(source: &Source, report: &mut Report) -> Self {
        let own = Self::load_own(Arc::new(source.clone()), report);
        match report.has(Role::Music) {
            true => own,
            false => Self::load_own(Arc::new(Source::default_skin()), &mut Report::default()),
        }
    }

    fn load_own(source: Arc<Source>, report: &mut Report) -> Self {
        let mut load = |role| MusicPiece::load(&source, role, report);
        let menu = load(Role::Track(Track::Menu));
        let numbered = Track::numbered().map(Role::Track);
        // Whoever puts a music.ogg beside the numbered pieces means to hear it.
        let pieces: Vec<_> = match load(Role::Music) {
            Some(only) => vec![only],
            None => numbered.filter_map(load).collect(),
        };
        let songs = if pieces.is_empty() { list_songs(&source, report) } else { Vec::new() };
        let pulse = source.load(Role::Track(Track::Danger), report, Clip::decode);
        Self { menu, pieces, songs, pulse }
    }

    /// Opens every song, which a game does only when the song's turn comes.
    pub fn check(&self, report: &mut Report) {
        for song in &self.songs {
            if let Err(problem) = song.open() {
                report.used.retain(|used| used.role != Role::Song || used.name != song.file.name);
                report.problems.push(problem);
            }
        }
    }

    /// The index in `pieces` for a number from 1. One that the skin lacks wraps round.
    pub fn index_of(&self, number: u8) -> usize {
        let role = Some(Role::Track(Track::Numbered(number)));
        let wrapped = usize::from(number.saturating_sub(1)) % self.pieces.len().max(1);
        self.pieces.iter().position(|piece| piece.file.role == role).unwrap_or(wrapped)
    }
}

/// From the first that can be played. The rest are not opened, so a long list loads at once.
fn list_songs(source: &Arc<Source>, report: &mut Report) -> Vec<MusicPiece> {
    let mut files: Vec<_> =
        source.entries().iter().filter(|file| file.role == Some(Role::Song)).collect();
    files.sort_by_cached_key(|file| title_order::key(&file.name));
    if let Some(excess) = files.get(MAX_SONGS) {
        let cause = SoundError::TooManySongs { limit: MAX_SONGS };
        report.problems.push(Problem::new(&excess.path, cause));
    }
    let songs = files.into_iter().take(MAX_SONGS).map(|file| MusicPiece::new(source, file));
    let is_bad = |song: &MusicPiece| song.open().map_err(|bad| report.problems.push(bad)).is_err();
    let songs: Vec<_> = songs.skip_while(is_bad).collect();
    let used = |song: &MusicPiece| Used {
        role: Role::Song,
        name: song.file.name.clone(),
        taken_for: None,
    };
    report.used.extend(songs.iter().map(used));
    songs
}
