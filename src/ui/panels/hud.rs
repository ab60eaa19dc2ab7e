//! The panels on either side of a game that is played for a score or a time.

use std::cmp::Ordering;
use std::time::{Duration, Instant};

use super::boards::{Boards, HEADING_HEIGHT, PieceBoxes, beside_board, move_hints};
use super::rule_figures::{RuleFigure, RuleFigures, next_das_step};
use crate::controls::Action;
use crate::engine::{
    Ending, Game, Goal, LevelProgress, LevelUnit, Micros, Position, rise_interval,
};
use crate::formats::{Category, Record};
use crate::gfx::DANGER;
use crate::session::{Scoreboard, SeatId, Session};
use crate::ui::effects::Effects;
use crate::ui::prelude::*;
use crate::ui::widgets::hints::stacked_hints;
use crate::ui::widgets::readout::Flank::{Left, Right};
use crate::ui::widgets::readout::{Flank, Line};

const KEYS_WIDTH: f32 = 116.0;
const BOXES: PieceBoxes = PieceBoxes::LARGE;

/// The room that a rule's lesser figures leave for the name of a clear.
const CALLOUT_HEIGHT: f32 = 100.0;
const RISE_STEPS: u64 = 16;
const PACE_STEPS: u64 = 20;

/// Whether fractions of a second count, as in a race or where sections are timed.
fn has_exact_clock(position: &Position) -> bool {
    position.goal.finish_line().is_some() || position.counts_sections()
}

/// How often the clock on the screen changes. An exact one's is no round number, so its last digits run.
fn clock_tick(position: &Position) -> Micros {
    Micros::from_millis(match position.goal {
        _ if has_exact_clock(position) => 47,
        // For the gauge to the next rise.
        Goal::RisingGarbage => 100,
        _ => 1000,
    })
}

/// The time at the clock's last tick, so that a key repaints no text.
fn shown_time(game: &Game) -> Micros {
    let tick = clock_tick(game.position());
    if game.ending().is_some() {
        game.elapsed()
    } else {
        Micros(game.elapsed().0 / tick.0 * tick.0)
    }
}

/// When the clock or a meter on the screen next changes.
pub fn next_tick(session: &Session) -> Option<Instant> {
    let (game, tick) = (session.game(), clock_tick(session.game().position()));
    let wait = Micros(tick.0 - game.elapsed().0 % tick.0);
    let wait = next_das_step(game).map_or(wait, |step| step.min(wait));
    session.instant_of(game.now() + wait).filter(|_| game.ending().is_none())
}

