//! One player's game, for the records.

use std::time::Instant;

use crate::controls::Action;
use crate::engine::{Measure, StackRule};
use crate::formats::{Daily, Medal, Record, Standing};
use crate::session::{Finish, PlayedBy, Ranking, Session, Solo, Unranked};
use crate::store::{FailedWrite, Pending};
use crate::ui::panels::boards::{Boards, lone};
use crate::ui::panels::game_results::GameResults;
use crate::ui::panels::headline::{Headline, Outlook};
use crate::ui::panels::hud::{self, Hud};
use crate::ui::prelude::*;
use crate::ui::screens::game::mode_view::{ModeView, Phase, Reply, Results};
use crate::ui::screens::game::pause::{PauseCard, PauseChoice};
use crate::ui::widgets::text_field::{NAMING_HELP, TextField};

const LONGEST_SAVE_NAME: usize = 40;
const CHOICES: &[PauseChoice] = {
    use PauseChoice::*;
    &[Resume, Restart, SaveCopy, Settings, Sandbox, LeaveForLater, End, Quit]
};
/// For rules that hide the stack, which the sandbox would show.
const CHOICES_WITHOUT_SANDBOX: &[PauseChoice] = {
    use PauseChoice::*;
    &[Resume, Restart, SaveCopy, Settings, LeaveForLater, End, Quit]
};

/// What the player is doing from the pause menu. It lasts until the game goes on.
enum PauseStep {
    Choosing,
    Naming(TextField),
    Copying(Pending<Option<()>>),
    Copied,
    /// Finding out whether it has been saved.
    Leaving(Pending<Vec<FailedWrite>>),
    /// A long game that cannot be saved is left only at the second asking.
    WarnedOfLoss,
    /// The sandbox has hints, so it opens on a game that counts only at the second asking.
    WarnedOfHints,
}

pub struct SoloView {
    session: Session<Solo>,
    /// As it stood when the game began.
    best: Option<Record>,
    is_newcomer: bool,
    step: PauseStep,
}

fn best_besides(solo: &Solo, context: &Context) -> Option<Record> {
    context
        .profile
        .scores
        .records()
        .placed(solo.category)
        .find(|record| record.id != solo.id)
        .cloned()
}

impl SoloView {
    pub fn new(session: Session<Solo>, context: &Context) -> Self {
        Self {
            best: best_besides(&session.mode, context),
            session,
            is_newcomer: context.profile.scores.records().is_newcomer(),
            step: PauseStep::Choosing,
        }
    }

    fn progress(&self) -> Message {
        let tally = self.session.game().position().tally;
        wording::progress(tally.score, tally.lines)
    }

    /// One that the records can list.
    fn has_result(&self) -> bool {
        self.session.mode.record(self.session.seats().first()).is_some()
    }

    /// With this game's result.
    fn finished_daily(&self) -> Option<(Daily, u64)> {
        let record = self.session.mode.record(self.session.seats().first())?;
        Some((self.session.mode.daily()?, record.result()))
    }

    fn verdict(&self, context: &Context) -> Message {
        let (solo, score) = (&self.session.mode, self.session.game().position().tally.score);
        match (solo.standing(), solo.ranking()) {
            _ if self.finished_daily().is_some() => {
                msg!("daily-done", count = context.profile.progress.daily_streak(Daily::today().0))
            }
            _ if self.session.finish() == Some(Finish::Record) => match solo.category.measure() {
                Measure::Score => msg!("new-high-score"),
                Measure::ShortestTime => msg!("new-best-time"),
                Measure::LongestTime => msg!("new-longest-time"),
            },
            (Some(Standing::Place(place)), _) => msg!("standing-place", place),
            (Some(Standing::Seeded), _) => msg!("standing-seeded"),
            (None, Ranking::Unranked(Unranked::TakenOver)) => msg!("unranked-taken-over"),
            (None, Ranking::Unranked(Unranked::Undo)) => msg!("unranked-undo"),
            (None, Ranking::Unranked(Unranked::Hint)) => msg!("unranked-hint"),
            _ if self.has_result() => msg!("standing-outside"),
            _ if solo.category.measure() == Measure::Score && score == 0 => {
                msg!("unranked-no-score")
            }
            _ => msg!("unranked-unfinished"),
        }
    }
}

