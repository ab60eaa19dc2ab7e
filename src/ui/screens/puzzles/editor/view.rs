//! The editor's picture.

use super::dialog::Dialog;
use super::state::{EditorState, FIRST_SETTING_ROW, TOP_ROW, Zone};
use crate::controls::Device;
use crate::engine::{Handling, Joins};
use crate::gfx::DANGER;
use crate::session::{DraftFile, DraftStatus};
use crate::ui::prelude::*;
use crate::ui::widgets::board_view::{BoardStyle, board, lone_piece};
use crate::ui::widgets::brushes::swatches;
use crate::ui::widgets::cards::focus_ring;
use crate::ui::widgets::key_cap::{CapState, key_cap};

const CELL: f32 = 36.0;
const PREVIEW_CELL: f32 = 10.0;
const MOST_PREVIEWS: usize = 6;

pub fn editor_view<'a>(
    editor: &'a EditorState,
    file: &DraftFile,
    dialog: Option<&'a Dialog>,
    context: &'a Context,
) -> Node<'a> {
    let left =
        column([tools(editor, context).grow(), brushes(editor, context.input.device).rigid()]);
    let right = column([settings(editor).rigid(), summary(editor, file).grow()]);
    let board = editor_board(editor, dialog).grow_by(1.05);
    let body = row([left.gap(Gap::Medium).grow(), board, right.gap(Gap::Medium).grow_by(1.15)])
        .gap(Gap::Small);
    stack([
        page(Node::default(), body, keys(editor.zone, dialog)),
        optional(dialog.map(|dialog| dialog.view(context))),
    ])
}

fn keys<'a>(zone: Zone, dialog: Option<&Dialog>) -> Vec<KeyHint<'a>> {
    let acts = match (dialog, zone) {
        (Some(Dialog::Shifting), _) => {
            return vec![hint(ARROWS, msg!("tool-shift")), hint(Nav::Confirm, msg!("done"))];
        }
        (Some(Dialog::FumenPages { fumen, page }), _) => {
            let place = msg!("editor-page", page = page + 1, pages = fumen.pages.len());
            return vec![
                hint(LEFT_RIGHT, place),
                hint(Nav::Confirm, msg!("editor-keep-page")),
                hint(Nav::Back, msg!("cancel")),
            ];
        }
        (_, Zone::Board) => vec![
            hint(ARROWS, msg!("move")),
            hint(Nav::Toggle, msg!("editor-paint")),
            hint(Nav::Remove, msg!("editor-erase")),
        ],
        (_, Zone::Settings) => {
            vec![
                hint(UP_DOWN, msg!("choose")),
                hint(LEFT_RIGHT, msg!("change")),
                hint(Nav::Confirm, msg!("editor-type")),
            ]
        }
        (_, Zone::Tools) => {
            vec![hint(UP_DOWN, msg!("choose")), hint(Nav::Confirm, msg!("editor-use"))]
        }
        (_, Zone::Brushes) => vec![hint(LEFT_RIGHT, msg!("choose"))],
    };
    acts.into_iter()
        .chain([hint(Nav::NextPage, msg!("editor-next-panel")), hint(Nav::Back, msg!("back"))])
        .collect()
}

fn zone_panel<'a>(editor: &EditorState, zone: Zone, title: Message, body: Node<'a>) -> Node<'a> {
    let panel =
        column([label(title).padding_xy(Gap::Large, Gap::Tiny), body]).padding(Gap::Small).panel();
    stack([panel, focus_ring(Highlight::Card).when(editor.zone == zone)])
}

fn tools<'a>(editor: &EditorState, context: &Context) -> Node<'a> {
    let rows = editor.tools.entries().map(|(tool, state)| {
        let state = state.lit_if(editor.zone == Zone::Tools);
        let look = if state.is_focused { CapState::Focused } else { CapState::Plain };
        let key = tool.key().filter(|_| context.input.device == Device::Keyboard);
        let key = optional(key.map(|key| key_cap(key, &context.input.layout, look).rigid()));
        let line =
            row([text(tool.name()).bold().grow(), key]).align(Align::Centre).padding_x(Gap::Large);
        state.selectable(line).height(ROW_HEIGHT)
    });
    zone_panel(editor, Zone::Tools, msg!("editor"), column(rows))
}

fn brushes<'a>(editor: &EditorState, device: Device) -> Node<'a> {
    let title =
        if device == Device::Pad { msg!("editor-colour") } else { msg!("editor-colour-keys") };
    zone_panel(editor, Zone::Brushes, title, swatches(editor.brush).padding(Gap::Tiny))
}

fn settings<'a>(editor: &EditorState) -> Node<'a> {
    let rows = editor.settings.entries().map(|(setting, state)| {
        let state = RowState {
            index: FIRST_SETTING_ROW + state.index,
            ..state.lit_if(editor.zone == Zone::Settings)
        };
        setting.row(editor.draft.puzzle()).view(state)
    });
    zone_panel(editor, Zone::Settings, msg!("editor-puzzle"), column(rows))
}

fn editor_board<'a>(editor: &'a EditorState, dialog: Option<&'a Dialog>) -> Node<'a> {
    let field = board(CELL, move |canvas, view| {
        view.draw_empty(canvas, BoardStyle::DIAGRAM);
        view.draw_stack(canvas, &editor.draft.puzzle().board);
        if dialog.is_none() {
            view.make_touchable(canvas, TOP_ROW);
            let ink = if editor.zone == Zone::Board { Ink::Accent } else { Ink::Quiet };
            view.draw_edges(canvas, editor.cursor, Joins::default(), ink.colour(canvas.theme));
        }
    });
    field.padding(Gap::Tiny)
}

fn summary<'a>(editor: &EditorState, file: &DraftFile) -> Node<'a> {
    let (puzzle, rules) = (editor.draft.puzzle(), editor.draft.puzzle().rules.original());
    let forms = puzzle.queue.iter().filter_map(|&kind| rules.pieces.form(kind)).take(MOST_PREVIEWS);
    let queue = match puzzle.queue[..] {
        [] => note(msg!("endless-pieces")),
        _ => row(forms.map(|form| lone_piece(rules.new_piece(form), PREVIEW_CELL))).gap(Gap::Small),
    };
    let height = puzzle.board.rows().height();
    let status = match (&editor.news, puzzle.start(Handling::default())) {
        (Some(news), _) => note(news.clone()).ink(Ink::Text),
        (None, Err(cause)) => note(msg!("editor-unplayable", cause)).ink(Ink::Fixed(DANGER)),
        (None, Ok(_)) if height > TOP_ROW + 1 => note(msg!("editor-above-top")).ink(Ink::Text),
        (None, Ok(_)) if height == 0 => note(msg!("editor-how")),
        (None, Ok(_)) => note(msg!("editor-ready")),
    };
    let task = text(wording::puzzle_goal(puzzle)).bold().ink(Ink::Accent);
    let saved = match file.status(puzzle) {
        DraftStatus::Untouched => Message::EMPTY,
        DraftStatus::Drafted => msg!("editor-drafted"),
        DraftStatus::Saved(path) => {
            msg!("editor-saved", file = wording::file_name(path))
        }
    };
    let saved = text(saved).size(TextSize::Caption).ink(Ink::Quiet);
    column([task, queue.rigid(), rule(), status.grow(), saved]).gap(Gap::Small).panel()
}
