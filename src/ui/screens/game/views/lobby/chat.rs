//! What has been said in a room.

use crate::net::Departure;
use crate::session::{ChatLine, RoomState};
use crate::ui::prelude::*;
use crate::ui::wording::stored;

const MOST_SHOWN: usize = 12;

pub fn chat_line(line: &ChatLine) -> Message {
    match line {
        ChatLine::Said(name, text) => {
            msg!("room-said", name = stored::player(name), text = verbatim(text))
        }
        ChatLine::Came(name) => msg!("room-came", name = stored::player(name)),
        ChatLine::FirstRelease(name) => msg!("room-first-release", name = stored::player(name)),
        ChatLine::Went(name, why) => {
            let name = stored::player(name);
            match why {
                Departure::Left => msg!("room-left", name),
                Departure::Lost => msg!("room-lost", name),
                Departure::Removed | Departure::NoRoom => msg!("room-removed", name),
                Departure::Strayed => msg!("room-strayed", name),
            }
        }
    }
}

/// Takes the spare room, and shows as many of the last lines as fit.
pub fn chat_lines(state: &RoomState) -> Node<'_> {
    let draw = custom(move |canvas, area| {
        let line = |line: &ChatLine| {
            let ink = if matches!(line, ChatLine::Said(..)) { Ink::Text } else { Ink::Quiet };
            paragraph(chat_line(line)).size(TextSize::Small).ink(ink).rigid()
        };
        let mut height = 0.0;
        let fits = |said: &&ChatLine| {
            height += line(said).measure(canvas, Some(area.width)).1;
            height <= area.height
        };
        let shown = Vec::from_iter(state.chat.lines.iter().rev().take(MOST_SHOWN).take_while(fits));
        column(shown.into_iter().rev().map(line)).justify(Align::End).draw_in(canvas, area);
    });
    draw.grow()
}
