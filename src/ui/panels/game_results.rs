//! How a lone game went, against the best and the recent ones.

use strum::VariantArray;

use crate::engine::{Ending, Micros};
use crate::formats::{Category, Pace, PacePoint, Record, Records};
use crate::session::{ClearKind, Scoreboard};
use crate::ui::prelude::*;
use crate::ui::widgets::chart::{Axis, Chart, Series, legend};
use crate::ui::widgets::figure::{fact, placeholder, titled};
use crate::ui::widgets::progress::bar;
use crate::ui::widgets::table::TABLE_ROW_HEIGHT;

pub struct GameResults<'a> {
    pub scoreboard: Scoreboard<'a>,
    pub category: Category,
    pub ending: Ending,
    /// Why it ended.
    pub cause: Message,
    /// What it came to in the records.
    pub verdict: Message,
    pub is_record: bool,
    /// The record that it was played against.
    pub best: Option<&'a Record>,
    pub records: &'a Records,
}

impl<'a> GameResults<'a> {
    pub fn view(self) -> Node<'a> {
        let lower = row([self.clears().grow(), self.trend().grow()]).gap(Gap::Medium);
        let charts = column([self.pace().grow(), lower.grow()]).gap(Gap::Medium);
        row([self.summary().grow_by(3.0), charts.grow_by(5.0)]).gap(Gap::Medium)
    }

    fn summary(&self) -> Node<'a> {
        let Self { scoreboard, category, ending, .. } = *self;
        let (position, time) =
            (scoreboard.game.position(), scoreboard.game.elapsed().whole_millis());
        let result = match position.goal.finish_line() {
            Some(_) if ending == Ending::Finished => wording::exact_time(time),
            Some(finish_line) => {
                msg!("result-of-goal", done = position.progress(), goal = finish_line)
            }
            None => number(position.tally.score),
        };
        let against =
            self.best.map(|best| match (ending, wording::result(category, best.result())) {
                (Ending::Finished, result) => {
                    msg!("result-gap", gap = wording::gap(time, best.time), result)
                }
                (_, result) if self.is_record => msg!("previous-best", result),
                (_, result) => msg!("your-best", result),
            });
        let outcome = column([text(result).size(TextSize::Giant), text(self.verdict.clone())]);
        let head = [
            label(wording::category(category)),
            heading(wording::ending(ending).0),
            note(self.cause.clone()),
            outcome.bold().ink(if self.is_record { Ink::Accent } else { Ink::Text }),
            optional(against.map(note)),
        ];
        let counts = [
            fact(msg!("score"), number(position.tally.score)).when(category.is_race()),
            fact(msg!("time"), wording::time(time)).when(!category.is_race()),
            fact(msg!("line-count"), number(position.tally.lines)),
            fact(msg!("piece-count"), number(position.tally.pieces)),
            fact(msg!("level"), number(position.level().0)).when(position.rules.has_levels()),
        ];
        let numbers =
            wording::numbers(scoreboard).into_iter().map(|number| fact(number.name, number.value));
        let combo = fact(msg!("longest-combo"), number(scoreboard.counters.longest_combo));
        let facts = column(counts.into_iter().chain(numbers).chain([combo]).map(Node::grow));
        let help = note(msg!("finesse-help")).size(TextSize::Caption).rigid();
        column([column(head).gap(Gap::Tiny).rigid(), rule(), facts.grow(), help])
            .gap(Gap::Medium)
            .panel()
    }

    fn pace(&self) -> Node<'a> {
        let (game, is_race) = (self.scoreboard.game, self.category.is_race());
        let line = |pace: &Pace, end: PacePoint, ink| {
            let marks = pace
                .marks()
                .iter()
                .chain([&end])
                .map(|mark| (mark.time.0 as f64, mark.progress as f64));
            Series { points: [(0.0, 0.0)].into_iter().chain(marks).collect(), ink, has_dots: false }
        };
        let best = self.best.and_then(|best| {
            Some(line(
                &best.pace,
                PacePoint { time: best.time, ..*best.pace.marks().last()? },
                Ink::Edge,
            ))
        });
        let end = PacePoint { time: game.elapsed(), progress: game.position().progress() };
        let title = label(if is_race { msg!("pace-lines") } else { msg!("pace-score") });
        let names = [
            legend(msg!("pace-this-game"), Ink::Accent),
            legend(msg!("pace-best"), Ink::Edge).when(best.is_some()),
        ];
        let series: Vec<_> = best
            .into_iter()
            .chain([line(&Pace::new(self.scoreboard.marks()), end, Ink::Accent)])
            .collect();
        let most = |axis: fn(&(f64, f64)) -> f64| {
            series.iter().flat_map(|series| &series.points).map(axis).fold(0.0, f64::max)
        };
        let top = game.position().goal.finish_line().map_or(most(|point| point.1), f64::from);
        let x =
            Axis::new(0.0, most(|point| point.0), |micros| wording::time(Micros(micros as u64)));
        let y = Axis::new(0.0, top, |progress| number(progress as u64)).rounded();
        let head = row([title, spacer()].into_iter().chain(names)).gap(Gap::Large);
        column([head.rigid(), Chart { x, y, series }.view()]).gap(Gap::Small).panel()
    }

    fn clears(&self) -> Node<'a> {
        let counts = self.scoreboard.counters.clears;
        let has_spins = self.scoreboard.game.position().rules.has_spins_and_attack();
        let kinds = ClearKind::VARIANTS.iter().copied().filter(|kind| has_spins || !kind.is_spin());
        let most = kinds.clone().map(|kind| counts[kind as usize]).fold(1, u32::max);
        let line = |kind| {
            let count = counts[kind as usize];
            let figures = fact(wording::clear_kind(kind), number(count)).padding_x(Gap::Small);
            let figures = figures.ink(if count > 0 { Ink::Text } else { Ink::Quiet });
            stack([bar(count as f32 / most as f32, Align::Start, Ink::Tint), figures])
                .grow()
                .max_height(TABLE_ROW_HEIGHT)
        };
        titled(msg!("clears"), column(kinds.map(line)).gap(Gap::Tiny).grow())
    }

    fn trend(&self) -> Node<'a> {
        let is_race = self.category.is_race();
        // A race is charted in tenths of a second.
        let values = self
            .records
            .recent(self.category)
            .into_iter()
            .map(|result| result as f64 / if is_race { 100.0 } else { 1.0 });
        let values: Vec<_> = values.collect();
        let body = if values.len() < 2 {
            placeholder(msg!("trend-empty")).size(TextSize::Small)
        } else {
            let [low, high] =
                [f64::min, f64::max].map(|pick| values.iter().copied().fold(values[0], pick));
            let x = Axis::new(0.0, (values.len() - 1) as f64, |game| {
                if game == 0.0 { msg!("trend-earlier") } else { msg!("trend-latest") }
            });
            let y = Axis::new(low, high, move |value| {
                if is_race {
                    msg!("seconds", seconds = decimal(value / 10.0, 1))
                } else {
                    number(value as u64)
                }
            });
            let points = (0..).map(f64::from).zip(values).collect();
            Chart {
                x,
                y: y.rounded(),
                series: vec![Series { points, ink: Ink::Accent, has_dots: true }],
            }
            .view()
        };
        titled(if is_race { msg!("recent-times") } else { msg!("recent-scores") }, body)
    }
}
