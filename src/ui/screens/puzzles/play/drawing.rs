//! The picture of a puzzle in play.

use super::{Choice, PuzzleScreen};
use crate::controls::Action;
use crate::engine::{Ending, Goal};
use crate::ui::canvas::{CELL, Canvas, Style};
use crate::ui::input::Nav;
use crate::ui::screen::Context;
use crate::ui::widgets::board_view::BoardView;
use crate::ui::widgets::keys::{self, Hint};
use crate::ui::widgets::menu::{Menu, Row};
use crate::ui::widgets::{brief, hud, panel};
use crate::ui::wording;

impl PuzzleScreen {
    pub(super) fn draw_stage(&self, canvas: &mut Canvas, context: &Context) {
        let (game, settings, well) =
            (self.live.solo.game(), context.settings(), BoardView::at(canvas, hud::FLOOR, CELL));
        hud::PieceBoxes::SOLO.draw(canvas, game, game.position().rules.previews);
        self.draw_brief(canvas);
        self.draw_keys(canvas, context);
        self.live.draw(canvas, &well, Some(hud::CALLOUTS), settings);
        if let Some(target) = self
            .live
            .solo
            .player
            .bot_controller
            .as_ref()
            .and_then(|bot_controller| bot_controller.target(game))
        {
            well.draw_outline(canvas, target.piece, canvas.theme.accent);
        }
        if let Some(menu) = &self.menu {
            self.draw_menu(canvas, menu);
        }
        self.draw_verdict(canvas);
    }

    fn draw_brief(&self, canvas: &mut Canvas) {
        let (theme, position) = (canvas.theme, self.live.solo.game().position());
        let mut inside = brief::draw(canvas, &self.puzzle.name, "Goal");
        canvas.text(
            inside.cut_top(30.0),
            &wording::task(self.puzzle.task),
            Style::new(21.0, theme.accent).bold(),
        );
        let Goal::Puzzle(left) = position.goal else { return };
        let done = (self.puzzle.task.count > 1).then(|| {
            format!("{} of {} done", self.puzzle.task.count - left.count, self.puzzle.task.count)
        });
        let pieces = position
            .pieces_left()
            .map(|left| left + usize::from(self.live.solo.game().piece().is_some()));
        let pieces = pieces.map(|left| format!("{} left", wording::counted(left as u32, "piece")));
        canvas.text(
            inside.cut_top(28.0),
            &done.into_iter().chain(pieces).collect::<Vec<_>>().join("  ·  "),
            Style::new(16.0, theme.text),
        );
        canvas.rule(inside.cut_top(14.0).inset(0.0, 7.0), theme.line());
        let (words, ink) = match (self.puzzle.hint.as_str(), self.shows_hint || self.is_showing()) {
            (hint, true) if !hint.is_empty() => (hint, theme.text),
            _ if self.shows_hint || self.is_showing() || self.is_won() => return,
            _ => ("There is a hint, if you want one.", theme.quiet()),
        };
        canvas.paragraph(
            inside,
            words,
            Style::new(if words.len() > 170 { 12.0 } else { 16.0 }, ink),
        );
    }

    fn draw_keys(&self, canvas: &mut Canvas, context: &Context) {
        let (device, bindings) = (canvas.device, &context.settings().bindings);
        let (act, nav) = (
            |action, meaning| Hint::action(action, bindings, device, meaning),
            |nav, meaning| Hint::nav(&[nav], device, meaning),
        );
        let back = if self.is_trial { "Back to the editor" } else { "Back" };
        let hints = match self.ending {
            _ if self.is_showing() => vec![
                nav(Nav::Confirm, "Try it yourself"),
                nav(Nav::NextPage, "Show it again"),
                nav(Nav::Back, back),
            ],
            Some(Ending::Finished) => vec![
                nav(Nav::Confirm, if self.following.is_empty() { "Done" } else { "Next puzzle" }),
                act(
                    Action::Restart,
                    if self.is_hinted { "Again, for the tick" } else { "Play it again" },
                ),
                nav(Nav::Back, back),
            ],
            Some(_) => vec![
                nav(Nav::Confirm, "Try again"),
                nav(Nav::Remove, "Undo"),
                act(Action::Hint, "Hint"),
                nav(Nav::NextPage, "Show the solution"),
                nav(Nav::Back, back),
            ],
            None => vec![
                act(Action::Restart, "Try again"),
                act(Action::Undo, "Undo"),
                act(Action::Hint, if self.shows_hint { "Show a move" } else { "Hint" }),
                act(Action::Pause, if self.is_trial { back } else { "Solution, or leave" }),
            ],
        };
        keys::column(canvas, brief::KEYS, &hints);
        if self.ending.is_none() && !self.is_showing() {
            brief::draw_moves(canvas, &self.puzzle.rules.original(), bindings);
        }
    }

    fn draw_verdict(&self, canvas: &mut Canvas) {
        let words = match (self.ending, self.news) {
            _ if self.solving.is_some() => "Looking…",
            (_, Some(news)) => news,
            (Some(Ending::Finished), _) if self.is_showing() => "That is one way",
            (Some(Ending::Finished), _) if self.is_hinted => "Solved with a hint",
            (Some(Ending::Finished), _) => "Solved!",
            (Some(ending), _) => wording::ending(ending).0,
            (None, _) => return,
        };
        panel::banner(
            canvas,
            (480.0, 200.0),
            words,
            280.0,
            if self.is_won() { 44.0 } else { 28.0 },
        );
    }

    fn draw_menu(&self, canvas: &mut Canvas, menu: &Menu<Choice>) {
        canvas.dim();
        menu.draw_over_game(
            canvas,
            (480.0, 440.0),
            ["Paused", &self.puzzle.name],
            Some(Hint::nav(&[Nav::Quit], canvas.device, "Quit")),
            |choice| {
                Row::Button(match choice {
                    Choice::Resume => "Resume",
                    Choice::Retry => "Try again",
                    Choice::Solution => "Show the solution",
                    Choice::Edit => "Open in the editor",
                    Choice::Leave => "Leave",
                })
            },
        );
    }
}
