//! Values with their names. Each takes its value's colour from `ink`.

use std::borrow::Cow;

use crate::ui::layout::{Align, Gap, Ink, Node, TextSize, column, heading, label, row, text};

/// A label with a large value below it.
pub fn figure<'a>(name: &str, value: impl Into<Cow<'a, str>>) -> Node<'a> {
    column([label(name), heading(value)])
}

/// A name on the left and its value on the right. The name gives way first.
pub fn fact<'a>(name: impl Into<Cow<'a, str>>, value: impl Into<Cow<'a, str>>) -> Node<'a> {
    let parts = [text(name).ink(Ink::Quiet).grow(), text(value).bold().text_align(Align::End)];
    row(parts).gap(Gap::Small).size(TextSize::Small)
}
