//! How the rows of a menu look.

use super::slider::slider;
use crate::i18n::Message;
use crate::ui::input::{Intent, MenuPosition, Nav};
use crate::ui::layout::{
    Align, Gap, Highlight, Ink, Node, Stroke, TextSize, custom, row, spacer, text,
};

pub const ROW_HEIGHT: f32 = 40.0;
const CHOOSER_WIDTH: f32 = 236.0;
const SLIDER_WIDTH: f32 = 130.0;
const NARROWEST_CHOOSER: f32 = 180.0;
/// So that the choosers of a narrow menu are in line.
const NARROWEST_NAME: f32 = 112.0;

/// A row's place in its menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RowState {
    pub index: usize,
    pub is_focused: bool,
}

impl RowState {
    /// A menu that has not got the keys has no row lit.
    pub fn lit_if(self, has_keys: bool) -> Self {
        Self { is_focused: self.is_focused && has_keys, ..self }
    }

    /// `ink`, unless the row is lit.
    pub fn ink(self, ink: Ink) -> Ink {
        if self.is_focused { Ink::OnAccent } else { ink }
    }

    /// The mouse is on this part of the row.
    pub fn hover(self, column: usize) -> Intent {
        Intent::Focus(MenuPosition { row: self.index, column })
    }

    /// Makes a row of any node: lit when it has the focus, and chosen by a click.
    pub fn selectable(self, node: Node) -> Node {
        let node = node.fill(self.is_focused.then_some(Ink::Accent)).ink(self.ink(Ink::Text));
        let node = node.highlight(self.is_focused.then_some(Highlight::Row));
        node.on_hover(self.hover(0)).on_click(Intent::Nav(Nav::Confirm))
    }
}

pub enum MenuRow {
    Button(Message),
    /// A name, and a value that left and right change.
    Choice(Message, Message),
    /// A choice that has only one value just now.
    Fixed(Message, Message),
    /// Something of the player's, and a note on it.
    Item(Message, Message),
}

impl MenuRow {
    pub fn view<'a>(self, state: RowState) -> Node<'a> {
        self.view_with(Node::default(), state)
    }

    /// A choice or an item has `icon` before its name.
    pub fn view_with(self, icon: Node, state: RowState) -> Node {
        let line = |node| state.selectable(node).height(ROW_HEIGHT);
        match self {
            Self::Button(name) => line(text(name).bold().padding_x(Gap::Large)),
            Self::Item(name, note) => {
                let note = text(note).size(TextSize::Small).ink(state.ink(Ink::Quiet));
                let parts = row([icon, text(name).bold(), spacer(), note]);
                line(parts.gap(Gap::Small).padding_x(Gap::Large))
            }
            Self::Choice(name, value) => {
                let chooser = chooser(text(value), state).grow().max_width(CHOOSER_WIDTH);
                let name = row([icon, text(name).bold()]).gap(Gap::Small).padding_x(Gap::Large);
                let parts = row([
                    name.min_width(NARROWEST_NAME),
                    row([chooser]).justify(Align::End).min_width(NARROWEST_CHOOSER).grow(),
                ]);
                line(parts).on_click(Intent::Nav(Nav::Right))
            }
            Self::Fixed(name, value) => {
                let value = text(value).ink(state.ink(Ink::Quiet)).text_align(Align::Centre);
                let name = text(name).bold().padding_x(Gap::Large).grow();
                line(row([name, value.width(CHOOSER_WIDTH)])).on_click(None)
            }
        }
    }
}

/// It shares its row with others, and looks like a button even without the focus.
pub fn framed_button<'a>(name: Message, state: RowState) -> Node<'a> {
    let name = text(name).bold().text_align(Align::Centre).padding_x(Gap::Small);
    let button = state.selectable(name).height(ROW_HEIGHT).grow();
    if state.is_focused { button } else { button.fill(Ink::Faint).outline(Ink::Edge, Stroke::Thin) }
}

/// A name, a slider that is so far along, and the value, which left and right change.
pub fn slider_row(name: Message, share: f32, value: Node, state: RowState) -> Node {
    let parts = [
        text(name).bold().padding_x(Gap::Large).grow(),
        slider(share, state.ink(Ink::Accent)).width(SLIDER_WIDTH).on_hover(state.hover(0)),
        chooser(value, state).width(CHOOSER_WIDTH),
    ];
    state.selectable(row(parts)).height(ROW_HEIGHT).on_click(None)
}

fn chooser(value: Node, state: RowState) -> Node {
    let value = value.text_align(Align::Centre).grow();
    row([chevron(Nav::Left, state), value, chevron(Nav::Right, state)])
}

fn chevron<'a>(nav: Nav, state: RowState) -> Node<'a> {
    let reach = if nav == Nav::Left { -3.0 } else { 3.0 };
    let drawing = custom(move |canvas, area| {
        let (x, y) = area.centre();
        let points = [(x - reach, y - 6.0), (x + reach, y), (x - reach, y + 6.0)];
        canvas.line(&points, 2.4, state.ink(Ink::Quiet).colour(canvas.theme));
    });
    drawing.width(ROW_HEIGHT).on_hover(state.hover(0)).on_click(Intent::Nav(nav))
}
