//! What the editor asks.

use std::time::Instant;

use super::form::Setting;
use crate::bot::Verdict;
use crate::formats::Fumen;
use crate::session::Clash;
use crate::session::SOLVING_TIMEOUT;
use crate::store::Pending;
use crate::ui::prelude::*;
use crate::ui::widgets::dialog::question;
use crate::ui::widgets::text_field::TextField;

/// Something that takes the keys until it is done.
pub enum Dialog {
    Typing {
        setting: Setting,
        title: Message,
        help: Message,
        field: TextField,
    },
    Shifting,
    /// With when it began.
    Solving(Pending<Verdict>, Instant),
    Solved(Verdict),
    Clash(Clash),
    /// Choosing among a pasted fumen's pages.
    FumenPages {
        fumen: Fumen,
        page: usize,
    },
}

impl Dialog {
    /// Absent for those that work on the board itself.
    pub fn view(&self, context: &Context) -> Node<'_> {
        let back = hint(Nav::Back, msg!("back"));
        match self {
            Self::Shifting | Self::FumenPages { .. } => Node::default(),
            Self::Typing { title, help, field, .. } => {
                field.dialog(title.clone(), help.clone(), context.input.device)
            }
            Self::Solving(_, began) => {
                let left = (*began + SOLVING_TIMEOUT).saturating_duration_since(context.now);
                let detail =
                    msg!("solver-time-left", count = (left.as_secs_f32().ceil() as u32).max(1));
                question(msg!("solver-looking"), detail, [hint(Nav::Back, msg!("cancel"))])
            }
            Self::Solved(Verdict::Solved(moves)) => {
                let detail = msg!("solver-solved-detail", count = moves.len());
                question(msg!("solver-solved"), detail, [hint(Nav::Confirm, msg!("watch")), back])
            }
            Self::Solved(Verdict::Impossible) => {
                question(msg!("solver-impossible"), msg!("solver-impossible-detail"), [back])
            }
            Self::Solved(Verdict::NotFound) => {
                question(msg!("solver-not-found"), msg!("solver-not-found-detail"), [back])
            }
            Self::Clash(Clash { taken, .. }) => {
                let answers = [
                    hint(Nav::Confirm, msg!("clash-keep-both")),
                    hint(Nav::Remove, msg!("clash-replace")),
                    hint(Nav::Back, msg!("cancel")),
                ];
                question(
                    msg!("clash-question"),
                    msg!("clash-detail", file = wording::file_name(taken)),
                    answers,
                )
            }
        }
    }
}
