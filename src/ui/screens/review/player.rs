//! One player's review, and what of it is on the screen.

use std::time::Instant;

use super::shown_move::ShownMove;
use crate::coach::{Credit, MoveGrade};
use crate::formats::AnySummary;
use crate::session::{Appraisal, Review, SeatId, Turns, VerifiedReplay};
use crate::trace::Trace;
use crate::ui::prelude::*;
use crate::ui::wording::stored;

/// The mouse's rows: for the chart's moves, the steps of a line, the habit, and then each key move.
pub const CHART_ROW: usize = 0;
pub const STEP_ROW: usize = 1;
pub const HABIT_ROW: usize = 2;
pub const FIRST_KEY_ROW: usize = 3;
const MOST_EXAMPLES: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Selection {
    Move(usize),
    /// The review's last page.
    Habit,
}

pub struct PlayerReview {
    pub title: Message,
    pub review: Review,
    /// With none, the first mistake that has mattered so far is shown.
    pub chosen: Option<Selection>,
    pub shown: Option<ShownMove>,
    /// Of the habit, once it has been asked for.
    pub examples: Vec<ShownMove>,
}

impl PlayerReview {
    pub fn begin(replay: &VerifiedReplay, seat: SeatId) -> Self {
        let title = match &replay.summary {
            AnySummary::Solo(game) => wording::category(game.category),
            AnySummary::Match(game) if game.names.len() > 2 => stored::player(&game.names[seat.0]),
            AnySummary::Match(game) => {
                let [left, right] =
                    [seat.0, 1 - seat.0].map(|seat| stored::player(&game.names[seat]));
                msg!("players", left, right)
            }
        };
        let review = Review::begin(replay.turns(seat).unwrap_or_else(|| Turns::new(Vec::new())));
        Self { title, review, chosen: None, shown: None, examples: Vec::new() }
    }

    pub fn selection(&self) -> Option<Selection> {
        self.chosen.or(self.shown.as_ref().map(|shown| Selection::Move(shown.index)))
    }

    /// None on the habit's page.
    pub fn current(&self) -> Option<(&ShownMove, &Appraisal)> {
        let shown = self.shown.as_ref().filter(|_| self.chosen != Some(Selection::Habit))?;
        Some((shown, &self.review.moves[shown.index]))
    }

    /// The key moves, and then the habit once it is known.
    pub fn stops(&self) -> Vec<Selection> {
        let summary = &self.review.summary;
        let habit = summary.habit().filter(|_| !self.review.is_running()).map(|_| Selection::Habit);
        summary.key_moves.iter().copied().map(Selection::Move).chain(habit).collect()
    }

    /// Where a key or the mouse leads.
    pub fn choice(&self, intent: Intent) -> Option<Selection> {
        let (index, moves, stops) = (self.shown.as_ref()?.index, &self.review.moves, self.stops());
        let place =
            |selection| if let Selection::Move(index) = selection { index } else { usize::MAX };
        let here = place(self.selection()?);
        let is_noted = |&index: &usize| {
            let Appraisal { judgement, faults, .. } = &moves[index];
            judgement.explanation.is_some()
                || judgement.credit == Some(Credit::HardToFind)
                || *faults > 0
        };
        let mut others = (index + 1..moves.len()).chain(0..index);
        let chosen = match intent {
            Intent::Nav(Nav::Down) => {
                return stops.iter().find(|&&stop| place(stop) > here).or(stops.first()).copied();
            }
            Intent::Nav(Nav::Up) => {
                return stops.iter().rfind(|&&stop| place(stop) < here).or(stops.last()).copied();
            }
            Intent::Focus(MenuPosition { row: HABIT_ROW, .. }) => return Some(Selection::Habit),
            Intent::Focus(MenuPosition { row: row @ FIRST_KEY_ROW.., .. }) => {
                return stops.get(row - FIRST_KEY_ROW).copied();
            }
            Intent::Focus(MenuPosition { row: CHART_ROW, column }) => Some(column),
            Intent::Nav(Nav::Left) => index.checked_sub(1),
            Intent::Nav(Nav::Right) => Some(index + 1),
            Intent::Nav(Nav::NextPage) => others.find(is_noted),
            Intent::Nav(Nav::PreviousPage) => others.rfind(is_noted),
            _ => None,
        };
        chosen.filter(|&chosen| chosen < moves.len()).map(Selection::Move)
    }

    /// Shows what is chosen, and plays its lines on.
    pub fn advance(&mut self, now: Instant) {
        let Review { moves, summary, .. } = &self.review;
        let wanted = match self.chosen {
            Some(Selection::Habit) => return self.find_examples(now),
            Some(Selection::Move(index)) => Some(index),
            None => summary.opening_move(moves).or((!moves.is_empty()).then_some(0)),
        };
        match (wanted, &mut self.shown) {
            (Some(index), Some(shown)) if shown.index == index => shown.advance(now),
            (Some(index), shown) => {
                *shown = ShownMove::new(&self.review, index, now);
                Trace::Reviewing { piece: index + 1, grade: moves[index].grade().to_string() }
                    .emit();
            }
            (None, _) => {}
        }
    }

    /// The moves that show the habit.
    pub fn moves_of_habit(&self) -> Vec<usize> {
        let (moves, habit) = (&self.review.moves, self.review.summary.habit());
        (0..moves.len()).filter(|&index| habit.is_some() && moves[index].habit() == habit).collect()
    }

    fn find_examples(&mut self, now: Instant) {
        if self.examples.is_empty() {
            let mut worst = self.moves_of_habit();
            worst.sort_by_key(|&index| std::cmp::Reverse(self.review.moves[index].judgement.loss));
            worst.truncate(MOST_EXAMPLES);
            worst.sort();
            self.examples = worst
                .into_iter()
                .filter_map(|index| ShownMove::new(&self.review, index, now))
                .collect();
        }
    }

    /// The mistakes among the key moves.
    pub fn worth_practice(&self) -> impl Iterator<Item = usize> {
        let is_mistake = |&index: &usize| {
            self.review.is_whole() && self.review.moves[index].grade() >= MoveGrade::Mistake
        };
        self.review.summary.key_moves.iter().copied().filter(is_mistake)
    }
}
