//! The panels beside a position that is set as a task.

use super::keys::{self, Hint};
use super::panel;
use crate::controls::{Action, Bindings};
use crate::engine::{Button, RuleSet};
use crate::gfx::Area;
use crate::ui::canvas::{Canvas, Style};
use crate::ui::wording;

const BRIEF: Area = Area::new(14.0, 429.0, 298.0, 270.0);
pub const TITLE: Area = Area { y: 44.0, height: 40.0, ..BRIEF };
const MOVES: Area = Area { y: 215.0, height: 204.0, ..BRIEF };
/// For the keys that do not move the piece.
pub const KEYS: Area = Area { x: 648.0, y: 489.0, height: 210.0, ..BRIEF };

/// Gives the room under the heading.
pub fn draw(canvas: &mut Canvas, title: &str, heading: &str) -> Area {
    panel::panel(canvas, TITLE);
    canvas.text(
        TITLE.inset(12.0, 0.0),
        title,
        Style::new(18.0, canvas.theme.text).bold().centred(),
    );
    panel::titled(canvas, BRIEF, heading)
}

pub fn draw_moves(canvas: &mut Canvas, rules: &RuleSet, bindings: &Bindings) {
    let buttons = [Button::Soft, Button::Hard, Button::Hold];
    let actions = buttons.into_iter().filter(|&button| rules.has(button)).map(Action::Play);
    let pairs = [
        ([Button::Left, Button::Right], "Move"),
        ([Button::Clockwise, Button::CounterClockwise], "Turn"),
    ]
    .map(|(buttons, meaning)| {
        Hint::pair(buttons.map(Action::Play), bindings, canvas.device, meaning)
    });
    let others = actions
        .map(|action| Hint::action(action, bindings, canvas.device, wording::action(action)));
    let hints: Vec<_> = pairs.into_iter().chain(others).collect();
    keys::column(canvas, MOVES, &hints);
}