pub struct Hud<'a> {
    pub boards: Boards<'a>,
    pub category: Category,
    /// In place of the category's.
    pub name: Option<Message>,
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
        let hud =
            Self { boards, category, name: None, best: None, is_ranked: false, shows_keys: false };
        beside_board(hud.left(), boards.lone_board(None), hud.right(&[]), SIDE_WIDTH)
    }

    fn scoreboard(&self) -> Scoreboard<'a> {
        self.boards.session.seats().first().scoreboard()
    }

    fn effects(&self) -> &'a Effects {
        self.boards.effects.of(SeatId::FIRST)
    }

    /// The rules' own figures for a side, under what takes its spare room.
    fn with_rule_figures(&self, side: Flank, above: Node<'a>, least: f32) -> Node<'a> {
        let (scoreboard, game) = (self.scoreboard(), self.scoreboard().game);
        let previews = game.position().rules.previews.min(self.boards.settings.previews.into());
        let figures =
            RuleFigures { scoreboard, effects: self.effects(), shown: shown_time(game), side };
        figures.under(above, least, RuleFigure::beside(game, previews, side))
    }

    pub fn left(&self) -> Node<'a> {
        let title = self
            .name
            .clone()
            .map_or_else(|| self.boards.title_of(self.category), |name| self.boards.title(name));
        let hold = BOXES.hold(self.scoreboard().game).align_self(Align::End);
        let figures = wording::numbers(self.scoreboard(), self.boards.settings.figures).into_iter();
        let figures = Left.strip(figures.map(|(name, value)| Line::fact(name, value, Ink::Text)));
        let strips = column([figures, self.lines(), self.time()]).gap(Gap::Small).rigid();
        let top = column([title, hold]).gap(Gap::Medium).rigid();
        let middle = self.with_rule_figures(Left, self.effects().callouts(), CALLOUT_HEIGHT);
        column([top, middle, strips]).gap(Gap::Medium)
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
            None if game.next_rise().is_some() => {
                column([self.next_rise(), self.time_survived()]).gap(Gap::Small)
            }
            None => column([self.score(), self.level()]).gap(Gap::Small),
        };
        let moves = stacked_hints(move_hints(&game.position().rules, &settings.bindings));
        let moves =
            moves.padding(Gap::Medium).panel().grow().max_width(KEYS_WIDTH).when(self.shows_keys);
        let previews = row([BOXES.next(game, settings.previews.into()).rigid(), moves])
            .gap(Gap::Small)
            .align(Align::Start);
        let middle = column([previews.rigid(), self.with_rule_figures(Right, spacer(), 0.0)]);
        column([keys.rigid(), middle.grow(), readings.rigid()]).gap(Gap::Medium)
    }

    fn time(&self) -> Node<'a> {
        let (game, shown) = (self.scoreboard().game, shown_time(self.scoreboard().game));
        let (name, value) = match game.position().goal {
            // It is the main figure, on the other side.
            Goal::RisingGarbage => return Node::default(),
            Goal::Time(limit) => (msg!("time-left"), wording::time(limit - shown)),
            _ if has_exact_clock(game.position()) => (msg!("time"), wording::exact_time(shown)),
            _ => (msg!("time"), wording::time(shown)),
        };
        Left.strip([Line::name(name), Left.value(value, TextSize::Heading, Ink::Text, None)])
    }

    fn time_survived(&self) -> Node<'a> {
        let shown = shown_time(self.scoreboard().game);
        let best = self.best.map(|record| match self.is_ranked && shown > record.time {
            true => Line::fact(msg!("best"), wording::time(shown), Ink::Accent),
            false => Line::fact(msg!("best"), wording::time(record.time), Ink::Quiet),
        });
        let time = Right.value(wording::time(shown), TextSize::Display, Ink::Text, None);
        Right.strip([Line::name(msg!("time-survived")), time].into_iter().chain(best))
    }

    fn next_rise(&self) -> Node<'a> {
        let (game, shown) = (self.scoreboard().game, shown_time(self.scoreboard().game));
        let left = game.next_rise().unwrap_or(Micros::ZERO) + (game.elapsed() - shown);
        let interval = rise_interval(Micros::from_seconds(shown.as_seconds()));
        let lit = RISE_STEPS.saturating_sub(left.0 * RISE_STEPS / interval.0);
        let ink = if 4 * lit > 3 * RISE_STEPS { Ink::Fixed(DANGER) } else { Ink::Accent };
        let pace =
            msg!("rise-interval", seconds = decimal(Duration::from(interval).as_secs_f64(), 1));
        Right.strip([
            Line::name(msg!("next-rise")),
            Line::meter(lit, RISE_STEPS, ink),
            Line::caption(pace, Ink::Quiet),
        ])
    }

    fn lines(&self) -> Node<'a> {
        let (position, counters) = (self.scoreboard().game.position(), self.scoreboard().counters);
        let (name, done, goal) = match position.goal {
            Goal::Lines(goal) | Goal::ScoreInLines(goal) => {
                (msg!("lines-left"), position.tally.lines.into(), Some(goal))
            }
            Goal::Garbage(goal) => (msg!("garbage-left"), position.progress(), Some(goal)),
            Goal::RisingGarbage => (msg!("lines-dug"), counters.garbage_cleared.into(), None),
            _ => (msg!("line-count"), position.tally.lines.into(), None),
        };
        let value = number(goal.map_or(done, |goal| u64::from(goal).saturating_sub(done)));
        let gauge = goal.map(|goal| Line::gauge((done as f32 / goal as f32).min(1.0)));
        let value = Left.value(value, TextSize::Display, Ink::Text, self.effects().scored);
        Left.strip(
            [Line::name(name), value]
                .into_iter()
                .chain(gauge)
                .chain(self.pace_of_best().into_iter().flatten()),
        )
    }

    /// How far the best race had come by now, and the lead over it.
    fn pace_of_best(&self) -> Option<[Line<'a>; 2]> {
        let (game, pace) = (self.scoreboard().game, &self.best?.pace);
        let goal = game.position().goal.finish_line().filter(|_| !pace.marks().is_empty())?;
        let (ours, theirs) = (game.position().progress(), pace.progress_at(shown_time(game)));
        let (words, ink) = match ours.cmp(&theirs) {
            Ordering::Greater => (msg!("pace-ahead", count = ours - theirs), Ink::Accent),
            Ordering::Equal => (msg!("pace-level"), Ink::Quiet),
            Ordering::Less => (msg!("pace-behind", count = theirs - ours), Ink::Quiet),
        };
        Some([
            Line::meter(
                theirs.min(goal.into()) * PACE_STEPS / u64::from(goal),
                PACE_STEPS,
                Ink::Quiet,
            ),
            Line::caption(words, ink),
        ])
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
        let is_won = self.scoreboard().game.ending() == Some(Ending::Finished);
        let to_go = position.level_progress().filter(|_| !is_won).map(
            |LevelProgress { unit, done, left }| {
                let words = match unit {
                    LevelUnit::Lines => msg!("lines-to-go", count = left),
                    LevelUnit::Levels if left == 1 => msg!("level-needs-a-line"),
                    LevelUnit::Levels => msg!("levels-to-go", count = left),
                    LevelUnit::Points => msg!("points-to-go", count = left),
                };
                [Line::gauge(done as f32 / (done + left) as f32), Line::caption(words, Ink::Quiet)]
            },
        );
        let (levelling, level) = (position.rules.levelling, position.level());
        let value = match levelling.has_sections() && to_go.is_some() {
            true => msg!("level-in-section", level = level.0, end = levelling.section_end(level).0),
            false => number(level.0),
        };
        let level = Right.value(value, TextSize::Heading, Ink::Text, self.effects().levelled);
        let lines =
            [Line::name(msg!("level")), level].into_iter().chain(to_go.into_iter().flatten());
        Right.strip(lines).when(position.rules.has_levels())
    }

    /// Each split's time, or its lead or lag where there is a best to race.
    fn splits(&self, finish_line: u32) -> Node<'a> {
        /// From so many lines on, a split's name and its time need all the room.
        const LONG_RACE: u32 = 1000;
        let count = if finish_line.is_multiple_of(4) { 4 } else { finish_line.min(3) };
        let split = |progress: u64| {
            let reached = self.scoreboard().time_at(progress);
            let best = self.best.and_then(|record| record.pace.time_at(progress));
            let (value, ink) = match (reached.map(Micros::whole_millis), best) {
                (Some(now), Some(best)) => {
                    (wording::gap(now, best), if now <= best { Ink::Accent } else { Ink::Text })
                }
                (Some(now), None) => (wording::exact_time(now), Ink::Text),
                (None, best) => (best.map_or(verbatim('–'), wording::exact_time), Ink::Quiet),
            };
            let name = if finish_line < LONG_RACE {
                msg!("split", count = progress)
            } else {
                number(progress)
            };
            Line::fact(name, value, ink)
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
