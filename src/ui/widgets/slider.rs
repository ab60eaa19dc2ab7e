//! A knob on a track, which the mouse drags.

use crate::gfx::Area;
use crate::ui::input::{Along, Intent};
use crate::ui::layout::{Ink, Node, custom};

const TRACK_HEIGHT: f32 = 6.0;
const KNOB: f32 = 16.0;

/// `share` is from 0 to 1.
pub fn slider<'a>(share: f32, ink: Ink) -> Node<'a> {
    let drawing = custom(move |canvas, area| {
        let (colour, middle) = (ink.colour(canvas.theme), area.centre().1);
        let track = Area::around(area.centre(), area.width, TRACK_HEIGHT);
        let width = track.width * share.clamp(0.0, 1.0);
        canvas.rounded(track, TRACK_HEIGHT, colour.faded(0.25));
        canvas.rounded(Area { width: width.max(TRACK_HEIGHT), ..track }, TRACK_HEIGHT, colour);
        canvas.rounded(Area::around((track.x + width, middle), KNOB, KNOB), KNOB, colour);
    });
    drawing.on_click(Intent::Slide(Along::START))
}
