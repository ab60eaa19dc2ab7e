//! The frame of a screen: a header, a body and key hints, at a width that is easy to read.

use super::hints::{KeyHint, footer};
use super::menu_row::ROW_HEIGHT;
use crate::ui::input::{Intent, MenuPosition};
use crate::ui::layout::{Align, Gap, Ink, Node, column, heading, row, spacer, text};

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
pub fn title_bar_with<'a>(title: &'a str, aside: Node<'a>) -> Node<'a> {
    let title = heading(title).padding_x(Gap::Large);
    row([title, spacer(), aside]).align(Align::Centre).panel()
}

pub fn title_bar(title: &str) -> Node<'_> {
    title_bar_with(title, Node::default())
}

/// The names of a screen's pages, which are the first row of its menu.
pub struct TabBar<'a> {
    pub title: &'a str,
    pub names: Vec<&'a str>,
    pub current: usize,
    pub is_focused: bool,
}

impl<'a> TabBar<'a> {
    pub fn view(self) -> Node<'a> {
        const NARROWEST: f32 = 96.0;
        let tab = |(column, name)| {
            let (fill, ink) = match (column == self.current, self.is_focused) {
                (true, true) => (Some(Ink::Accent), Ink::OnAccent),
                (true, false) => (Some(Ink::Line), Ink::Accent),
                (false, _) => (None, Ink::Quiet),
            };
            let name = text(name).bold().ink(ink).text_align(Align::Centre);
            let tab = name.min_width(NARROWEST).padding_x(Gap::Large).fill(fill);
            tab.on_click(Intent::Focus(MenuPosition { row: 0, column }))
        };
        let tabs = row(self.names.into_iter().enumerate().map(tab));
        title_bar_with(self.title, tabs.height(ROW_HEIGHT))
    }
}
