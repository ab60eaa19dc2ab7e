//! The menu over a paused game.

use crate::controls::Action;
use crate::engine::Rules;
use crate::ui::canvas::{Canvas, Style};
use crate::ui::geometry::Area;
use crate::ui::input::{Intent, Nav};
use crate::ui::screen::Context;
use crate::ui::widgets::keys::{self, nav_hint};
use crate::ui::widgets::menu::{Menu, Row};
use crate::ui::widgets::panel;

const CARD: Area = Area::around((480.0, 350.0), 680.0, 450.0);

/// What to do with the game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Choice {
    Resume,
    Restart,
    Title,
    Quit,
}

pub struct Pause {
    menu: Menu<Choice>,
    /// The restart key was pressed in a long game, and must be meant.
    asking_restart: bool,
}

impl Pause {
    pub fn new() -> Self {
        Self {
            menu: Menu::new(&[Choice::Resume, Choice::Restart, Choice::Title, Choice::Quit]),
            asking_restart: false,
        }
    }

    pub fn asking_restart() -> Self {
        Self { menu: Menu::new(&[Choice::Restart, Choice::Resume]), asking_restart: true }
    }

    pub fn name(&self) -> &'static str {
        if self.asking_restart { "restart?" } else { "pause" }
    }

    pub fn handle(
        &mut self,
        intent: Intent,
        game_is_long: bool,
        context: &mut Context,
    ) -> Option<Choice> {
        match intent {
            Intent::Nav(Nav::Confirm) => return Some(self.menu.focused()),
            Intent::Nav(Nav::Back) | Intent::Act(Action::Pause) => return Some(Choice::Resume),
            Intent::Nav(Nav::Quit) if !self.asking_restart => return Some(Choice::Quit),
            Intent::Nav(nav) => self.menu.navigate(nav, context),
            Intent::Act(Action::Restart) if game_is_long && !self.asking_restart => {
                *self = Self::asking_restart()
            }
            Intent::Act(Action::Restart) => return Some(Choice::Restart),
            _ => {}
        }
        None
    }

    pub fn draw(&self, canvas: &mut Canvas, rules: &Rules, context: &Context) {
        canvas.dim();
        if self.asking_restart {
            return self.draw_question(canvas, context);
        }
        panel::card(canvas, CARD);
        let mut inside = CARD.inset(20.0, 18.0);
        let mut left = inside.cut_left(290.0);
        canvas.text(
            left.cut_top(76.0).inset(16.0, 0.0),
            "Paused",
            Style::new(36.0, canvas.theme.text).bold(),
        );
        self.menu.draw(canvas, &mut left, look);
        keys::list(canvas, inside.inset(0.0, 2.0).inset(16.0, 0.0), &context.bindings, rules);
        keys::footer(
            canvas,
            &[
                nav_hint(&[Nav::Confirm], "Select"),
                nav_hint(&[Nav::Up, Nav::Down], "Choose"),
                nav_hint(&[Nav::Back], "Resume"),
                nav_hint(&[Nav::Quit], "Quit"),
            ],
        );
    }

    fn draw_question(&self, canvas: &mut Canvas, context: &Context) {
        let card = Area::around(CARD.centre(), 400.0, 226.0);
        panel::card(canvas, card);
        let mut inside = card.inset(20.0, 18.0);
        canvas.text(
            inside.cut_top(52.0).inset(16.0, 0.0),
            "Start again?",
            Style::new(30.0, canvas.theme.text).bold(),
        );
        let warning = "This game ends here. Its score is kept.";
        canvas.text(
            inside.cut_top(30.0).inset(16.0, 0.0),
            warning,
            Style::new(16.0, canvas.theme.quiet()),
        );
        inside.cut_top(14.0);
        self.menu.draw(canvas, &mut inside, look);
        let restart = context.bindings.keys(Action::Restart).take(1).map(keys::Cap::Key).collect();
        keys::footer(
            canvas,
            &[
                nav_hint(&[Nav::Confirm], "Select"),
                (restart, "Restart"),
                nav_hint(&[Nav::Back], "Resume"),
            ],
        );
    }
}

fn look(choice: Choice) -> Row {
    Row::Button(match choice {
        Choice::Resume => "Resume",
        Choice::Restart => "Restart",
        Choice::Title => "End game",
        Choice::Quit => "Quit",
    })
}
