//! How a lone game went, against the best and the recent ones.

use strum::VariantArray;

use super::headline::{Headline, following};
use super::rule_figures::{MOST_SECTIONS, piece_counts};
use crate::engine::{Goal, Measure, Micros};
use crate::formats::{Figures, Pace, PacePoint, Records};
use crate::session::{ClearKind, Section, sections};
use crate::ui::prelude::*;
use crate::ui::widgets::chart::{Axis, Chart, Series, legend};
use crate::ui::widgets::figure::{fact, titled};
use crate::ui::widgets::progress::bar;
use crate::ui::widgets::table::TABLE_ROW_HEIGHT;

/// The scene shows on either side.
const WIDEST: f32 = 900.0;
const CHARTS_HEIGHT: f32 = 280.0;
const COUNT_WIDTH: f32 = 40.0;
/// As many as can be read side by side. Only a player's own rules can have more.
const MOST_FACTS: usize = 11;
const FACTS_HEIGHT: f32 = 84.0;

pub struct GameResults<'a> {
    pub headline: Headline<'a>,
    pub records: &'a Records,
    pub figures: Figures,
}

impl<'a> GameResults<'a> {
    pub fn view(self) -> Node<'a> {
        let shown = self.headline.shown;
        let has_trend = self.records.recent(self.headline.category).len() >= 2;
        let position = self.headline.scoreboard.game.position();
        let own =
            [self.sections(), self.piece_counts().when(position.rules.display.classic_figures)];
        // Three fit. The rules' own take the place of the pace, and then of the trend.
        let spare = 2 - own.iter().filter(|chart| chart.is_present()).count();
        let usual = [
            self.pace().when(spare > usize::from(has_trend)),
            self.trend().when(has_trend && spare > 0),
        ];
        let charts = row([self.clears()].into_iter().chain(own).chain(usual).map(Node::grow));
        let has_cleared = position.tally.lines > 0;
        let tables = [
            following(self.facts(), shown, 1).height(FACTS_HEIGHT).rigid(),
            following(charts.gap(Gap::Medium), shown, 2)
                .grow()
                .max_height(CHARTS_HEIGHT)
                .when(has_cleared),
        ];
        let body = column([self.headline.view()].into_iter().chain(tables))
            .gap(Gap::Medium)
            .justify(Align::Centre);
        row([body.grow().max_width(WIDEST)]).justify(Align::Centre)
    }

    fn facts(&self) -> Node<'a> {
        let Headline { scoreboard, category, .. } = self.headline;
        let (position, counters) = (scoreboard.game.position(), scoreboard.counters);
        let (rules, has_grade) = (&position.rules, position.grade().is_some());
        let (is_classic, time) = (rules.display.classic_figures, scoreboard.game.elapsed());
        // Whichever the headline does not show.
        let is_scored = category.measure() == Measure::Score;
        let long = [
            (!is_scored || has_grade).then(|| (msg!("score"), number(position.tally.score))),
            is_scored.then(|| (msg!("time"), wording::time(time))),
        ];
        let has_surge = rules.has_attack() && rules.attack.surge_from > 0;
        let counts = [
            (position.goal == Goal::RisingGarbage)
                .then(|| (msg!("lines-dug"), number(counters.garbage_cleared))),
            Some((msg!("line-count"), number(position.tally.lines))),
            Some((msg!("piece-count"), number(position.tally.pieces))),
            (rules.has_levels() && !position.keeps_level)
                .then(|| (msg!("level"), number(position.level().0))),
            is_classic.then(|| (msg!("quad-rate"), wording::quad_rate(scoreboard))),
            is_classic.then(|| (msg!("longest-drought"), number(counters.longest_drought))),
            is_classic.then(|| (msg!("lines-burnt"), number(scoreboard.lines_burnt()))),
            (!is_classic).then(|| (msg!("longest-combo"), number(counters.longest_combo))),
            has_surge.then(|| {
                (msg!("longest-back-to-back"), number(counters.longest_chain.saturating_sub(1)))
            }),
        ];
        let numbers = wording::numbers(scoreboard, self.figures);
        let figure = |(name, value)| {
            column([heading(value), label(name).grow()]).text_align(Align::Centre).grow()
        };
        let long = long.into_iter().flatten().map(|fact| figure(fact).grow_by(1.4));
        row(long.chain(counts.into_iter().flatten().chain(numbers).map(figure)).take(MOST_FACTS))
            .gap(Gap::Small)
            .padding(Gap::Small)
            .panel()
    }

    /// The last few, in two columns, with the fastest marked. Absent if the level has none.
    fn sections(&self) -> Node<'a> {
        let all = sections(self.headline.scoreboard.game);
        let shown = &all[all.len().saturating_sub(MOST_SECTIONS)..];
        let finished = shown.iter().filter(|section| section.is_finished);
        let fastest =
            finished.clone().map(|section| section.time).min().filter(|_| finished.count() > 1);
        let line = |place: usize| {
            let Some(&Section { end, time, is_finished }) = shown.get(place) else {
                return spacer();
            };
            let ink = match is_finished {
                true if Some(time) == fastest => Ink::Accent,
                true => Ink::Text,
                false => Ink::Quiet,
            };
            fact(number(end.0), wording::exact_time(time)).ink(ink).align(Align::Centre).grow()
        };
        let half = |first: usize| column((first..first + MOST_SECTIONS / 2).map(line)).grow();
        let halves = row([half(0), half(MOST_SECTIONS / 2)]).gap(Gap::Huge).grow();
        titled(msg!("section-times"), halves).when(!shown.is_empty())
    }

    fn piece_counts(&self) -> Node<'a> {
        let lines = piece_counts(self.headline.scoreboard);
        let lines = lines.map(|line| line.grow().max_height(TABLE_ROW_HEIGHT));
        titled(msg!("piece-count"), column(lines).grow())
    }

    fn pace(&self) -> Node<'a> {
        let (game, is_race) = (self.headline.scoreboard.game, self.headline.category.is_race());
        let line = |start: PacePoint, pace: &Pace, end: PacePoint, ink| {
            let marks = [&start]
                .into_iter()
                .chain(pace.marks())
                .chain([&end])
                .map(|mark| (mark.time.0 as f64, mark.progress as f64));
            Series { points: marks.collect(), ink, has_dots: false }
        };
        let best = self.headline.best.and_then(|best| {
            Some(line(
                PacePoint::START,
                &best.pace,
                PacePoint { time: best.time, ..*best.pace.marks().last()? },
                Ink::Edge,
            ))
        });
        let start = self.headline.scoreboard.first_mark();
        let earliest = if best.is_some() { 0.0 } else { start.time.0 as f64 };
        let end = PacePoint { time: game.elapsed(), progress: game.position().progress() };
        let title = label(if is_race { msg!("pace-lines") } else { msg!("pace-score") });
        let names =
            [legend(msg!("pace-this-game"), Ink::Accent), legend(msg!("pace-best"), Ink::Edge)];
        let series: Vec<_> = best
            .into_iter()
            .chain([line(start, &Pace::new(self.headline.scoreboard.marks()), end, Ink::Accent)])
            .collect();
        let most = |axis: fn(&(f64, f64)) -> f64| {
            series.iter().flat_map(|series| &series.points).map(axis).fold(0.0, f64::max)
        };
        let top = game.position().goal.finish_line().map_or(most(|point| point.1), f64::from);
        let x = Axis::new(earliest, most(|point| point.0), |micros| {
            wording::time(Micros(micros as u64))
        });
        let y = Axis::new(0.0, top, |progress| number(progress as u64)).rounded();
        let names = wrapping_row(names)
            .gap_xy(Gap::Large, Gap::None)
            .justify(Align::Centre)
            .when(series.len() > 1);
        column([title.rigid(), Chart { x, y, series }.view(), names.rigid()])
            .gap(Gap::Small)
            .panel()
            .when(start.time < end.time)
    }

    fn clears(&self) -> Node<'a> {
        let counts = self.headline.scoreboard.counters.clears;
        let is_rare = |kind: ClearKind| kind.is_spin() || kind == ClearKind::PerfectClear;
        let kinds = ClearKind::VARIANTS
            .iter()
            .copied()
            .filter(|&kind| !is_rare(kind) || counts[kind as usize] > 0);
        let most = kinds.clone().map(|kind| counts[kind as usize]).fold(1, u32::max);
        let line = |kind| {
            let count = counts[kind as usize];
            let name =
                text(wording::clear_kind(kind, &self.headline.scoreboard.game.position().rules))
                    .ink(Ink::Quiet)
                    .grow_by(3.0);
            let share = bar(count as f32 / most as f32, Align::Start, Ink::Accent)
                .height(Gap::Small.units())
                .grow_by(2.0);
            let count = text(number(count)).bold().text_align(Align::End).width(COUNT_WIDTH);
            row([name, share, count])
                .gap(Gap::Small)
                .align(Align::Centre)
                .size(TextSize::Small)
                .grow()
                .max_height(TABLE_ROW_HEIGHT)
        };
        let lines = Vec::from_iter(kinds.map(line));
        // Nine of them only just fit the smallest window.
        let gap = if lines.len() > 6 { Gap::None } else { Gap::Tiny };
        titled(msg!("clears"), column(lines).gap(gap).grow())
    }

    fn trend(&self) -> Node<'a> {
        let is_timed = self.headline.category.measure() != Measure::Score;
        // A time is charted in tenths of a second.
        let values = self
            .records
            .recent(self.headline.category)
            .into_iter()
            .map(|result| result as f64 / if is_timed { 100.0 } else { 1.0 });
        let values: Vec<_> = values.collect();
        let [low, high] = [f64::min, f64::max]
            .map(|pick| values.iter().copied().reduce(pick).unwrap_or_default());
        let x = Axis::new(0.0, values.len().saturating_sub(1) as f64, |game| {
            if game == 0.0 { msg!("trend-earlier") } else { msg!("trend-latest") }
        });
        let y = Axis::new(low, high, move |value| {
            if is_timed {
                msg!("seconds", seconds = decimal(value / 10.0, 1))
            } else {
                number(value as u64)
            }
        });
        let points = (0..).map(f64::from).zip(values).collect();
        let body = Chart {
            x,
            y: y.rounded(),
            series: vec![Series { points, ink: Ink::Accent, has_dots: true }],
        }
        .view();
        titled(if is_timed { msg!("recent-times") } else { msg!("recent-scores") }, body)
    }
}
