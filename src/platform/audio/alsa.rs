//! ALSA prints eight lines of its own where there is no sound card. The game says it in one.

use std::ffi::{c_char, c_int, c_void};

use sdl2::sys;

/// Its file, line, function, error number, format and arguments.
type Handler =
    extern "C" fn(*const c_char, c_int, *const c_char, c_int, *const c_char, *mut c_void);

extern "C" fn ignore(
    _: *const c_char,
    _: c_int,
    _: *const c_char,
    _: c_int,
    _: *const c_char,
    _: *mut c_void,
) {
}

/// For this thread, which is the one that opens the sound card.
pub fn silence_errors() {
    // SAFETY: the function has this signature in ALSA's error.h, and the library is never unloaded.
    unsafe {
        let library = sys::SDL_LoadObject(c"libasound.so.2".as_ptr());
        if library.is_null() {
            return;
        }
        let function = sys::SDL_LoadFunction(library, c"snd_lib_error_set_local".as_ptr());
        let set: Option<unsafe extern "C" fn(Handler) -> Option<Handler>> =
            std::mem::transmute(function);
        set.map(|set| set(ignore));
    }
}
