//! A card for each kind of opponent, which holds its rows of the menu.

use crate::gfx::Rgba;
use crate::ui::prelude::*;
use crate::ui::widgets::artwork::Artwork;
use crate::ui::widgets::emblem::Emblem;
use crate::ui::widgets::tile_art::TileArt;

const PICTURE_WIDTH: f32 = 112.0;

#[derive(Clone, Copy)]
pub enum Opponent {
    Bot,
    Friend,
    Network,
}

impl Opponent {
    pub fn card(self, rows: Node, has_focus: bool) -> Node {
        let (name, hue, emblem, tiles): (_, _, _, &[&str]) = match self {
            Self::Bot => (
                msg!("versus-group-bot"),
                0x4fd8f0,
                Emblem::Robot,
                &["J.....OO", "JJJ.SSOO", "XXX.XXXX"],
            ),
            Self::Friend => (
                msg!("versus-group-local"),
                0xffa04d,
                Emblem::People,
                &["L......J", "L.T..Z.J", "LLT..ZJJ"],
            ),
            Self::Network => (
                msg!("versus-group-network"),
                0xc58bff,
                Emblem::Network,
                &["IIII..T.", "XXXXX.XX", "XXXXX.XX"],
            ),
        };
        let artwork = Artwork { hue: Rgba::hex(hue), emblem, tiles: TileArt(tiles) };
        let words = column([label(name).padding_x(Gap::Large), rows]).justify(Align::Centre);
        let parts = row([artwork.view(has_focus).width(PICTURE_WIDTH), words.grow()]);
        parts.gap(Gap::Small).padding(Gap::Small).panel()
    }
}
