//! Finds, checks, decodes and slices a skin's files, and installs and exports whole skins.

mod account;
mod audio;
mod choice;
mod decoration;
mod error;
mod export;
mod font;
mod font_file;
mod library;
mod naming;
mod part;
mod pictures;
mod report;
mod role;
mod scene_name;
mod scenery;
mod source;
mod style;
mod system_fonts;
mod unused;

use std::sync::Arc;

pub use self::audio::*;
pub use self::choice::{SkinAction, SkinChoice, SkinListing, SkinPlace, Skins, StoredChange};
pub use self::decoration::Decoration;
pub use self::error::Problem;
pub use self::font::{OpenFont, Typeface, open_font, open_system_font};
pub use self::library::{Dropped, Library, assets_folders, hidden_by};
pub use self::pictures::Picture;
use self::pictures::Tiles;
#[cfg(test)]
pub use self::pictures::testing;
pub use self::report::Report;
use self::role::Role;
pub use self::scene_name::{SceneLayer, SceneNumber};
pub use self::scenery::{Scenery, Shape};
pub use self::source::Source;
use self::style::Manifest;
use self::style::Style;
pub use self::style::{Decorations, Look};
pub use self::system_fonts::{SystemFace, SystemFonts};
pub use self::unused::notices;
use crate::engine::Level;
use crate::formats::{SkinMix, SkinPart};
use crate::gfx::TileImage;

/// Whole and usable, whatever its files were like: each falls back to the built-in one alone.
pub struct Skin {
    sources: SkinMix<Source>,
    manifest: Manifest,
    tiles: Tiles,
    style: Style,
    scenery: Arc<Scenery>,
}

impl Skin {
    pub fn load(source: Source, report: &mut Report) -> Self {
        Self::mix(SkinMix::whole(source), report, |_| ())
    }

    /// Decodes the tiles. The scenes, the font and the sounds come when asked for.
    /// `on_scenery` is called before the tiles, so that a scene can be decoded meanwhile.
    fn mix(
        sources: SkinMix<Source>,
        report: &mut Report,
        on_scenery: impl FnOnce(&Arc<Scenery>),
    ) -> Self {
        let manifest = Manifest::load(&sources.base, report);
        // What is wrong in a part's manifest is mostly about the style, which is not used.
        let manifests = sources.map_parts(manifest.clone(), |source| {
            Some(Manifest::load(source, &mut Report::default()))
        });
        let [of_tiles, of_scenes] =
            [SkinPart::Tiles, SkinPart::Background].map(|part| manifests.of(part));
        let manifest = manifest.with_tiles_of(of_tiles).with_scenes_of(of_scenes);
        let mut scenes = Report::default();
        let scenery = Scenery::load(
            sources.of(SkinPart::Background),
            of_scenes,
            manifest.theme(),
            &mut scenes,
        );
        on_scenery(&scenery);
        let tiles = Tiles::load(sources.of(SkinPart::Tiles), of_tiles, report);
        // A report tells of the tiles first.
        report.append(scenes);
        let style =
            Style::load(&sources.base, &manifest, report).for_tiles(|face, size, colour| {
                tiles.render(TileImage { colour, ..face.into() }, size)
            });
        Self { sources, manifest, tiles, style, scenery }
    }

    /// Of the base skin.
    pub fn source(&self) -> &Source {
        &self.sources.base
    }

    pub fn sources(&self) -> &SkinMix<Source> {
        &self.sources
    }

    pub fn name(&self) -> String {
        self.manifest.name.clone().unwrap_or_else(|| self.source().name())
    }

    pub fn look(&self, level: Level) -> Look {
        Look { tile_timelines: self.tiles.timelines(), ..self.style.look(level) }
    }

    pub fn tiles(&self) -> &Tiles {
        &self.tiles
    }

    pub fn scenery(&self) -> &Arc<Scenery> {
        &self.scenery
    }

    pub fn typeface(&self, report: &mut Report) -> Typeface {
        self.source().load(Role::Font, report, Typeface::check).unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Colour, Joins, Tile};
    use crate::gfx::{Face, Size};

    fn red_ghost(source: Source) -> [u8; 4] {
        let ghost = Face::Ghost(Tile { colour: Colour::Red, joins: Joins::default() });
        Skin::load(source, &mut Report::default())
            .tiles()
            .render(ghost.into(), Size::new(1, 1))
            .pixels()[0]
    }

    #[test]
    fn only_a_skin_that_asks_has_its_ghost_in_the_pieces_colour() {
        let [red, _, blue, alpha] = red_ghost(Source::default_skin());
        assert!(red > 200 && blue < 150, "{red} {blue}");

        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("skin.toml"), "name = 'Mine'").unwrap();
        let [red, _, blue, own_alpha] = red_ghost(Source::open(folder.path()).unwrap());
        assert!(red > 200 && blue > 200 && alpha > own_alpha, "{red} {blue}");
    }
}
