//! Nodes of text.

use super::node::{Content, Node, Setting};
use super::style::{Ink, TextSize};
use crate::i18n::Message;

/// It asks for one line, and is fitted to its room as `Canvas::text` does.
pub fn text<'a>(words: Message) -> Node<'a> {
    Node::of(Content::Message(words, Setting::Line))
}

/// As many lines as its width makes it need.
pub fn paragraph<'a>(words: Message) -> Node<'a> {
    Node::of(Content::Message(words, Setting::Paragraph))
}

pub fn heading<'a>(words: Message) -> Node<'a> {
    text(words).size(TextSize::Heading).bold()
}

/// A small heading in capitals.
pub fn label<'a>(words: Message) -> Node<'a> {
    Node::of(Content::Message(words, Setting::Capitals))
        .size(TextSize::Caption)
        .ink(Ink::Quiet)
        .bold()
}

/// A quiet paragraph, for help and asides.
pub fn note<'a>(words: Message) -> Node<'a> {
    paragraph(words).size(TextSize::Small).ink(Ink::Quiet)
}
