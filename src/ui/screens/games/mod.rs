//! The player's games: records, replays and saves.

mod records_page;
mod replays_page;
mod saves_page;

use self::records_page::RecordsPage;
use self::replays_page::ReplaysPage;
use self::saves_page::SavesPage;
use super::tabs::{Tab, Tabs};
use crate::gfx::Area;
use crate::ui::canvas::{Canvas, Style};
use crate::ui::input::{Intent, Nav, Spot};
use crate::ui::screen::Context;
use crate::ui::wording;

const TABS: [Tab; 3] = [
    ("Records", |context| Box::new(RecordsPage::new(context))),
    ("Replays", |_| Box::new(ReplaysPage::new())),
    ("Saves", |_| Box::new(SavesPage::new())),
];

const TABLE_ROW: f32 = 39.0;

pub fn screen(context: &mut Context) -> Tabs {
    Tabs::new("Your games", &TABS, context)
}

/// A heading, a width, and whether its cells are flush left.
type Column = (&'static str, f32, bool);

fn cells(canvas: &mut Canvas, row: Area, columns: &[Column], texts: &[String], style: Style) {
    let mut row = row.inset(12.0, 0.0);
    for (text, &(_, width, flush_left)) in texts.iter().zip(columns) {
        canvas.text(
            row.cut_left(width).inset(4.0, 0.0),
            text,
            if flush_left { style } else { style.right() },
        );
    }
}

fn table_heading(canvas: &mut Canvas, area: &mut Area, columns: &[Column]) {
    let headings: Vec<_> = columns.iter().map(|column| column.0.to_uppercase()).collect();
    cells(
        canvas,
        area.cut_top(36.0),
        columns,
        &headings,
        Style::new(14.0, canvas.theme.quiet()).bold(),
    );
}

/// Draws the menu's row `row` in the top of `area`, and gives where.
fn table_row(
    canvas: &mut Canvas,
    area: &mut Area,
    columns: &[Column],
    texts: &[String],
    row: usize,
    focused: bool,
) -> Area {
    let (line, theme) = (area.cut_top(TABLE_ROW), canvas.theme);
    if focused || row % 2 == 1 {
        canvas.rounded(line, 8.0, if focused { theme.accent } else { theme.text.faded(0.05) });
    }
    canvas.hotspot(
        line,
        Some(Intent::Focus(Spot { row, column: 0 })),
        Some(Intent::Nav(Nav::Confirm)),
    );
    cells(
        canvas,
        line,
        columns,
        texts,
        if focused { Style::new(18.0, theme.panel).bold() } else { Style::new(18.0, theme.text) },
    );
    line
}

/// Says which of a table's rows are shown: in words at the foot of `area`, and by a scroll bar beside it.
fn page_marks(
    canvas: &mut Canvas,
    mut area: Area,
    shown: impl Iterator<Item = usize>,
    total: usize,
) {
    let (shown, theme): (Vec<_>, _) = (shown.collect(), canvas.theme);
    let Some(&first) = shown.first() else { return };
    let place =
        format!("{}–{} of {}", first + 1, first + shown.len(), wording::number(total as u64));
    canvas.text(
        area.cut_bottom(34.0).inset(16.0, 0.0),
        &place,
        Style::new(15.0, theme.quiet()).right(),
    );
    if shown.len() < total {
        let track = Area { x: area.right() + 5.0, width: 6.0, ..area };
        let height = (track.height * shown.len() as f32 / total as f32).max(TABLE_ROW);
        let y = track.y + (track.height - height) * first as f32 / (total - shown.len()) as f32;
        canvas.rounded(track, 3.0, theme.line());
        canvas.rounded(Area { y, height, ..track }, 3.0, theme.accent);
    }
}

fn nothing_here(canvas: &mut Canvas, area: Area, message: &str) {
    canvas.paragraph(
        area.inset(120.0, 0.0),
        message,
        Style::new(18.0, canvas.theme.quiet()).centred(),
    );
}
