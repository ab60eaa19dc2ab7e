//! The finesse trainer: an outline, and the shortest keys after a fault.

use crate::controls::{Action, Bindings};
use crate::engine::{Button, FinesseInput};
use crate::gfx::DANGER;
use crate::session::{FinesseMiss, FinesseTrainer, Session};
use crate::ui::panels::boards::{Boards, move_hints};
use crate::ui::panels::brief::Brief;
use crate::ui::panels::scorecard::scorecard;
use crate::ui::prelude::*;
use crate::ui::screens::game::mode_view::{ModeView, Phase, Reply};
use crate::ui::widgets::finesse_keys::finesse_key;
use crate::ui::widgets::hints::hint_column;

/// For the longest advice, so that the panel stays still.
const TASK_HEIGHT: f32 = 150.0;

pub struct FinesseView {
    session: Session<FinesseTrainer>,
    /// Even before a fault.
    shows_keys: bool,
    locks_heard: u32,
}

impl FinesseView {
    pub fn new(session: Session<FinesseTrainer>) -> Self {
        Self { session, shows_keys: false, locks_heard: 0 }
    }

    fn task<'a>(&self, bindings: &'a Bindings) -> Node<'a> {
        let trainer = &self.session.mode;
        let (title, ink) = match trainer.miss {
            None => (msg!("finesse-task"), Ink::Accent),
            Some(FinesseMiss::WrongPlace) => (msg!("finesse-wrong-place"), Ink::Fixed(DANGER)),
            Some(FinesseMiss::ExtraKeys(count)) => {
                (msg!("finesse-extra-keys", count), Ink::Fixed(DANGER))
            }
        };
        let advice = match trainer.miss.is_some() || self.shows_keys {
            true => {
                let has_das =
                    trainer.shortest.iter().any(|input| matches!(input, FinesseInput::Das(_)));
                let inputs =
                    trainer.shortest.iter().copied().chain([FinesseInput::Tap(Button::Hard)]);
                let keys =
                    wrapping_row(inputs.map(|input| finesse_key(input, bindings))).gap(Gap::Small);
                column([
                    text(msg!("finesse-shortest")),
                    keys,
                    note(msg!("finesse-das-help")).when(has_das),
                ])
                .gap(Gap::Tiny)
            }
            false => paragraph(msg!("finesse-task-detail")),
        };
        let task = column([
            text(title).size(TextSize::Large).bold().ink(ink),
            advice.size(TextSize::Small),
        ]);
        let parts = [
            task.gap(Gap::Tiny).min_height(TASK_HEIGHT),
            rule(),
            scorecard(trainer.scorecard.score),
        ];
        column(parts).gap(Gap::Small).panel()
    }
}

impl ModeView for FinesseView {
    fn session(&self) -> &Session {
        &self.session
    }

    fn session_mut(&mut self) -> &mut Session {
        &mut self.session
    }

    fn id(&self, _phase: Phase) -> ScreenId {
        if self.session.mode.miss.is_some() { ScreenId::FinesseMissed } else { ScreenId::Finesse }
    }

    fn view<'a>(&'a self, boards: Boards<'a>) -> Node<'a> {
        let (bindings, target) = (&boards.settings.bindings, self.session.mode.target);
        let act = |action, meaning| action_hint(&[action], bindings, meaning);
        let help =
            if self.shows_keys { msg!("finesse-hide-keys") } else { msg!("finesse-show-keys") };
        let mut moves = move_hints(&self.session.game().position().rules, bindings);
        // The last is for hold.
        moves.pop();
        let brief = Brief {
            title: msg!("finesse"),
            game: self.session.game(),
            board: boards.marked_lone_board(None, move |canvas, view| {
                view.draw_target(
                    canvas,
                    target.colour,
                    &Vec::from_iter(target.cells()),
                    Some(canvas.theme.accent),
                )
            }),
            task: column([hint_column(moves).panel().rigid(), self.task(bindings)])
                .gap(Gap::Medium),
            keys: vec![
                act(Action::Restart, msg!("finesse-another")),
                act(Action::Hint, help),
                act(Action::Pause, msg!("back")),
            ],
        };
        brief.view_without_moves(boards)
    }

    fn restart(&mut self, _context: &mut Context) -> Reply {
        self.session.skip_target();
        Reply::Started
    }

    fn handle(&mut self, intent: Intent, _phase: Phase, _context: &mut Context) -> Reply {
        match intent {
            Intent::Act(Action::Pause) => return Reply::Go(Command::Pop),
            // There is only the one piece.
            Intent::Act(Action::Play(Button::Hold)) => {}
            Intent::Act(Action::Hint) => self.shows_keys ^= true,
            _ => return Reply::Ignored,
        }
        Reply::Handled
    }

    fn is_real_time(&self) -> bool {
        false
    }

    /// The next piece has a new game, which takes the lock's own sound away.
    fn advance(&mut self, context: &mut Context) -> Reply {
        let FinesseTrainer { locks, miss, .. } = self.session.mode;
        if std::mem::replace(&mut self.locks_heard, locks) != locks {
            context.play(if miss.is_some() { Sound::Warning } else { Sound::Confirm });
        }
        Reply::Ignored
    }
}
