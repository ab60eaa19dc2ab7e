//! The panels on either side of a game that is played for a score or a time.

use std::time::Instant;

use super::boards::{Boards, HEADING_HEIGHT, PieceBoxes, beside_board, move_hints};
use crate::controls::Action;
use crate::engine::{Goal, LevelProgress, LevelUnit, Micros};
use crate::formats::{Category, Record};
use crate::session::{Scoreboard, SeatId, Session};
use crate::ui::effects::Effects;
use crate::ui::prelude::*;
use crate::ui::widgets::hints::stacked_hints;
use crate::ui::widgets::readout::Flank::{Left, Right};
use crate::ui::widgets::readout::Line;

const KEYS_WIDTH: f32 = 116.0;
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
    /// For a player's first games.
    pub shows_keys: bool,
}

impl<'a> Hud<'a> {
    /// For a game that is only watched: the board between its panels, with no room beside them.
    pub fn compact(boards: Boards<'a>, category: Category) -> Node<'a> {
        const SIDE_WIDTH: f32 = 190.0;
        let hud = Self { boards, category, best: None, is_ranked: false, shows_keys: false };
        beside_board(hud.left(), boards.lone_board(None), hud.right(&[]), SIDE_WIDTH)
    }

    fn scoreboard(&self) -> Scoreboard<'a> {
        self.boards.session.seats().first().scoreboard()
    }

    fn effects(&self) -> &'a Effects {
        self.boards.effects.of(SeatId::FIRST)
    }

    pub fn left(&self) -> Node<'a> {
        let title = self.boards.title(wording::category(self.category));
        let hold = BOXES.hold(self.scoreboard().game).align_self(Align::End);
        let figures = wording::numbers(self.scoreboard(), self.boards.settings.figures).into_iter();
        let figures = Left.strip(figures.map(|(name, value)| Line::fact(name, value, Ink::Text)));
        let strips = column([figures, self.lines(), self.time()]).gap(Gap::Small).rigid();
        let top = column([title, hold]).gap(Gap::Medium).rigid();
        column([top, self.effects().callouts(), strips]).gap(Gap::Medium)
    }

    /// With the keys of some actions over the previews.
    pub fn right(&self, shown: &[Action]) -> Node<'a> {
        let (game, settings) = (self.scoreboard().game, self.boards.settings);
        let keys = shown
            .iter()
            .map(|&action| action_hint(&[action], &settings.bindings, wording::action(action)));
        // One after the other, where there are two.
        let keys =
            Right.strip(keys.map(|key| Line::of(row([hints([key])]).align(Align::Centre), 28.0)));
        let keys = column([keys]).justify(Align::End).min_height(HEADING_HEIGHT);
        let readings = match game.position().goal.finish_line() {
            Some(finish_line) => self.splits(finish_line),
            None => column([self.score(), self.level()]).gap(Gap::Small),
        };
        let moves = stacked_hints(move_hints(&game.position().rules, &settings.bindings));
        let moves =
            moves.padding(Gap::Medium).panel().grow().max_width(KEYS_WIDTH).when(self.shows_keys);
        let previews = row([BOXES.next(game, settings.previews.into()).rigid(), moves])
            .gap(Gap::Small)
            .align(Align::Start);
        column([keys.rigid(), previews.grow(), readings.rigid()]).gap(Gap::Medium)
    }

    fn time(&self) -> Node<'a> {
        let game = self.scoreboard().game;
        let (goal, tick) = (game.position().goal, clock_tick(game.position().goal));
        let shown = if game.ending().is_some() {
            game.elapsed()
        } else {
            Micros(game.elapsed().0 / tick.0 * tick.0)
        };
        let (name, value) = match goal {
            Goal::Time(limit) => (msg!("time-left"), wording::time(limit - shown)),
            Goal::Lines(_) | Goal::Garbage(_) => (msg!("time"), wording::exact_time(shown)),
            _ => (msg!("time"), wording::time(shown)),
        };
        Left.strip([Line::name(name), Left.value(value, TextSize::Heading, Ink::Text, None)])
    }

    fn lines(&self) -> Node<'a> {
        let position = self.scoreboard().game.position();
        let left = |goal: u32| number(u64::from(goal) - position.progress());
        let (name, value) = match position.goal {
            Goal::Lines(goal) => (msg!("lines-left"), left(goal)),
            Goal::Garbage(goal) => (msg!("garbage-left"), left(goal)),
            _ => (msg!("line-count"), number(position.tally.lines)),
        };
        let gauge = position
            .goal
            .finish_line()
            .map(|goal| Line::gauge(position.progress() as f32 / goal as f32));
        let value = Left.value(value, TextSize::Display, Ink::Text, self.effects().scored);
        Left.strip([Line::name(name), value].into_iter().chain(gauge))
    }

    fn score(&self) -> Node<'a> {
        let score = self.scoreboard().game.position().tally.score;
        let best = self.best.map_or(0, |record| record.score);
        let leads = self.is_ranked && score > best;
        let ink = if leads && best > 0 { Ink::Accent } else { Ink::Quiet };
        let high_score =
            Line::fact(msg!("high-score"), number(if leads { score } else { best }), ink);
        let size = if score < 100_000 { TextSize::Display } else { TextSize::Heading };
        let lines = [
            Line::name(msg!("score")),
            Right.value(number(score), size, Ink::Text, self.effects().scored),
        ];
        Right.strip(lines.into_iter().chain((self.is_ranked || best > 0).then_some(high_score)))
    }

    fn level(&self) -> Node<'a> {
        let position = self.scoreboard().game.position();
        let to_go = position.level_progress().map(|LevelProgress { unit, done, left }| {
            let words = match unit {
                LevelUnit::Lines => msg!("lines-to-go", count = left),
                LevelUnit::Levels => msg!("levels-to-go", count = left),
                LevelUnit::Points => msg!("points-to-go", count = left),
            };
            [Line::gauge(done as f32 / (done + left) as f32), Line::caption(words, Ink::Quiet)]
        });
        let level = Right.value(
            number(position.level().0),
            TextSize::Heading,
            Ink::Text,
            self.effects().levelled,
        );
        let lines =
            [Line::name(msg!("level")), level].into_iter().chain(to_go.into_iter().flatten());
        Right.strip(lines).when(position.rules.has_levels())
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
            Line::fact(msg!("split", count = progress), value, ink)
        };
        let best = self.best.map(|record| {
            let time =
                Right.value(wording::exact_time(record.time), TextSize::Heading, Ink::Text, None);
            Right.strip([Line::name(msg!("best")), time])
        });
        let splits = (1..=count).map(|place| split((finish_line * place / count).into()));
        column([optional(best), Right.strip(splits)]).gap(Gap::Small)
    }
}
