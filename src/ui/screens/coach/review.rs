//! A game's review, which fills in as the coach works.

use std::time::{Duration, Instant};

use super::subject::{Reviewed, Subject};
use crate::coach::Grade;
use crate::engine::Game;
use crate::session::{Appraisal, Review, puzzle_of};
use crate::skin::Sound;
use crate::store::{Drill, Puzzle};
use crate::trace::ScreenId;
use crate::trace::Trace;
use crate::ui::canvas::Canvas;
use crate::ui::input::{Intent, Nav, Spot};
use crate::ui::route::Route;
use crate::ui::screen::{Command, Context, Screen};
use crate::ui::screens::replay::Whose;
use crate::ui::widgets::diagram::Diagram;
use crate::ui::wording::{self, coach};

/// How often new results are taken in.
const GLANCE: Duration = Duration::from_millis(80);
/// The row of `Spot`s that are the moves themselves. The costliest follow it.
pub(super) const CHART_ROW: usize = 0;

/// The move on the screen.
pub(super) struct Shown {
    pub index: usize,
    pub game: Game,
    /// What was played, and the best.
    pub diagrams: [Diagram; 2],
}

pub struct ReviewScreen {
    pub(super) subject: Subject,
    well: usize,
    pub(super) review: Review,
    /// With none, the costliest so far is shown.
    chosen: Option<usize>,
    pub(super) shown: Option<Shown>,
    /// The other player's review and chosen move, once that has been looked at.
    other: Option<(Review, Option<usize>)>,
}

impl ReviewScreen {
    pub fn new(subject: Subject) -> Self {
        Self {
            review: Review::begin(subject.wells[0].turns.clone()),
            subject,
            well: 0,
            chosen: None,
            shown: None,
            other: None,
        }
    }

    pub(super) fn reviewed(&self) -> &Reviewed {
        &self.subject.wells[self.well]
    }

    pub(super) fn current(&self) -> Option<(&Shown, &Appraisal)> {
        self.shown.as_ref().map(|shown| (shown, &self.review.moves[shown.index]))
    }

    fn turn_to_other_well(&mut self) {
        self.well = (self.well + 1) % self.subject.wells.len();
        let (review, chosen) = self
            .other
            .take()
            .unwrap_or_else(|| (Review::begin(self.reviewed().turns.clone()), None));
        self.other = Some((std::mem::replace(&mut self.review, review), self.chosen));
        (self.chosen, self.shown) = (chosen, None);
    }

    /// The move that a key or the mouse leads to.
    fn choice(&self, intent: Intent) -> Option<usize> {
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
            Intent::Focus(Spot { row: CHART_ROW, column }) => Some(column),
            Intent::Focus(Spot { row, .. }) => costliest.get(row - CHART_ROW - 1).copied(),
            _ => None,
        }
        .filter(|&chosen| chosen < moves.len())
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

    fn keep_as_puzzle(&self, context: &mut Context) {
        let Some((shown, Appraisal { number, judgement, .. })) = self.current() else { return };
        let Some(puzzle) = puzzle_of(&shown.game, &judgement.best) else {
            context.news = Some("No goal is near enough here to make a puzzle of.".to_owned());
            return;
        };
        let name =
            format!("{}, {}", self.reviewed().title, coach::move_number(*number).to_lowercase());
        let fault = judgement.reason.map(|reason| {
            format!(" Of the move that was played, the coach said: {}", coach::reason(reason))
        });
        let hint = format!(
            "From a game of {}.{}",
            wording::date(self.subject.date),
            fault.unwrap_or_default()
        );
        let puzzle = Puzzle { name, hint, ..puzzle };
        let (usual, free) = context.profile.puzzle_store().places_for(&puzzle.name);
        if Puzzle::load(&usual).is_ok_and(|kept| kept == puzzle)
            || context.profile.save_puzzle(&puzzle, &free)
        {
            context.news = Some(format!("Kept in Puzzles as “{}”", puzzle.name));
            context.play(Sound::Hold);
        }
    }

    /// The player's own mistakes among the costliest moves.
    pub(super) fn worth_practice(&self) -> impl Iterator<Item = usize> {
        let counts = self.review.is_whole() && self.reviewed().whose == Whose::Own;
        let is_mistake = move |&index: &usize| {
            counts && self.review.moves[index].judgement.loss.grade() >= Grade::Mistake
        };
        self.review.costliest.iter().copied().filter(is_mistake)
    }

    fn take_in_results(&mut self, context: &Context) {
        if self.review.is_running() {
            self.review.collect();
            let drills: Vec<_> =
                self.worth_practice().filter_map(|index| self.drill(index)).collect();
            if !drills.is_empty() {
                context.profile.add_drills(drills);
            }
        }
    }

    fn drill(&self, index: usize) -> Option<Drill> {
        let (Subject { id, date, .. }, title) = (&self.subject, self.reviewed().title.clone());
        Some(Drill {
            id: (*id, index as u32),
            date: *date,
            title,
            game: self.review.game_at(index)?,
        })
    }
}

impl Screen for ReviewScreen {
    fn id(&self) -> ScreenId {
        match self.review.is_whole() {
            true => ScreenId::Review,
            false if self.review.is_running() => ScreenId::Reviewing,
            false => ScreenId::ReviewStopped,
        }
    }

    fn handle(&mut self, intent: Intent, context: &mut Context) -> Command {
        match intent {
            Intent::Nav(Nav::Back) => return Command::Pop,
            Intent::Nav(Nav::Remove) => self.review.stop(),
            Intent::Nav(Nav::Review) if self.subject.wells.len() > 1 => self.turn_to_other_well(),
            Intent::Nav(Nav::Toggle) => self.keep_as_puzzle(context),
            Intent::Nav(Nav::Confirm) => {
                let Some((shown, appraisal)) = self.current() else { return Command::Stay };
                let retry = Route::Retry {
                    game: Box::new(shown.game.clone()),
                    title: coach::move_number(appraisal.number),
                };
                self.chosen = Some(shown.index);
                return Command::Open(retry);
            }
            _ => {
                if let Some(index) = self.choice(intent).filter(|&index| self.chosen != Some(index))
                {
                    self.chosen = Some(index);
                    self.show(index);
                    context.play(Sound::Menu);
                }
            }
        }
        Command::Stay
    }

    fn advance(&mut self, context: &mut Context) -> Command {
        self.take_in_results(context);
        let first = (!self.review.moves.is_empty()).then_some(0);
        let wanted = self.chosen.or(self.review.costliest.first().copied()).or(first);
        if let Some(index) =
            wanted.filter(|&index| self.shown.as_ref().is_none_or(|shown| shown.index != index))
        {
            self.show(index);
        }
        Command::Stay
    }

    fn deadline(&self, context: &Context) -> Option<Instant> {
        self.review.is_running().then_some(context.now + GLANCE)
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        self.draw_review(canvas, context);
    }

    /// It may have finished while a second try lay over it.
    fn close(&mut self, context: &mut Context) {
        self.take_in_results(context);
    }
}
