//! Music that SDL_mixer decodes as it plays, from a Rust reader.
//!
//! The crate offers only a slice, which would keep the whole file in memory, or a path, which
//! would stop a skin's maker on Windows from replacing the file.

use std::ffi::{c_int, c_void};
use std::io::{self, SeekFrom};

use sdl2::sys::mixer::{Mix_FreeMusic, Mix_LoadMUS_RW, Mix_Music, Mix_PlayMusic};
use sdl2::sys::{self, SDL_RWops};

use super::sound_file;
use crate::skin::error::{SkinError, SoundError};
use crate::skin::source::Stream;

/// It stops when it drops, which must be before the mixer closes.
pub struct Music {
    raw: *mut Mix_Music,
    _reader: Reader,
}

impl Music {
    pub(in crate::skin) fn open(mut stream: Stream) -> Result<Self, SkinError> {
        sound_file::check_whole(&mut stream)?;
        let reader = Reader::new(stream)?;
        let _opening = sound_file::lock_decoders();
        // SAFETY: the call is told not to free the reader, which is kept for as long as the music.
        let raw = unsafe { Mix_LoadMUS_RW(reader.0, 0) };
        if raw.is_null() {
            return Err(SoundError::UnplayableMusic { detail: sdl2::get_error() }.into());
        }
        Ok(Self { raw, _reader: reader })
    }

    pub fn play_in_a_loop(&self) -> Result<(), SkinError> {
        self.play(-1)
    }

    pub fn play_once(&self) -> Result<(), SkinError> {
        self.play(1)
    }

    fn play(&self, times: c_int) -> Result<(), SkinError> {
        // SAFETY: the music is loaded.
        match unsafe { Mix_PlayMusic(self.raw, times) } {
            0 => Ok(()),
            _ => Err(SoundError::UnplayableMusic { detail: sdl2::get_error() }.into()),
        }
    }
}

impl Drop for Music {
    fn drop(&mut self) {
        // SAFETY: the music is loaded, and the mixer stops reading it before this returns.
        unsafe { Mix_FreeMusic(self.raw) }
    }
}

/// An `SDL_RWops` that owns a `Stream`.
struct Reader(*mut SDL_RWops);

impl Reader {
    fn new(stream: Stream) -> Result<Self, SkinError> {
        // SAFETY: SDL gives null or a structure for the caller to fill, and every field that it
        // reads is written here.
        unsafe {
            let raw = sys::SDL_AllocRW();
            if raw.is_null() {
                return Err(SkinError::library(sdl2::get_error()));
            }
            (*raw).size = Some(size);
            (*raw).seek = Some(seek);
            (*raw).read = Some(read);
            ((*raw).write, (*raw).close) = (None, None);
            (*raw).hidden.unknown.data1 = Box::into_raw(Box::new(stream)).cast();
            Ok(Self(raw))
        }
    }
}

impl Drop for Reader {
    fn drop(&mut self) {
        // SAFETY: both were allocated by `new`, and nothing reads them any more.
        unsafe {
            drop(Box::from_raw(stream_of(self.0)));
            sys::SDL_FreeRW(self.0);
        }
    }
}

// SAFETY, of all that follows: SDL_mixer passes the pointer of a live `Reader`, on one thread at
// a time, and for `read` a buffer of `size * count` bytes.

unsafe fn stream_of(reader: *mut SDL_RWops) -> *mut Stream {
    unsafe { (*reader).hidden.unknown.data1.cast() }
}

unsafe extern "C" fn size(reader: *mut SDL_RWops) -> i64 {
    let stream = unsafe { &mut *stream_of(reader) };
    let measured = stream.stream_position().and_then(|position| {
        let size = stream.seek(SeekFrom::End(0))?;
        stream.seek(SeekFrom::Start(position)).map(|_| size)
    });
    measured.map_or(-1, |size| size as i64)
}

unsafe extern "C" fn seek(reader: *mut SDL_RWops, offset: i64, whence: c_int) -> i64 {
    let place = match whence as u32 {
        sys::RW_SEEK_CUR => SeekFrom::Current(offset),
        sys::RW_SEEK_END => SeekFrom::End(offset),
        _ => SeekFrom::Start(offset.max(0) as u64),
    };
    unsafe { &mut *stream_of(reader) }.seek(place).map_or(-1, |position| position as i64)
}

unsafe extern "C" fn read(
    reader: *mut SDL_RWops,
    buffer: *mut c_void,
    size: usize,
    count: usize,
) -> usize {
    let Some(length) = size.checked_mul(count).filter(|&length| length > 0) else { return 0 };
    let (stream, buffer) = unsafe {
        buffer.write_bytes(0, length);
        (&mut *stream_of(reader), std::slice::from_raw_parts_mut(buffer.cast::<u8>(), length))
    };
    // SDL takes a short read for the end of the file.
    let mut filled = 0;
    while filled < length {
        match stream.read(&mut buffer[filled..]) {
            Ok(read @ 1..) => filled += read,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            _ => break,
        }
    }
    filled / size
}
