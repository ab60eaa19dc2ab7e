use strum::VariantArray;

use super::puzzles::PuzzleBrowser;
use super::versus::VersusMenu;
use super::{PlayScreen, WatchScreen, games, settings};
use crate::bot::{Bot, Strength};
use crate::engine::{Level, Mode, Rules};
use crate::play::Plan;
use crate::store::{Favourite, SaveEntry};
use crate::ui::canvas::{Canvas, Style};
use crate::ui::geometry::Area;
use crate::ui::input::{Intent, Nav, Spot};
use crate::ui::screen::{Command, Context, Screen};
use crate::ui::sound::Sound;
use crate::ui::widgets::menu::{self, Menu, ROW_HEIGHT, Row, cycled};
use crate::ui::widgets::{keys, logo, panel};
use crate::ui::wording;

const MENU: Area = Area::new(70.0, 178.0, 460.0, 400.0);
const PLACES: Area = Area::new(70.0, 590.0, 820.0, 58.0);
const KEYS: Area = Area { x: 542.0, width: 348.0, ..MENU };

#[derive(Clone, Copy, PartialEq, strum::VariantArray)]
enum Entry {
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

impl Entry {
    /// It is one of those side by side under the panels.
    fn is_a_place(self) -> bool {
        self as usize > Self::Level as usize
    }
}

pub struct TitleScreen {
    menu: Menu<Entry>,
    unfinished: Option<SaveEntry>,
}

impl TitleScreen {
    pub fn new() -> Self {
        Self { menu: Menu::new(&Entry::VARIANTS[1..]), unfinished: None }
    }

    fn confirm(&mut self, context: &mut Context) -> Command {
        let plan = Plan::from(context.settings().favourite);
        match self.menu.focused() {
            Entry::Continue => {
                match self.unfinished.take().and_then(|save| PlayScreen::resume(&save, context)) {
                    Some(screen) => Command::push(screen),
                    None => {
                        self.enter(context);
                        Command::Stay
                    }
                }
            }
            Entry::Watch => {
                Command::push(WatchScreen::new(plan, Bot::BuiltIn(Strength::FULL), context))
            }
            Entry::Versus => Command::push(VersusMenu::new()),
            Entry::Puzzles => Command::push(PuzzleBrowser::new()),
            Entry::Games => Command::push(games::screen(context)),
            Entry::Settings => Command::push(settings::screen(context)),
            Entry::Quit => Command::Quit,
            _ => Command::push(PlayScreen::new(plan, context)),
        }
    }
}

fn change(favourite: &mut Favourite, entry: Entry, step: isize) {
    match entry {
        Entry::Mode => favourite.mode = cycled(Mode::VARIANTS, favourite.mode, step),
        Entry::Rules => {
            favourite.rules = cycled(&Rules::ALL, favourite.rules, step);
            favourite.level = favourite.rules.first_level();
        }
        Entry::Level => {
            // In zen, no gravity comes just before the first level.
            let (plan, first) = (Plan::from(*favourite), favourite.rules.first_level());
            let levels =
                (first.0..=favourite.rules.starting_levels.end().0).map(|level| Some(Level(level)));
            let speeds: Vec<_> =
                (favourite.mode == Mode::Zen).then_some(None).into_iter().chain(levels).collect();
            let speed = cycled(&speeds, plan.gravity.then_some(plan.level), step);
            favourite.level = speed.unwrap_or(first);
            if favourite.mode == Mode::Zen {
                favourite.zen_gravity = speed.is_some();
            }
        }
        _ => {}
    }
}

fn look(plan: Plan, unfinished: Option<&SaveEntry>, entry: Entry) -> Row {
    let (rules, mode) = (plan.category.rules, plan.category.mode);
    match entry {
        Entry::Continue => {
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
        Entry::Play => Row::Button(if unfinished.is_some() { "New game" } else { "Play" }),
        Entry::Mode => Row::Choice("Mode", wording::capitalised(mode)),
        Entry::Rules => Row::Choice("Rules", wording::capitalised(rules.name)),
        Entry::Level if !plan.gravity => Row::Choice("Starting level", "No gravity".into()),
        Entry::Level if !rules.has_levels() => Row::Choice("Starting level", "One speed".into()),
        Entry::Level => Row::Choice("Starting level", plan.level.to_string()),
        Entry::Versus => Row::Tab("Versus"),
        Entry::Puzzles => Row::Tab("Puzzles"),
        Entry::Watch => Row::Tab("Watch"),
        Entry::Games => Row::Tab("Your games"),
        Entry::Settings => Row::Tab("Settings"),
        Entry::Quit => Row::Tab("Quit"),
    }
}

impl Screen for TitleScreen {
    fn name(&self) -> &'static str {
        "title"
    }

    fn enter(&mut self, context: &mut Context) {
        let (had, entry) =
            (self.unfinished.as_ref().map(|save| save.summary.date), self.menu.focused());
        self.unfinished = context.profile.latest_unfinished();
        if entry == Entry::Continue || had != self.unfinished.as_ref().map(|save| save.summary.date)
        {
            self.menu = Menu::new(&Entry::VARIANTS[usize::from(self.unfinished.is_none())..]);
        }
    }

    fn handle(&mut self, intent: Intent, context: &mut Context) -> Command {
        let entry = self.menu.focused();
        match intent {
            Intent::Nav(Nav::Quit) => return Command::Quit,
            Intent::Nav(Nav::Back) => self.menu.navigate(Intent::Focus(Spot::default()), context),
            Intent::Nav(Nav::Confirm) => return self.confirm(context),
            _ if matches!(entry, Entry::Mode | Entry::Rules | Entry::Level) => {
                if let Some(step) = intent.sideways() {
                    context
                        .profile
                        .change_settings(|settings| change(&mut settings.favourite, entry, step));
                    context.play(Sound::Menu);
                }
            }
            Intent::Nav(Nav::Left)
                if entry.is_a_place() && Entry::VARIANTS[entry as usize - 1].is_a_place() =>
            {
                self.menu.navigate(Intent::Nav(Nav::Up), context)
            }
            Intent::Nav(Nav::Right) if entry.is_a_place() && entry != Entry::Quit => {
                self.menu.navigate(Intent::Nav(Nav::Down), context)
            }
            _ => {}
        }
        self.menu.navigate(intent, context);
        Command::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let (plan, theme) = (Plan::from(context.settings().favourite), canvas.theme);
        let category = plan.category;
        logo::draw(canvas, (480.0, 94.0));

        panel::panel(canvas, MENU);
        let mut inside = MENU.inset(16.0, 12.0);
        panel::panel(canvas, PLACES);
        let mut places = PLACES.inset(8.0, 6.0);
        let width =
            places.width / Entry::VARIANTS.iter().filter(|entry| entry.is_a_place()).count() as f32;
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
        for summary in [wording::mode_summary(category.mode), category.rules.summary] {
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
            Entry::Versus | Entry::Puzzles | Entry::Games | Entry::Settings => "Open",
            Entry::Watch => "Watch",
            Entry::Quit => "Quit",
            Entry::Continue => "Continue",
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
