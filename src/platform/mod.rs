//! SDL: the window, the event loop, keys and pads, painting and sound.

mod audio;
mod console;
mod error;
mod event_loop;
mod events;
mod fonts;
mod headless;
mod keyboard;
mod language;
mod masks;
mod pads;
mod painter;
mod placement;
mod preload;
mod skin_loader;
mod sprites;
#[cfg(test)]
mod tests;
mod text_input;
#[cfg(target_os = "linux")]
mod wayland;
mod window;

pub use event_loop::{Launch, run};
pub use headless::{check_font_and_sounds, describe_system};
