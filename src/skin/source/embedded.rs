//! The files in the program itself.

use std::io::{self, Cursor, Read, Seek, SeekFrom};

/// Their paths, a line each, and their checksums and bytes.
static FILES: (&str, &[(u32, &[u8])]) = include!(concat!(env!("OUT_DIR"), "/built_in_files.rs"));

pub struct EmbeddedFile {
    /// Inside its skin.
    pub name: &'static str,
    pub checksum: u32,
    pub bytes: &'static [u8],
}

pub fn files_of(skin: &str) -> impl Iterator<Item = EmbeddedFile> {
    FILES.0.lines().zip(FILES.1).filter_map(move |(path, &(checksum, bytes))| {
        Some(EmbeddedFile { name: path.strip_prefix(skin)?.strip_prefix('/')?, checksum, bytes })
    })
}

/// Reads one a part at a time.
pub struct EmbeddedStream(Cursor<&'static [u8]>);

impl EmbeddedStream {
    pub fn new(bytes: &'static [u8]) -> Self {
        Self(Cursor::new(bytes))
    }
}

impl Read for EmbeddedStream {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer)
    }
}

impl Seek for EmbeddedStream {
    fn seek(&mut self, place: SeekFrom) -> io::Result<u64> {
        self.0.seek(place)
    }
}

/// Gives back the pages that were read. Otherwise every piece of music that has been played would
/// stay in the game's memory.
#[cfg(target_os = "linux")]
impl Drop for EmbeddedStream {
    fn drop(&mut self) {
        /// A multiple of every page size in use.
        const ALIGNMENT: usize = 64 << 10;
        let bytes = *self.0.get_ref();
        let Some(aligned) = bytes.get(bytes.as_ptr().align_offset(ALIGNMENT)..) else { return };
        let length = aligned.len() - aligned.len() % ALIGNMENT;
        // SAFETY: these are whole read-only pages of the program's file, so the kernel maps the
        // same bytes again when they are next read.
        unsafe { libc::madvise(aligned.as_ptr().cast_mut().cast(), length, libc::MADV_DONTNEED) };
    }
}
