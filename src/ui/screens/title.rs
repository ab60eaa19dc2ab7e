use strum::VariantArray;

use crate::bot::{Bot, Strength};
use crate::engine::{Level, Mode, RuleSetName};
use crate::gfx::Area;
use crate::session::Plan;
use crate::skin::Sound;
use crate::store::{DefaultGame, SaveEntry};
use crate::trace::ScreenId;
use crate::ui::canvas::{Canvas, Style};
use crate::ui::input::{Intent, Nav, Spot};
use crate::ui::route::Route;
use crate::ui::screen::{Command, Context, Screen};
use crate::ui::widgets::menu::{self, Menu, ROW_HEIGHT, Row, cycled};
use crate::ui::widgets::{keys, logo, panel};
use crate::ui::wording;

const MENU: Area = Area::new(70.0, 178.0, 460.0, 400.0);
const PLACES: Area = Area::new(70.0, 590.0, 820.0, 58.0);
const KEYS: Area = Area { x: 542.0, width: 348.0, ..MENU };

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
}

impl TitleScreen {
    pub fn new() -> Self {
        Self { menu: Menu::new(&TitleRow::VARIANTS[1..]), unfinished: None }
    }

    fn confirm(&mut self, context: &Context) -> Command {
        let plan = Plan::from(context.settings().default_game);
        Command::Open(match self.menu.focused() {
            TitleRow::Continue => {
                self.unfinished.clone().map_or(Route::ResumeLatest, Route::Resume)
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

fn look(plan: Plan, unfinished: Option<&SaveEntry>, entry: TitleRow) -> Row {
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
            Row::Item("Continue".into(), about.unwrap_or_default())
        }
        TitleRow::Play => Row::Button(if unfinished.is_some() { "New game" } else { "Play" }),
        TitleRow::Mode => Row::Choice("Mode", wording::capitalised(mode)),
        TitleRow::Rules => Row::Choice("Rules", wording::capitalised(rules.as_str())),
        TitleRow::Level if !plan.gravity => Row::Choice("Starting level", "No gravity".into()),
        TitleRow::Level if !rules.latest().has_levels() => {
            Row::Choice("Starting level", "One speed".into())
        }
        TitleRow::Level => Row::Choice("Starting level", plan.level.to_string()),
        TitleRow::Versus => Row::Tab("Versus"),
        TitleRow::Puzzles => Row::Tab("Puzzles"),
        TitleRow::Watch => Row::Tab("Watch"),
        TitleRow::Games => Row::Tab("Your games"),
        TitleRow::Settings => Row::Tab("Settings"),
        TitleRow::Quit => Row::Tab("Quit"),
    }
}

impl Screen for TitleScreen {
    fn id(&self) -> ScreenId {
        ScreenId::Title
    }

    fn enter(&mut self, context: &mut Context) {
        let (had, entry) =
            (self.unfinished.as_ref().map(|save| save.summary.date), self.menu.focused());
        self.unfinished = context.profile.latest_unfinished();
        if entry == TitleRow::Continue
            || had != self.unfinished.as_ref().map(|save| save.summary.date)
        {
            self.menu = Menu::new(&TitleRow::VARIANTS[usize::from(self.unfinished.is_none())..]);
        }
    }

    fn handle(&mut self, intent: Intent, context: &mut Context) -> Command {
        let entry = self.menu.focused();
        match intent {
            Intent::Nav(Nav::Quit) => return Command::Quit,
            Intent::Nav(Nav::Back) => self.menu.navigate(Intent::Focus(Spot::default()), context),
            Intent::Nav(Nav::Confirm) => return self.confirm(context),
            _ if matches!(entry, TitleRow::Mode | TitleRow::Rules | TitleRow::Level) => {
                if let Some(step) = intent.sideways() {
                    context.profile.change_settings(|settings| {
                        change(&mut settings.default_game, entry, step)
                    });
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

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let (plan, theme) = (Plan::from(context.settings().default_game), canvas.theme);
        let category = plan.category;
        logo::draw(canvas, (480.0, 94.0));

        panel::panel(canvas, MENU);
        let mut inside = MENU.inset(16.0, 12.0);
        panel::panel(canvas, PLACES);
        let mut places = PLACES.inset(8.0, 6.0);
        let width = places.width
            / TitleRow::VARIANTS.iter().filter(|entry| entry.is_a_place()).count() as f32;
        for (row, entry, focused) in self.menu.rows() {
            let area = if entry.is_a_place() {
                places.cut_left(width)
            } else {
                inside.cut_top(ROW_HEIGHT + 6.0).inset(0.0, 2.0)
            };
            menu::draw_row(
                canvas,
                area,
                &look(plan, self.unfinished.as_ref(), entry),
                row,
                focused,
            );
        }
        inside = inside.inset(16.0, 0.0);
        let mut about = inside.cut_bottom(98.0);
        canvas.rule(about.cut_top(8.0), theme.line());
        for summary in [category.mode.summary(), category.rules.latest().summary] {
            canvas.text(about.cut_top(25.0), summary, Style::new(16.0, theme.quiet()));
        }
        panel::label(canvas, about, if category.is_race() { "Best time" } else { "High score" });
        match context.profile.records().best(category) {
            Some(best) => canvas.text(
                about,
                &wording::result(category, best.result()),
                Style::new(28.0, theme.accent).bold().right(),
            ),
            None => canvas.text(about, "None yet", Style::new(16.0, theme.quiet()).right()),
        }

        panel::panel(canvas, KEYS);
        keys::list(canvas, KEYS.inset(24.0, 16.0), &context.settings().bindings, category);

        let confirm = match self.menu.focused() {
            TitleRow::Versus | TitleRow::Puzzles | TitleRow::Games | TitleRow::Settings => "Open",
            TitleRow::Watch => "Watch",
            TitleRow::Quit => "Quit",
            TitleRow::Continue => "Continue",
            _ => "Play",
        };
        keys::footer(
            canvas,
            &[
                (&[Nav::Confirm], confirm),
                (&[Nav::Up, Nav::Down], "Choose"),
                (&[Nav::Left, Nav::Right], "Change"),
                (&[Nav::Quit], "Quit"),
            ],
        );
    }
}
