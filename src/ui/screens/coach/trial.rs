//! One move to make, and the coach's verdict on it: a second try from a review, or practice.

use std::collections::VecDeque;
use std::time::Instant;

use crate::bot::{Objective, Placement};
use crate::coach::{Coach, Grade, Judgement};
use crate::controls::Action;
use crate::engine::Game;
use crate::gfx::{Area, PRAISE};
use crate::session::{BackgroundTask, Solo};
use crate::skin::Sound;
use crate::store::Drill;
use crate::trace::ScreenId;
use crate::ui::canvas::{CELL, Canvas, Style};
use crate::ui::input::{InputMode, Intent, Nav};
use crate::ui::live::Live;
use crate::ui::screen::{Command, Context, Screen};
use crate::ui::widgets::board_view::BoardView;
use crate::ui::widgets::keys::{self, Hint};
use crate::ui::widgets::{brief, grade, hud, panel};
use crate::ui::wording::{self, coach};

enum Phase {
    Placing,
    Judging(Placement, BackgroundTask<Option<Judgement>>),
    Judged(Judgement),
}

enum Course {
    /// Where it began, which is behind once the player has played on.
    Retry { start: Box<Game>, name: String },
    /// The first is on the screen until it has had its one try that counts.
    Practice { waiting: VecDeque<Drill>, is_settled: bool },
}

pub struct TrialScreen {
    course: Course,
    title: String,
    /// Before the move, with the gravity that the bot's move is held to.
    game: Game,
    live: Live,
    phase: Phase,
}

fn at_leisure(game: &Game, context: &Context) -> Live {
    Live::new(Solo::of_position(
        game.with_buttons_up().with_gravity(false),
        None,
        context.settings(),
        context.now,
    ))
}

fn title_of(drill: &Drill) -> String {
    format!("{}, {}", drill.title, wording::date(drill.date))
}

impl TrialScreen {
    fn new(course: Course, title: String, game: Game, context: &Context) -> Self {
        Self { course, title, live: at_leisure(&game, context), game, phase: Phase::Placing }
    }

    pub fn retry(game: Game, name: String, context: &Context) -> Self {
        Self::new(
            Course::Retry { start: Box::new(game.clone()), name: name.clone() },
            name,
            game,
            context,
        )
    }

    pub fn practice(context: &mut Context) -> Command {
        let mut waiting = VecDeque::from(context.profile.drills());
        waiting.retain(|drill| drill.game.rewound().is_some());
        let Some((title, game)) =
            waiting.front().map(|drill| (title_of(drill), drill.game.clone()))
        else {
            context.news = Some("No mistakes wait. Review a game to find some.".to_owned());
            return Command::Stay;
        };
        Command::push(Self::new(
            Course::Practice { waiting, is_settled: false },
            title,
            game,
            context,
        ))
    }

    fn set_up(&mut self, game: Game, context: &Context) {
        (self.live, self.game, self.phase) = (at_leisure(&game, context), game, Phase::Placing);
    }

    fn start_again(&mut self, context: &Context) {
        if let Course::Retry { start, name } = &self.course {
            (self.game, self.title) = ((**start).clone(), name.clone());
        }
        self.set_up(self.game.clone(), context);
    }

    /// The position that Enter leads to.
    fn next(&self) -> Option<(String, Game)> {
        match &self.course {
            Course::Retry { name, .. } => {
                let game = self.live.solo.game().rewound()?;
                Some((
                    format!("{name}, played on"),
                    game.with_gravity(self.game.position().gravity),
                ))
            }
            Course::Practice { waiting, .. } => {
                waiting.front().map(|drill| (title_of(drill), drill.game.clone()))
            }
        }
    }

    fn go_on(&mut self, context: &mut Context) -> Command {
        let Some((title, game)) = self.next() else { return Command::Pop };
        if let Course::Practice { is_settled, .. } = &mut self.course {
            *is_settled = false;
        }
        self.title = title;
        self.set_up(game, context);
        Command::Stay
    }

