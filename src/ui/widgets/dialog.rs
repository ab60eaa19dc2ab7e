//! Cards over a dimmed screen.

use super::hints::{KeyHint, hints};
use crate::i18n::Message;
use crate::ui::layout::{
    Align, Gap, Ink, Node, TextSize, centred, column, custom, deferred, heading, note, paragraph,
    row, rule, stack, text,
};

#[derive(Clone, Copy)]
pub enum DialogWidth {
    Narrow = 400,
    Medium = 520,
    Wide = 680,
}

/// An opaque card with hints along its foot.
pub fn card_with_hints<'a>(
    body: Node<'a>,
    keys: impl IntoIterator<Item = KeyHint<'a>>,
) -> Node<'a> {
    let divider = deferred(|canvas| {
        let inset = if canvas.has_bold_panels() { Gap::Large } else { Gap::None };
        column([rule()]).padding_xy(inset, Gap::None)
    });
    let foot = stack([hints(keys).padding(Gap::Medium), divider]);
    let card = column([column([body.grow()]).padding(Gap::Large).grow(), foot]);
    card.card().padding(Gap::None).raised()
}

/// Fades all that was drawn before it and puts that out of the mouse's reach, then shows `front`.
pub fn dimmed(front: Node) -> Node {
    stack([custom(|canvas, _| canvas.dim()), front])
}

/// A card in the middle of a dimmed window: a layer for a `stack`, or a tree to draw last.
pub fn dialog<'a>(
    width: DialogWidth,
    body: Node<'a>,
    keys: impl IntoIterator<Item = KeyHint<'a>>,
) -> Node<'a> {
    let card = card_with_hints(body, keys).width(f32::from(width as u16));
    dimmed(centred(card).padding(Gap::Large))
}

/// A heading and a note, in line with the words of a menu under them. An empty note is left out.
pub fn dialog_heading<'a>(title: Message, detail: Message) -> Node<'a> {
    let has_detail = !detail.is_empty();
    column([heading(title), note(detail).when(has_detail)]).padding_xy(Gap::Large, Gap::Small)
}

/// A dialog that only asks.
pub fn question<'a>(
    title: Message,
    detail: Message,
    answers: impl IntoIterator<Item = KeyHint<'a>>,
) -> Node<'a> {
    let words = column([heading(title).ink(Ink::Accent), paragraph(detail)]);
    let body = words.gap(Gap::Medium).padding(Gap::Small).text_align(Align::Centre);
    dialog(DialogWidth::Medium, body, answers)
}

/// A word or a number on a card, in the middle of the room: a layer for a `stack` over a board.
pub fn banner<'a>(words: Message, size: TextSize) -> Node<'a> {
    const NARROWEST: f32 = 120.0;
    let words = text(words).size(size).bold().ink(Ink::Accent).text_align(Align::Centre);
    let card = words.min_width(NARROWEST).padding_xy(Gap::Huge, Gap::Medium).card();
    centred(row([card])).padding(Gap::Small)
}
