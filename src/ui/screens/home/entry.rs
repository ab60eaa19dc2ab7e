//! The home screen's entries, and how they look.

use crate::engine::{Cell, Kind, Measure, Orientation, Piece};
use crate::formats::{Medal, Record};
use crate::session::Plan;
use crate::store::SaveEntry;
use crate::ui::prelude::*;
use crate::ui::widgets::board_view::lone_piece;
use crate::ui::widgets::medal;

/// Of the first entry, and of the others.
const HEIGHTS: [f32; 2] = [88.0, 52.0];
/// The first entry and the one in focus have room for a summary. The others leave the scenery in view.
const WIDE: f32 = 480.0;
const NARROW: f32 = 240.0;
const ICON_WIDTH: f32 = 64.0;

/// An entry that opens another screen.
pub struct Link {
    pub name: Message,
    summary: Message,
    icon: Kind,
    pub route: fn() -> Route,
}

pub const LINKS: &[Link] = &[
    Link {
        name: msg!("modes"),
        summary: msg!("modes-summary"),
        icon: Kind::L,
        route: || Route::Modes,
    },
    Link {
        name: msg!("versus"),
        summary: msg!("versus-summary"),
        icon: Kind::Z,
        route: || Route::Versus,
    },
    Link {
        name: msg!("learn"),
        summary: msg!("learn-summary"),
        icon: Kind::S,
        route: || Route::Learn,
    },
    Link {
        name: msg!("profile"),
        summary: msg!("profile-summary"),
        icon: Kind::O,
        route: || Route::PROFILE,
    },
    Link {
        name: msg!("settings"),
        summary: msg!("settings-summary"),
        icon: Kind::J,
        route: || Route::SETTINGS,
    },
];

/// What an entry shows.
pub struct Face<'a> {
    icon: Kind,
    name: Message,
    summary: Message,
    /// Only the first entry has room for it.
    aside: Node<'a>,
}

impl<'a> Face<'a> {
    pub fn of_link(link: &Link) -> Self {
        let Link { name, summary, icon, .. } = link;
        Self { icon: *icon, name: name.clone(), summary: summary.clone(), aside: Node::default() }
    }

    pub fn of_save(SaveEntry { summary, marks, .. }: &SaveEntry) -> Self {
        let second =
            if marks.taken_over { msg!("mark-unranked") } else { wording::time(summary.time) };
        Self {
            icon: Kind::I,
            name: msg!("continue"),
            summary: msg!("phrase-pair", first = wording::category(summary.category), second),
            aside: match summary.category.measure() {
                Measure::Score => aside(msg!("score"), number(summary.score)),
                _ => aside(msg!("line-count"), number(summary.lines)),
            },
        }
    }

    pub fn of_new_game(name: Message, plan: Plan, best: Option<&Record>) -> Self {
        let category = plan.category();
        let record = best.map(|best| {
            let earned = Medal::of(category, best.result());
            // Gold would be lost on the highlight.
            let badge = medal::badge(earned, 44.0);
            let badge = row([badge])
                .padding(Gap::Small)
                .fill(Ink::Card)
                .corners(Corners::Round)
                .when(earned.is_some());
            let result = wording::result(category, best.result());
            let parts = [aside(wording::best_label(Some(best)), result), badge];
            row(parts).gap(Gap::Small).align(Align::Centre)
        });
        Self { icon: Kind::T, name, summary: wording::category(category), aside: optional(record) }
    }

    pub fn view(self, state: RowState) -> Node<'a> {
        let is_first = state.index == 0;
        let piece = Piece::about(self.icon, Orientation::North, Cell { x: 0, y: 0 });
        let icon = centred(optional(piece.map(|piece| lone_piece(piece, 13.0))));
        // On the skin's panel colour, which its tiles are made to be seen on. Without the highlight
        // over it, a bold border would be cut by that.
        let icon = deferred(move |canvas| {
            let ground = (state.is_focused || !canvas.has_bold_panels()).then_some(Ink::Card);
            icon.width(ICON_WIDTH).fill(ground).corners(Corners::Key)
        });
        let (name, summary) =
            (text(self.name).bold(), text(self.summary).ink(state.ink(Ink::Quiet)));
        let words = match is_first {
            true => {
                let words = column([name.size(TextSize::Display).height(48.0), summary]);
                row([words.grow(), self.aside.rigid()]).align(Align::Centre)
            }
            false => row([
                name.size(TextSize::Large),
                summary.size(TextSize::Small).text_align(Align::End).grow().when(state.is_focused),
            ]),
        };
        let parts = row([icon, words.gap(Gap::Medium).padding_x(Gap::Medium).grow()]);
        sized(state.selectable(parts.gap(Gap::Tiny).padding(Gap::Tiny)), state)
    }
}

fn aside<'a>(name: Message, value: Message) -> Node<'a> {
    let parts = [text(name).size(TextSize::Caption), text(value).size(TextSize::Large).bold()];
    column(parts).text_align(Align::End)
}

fn sized(node: Node, state: RowState) -> Node {
    let width = if state.index == 0 || state.is_focused { WIDE } else { NARROW };
    node.width(width).height(HEIGHTS[state.index.min(1)])
}

/// The surface under an entry.
pub fn slab<'a>(state: RowState) -> Node<'a> {
    sized(space().panel().corners(Corners::Row), state)
}
