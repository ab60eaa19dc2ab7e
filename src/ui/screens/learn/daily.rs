//! Today's challenge, and the week that led to it.

use jiff::ToSpan;

use crate::formats::{Daily, Progress};
use crate::session::Plan;
use crate::ui::prelude::*;
use crate::ui::widgets::artwork::Artwork;
use crate::ui::widgets::figure::figure;
use crate::ui::widgets::page::title_bar_with;
use crate::ui::widgets::tick::tick_box;

const PICTURE_WIDTH: f32 = 300.0;
const TALLEST: f32 = 600.0;

pub struct DailyScreen;

fn share_line(progress: &Progress) -> Option<Message> {
    let today = Daily::today();
    Some(wording::daily_share(today, *progress.dailies.get(&today.0)?, progress))
}

fn best_of(daily: Daily, progress: &Progress) -> Message {
    progress
        .dailies
        .get(&daily.0)
        .map_or(verbatim('–'), |&best| wording::result(daily.category(), best))
}

fn challenge<'a>(today: Daily, progress: &Progress) -> Node<'a> {
    let mode = today.category().mode;
    let figures = [
        figure(msg!("daily-best"), best_of(today, progress)).ink(Ink::Accent),
        figure(msg!("daily-days-in-a-row"), number(progress.daily_streak(today.0) as u64)),
        figure(msg!("daily-longest"), number(progress.longest_daily_streak() as u64)),
    ];
    let words = column([
        text(mode.to_message()).size(TextSize::Display).bold(),
        paragraph(mode.summary()),
        note(msg!("daily-help")),
        spacer(),
        rule(),
        row(figures.map(Node::grow)).gap(Gap::Small).rigid(),
    ]);
    let picture = Artwork::of_goal(mode.goal()).view(true).width(PICTURE_WIDTH);
    row([picture, words.gap(Gap::Medium).padding(Gap::Medium).grow()])
        .gap(Gap::Medium)
        .padding(Gap::Small)
        .panel()
}

/// The last five days, today and tomorrow.
fn week<'a>(today: Daily, progress: &Progress) -> Node<'a> {
    let day = |offset: i32| {
        let daily = Daily(today.0.saturating_add(offset.days()));
        let name = match offset {
            0 => text(msg!("today")),
            1 => text(msg!("tomorrow")),
            _ => text(Message::Date(daily.0)),
        };
        let parts = [
            name.size(TextSize::Caption).ink(if offset == 0 { Ink::Accent } else { Ink::Quiet }),
            row([tick_box(progress.dailies.contains_key(&daily.0))]).justify(Align::Centre),
            text(daily.category().mode.title()).bold(),
            text(best_of(daily, progress)).size(TextSize::Small),
        ];
        let day =
            column(parts).gap(Gap::Small).padding(Gap::Small).text_align(Align::Centre).grow();
        day.fill(if offset == 0 { Ink::Tint } else { Ink::Faint })
    };
    row((-5..=1).map(day)).gap(Gap::Small).padding(Gap::Small).panel().rigid()
}

impl Screen for DailyScreen {
    fn id(&self) -> ScreenId {
        ScreenId::Daily
    }

    fn handle(&mut self, intent: Intent, context: &mut Context) -> Command {
        match intent {
            Intent::Nav(Nav::Back) => return Command::Pop,
            Intent::Nav(Nav::Confirm) => {
                return Command::Open(Route::Play(Plan::of_daily(Daily::today())));
            }
            Intent::Nav(Nav::Edit) | Intent::Copy => {
                _ = share_line(&context.profile.progress).inspect(|line| context.copy(line))
            }
            _ => {}
        }
        Command::Stay
    }

    fn view<'a>(&'a self, context: &'a Context) -> Node<'a> {
        let (today, progress) = (Daily::today(), &context.profile.progress);
        let date = text(Message::Date(today.0)).ink(Ink::Quiet).padding_x(Gap::Large);
        let body =
            column([challenge(today, progress).grow(), week(today, progress)]).gap(Gap::Medium);
        let keys = [
            hint(Nav::Confirm, msg!("play")),
            hint(Nav::Edit, msg!("daily-copy")).when(share_line(progress).is_some()),
            hint(Nav::Back, msg!("back")),
        ];
        page(
            title_bar_with(msg!("daily"), date),
            column([body.grow().max_height(TALLEST)]).justify(Align::Centre),
            keys,
        )
    }
}
