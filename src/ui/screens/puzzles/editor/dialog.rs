//! What the editor asks, and what it does with the answer.

use super::EditorScreen;
use super::file_state::Clash;
use super::form::Setting;
use crate::bot::Verdict;
use crate::session::{BackgroundTask, SOLVING_TIMEOUT};
use crate::store::Fumen;
use crate::ui::canvas::Canvas;
use crate::ui::input::{Intent, Nav};
use crate::ui::route::Route;
use crate::ui::screen::{Command, Context};
use crate::ui::screens::naming;
use crate::ui::widgets::panel;
use crate::ui::widgets::text_field::TextField;
use crate::ui::wording;

/// Something that takes the keys until it is done.
pub enum Dialog {
    Typing {
        setting: Setting,
        title: &'static str,
        help: String,
        field: TextField,
    },
    Shifting,
    Solving(BackgroundTask<Verdict>),
    Solved(Verdict),
    Clash(Clash),
    /// Choosing among a pasted fumen's pages.
    Leafing {
        fumen: Fumen,
        page: usize,
    },
}

impl EditorScreen {
    pub(super) fn answer(
        &mut self,
        mut dialog: Dialog,
        intent: Intent,
        context: &mut Context,
    ) -> Command {
        let nav = if let Intent::Nav(nav) = intent { Some(nav) } else { None };
        let is_done = match (&mut dialog, nav) {
            (Dialog::Leafing { .. }, Some(Nav::Back)) => {
                self.draft.undo();
                true
            }
            (_, Some(Nav::Back)) => true,
            (Dialog::Typing { setting, help, field, .. }, Some(Nav::Confirm)) => {
                setting.answer(field.text(), &mut self.draft).map_err(|cause| *help = cause).is_ok()
            }
            (Dialog::Typing { field, .. }, _) => {
                field.edit(intent);
                false
            }
            (Dialog::Solved(Verdict::Solved(moves)), Some(Nav::Confirm)) => {
                return Command::Open(Route::TestPuzzle(
                    Box::new(self.draft.puzzle().clone()),
                    Some(moves.clone()),
                ));
            }
            (Dialog::Clash(Clash { taken, free }), Some(nav @ (Nav::Confirm | Nav::Remove))) => {
                self.file_state.save_to(
                    if nav == Nav::Confirm { free } else { taken }.clone(),
                    self.draft.puzzle(),
                    &mut context.profile,
                );
                true
            }
            (Dialog::Solved(_) | Dialog::Shifting | Dialog::Leafing { .. }, Some(Nav::Confirm)) => {
                true
            }
            (Dialog::Shifting, Some(nav)) => {
                nav.step().into_iter().for_each(|(dx, dy)| self.draft.shift(dx, dy));
                false
            }
            (Dialog::Leafing { fumen, page }, Some(_)) => {
                *page = page
                    .saturating_add_signed(intent.sideways().unwrap_or(0))
                    .min(fumen.pages.len() - 1);
                self.draft.change_further(|puzzle| *puzzle = fumen.puzzle(*page));
                false
            }
            _ => false,
        };
        self.dialog = Some(dialog).filter(|_| !is_done);
        Command::Stay
    }
}

impl Dialog {
    pub fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let back: (&[Nav], &str) = (&[Nav::Back], "Back");
        match self {
            Self::Shifting | Self::Leafing { .. } => {}
            Self::Typing { title, help, field, .. } => {
                naming::draw_with_help(canvas, title, help, field)
            }
            Self::Solving(solving) => {
                let left = SOLVING_TIMEOUT
                    .saturating_sub(context.now.saturating_duration_since(solving.began))
                    .as_secs()
                    + 1;
                panel::question(
                    canvas,
                    "Looking for a solution…",
                    &format!("For {} at most.", wording::counted(left as u32, "more second")),
                    &[(&[Nav::Back], "Cancel")],
                );
            }
            Self::Solved(Verdict::Solved(moves)) => {
                let detail = format!(
                    "The bot found a way with {}.",
                    wording::counted(moves.len() as u32, "piece")
                );
                panel::question(
                    canvas,
                    "It can be solved",
                    &detail,
                    &[(&[Nav::Confirm], "Watch"), back],
                );
            }
            Self::Solved(Verdict::Impossible) => panel::question(
                canvas,
                "It cannot be solved",
                "Every way to play these pieces was tried or ruled out.",
                &[back],
            ),
            Self::Solved(Verdict::NotFound) => {
                panel::question(
                    canvas,
                    "Not found in this time",
                    "There were too many ways to try them all, so there may still be a solution.",
                    &[back],
                );
            }
            Self::Clash(Clash { taken, .. }) => {
                let detail = format!(
                    "{} holds another puzzle, or has changed since it was opened.",
                    taken.file_name().unwrap_or_default().display()
                );
                panel::question(
                    canvas,
                    "Replace that file?",
                    &detail,
                    &[
                        (&[Nav::Confirm], "Keep both"),
                        (&[Nav::Remove], "Replace it"),
                        (&[Nav::Back], "Cancel"),
                    ],
                );
            }
        }
    }
}
