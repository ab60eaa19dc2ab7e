//! The two teams' names and colours.

use crate::formats::Team;
use crate::gfx::Rgba;
use crate::i18n::{Message, msg};
use crate::ui::layout::Ink;

pub fn team_name(team: Team) -> Message {
    match team {
        Team::Blue => msg!("team-blue"),
        Team::Orange => msg!("team-orange"),
    }
}

/// The usual ink for one who plays alone.
pub fn team_ink(team: Option<Team>) -> Ink {
    match team {
        None => Ink::Text,
        Some(Team::Blue) => Ink::Fixed(Rgba::hex(0x5fb0ff)),
        Some(Team::Orange) => Ink::Fixed(Rgba::hex(0xffa04d)),
    }
}
