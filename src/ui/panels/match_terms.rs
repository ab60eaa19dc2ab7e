//! The strip under a match's boards: its rules, any handicaps, and the matches won so far.

use crate::engine::Handicap;
use crate::session::{SeatId, Session};
use crate::ui::prelude::*;

const SIDE_WIDTH: f32 = 270.0;
const WIDEST_NAME: f32 = 200.0;

/// `keys` go beside the rules' name. `matches_won` is by seat, and may be empty.
pub fn match_terms<'a>(session: &Session, matches_won: &[u32], keys: Node<'a>) -> Node<'a> {
    let handicap = |id: SeatId| session.seats()[id].game().position().handicap.percent();
    let is_even = session.seats().ids().all(|id| handicap(id) == Handicap::NONE.percent());
    let has_score = matches_won.iter().any(|&won| won > 0);
    let side = |id: SeatId| {
        let won = matches_won.get(id.0).filter(|_| has_score);
        let lines = [
            won.map(|&count| text(msg!("matches-won", count)).bold().ink(Ink::Accent)),
            (!is_even).then(|| text(msg!("match-handicap", percent = handicap(id)))),
        ];
        let size = if has_score && !is_even { TextSize::Caption } else { TextSize::Small };
        let lines = column(lines.into_iter().flatten()).size(size).text_align(Align::Centre);
        let card = lines.justify(Align::Centre).padding_xy(Gap::Large, Gap::None).panel();
        row([card.when(has_score || !is_even)]).justify(Align::Centre).width(SIDE_WIDTH)
    };
    let rules = text(session.game().position().rules.id().to_message());
    let middle = row([rules.size(TextSize::Small).bold().max_width(WIDEST_NAME), keys]);
    let middle = middle.gap(Gap::Large).align(Align::Centre).padding_xy(Gap::Large, Gap::Small);
    // Among more than two, there is no room for each.
    let sides = session.seats().ids().filter(|_| session.seats().count() == 2);
    let mut parts: Vec<_> = sides.map(side).collect();
    parts.insert(parts.len() / 2, middle.panel().rigid());
    row(parts).gap(Gap::Small)
}
