use super::PlayScreen;
use crate::engine::{Level, Mode, Rules};
use crate::play::Plan;
use crate::store::Category;
use crate::ui::canvas::{Canvas, Style};
use crate::ui::geometry::Area;
use crate::ui::input::{Intent, Nav};
use crate::ui::screen::{Command, Context, Screen};
use crate::ui::sound::Sound;
use crate::ui::widgets::keys::{self, nav_hint};
use crate::ui::widgets::menu::{Menu, Row, cycled};
use crate::ui::widgets::{logo, panel};
use crate::ui::wording;

const MENU: Area = Area::new(70.0, 206.0, 460.0, 442.0);
const KEYS: Area = Area::new(542.0, 206.0, 348.0, 442.0);

#[derive(Clone, Copy, PartialEq)]
enum Entry {
    Play,
    Rules,
    Level,
    Quit,
}

pub struct TitleScreen {
    menu: Menu<Entry>,
    plan: Plan,
}

impl TitleScreen {
    pub fn new(plan: Option<Plan>) -> Self {
        let category = Category { rules: &Rules::MODERN, mode: Mode::Marathon };
        let plan =
            plan.unwrap_or(Plan { category, level: category.rules.first_level(), seed: None });
        Self {
            menu: Menu::new(&[Entry::Play, Entry::Rules, Entry::Level, Entry::Quit]),
            plan: Plan { seed: None, ..plan },
        }
    }

    fn change(&mut self, step: isize, context: &mut Context) {
        let rules = &mut self.plan.category.rules;
        match self.menu.focused() {
            Entry::Rules => {
                *rules = cycled(&Rules::ALL, rules, step);
                self.plan.level = rules.first_level();
            }
            Entry::Level if rules.has_levels() => {
                let levels: Vec<_> =
                    (rules.first_level().0..=rules.starting_levels.end().0).map(Level).collect();
                self.plan.level = cycled(&levels, self.plan.level, step);
            }
            _ => return,
        }
        context.sounds.push(Sound::Menu);
    }

    fn look(&self, entry: Entry) -> Row {
        let rules = self.plan.category.rules;
        match entry {
            Entry::Play => Row::Button("Play"),
            Entry::Rules => Row::Choice("Rules", wording::capitalised(rules.name)),
            Entry::Level if rules.has_levels() => {
                Row::Choice("Starting level", self.plan.level.to_string())
            }
            Entry::Level => Row::Choice("Starting level", "One speed".into()),
            Entry::Quit => Row::Button("Quit"),
        }
    }
}

impl Screen for TitleScreen {
    fn name(&self) -> &'static str {
        "title"
    }

    fn handle(&mut self, intent: Intent, context: &mut Context) -> Command {
        let Intent::Nav(nav) = intent else { return Command::Stay };
        match (nav, self.menu.focused()) {
            (Nav::Quit, _) | (Nav::Confirm, Entry::Quit) => return Command::Quit,
            (Nav::Confirm, _) => {
                return Command::Push(Box::new(PlayScreen::new(self.plan, context)));
            }
            (Nav::Left, _) => self.change(-1, context),
            (Nav::Right, _) => self.change(1, context),
            _ => self.menu.navigate(nav, context),
        }
        Command::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let (category, theme) = (self.plan.category, canvas.theme);
        logo::draw(canvas, (480.0, 108.0));

        panel::panel(canvas, MENU);
        let mut inside = MENU.inset(16.0, 14.0);
        self.menu.draw(canvas, &mut inside, |entry| self.look(entry));
        inside.cut_top(14.0);
        inside = inside.inset(16.0, 0.0);
        canvas.rule(inside.cut_top(18.0), theme.line());
        panel::label(canvas, inside.cut_top(22.0), category.rules.name);
        canvas.paragraph(
            inside.cut_top(30.0),
            category.rules.summary,
            Style::new(16.0, theme.text),
        );
        inside.cut_top(20.0);
        let best = context.profile.records().best(category).map_or(0, |record| record.score);
        panel::figure(
            canvas,
            &mut inside,
            "High score",
            &wording::number(best),
            Style::new(40.0, theme.accent).bold(),
        );

        panel::panel(canvas, KEYS);
        keys::list(canvas, KEYS.inset(24.0, 16.0), &context.bindings, category.rules);

        let confirm = if self.menu.focused() == Entry::Quit { "Quit" } else { "Play" };
        keys::footer(
            canvas,
            &[
                nav_hint(&[Nav::Confirm], confirm),
                nav_hint(&[Nav::Up, Nav::Down], "Choose"),
                nav_hint(&[Nav::Left, Nav::Right], "Change"),
                nav_hint(&[Nav::Quit], "Quit"),
            ],
        );
    }
}
