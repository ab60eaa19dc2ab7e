//! The first screen: one key plays.

use strum::VariantArray;

use crate::bot::{Bot, Strength};
use crate::engine::{Level, Mode, RuleSetName};
use crate::formats::{Category, DefaultGame};
use crate::session::Plan;
use crate::skin::Sound;
use crate::store::{Pending, SaveEntry};
use crate::trace::ScreenId;
use crate::ui::input::{Intent, MenuPosition, Nav};
use crate::ui::layout::{Align, Gap, Ink, Node, column, heading, label, note, row, rule, spacer};
use crate::ui::route::Route;
use crate::ui::screen::{Command, Context, Screen};
use crate::ui::widgets::hints::{LEFT_RIGHT, UP_DOWN, hint};
use crate::ui::widgets::key_cap::{actions, key_list};
use crate::ui::widgets::logo::logo;
use crate::ui::widgets::menu::{Menu, cycled};
use crate::ui::widgets::menu_row::{MenuRow, ROW_HEIGHT};
use crate::ui::widgets::page::page;
use crate::ui::wording;

#[derive(Clone, Copy, PartialEq, strum::VariantArray)]
enum TitleRow {
    Continue,
    Play,
    Mode,
    Rules,
    Level,
    Versus,
    Puzzles,
    Watch,
    Games,
    Settings,
    Quit,
}

impl TitleRow {
    /// It is one of those side by side under the panels.
    fn is_a_place(self) -> bool {
        self as usize > Self::Level as usize
    }
}

pub struct TitleScreen {
    menu: Menu<TitleRow>,
    unfinished: Option<SaveEntry>,
    latest: Option<Pending<Option<SaveEntry>>>,
}

impl TitleScreen {
    pub fn new() -> Self {
        Self { menu: Menu::new(&TitleRow::VARIANTS[1..]), unfinished: None, latest: None }
    }

