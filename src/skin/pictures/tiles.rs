//! The picture for each cell: from a file of its own, a sheet, or the built-in skin.

use std::borrow::Cow;

use strum::VariantArray;

use super::picture::{Picture, Scaling};
use super::sheet::{Layout, Slot};
use super::{decode, patterns};
use crate::engine::{Colour, Joins, Tile};
use crate::gfx::{Face, Rgba, Size};
use crate::skin::error::{PictureError, SkinError};
use crate::skin::report::{Report, Used};
use crate::skin::role::Role;
use crate::skin::source::{Bytes, Source};
use crate::skin::style::{GhostColour, Manifest};

const GHOST_OPACITY: f32 = 0.38;
/// Ten times what a 4K screen shows. Larger tiles are shrunk to this as they load.
const MAX_SIDE: u32 = 1024;
/// Pictures with no role that are tried as the sheet.
const MAX_CANDIDATES: usize = 8;

/// One picture, or one for each `Joins::bits`.
#[derive(Clone)]
struct Art(Vec<Picture>);

impl Art {
    fn plain(picture: Picture) -> Self {
        Self(vec![picture.at_most(MAX_SIDE)])
    }

    fn picture(&self, joins: Joins) -> &Picture {
        self.0.get(usize::from(joins.bits())).unwrap_or(&self.0[0])
    }
}

struct Sheet {
    picture: Picture,
    layout: Layout,
}

impl Sheet {
    fn decode(file: &Bytes, manifest: &Manifest) -> Result<Self, SkinError> {
        let picture = decode::picture(file)?.keyed(manifest.colour_key);
        let layout = manifest.sheet_format.map_or_else(|| Layout::recognise(&picture), Ok)?;
        let fits = |&colour| {
            layout
                .place(picture.size(), Slot::Solid(colour), Joins::default())
                .is_none_or(|place| place.overlap(picture.size().rect()) == Some(place))
        };
        if !Colour::VARIANTS.iter().all(fits) {
            return Err(PictureError::TooSmallForSheet { sheet_format: layout.into() }.into());
        }
        Ok(Self {
            picture: if layout == Layout::Tile { picture.at_most(MAX_SIDE) } else { picture },
            layout,
        })
    }

    /// The file named as the sheet, or else a picture at the top that is one by its shape. An
    /// unnamed single tile must be the skin's only file, since it could be a logo.
    fn find(
        source: &Source,
        manifest: &Manifest,
        has_tiles: bool,
        report: &mut Report,
    ) -> Option<Self> {
        let decode = |file: &Bytes| Self::decode(file, manifest);
        let sheet = source.load(Role::Sheet, report, decode).or_else(|| {
            let loose: Vec<_> =
                source.entries().iter().filter(|entry| entry.is_loose_picture()).collect();
            let is_whole_skin = loose.len() == 1
                && source
                    .entries()
                    .iter()
                    .all(|entry| entry.role.is_none_or(|role| role == Role::Manifest));
            loose.into_iter().take(MAX_CANDIDATES).find_map(|entry| {
                let matters = || {
                    is_whole_skin || (!has_tiles && source.decode(entry, decode::picture).is_err())
                };
                let found = source
                    .decode(entry, decode)
                    .map_err(|problem| report.problems.extend(matters().then_some(problem)))
                    .ok();
                let sheet = found.filter(|sheet| {
                    is_whole_skin || manifest.sheet_format.is_some() || sheet.layout != Layout::Tile
                })?;
                log::debug!("skin: the sheet is {}", entry.path.display());
                report.used.push(Used {
                    role: Role::Sheet,
                    name: entry.name.clone(),
                    taken_for: None,
                });
                Some(sheet)
            })
        })?;
        report.used.last_mut()?.taken_for = Some(match sheet.layout {
            Layout::Tile => "one tile, tinted for each colour".to_owned(),
            layout => format!("{layout} sheet"),
        });
        Some(sheet)
    }

    fn art(&self, slot: Slot) -> Option<Art> {
        if let (Layout::Tile, Slot::Solid(colour)) = (self.layout, slot) {
            return Some(Art::plain(self.picture.clone().tinted(tint(colour))));
        }
        let variants = Joins::all().take(if self.layout.is_connected() { 16 } else { 1 });
        let cut = |joins| {
            Some(
                self.picture
                    .cropped(self.layout.place(self.picture.size(), slot, joins)?)
                    .at_most(MAX_SIDE),
            )
        };
        // Sheets often leave their ghost or their garbage blank.
        Some(Art(variants.map(cut).collect::<Option<_>>()?))
            .filter(|art| art.0.iter().any(|tile| tile.drawn_area().is_some()))
    }
}

fn tint(colour: Colour) -> Rgba {
    Rgba::hex(
        [0x3fd8f0, 0xffe04a, 0xa040dc, 0x36c25a, 0xee3d52, 0x2f5fe8, 0xff9a2e, 0x8a90a4]
            [colour as usize],
    )
}