impl ModeView for SoloView {
    fn session(&self) -> &Session {
        &self.session
    }

    fn session_mut(&mut self) -> &mut Session {
        &mut self.session
    }

    fn id(&self, phase: Phase) -> ScreenId {
        match phase {
            Phase::Playing if self.session.game().countdown().is_some() => ScreenId::Countdown,
            Phase::Playing => ScreenId::Play,
            Phase::Paused if matches!(self.step, PauseStep::Naming(_)) => ScreenId::Naming,
            Phase::Paused => ScreenId::Pause,
            Phase::Over => ScreenId::GameOver,
        }
    }

    fn view<'a>(&'a self, boards: Boards<'a>) -> Node<'a> {
        let (solo, seat) = (&self.session.mode, self.session.seats().first());
        let keys: &[Action] = match seat.moves() {
            _ if !self.session.has_undo() => &[Action::Pause],
            [] => &[Action::Pause, Action::Hint],
            _ => &[Action::Undo, Action::Hint],
        };
        let hud = Hud {
            boards,
            category: solo.category,
            name: solo.daily().map(|_| msg!("daily")),
            best: self.best.as_ref(),
            is_ranked: solo.ranking() == Ranking::Ranked,
            shows_keys: self.is_newcomer,
        };
        let verdict = seat.game().ending().map(|ending| wording::ending_in(seat.game(), ending).0);
        lone(hud.left(), boards.lone_board(verdict), hud.right(keys))
    }

    fn restart(&mut self, context: &mut Context) -> Reply {
        self.session.restart(&mut context.profile);
        self.best = best_besides(&self.session.mode, context);
        self.is_newcomer = context.profile.scores.records().is_newcomer();
        Reply::Started
    }

    fn handle(&mut self, intent: Intent, _phase: Phase, context: &mut Context) -> Reply {
        let PauseStep::Naming(field) = &mut self.step else { return Reply::Ignored };
        self.step = match intent {
            Intent::Nav(Nav::Back) => PauseStep::Choosing,
            Intent::Nav(Nav::Confirm) => {
                let game = self.session.mode.save_view(self.session.seats().first());
                PauseStep::Copying(context.profile.saves.save_as(&game, &field.text()))
            }
            _ => {
                field.edit(intent);
                return Reply::Handled;
            }
        };
        Reply::Paused
    }

    fn input_mode(&self, _phase: Phase) -> Option<InputMode> {
        matches!(self.step, PauseStep::Naming(_)).then_some(InputMode::Text)
    }

    fn pause_card(&self, context: &Context) -> Option<PauseCard> {
        let solo = &self.session.mode;
        let note = match self.step {
            PauseStep::WarnedOfLoss => msg!("pause-not-saved"),
            PauseStep::WarnedOfHints => msg!("pause-sandbox-unranks"),
            PauseStep::Copied => msg!("pause-copied"),
            _ if solo.cannot_be_saved(&context.profile.saves) => {
                msg!("pause-cannot-save")
            }
            _ if matches!(solo.ranking(), Ranking::Unranked(_)) => {
                msg!("pause-unranked", progress = self.progress())
            }
            _ => self.progress(),
        };
        let choices = match self.session.game().position().rules.display.stack {
            StackRule::Visible => CHOICES,
            StackRule::Fading | StackRule::Invisible => CHOICES_WITHOUT_SANDBOX,
        };
        Some(PauseCard { title: msg!("paused"), note, choices })
    }

