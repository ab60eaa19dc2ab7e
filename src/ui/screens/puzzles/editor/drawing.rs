//! The editor's picture.

use super::{BRUSH_ROW, BRUSHES, Dialog, EditorScreen, FIRST_SETTING_ROW, TOP_ROW, Zone};

use crate::controls::Device;
use crate::engine::{Cell, Handling, Joins, Tile, WIDTH};

use crate::gfx::{Area, DANGER, Face, Rect};
use crate::ui::canvas::{Canvas, Style};
use crate::ui::input::{Intent, Nav, Spot};
use crate::ui::screen::Context;

use crate::ui::widgets::board_view::{self, BoardView};
use crate::ui::widgets::menu::{self, ROW_HEIGHT};
use crate::ui::widgets::{keys, panel};
use crate::ui::wording;

const TOOLS: Area = Area::new(14.0, 18.0, 286.0, 520.0);
const BRUSH_BOX: Area = Area { y: 550.0, height: 98.0, ..TOOLS };
const SETTINGS: Area = Area::new(612.0, 18.0, 334.0, 394.0);
const SUMMARY: Area = Area { y: 424.0, height: 224.0, ..SETTINGS };
const FLOOR: (f32, f32) = (456.0, 645.0);
const CELL: f32 = 27.0;

pub fn draw(editor: &EditorScreen, canvas: &mut Canvas, context: &Context) {
    draw_tools(editor, canvas);
    draw_brushes(editor, canvas);
    draw_board(editor, canvas);
    let mut inside = zone_panel(canvas, SETTINGS, "Puzzle", editor.zone == Zone::Settings);
    for (row, setting, focused) in editor.settings.rows() {
        let look = setting.look(editor.draft.puzzle());
        menu::draw_row(
            canvas,
            inside.cut_top(ROW_HEIGHT),
            &look,
            FIRST_SETTING_ROW + row,
            focused && editor.zone == Zone::Settings,
        );
    }
    draw_summary(editor, canvas);
    let arrows: &[Nav] = &[Nav::Up, Nav::Down, Nav::Left, Nav::Right];
    let acts: &[(&[Nav], &str)] = match editor.zone {
        Zone::Board => {
            &[(arrows, "Move"), (&[Nav::Toggle], "Paint (hold to drag)"), (&[Nav::Remove], "Erase")]
        }
        Zone::Settings => {
            &[(&arrows[..2], "Choose"), (&arrows[2..], "Change"), (&[Nav::Confirm], "Type")]
        }
        Zone::Tools => &[(&arrows[..2], "Choose"), (&[Nav::Confirm], "Use")],
        Zone::Brushes => &[(&arrows[2..], "Choose")],
    };
    match &editor.dialog {
        Some(Dialog::Shifting) => {
            keys::footer(canvas, &[(arrows, "Shift the board"), (&[Nav::Confirm], "Done")])
        }
        Some(Dialog::Leafing { fumen, page }) => {
            let place = format!("Page {} of {}", page + 1, fumen.pages.len());
            keys::footer(
                canvas,
                &[
                    (&arrows[2..], &place),
                    (&[Nav::Confirm], "Keep this page"),
                    (&[Nav::Back], "Cancel"),
                ],
            );
        }
        _ => keys::footer(
            canvas,
            &[acts, &[(&[Nav::NextPage], "Next panel"), (&[Nav::Back], "Back")]].concat(),
        ),
    }
    editor.dialog.iter().for_each(|dialog| dialog.draw(canvas, context));
}

/// Gives the room under its label.
fn zone_panel(canvas: &mut Canvas, area: Area, title: &str, has_focus: bool) -> Area {
    let inside = panel::titled(canvas, area, title).inset(-16.0, 0.0);
    if has_focus {
        canvas.outline(area, panel::RADIUS, 2.0, canvas.theme.accent);
    }
    inside
}

