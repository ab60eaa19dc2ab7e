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
        title: &'static str,
        help: String,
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
        let back = hint(Nav::Back, "Back");
        match self {
            Self::Shifting | Self::FumenPages { .. } => Node::default(),
            Self::Typing { title, help, field, .. } => {
                field.dialog(title, help, context.input.device)
            }
            Self::Solving(_, began) => {
                let left =
                    (*began + SOLVING_TIMEOUT).saturating_duration_since(context.now).as_secs() + 1;
                let detail =
                    format!("For {} at most.", wording::counted(left as u32, "more second"));
                question("Looking for a solution…", detail, [hint(Nav::Back, "Cancel")])
            }
            Self::Solved(Verdict::Solved(moves)) => {
                let detail = format!(
                    "The bot found a way with {}.",
                    wording::counted(moves.len() as u32, "piece")
                );
                question("It can be solved", detail, [hint(Nav::Confirm, "Watch"), back])
            }
            Self::Solved(Verdict::Impossible) => question(
                "It cannot be solved",
                "Every way to play these pieces was tried or ruled out.",
                [back],
            ),
            Self::Solved(Verdict::NotFound) => question(
                "Not found in this time",
                "There were too many ways to try them all, so there may still be a solution.",
                [back],
            ),
            Self::Clash(Clash { taken, .. }) => {
                let name = taken.file_name().unwrap_or_default().display();
                let answers = [
                    hint(Nav::Confirm, "Keep both"),
                    hint(Nav::Remove, "Replace it"),
                    hint(Nav::Back, "Cancel"),
                ];
                question(
                    "Replace that file?",
                    format!("{name} holds another puzzle, or has changed since it was opened."),
                    answers,
                )
            }
        }
    }
}
