//! Values with their names. Each takes its value's colour from `ink`.

use crate::i18n::Message;
use crate::ui::layout::{
    Align, Gap, Ink, Node, TextSize, column, heading, label, paragraph, row, text,
};

/// A label with a large value below it.
pub fn figure<'a>(name: Message, value: Message) -> Node<'a> {
    column([label(name), heading(value)])
}

/// A name on the left and its value on the right. The name gives way first.
pub fn fact<'a>(name: Message, value: Message) -> Node<'a> {
    let parts = [text(name).ink(Ink::Quiet).grow(), text(value).bold().text_align(Align::End)];
    row(parts).gap(Gap::Small).size(TextSize::Small)
}

/// A panel with a label over its body.
pub fn titled<'a>(title: Message, body: Node<'a>) -> Node<'a> {
    column([label(title), body]).gap(Gap::Small).panel()
}

/// Says why there is nothing to show, in the middle of the spare room.
pub fn placeholder<'a>(words: Message) -> Node<'a> {
    const WIDEST: f32 = 520.0;
    let words = paragraph(words).ink(Ink::Quiet).text_align(Align::Centre).grow().max_width(WIDEST);
    column([row([words]).justify(Align::Centre)]).justify(Align::Centre).grow()
}
