//! The ways to get better: their names, pictures and groups.

use crate::gfx::Rgba;
use crate::ui::prelude::*;
use crate::ui::widgets::artwork::Artwork;
use crate::ui::widgets::emblem::Emblem;
use crate::ui::widgets::tile_art::TileArt;

#[derive(Clone, Copy, PartialEq)]
pub enum Topic {
    Tutorial,
    Puzzles,
    Watch,
    Editor,
    Openers,
    PerfectClears,
    Finesse,
    Sandbox,
    Daily,
    Ladder,
    Review,
    Mistakes,
}

/// The screen's columns.
pub const GROUPS: [(Message, [Topic; 4]); 3] = {
    use Topic::*;
    [
        (msg!("learn-group-basics"), [Tutorial, Puzzles, Watch, Editor]),
        (msg!("learn-group-practise"), [Openers, PerfectClears, Finesse, Sandbox]),
        (msg!("learn-group-improve"), [Daily, Ladder, Review, Mistakes]),
    ]
};

impl Topic {
    /// And a line that explains it.
    pub fn name(self) -> (Message, Message) {
        match self {
            Self::Tutorial => (msg!("tutorial"), msg!("learn-tutorial")),
            Self::Puzzles => (msg!("puzzles"), msg!("learn-puzzles")),
            Self::Watch => (msg!("watch"), msg!("learn-watch")),
            Self::Editor => (msg!("editor"), msg!("learn-editor")),
            Self::Openers => (msg!("openers"), msg!("learn-openers")),
            Self::PerfectClears => (msg!("perfect-clears"), msg!("learn-perfect-clears")),
            Self::Finesse => (msg!("finesse"), msg!("learn-finesse")),
            Self::Sandbox => (msg!("sandbox"), msg!("learn-sandbox")),
            Self::Daily => (msg!("daily"), msg!("learn-daily")),
            Self::Ladder => (msg!("ladder"), msg!("learn-ladder")),
            Self::Review => (msg!("review"), msg!("learn-review")),
            Self::Mistakes => (msg!("learn-mistakes-name"), msg!("learn-mistakes")),
        }
    }

    pub fn artwork(self) -> Artwork {
        let (hue, emblem, tiles): (_, _, &[&str]) = match self {
            Self::Tutorial => (0x6fe0a0, Emblem::Pad, &["J......L", "JJJ..LLL"]),
            Self::Puzzles => (0xffd75e, Emblem::Bulb, &["XX...XXX", "XXX.XXXX"]),
            Self::Watch => (0x4fd8f0, Emblem::Robot, &["OO..SS.L", "OO.SSLLL"]),
            Self::Editor => (0xc58bff, Emblem::Pencil, &[".ZZ..SS.", "..ZZSS.."]),
            Self::Openers => (0xc58bff, Emblem::Book, &["L...ZZOO", "LL.IIIOO"]),
            Self::PerfectClears => (0x4fd8f0, Emblem::Sparkle, &["JJJOOLLL", "IIJOOLII"]),
            Self::Finesse => (0xffa04d, Emblem::Key, &[".T......", "TTT....."]),
            Self::Sandbox => (0x6fe0a0, Emblem::Brush, &["X.Z..I.X", "XOZS.IJX"]),
            Self::Daily => (0xffa04d, Emblem::Calendar, &["...T...O", "IITTT.OO"]),
            Self::Ladder => (0xffd75e, Emblem::Steps, &[".....JJJ", "..IIIISJ"]),
            Self::Review => (0x7f9cff, Emblem::Magnifier, &["J....LOO", "JJJLLLOO"]),
            Self::Mistakes => (0xff7a8a, Emblem::Target, &[".TTT.ZZ.", "..T...ZZ"]),
        };
        Artwork { hue: Rgba::hex(hue), emblem, tiles: TileArt(tiles) }
    }
}
