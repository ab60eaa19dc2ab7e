//! Where a skin's files come from: the program, a folder, a zip or one file.

mod archive;
mod embedded;
mod file;
mod folder;

use std::borrow::Cow;
use std::io::{BufReader, Cursor, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use self::embedded::EmbeddedStream;
use self::file::{Content, MAX_FILE_MEGABYTES};
use super::audio::sound_file::{self, Timing};
use super::error::{Problem, SkinError};
use super::font_file;
use super::naming::{is_song_folder, roles_of};
use super::report::{Report, Used};
use super::role::{Role, is_named_as_audio};
use crate::i18n::Message;
use crate::store::{open_limited, read_limited};

pub use self::file::MAX_MEGABYTES;
pub(super) use self::file::SkinFile;

/// Their paths, a line each, and their bytes.
static BUILT_IN_FILES: (&str, &[&[u8]]) = include!(concat!(env!("OUT_DIR"), "/built_in_files.rs"));

pub type Bytes = Cow<'static, [u8]>;

pub trait ReadSeek: Read + Seek + Send {}
impl<T: Read + Seek + Send> ReadSeek for T {}

/// A file that is read a part at a time.
pub type Stream = Box<dyn ReadSeek>;

/// Turns a file's bytes into something usable, or says why not.
pub type Decoder<T> = fn(&Bytes) -> Result<T, SkinError>;

#[derive(Clone)]
enum Origin {
    BuiltIn(&'static str),
    Disk(PathBuf),
}

/// The files of one skin.
#[derive(Clone)]
pub struct Source {
    origin: Origin,
    entries: Vec<SkinFile>,
}

impl Source {
    /// The first is the default.
    pub const BUILT_IN: [&str; 3] = ["default", "contrast", "lcd"];

    pub fn built_in(id: &'static str) -> Self {
        let (paths, contents) = BUILT_IN_FILES;
        let entries = paths.lines().zip(contents).filter_map(|(path, bytes)| {
            let name = path.strip_prefix(id)?.strip_prefix('/')?;
            Some(SkinFile::new(
                name.to_owned(),
                Path::new("(built in)").join(path),
                Content::BuiltIn(bytes),
            ))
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

    /// Lists a folder, a zip or a single file, told apart by content.
    pub fn open(path: &Path) -> Result<Self, Problem> {
        let metadata = path.metadata().map_err(|error| Problem::new(path, error))?;
        let mut source = Self { origin: Origin::Disk(path.to_owned()), entries: Vec::new() };
        let unwrapped = |entries| unwrapped(entries, |files| source.assign_roles(files));
        let listed = if metadata.is_dir() {
            folder::list(path).map(unwrapped)
        } else if metadata.is_file() && archive::is_zip(path) {
            archive::list(path).map(unwrapped)
        } else {
            let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
            Ok(vec![SkinFile::new(name, path.to_owned(), Content::Disk)])
        };
        let mut entries = listed.map_err(|cause| Problem::new(path, cause))?;
        source.assign_roles(&mut entries);
        if let [only] = &mut entries[..]
            && only.path == path
        {
            only.role = role_when_alone(only);
        }
        // Of rivals for a role, the one with the usual name is tried first.
        entries.sort_by_cached_key(|entry| {
            (
                entry.role != Role::of(&entry.name),
                entry.role.is_none_or(|role| entry.name != role.to_string()),
                !entry.name.contains('/'),
                entry.name.clone(),
            )
        });
        source.entries = entries;
        Ok(source)
    }

    fn assign_roles(&self, files: &mut [SkinFile]) {
        let names: Vec<_> = files.iter().map(|file| file.name.as_str()).collect();
        let roles = roles_of(&names, |index| Timing::read(self.stream(&files[index]).ok()?).length);
        files.iter_mut().zip(roles).for_each(|(file, role)| file.role = role);
    }

    /// None for a built-in skin.
    pub fn path(&self) -> Option<&Path> {
        if let Origin::Disk(path) = &self.origin { Some(path) } else { None }
    }

    /// From its folder or file.
    pub fn name(&self) -> String {
        match &self.origin {
            Origin::BuiltIn(id) => (*id).to_owned(),
            Origin::Disk(path) => {
                let whole = path.canonicalize().unwrap_or_else(|_| path.clone());
                let name = if whole.is_dir() { whole.file_name() } else { whole.file_stem() };
                name.map_or("skin".into(), |name| name.to_string_lossy().into_owned())
            }
        }
    }

    /// Each file's name inside the skin, and its path for messages.
    pub fn files(&self) -> impl Iterator<Item = (&str, &Path)> {
        self.entries.iter().map(|entry| (entry.name.as_str(), entry.path.as_path()))
    }

    pub(super) fn entries(&self) -> &[SkinFile] {
        &self.entries
    }

    pub(super) fn read(&self, entry: &SkinFile) -> Result<Bytes, SkinError> {
        match (&entry.content, &self.origin) {
            (Content::BuiltIn(bytes), _) => Ok(Cow::Borrowed(bytes)),
            (Content::Zipped { index }, Origin::Disk(zip)) => {
                archive::read(zip, *index).map(Cow::Owned)
            }
            _ => Ok(read_limited(&entry.path, MAX_FILE_MEGABYTES)?.into()),
        }
    }

    /// A zip cannot seek within a file, so one that is zipped is read whole.
    pub(super) fn stream(&self, entry: &SkinFile) -> Result<Stream, SkinError> {
        let mut stream: Stream = match entry.content {
            Content::Disk => {
                Box::new(BufReader::new(open_limited(&entry.path, MAX_FILE_MEGABYTES)?))
            }
            Content::BuiltIn(bytes) => Box::new(EmbeddedStream::new(bytes)),
            Content::Zipped { .. } => Box::new(Cursor::new(self.read(entry)?)),
        };
        if stream.seek(SeekFrom::End(0))? == 0 {
            return Err(SkinError::Empty);
        }
        stream.rewind()?;
        Ok(stream)
    }

    /// When a file, or the zip that it is in, was last written.
    pub(super) fn modified(&self, entry: &SkinFile) -> Option<SystemTime> {
        let path = if let Content::Disk = entry.content { &entry.path } else { self.path()? };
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
        for entry in self.entries.iter().filter(|entry| entry.role == Some(role)) {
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

/// It is a sheet, unless it is named as something that no sheet can be.
fn role_when_alone(file: &SkinFile) -> Option<Role> {
    let named = file.role.filter(|role| !matches!(role, Role::Tile(_) | Role::Ghost));
    named.or((!is_named_as_audio(&file.name)).then_some(Role::Sheet))
}

/// Goes down through the folders that a skin is wrapped in, as zips often are.
fn unwrapped(mut entries: Vec<SkinFile>, assign_roles: impl Fn(&mut [SkinFile])) -> Vec<SkinFile> {
    while entries.iter().all(|entry| entry.role.is_none()) {
        let folder_of = |entry: &SkinFile| Some(entry.name.split_once('/')?.0.to_owned());
        let has_role_inside = |entry: &&SkinFile| {
            entry.name.match_indices('/').any(|(at, _)| Role::of(&entry.name[at + 1..]).is_some())
        };
        let mut folders: Vec<_> =
            entries.iter().filter(has_role_inside).filter_map(folder_of).collect();
        if folders.is_empty() {
            folders = entries.iter().filter_map(folder_of).collect();
        }
        let Some(only) =
            folders.first().filter(|&first| folders.iter().all(|other| other == first))
        else {
            break;
        };
        let inside = entries.iter().filter_map(|entry| {
            Some(SkinFile::new(
                entry.name.strip_prefix(only.as_str())?.strip_prefix('/')?.to_owned(),
                entry.path.clone(),
                entry.content.clone(),
            ))
        });
        let inside: Vec<_> = inside.collect();
        // A picture up here is the skin, unless the folder has more to offer.
        if entries.iter().any(SkinFile::is_loose_picture)
            && inside.iter().all(|entry| entry.role.is_none())
        {
            break;
        }
        // A folder of sounds or songs may be only a part of the skin.
        let leaves_out_audio = || {
            let mut whole = entries.clone();
            assign_roles(&mut whole);
            whole
                .iter()
                .any(|entry| entry.role.is_some() && folder_of(entry).as_ref() != Some(only))
        };
        if inside.iter().all(|entry| entry.role.is_none_or(Role::is_audio))
            && (is_song_folder(only) && inside.iter().any(|entry| is_named_as_audio(&entry.name))
                || inside.len() < entries.len() && leaves_out_audio())
        {
            break;
        }
        entries = inside;
    }
    entries
}
