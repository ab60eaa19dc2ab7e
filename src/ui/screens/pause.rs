//! The menu over a paused game.

use std::time::{Duration, Instant};

use crate::controls::Action;
use crate::gfx::{Area, STAGE};
use crate::store::Category;
use crate::trace::ScreenId;
use crate::ui::canvas::{Canvas, Style};
use crate::ui::input::{Intent, Nav};
use crate::ui::screen::Context;
use crate::ui::widgets::keys::{self, Hint};
use crate::ui::widgets::menu::{Menu, Row};
use crate::ui::widgets::panel;

/// On either side of the well, so that a resumed game can be seen before it moves.
const MENU: Area = Area::new(14.0, 96.0, 302.0, 530.0);
const KEYS: Area = Area { x: 644.0, ..MENU };
/// A second press sooner than this is the key bouncing, not the player.
const BOUNCE: Duration = Duration::from_millis(150);

/// What to do with the game.
#[derive(Clone, Copy, PartialEq, Eq, strum::VariantArray)]
pub enum Choice {
    Resume,
    Restart,
    Save,
    Settings,
    Edit,
    Leave,
    End,
    Quit,
}

pub struct Pause {
    menu: Menu<Choice>,
    /// When the restart key was pressed in a long game; it must be pressed again.
    asked_restart: Option<Instant>,
}

impl Pause {
    pub fn new() -> Self {
        Self { menu: Menu::new(<Choice as strum::VariantArray>::VARIANTS), asked_restart: None }
    }

    pub fn asking_restart(now: Instant) -> Self {
        Self { menu: Menu::new([Choice::Resume, Choice::Restart]), asked_restart: Some(now) }
    }

    pub fn id(&self) -> ScreenId {
        if self.asked_restart.is_some() { ScreenId::RestartQuestion } else { ScreenId::Pause }
    }

    pub fn handle(
        &mut self,
        intent: Intent,
        game_is_long: bool,
        context: &mut Context,
    ) -> Option<Choice> {
        match (intent, self.asked_restart) {
            (Intent::Nav(Nav::Confirm), _) => return Some(self.menu.focused()),
            (Intent::Nav(Nav::Back) | Intent::Act(Action::Pause), _) => {
                return Some(Choice::Resume);
            }
            (Intent::Nav(Nav::Quit), None) => return Some(Choice::Quit),
            (Intent::Act(Action::Restart), None) if game_is_long => {
                *self = Self::asking_restart(context.now)
            }
            (Intent::Act(Action::Restart), asked)
                if asked.is_none_or(|asked| context.now >= asked + BOUNCE) =>
            {
                return Some(Choice::Restart);
            }
            _ => self.menu.navigate(intent, context),
        }
        None
    }

    pub fn draw(&self, canvas: &mut Canvas, category: Category, note: &str, context: &Context) {
        let (theme, device, bindings) = (canvas.theme, canvas.device, &context.settings().bindings);
        if self.asked_restart.is_some() {
            canvas.dim();
            let again = Hint::action(Action::Restart, bindings, device, "Restart");
            return self.menu.draw_over_game(
                canvas,
                STAGE.centre(),
                ["Start again?", "This game would end here."],
                Some(again),
                look,
            );
        }
        let hints =
            keys::nav_hints(device, &[(&[Nav::Confirm], "Select"), (&[Nav::Back], "Resume")]);
        let mut left = panel::dialog(canvas, MENU, &hints).inset(-6.0, 0.0);
        canvas.text(
            left.cut_top(56.0).inset(16.0, 0.0),
            "Paused",
            Style::new(36.0, theme.text).bold(),
        );
        canvas.text(left.cut_top(24.0).inset(16.0, 0.0), note, Style::new(16.0, theme.quiet()));
        left.cut_top(16.0);
        self.menu.draw(canvas, &mut left, look);
        let inside = panel::card_with_hints(
            canvas,
            KEYS,
            &[Hint::nav(&[Nav::Quit], device, "Save and quit")],
        );
        keys::list(canvas, inside, bindings, category);
    }
}

fn look(choice: Choice) -> Row {
    Row::Button(match choice {
        Choice::Resume => "Resume",
        Choice::Restart => "Restart",
        Choice::Settings => "Settings",
        Choice::Save => "Save a copy",
        Choice::Edit => "Open in the editor",
        Choice::Leave => "Leave for later",
        Choice::End => "End game",
        Choice::Quit => "Save and quit",
    })
}
