//! Each key of `skin.toml`: its name, and how its value is read and written.

use std::fmt;

use strum::VariantArray;
use toml_edit::{Item, Value};

use super::manifest::Manifest;
use super::value::{self, number, one_of, switch, text, whole_number};
use crate::engine::Colour;
use crate::gfx::{ColourRole, Palette};
use crate::skin::error::BadValue;

const VERSION: i64 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Colour(ColourKey),
    Setting(Setting),
}

/// A key that a palette may have too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ColourKey {
    Role(ColourRole),
    Tile(Colour),
    Fireworks,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Setting {
    Version,
    Name,
    Author,
    GhostColor,
    Effects,
    ColorKey,
    Scaling,
    SheetFormat,
    Grid,
    BoardOpacity,
    FrameWidth,
    FramePictureWidth,
    PanelOpacity,
    PanelRadius,
    PanelBorderWidth,
    PanelPictureWidth,
    LevelsPerScene,
    RepeatScenes,
    LevelsPerPalette,
    RepeatPalettes,
}

impl fmt::Display for Key {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Colour(ColourKey::Role(role)) => write!(out, "{role}_color"),
            Self::Colour(ColourKey::Tile(colour)) => write!(out, "tiles.{colour}"),
            Self::Colour(ColourKey::Fireworks) => write!(out, "firework_colors"),
            Self::Setting(setting) => setting.fmt(out),
        }
    }
}

impl Key {
    pub fn all() -> impl Iterator<Item = Self> {
        let settings = Setting::VARIANTS.iter().copied().map(Self::Setting);
        ColourKey::all().map(Self::Colour).chain(settings)
    }

    /// None if the manifest leaves it open.
    pub fn value_in(self, manifest: &Manifest) -> Option<Value> {
        match self {
            Self::Colour(key) => key.value_in(&manifest.colours),
            Self::Setting(setting) => setting.value_in(manifest),
        }
    }
}

fn written(value: impl ToString) -> Value {
    value.to_string().into()
}

impl ColourKey {
    pub fn all() -> impl Iterator<Item = Self> {
        let roles = ColourRole::VARIANTS.iter().copied().map(Self::Role);
        roles.chain([Self::Fireworks]).chain(Colour::VARIANTS.iter().copied().map(Self::Tile))
    }

    pub fn read(self, item: &Item, palette: &mut Palette) -> Result<(), BadValue> {
        match self {
            Self::Role(role) if role.may_be_translucent() => {
                palette.set(role, value::translucent_colour(item)?)
            }
            Self::Role(role) => palette.set(role, value::colour(item)?),
            Self::Tile(tile) => palette.tiles.set(tile, value::colour(item)?),
            Self::Fireworks => palette.fireworks = Some(value::colours(item)?),
        }
        Ok(())
    }

    pub fn value_in(self, palette: &Palette) -> Option<Value> {
        match self {
            Self::Role(role) => palette.get(role).map(written),
            Self::Tile(tile) => palette.tiles.get(tile).map(written),
            Self::Fireworks => Some(palette.fireworks?.colours().iter().map(written).collect()),
        }
    }
}

impl Setting {
    pub fn read(self, item: &Item, manifest: &mut Manifest) -> Result<(), BadValue> {
        let design = &mut manifest.design;
        match self {
            Self::Version if value::integer(item).is_some_and(|version| version <= VERSION) => {}
            Self::Version => return Err(BadValue::Newer),
            Self::Name => manifest.name = Some(text(item)?).filter(|name| !name.is_empty()),
            Self::Author => manifest.author = Some(text(item)?),
            Self::GhostColor => manifest.ghost_colour = Some(one_of(item)?),
            Self::Effects => design.effects = one_of(item)?,
            Self::ColorKey => manifest.colour_key = Some(value::colour(item)?),
            Self::Scaling => manifest.scaling = Some(one_of(item)?),
            Self::SheetFormat => manifest.sheet_format = Some(one_of(item)?),
            Self::Grid => design.grid = one_of(item)?,
            Self::BoardOpacity => design.board_opacity = number(item, 0..=1)?,
            Self::FrameWidth => design.frame_width = number(item, 0..=12)?,
            Self::FramePictureWidth => design.frame_picture_width = number(item, 1..=30)?,
            Self::PanelOpacity => design.panel_opacity = number(item, 0..=1)?,
            Self::PanelRadius => design.panel_radius = number(item, 0..=24)?,
            Self::PanelBorderWidth => design.panel_border_width = number(item, 0..=6)?,
            Self::PanelPictureWidth => design.panel_picture_width = number(item, 1..=30)?,
            Self::LevelsPerScene => {
                manifest.scene_schedule.levels_each = whole_number(item, 1..=99)?
            }
            Self::RepeatScenes => manifest.scene_schedule.repeats = switch(item)?,
            Self::LevelsPerPalette => {
                manifest.levels_per_palette = Some(whole_number(item, 1..=99)?)
            }
            Self::RepeatPalettes => manifest.repeats_palettes = switch(item)?,
        }
        Ok(())
    }

    fn value_in(self, manifest: &Manifest) -> Option<Value> {
        // By way of text, so that 0.9 does not become 0.8999999761581421.
        let (design, number) = (&manifest.design, |number: f32| number.to_string().parse().ok());
        match self {
            Self::Version => Some(VERSION.into()),
            Self::Name => manifest.name.as_ref().map(written),
            Self::Author => manifest.author.as_ref().map(written),
            Self::GhostColor => manifest.ghost_colour.map(written),
            Self::Effects => Some(written(design.effects)),
            Self::ColorKey => manifest.colour_key.map(written),
            Self::Scaling => manifest.scaling.map(written),
            Self::SheetFormat => manifest.sheet_format.map(written),
            Self::Grid => Some(written(design.grid)),
            Self::BoardOpacity => number(design.board_opacity),
            Self::FrameWidth => number(design.frame_width),
            Self::FramePictureWidth => number(design.frame_picture_width),
            Self::PanelOpacity => number(design.panel_opacity),
            Self::PanelRadius => number(design.panel_radius),
            Self::PanelBorderWidth => number(design.panel_border_width),
            Self::PanelPictureWidth => number(design.panel_picture_width),
            Self::LevelsPerScene => Some(i64::from(manifest.scene_schedule.levels_each).into()),
            Self::RepeatScenes => Some(manifest.scene_schedule.repeats.into()),
            Self::LevelsPerPalette => {
                manifest.levels_per_palette.map(|levels| i64::from(levels).into())
            }
            Self::RepeatPalettes => Some(manifest.repeats_palettes.into()),
        }
    }
}
