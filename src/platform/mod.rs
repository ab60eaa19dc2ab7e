//! SDL: the window, the event loop, keys and pads, painting and sound.

#[cfg(target_os = "linux")]
mod alsa;
mod audio;
mod console;
mod events;
mod fonts;
mod headless;
mod keyboard;
mod masks;
mod pads;
mod painter;
mod placement;
mod session;
mod sprites;
#[cfg(test)]
mod tests;
mod wardrobe;
#[cfg(target_os = "linux")]
mod wayland;
mod window;

pub use headless::{check_font_and_sounds, describe_system};
pub use session::{Launch, run};
