//! An exercise that is tried again and again. Each kind says only what is its own.

use crate::controls::{Action, Bindings};
use crate::session::{Attempt, Exercise, Session, Trainer};
use crate::ui::canvas::Canvas;
use crate::ui::panels::boards::Boards;
use crate::ui::panels::brief::Brief;
use crate::ui::panels::scorecard::scorecard;
use crate::ui::prelude::*;
use crate::ui::screens::game::mode_view::{ModeView, Phase, Reply};
use crate::ui::widgets::board_view::BoardView;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Help {
    Shown,
    Hidden,
}

/// How an exercise is shown.
pub trait ExerciseView: Exercise + Sized + 'static {
    /// At first.
    const HELP: Help;
    /// Help gives the answer away, so it makes a miss of the try and is hidden for the next.
    const IS_HELP_THE_ANSWER: bool;

    /// What the key for help does next.
    fn help_key(help: Help) -> Message;

    /// Across the board, once a try has ended.
    fn verdict(attempt: Attempt<Self::Fault>) -> Option<Message>;

    /// What to do, or what went wrong.
    fn task<'a>(
        session: &'a Session<Trainer<Self>>,
        help: Help,
        bindings: &'a Bindings,
    ) -> Node<'a>;

    fn mark(
        _session: &Session<Trainer<Self>>,
        _help: Help,
        _canvas: &mut Canvas,
        _view: &BoardView,
    ) {
    }
}

pub struct TrainerView<E: Exercise> {
    session: Session<Trainer<E>>,
    name: Message,
    help: Help,
}

impl<E: ExerciseView> TrainerView<E> {
    pub fn new(session: Session<Trainer<E>>, name: Message) -> Self {
        Self { session, name, help: E::HELP }
    }

    fn toggle_help(&mut self) {
        self.help = if self.help == Help::Shown { Help::Hidden } else { Help::Shown };
        if E::IS_HELP_THE_ANSWER {
            self.session.take_help();
        }
    }

    fn is_steered(&self) -> bool {
        matches!(self.session.mode.attempt, Attempt::Playing) && !self.session.shows_solution()
    }

    fn keys<'a>(&self, bindings: &'a Bindings) -> Vec<KeyHint<'a>> {
        let act = |action, meaning| action_hint(&[action], bindings, meaning);
        vec![
            act(Action::Restart, msg!("trainer-next")),
            act(Action::Undo, msg!("trainer-again")),
            act(Action::Hint, E::help_key(self.help)),
            hint(Nav::NextPage, msg!("trainer-watch")).when(!self.is_steered()),
            if self.is_steered() {
                act(Action::Pause, msg!("back"))
            } else {
                hint(Nav::Back, msg!("back"))
            },
        ]
    }
}

impl<E: ExerciseView> ModeView for TrainerView<E> {
    fn session(&self) -> &Session {
        &self.session
    }

    fn session_mut(&mut self) -> &mut Session {
        &mut self.session
    }

    fn id(&self, _phase: Phase) -> ScreenId {
        match self.session.mode.attempt {
            Attempt::Playing if self.session.shows_solution() => ScreenId::Solution,
            _ if self.session.shows_solution() => ScreenId::SolutionShown,
            Attempt::Playing => ScreenId::Drill,
            Attempt::Passed => ScreenId::DrillPassed,
            Attempt::Failed(_) => ScreenId::DrillFailed,
        }
    }

    fn view<'a>(&'a self, boards: Boards<'a>) -> Node<'a> {
        let (trainer, help) = (&self.session.mode, self.help);
        let verdict = match E::verdict(trainer.attempt) {
            _ if trainer.is_dealing => Some(msg!("trainer-dealing")),
            Some(_) if self.session.shows_solution() => Some(msg!("solution-shown")),
            verdict => verdict,
        };
        let score = column([rule(), scorecard(trainer.scorecard.score)]).gap(Gap::Small).rigid();
        let brief = Brief {
            title: self.name.clone(),
            game: self.session.game(),
            board: boards.marked_lone_board(verdict, move |canvas, view| {
                E::mark(&self.session, help, canvas, view)
            }),
            task: column([E::task(&self.session, help, &boards.settings.bindings), score])
                .gap(Gap::Small)
                .panel(),
            keys: self.keys(&boards.settings.bindings),
        };
        brief.view_without_moves(boards)
    }

    fn restart(&mut self, _context: &mut Context) -> Reply {
        self.session.deal_anew();
        if E::IS_HELP_THE_ANSWER {
            self.help = Help::Hidden;
        }
        Reply::Started
    }

    fn handle(&mut self, intent: Intent, _phase: Phase, context: &mut Context) -> Reply {
        match intent {
            Intent::Nav(Nav::Back) | Intent::Act(Action::Pause) => return Reply::Go(Command::Pop),
            Intent::Nav(Nav::Confirm) | Intent::Act(Action::Restart) => {
                return self.restart(context);
            }
            Intent::Nav(Nav::Remove) | Intent::Act(Action::Undo) => self.session.retry(),
            Intent::Nav(Nav::NextPage) => self.session.show_solution(),
            Intent::Act(Action::Hint) => self.toggle_help(),
            _ => return Reply::Ignored,
        }
        Reply::Handled
    }

    fn input_mode(&self, _phase: Phase) -> Option<InputMode> {
        Some(if self.is_steered() { InputMode::Game { undo: true } } else { InputMode::Editing })
    }

    fn is_real_time(&self) -> bool {
        false
    }
}
