//! The panels on either side of a game that is played for a score or a time.

use std::time::Instant;

use super::boards::{Boards, PieceBoxes, STRIP_HEIGHT, beside_board};
use crate::controls::Action;
use crate::engine::{Goal, Micros};
use crate::formats::{Category, Record};
use crate::session::{Scoreboard, SeatId, Session};
use crate::ui::prelude::*;
use crate::ui::widgets::figure::{fact, figure};

const BOXES: PieceBoxes = PieceBoxes::LARGE;

/// How often the clock on the screen changes. A race's is no round number, so its last digits run.
fn clock_tick(goal: Goal) -> Micros {
    Micros::from_millis(if goal.finish_line().is_some() { 47 } else { 1000 })
}

/// When the clock on the screen next changes.
pub fn next_tick(session: &Session) -> Option<Instant> {
    let (game, tick) = (session.game(), clock_tick(session.game().position().goal));
    let wait = Micros(tick.0 - game.elapsed().0 % tick.0);
    session.instant_of(game.now() + wait).filter(|_| game.ending().is_none())
}

pub struct Hud<'a> {
    pub boards: Boards<'a>,
    pub category: Category,
    /// As it stood when the game began.
    pub best: Option<&'a Record>,
    /// It can become the best.
    pub is_ranked: bool,
}

impl<'a> Hud<'a> {
    /// For a game that is only watched: the board between its panels, with no room beside them.
    pub fn compact(boards: Boards<'a>, category: Category) -> Node<'a> {
        let hud = Self { boards, category, best: None, is_ranked: false };
        beside_board(hud.left(), boards.lone_board(None), hud.right(&[]), BOXES.width)
    }

    fn scoreboard(&self) -> Scoreboard<'a> {
        self.boards.session.seats().first().scoreboard()
    }

    pub fn left(&self) -> Node<'a> {
        let (game, Boards { effects, settings, .. }) = (self.scoreboard().game, self.boards);
        let callouts = effects.of(SeatId::FIRST).callouts(game.now(), settings.reduced_motion);
        let title = self.boards.title(wording::category(self.category)).min_width(BOXES.width);
        let parts = [title, BOXES.hold(game), callouts.width(BOXES.width).grow(), self.progress()];
        column(parts).gap(Gap::Medium).align(Align::End)
    }

    /// With the keys of some actions over the previews.
    pub fn right(&self, shown: &[Action]) -> Node<'a> {
        let (game, settings) = (self.scoreboard().game, self.boards.settings);
        let keys = shown
            .iter()
            .map(|&action| action_hint(&[action], &settings.bindings, wording::action(action)));
        let keys = hints(keys).padding(Gap::Small).panel();
        let keys = column([keys.width(BOXES.width)]).min_height(STRIP_HEIGHT).rigid();
        let readings = match game.position().goal.finish_line() {
            Some(finish_line) => self.splits(finish_line),
            None => self.scores(),
        };
        let previews = column([BOXES.next(game, settings.previews.into())]).grow();
        column([keys, previews, readings]).gap(Gap::Medium).align(Align::Start)
    }

    fn progress(&self) -> Node<'a> {
        let game = self.scoreboard().game;
        let (position, tick) = (game.position(), clock_tick(game.position().goal));
        let shown = if game.ending().is_some() {
            game.elapsed()
        } else {
            Micros(game.elapsed().0 / tick.0 * tick.0)
        };
        let time = match position.goal {
            Goal::Time(limit) => figure(msg!("time-left"), wording::time(limit - shown)),
            Goal::Lines(_) | Goal::Garbage(_) => figure(msg!("time"), wording::exact_time(shown)),
            _ => figure(msg!("time"), wording::time(shown)),
        };
        let left = |goal: u32| number(u64::from(goal) - position.progress());
        let lines = match position.goal {
            Goal::Lines(goal) => figure(msg!("lines-left"), left(goal)),
            Goal::Garbage(goal) => figure(msg!("garbage-left"), left(goal)),
            _ => figure(msg!("line-count"), number(position.tally.lines)),
        };
        let numbers = wording::numbers(self.scoreboard())
            .into_iter()
            .map(|number| fact(number.short_name, number.value));
        BOXES.panel([lines, time, rule()].into_iter().chain(numbers))
    }

    fn scores(&self) -> Node<'a> {
        let position = self.scoreboard().game.position();
        let (score, best) = (position.tally.score, self.best.map_or(0, |record| record.score));
        let leads = self.is_ranked && score > best;
        let high_score = figure(msg!("high-score"), number(if leads { score } else { best }));
        BOXES.panel([
            figure(msg!("score"), number(score)),
            high_score
                .ink(if leads && best > 0 { Ink::Accent } else { Ink::Quiet })
                .when(self.is_ranked || best > 0),
            figure(msg!("level"), number(position.level().0)).when(position.rules.has_levels()),
        ])
    }

    /// Each split's time, or its lead or lag where there is a best to race.
    fn splits(&self, finish_line: u32) -> Node<'a> {
        let count = if finish_line.is_multiple_of(4) { 4 } else { 3 };
        let split = |progress: u64| {
            let reached = self.scoreboard().marks().find(|mark| mark.progress >= progress);
            let best = self.best.and_then(|record| record.pace.time_at(progress));
            let (value, ink) = match (reached.map(|mark| mark.time.whole_millis()), best) {
                (Some(now), Some(best)) => {
                    (wording::gap(now, best), if now <= best { Ink::Accent } else { Ink::Text })
                }
                (Some(now), None) => (wording::exact_time(now), Ink::Text),
                (None, best) => (best.map_or(verbatim('–'), wording::exact_time), Ink::Quiet),
            };
            fact(msg!("split", count = progress), value).ink(ink)
        };
        let best = self.best.map(|record| {
            [figure(msg!("best"), wording::exact_time(record.time)).ink(Ink::Quiet), rule()]
        });
        let splits = (1..=count).map(|place| split((finish_line * place / count).into()));
        BOXES.panel(best.into_iter().flatten().chain(splits))
    }
}