    fn choose(&mut self, choice: PauseChoice, context: &mut Context) -> Reply {
        match choice {
            PauseChoice::SaveCopy => {
                self.step = PauseStep::Naming(TextField::new(self.progress(), LONGEST_SAVE_NAME))
            }
            PauseChoice::LeaveForLater
                if self.is_long() && !matches!(self.step, PauseStep::WarnedOfLoss) =>
            {
                self.step = PauseStep::Leaving(context.profile.files.flush());
            }
            PauseChoice::LeaveForLater => return Reply::Go(Command::Pop),
            PauseChoice::Sandbox if matches!(self.session.mode.ranking(), Ranking::Unranked(_)) => {
                return Reply::Ignored;
            }
            PauseChoice::Sandbox if matches!(self.step, PauseStep::WarnedOfHints) => {
                self.session.unrank_for_hints();
                self.step = PauseStep::Choosing;
                return Reply::Ignored;
            }
            PauseChoice::Sandbox => {
                context.play(Sound::Warning);
                self.step = PauseStep::WarnedOfHints;
            }
            PauseChoice::End => {
                self.session.forfeit();
                if self.session.seats().first().moves().is_empty() {
                    return Reply::Go(Command::Pop);
                }
            }
            _ => return Reply::Ignored,
        }
        Reply::Handled
    }

    fn is_long(&self) -> bool {
        self.session.is_long()
    }

    fn results<'a>(&'a self, context: &'a Context, shown: Instant) -> Option<Results<'a>> {
        let (scoreboard, ending) =
            (self.session.seats().first().scoreboard(), self.session.game().ending()?);
        let (category, records) = (self.session.mode.category, context.profile.scores.records());
        let is_record = self.session.finish() == Some(Finish::Record);
        let [before, best] =
            [self.best.as_ref(), records.placed(category).next()].map(|it| it.map(Record::result));
        let medal = |result: Option<u64>| Medal::of(category, result?);
        let has_new_medal = is_record && medal(best) > medal(before);
        let is_ranked = self.session.mode.ranking() == Ranking::Ranked && self.has_result();
        let headline = Headline {
            scoreboard,
            category,
            ending,
            cause: wording::ending_in(scoreboard.game, ending).1,
            verdict: self.verdict(context),
            is_record,
            best: self.best.as_ref(),
            outlook: Some(Outlook {
                best,
                has_new_medal,
                best_medal: records.best_medal(),
                is_ranked,
            }),
            shown,
        };
        Some(Results {
            body: GameResults { headline, records, figures: context.settings().figures }.view(),
            again: Some(msg!("play-again")),
            replay: (!scoreboard.moves.is_empty()).then_some(PlayedBy::Us),
            // A first game is the best so far whatever it comes to.
            is_earned: has_new_medal || (is_record && before.is_some()),
        })
    }

    fn share_line(&self, context: &Context) -> Option<Message> {
        let (daily, result) = self.finished_daily()?;
        Some(wording::daily_share(daily, result, &context.profile.progress))
    }

    fn dialog<'a>(&'a self, context: &'a Context) -> Node<'a> {
        let PauseStep::Naming(field) = &self.step else { return Node::default() };
        field.dialog(msg!("save-a-copy"), NAMING_HELP, context.input.device)
    }

    fn advance(&mut self, context: &mut Context) -> Reply {
        if context.settings().restart_on_fault
            && !self.session.is_paused()
            && self.session.is_faulty_sprint()
        {
            context.news = Some(msg!("restarted-on-fault"));
            context.play(Sound::Warning);
            return self.restart(context);
        }
        match &self.step {
            _ if !self.session.is_paused() => self.step = PauseStep::Choosing,
            PauseStep::Copying(copy) => match copy.take() {
                Some(Some(())) => {
                    context.play(Sound::Hold);
                    self.step = PauseStep::Copied;
                }
                Some(None) => self.step = PauseStep::Choosing,
                None => {}
            },
            PauseStep::Leaving(flush) if flush.take().is_some() => {
                if !self.session.mode.cannot_be_saved(&context.profile.saves) {
                    return Reply::Go(Command::Pop);
                }
                context.play(Sound::Warning);
                self.step = PauseStep::WarnedOfLoss;
            }
            _ => {}
        }
        Reply::Ignored
    }

    fn deadline(&self, _now: Instant) -> Option<Instant> {
        hud::next_tick(&self.session)
    }

    fn is_loading(&self) -> bool {
        matches!(self.step, PauseStep::Copying(_) | PauseStep::Leaving(_))
    }
}
