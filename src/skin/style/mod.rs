//! How a skin restyles the game: `skin.toml`, and the pictures of the interface.

mod decorations;
mod ghost;
mod key;
mod manifest;
mod reading;
mod slices;
#[cfg(test)]
mod tests;
mod value;
mod writing;

use std::sync::Arc;

pub use self::decorations::Decorations;
pub(super) use self::manifest::{GhostColour, Manifest};
use super::pictures::Picture;
use super::report::Report;
use super::scene_name::Schedule;
use super::source::Source;
use crate::engine::Level;
use crate::gfx::{ColourRole, Face, Rgba, Size, Theme, TileTimelines};

/// What one frame is drawn with, besides the tiles and the scenery.
#[derive(Clone, Default)]
pub struct Look {
    pub theme: Theme,
    pub decorations: Arc<Decorations>,
    /// None if no tile is animated.
    pub tile_timelines: Option<Arc<TileTimelines>>,
}

#[derive(Clone)]
pub struct Style {
    /// One for each palette, and one at least.
    themes: Vec<Theme>,
    schedule: Schedule,
    decorations: Arc<Decorations>,
}

impl Style {
    pub fn load(source: &Source, manifest: &Manifest, report: &mut Report) -> Self {
        let decorations = Decorations::load(source, manifest.scaling, report);
        let theme = |palette| Theme::new(palette, &manifest.design, decorations.panel_colour());
        let palettes = match &manifest.palettes[..] {
            [] => std::slice::from_ref(&manifest.colours),
            palettes => palettes,
        };
        let themes = Vec::from_iter(palettes.iter().map(theme));
        let (first, own_text) = (&themes[0], palettes[0].get(ColourRole::Text));
        if own_text.is_some_and(|own| own != first.text) {
            report.remarks.push(format!(
                "skin.toml: text_color is drawn as {}, so that it can be read on the panels",
                first.text
            ));
        }
        if decorations.panel_colour().is_none()
            && first.panels.opacity > manifest.design.panel_opacity
        {
            report.remarks.push(format!(
                "skin.toml: panel_opacity is raised to {:.2}, so that text can be read over any background",
                first.panels.opacity
            ));
        }
        Self { themes, schedule: manifest.palette_schedule(), decorations: decorations.into() }
    }

    /// With an outline for each ghost that would hardly show on the board. `draw` gives a tile as
    /// it is painted, recoloured or not.
    pub fn for_tiles(mut self, draw: impl Fn(Face, Size, Option<Rgba>) -> Picture) -> Self {
        for theme in &mut self.themes {
            theme.ghost_outlines = ghost::outlines(theme, &draw);
        }
        self
    }

    pub fn look(&self, level: Level) -> Look {
        let theme = self.themes[self.schedule.index(level, self.themes.len())];
        Look { theme, decorations: self.decorations.clone(), tile_timelines: None }
    }
}
