//! The first screen: one key plays.

use crate::bot::{Bot, Strength};
use crate::engine::{Level, Mode, RuleSetName};
use crate::formats::{Category, DefaultGame, Medal};
use crate::session::Plan;
use crate::store::{Pending, SaveEntry};
use crate::ui::prelude::*;
use crate::ui::widgets::globe::globe;
use crate::ui::widgets::key_cap::{actions, key_list};
use crate::ui::widgets::logo::logo;
use crate::ui::widgets::medal;

/// A button in the row under the panels: its name, what Enter is called, and what it does.
/// The one with no name shows a globe.
type Link = (Message, Message, fn(Plan) -> Command);

const LINKS: &[Link] = &[
    (msg!("versus"), msg!("open"), |_| Command::Open(Route::Versus)),
    (msg!("puzzles"), msg!("open"), |_| Command::Open(Route::Puzzles)),
    (msg!("watch-the-bot"), msg!("watch-the-bot"), |plan| {
        Command::Open(Route::Watch(plan, Bot::BuiltIn(Strength::FULL)))
    }),
    (msg!("your-games"), msg!("open"), |_| Command::Open(Route::GAMES)),
    (msg!("settings"), msg!("open"), |_| Command::Open(Route::SETTINGS)),
    (Message::EMPTY, msg!("language"), |_| Command::Open(Route::Language)),
    (msg!("quit"), msg!("quit"), |_| Command::Quit),
];

#[derive(Clone, Copy, PartialEq)]
enum TitleRow {
    Continue,
    Play,
    Mode,
    Rules,
    Level,
    /// A place in `LINKS`.
    Link(usize),
}

fn menu(unfinished: Option<&SaveEntry>) -> Menu<TitleRow> {
    let game = [TitleRow::Play, TitleRow::Mode, TitleRow::Rules, TitleRow::Level];
    let rows = unfinished.map(|_| TitleRow::Continue).into_iter().chain(game);
    Menu::new(Vec::from_iter(rows.chain((0..LINKS.len()).map(TitleRow::Link))))
}

pub struct TitleScreen {
    menu: Menu<TitleRow>,
    unfinished: Option<SaveEntry>,
    latest: Option<Pending<Option<SaveEntry>>>,
}

impl TitleScreen {
    pub fn new() -> Self {
        Self { menu: menu(None), unfinished: None, latest: None }
    }
}

fn change(default_game: &mut DefaultGame, entry: TitleRow, step: isize) {
    match entry {
        TitleRow::Mode => default_game.mode = cycled(Mode::ALL, default_game.mode, step),
        TitleRow::Rules => {
            default_game.rules = cycled(&RuleSetName::all(), default_game.rules, step);
            default_game.level = default_game.rules.latest().first_level();
        }
        TitleRow::Level => {
            // In zen, no gravity comes just before the first level.
            let (plan, first) =
                (Plan::from(*default_game), default_game.rules.latest().first_level());
            let levels = (first.0..=default_game.rules.latest().last_starting_level().0)
                .map(|level| Some(Level(level)));
            let speeds: Vec<_> = (default_game.mode.is_practice())
                .then_some(None)
                .into_iter()
                .chain(levels)
                .collect();
            let speed = cycled(&speeds, plan.gravity.then_some(plan.level), step);
            default_game.level = speed.unwrap_or(first);
            if default_game.mode.is_practice() {
                default_game.zen_gravity = speed.is_some();
            }
        }
        _ => {}
    }
}

fn row_of(plan: Plan, unfinished: Option<&SaveEntry>, entry: TitleRow) -> MenuRow {
    let (rules, mode) = (plan.category.rules, plan.category.mode);
    match entry {
        TitleRow::Continue => {
            let about = unfinished.map(|save| {
                msg!(
                    "phrase-pair",
                    first = wording::category(save.summary.category),
                    second = if save.marks.taken_over {
                        msg!("mark-unranked")
                    } else {
                        wording::time(save.summary.time)
                    }
                )
            });
            MenuRow::Item(msg!("continue"), about.unwrap_or_default())
        }
        TitleRow::Play => {
            MenuRow::Button(if unfinished.is_some() { msg!("new-game") } else { msg!("play") })
        }
        TitleRow::Mode => MenuRow::Choice(msg!("mode"), mode.to_message()),
        TitleRow::Rules => MenuRow::Choice(msg!("rules"), rules.to_message()),
        TitleRow::Level if !plan.gravity => {
            MenuRow::Choice(msg!("starting-level"), msg!("no-gravity"))
        }
        TitleRow::Level if !rules.latest().has_levels() => {
            MenuRow::Choice(msg!("starting-level"), msg!("one-speed"))
        }
        TitleRow::Level => MenuRow::Choice(msg!("starting-level"), number(plan.level.0)),
        TitleRow::Link(index) => MenuRow::Tab(LINKS[index].0.clone()),
    }
}

