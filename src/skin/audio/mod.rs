//! A skin's sound effects and music.

mod clip;
pub(super) mod cue;
mod music;
pub(super) mod pack;
pub(super) mod sound_file;
mod sounds;
mod soundtrack;
mod title_order;
pub(super) mod track;

pub use self::clip::Clip;
pub use self::cue::{Cue, Pan, Sound, Step};
pub use self::music::Music;
pub use self::sounds::SoundBank;
pub use self::soundtrack::{MusicPiece, Soundtrack};
