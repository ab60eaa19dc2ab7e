//! The surfaces that text sits on, so that it can be read over any background.

use crate::ui::canvas::{Canvas, Style};
use crate::ui::geometry::Area;

pub const RADIUS: f32 = 10.0;

/// Lets a little of the background through.
pub const OPACITY: f32 = 0.86;

pub fn panel(canvas: &mut Canvas, area: Area) {
    surface(canvas, area, OPACITY);
}

/// Opaque, to lie over other things.
pub fn card(canvas: &mut Canvas, area: Area) {
    surface(canvas, area, 1.0);
}

fn surface(canvas: &mut Canvas, area: Area, opacity: f32) {
    canvas.rounded(area, RADIUS, canvas.theme.panel.faded(opacity));
    canvas.outline(area, RADIUS, 1.0, canvas.theme.line());
}

/// A small heading in capitals.
pub fn label(canvas: &mut Canvas, area: Area, text: &str) {
    canvas.text(area, &text.to_uppercase(), Style::new(14.0, canvas.theme.quiet()).bold());
}

/// A label with its value below, in the top of `area`, which shrinks.
pub fn figure(canvas: &mut Canvas, area: &mut Area, name: &str, value: &str, style: Style) {
    label(canvas, area.cut_top(22.0), name);
    canvas.text(area.cut_top(style.leading()), value, style);
}

/// A name on the left and its value on the right.
pub fn entry(canvas: &mut Canvas, area: Area, name: &str, value: &str) {
    let style = Style::new(17.0, canvas.theme.text).bold().right();
    let room = area.width - canvas.width_of(value, style) - 8.0;
    canvas.text(Area { width: room, ..area }, name, Style::new(16.0, canvas.theme.quiet()));
    canvas.text(area, value, style);
}
