//! A skin's pieces of music. None is held in memory: each is opened when it is to be played.

use std::path::Path;
use std::sync::Arc;
use std::time::SystemTime;

use super::clip::Clip;
use super::music::Music;
use super::sound_file::Timing;
use super::track::Track;
use crate::skin::error::Problem;
use crate::skin::report::Report;
use crate::skin::role::Role;
use crate::skin::source::{SkinFile, Source};

#[derive(Clone)]
pub struct Piece {
    source: Arc<Source>,
    file: SkinFile,
    modified: Option<SystemTime>,
}

/// The same file, unedited. It plays on while the rest of its skin is reloaded or changed.
impl PartialEq for Piece {
    fn eq(&self, other: &Self) -> bool {
        (self.path(), self.modified) == (other.path(), other.modified)
    }
}

impl Piece {
    fn load(source: &Arc<Source>, role: Role, report: &mut Report) -> Option<Self> {
        source.load_file(role, report, |file| {
            if source.path().is_some() {
                Music::open(source.stream(file)?)?;
            }
            Ok(Self { source: source.clone(), file: file.clone(), modified: source.modified(file) })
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
    pub menu: Option<Piece>,
    /// For play, in the order of their numbers.
    pub pieces: Vec<Piece>,
    /// Repeated over the music while the stack is high.
    pub pulse: Option<Clip>,
}

impl Soundtrack {
    /// The skin's own music or, if it has none, the default skin's. The two are never mixed.
    pub(in crate::skin) fn load(source: &Source, report: &mut Report) -> Self {
        let own = Self::load_own(Arc::new(source.clone()), report);
        match report.has(Role::Music) {
            true => own,
            false => Self::load_own(Arc::new(Source::default_skin()), &mut Report::default()),
        }
    }

    fn load_own(source: Arc<Source>, report: &mut Report) -> Self {
        let mut load = |role| Piece::load(&source, role, report);
        let menu = load(Role::Track(Track::Menu));
        let numbered = (1..=Track::MAX_NUMBER).map(|number| Role::Track(Track::Numbered(number)));
        // Whoever puts a music.ogg beside the numbered pieces means to hear it.
        let pieces = match load(Role::Music) {
            Some(only) => vec![only],
            None => numbered.filter_map(load).collect(),
        };
        Self { menu, pieces, pulse: source.load(Role::Track(Track::Danger), report, Clip::decode) }
    }

    /// The index in `pieces` for a number from 1. One that the skin lacks wraps round.
    pub fn index_of(&self, number: u8) -> usize {
        let role = Some(Role::Track(Track::Numbered(number)));
        let wrapped = usize::from(number.saturating_sub(1)) % self.pieces.len().max(1);
        self.pieces.iter().position(|piece| piece.file.role == role).unwrap_or(wrapped)
    }
}
