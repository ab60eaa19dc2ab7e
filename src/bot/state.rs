//! A game between two pieces, small enough to copy millions of times a second.

use super::choices::PieceChoice;
use super::columns::{COLUMNS, Columns, bit_of, without_rows};
use super::movegen::{Generator, PiecePos, SpawnEntry, Start};
use super::objective::{Evaluation, Objective};
use super::observation::Observation;
use crate::engine::{Chain, Kind, RuleSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SearchState {
    pub columns: Columns,
    /// The piece that can be played in place of the next. While hold is empty that is the first
    /// in the queue, for holding it or not gives the same choices.
    pub spare: Option<Kind>,
    pub chain: Chain,
    pub incoming: u32,
    /// The bits of the rows of garbage, where clearing them counts.
    pub garbage: u64,
    pub to_go: Option<u32>,
}

/// A lock, and what it leads to.
#[derive(Clone, Copy)]
pub struct LockResult {
    pub state: SearchState,
    pub gain: Evaluation,
    pub tops_out: bool,
}

#[inline(always)]
fn has_garbage_bonus(rules: &RuleSet) -> bool {
    rules.has_attack() && rules.attack.garbage_bonus > 0
}

impl SearchState {
    pub fn of(observation: &Observation) -> Self {
        let counts =
            observation.objective == Objective::Dig || has_garbage_bonus(&observation.rules);
        let garbage = observation.garbage.iter().filter(|_| counts);
        let mut chain = observation.chain;
        // Later states forget how long the chain is, so the first clear must not be paid more than they are.
        if observation.rules.attack.surge_from == 0 {
            chain.difficult = chain.difficult.min(1);
        }
        Self {
            columns: Columns::of(&observation.rows),
            spare: None,
            chain,
            incoming: observation.incoming,
            garbage: garbage.map(|row| 1 << bit_of(row)).sum(),
            to_go: observation.to_go,
        }
    }

    pub fn choices(
        &self,
        next: Kind,
        may_rotate: bool,
    ) -> impl Iterator<Item = PieceChoice> + use<> {
        let entry = SpawnEntry { after_clear: self.chain.combo > 0, may_rotate };
        let swapped = self.spare.filter(|&spare| spare != next).map(|spare| (spare, Some(next)));
        [(next, self.spare)].into_iter().chain(swapped).map(move |(kind, spare)| PieceChoice {
            kind,
            start: Start::Spawn(entry),
            spare,
        })
    }

    pub fn is_finished(&self) -> bool {
        self.to_go == Some(0)
    }

    /// `next` is the piece that must then find room, if it is known.
    #[inline(always)]
    pub fn after(
        &self,
        generator: &Generator,
        objective: Objective,
        choice: PieceChoice,
        spot: PiecePos,
        next: Option<Kind>,
    ) -> LockResult {
        let (rules, mut state) = (&generator.rules, *self);
        state.spare = choice.spare;
        generator.table(choice.kind).place(&mut state.columns, spot);
        let full = state.columns.clear_full_rows();
        let mut clear = rules.clear(
            &mut state.chain,
            full.count_ones(),
            spot.spin,
            full != 0 && state.columns.height() == 0,
        );
        clear.cleared_garbage = full & state.garbage != 0;
        // Without surge, chains of any length are alike, and more states are found to be the same.
        if rules.attack.surge_from == 0 {
            state.chain.difficult = state.chain.difficult.min(1);
        }
        let (mut progress, mut tops_out) = (0, rules.locks_out(spot.bottom(), &clear));
        if full != 0 {
            let counted = if objective == Objective::Dig { full & state.garbage } else { full };
            progress = counted.count_ones().min(state.to_go.unwrap_or(u32::MAX));
            state.garbage = without_rows(state.garbage, full);
            state.to_go = state.to_go.map(|rows| rows - progress);
            state.incoming = state.incoming.saturating_sub(rules.attack_of(&clear));
            if objective == Objective::Dig {
                state.top_up(progress);
            }
        } else if state.incoming > 0 {
            let rising = state.incoming.min(rules.garbage.most_rising);
            tops_out |= !state.columns.raise(rising);
            if has_garbage_bonus(rules) {
                state.garbage =
                    state.garbage >> rising | ((1 << rising) - 1) << bit_of(rising as i8 - 1);
            }
            state.incoming -= rising;
        }
        if state.columns.height() > generator.table(choice.kind).open_sky && !state.is_finished() {
            tops_out |= state.blocks(generator, next);
        }
        let gain = objective.gain(rules, &clear, &state.columns, (progress, state.to_go));
        LockResult { state, gain, tops_out }
    }

    /// Raises a row of a race for each that was dug. Its hole is made up, and lies too deep for a plan to reach.
    fn top_up(&mut self, dug: u32) {
        let hidden = self.to_go.unwrap_or(0).saturating_sub(self.garbage.count_ones());
        for row in (hidden.saturating_sub(dug)..hidden).rev() {
            self.columns.raise_with_hole(1, 3 * row as usize % COLUMNS);
            self.garbage = self.garbage >> 1 | 1 << bit_of(0);
        }
    }

    /// A piece that is not known may be any. The spare one may be the next, while hold is empty.
    #[cold]
    fn blocks(&self, generator: &Generator, next: Option<Kind>) -> bool {
        let kinds = generator.rules.pieces.forms.iter().map(|form| form.kind);
        kinds
            .filter(|&kind| next.is_none_or(|next| kind == next) || Some(kind) == self.spare)
            .any(|kind| generator.entrance(&self.columns, kind, self.chain.combo > 0).is_none())
    }
}
