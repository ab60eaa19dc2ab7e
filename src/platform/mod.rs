//! SDL: the window, the event loop, keys and pads, painting and sound.

mod audio;
mod fonts;
mod keyboard;
mod masks;
mod pads;
mod painter;
mod session;
mod sprites;
#[cfg(test)]
mod tests;
mod window;

pub use session::{Launch, run};
