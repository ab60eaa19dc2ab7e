//! The frame of a screen: a header, a body and key hints, at a width that is easy to read.

use super::hints::{KeyHint, footer};
use crate::i18n::Message;
use crate::ui::layout::{Align, Gap, Node, column, heading, row, spacer};

const WIDEST: f32 = 1120.0;
const TALLEST: f32 = 900.0;

/// Fills the window. The body is given all the room between the other two, and holds the notices.
pub fn page<'a>(
    header: Node<'a>,
    body: Node<'a>,
    hints: impl IntoIterator<Item = KeyHint<'a>>,
) -> Node<'a> {
    let parts = column([header.rigid(), body.grow().holds_notices(), footer(hints)]);
    let line = row([parts.gap(Gap::Medium).grow().max_width(WIDEST)]).justify(Align::Centre);
    let frame = column([line.grow().max_height(TALLEST)]).justify(Align::Centre);
    frame.padding_xy(Gap::Huge, Gap::Large)
}

/// A screen's name, with something at the other end of its bar.
pub fn title_bar_with<'a>(title: Message, aside: Node<'a>) -> Node<'a> {
    let title = heading(title).padding_x(Gap::Large);
    row([title, spacer(), aside]).align(Align::Centre).panel()
}

pub fn title_bar<'a>(title: Message) -> Node<'a> {
    title_bar_with(title, Node::default())
}
