//! The pictures that give a skin's tiles the same look in an exported folder.

use strum::VariantArray;

use super::forms::Forms;
use super::set::{GHOST_OPACITY, Settings, Tiles};
use crate::engine::{Colour, Joins};
use crate::gfx::Size;
use crate::skin::pictures::picture::Picture;
use crate::skin::pictures::sheet::{Layout, Slot};
use crate::skin::role::Role;
use crate::skin::style::Manifest;

pub enum TileExport {
    /// A picture for each tile, and a sheet if any of them joins.
    Pictures(Vec<(Role, Picture)>),
    /// An animated skin's own tiles and sheets are copied as they are.
    OwnFiles,
}

impl Tiles {
    /// Sets those of the manifest's values that the exported tiles depend on.
    pub fn export(&self, manifest: &mut Manifest) -> TileExport {
        let (settings, export) = match self.timelines() {
            Some(_) => (self.settings, TileExport::OwnFiles),
            None => {
                let shown = self.ghost.as_ref().map(|ghost| ghost.1);
                let ghost_colour = shown.or(self.settings.ghost_colour);
                let settings = Settings {
                    ghost_colour,
                    colour_key: None,
                    sheet_format: None,
                    ..self.settings
                };
                (settings, TileExport::Pictures(self.pictures()))
            }
        };
        (manifest.scaling, manifest.ghost_colour) = (settings.scaling, settings.ghost_colour);
        (manifest.colour_key, manifest.sheet_format) = (settings.colour_key, settings.sheet_format);
        export
    }

    fn pictures(&self) -> Vec<(Role, Picture)> {
        let ghost = match &self.ghost {
            Some((ghost, _)) => ghost.first().clone(),
            None => self.solid[Colour::Grey as usize]
                .first()
                .clone()
                .map(|form| form.faded(GHOST_OPACITY)),
        };
        let mut tiles =
            Vec::from_iter(self.solid.iter().map(|art| art.first().clone()).chain([ghost]));
        let connected = tiles.iter().filter(|forms| forms.is_connected());
        let side = connected.map(|forms| forms.lone().size().width).max();
        if let Some(side) = side {
            // A tile's file keeps its joins only while it is the same as its cell in the sheet.
            let fit = |forms: Forms| {
                if forms.is_connected() { forms.map(|form| fitted(&form, side)) } else { forms }
            };
            tiles = tiles.into_iter().map(fit).collect();
        }
        let roles = Colour::VARIANTS.iter().copied().map(Role::Tile).chain([Role::Ghost]);
        let lone = roles.zip(&tiles).map(|(role, forms)| (role, forms.lone().clone()));
        lone.chain(side.map(|side| (Role::Sheet, sheet_of(&tiles, side)))).collect()
    }
}

fn fitted(form: &Picture, side: u32) -> Picture {
    let size = Size::new(side, side);
    if form.size() == size { form.clone() } else { form.stretched(size, form.likely_scaling()) }
}

/// From the forms of each of `Slot::all`.
fn sheet_of(tiles: &[Forms], side: u32) -> Picture {
    let has_corners = tiles.iter().any(Forms::has_corners);
    let layout = if has_corners { Layout::Minofall } else { Layout::JstrisConnected };
    let size = layout.size_for(side);
    let mut sheet = Picture::blank(size);
    for (slot, forms) in Slot::all().zip(tiles) {
        for joins in Joins::all() {
            let joined = layout.place(size, slot, joins).zip(Some(forms.joined(joins)));
            let cornered = layout.cornered_place(size, slot, joins).zip(forms.cornered(joins));
            for (place, form) in joined.into_iter().chain(cornered) {
                sheet.paste(&fitted(form, side), place);
            }
        }
    }
    sheet
}
