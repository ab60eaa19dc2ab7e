//! The surfaces that text sits on, so that it can be read over any background.

use super::keys::{self, Hint};
use crate::gfx::{Area, Point, Rgba};
use crate::ui::canvas::{Canvas, Style};
use crate::ui::input::Nav;

pub const RADIUS: f32 = 10.0;

/// The two parts of a screen above its footer.
pub const HEADER: Area = Area::new(70.0, 18.0, 820.0, 62.0);
pub const BODY: Area = Area::new(70.0, 92.0, 820.0, 556.0);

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

/// A screen's name; gives the room to its right.
pub fn header(canvas: &mut Canvas, title: &str) -> Area {
    panel(canvas, HEADER);
    let mut inside = HEADER.inset(16.0, 0.0);
    let style = Style::new(28.0, canvas.theme.text).bold();
    let width = canvas.width_of(title, style).min(240.0);
    canvas.text(inside.cut_left(width + 48.0).inset(16.0, 0.0), title, style);
    inside
}

/// A panel with a label; gives the room under it.
pub fn titled(canvas: &mut Canvas, area: Area, title: &str) -> Area {
    panel(canvas, area);
    let mut inside = area.inset(22.0, 14.0);
    label(canvas, inside.cut_top(22.0), title);
    inside.cut_top(8.0);
    inside
}

/// A card over a dimmed screen, with hints along its foot; gives the room above them.
pub fn dialog(canvas: &mut Canvas, area: Area, hints: &[Hint]) -> Area {
    canvas.dim();
    card_with_hints(canvas, area, hints)
}

pub fn card_with_hints(canvas: &mut Canvas, mut area: Area, hints: &[Hint]) -> Area {
    card(canvas, area);
    canvas.outline(area, RADIUS, 1.5, canvas.theme.text.faded(0.35));
    if hints.iter().any(Hint::has_keys) {
        let foot = area.cut_bottom(46.0);
        canvas.rule(foot, canvas.theme.line());
        keys::hints(canvas, foot, hints);
    }
    area.inset(20.0, 16.0)
}

/// A dialog that only asks.
pub fn question(canvas: &mut Canvas, title: &str, detail: &str, answers: &[(&[Nav], &str)]) {
    let area = Area::around((480.0, 360.0), 480.0, if answers.is_empty() { 150.0 } else { 196.0 });
    let mut inside = dialog(canvas, area, &keys::nav_hints(canvas.device, answers));
    canvas.text(
        inside.cut_top(54.0),
        title,
        Style::new(28.0, canvas.theme.accent).bold().centred(),
    );
    canvas.paragraph(inside, detail, Style::new(17.0, canvas.theme.text).centred());
}

/// A word or number over a well.
pub fn banner(canvas: &mut Canvas, centre: Point, text: &str, width: f32, size: f32) {
    let area = Area::around(centre, width, size + 48.0);
    card(canvas, area);
    canvas.text(
        area.inset(10.0, 0.0),
        text,
        Style::new(size, canvas.theme.accent).bold().centred(),
    );
}

/// A paragraph in the top of `area`, which shrinks.
pub fn prose(canvas: &mut Canvas, area: &mut Area, text: &str) {
    let style = Style::new(17.0, canvas.theme.text);
    for line in canvas.wrap(text, area.width, style) {
        canvas.text(area.cut_top(style.leading()), &line, style);
    }
    area.cut_top(16.0);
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
pub fn entry(canvas: &mut Canvas, area: Area, name: &str, value: &str, ink: Rgba) {
    let style = Style::new(17.0, ink).bold().right();
    let room = area.width - canvas.width_of(value, style) - 8.0;
    canvas.text(Area { width: room, ..area }, name, Style::new(16.0, canvas.theme.quiet()));
    canvas.text(area, value, style);
}
