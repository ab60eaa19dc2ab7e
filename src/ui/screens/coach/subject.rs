//! What a review is of.

use jiff::Timestamp;

use crate::controls::Side;
use crate::session::{MatchPlayback, Playback, Turns};
use crate::store::{GameId, MatchSummary, Players, Summary};
use crate::ui::screens::replay::Whose;
use crate::ui::wording;

pub struct Subject {
    pub(super) id: GameId,
    pub(super) date: Timestamp,
    /// One, or in a match two.
    pub(super) wells: Vec<Reviewed>,
}

pub(super) struct Reviewed {
    pub title: String,
    pub whose: Whose,
    pub turns: Turns,
}

impl Subject {
    pub fn of_game(summary: &Summary, playback: Playback, whose: Whose) -> Self {
        let whose = if summary.players == Players::Person { whose } else { Whose::Others };
        let well = Reviewed {
            title: wording::category(summary.category),
            whose,
            turns: Turns::new(vec![playback]),
        };
        Self { id: summary.id, date: summary.date, wells: vec![well] }
    }

    pub fn of_match(summary: &MatchSummary, playback: &MatchPlayback, whose: Whose) -> Self {
        let wells = Side::BOTH.map(|side| Reviewed {
            title: match summary.names[side.other()].as_str() {
                "You" => format!("{} against you", summary.names[side]),
                other => format!("{} against {other}", summary.names[side]),
            },
            whose: if side == Side::Left { whose } else { Whose::Others },
            turns: playback.turns(side),
        });
        Self { id: summary.id, date: summary.date, wells: wells.into() }
    }
}