    /// A mistake leaves for good if it is put right or thrown out, and otherwise goes to the back.
    fn settle(&mut self, leaves: bool, context: &Context) {
        if let Course::Practice { waiting, is_settled } = &mut self.course
            && !std::mem::replace(is_settled, true)
            && let Some(drill) = waiting.pop_front()
        {
            context.profile.settle_drill(&drill, leaves);
            waiting.extend((!leaves).then_some(drill));
        }
    }

    fn draw_brief(&self, canvas: &mut Canvas) {
        let theme = canvas.theme;
        let (heading, note) = match &self.course {
            Course::Retry { .. } if matches!(self.phase, Phase::Placing) => {
                ("Try again", "Nothing falls until you drop it.".to_owned())
            }
            Course::Retry { .. } => ("Try again", "Play on from here, or try again.".to_owned()),
            Course::Practice { waiting, .. } if waiting.is_empty() => {
                ("Your mistakes", "That was the last one.".to_owned())
            }
            Course::Practice { waiting, .. } => (
                "Your mistakes",
                format!("{} to put right.", wording::number(waiting.len() as u64)),
            ),
        };
        let mut inside = brief::draw(canvas, &self.title, heading);
        canvas.text(inside.cut_bottom(24.0), &note, Style::new(16.0, theme.quiet()));
        canvas.rule(inside.cut_bottom(14.0).inset(0.0, 7.0), theme.line());
        let mut headline = inside.cut_top(44.0);
        let Phase::Judged(judgement) = &self.phase else {
            let words = if matches!(self.phase, Phase::Placing) {
                "Find a good move"
            } else {
                "Weighing it…"
            };
            canvas.text(headline, words, Style::new(23.0, theme.accent).bold());
            let incoming = match self.game.position().incoming.rows() {
                0 => String::new(),
                rows => format!(
                    " {} of garbage will rise unless you clear.",
                    wording::counted(rows, "row")
                ),
            };
            return panel::prose(
                canvas,
                &mut inside,
                &format!(
                    "Play for {}.{incoming}",
                    coach::objective(Objective::of(self.game.position()))
                ),
            );
        };
        let grade = judgement.loss.grade();
        grade::badge(canvas, headline.cut_left(32.0).centre(), 32.0, grade);
        headline.cut_left(10.0);
        canvas.text(headline, coach::grade(grade), Style::new(26.0, theme.text).bold());
        let outline =
            if grade > Grade::Best { " The green outline is the bot's move." } else { "" };
        panel::prose(canvas, &mut inside, &(coach::verdict(judgement) + outline));
    }

    fn draw_keys(&self, canvas: &mut Canvas, context: &Context) {
        let (device, bindings) = (canvas.device, &context.settings().bindings);
        let act = |action, meaning| Hint::action(action, bindings, device, meaning);
        let nav = |nav, meaning| Hint::nav(&[nav], device, meaning);
        let Phase::Judged(_) = self.phase else {
            brief::draw_moves(canvas, &self.game.position().rules, bindings);
            return keys::column(
                canvas,
                brief::KEYS,
                &[act(Action::Restart, "Start again"), act(Action::Pause, "Back")],
            );
        };
        let (onwards, can_forget) = match &self.course {
            Course::Retry { .. } => {
                (if self.live.solo.game().ending().is_some() { "Done" } else { "Play on" }, false)
            }
            Course::Practice { waiting, .. } => (
                if waiting.is_empty() { "Done" } else { "Next" },
                waiting.back().is_some_and(|drill| drill.game == self.game),
            ),
        };
        let hints = [
            Some(nav(Nav::Confirm, onwards)),
            Some(act(Action::Restart, "Try again")),
            can_forget.then(|| nav(Nav::Remove, "Forget this one")),
            Some(nav(Nav::Back, "Back")),
        ];
        keys::column(canvas, brief::KEYS, &hints.into_iter().flatten().collect::<Vec<_>>());
    }

