//! The moves of several states, which are quicker to find together.

use super::context::{Move, SearchContext};
use crate::bot::movegen::{Boards, MOST_BOARDS, PiecePos};
use crate::bot::state::SearchState;
use crate::engine::Kind;

pub struct MoveLists {
    boards: Boards,
    spots: [Vec<PiecePos>; MOST_BOARDS],
    pub of_state: [Vec<Move>; MOST_BOARDS],
}

impl Default for MoveLists {
    fn default() -> Self {
        let (spots, of_state) = ([const { Vec::new() }; _], [const { Vec::new() }; _]);
        Self { boards: Boards::default(), spots, of_state }
    }
}

impl MoveLists {
    pub fn find(&mut self, context: &SearchContext, states: &[SearchState], piece: Kind) {
        self.of_state.iter_mut().for_each(Vec::clear);
        let choices = |(place, state): (usize, &SearchState)| {
            state.choices(piece, context.may_rotate).map(move |choice| (place, choice))
        };
        let mut choices = Vec::from_iter(states.iter().enumerate().flat_map(choices));
        choices.sort_by_key(|(_, choice)| choice.kind as u8);
        for alike in choices.chunk_by(|a, b| a.1.kind == b.1.kind) {
            self.boards.clear();
            for &(place, choice) in alike {
                self.boards.push(states[place].columns, choice.start);
            }
            context.generator.generate_all(&self.boards, alike[0].1.kind, &mut &mut self.spots[..]);
            for (&(place, choice), spots) in alike.iter().zip(&mut self.spots) {
                self.of_state[place].extend(spots.drain(..).map(|spot| (choice, spot)));
            }
        }
    }
}
