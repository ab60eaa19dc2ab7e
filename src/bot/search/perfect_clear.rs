//! A depth-first search for a perfect clear with the known pieces.

use foldhash::HashSet;

use super::context::{Move, SearchContext, SearchResult};
use crate::bot::budget::Meter;
use crate::bot::columns::{CELLS_A_PIECE, COLUMNS};
use crate::bot::objective::Evaluation;
use crate::bot::odds::Upcoming;
use crate::bot::state::SearchState;

struct PerfectClearSearch<'a, 'b> {
    context: &'a SearchContext,
    upcoming: Upcoming<'a>,
    meter: &'a mut Meter<'b>,
    tried: HashSet<SearchState>,
    /// Each move so far, with the state that it was made in.
    line: Vec<(SearchState, Move)>,
}

pub fn run(
    context: &SearchContext,
    upcoming: Upcoming,
    root_moves: &[Move],
    most_pieces: usize,
    meter: &mut Meter,
) -> Option<SearchResult> {
    let (root, most_pieces) = (context.root, most_pieces.min(upcoming.known.len() + 1) as u32);
    let pieces_for =
        |&rows: &i8| (rows as u32 * COLUMNS as u32 - root.columns.filled()).div_ceil(CELLS_A_PIECE);
    let mut heights =
        (root.columns.height().max(1)..).take_while(|rows| pieces_for(rows) <= most_pieces);
    meter.begin_layer(1);
    let mut search = PerfectClearSearch {
        context,
        upcoming,
        meter,
        tried: HashSet::default(),
        line: Vec::new(),
    };
    heights.find(|&rows| {
        search.tried.clear();
        root.columns.can_be_filled(rows) && search.finish(&root, root_moves, rows)
    })?;
    search.variation()
}

impl PerfectClearSearch<'_, '_> {
    /// Says whether one of the moves leads to it, with nothing above so many rows.
    fn finish(&mut self, state: &SearchState, moves: &[Move], rows: i8) -> bool {
        let next = self.upcoming.known.get(self.line.len()).copied();
        for &played in moves.iter().filter(|played| played.1.bottom() < rows) {
            self.meter.nodes += 1;
            if self.context.placement(played).piece.top() >= rows {
                continue;
            }
            let after = self.context.after(state, played, next).state;
            // Garbage that rises puts an end to it.
            let Some(cleared) =
                (state.columns.filled() + CELLS_A_PIECE).checked_sub(after.columns.filled())
            else {
                continue;
            };
            let rows = rows - (cleared / COLUMNS as u32) as i8;
            self.line.push((*state, played));
            if after.columns.height() == 0 {
                return true;
            }
            if let Some(next) = next.filter(|_| rows > 0 && !self.meter.layer_is_spent())
                && after.columns.can_be_filled(rows)
                && self.tried.insert(after)
                && self.finish(&after, &self.context.moves(&after, next), rows)
            {
                return true;
            }
            self.line.pop();
        }
        false
    }

    fn variation(&self) -> Option<SearchResult> {
        let (context, Upcoming { known, odds }) = (self.context, self.upcoming);
        let mut later = None;
        for (depth, &(state, played)) in self.line.iter().enumerate().rev() {
            let (gain, worth) =
                context.weigh(&state, played, Upcoming { known: &known[depth..], odds })?;
            later = Some(later.map_or(worth, |later: Evaluation| {
                gain + later.times(context.objective.discount())
            }));
        }
        let mut placements = self.line.iter().map(|&(_, played)| context.placement(played));
        Some(SearchResult {
            first: placements.next()?,
            then: placements.collect(),
            evaluation: later?,
        })
    }
}