    fn forget(&mut self, context: &mut Context) -> Command {
        let Course::Practice { waiting, .. } = &mut self.course else { return Command::Stay };
        let is_shown = waiting.back().is_some_and(|drill| drill.game == self.game);
        let Some(drill) = is_shown.then(|| waiting.pop_back()).flatten() else {
            return Command::Stay;
        };
        context.profile.settle_drill(&drill, true);
        self.go_on(context)
    }
}

impl Screen for TrialScreen {
    fn id(&self) -> ScreenId {
        match &self.phase {
            Phase::Placing => ScreenId::Trial,
            Phase::Judging(..) => ScreenId::Judging,
            Phase::Judged(judgement) if judgement.loss.grade() <= Grade::Good => {
                ScreenId::TrialPassed
            }
            Phase::Judged(_) => ScreenId::TrialFailed,
        }
    }

    fn input_mode(&self) -> InputMode {
        if matches!(self.phase, Phase::Placing) {
            InputMode::Game { undo: false }
        } else {
            InputMode::OverGame
        }
    }

    fn notice_column(&self) -> Area {
        hud::NOTICES
    }

    fn handle(&mut self, intent: Intent, context: &mut Context) -> Command {
        match (&self.phase, intent) {
            (_, Intent::Nav(Nav::Back) | Intent::Act(Action::Pause)) => return Command::Pop,
            (_, Intent::Act(Action::Restart)) => self.start_again(context),
            (Phase::Placing, Intent::Interrupt) => self.live.resume(context),
            (Phase::Placing, Intent::Act(Action::Play(_)) | Intent::LetGo(_)) => {
                self.live.handle(intent, context)
            }
            (Phase::Judged(_), Intent::Nav(Nav::Confirm)) => return self.go_on(context),
            (Phase::Judged(_), Intent::Nav(Nav::Remove)) => return self.forget(context),
            _ => {}
        }
        Command::Stay
    }

    fn advance(&mut self, context: &mut Context) -> Command {
        match &self.phase {
            Phase::Placing => {
                if self.live.solo.is_paused() {
                    self.live.resume(context);
                }
                if let Some(lock) = self.live.advance(context) {
                    let (game, played) = (self.game.clone(), Placement::of(&lock));
                    let errand = BackgroundTask::begin(context.profile.waker(), move |_| {
                        Coach::at(&game)?.judge(played)
                    });
                    self.phase = Phase::Judging(played, errand);
                }
            }
            Phase::Judging(_, errand) => match errand.answer() {
                Some(Some(judgement)) => {
                    let is_right = judgement.loss.grade() <= Grade::Good;
                    context.play(if is_right { Sound::Finish } else { Sound::Warning });
                    self.settle(is_right, context);
                    self.phase = Phase::Judged(judgement);
                }
                Some(None) => self.start_again(context),
                None => {}
            },
            Phase::Judged(_) => {}
        }
        Command::Stay
    }

    fn deadline(&self, context: &Context) -> Option<Instant> {
        self.live.deadline(context).filter(|_| matches!(self.phase, Phase::Placing))
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let (settings, well) = (context.settings(), BoardView::at(canvas, hud::FLOOR, CELL));
        self.draw_brief(canvas);
        self.draw_keys(canvas, context);
        let played = match &self.phase {
            Phase::Placing => {
                hud::PieceBoxes::SOLO.draw(canvas, self.live.solo.game(), usize::MAX);
                return self.live.draw(canvas, &well, None, settings);
            }
            Phase::Judging(played, _) => played,
            Phase::Judged(judgement) => &judgement.played[0],
        };
        hud::PieceBoxes::SOLO.draw(canvas, &self.game, usize::MAX);
        well.draw_empty(canvas, settings.grid, false);
        well.draw_stack(canvas, &self.game.position().board);
        well.draw_piece(canvas, played.piece);
        if let Phase::Judged(judgement) = &self.phase {
            well.draw_outline(canvas, played.piece, canvas.theme.text);
            well.draw_outline(canvas, judgement.best[0].piece, PRAISE);
        }
    }
}
