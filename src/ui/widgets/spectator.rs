//! The panels beside a game that is only watched.

use strum::VariantArray;

use super::{keys, panel};
use crate::controls::Action;
use crate::engine::{Button, Game};
use crate::gfx::Area;
use crate::ui::canvas::{Canvas, Style};
use crate::ui::wording;

/// How much of its size the game keeps, to leave them room.
pub const SHRINK: f32 = 0.8;

const ABOUT: Area = Area::new(70.0, 77.0, 124.0, 0.0);
const BUTTONS: Area = Area { x: 766.0, ..ABOUT };
const READING_HEIGHT: f32 = 63.0;

/// Names and values on the left, and on the right the game's buttons, some of them lit.
pub fn draw(
    canvas: &mut Canvas,
    readings: &[(&str, String)],
    game: &Game,
    is_lit: impl Fn(Button) -> bool,
) {
    let about = Area { height: 16.0 + READING_HEIGHT * readings.len() as f32, ..ABOUT };
    panel::panel(canvas, about);
    let mut inside = about.inset(12.0, 10.0);
    for (name, value) in readings {
        panel::figure(
            canvas,
            &mut inside.cut_top(READING_HEIGHT),
            name,
            value,
            Style::new(20.0, canvas.theme.text).bold(),
        );
    }
    let buttons: Vec<_> = Button::VARIANTS
        .iter()
        .copied()
        .filter(|&button| game.position().rules.has(button))
        .collect();
    let area = Area { height: 44.0 + 33.0 * buttons.len() as f32, ..BUTTONS };
    panel::panel(canvas, area);
    let mut inside = area.inset(12.0, 10.0);
    panel::label(canvas, inside.cut_top(24.0), "Keys");
    for button in buttons {
        let cap = inside.cut_top(33.0);
        let ink = keys::blank_cap(canvas, cap, canvas.device, is_lit(button));
        canvas.text(
            cap.inset(4.0, 0.0),
            wording::action(Action::Play(button)),
            Style::new(14.0, ink).bold().centred(),
        );
    }
}
