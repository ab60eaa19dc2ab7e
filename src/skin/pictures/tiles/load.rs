//! Takes each tile from a file of its own, a sheet, or the built-in skin.

use strum::VariantArray;

use super::art::Art;
use super::file::TileFile;
use super::forms::Forms;
use super::ghost;
use super::search::Search;
use super::set::{GHOST_OPACITY, Settings, Tiles};
use super::sheet_file::SheetFile;
use crate::engine::Colour;
use crate::skin::pictures::decode;
use crate::skin::pictures::sheet::{Layout, Slot};
use crate::skin::report::Report;
use crate::skin::role::Role;
use crate::skin::source::{SkinFile, Source};
use crate::skin::style::{GhostColour, Manifest};

enum Origin {
    File,
    Sheet(Layout),
    /// An exported tile that nobody has changed, which keeps its sheet's joins.
    Both,
}

fn role_of(slot: Slot) -> Role {
    if let Slot::Solid(colour) = slot { Role::Tile(colour) } else { Role::Ghost }
}

fn built_in(role: Role) -> Art {
    Art::still(Forms::plain(Source::fallback(role, decode::picture).unwrap_or_default()))
}

/// The art of each of `Slot::all` that has a file, and a ghost sheet that is named as the ghost.
fn own_files(
    source: &Source,
    manifest: &Manifest,
    report: &mut Report,
) -> (Vec<Option<Art>>, Option<SheetFile>) {
    let open = |entry: &SkinFile| {
        let decoded =
            source.decode(entry, |file| TileFile::decode(entry, file, manifest.colour_key));
        decoded.map_err(|problem| problem.cause)
    };
    let mut ghost_sheet = None;
    let arts = Slot::all().map(|slot| {
        let file = source.load_file(role_of(slot), report, open)?;
        if slot == Slot::Ghost && SheetFile::is_ghost_sheet(&file) {
            report.used.retain(|used| used.role != Role::Ghost);
            ghost_sheet = SheetFile::of_ghost(file).ok();
            return None;
        }
        file.whole(report)
    });
    (arts.collect(), ghost_sheet)
}

fn choose(
    slot: Slot,
    file: Option<Art>,
    cut: Option<(Art, &SheetFile)>,
    report: &mut Report,
) -> Option<(Art, Origin)> {
    match (file, cut) {
        (Some(file), Some((cut, _)))
            if !file.is_animated() && file.first().lone() == cut.first().lone() =>
        {
            Some((cut, Origin::Both))
        }
        (None, Some((cut, sheet))) => {
            report.stand_ins.push((role_of(slot), sheet.role()));
            Some((cut, Origin::Sheet(sheet.layout)))
        }
        (file, _) => Some((file?, Origin::File)),
    }
}

/// The ghost as it is drawn, unless it comes from a game that would have faded it.
fn ghost_to_show(
    art: Art,
    origin: Origin,
    solid: &[Art],
    asked: Option<GhostColour>,
) -> (Art, GhostColour) {
    let is_to_fade = |layout: Layout| {
        layout.is_ghost() || (layout.has_opaque_ghost() && ghost::looks_locked(art.first().lone()))
    };
    if asked != Some(GhostColour::Own)
        && matches!(origin, Origin::Sheet(layout) if is_to_fade(layout))
    {
        let opacity = solid.iter().map(|art| art.first().lone().opacity()).fold(0.0, f32::max);
        return ghost::softened(art, opacity, asked);
    }
    (art, asked.unwrap_or_default())
}

impl Tiles {
    pub fn load(source: &Source, manifest: &Manifest, report: &mut Report) -> Self {
        let (files, ghost_sheet) = own_files(source, manifest, report);
        let has_tiles = files.iter().any(Option::is_some);
        let sheets = Search::new(source, manifest).run(ghost_sheet, has_tiles, report);
        let mut cuts = Vec::from_iter(Slot::all().map(|_| None));
        // The ghost sheet comes last, and so wins.
        for sheet in sheets.iter().flatten() {
            for (cut, art) in cuts.iter_mut().zip(sheet.cut(report)) {
                *cut = art.map(|art| (art, sheet)).or(cut.take());
            }
        }
        let suppliers = Vec::from_iter(cuts.iter().map(|cut| Some(cut.as_ref()?.1.role())));
        let chosen = Slot::all().zip(files).zip(cuts);
        let mut own =
            Vec::from_iter(chosen.map(|((slot, file), cut)| choose(slot, file, cut, report)));
        // A sheet whose every tile also has a file of its own is not used.
        let shows = |role| {
            let mut supplied = own.iter().zip(&suppliers).filter(|pair| *pair.1 == Some(role));
            supplied.any(|pair| !matches!(pair.0, Some((_, Origin::File))))
        };
        report.used.retain(|used| !suppliers.contains(&Some(used.role)) || shows(used.role));

        // An export writes the faded grey as its ghost, which until it is changed stands for each colour's.
        let own_ghost = own.pop().flatten().filter(|(ghost, _)| {
            own[Colour::Grey as usize].as_ref().is_none_or(|(grey, _)| {
                *ghost.first().lone() != grey.first().lone().clone().faded(GHOST_OPACITY)
            })
        });
        let (asked, first_own) = (manifest.ghost_colour, own.iter().position(Option::is_some));
        let solid = Vec::from_iter(Colour::VARIANTS.iter().zip(own).map(|(&colour, own)| {
            own.map_or_else(|| built_in(Role::Tile(colour)), |(art, _)| art)
        }));
        let ghost = match (own_ghost, first_own) {
            (Some((art, origin)), _) => Some(ghost_to_show(art, origin, &solid, asked)),
            (None, None) => Some((built_in(Role::Ghost), asked.unwrap_or_default())),
            (None, Some(first)) => {
                report.stand_ins.push((Role::Ghost, Role::Tile(Colour::VARIANTS[first])));
                None
            }
        };
        let settings = Settings {
            scaling: manifest.scaling,
            ghost_colour: asked,
            colour_key: manifest.colour_key,
            sheet_format: sheets[0].as_ref().map(|sheet| sheet.layout),
        };
        Self::new(solid, ghost, settings)
    }
}
