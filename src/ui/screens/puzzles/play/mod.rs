//! Playing a puzzle, or watching its solution.

mod drawing;

use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::time::Instant;

use super::EditorScreen;
use crate::bot::{BotController, BotWorker, Placement, Verdict};
use crate::controls::Action;
use crate::engine::{Ending, Micros};
use crate::gfx::Area;
use crate::session::{BackgroundTask, Solo};
use crate::skin::Sound;
use crate::store::{Puzzle, PuzzleEntry, PuzzleId};
use crate::trace::ScreenId;
use crate::ui::canvas::Canvas;
use crate::ui::input::{InputMode, Intent, Nav};
use crate::ui::live::Live;
use crate::ui::screen::{Command, Context, Screen};

use crate::ui::widgets::menu::Menu;

use crate::ui::widgets::hud;

/// Slow enough to follow each press.
const SOLUTION_PACE: Micros = Micros::from_millis(2000);

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Resume,
    Retry,
    Solution,
    Edit,
    Leave,
}

pub struct PuzzleScreen {
    puzzle: Puzzle,
    path: Option<PathBuf>,
    /// Those to go on to.
    following: VecDeque<PuzzleEntry>,
    /// It is being tried from the editor, and earns no tick.
    is_trial: bool,
    live: Live,
    menu: Option<Menu<Choice>>,
    shows_hint: bool,
    /// The bot's move was outlined in this try, which then earns no tick.
    is_hinted: bool,
    solving: Option<BackgroundTask<Verdict>>,
    /// Why there is no solution to show.
    news: Option<&'static str>,
    /// The last that was sounded.
    ending: Option<Ending>,
}

impl PuzzleScreen {
    /// What is wrong with it becomes a notice.
    fn new(puzzle: Puzzle, path: Option<PathBuf>, context: &mut Context) -> Option<Self> {
        let started = puzzle
            .start(context.settings().handling)
            .map_err(|flaw| format!("It cannot be played: {flaw}."));
        let live = Live::new(Solo::of_position(
            context.profile.or_report(started)?,
            None,
            context.settings(),
            context.now,
        ));

        Some(Self {
            puzzle,
            path,
            following: VecDeque::new(),
            is_trial: false,
            live,
            menu: None,
            shows_hint: false,
            is_hinted: false,
            solving: None,
            news: None,
            ending: None,
        })
    }

    /// Plays the first, and then the others that can be played.
    pub fn of_series(entries: Vec<PuzzleEntry>, context: &mut Context) -> Command {
        let playable = |entry: &PuzzleEntry| {
            entry
                .puzzle
                .as_ref()
                .is_ok_and(|puzzle| puzzle.start(context.settings().handling).is_ok())
        };
        Self::first_of(entries.into_iter().filter(playable).collect(), context)
            .map_or(Command::Stay, Command::push)
    }

    fn first_of(mut following: VecDeque<PuzzleEntry>, context: &mut Context) -> Option<Self> {
        let PuzzleEntry { path, puzzle } = following.pop_front()?;
        Some(Self { following, ..Self::new(puzzle.ok()?, path, context)? })
    }

    pub fn of_file(path: &Path, context: &mut Context) -> Command {
        let puzzle = context.profile.or_report(Puzzle::load(path));
        puzzle
            .and_then(|puzzle| Self::new(puzzle, Some(path.to_owned()), context))
            .map_or(Command::Stay, Command::push)
    }

    /// With a solution, that is shown first.
    pub fn trial(
        puzzle: Puzzle,
        solution: Option<Vec<Placement>>,
        context: &mut Context,
    ) -> Command {
        let Some(screen) = Self::new(puzzle, None, context) else { return Command::Stay };
        let mut screen = Self { is_trial: true, ..screen };
        screen.restart(solution, context);
        Command::push(screen)
    }

    fn restart(&mut self, solution: Option<Vec<Placement>>, context: &Context) {
        let bot_controller =
            solution.map(|moves| BotController::new(BotWorker::scripted(moves), SOLUTION_PACE));
        let handling = if bot_controller.is_some() {
            BotController::handling_for_solutions()
        } else {
            context.settings().handling
        };
        if let Ok(game) = self.puzzle.start(handling) {
            self.live =
                Live::new(Solo::of_position(game, bot_controller, context.settings(), context.now));
        }
        (self.menu, self.solving, self.news, self.ending) = (None, None, None, None);
        self.is_hinted = false;
    }

    fn is_showing(&self) -> bool {
        self.live.solo.player.bot_controller.is_some()
    }

    fn is_won(&self) -> bool {
        self.ending == Some(Ending::Finished) && !self.is_showing()
    }

    fn open_menu(&mut self, context: &Context) {
        self.live.solo.pause(context.now);
        self.menu = Some(Menu::new([
            Choice::Resume,
            Choice::Retry,
            Choice::Solution,
            Choice::Edit,
            Choice::Leave,
        ]));
    }

    fn look_for_solution(&mut self, context: &Context) {
        let game =
            self.puzzle.start(context.settings().handling).ok().filter(|_| self.solving.is_none());
        self.solving = game.map(|game| BackgroundTask::solving(game, context.profile.waker()));
    }

