//! Finds, checks and decodes a skin's files.

mod decode;
mod font;
mod manifest;
mod patterns;
mod picture;
mod role;
mod sounds;
mod source;
mod tiles;

use std::path::Path;

pub use self::font::{OpenFont, Typeface, open_font};
use self::manifest::Manifest;
pub use self::picture::Picture;
use self::role::Role;
pub use self::sounds::SoundBank;
pub use self::source::Problem;
use self::source::{File, Source};
use self::tiles::Tiles;
use crate::ui::{Face, Size, Theme};

/// Whole and usable, whatever its files were like: each falls back to the built-in one alone.
pub struct Skin {
    source: Source,
    manifest: Manifest,
    tiles: Tiles,
    background: Picture,
}

impl Skin {
    /// Loads the skin at `chosen`, or else an `assets` folder beside the program or in the
    /// working folder, or else the built-in one.
    pub fn load(chosen: Option<&Path>, problems: &mut Vec<Problem>) -> Self {
        let source = Source::find(chosen, problems);
        source.log_missing();
        let manifest = Manifest::load(&source, problems);
        let tiles = Tiles::load(&source, &manifest, problems);
        let background = source
            .load(Role::Background, problems, decode::picture)
            .or_else(|| Source::built_in().load(Role::Background, problems, decode::picture))
            .unwrap_or_default();
        Self { source, manifest, tiles, background }
    }

    pub fn theme(&self) -> Theme {
        self.manifest.theme
    }

    pub fn tile(&self, face: Face, size: Size) -> Picture {
        let picture = self.tiles.picture(face).stretched(size, self.manifest.scaling);
        if let Face::Marked(tile) = face { patterns::marked(picture, tile.colour) } else { picture }
    }

    /// Opaque, and cropped rather than stretched.
    pub fn background(&self, size: Size) -> Picture {
        self.background.covering(size, self.manifest.scaling).over(self.theme().panel)
    }

    /// Needs SDL_ttf, so it is apart from `load`.
    pub fn typeface(&self, problems: &mut Vec<Problem>) -> Typeface {
        self.source.load(Role::Font, problems, Typeface::check).unwrap_or_default()
    }

    /// Needs an open mixer, so it is apart from `load`.
    pub fn sounds(&self, problems: &mut Vec<Problem>) -> SoundBank {
        SoundBank::load(&self.source, problems)
    }
}

/// Turns a file's bytes into something usable, or says why not.
type Decoder<T> = fn(&File) -> Result<T, String>;
