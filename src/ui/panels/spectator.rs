//! The frame round a game that is only watched.

use super::boards::Boards;
use super::hud::Hud;
use crate::engine::{Button, Micros};
use crate::formats::Category;
use crate::gfx::Area;
use crate::ui::prelude::*;
use crate::ui::widgets::input_display;

const PANEL_WIDTH: f32 = 136.0;
const CAPTION_HEIGHT: f32 = 52.0;
/// The places on the timeline that the mouse can pick.
pub const TIMELINE_NOTCHES: usize = 300;

/// The game, as large as it fits, over a caption and the keys.
pub fn frame<'a>(
    game: Node<'a>,
    caption: Node<'a>,
    keys: impl IntoIterator<Item = KeyHint<'a>>,
) -> Node<'a> {
    let caption = caption.align(Align::Centre).padding_x(Gap::Large).card().height(CAPTION_HEIGHT);
    page(Node::default(), column([game.grow(), caption]).gap(Gap::Medium), keys)
}

/// A lone game, with names and values on its left, and on its right its buttons, some of them lit.
pub fn lone_game<'a>(
    boards: Boards<'a>,
    category: Category,
    readings: impl IntoIterator<Item = (Message, Message)>,
    is_lit: impl Fn(Button) -> bool,
) -> Node<'a> {
    const WIDEST_GAME: f32 = 700.0;
    let panel = |parts: Vec<Node<'a>>| {
        column(parts)
            .gap(Gap::Small)
            .padding(Gap::Medium)
            .panel()
            .width(PANEL_WIDTH)
            .align_self(Align::Centre)
    };
    let reading = |(name, value)| column([label(name), text(value).bold()]);
    let keys = input_display::view(&boards.session.game().position().rules, is_lit);
    let parts = [
        panel(readings.into_iter().map(reading).collect()),
        shrink_to_fit(Hud::compact(boards, category)).max_width(WIDEST_GAME),
        panel(vec![keys]),
    ];
    row(parts).gap(Gap::Medium).justify(Align::Centre)
}

/// With a time at either end. `now` and each of `marks` are from 0 to 1.
pub fn timeline<'a>([first, last]: [Micros; 2], now: f64, marks: Vec<f64>) -> Node<'a> {
    const TIME_WIDTH: f32 = 64.0;
    const THICKNESS: f32 = 8.0;
    let track = custom(move |canvas, area| {
        let (theme, track) = (canvas.theme, Area::around(area.centre(), area.width, THICKNESS));
        let point = |share: f64| (track.x + track.width * share as f32, track.centre().1);
        canvas.rounded(track, THICKNESS, theme.line);
        canvas.rounded(Area { width: point(now).0 - track.x, ..track }, THICKNESS, theme.accent);
        marks.into_iter().for_each(|mark| {
            canvas.rounded(Area::around(point(mark), 3.0, 22.0), 1.0, theme.quiet)
        });
        canvas.rounded(Area::around(point(now), 18.0, 18.0), 9.0, theme.accent);
        for column in 0..=TIMELINE_NOTCHES {
            let middle = point(column as f64 / TIMELINE_NOTCHES as f64);
            let notch =
                Area::around(middle, track.width / TIMELINE_NOTCHES as f32 + 1.0, area.height);
            canvas.hotspot(notch, None, Some(Intent::Focus(MenuPosition { row: 0, column })));
        }
    });
    let time = |time| {
        text(wording::time(time)).size(TextSize::Small).text_align(Align::Centre).width(TIME_WIDTH)
    };
    row([time(first), track.height(CAPTION_HEIGHT).grow(), time(last)]).gap(Gap::Medium)
}
