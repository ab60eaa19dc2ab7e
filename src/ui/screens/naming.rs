//! Asks for a line of text.

use crate::controls::Device;
use crate::gfx::Area;
use crate::ui::canvas::{Canvas, Style};
use crate::ui::input::Nav;
use crate::ui::widgets::text_field::TextField;
use crate::ui::widgets::{keys, panel};

pub fn draw(canvas: &mut Canvas, title: &str, field: &TextField) {
    draw_with_help(canvas, title, "Type a name, or keep this one.", field);
}

pub fn draw_with_help(canvas: &mut Canvas, title: &str, help: &str, field: &TextField) {
    let theme = canvas.theme;
    // A pad's keyboard has hints of its own.
    let (answers, height): (&[(&[Nav], &str)], _) = match canvas.device {
        Device::Keyboard => (&[(&[Nav::Confirm], "Save"), (&[Nav::Back], "Cancel")], 220.0),
        Device::Pad => (&[], 174.0),
    };
    let hints = keys::nav_hints(canvas.device, answers);
    let mut inside =
        panel::dialog(canvas, Area::around((480.0, 360.0), 500.0, height), &hints).inset(12.0, 0.0);
    canvas.text(inside.cut_top(48.0), title, Style::new(30.0, theme.text).bold());
    canvas.text(inside.cut_top(32.0), help, Style::new(16.0, theme.quiet()));
    field.draw(canvas, inside.cut_top(TextField::HEIGHT), true);
}