pub struct Tiles {
    /// In the order of `Colour`.
    solid: Vec<Art>,
    /// With none, a piece's ghost is its own tiles, faded.
    ghost: Option<Art>,
    ghost_colour: GhostColour,
    /// With none, each picture is judged by its look.
    scaling: Option<Scaling>,
}

impl Tiles {
    pub fn load(source: &Source, manifest: &Manifest, report: &mut Report) -> Self {
        let slots = Colour::VARIANTS
            .iter()
            .map(|&colour| (Role::Tile(colour), Slot::Solid(colour)))
            .chain([(Role::Ghost, Slot::Ghost)]);
        let decode =
            |file: &Bytes| Ok(Art::plain(decode::picture(file)?.keyed(manifest.colour_key)));
        let files: Vec<_> =
            slots.clone().map(|(role, _)| source.load(role, report, decode)).collect();
        let sheet = Sheet::find(source, manifest, files.iter().any(Option::is_some), report);

        let choose = |((role, slot), file): ((Role, Slot), Option<Art>)| match (
            file,
            sheet.as_ref().and_then(|sheet| sheet.art(slot)),
        ) {
            // An exported tile that nobody has changed keeps its sheet's joins.
            (Some(file), Some(cut)) if file.0[0] == cut.0[0] => Some(cut),
            (None, Some(cut)) => {
                report.stand_ins.push((role, Role::Sheet));
                Some(cut)
            }
            (file, _) => file,
        };
        let mut own: Vec<_> = slots.zip(files).map(choose).collect();
        // An export writes the faded grey as its ghost, which until it is changed stands for each colour's.
        let faded_grey = |own: &[Option<Art>]| {
            Some(own[Colour::Grey as usize].as_ref()?.0[0].clone().faded(GHOST_OPACITY))
        };
        let mut ghost =
            own.pop().flatten().filter(|ghost| Some(&ghost.0[0]) != faded_grey(&own).as_ref());
        let built_in = |role| Source::fallback(role, decode::picture).map(Art::plain);
        match (&ghost, own.iter().position(Option::is_some)) {
            (None, None) => ghost = built_in(Role::Ghost),
            (None, Some(first)) => {
                report.stand_ins.push((Role::Ghost, Role::Tile(Colour::VARIANTS[first])))
            }
            _ => {}
        }
        let solid = Colour::VARIANTS
            .iter()
            .zip(own)
            .map(|(&colour, own)| own.or_else(|| built_in(Role::Tile(colour))));
        Self {
            solid: solid.map(|art| art.unwrap_or_else(|| Art::plain(Picture::default()))).collect(),
            ghost,
            ghost_colour: manifest.ghost_colour.unwrap_or_default(),
            scaling: manifest.scaling,
        }
    }

    /// As it is painted.
    pub fn render(&self, face: Face, size: Size) -> Picture {
        let picture = self.picture(face);
        let picture =
            picture.stretched(size, self.scaling.unwrap_or_else(|| picture.likely_scaling()));
        match face {
            Face::Marked(tile) => patterns::marked(picture, tile.colour),
            Face::Ghost(tile)
                if self.ghost_colour == GhostColour::Piece && self.ghost.is_some() =>
            {
                picture.in_colour_of(&self.picture(Face::Solid(tile)))
            }
            _ => picture,
        }
    }

    pub fn picture(&self, face: Face) -> Cow<'_, Picture> {
        match (face, &self.ghost) {
            (Face::Solid(tile) | Face::Marked(tile), _) => {
                Cow::Borrowed(self.solid[tile.colour as usize].picture(tile.joins))
            }
            (Face::Ghost(tile), Some(ghost)) => Cow::Borrowed(ghost.picture(tile.joins)),
            (Face::Ghost(tile), None) => {
                Cow::Owned(self.picture(Face::Solid(tile)).into_owned().faded(GHOST_OPACITY))
            }
        }
    }

    /// Every joined form, as a `JstrisConnected` sheet; none if no tile joins.
    pub fn joined_sheet(&self) -> Option<Picture> {
        let side = self.solid.iter().find(|art| art.0.len() > 1)?.0[0].size().width;
        let mut sheet = Picture::blank(Size::new(9 * side, 20 * side));
        let solid = Colour::VARIANTS.iter().map(|&colour| (Slot::Solid(colour), colour));
        for ((slot, colour), joins) in solid
            .chain([(Slot::Ghost, Colour::Grey)])
            .flat_map(|slot| Joins::all().map(move |joins| (slot, joins)))
        {
            let (tile, place) =
                (Tile { colour, joins }, Layout::JstrisConnected.place(sheet.size(), slot, joins)?);
            let picture = self.picture(if slot == Slot::Ghost {
                Face::Ghost(tile)
            } else {
                Face::Solid(tile)
            });
            sheet.paste(&picture.stretched(place.size(), picture.likely_scaling()), place);
        }
        Some(sheet)
    }
}
