//! How much a player has played.

use super::recording::{AnySummary, MatchSource, Players};
use crate::engine::Micros;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    /// Played alone.
    pub games: u64,
    /// In those games. A match's summary has no time.
    pub time: Micros,
    pub matches: u64,
    pub matches_won: u64,
    pub lines: u64,
    pub pieces: u64,
}

impl Totals {
    /// A bot's game adds nothing, and nor does an imported match.
    pub fn with(self, summary: AnySummary) -> Self {
        let sum = |total: u64, more: u32| total.saturating_add(more.into());
        match summary {
            AnySummary::Solo(game) if game.players != Players::Person => self,
            AnySummary::Solo(game) => Self {
                games: sum(self.games, 1),
                time: Micros(self.time.0.saturating_add(game.time.0)),
                lines: sum(self.lines, game.lines),
                pieces: sum(self.pieces, game.pieces),
                ..self
            },
            AnySummary::Match(game) if game.source != MatchSource::Minofall => self,
            AnySummary::Match(game) => Self {
                matches: sum(self.matches, 1),
                matches_won: sum(self.matches_won, (game.winner == Some(0)).into()),
                lines: sum(self.lines, game.lines),
                pieces: sum(self.pieces, game.pieces),
                ..self
            },
        }
    }
}
