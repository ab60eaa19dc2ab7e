//! Rows whose cells are in line.

use super::figure::placeholder;
use super::list::ScrollingList;
use crate::i18n::Message;
use crate::ui::layout::{Align, Gap, Node, column, label, row};

pub const TABLE_ROW_HEIGHT: f32 = 36.0;

#[derive(Clone)]
pub struct TableColumn {
    heading: Message,
    /// Of the table's width.
    shares: f32,
    align: Align,
}

impl TableColumn {
    pub const fn left(heading: Message, shares: f32) -> Self {
        Self { heading, shares, align: Align::Start }
    }

    pub const fn right(heading: Message, shares: f32) -> Self {
        Self { heading, shares, align: Align::End }
    }
}

pub fn table_row<'a>(
    columns: &[TableColumn],
    cells: impl IntoIterator<Item = Node<'a>>,
) -> Node<'a> {
    let mut cells = cells.into_iter();
    let cell = |column: &TableColumn| {
        let cell = cells.next().filter(Node::is_present).unwrap_or_else(|| row([]));
        cell.grow_by(column.shares).text_align(column.align).justify(column.align)
    };
    row(columns.iter().map(cell)).gap(Gap::Small).padding_x(Gap::Large).height(TABLE_ROW_HEIGHT)
}

pub fn table_header<'a>(columns: &[TableColumn]) -> Node<'a> {
    table_row(columns, columns.iter().map(|column| label(column.heading.clone())))
}

/// The rows of a list under their headings, or else `empty`.
pub fn table<'a>(
    columns: &[TableColumn],
    list: ScrollingList,
    empty: Message,
    row: impl Fn(usize) -> Node<'a> + 'a,
) -> Node<'a> {
    match list.count {
        0 => column([table_header(columns), placeholder(empty)]).grow(),
        _ => list.view_under(table_header(columns), row),
    }
}