    fn choose(&mut self, choice: Choice, context: &mut Context) -> Command {
        match choice {
            Choice::Resume => {
                (self.menu, self.solving, self.news) = (None, None, None);
                self.live.resume(context);
            }
            Choice::Retry => self.restart(None, context),
            Choice::Solution => self.look_for_solution(context),
            Choice::Edit if self.is_trial => return Command::Pop,
            Choice::Edit => {
                return Command::push(EditorScreen::open(
                    self.puzzle.clone(),
                    self.path.clone(),
                    context,
                ));
            }
            Choice::Leave => return Command::Pop,
        }
        Command::Stay
    }

    /// Once the puzzle has ended, and while its solution is shown.
    fn handle_aftermath(&mut self, intent: Intent, context: &mut Context) -> Command {
        match intent {
            Intent::Nav(Nav::Back) => return Command::Pop,
            Intent::Nav(Nav::Confirm) if self.is_won() => {
                match Self::first_of(std::mem::take(&mut self.following), context) {
                    Some(next) => *self = next,
                    None => return Command::Pop,
                }
            }
            Intent::Nav(Nav::Confirm) | Intent::Act(Action::Restart) => self.restart(None, context),
            Intent::Nav(Nav::NextPage) => self.look_for_solution(context),
            Intent::Nav(Nav::Remove) | Intent::Act(Action::Undo) if !self.is_showing() => {
                self.live.handle(Intent::Act(Action::Undo), context);
                (self.solving, self.news) = (None, None);
            }
            _ => {}
        }
        Command::Stay
    }
}

impl Screen for PuzzleScreen {
    fn id(&self) -> ScreenId {
        match self.ending {
            _ if self.menu.is_some() => ScreenId::PuzzleMenu,
            Some(Ending::Finished) if self.is_showing() => ScreenId::SolutionShown,
            _ if self.is_showing() => ScreenId::Solution,
            Some(Ending::Finished) => ScreenId::PuzzleSolved,
            Some(_) => ScreenId::PuzzleFailed,
            None => ScreenId::Puzzle,
        }
    }

    fn input_mode(&self) -> InputMode {
        match self.ending {
            _ if self.menu.is_some() || self.is_showing() => InputMode::OverGame,
            Some(_) => InputMode::Editing,
            None => InputMode::Game { undo: true },
        }
    }

    /// The file may have been edited meanwhile.
    fn enter(&mut self, context: &mut Context) {
        if let Some(edited) = self
            .path
            .as_deref()
            .and_then(|path| Puzzle::load_unfinished(path).ok())
            .filter(|edited| *edited != self.puzzle)
        {
            match edited.start(context.settings().handling) {
                Ok(_) => {
                    self.puzzle = edited;
                    self.restart(None, context);
                }
                // What is played is then no longer that file's.
                Err(_) => self.path = None,
            }
        }
    }

    fn notice_column(&self) -> Area {
        hud::NOTICES
    }

    fn handle(&mut self, intent: Intent, context: &mut Context) -> Command {
        let is_showing = self.is_showing();
        let is_over = self.ending.is_some() || is_showing;
        match (&mut self.menu, intent) {
            (None, Intent::Act(Action::Hint)) if !is_showing => {
                // The puzzle's own words come first, and cost nothing.
                if std::mem::replace(&mut self.shows_hint, true) || self.puzzle.hint.is_empty() {
                    self.live.handle(intent, context);
                }
            }
            (Some(menu), Intent::Nav(Nav::Confirm)) => {
                let choice = menu.focused();
                return self.choose(choice, context);
            }
            (Some(_), Intent::Nav(Nav::Back) | Intent::Act(Action::Pause)) => {
                return self.choose(Choice::Resume, context);
            }
            (Some(_), Intent::Nav(Nav::Quit)) => return Command::Quit,
            (_, Intent::Act(Action::Restart)) => self.restart(None, context),
            (Some(menu), _) => menu.navigate(intent, context),
            (None, _) if is_over => return self.handle_aftermath(intent, context),
            (None, Intent::Act(Action::Pause)) if self.is_trial => return Command::Pop,
            (None, Intent::Act(Action::Pause)) => self.open_menu(context),
            (None, Intent::Interrupt) if self.puzzle.gravity => self.open_menu(context),
            (None, Intent::Interrupt) => self.live.resume(context),
            (None, _) => self.live.handle(intent, context),
        }
        Command::Stay
    }

    fn advance(&mut self, context: &mut Context) -> Command {
        match self.solving.as_ref().and_then(BackgroundTask::answer) {
            Some(Verdict::Solved(moves)) => self.restart(Some(moves), context),
            Some(Verdict::Impossible) => {
                (self.solving, self.news) = (None, Some("It has no solution"))
            }
            Some(Verdict::NotFound) => {
                (self.solving, self.news) = (None, Some("None found in time"))
            }
            None => {}
        }
        self.live.advance(context);
        self.is_hinted |= self.live.outlines_a_move();
        if self.live.solo.is_paused() && self.menu.is_none() {
            self.open_menu(context);
        }
        let ending = self.live.solo.game().ending();
        if std::mem::replace(&mut self.ending, ending).is_none() && ending.is_some() {
            context.play(if ending == Some(Ending::Finished) {
                Sound::Finish
            } else {
                Sound::Over
            });
            if self.is_won() && !self.is_trial && !self.is_hinted {
                context.profile.mark_solved(PuzzleId::of(&self.puzzle));
            }
        }
        Command::Stay
    }

    fn deadline(&self, context: &Context) -> Option<Instant> {
        self.live.deadline(context)
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        self.draw_stage(canvas, context);
    }
}
