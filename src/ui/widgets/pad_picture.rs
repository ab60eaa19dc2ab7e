//! A picture of a plain pad.

use crate::controls::PadButton;
use crate::gfx::Area;
use crate::ui::layout::{Ink, Node, custom};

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

pub fn pad_picture<'a>(ink_of: impl Fn(PadButton) -> Ink + 'a) -> Node<'a> {
    let picture = custom(move |canvas, room| {
        let ((x, y), theme) = (room.centre(), canvas.theme);
        let body = Area::around((x, y + 6.0), 456.0, 192.0);
        canvas.rounded(body, 96.0, Ink::Faint.colour(theme));
        canvas.outline(body, 96.0, 2.0, Ink::Edge.colour(theme));
        for (button, area, radius) in BUTTONS {
            canvas.rounded(
                Area { x: x + area.x, y: y + area.y, ..area },
                radius,
                ink_of(button).fill(theme),
            );
        }
    });
    picture.height(250.0)
}
