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
    pub cause: String,
    /// What it came to in the records.
    pub verdict: String,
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
            Some(finish_line) => format!("{} of {finish_line}", position.progress()),
            None => wording::number(position.tally.score),
        };
        let against =
            self.best.map(|best| match (ending, wording::result(category, best.result())) {
                (Ending::Finished, result) => {
                    format!("{} against {result}", wording::gap(time, best.time))
                }
                (_, result) if self.is_record => format!("Previous best: {result}"),
                (_, result) => format!("Your best: {result}"),
            });
        let outcome = column([text(result).size(TextSize::Giant), text(self.verdict.clone())]);
        let head = [
            label(&wording::category(category)),
            heading(wording::ending(ending).0),
            note(self.cause.clone()),
            outcome.bold().ink(if self.is_record { Ink::Accent } else { Ink::Text }),
            optional(against.map(note)),
        ];
        let counts = [
            fact("Score", wording::number(position.tally.score)).when(category.is_race()),
            fact("Time", wording::time(time)).when(!category.is_race()),
            fact("Lines", wording::number(position.tally.lines)),
            fact("Pieces", wording::number(position.tally.pieces)),
            fact("Level", position.level().to_string()).when(position.rules.has_levels()),
        ];
        let numbers =
            wording::numbers(scoreboard).into_iter().map(|number| fact(number.name, number.value));
        let combo = fact("Longest combo", scoreboard.counters.longest_combo.to_string());
        let facts = column(counts.into_iter().chain(numbers).chain([combo]).map(Node::grow));
        column([column(head).gap(Gap::Tiny).rigid(), rule(), facts.grow()]).gap(Gap::Large).panel()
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
        let title = label(if is_race { "Pace: rows" } else { "Pace: score" });
        let names = [
            legend("This game", Ink::Accent),
            legend("Best before it", Ink::Edge).when(best.is_some()),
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
        let y = Axis::new(0.0, top, |progress| wording::number(progress as u64)).rounded();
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
            let figures =
                fact(wording::clear_kind(kind), wording::number(count)).padding_x(Gap::Small);
            let figures = figures.ink(if count > 0 { Ink::Text } else { Ink::Quiet });
            stack([bar(count as f32 / most as f32, Align::Start, Ink::Tint), figures])
                .grow()
                .max_height(TABLE_ROW_HEIGHT)
        };
        titled("Clears", column(kinds.map(line)).gap(Gap::Tiny).grow())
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
            placeholder("Your trend shows here after two ranked games.").size(TextSize::Small)
        } else {
            let [low, high] =
                [f64::min, f64::max].map(|pick| values.iter().copied().fold(values[0], pick));
            let x = Axis::new(0.0, (values.len() - 1) as f64, |game| {
                if game == 0.0 { "Earlier" } else { "Latest" }.to_owned()
            });
            let y = Axis::new(low, high, move |value| {
                if is_race {
                    format!("{:.1} s", value / 10.0)
                } else {
                    wording::number(value as u64)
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
        titled(if is_race { "Recent times" } else { "Recent scores" }, body)
    }
}
