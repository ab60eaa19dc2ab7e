//! SDL: the window, the event loop, keys, painting and sound.

mod audio;
mod event_loop;
mod fonts;
mod keyboard;
mod masks;
mod painter;
mod sprites;
mod window;

pub use event_loop::{Launch, run};
pub use window::RendererChoice;
