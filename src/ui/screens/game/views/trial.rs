//! One move to make, and the coach's verdict on it.

use crate::bot::Objective;
use crate::coach::{Judgement, MoveGrade};
use crate::controls::{Action, Bindings};
use crate::engine::{Game, Piece};
use crate::formats::Settings;
use crate::gfx::PRAISE;
use crate::i18n::date;
use crate::session::{Session, Trial, TrialPhase, TrialSource};
use crate::ui::canvas::CELL;
use crate::ui::panels::boards::Boards;
use crate::ui::panels::brief::Brief;
use crate::ui::prelude::*;
use crate::ui::screens::game::mode_view::{ModeView, Phase, Reply};
use crate::ui::widgets::board_view::{BoardStyle, board};
use crate::ui::widgets::figure::titled;
use crate::ui::widgets::grade;
use crate::ui::wording::{coach, stored};

pub struct TrialView {
    session: Session<Trial>,
}

impl TrialView {
    pub fn new(session: Session<Trial>) -> Self {
        Self { session }
    }

    fn go_on(&mut self) -> Reply {
        if self.session.go_on() { Reply::Started } else { Reply::Go(Command::Pop) }
    }

    fn title(&self) -> Message {
        match &self.session.mode.source {
            TrialSource::Retry { title, .. } if self.session.mode.has_played_on() => {
                msg!("trial-played-on", title)
            }
            TrialSource::Retry { title, .. } => title.clone(),
            TrialSource::Practice { shown, .. } => {
                msg!(
                    "phrase-pair",
                    first = stored::game_title(&shown.title),
                    second = date(shown.date)
                )
            }
        }
    }

    fn task(&self) -> Node<'_> {
        let Trial { source, phase, game, .. } = &self.session.mode;
        let (title, progress) = match source {
            TrialSource::Retry { .. } if matches!(phase, TrialPhase::Placing) => {
                (msg!("try-again"), msg!("trial-no-gravity"))
            }
            TrialSource::Retry { .. } => (msg!("try-again"), msg!("trial-go-on")),
            TrialSource::Practice { waiting, .. } if waiting.is_empty() => {
                (msg!("learn-mistakes-name"), msg!("mistakes-last"))
            }
            TrialSource::Practice { waiting, .. } => {
                (msg!("learn-mistakes-name"), msg!("mistakes-left", count = waiting.len()))
            }
        };
        let parts = if let TrialPhase::Judged(judgement) = phase {
            let grade = judgement.loss.grade();
            let outline = paragraph(msg!("trial-outline")).when(grade > MoveGrade::Best);
            [grade::headline(judgement), paragraph(coach::verdict(judgement)), outline]
        } else {
            let headline = text(if matches!(phase, TrialPhase::Placing) {
                msg!("trial-find")
            } else {
                msg!("trial-judging")
            });
            let rows = game.position().incoming.rows();
            [
                headline.size(TextSize::Large).bold().ink(Ink::Accent),
                paragraph(msg!(
                    "trial-aim",
                    aim = coach::objective(Objective::of(game.position()))
                )),
                paragraph(msg!("trial-garbage", count = rows)).when(rows > 0),
            ]
        };
        titled(
            title,
            column(parts.into_iter().chain([rule(), note(progress)]))
                .gap(Gap::Small)
                .size(TextSize::Small),
        )
    }

    fn keys<'a>(&self, bindings: &'a Bindings) -> Vec<KeyHint<'a>> {
        let (act, trial) =
            (|action, meaning| action_hint(&[action], bindings, meaning), &self.session.mode);
        if trial.is_passed().is_none() {
            return vec![
                act(Action::Restart, msg!("trial-restart")),
                act(Action::Pause, msg!("back")),
            ];
        }
        let onwards = match trial.source {
            _ if self.session.next().is_none() => msg!("done"),
            TrialSource::Retry { .. } => msg!("play-on"),
            TrialSource::Practice { .. } => msg!("trial-next"),
        };
        vec![
            hint(Nav::Confirm, onwards),
            act(Action::Restart, msg!("try-again")),
            hint(Nav::Remove, msg!("mistakes-forget")).when(trial.can_forget()),
            hint(Nav::Back, msg!("back")),
        ]
    }
}

/// The move on the board that it was made on, with the bot's once that is known.
fn judged_board<'a>(
    game: &'a Game,
    played: Piece,
    best: Option<Piece>,
    settings: &'a Settings,
) -> Node<'a> {
    board(CELL, move |canvas, view| {
        view.draw_empty(canvas, BoardStyle { grid: settings.grid, in_danger: false });
        view.draw_stack(canvas, &game.position().board);
        view.draw_piece(canvas, played);
        if let Some(best) = best {
            view.draw_outline(canvas, played, canvas.theme.text);
            view.draw_outline(canvas, best, PRAISE);
        }
    })
}

impl ModeView for TrialView {
    fn session(&self) -> &Session {
        &self.session
    }

    fn session_mut(&mut self) -> &mut Session {
        &mut self.session
    }

    fn id(&self, phase: Phase) -> ScreenId {
        match self.session.mode.is_passed() {
            Some(true) => ScreenId::TrialPassed,
            Some(false) => ScreenId::TrialFailed,
            None if phase == Phase::Over => ScreenId::Judging,
            None => ScreenId::Trial,
        }
    }

    fn view<'a>(&'a self, boards: Boards<'a>) -> Node<'a> {
        let (Trial { game, phase, .. }, settings) = (&self.session.mode, boards.settings);
        let (game, board) = match phase {
            TrialPhase::Placing => (self.session.game(), boards.lone_board(None)),
            TrialPhase::Judging(played, _) => {
                (game, judged_board(game, played.piece, None, settings))
            }
            TrialPhase::Judged(Judgement { played, best, .. }) => {
                (game, judged_board(game, played[0].piece, Some(best[0].piece), settings))
            }
        };
        Brief {
            title: self.title(),
            game,
            board,
            task: self.task(),
            keys: self.keys(&settings.bindings),
        }
        .view(boards)
    }

    fn restart(&mut self, _context: &mut Context) -> Reply {
        self.session.start_again();
        Reply::Started
    }

    fn handle(&mut self, intent: Intent, _phase: Phase, context: &mut Context) -> Reply {
        match intent {
            Intent::Nav(Nav::Back) | Intent::Act(Action::Pause) => Reply::Go(Command::Pop),
            Intent::Nav(Nav::Confirm) if self.session.mode.is_passed().is_some() => self.go_on(),
            Intent::Nav(Nav::Remove) if self.session.mode.can_forget() => {
                self.session.forget(&context.profile.practice);
                self.go_on()
            }
            Intent::Nav(_) => Reply::Handled,
            _ => Reply::Ignored,
        }
    }

    fn is_real_time(&self) -> bool {
        false
    }
}
