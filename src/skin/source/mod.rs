//! Where a skin's files come from: the program, a folder, a zip or single files.

mod archive;
mod embedded;
mod file;
mod folder;
mod open;
mod photo;
mod stock;
mod tpse;
mod wrapping;

use std::borrow::Cow;
use std::io::{BufReader, Cursor, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use self::embedded::{EmbeddedStream, files_of};
use self::file::{Content, MAX_FILE_MEGABYTES};
use super::audio::sound_file::{self, ReadSeek};
use super::error::{Problem, SkinError};
use super::font_file;
use super::naming::guessed_role;
use super::report::{Report, Used};
use super::role::Role;
use crate::i18n::Message;
use crate::store::{open_limited, read_limited};

pub use self::file::MAX_MEGABYTES;
pub(super) use self::file::SkinFile;

const SHORTEST_NAME: usize = 3;

pub type Bytes = Cow<'static, [u8]>;

/// A name inside a skin, and the bytes.
pub type File = (String, Bytes);

/// A file that is read a part at a time.
pub type Stream = Box<dyn ReadSeek>;

/// Turns a file's bytes into something usable, or says why not.
pub type Decoder<T> = fn(&Bytes) -> Result<T, SkinError>;

#[derive(Clone)]
enum Origin {
    BuiltIn(&'static str),
    /// One path, or several that were dropped together.
    Disk(Vec<PathBuf>),
}

/// The files of one skin.
#[derive(Clone)]
pub struct Source {
    origin: Origin,
    entries: Vec<SkinFile>,
}

impl Source {
    /// The first is the default.
    pub const BUILT_IN: [&str; 6] = ["default", "contrast", "lcd", "paper", "neon", "pixel"];

    pub fn built_in(id: &'static str) -> Self {
        let entries = files_of(id).map(|file| {
            let path = Path::new("(built in)").join(id).join(file.name);
            SkinFile::new(file.name.to_owned(), path, Content::BuiltIn(file.bytes))
        });
        Self { origin: Origin::BuiltIn(id), entries: entries.collect() }
    }

    /// Of one of `BUILT_IN`.
    pub fn built_in_name(id: &str) -> Message {
        Message::named(format!("skin-{id}"))
    }

    pub fn default_skin() -> Self {
        Self::built_in(Self::BUILT_IN[0])
    }

    /// The default skin's file for a role.
    pub(super) fn fallback<T>(role: Role, decode: Decoder<T>) -> Option<T> {
        Self::default_skin().load(role, &mut Report::default(), decode)
    }

    /// None for a built-in skin.
    pub fn path(&self) -> Option<&Path> {
        self.paths().first().map(PathBuf::as_path)
    }

    pub fn paths(&self) -> &[PathBuf] {
        if let Origin::Disk(paths) = &self.origin { paths } else { &[] }
    }

    /// From its folder or file, or from how the names of several begin.
    pub fn name(&self) -> String {
        if let Origin::BuiltIn(id) = self.origin {
            return id.to_owned();
        }
        let stem = |path: &PathBuf| {
            let whole = path.canonicalize().unwrap_or_else(|_| path.clone());
            let name = if whole.is_dir() { whole.file_name() } else { whole.file_stem() };
            name.map_or("skin".into(), |name| name.to_string_lossy().into_owned())
        };
        let shared_start = |first: String, other: String| {
            let pairs = first.chars().zip(other.chars()).take_while(|(a, b)| a == b);
            let start: String = pairs.map(|pair| pair.0).collect();
            let start = start.trim_matches(|letter: char| !letter.is_alphanumeric());
            if start.chars().count() < SHORTEST_NAME { first } else { start.to_owned() }
        };
        self.paths().iter().map(stem).reduce(shared_start).unwrap_or_default()
    }

    /// Each file's name inside the skin, and its path for messages.
    pub fn files(&self) -> impl Iterator<Item = (&str, &Path)> {
        self.entries.iter().map(|entry| (entry.name.as_str(), entry.path.as_path()))
    }

    pub(super) fn entries(&self) -> &[SkinFile] {
        &self.entries
    }

    pub(super) fn read(&self, entry: &SkinFile) -> Result<Bytes, SkinError> {
        match &entry.content {
            Content::BuiltIn(bytes) => Ok(Cow::Borrowed(bytes)),
            Content::Disk => Ok(read_limited(&entry.path, MAX_FILE_MEGABYTES)?.into()),
            Content::Zipped { zip, index } => archive::read(zip, *index).map(Cow::Owned),
            Content::Unpacked(bytes) => Result::clone(bytes).map(Cow::Owned),
        }
    }

    /// A zip cannot seek within a file, so one that is zipped is read whole.
    pub(super) fn stream(&self, entry: &SkinFile) -> Result<Stream, SkinError> {
        let mut stream: Stream = match entry.content {
            Content::Disk => {
                Box::new(BufReader::new(open_limited(&entry.path, MAX_FILE_MEGABYTES)?))
            }
            Content::BuiltIn(bytes) => Box::new(EmbeddedStream::new(bytes)),
            Content::Zipped { .. } | Content::Unpacked(_) => {
                Box::new(Cursor::new(self.read(entry)?))
            }
        };
        if stream.seek(SeekFrom::End(0))? == 0 {
            return Err(SkinError::Empty);
        }
        stream.rewind()?;
        Ok(stream)
    }

    /// When a file, or the zip that it is in, was last written.
    pub(super) fn modified(&self, entry: &SkinFile) -> Option<SystemTime> {
        let path = match &entry.content {
            Content::Disk => entry.path.as_path(),
            Content::Zipped { zip, .. } => zip,
            Content::BuiltIn(_) | Content::Unpacked(_) => return None,
        };
        path.metadata().and_then(|metadata| metadata.modified()).ok()
    }

    pub(super) fn decode<T>(
        &self,
        entry: &SkinFile,
        decode: impl Fn(&Bytes) -> Result<T, SkinError>,
    ) -> Result<T, Problem> {
        let bytes = self
            .read(entry)
            .and_then(|bytes| if bytes.is_empty() { Err(SkinError::Empty) } else { Ok(bytes) });
        bytes.and_then(|bytes| decode(&bytes)).map_err(|cause| Problem::new(&entry.path, cause))
    }

    /// What can be told of a font or a sound without SDL; none for any other file.
    pub(super) fn check_whole(&self, entry: &SkinFile) -> Option<Result<(), Problem>> {
        match entry.role? {
            Role::Font => Some(self.decode(entry, |bytes| font_file::check_whole(bytes))),
            role if role.is_audio() => {
                let checked =
                    self.stream(entry).and_then(|mut file| sound_file::check_whole(&mut file));
                Some(checked.map_err(|cause| Problem::new(&entry.path, cause)))
            }
            _ => None,
        }
    }

    /// Names a font that is cut short, before the thread that opens it does.
    pub fn check_font(&self, report: &mut Report) {
        let fonts = self.entries.iter().filter(|entry| entry.role == Some(Role::Font));
        report.problems.extend(fonts.filter_map(|entry| self.check_whole(entry)?.err()));
    }

    /// Decodes the first file for this role that can be decoded. A rival that cannot, such as
    /// an editor's own file beside the picture, is then no fault.
    pub(super) fn load<T>(
        &self,
        role: Role,
        report: &mut Report,
        decode: impl Fn(&Bytes) -> Result<T, SkinError>,
    ) -> Option<T> {
        self.load_file(role, report, |entry| {
            self.decode(entry, &decode).map_err(|problem| problem.cause)
        })
    }

    /// As `load`, for what reads the file itself.
    pub(super) fn load_file<T>(
        &self,
        role: Role,
        report: &mut Report,
        open: impl Fn(&SkinFile) -> Result<T, SkinError>,
    ) -> Option<T> {
        let mut failures = Vec::new();
        let mut rivals =
            Vec::from_iter(self.entries.iter().filter(|entry| entry.role == Some(role)));
        rivals.sort_by_key(|entry| guessed_role(&entry.name).is_some());
        for entry in rivals {
            match open(entry) {
                Ok(decoded) => {
                    log::debug!("skin: {role} is {}", entry.path.display());
                    report.used.push(Used { role, name: entry.name.clone(), taken_for: None });
                    return Some(decoded);
                }
                Err(cause) => failures.push(Problem::new(&entry.path, cause)),
            }
        }
        report.problems.append(&mut failures);
        None
    }
}
