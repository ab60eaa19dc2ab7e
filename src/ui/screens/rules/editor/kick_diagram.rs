//! A kick list as numbered squares round the place where the piece is.

use super::table::Kick;
use crate::engine::{Cell, KickTests, Kind, Orientation, RuleSection, RuleValue};
use crate::ui::canvas::Style;
use crate::ui::input::Touch;
use crate::ui::prelude::*;
use crate::ui::screens::rules::draft::{FieldId, RuleDraft};
use crate::ui::widgets::board_view::lone_piece;

const SQUARE: f32 = 40.0;
const PIECE_CELL: f32 = 15.0;
const REACH: i8 = KickTests::FURTHEST;

/// `lit` is the entry in focus. While the list is open, a click on a square is an `Intent::Touch`.
pub fn kick_diagram<'a>(
    draft: &RuleDraft,
    field: FieldId,
    lit: Option<usize>,
    is_open: bool,
) -> Node<'a> {
    let RuleValue::Kicks(kicks) = draft.value(field) else { return Node::default() };
    let parts = [
        rotation(draft, field),
        squares(kicks.clone(), lit, is_open),
        note(msg!("table-kick-diagram")),
        note(msg!("table-kick-clicks")).when(is_open),
    ];
    column(parts).gap(Gap::Small).text_align(Align::Centre)
}

/// A piece before and after.
fn rotation<'a>(draft: &RuleDraft, field: FieldId) -> Node<'a> {
    let kind = if field.section == RuleSection::IKicks { Kind::I } else { Kind::T };
    let piece = |way: Option<&str>| {
        let quarters =
            ["north", "east", "south", "west"].into_iter().position(|name| Some(name) == way)?;
        let piece = draft.rules().new_piece(draft.rules().pieces.form(kind)?);
        Some(lone_piece(piece.facing(Orientation::CLOCKWISE[quarters]), PIECE_CELL))
    };
    let arrow = custom(|canvas, area| {
        let ((x, y), colour) = (area.centre(), canvas.theme.quiet);
        canvas.line(&[(x - 9.0, y), (x + 9.0, y)], 2.4, colour);
        canvas.line(&[(x + 3.0, y - 6.0), (x + 9.0, y), (x + 3.0, y + 6.0)], 2.4, colour);
    });
    let mut ways = field.key.split("_to_");
    let parts = [
        optional(piece(ways.next())),
        arrow.width(SQUARE).height(PIECE_CELL),
        optional(piece(ways.next())),
    ];
    row(parts).align(Align::Centre).justify(Align::Centre).height(4.5 * PIECE_CELL).rigid()
}

fn squares<'a>(kicks: Vec<Kick>, lit: Option<usize>, is_open: bool) -> Node<'a> {
    let side = 2 * REACH.unsigned_abs() + 1;
    cells((side, side), SQUARE, move |canvas, grid| {
        let theme = canvas.theme;
        for (x, y) in (-REACH..=REACH).flat_map(|x| (-REACH..=REACH).map(move |y| (x, y))) {
            let area =
                canvas.area(grid.cell((REACH + x).into(), (REACH - y).into())).inset(2.0, 2.0);
            let lit = lit.filter(|&place| kicks.get(place) == Some(&(x, y)));
            let place = lit.or(kicks.iter().position(|&kick| kick == (x, y)));
            let (fill, ink) = match (lit, place) {
                (Some(_), _) => (Ink::Accent, Ink::OnAccent),
                (_, Some(_)) => (Ink::Tint, Ink::Text),
                _ => (Ink::Faint, Ink::Text),
            };
            canvas.rounded(area, Corners::Key.radius(theme), fill.fill(theme));
            if (x, y) == (0, 0) {
                canvas.outline(area, Corners::Key.radius(theme), 2.0, theme.accent_text);
            } else if is_open {
                canvas.hotspot(area, None, Some(Intent::Touch(Cell { x, y }, Touch::Paint)));
            }
            if let Some(place) = place {
                let style = Style::new(TextSize::Body.units(), ink.colour(theme)).bold().centred();
                canvas.text(area, &(place + 1).to_string(), style);
            }
        }
    })
}
