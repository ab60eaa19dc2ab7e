//! Nodes of text.

use std::borrow::Cow;

use super::node::{Content, Node};
use super::style::{Ink, TextSize};

/// One line. Where room is short it shrinks, and then is cut short.
pub fn text<'a>(words: impl Into<Cow<'a, str>>) -> Node<'a> {
    Node::of(Content::Line(words.into()))
}

/// As many lines as its width makes it need.
pub fn paragraph<'a>(words: impl Into<Cow<'a, str>>) -> Node<'a> {
    Node::of(Content::Paragraph(words.into()))
}

pub fn heading<'a>(words: impl Into<Cow<'a, str>>) -> Node<'a> {
    text(words).size(TextSize::Heading).bold()
}

/// A small heading in capitals.
pub fn label<'a>(words: &str) -> Node<'a> {
    text(words.to_uppercase()).size(TextSize::Caption).ink(Ink::Quiet).bold()
}

/// A quiet paragraph, for help and asides.
pub fn note<'a>(words: impl Into<Cow<'a, str>>) -> Node<'a> {
    paragraph(words).size(TextSize::Small).ink(Ink::Quiet)
}
