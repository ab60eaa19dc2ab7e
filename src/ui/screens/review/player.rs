//! One player's review, and the move of it that is on the screen.

use crate::coach::Grade;
use crate::controls::Side;
use crate::engine::Game;
use crate::formats::AnySummary;
use crate::session::{Appraisal, PlayedBy, Review, SeatId, Turns, VerifiedReplay};
use crate::trace::Trace;
use crate::ui::prelude::*;
use crate::ui::widgets::diagram::Diagram;
use crate::ui::wording::stored;

/// The mouse's row for the moves themselves. The costliest follow it.
pub const CHART_ROW: usize = 0;

/// The move on the screen.
pub struct Shown {
    pub index: usize,
    pub game: Game,
    /// What was played, and the best.
    pub diagrams: [Diagram; 2],
}

pub struct PlayerReview {
    pub title: Message,
    played_by: PlayedBy,
    pub review: Review,
    /// With none, the costliest so far is shown.
    pub chosen: Option<usize>,
    pub shown: Option<Shown>,
}

impl PlayerReview {
    pub fn begin(replay: &VerifiedReplay, seat: SeatId) -> Self {
        let title = match &replay.summary {
            AnySummary::Solo(game) => wording::category(game.category),
            AnySummary::Match(game) => {
                let side = Side::BOTH[seat.0];
                msg!(
                    "players",
                    left = stored::player(&game.names[side]),
                    right = stored::player(&game.names[side.other()])
                )
            }
        };
        let played_by = if seat == SeatId::FIRST { replay.played_by } else { PlayedBy::Others };
        let review = Review::begin(replay.turns(seat).unwrap_or_else(|| Turns::new(Vec::new())));
        Self { title, played_by, review, chosen: None, shown: None }
    }

    pub fn current(&self) -> Option<(&Shown, &Appraisal)> {
        self.shown.as_ref().map(|shown| (shown, &self.review.moves[shown.index]))
    }

    /// The move that a key or the mouse leads to.
    pub fn choice(&self, intent: Intent) -> Option<usize> {
        let (index, Review { moves, costliest, .. }) = (self.shown.as_ref()?.index, &self.review);
        let rank = costliest.iter().position(|&costly| costly == index);
        let has_fault =
            |&index: &usize| moves[index].judgement.reason.is_some() || moves[index].faults > 0;
        let mut others = (index + 1..moves.len()).chain(0..index);
        match intent {
            Intent::Nav(Nav::Left) => index.checked_sub(1),
            Intent::Nav(Nav::Right) => Some(index + 1),
            Intent::Nav(Nav::Down) => {
                costliest.iter().cycle().nth(rank.map_or(0, |rank| rank + 1)).copied()
            }
            Intent::Nav(Nav::Up) => {
                costliest[..rank.unwrap_or(0)].last().or(costliest.last()).copied()
            }
            Intent::Nav(Nav::NextPage) => others.find(has_fault),
            Intent::Nav(Nav::PreviousPage) => others.rfind(has_fault),
            Intent::Focus(MenuPosition { row: CHART_ROW, column }) => Some(column),
            Intent::Focus(MenuPosition { row, .. }) => costliest.get(row - CHART_ROW - 1).copied(),
            _ => None,
        }
        .filter(|&chosen| chosen < moves.len())
    }

    /// Shows the chosen move or, with none, the costliest so far.
    pub fn update_shown(&mut self) {
        let first = (!self.review.moves.is_empty()).then_some(0);
        let wanted = self.chosen.or(self.review.costliest.first().copied()).or(first);
        if let Some(index) =
            wanted.filter(|&index| self.shown.as_ref().is_none_or(|shown| shown.index != index))
        {
            self.show(index);
        }
    }

    fn show(&mut self, index: usize) {
        let (Some(game), judgement) =
            (self.review.game_at(index), &self.review.moves[index].judgement)
        else {
            return;
        };
        let diagrams = [&judgement.played, &judgement.best].map(|line| Diagram::new(&game, line));
        self.shown = Some(Shown { index, game, diagrams });
        Trace::Reviewing { piece: index + 1, grade: judgement.loss.grade().to_string() }.emit();
    }

    /// The player's own mistakes among the costliest moves.
    pub fn worth_practice(&self) -> impl Iterator<Item = usize> {
        let counts = self.review.is_whole() && self.played_by == PlayedBy::Us;
        let is_mistake = move |&index: &usize| {
            counts && self.review.moves[index].judgement.loss.grade() >= Grade::Mistake
        };
        self.review.costliest.iter().copied().filter(is_mistake)
    }
}
