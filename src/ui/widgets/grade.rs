//! A move's grade as a badge, which has a sign as board as a colour.

use crate::coach::Grade;
use crate::gfx::{Area, CAUTION, DANGER, DOUBT, ON_SIGNAL, PRAISE, Point, Rgba};
use crate::ui::canvas::{Canvas, Style};
use crate::ui::layout::{Align, Gap, Node, TextSize, custom, row, text};
use crate::ui::wording;

pub fn colour(grade: Grade) -> Rgba {
    match grade {
        Grade::Best | Grade::Good => PRAISE,
        Grade::Inaccuracy => DOUBT,
        Grade::Mistake => CAUTION,
        Grade::Blunder => DANGER,
    }
}

pub fn badge<'a>(grade: Grade, size: f32) -> Node<'a> {
    custom(move |canvas, area| draw_badge(canvas, area.centre(), size, grade))
        .width(size)
        .height(size)
}

/// With the grade's name beside it.
pub fn headline<'a>(grade: Grade) -> Node<'a> {
    let name = text(wording::coach::grade(grade)).size(TextSize::Large).bold();
    row([badge(grade, TextSize::Heading.units()), name]).gap(Gap::Small).align(Align::Centre)
}

fn draw_badge(canvas: &mut Canvas, (x, y): Point, size: f32, grade: Grade) {
    let disc = Area::around((x, y), size, size);
    canvas.rounded(disc, size / 2.0, colour(grade));
    let sign = match grade {
        Grade::Best => "!",
        Grade::Inaccuracy => "?!",
        Grade::Mistake => "?",
        Grade::Blunder => "??",
        Grade::Good => {
            let tick = [(-0.24, 0.0), (-0.06, 0.18), (0.24, -0.18)]
                .map(|(dx, dy)| (x + dx * size, y + dy * size));
            return canvas.line(&tick, size / 8.0, ON_SIGNAL);
        }
    };
    canvas.text(disc, sign, Style::new(size * 0.64, ON_SIGNAL).bold().centred());
}