    fn confirm(&mut self, context: &Context) -> Command {
        let plan = Plan::from(context.settings().default_game);
        Command::Open(match self.menu.focused() {
            TitleRow::Continue => {
                self.unfinished.clone().map(Box::new).map_or(Route::ResumeLatest, Route::Resume)
            }
            TitleRow::Watch => Route::Watch(plan, Bot::BuiltIn(Strength::FULL)),
            TitleRow::Versus => Route::Versus,
            TitleRow::Puzzles => Route::Puzzles,
            TitleRow::Games => Route::Games,
            TitleRow::Settings => Route::Settings,
            TitleRow::Quit => return Command::Quit,
            _ => Route::Play(plan),
        })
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

fn row_of(plan: Plan, unfinished: Option<&SaveEntry>, entry: TitleRow) -> MenuRow<'static> {
    let (rules, mode) = (plan.category.rules, plan.category.mode);
    match entry {
        TitleRow::Continue => {
            let about = unfinished.map(|save| {
                format!(
                    "{}, {}",
                    wording::category(save.summary.category),
                    if save.marks.taken_over {
                        "not ranked".to_owned()
                    } else {
                        wording::time(save.summary.time)
                    }
                )
            });
            MenuRow::Item("Continue".into(), about.unwrap_or_default())
        }
        TitleRow::Play => MenuRow::Button(if unfinished.is_some() { "New game" } else { "Play" }),
        TitleRow::Mode => MenuRow::Choice("Mode", wording::capitalised(mode)),
        TitleRow::Rules => MenuRow::Choice("Rules", wording::capitalised(rules.as_str())),
        TitleRow::Level if !plan.gravity => MenuRow::Choice("Starting level", "No gravity".into()),
        TitleRow::Level if !rules.latest().has_levels() => {
            MenuRow::Choice("Starting level", "One speed".into())
        }
        TitleRow::Level => MenuRow::Choice("Starting level", plan.level.to_string()),
        TitleRow::Versus => MenuRow::Tab("Versus"),
        TitleRow::Puzzles => MenuRow::Tab("Puzzles"),
        TitleRow::Watch => MenuRow::Tab("Watch"),
        TitleRow::Games => MenuRow::Tab("Your games"),
        TitleRow::Settings => MenuRow::Tab("Settings"),
        TitleRow::Quit => MenuRow::Tab("Quit"),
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
                self.menu = Menu::new(&TitleRow::VARIANTS[usize::from(latest.is_none())..]);
            }
            self.unfinished = latest;
        }
        Command::Stay
    }

    fn is_loading(&self) -> bool {
        self.latest.is_some()
    }

    fn handle(&mut self, intent: Intent, context: &mut Context) -> Command {
        let entry = self.menu.focused();
        match intent {
            Intent::Nav(Nav::Quit) => return Command::Quit,
            Intent::Nav(Nav::Back) => {
                self.menu.navigate(Intent::Focus(MenuPosition::default()), context)
            }
            Intent::Nav(Nav::Confirm) => return self.confirm(context),
            _ if matches!(entry, TitleRow::Mode | TitleRow::Rules | TitleRow::Level) => {
                if let Some(step) = intent.sideways() {
                    context
                        .profile
                        .settings
                        .change(|settings| change(&mut settings.default_game, entry, step));
                    context.play(Sound::Menu);
                }
            }
            Intent::Nav(Nav::Left)
                if entry.is_a_place() && TitleRow::VARIANTS[entry as usize - 1].is_a_place() =>
            {
                self.menu.navigate(Intent::Nav(Nav::Up), context)
            }
            Intent::Nav(Nav::Right) if entry.is_a_place() && entry != TitleRow::Quit => {
                self.menu.navigate(Intent::Nav(Nav::Down), context)
            }
            _ => {}
        }
        self.menu.navigate(intent, context);
        Command::Stay
    }

    fn view<'a>(&'a self, context: &'a Context) -> Node<'a> {
        let (settings, plan) = (context.settings(), Plan::from(context.settings().default_game));
        let Category { rules, mode } = plan.category;
        let (places, choices): (Vec<_>, Vec<_>) =
            self.menu.entries().partition(|(entry, _)| entry.is_a_place());
        let view = |(entry, state)| row_of(plan, self.unfinished.as_ref(), entry).view(state);
        let best = match context.profile.scores.records().best(plan.category) {
            Some(best) => heading(wording::result(plan.category, best.result())).ink(Ink::Accent),
            None => note("None yet"),
        };
        let record = row([
            label(if plan.category.is_race() { "Best time" } else { "High score" }),
            spacer(),
            best,
        ]);
        let about = column([
            rule(),
            note(mode.summary()),
            note(rules.latest().summary),
            record.align(Align::Centre).height(ROW_HEIGHT),
        ]);
        let game = column([
            column(choices.into_iter().map(view)).gap(Gap::Tiny),
            spacer(),
            about.gap(Gap::Tiny).padding_x(Gap::Large),
        ]);
        let keys = key_list(actions(&rules.latest(), mode.is_practice()), &settings.bindings)
            .padding_xy(Gap::Huge, Gap::Large);
        let panels = row([game.panel().grow_by(4.0), keys.panel().grow_by(3.0).holds_notices()])
            .gap(Gap::Medium);
        let body = column([
            panels.grow(),
            row(places.into_iter().map(view)).padding(Gap::Small).panel().rigid(),
        ]);
        let confirm = match self.menu.focused() {
            TitleRow::Versus | TitleRow::Puzzles | TitleRow::Games | TitleRow::Settings => "Open",
            TitleRow::Watch => "Watch",
            TitleRow::Quit => "Quit",
            TitleRow::Continue => "Continue",
            _ => "Play",
        };
        let keys = [
            hint(Nav::Confirm, confirm),
            hint(UP_DOWN, "Choose"),
            hint(LEFT_RIGHT, "Change"),
            hint(Nav::Quit, "Quit"),
        ];
        page(column([logo()]).padding(Gap::Huge), body.gap(Gap::Medium), keys)
    }
}
