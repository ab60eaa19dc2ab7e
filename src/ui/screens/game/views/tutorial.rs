//! Learn to play: what each step asks for, with the player's own keys.

use strum::VariantArray;

use crate::controls::{Action, Bindings};
use crate::session::{Session, TUTORIAL_STEPS, Tutorial, TutorialPhase};
use crate::ui::panels::boards::Boards;
use crate::ui::panels::brief::Brief;
use crate::ui::prelude::*;
use crate::ui::screens::game::mode_view::{ModeView, Phase, Reply};
use crate::ui::screens::game::pause::{PauseCard, PauseChoice};
use crate::ui::widgets::dialog::{DialogWidth, dialog, dialog_heading};
use crate::ui::widgets::hints::hint_column;
use crate::ui::widgets::progress::{dots, progress_bar};

/// After so many at one step, the panel points to the key that shows it.
const MISSES_BEFORE_OFFER: u32 = 2;

#[derive(Clone, Copy, VariantArray)]
enum Onward {
    Play,
    Puzzles,
}

pub struct TutorialView {
    session: Session<Tutorial>,
    onward: Menu<Onward>,
}

impl TutorialView {
    pub fn new() -> Self {
        Self { session: Session::tutorial(), onward: Menu::new(Onward::VARIANTS) }
    }

    fn is_finished(&self) -> bool {
        self.session.mode.phase == TutorialPhase::Finished
    }

    fn can_be_shown(&self) -> bool {
        self.session.mode.step().free_lines == 0
    }

    fn task<'a>(&self, bindings: &'a Bindings) -> Node<'a> {
        let (tutorial, step) = (&self.session.mode, self.session.mode.step());
        let keys = step.keys.iter().map(|(buttons, meaning)| {
            action_hint(
                &Vec::from_iter(buttons.iter().copied().map(Action::Play)),
                bindings,
                meaning.clone(),
            )
        });
        let cleared =
            self.session.game().position().tally.lines as f32 / step.free_lines.max(1) as f32;
        let offer = hints([action_hint(&[Action::Hint], bindings, msg!("tutorial-stuck"))])
            .ink(Ink::Accent);
        let parts = [
            dots(tutorial.place + 1, TUTORIAL_STEPS.len()).rigid(),
            paragraph(step.title.clone()).size(TextSize::Large).bold().ink(Ink::Accent),
            paragraph(step.text.clone()),
            progress_bar(cleared).when(step.free_lines > 0),
            rule(),
            hint_column(keys).rigid(),
            offer.when(tutorial.misses >= MISSES_BEFORE_OFFER && self.can_be_shown()),
        ];
        column(parts).gap(Gap::Small).panel()
    }

    fn go_on(&mut self, intent: Intent, context: &mut Context) -> Command {
        match self.onward.handle(intent, context) {
            MenuEvent::Done(command) => command,
            MenuEvent::Chosen(Onward::Play) => {
                Command::Replace(Route::Play(context.plan(context.settings().default_game)))
            }
            MenuEvent::Chosen(Onward::Puzzles) => Command::Replace(Route::Puzzles),
            _ => Command::Stay,
        }
    }
}

impl ModeView for TutorialView {
    fn session(&self) -> &Session {
        &self.session
    }

    fn session_mut(&mut self) -> &mut Session {
        &mut self.session
    }

    fn id(&self, phase: Phase) -> ScreenId {
        match (phase, self.session.mode.phase) {
            (Phase::Paused, _) => ScreenId::Pause,
            (_, TutorialPhase::Playing) => ScreenId::Tutorial,
            (_, TutorialPhase::Finished) => ScreenId::TutorialFinished,
            _ => ScreenId::BetweenSteps,
        }
    }

    fn view<'a>(&'a self, boards: Boards<'a>) -> Node<'a> {
        let (tutorial, bindings) = (&self.session.mode, &boards.settings.bindings);
        let verdict = match tutorial.phase {
            TutorialPhase::Passed => Some(msg!("tutorial-passed")),
            TutorialPhase::Missed => Some(msg!("tutorial-missed")),
            TutorialPhase::Shown => Some(msg!("tutorial-your-turn")),
            TutorialPhase::Playing | TutorialPhase::Finished => None,
        };
        let act = |action, meaning| action_hint(&[action], bindings, meaning);
        let brief = Brief {
            title: msg!("tutorial"),
            game: self.session.game(),
            board: boards.marked_lone_board(verdict, |canvas, view| {
                if let Some(target) = tutorial.targets.first() {
                    view.draw_target(
                        canvas,
                        target.colour,
                        &Vec::from_iter(target.cells()),
                        Some(canvas.theme.accent),
                    );
                }
            }),
            task: self.task(bindings).when(!self.is_finished()),
            keys: vec![
                act(Action::Hint, msg!("tutorial-show")).when(self.can_be_shown()),
                act(Action::Restart, msg!("try-again")),
                act(Action::Pause, msg!("tutorial-menu")),
            ],
        };
        brief.view_without_moves(boards)
    }

    fn restart(&mut self, _context: &mut Context) -> Reply {
        self.session.retry_step();
        Reply::Started
    }

    fn handle(&mut self, intent: Intent, phase: Phase, context: &mut Context) -> Reply {
        match (intent, phase) {
            (_, Phase::Over) => return Reply::Go(self.go_on(intent, context)),
            (Intent::Act(Action::Hint), Phase::Playing) if self.can_be_shown() => {
                self.session.show_step()
            }
            _ => return Reply::Ignored,
        }
        Reply::Handled
    }

    fn pause_card(&self, _context: &Context) -> Option<PauseCard> {
        let note =
            msg!("tutorial-step", step = self.session.mode.place + 1, total = TUTORIAL_STEPS.len());
        let choices = &[
            PauseChoice::Resume,
            PauseChoice::SkipStep,
            PauseChoice::Settings,
            PauseChoice::Leave,
        ];
        Some(PauseCard { title: msg!("paused"), note, choices })
    }

    fn choose(&mut self, choice: PauseChoice, _context: &mut Context) -> Reply {
        if choice != PauseChoice::SkipStep {
            return Reply::Ignored;
        }
        self.session.skip_step();
        Reply::Started
    }

    fn dialog<'a>(&'a self, _context: &'a Context) -> Node<'a> {
        let choices = self.onward.view(|onward| {
            MenuRow::Button(match onward {
                Onward::Play => msg!("tutorial-then-play"),
                Onward::Puzzles => msg!("tutorial-then-puzzles"),
            })
        });
        let body = column([
            dialog_heading(msg!("tutorial-finished"), msg!("tutorial-finished-detail")),
            choices,
        ]);
        let keys = [hint(Nav::Confirm, msg!("select")), hint(Nav::Back, msg!("back"))];
        dialog(DialogWidth::Medium, body.gap(Gap::Small), keys).when(self.is_finished())
    }

    fn is_real_time(&self) -> bool {
        false
    }
}