fn draw_tools(editor: &EditorScreen, canvas: &mut Canvas) {
    let mut inside = zone_panel(canvas, TOOLS, "Editor", editor.zone == Zone::Tools);
    for (row, tool, focused) in editor.tools.rows() {
        let (area, focused) = (inside.cut_top(ROW_HEIGHT), focused && editor.zone == Zone::Tools);
        menu::draw_row(canvas, area, &menu::Row::Button(tool.name()), row, focused);
        if let Some(key) = tool.key().filter(|_| canvas.device == Device::Keyboard) {
            let cap = area.inset(12.0, 0.0).cut_right(keys::cap_width(canvas, key));
            keys::cap(canvas, cap, key, focused);
        }
    }
}

fn draw_brushes(editor: &EditorScreen, canvas: &mut Canvas) {
    let title = if canvas.device == Device::Pad { "Colour" } else { "Colour: keys 1 to 8" };
    let mut inside =
        zone_panel(canvas, BRUSH_BOX, title, editor.zone == Zone::Brushes).inset(6.0, 0.0);
    let width = inside.width / BRUSHES.len() as f32;
    for (column, colour) in BRUSHES.into_iter().enumerate() {
        let area = Area::around(inside.cut_left(width).centre(), 25.0, 25.0);
        let (corner, side) = (canvas.rect(area), canvas.pixels(area.width));
        canvas.tile(
            Rect { width: side, height: side, ..corner },
            Face::Solid(Tile { colour, joins: Joins::default() }),
            1.0,
        );
        canvas.hotspot(
            area.inset(-4.0, -8.0),
            None,
            Some(Intent::Focus(Spot { row: BRUSH_ROW, column })),
        );
        if colour == editor.brush {
            canvas.outline(area.inset(-4.5, -4.5), 6.0, 2.5, canvas.theme.accent);
        }
    }
}

fn draw_board(editor: &EditorScreen, canvas: &mut Canvas) {
    let well = BoardView::at(canvas, FLOOR, CELL);
    well.draw_empty(canvas, true, false);
    well.draw_stack(canvas, &editor.draft.puzzle().board);
    if editor.dialog.is_some() {
        return;
    }
    for cell in (0..=TOP_ROW).flat_map(|y| (0..WIDTH).map(move |x| Cell { x, y })) {
        canvas.touchable(well.cell(cell), cell);
    }
    let ink =
        if editor.zone == Zone::Board { canvas.theme.accent } else { canvas.theme.text.faded(0.5) };
    well.draw_edges(canvas, editor.cursor, Joins::default(), ink);
}

fn draw_summary(editor: &EditorScreen, canvas: &mut Canvas) {
    let (puzzle, theme) = (editor.draft.puzzle(), canvas.theme);
    panel::panel(canvas, SUMMARY);
    let mut inside = SUMMARY.inset(22.0, 14.0);
    canvas.text(
        inside.cut_top(30.0),
        &wording::task(puzzle.task),
        Style::new(20.0, theme.accent).bold(),
    );
    let mut queue = inside.cut_top(52.0);
    if puzzle.queue.is_empty() {
        canvas.text(queue, "with as many pieces as it takes", Style::new(16.0, theme.quiet()));
    }
    for form in
        puzzle.queue.iter().filter_map(|&kind| puzzle.rules.original().pieces.form(kind)).take(6)
    {
        board_view::lone_piece(
            canvas,
            puzzle.rules.original().new_piece(form),
            queue.cut_left(48.0).centre(),
            11.0,
            true,
        );
    }
    canvas.rule(inside.cut_top(6.0), theme.line());
    let (words, ink) = match (&editor.news, puzzle.start(Handling::default())) {
        (Some(news), _) => (news.clone(), theme.text),
        (None, Err(flaw)) => (format!("It cannot be played yet: {flaw}."), DANGER),
        (None, Ok(_)) if puzzle.board.rows().height() > TOP_ROW + 1 => (
            "There are cells above the top. Shift the board down to reach them.".to_owned(),
            theme.text,
        ),
        (None, Ok(_)) if puzzle.board.rows().height() == 0 => {
            ("Drag on the board to paint. The right button erases.".to_owned(), theme.quiet())
        }
        (None, Ok(_)) => ("Ready to try.".to_owned(), theme.quiet()),
    };
    canvas.text(
        inside.cut_bottom(22.0),
        &editor.file_state.state(puzzle),
        Style::new(14.0, theme.quiet()),
    );
    canvas.paragraph(inside, &words, Style::new(16.0, ink));
}
