//! A picture of a plain pad.

use crate::controls::PadButton;
use crate::gfx::{Area, Point, Rgba};
use crate::ui::canvas::Canvas;

/// Each button's place about the pad's centre, and the radius of its corners.
const BUTTONS: [(PadButton, Area, f32); 12] = [
    (PadButton::LeftShoulder, Area::around((-128.0, -104.0), 104.0, 18.0), 9.0),
    (PadButton::RightShoulder, Area::around((128.0, -104.0), 104.0, 18.0), 9.0),
    (PadButton::Up, Area::around((-132.0, -32.0), 32.0, 40.0), 6.0),
    (PadButton::Down, Area::around((-132.0, 44.0), 32.0, 40.0), 6.0),
    (PadButton::Left, Area::around((-170.0, 6.0), 40.0, 32.0), 6.0),
    (PadButton::Right, Area::around((-94.0, 6.0), 40.0, 32.0), 6.0),
    (PadButton::Select, Area::around((-26.0, 30.0), 40.0, 16.0), 8.0),
    (PadButton::Start, Area::around((26.0, 30.0), 40.0, 16.0), 8.0),
    (PadButton::Y, Area::around((132.0, -36.0), 40.0, 40.0), 20.0),
    (PadButton::A, Area::around((132.0, 48.0), 40.0, 40.0), 20.0),
    (PadButton::X, Area::around((90.0, 6.0), 40.0, 40.0), 20.0),
    (PadButton::B, Area::around((174.0, 6.0), 40.0, 40.0), 20.0),
];

pub fn draw(canvas: &mut Canvas, (x, y): Point, colour_of: impl Fn(PadButton) -> Rgba) {
    let (body, theme) = (Area::around((x, y + 6.0), 456.0, 192.0), canvas.theme);
    canvas.rounded(body, 96.0, theme.text.faded(0.07));
    canvas.outline(body, 96.0, 2.0, theme.text.faded(0.3));
    for (button, area, radius) in BUTTONS {
        canvas.rounded(Area { x: x + area.x, y: y + area.y, ..area }, radius, colour_of(button));
    }
}