impl Screen for TitleScreen {
    fn id(&self) -> ScreenId {
        ScreenId::Title
    }

    fn enter(&mut self, context: &mut Context) {
        self.latest = Some(context.profile.saves.latest());
    }

    fn advance(&mut self, _context: &mut Context) -> Command {
        if let Some(latest) = Pending::poll(&mut self.latest) {
            let date = |save: &Option<SaveEntry>| save.as_ref().map(|save| save.summary.date);
            if self.menu.focused() == TitleRow::Continue || date(&latest) != date(&self.unfinished)
            {
                self.menu = menu(latest.as_ref());
            }
            self.unfinished = latest;
        }
        Command::Stay
    }

    fn is_loading(&self) -> bool {
        self.latest.is_some()
    }

    fn handle(&mut self, intent: Intent, context: &mut Context) -> Command {
        let plan = Plan::from(context.settings().default_game);
        match self.menu.handle(intent, context) {
            // There is nothing behind the title, so Back goes to its first row.
            MenuEvent::Done(Command::Pop) => {
                self.menu.navigate(Intent::Focus(MenuPosition::default()), context)
            }
            MenuEvent::Other(_, Nav::Quit) => return Command::Quit,
            MenuEvent::Chosen(TitleRow::Continue) => {
                let save = self.unfinished.clone().map(Box::new);
                return Command::Open(save.map_or(Route::ResumeLatest, Route::Resume));
            }
            MenuEvent::Chosen(TitleRow::Link(index)) => return LINKS[index].2(plan),
            MenuEvent::Chosen(_) => return Command::Open(Route::Play(plan)),
            MenuEvent::Changed(TitleRow::Link(index), step)
                if index.wrapping_add_signed(step) < LINKS.len() =>
            {
                self.menu.navigate(Intent::Nav(if step < 0 { Nav::Up } else { Nav::Down }), context)
            }
            MenuEvent::Changed(
                row @ (TitleRow::Mode | TitleRow::Rules | TitleRow::Level),
                step,
            ) => context.change_settings(|settings| change(&mut settings.default_game, row, step)),
            _ => {}
        }
        Command::Stay
    }

    fn view<'a>(&'a self, context: &'a Context) -> Node<'a> {
        let (settings, plan) = (context.settings(), Plan::from(context.settings().default_game));
        let Category { rules, mode } = plan.category;
        let (links, choices): (Vec<_>, Vec<_>) =
            self.menu.entries().partition(|(entry, _)| matches!(entry, TitleRow::Link(_)));
        let view = |(entry, state): (_, RowState)| match entry {
            TitleRow::Link(index) if LINKS[index].0.is_empty() => {
                state.selectable(row([globe(state.ink(Ink::Text))]).padding_x(Gap::Large).rigid())
            }
            _ => row_of(plan, self.unfinished.as_ref(), entry).view(state),
        };
        let best = match context.profile.scores.records().best(plan.category) {
            Some(best) => heading(wording::result(plan.category, best.result())).ink(Ink::Accent),
            None => note(msg!("no-record")),
        };
        let result = context.profile.scores.records().best(plan.category).map(|best| best.result());
        let record = row([
            label(if plan.category.is_race() { msg!("best-time") } else { msg!("high-score") }),
            spacer(),
            best,
            medal::badge(result.and_then(|result| Medal::of(plan.category, result)), ROW_HEIGHT),
        ]);
        let about = column([
            rule(),
            note(mode.summary()),
            note(rules.summary()),
            optional(medal::next_goal(plan.category, result).map(note)),
            record.align(Align::Centre).height(ROW_HEIGHT),
        ]);
        let game = column([
            column(choices.into_iter().map(view)).gap(Gap::Tiny),
            spacer(),
            about.gap(Gap::Tiny).padding_x(Gap::Large),
        ]);
        let keys = key_list(actions(&rules.latest(), mode.is_practice()), &settings.bindings)
            .padding_xy(Gap::Huge, Gap::Large);
        let is_new = context.profile.scores.records().is_newcomer();
        let panels = row([
            game.panel().grow_by(4.0),
            keys.panel().grow_by(3.0).holds_notices().when(is_new),
        ])
        .gap(Gap::Medium);
        let body = column([
            panels.grow(),
            row(links.into_iter().map(view)).padding(Gap::Small).panel().rigid(),
        ]);
        let confirm = match self.menu.focused() {
            TitleRow::Continue => msg!("continue"),
            TitleRow::Link(index) => LINKS[index].1.clone(),
            TitleRow::Play | TitleRow::Mode | TitleRow::Rules | TitleRow::Level => msg!("play"),
        };
        let keys = [
            hint(Nav::Confirm, confirm),
            hint(UP_DOWN, msg!("choose")),
            hint(LEFT_RIGHT, msg!("change")),
            hint(Nav::Quit, msg!("quit")),
        ];
        page(column([logo()]).padding(Gap::Huge), body.gap(Gap::Medium), keys)
    }
}
