//! How a rule set looks in the picker.

use super::facts::facts;
use crate::engine::{RuleSet, RuleSetName};
use crate::gfx::Rgba;
use crate::ui::prelude::*;
use crate::ui::widgets::artwork::Artwork;
use crate::ui::widgets::emblem::Emblem;
use crate::ui::widgets::tile_art::TileArt;

/// Room for three lines, so that the pictures are of one height.
const LINE_HEIGHT: f32 = 70.0;

/// In the order of the menus. The sets past its end share the last.
const PICTURES: [(u32, Emblem, &[&str]); RuleSetName::LEADING + 1] = [
    (0x4fd8f0, Emblem::Bulb, &["..ttt...", "...t....", "........", "LL...SOO", "JLZ.SSOO"]),
    (0xff7a8a, Emblem::Trophy, &["....s...", "....ss..", "OO...s..", "OOJJ..LL", "XXXXX.XX"]),
    (0xffa04d, Emblem::Pad, &[".......i", "JJJOO..i", "LLJOOSSi", "LZZTSSJi", "LIZZTTT."]),
    (0xc58bff, Emblem::Crown, &["ll......", ".l......", ".l..T...", "..JTTTOO", "Z.JJJSOO"]),
    (0x6fe0a0, Emblem::Moon, &["...oo...", "...oo...", "........", "S......J", "SS...JJJ"]),
];

/// A player's own rules have the picture of those that they start from.
fn artwork(rules: &RuleSet) -> Artwork {
    let place = RuleSetName::all().into_iter().take_while(|&name| name != rules.name).count();
    let (hue, emblem, tiles) = PICTURES[place.min(RuleSetName::LEADING)];
    let emblem = if rules.custom.is_some() { Emblem::Pencil } else { emblem };
    Artwork { hue: Rgba::hex(hue), emblem, tiles: TileArt(tiles) }
}

/// `obstacle` is why they cannot be chosen here, and takes the place of who they are for.
pub fn rules_card<'a>(rules: &RuleSet, obstacle: Option<Message>, is_lit: bool) -> Node<'a> {
    let (ink, name_ink) = match (&obstacle, is_lit) {
        (Some(_), _) => (Ink::Quiet, Ink::Quiet),
        (None, true) => (Ink::Text, Ink::Accent),
        (None, false) => (Ink::Text, Ink::Text),
    };
    let picture = artwork(rules).view(is_lit && obstacle.is_none());
    let line = obstacle.unwrap_or_else(|| match rules.custom {
        Some(_) => msg!("picker-own-summary", base = rules.name),
        None => rules.name.summary(),
    });
    let words = column([
        text(rules.id().to_message()).size(TextSize::Large).bold().ink(name_ink),
        paragraph(line).size(TextSize::Small).min_height(LINE_HEIGHT),
        rule(),
        facts(rules).padding_xy(Gap::None, Gap::Tiny),
    ]);
    let parts = [picture.grow(), words.ink(ink).padding_x(Gap::Small).rigid()];
    column(parts).gap(Gap::Small).padding(Gap::Small).panel()
}
