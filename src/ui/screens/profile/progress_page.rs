//! How the player has come on, week by week, and their achievements.

use std::time::Duration;

use jiff::ToSpan;
use strum::VariantArray;

use crate::engine::Micros;
use crate::formats::{Achievement, Daily, Progress, Week, monday_of};
use crate::ui::prelude::*;
use crate::ui::route::Tab;
use crate::ui::widgets::cards::focus_ring;
use crate::ui::widgets::chart::{Axis, Chart, Series};
use crate::ui::widgets::figure::{fact, placeholder};
use crate::ui::widgets::tabbed_menu::TabbedMenu;
use crate::ui::widgets::tick::tick_box;

const WEEKS: i32 = 12;
const COLUMNS: usize = 5;
const CELL_HEIGHT: f32 = 38.0;
/// For the goal, and two lines of its tip.
const ABOUT_HEIGHT: f32 = 66.0;
const SIDE_WIDTH: f32 = 330.0;

#[derive(Clone, Copy, PartialEq, VariantArray)]
enum Charted {
    Minutes,
    Lines,
    Speed,
    Sprint,
}

impl Charted {
    fn name(self) -> Message {
        match self {
            Self::Minutes => msg!("charted-minutes"),
            Self::Lines => msg!("line-count"),
            Self::Speed => msg!("charted-speed"),
            Self::Sprint => msg!("charted-sprint"),
        }
    }

    /// None for a week that has nothing to measure it by.
    fn value(self, week: Week) -> Option<f64> {
        let seconds = |time: Micros| Duration::from(time).as_secs_f64();
        match self {
            Self::Minutes => Some(seconds(week.time) / 60.0),
            Self::Lines => Some(week.lines.into()),
            Self::Speed => {
                (week.time > Micros::ZERO).then(|| f64::from(week.pieces) / seconds(week.time))
            }
            Self::Sprint => week.best_sprint.map(seconds),
        }
    }

    fn label(self, value: f64) -> Message {
        match self {
            Self::Minutes | Self::Lines => decimal(value, 0),
            Self::Speed => decimal(value, 2),
            Self::Sprint => wording::time(Micros::from_seconds(value as u64)),
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum ProgressRow {
    Chart,
    /// Of the grid, from the top.
    Achievements(usize),
}

pub struct ProgressPage {
    menu: TabbedMenu<ProgressRow>,
    charted: Charted,
    column: usize,
}

impl ProgressPage {
    pub fn new() -> Self {
        let grid =
            (0..Achievement::VARIANTS.len().div_ceil(COLUMNS)).map(ProgressRow::Achievements);
        let menu = TabbedMenu::new(Tab::Progress, [ProgressRow::Chart].into_iter().chain(grid));
        Self { menu, charted: Charted::Minutes, column: 0 }
    }

    fn focused(&self) -> Option<Achievement> {
        let ProgressRow::Achievements(line) = self.menu.focused()? else { return None };
        Achievement::VARIANTS.get(line * COLUMNS + self.column).copied()
    }

    fn weeks<'a>(&self, progress: &Progress) -> Node<'a> {
        let (charted, this_monday) = (self.charted, monday_of(Daily::today().0));
        let monday = move |ago: i32| this_monday.saturating_sub(ago.weeks());
        let value =
            |ago| charted.value(progress.weeks.get(&monday(ago)).copied().unwrap_or_default());
        let points =
            Vec::from_iter((0..WEEKS).rev().filter_map(|ago| Some((f64::from(-ago), value(ago)?))));
        let highest = points.iter().map(|point| point.1).fold(0.0, f64::max);
        let chart = Chart {
            x: Axis::new(f64::from(1 - WEEKS), 0.0, move |place| {
                Message::Date(monday(-place as i32))
            }),
            y: Axis::new(0.0, highest, move |value| charted.label(value)).rounded(),
            series: vec![Series { points, ink: Ink::Accent, has_dots: true }],
        };
        let chart = if highest > 0.0 { chart.view() } else { placeholder(msg!("charted-nothing")) };
        let shown = |ago| value(ago).map_or(verbatim('–'), |value| charted.label(value));
        let facts = column([fact(msg!("this-week"), shown(0)), fact(msg!("last-week"), shown(1))]);
        let chooser =
            MenuRow::Choice(msg!("by-week"), charted.name()).view(self.menu.rows.state(1));
        let side = column([chooser, facts.gap(Gap::Small).padding_x(Gap::Large)]).gap(Gap::Medium);
        row([side.width(SIDE_WIDTH).rigid(), chart]).gap(Gap::Large).padding(Gap::Medium).panel()
    }

    fn achievements<'a>(&self, progress: &Progress) -> Node<'a> {
        let line = |(achievements, (_, state)): (&[Achievement], (_, RowState))| {
            let cell = |(place, &achievement): (usize, &Achievement)| {
                let is_earned = progress.achievements.contains(&achievement);
                let name = text(achievement.name()).size(TextSize::Small).ink(if is_earned {
                    Ink::Text
                } else {
                    Ink::Quiet
                });
                let cell = row([tick_box(is_earned), name.grow()])
                    .gap(Gap::Small)
                    .align(Align::Centre)
                    .padding_x(Gap::Small);
                let cell = cell
                    .fill(if is_earned { Ink::Tint } else { Ink::Faint })
                    .grow()
                    .on_hover(state.hover(place));
                stack([cell, focus_ring(Highlight::Card).when(self.focused() == Some(achievement))])
            };
            row(achievements.iter().enumerate().map(cell)).gap(Gap::Tiny).height(CELL_HEIGHT)
        };
        let grid = column(
            Achievement::VARIANTS.chunks(COLUMNS).zip(self.menu.entries().skip(1)).map(line),
        );
        let next =
            || Achievement::VARIANTS.iter().copied().find(|it| !progress.achievements.contains(it));
        let about = self.focused().or_else(next).map(|achievement| {
            let goal = wording::pair(achievement.name(), achievement.goal());
            [text(goal).size(TextSize::Small).bold(), note(achievement.tip())]
        });
        let title = msg!(
            "achievements-count",
            earned = progress.achievements.len(),
            total = Achievement::VARIANTS.len()
        );
        let parts = [
            label(title),
            grid.gap(Gap::Tiny),
            column(about.into_iter().flatten()).min_height(ABOUT_HEIGHT),
        ];
        column(parts).gap(Gap::Small).panel().rigid()
    }
}

impl Screen for ProgressPage {
    fn id(&self) -> ScreenId {
        ScreenId::ProgressPage
    }

    fn handle(&mut self, intent: Intent, context: &mut Context) -> Command {
        if let Intent::Focus(MenuPosition { row: 2.., column }) = intent {
            self.column = column.min(COLUMNS - 1);
        }
        match self.menu.handle(intent, context) {
            MenuEvent::Done(command) => return command,
            MenuEvent::Changed(Some(ProgressRow::Chart), step) => {
                self.charted = cycled(Charted::VARIANTS, self.charted, step)
            }
            MenuEvent::Changed(_, step) => {
                self.column = (self.column + COLUMNS).wrapping_add_signed(step) % COLUMNS
            }
            _ => return Command::Stay,
        }
        context.play(Sound::Menu);
        Command::Stay
    }

    fn view<'a>(&'a self, context: &'a Context) -> Node<'a> {
        let progress = &context.profile.progress;
        let body =
            column([self.weeks(progress).grow(), self.achievements(progress)]).gap(Gap::Medium);
        self.menu.page(body, [hint(ARROWS, msg!("choose"))])
    }
}
