//! SDL before 2.30 crashes as it starts on a compositor with no seat, such as a headless one, so that is asked first.

use std::env;
use std::io::{self, Read, Write};
use std::os::unix::net::UnixStream;
use std::path::PathBuf;
use std::time::Duration;

use super::error::{PlatformError, Result};

pub fn refuse_if_seatless() -> Result<()> {
    let version = sdl2::version::version();
    let will_use_wayland =
        match sdl2::hint::get("SDL_VIDEODRIVER").filter(|driver| !driver.is_empty()) {
            Some(driver) => driver.starts_with("wayland"),
            None => env::var_os("DISPLAY").is_none(),
        };
    let is_at_risk = will_use_wayland && (version.major, version.minor) < (2, 30);
    match is_at_risk && !connect().and_then(has_seat).unwrap_or(true) {
        true => Err(PlatformError::NoSeat(version)),
        false => Ok(()),
    }
}

fn connect() -> io::Result<UnixStream> {
    let folder = PathBuf::from(env::var_os("XDG_RUNTIME_DIR").unwrap_or_default());
    UnixStream::connect(folder.join(env::var_os("WAYLAND_DISPLAY").unwrap_or("wayland-0".into())))
}

/// A message is its object, its size and opcode in one word, and its arguments.
fn has_seat(mut compositor: UnixStream) -> io::Result<bool> {
    const DISPLAY: u32 = 1;
    const REGISTRY: u32 = 2;
    const CALLBACK: u32 = 3;
    let (get_registry, sync) = ([DISPLAY, 12 << 16 | 1, REGISTRY], [DISPLAY, 12 << 16, CALLBACK]);
    compositor.set_read_timeout(Some(Duration::from_secs(1)))?;
    for request in [get_registry, sync] {
        compositor.write_all(request.map(u32::to_ne_bytes).as_flattened())?;
    }
    loop {
        let mut header = [[0; 4]; 2];
        compositor.read_exact(header.as_flattened_mut())?;
        let [object, size_and_opcode] = header.map(u32::from_ne_bytes);
        let mut arguments = vec![0; (size_and_opcode as usize >> 16).saturating_sub(8)];
        compositor.read_exact(&mut arguments)?;
        // A global is its number, and then its interface's length and name.
        if object == CALLBACK || arguments.get(8..16) == Some(b"wl_seat\0") {
            return Ok(object == REGISTRY);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_seat_counts_only_if_it_is_announced() {
        for (interface, is_seat) in [(b"wl_seat\0", true), (b"wl_shm\0\0", false)] {
            let (ours, mut compositor) = UnixStream::pair().unwrap();
            let words = |words: &[u32]| {
                words.iter().flat_map(|word| word.to_ne_bytes()).collect::<Vec<_>>()
            };
            compositor
                .write_all(
                    &[words(&[2, 28 << 16, 1, 8]), interface.to_vec(), words(&[7, 3, 12 << 16, 0])]
                        .concat(),
                )
                .unwrap();
            assert_eq!(has_seat(ours).unwrap(), is_seat);
        }
    }
}
