//! A move's grade as a badge, which has a sign as well as a colour.

use crate::coach::{Credit, Judgement, MoveGrade};
use crate::gfx::{Area, CAUTION, DANGER, DOUBT, ON_SIGNAL, PRAISE, Point, Rgba};
use crate::ui::canvas::{Canvas, Style};
use crate::ui::layout::{Align, Gap, Node, TextSize, custom, row, text};
use crate::ui::wording::coach;

#[derive(Clone, Copy)]
enum Sign {
    Text(&'static str),
    /// In parts of the badge's size, from its middle.
    Line(&'static [Point]),
}

const TICK: Sign = Sign::Line(&[(-0.24, 0.0), (-0.06, 0.18), (0.24, -0.18)]);
const OPEN_BOOK: Sign = Sign::Line(&[
    (0.0, -0.12),
    (-0.26, -0.2),
    (-0.26, 0.14),
    (0.0, 0.22),
    (0.0, -0.12),
    (0.26, -0.2),
    (0.26, 0.14),
    (0.0, 0.22),
]);

pub fn colour(grade: MoveGrade) -> Rgba {
    match grade {
        MoveGrade::Best | MoveGrade::Good => PRAISE,
        MoveGrade::Inaccuracy => DOUBT,
        MoveGrade::Mistake => CAUTION,
        MoveGrade::Blunder => DANGER,
    }
}

pub fn badge<'a>(grade: MoveGrade, size: f32) -> Node<'a> {
    let sign = match grade {
        MoveGrade::Best | MoveGrade::Good => TICK,
        MoveGrade::Inaccuracy => Sign::Text("?!"),
        MoveGrade::Mistake => Sign::Text("?"),
        MoveGrade::Blunder => Sign::Text("??"),
    };
    disc(sign, colour(grade), size)
}

pub fn credit_badge<'a>(credit: Credit, size: f32) -> Node<'a> {
    disc(if credit == Credit::HardToFind { Sign::Text("!") } else { OPEN_BOOK }, PRAISE, size)
}

/// With its name beside it.
pub fn headline<'a>(judgement: &Judgement) -> Node<'a> {
    let (grade, size) = (judgement.loss.grade(), TextSize::Heading.units());
    let (badge, name) = match judgement.credit {
        Some(credit) => (credit_badge(credit, size), coach::credit(credit)),
        None => (badge(grade, size), coach::grade(grade)),
    };
    row([badge, text(name).size(TextSize::Large).bold()]).gap(Gap::Small).align(Align::Centre)
}

fn disc<'a>(sign: Sign, colour: Rgba, size: f32) -> Node<'a> {
    let draw = move |canvas: &mut Canvas, area: Area| {
        let (x, y) = area.centre();
        let disc = Area::around((x, y), size, size);
        canvas.rounded(disc, size / 2.0, colour);
        match sign {
            Sign::Text(sign) => {
                canvas.text(disc, sign, Style::new(size * 0.64, ON_SIGNAL).bold().centred())
            }
            Sign::Line(points) => {
                let points =
                    Vec::from_iter(points.iter().map(|(dx, dy)| (x + dx * size, y + dy * size)));
                canvas.line(&points, size / 11.0, ON_SIGNAL);
            }
        }
    };
    custom(draw).width(size).height(size)
}
