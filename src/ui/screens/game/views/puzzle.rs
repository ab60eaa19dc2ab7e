//! A puzzle being played, or its solution being shown.

use std::path::PathBuf;

use crate::bot::Placement;
use crate::controls::{Action, Bindings};
use crate::engine::{Ending, Goal, Handling};
use crate::formats::{Puzzle, Unplayable};
use crate::session::{PuzzleMode, Session, SolutionSearch};
use crate::store::{Pending, PuzzleEntry};
use crate::ui::panels::boards::Boards;
use crate::ui::panels::brief::Brief;
use crate::ui::prelude::*;
use crate::ui::route::EditorSource;
use crate::ui::screens::game::mode_view::{ModeView, Phase, Reply};
use crate::ui::screens::game::pause::{PauseCard, PauseChoice};
use crate::ui::session_input;
use crate::ui::widgets::figure::titled;
use crate::ui::wording::stored;

pub struct PuzzleView {
    session: Session<PuzzleMode>,
    path: Option<PathBuf>,
    /// Those to go on to.
    following: Vec<PuzzleEntry>,
    /// Its own words, which come before the bot's move and cost nothing.
    shows_hint: bool,
    /// Its file, which may have been edited meanwhile.
    reread: Option<Pending<Option<Puzzle>>>,
}

impl PuzzleView {
    pub fn new(
        puzzle: Puzzle,
        path: Option<PathBuf>,
        handling: Handling,
    ) -> Result<Self, Unplayable> {
        let session = Session::puzzle(puzzle, handling)?;
        Ok(Self { session, path, following: Vec::new(), shows_hint: false, reread: None })
    }

    /// Plays the first, and then the others that can be played.
    pub fn of_series(entries: Vec<PuzzleEntry>, handling: Handling) -> Option<Self> {
        let mut playable = entries.into_iter().filter(|entry| {
            entry.puzzle.as_ref().is_ok_and(|puzzle| puzzle.start(handling).is_ok())
        });
        let PuzzleEntry { path, puzzle } = playable.next()?;
        Some(Self {
            following: playable.collect(),
            ..Self::new(puzzle.ok()?, path, handling).ok()?
        })
    }

    /// From the editor. With a solution, that is shown first.
    pub fn test(
        puzzle: Puzzle,
        solution: Option<Vec<Placement>>,
        handling: Handling,
    ) -> Result<Self, Unplayable> {
        let mut view = Self::new(puzzle, None, handling)?;
        view.session.mode.is_test = true;
        solution.into_iter().for_each(|moves| view.session.show_solution(moves));
        Ok(view)
    }

    fn puzzle(&self) -> &Puzzle {
        &self.session.mode.puzzle
    }

    fn look_for_solution(&mut self, context: &Context) {
        self.session.look_for_solution(context.settings().handling, context.waker());
    }

    /// Once the puzzle has ended, and while its solution is shown.
    fn handle_after_play(&mut self, intent: Intent, context: &mut Context) -> Reply {
        match intent {
            Intent::Nav(Nav::Back) => return Reply::Go(Command::Pop),
            Intent::Nav(Nav::Confirm) if self.session.is_solved() => {
                return Reply::Go(match std::mem::take(&mut self.following) {
                    following if following.is_empty() => Command::Pop,
                    following => Command::Replace(Route::PuzzleSeries(following)),
                });
            }
            Intent::Nav(Nav::Confirm) | Intent::Act(Action::Restart) => {
                return self.restart(context);
            }
            Intent::Nav(Nav::NextPage) => self.look_for_solution(context),
            Intent::Nav(Nav::Remove) | Intent::Act(Action::Undo) => {
                session_input::pass_on(&mut self.session, Intent::Act(Action::Undo), context);
            }
            _ => {}
        }
        Reply::Handled
    }

    fn search_news(&self) -> Option<Message> {
        self.session.mode.search.as_ref().map(|search| match search {
            SolutionSearch::Running(_) => msg!("solution-looking"),
            SolutionSearch::Impossible => msg!("solution-impossible"),
            SolutionSearch::NotFound => msg!("solution-not-found"),
        })
    }

    fn verdict(&self) -> Option<Message> {
        self.search_news().or(self.session.game().ending().map(|ending| match ending {
            Ending::Finished if self.session.shows_solution() => msg!("solution-shown"),
            Ending::Finished if self.session.mode.is_hinted => msg!("puzzle-solved-hinted"),
            Ending::Finished => msg!("puzzle-solved"),
            _ => wording::ending(ending).0,
        }))
    }

    fn goal(&self) -> Node<'_> {
        let (Puzzle { task, hint, .. }, game) = (self.puzzle(), self.session.game());
        let left = if let Goal::Puzzle(left) = game.position().goal { left.count } else { 0 };
        let done = (task.count > 1)
            .then(|| msg!("puzzle-done", done = task.count - left, total = task.count));
        let pieces =
            game.position().pieces_left().map(|left| left + usize::from(game.piece().is_some()));
        let pieces = pieces.map(|count| msg!("puzzle-pieces-left", count));
        let progress =
            row(done.into_iter().chain(pieces).map(text)).gap(Gap::Large).size(TextSize::Small);
        let advice = match self.shows_hint || self.session.shows_solution() {
            true => {
                paragraph(stored::puzzle_hint(hint)).size(TextSize::Small).when(!hint.is_empty())
            }
            false => note(msg!("puzzle-has-hint")).when(!self.session.is_solved()),
        };
        let parts = [
            paragraph(wording::puzzle_goal(self.puzzle()))
                .size(TextSize::Large)
                .bold()
                .ink(Ink::Accent),
            progress.rigid(),
            rule().when(advice.is_present()),
            advice,
        ];
        titled(msg!("goal"), column(parts).gap(Gap::Tiny))
    }

    fn keys<'a>(&self, bindings: &'a Bindings) -> Vec<KeyHint<'a>> {
        let (act, mode) =
            (|action, meaning| action_hint(&[action], bindings, meaning), &self.session.mode);
        let back = if mode.is_test { msg!("back-to-editor") } else { msg!("back") };
        match self.session.game().ending() {
            _ if self.session.shows_solution() => vec![
                hint(Nav::Confirm, msg!("solution-try")),
                hint(Nav::NextPage, msg!("solution-again")),
                hint(Nav::Back, back),
            ],
            Some(Ending::Finished) => vec![
                hint(
                    Nav::Confirm,
                    if self.following.is_empty() { msg!("done") } else { msg!("next-puzzle") },
                ),
                act(
                    Action::Restart,
                    if mode.is_hinted {
                        msg!("puzzle-again-unhinted")
                    } else {
                        msg!("puzzle-again")
                    },
                ),
                hint(Nav::Back, back),
            ],
            Some(_) => vec![
                hint(Nav::Confirm, msg!("try-again")),
                hint(Nav::Remove, msg!("action-undo")),
                act(Action::Hint, msg!("action-hint")),
                hint(Nav::NextPage, msg!("show-solution")),
                hint(Nav::Back, back),
            ],
            None => vec![
                act(Action::Restart, msg!("try-again")),
                act(Action::Undo, msg!("action-undo")),
                act(
                    Action::Hint,
                    if self.shows_hint { msg!("puzzle-show-move") } else { msg!("action-hint") },
                ),
                act(Action::Pause, if mode.is_test { back } else { msg!("puzzle-menu") }),
            ],
        }
    }
}

impl ModeView for PuzzleView {
    fn session(&self) -> &Session {
        &self.session
    }

    fn session_mut(&mut self) -> &mut Session {
        &mut self.session
    }

    fn id(&self, phase: Phase) -> ScreenId {
        match phase {
            Phase::Paused => ScreenId::PuzzleMenu,
            Phase::Over if self.session.shows_solution() => ScreenId::SolutionShown,
            Phase::Playing if self.session.shows_solution() => ScreenId::Solution,
            Phase::Over if self.session.is_solved() => ScreenId::PuzzleSolved,
            Phase::Over => ScreenId::PuzzleFailed,
            Phase::Playing => ScreenId::Puzzle,
        }
    }

    fn view<'a>(&'a self, boards: Boards<'a>) -> Node<'a> {
        let (title, keys) =
            (stored::puzzle_name(&self.puzzle().name), self.keys(&boards.settings.bindings));
        Brief {
            title,
            game: self.session.game(),
            board: boards.lone_board(self.verdict()),
            task: self.goal(),
            keys,
        }
        .view(boards)
    }

    fn restart(&mut self, context: &mut Context) -> Reply {
        self.session.retry(context.settings().handling);
        Reply::Started
    }

    fn handle(&mut self, intent: Intent, phase: Phase, context: &mut Context) -> Reply {
        let is_showing = self.session.shows_solution();
        match intent {
            _ if phase == Phase::Paused => return Reply::Ignored,
            Intent::Act(Action::Hint) if !is_showing => {
                if std::mem::replace(&mut self.shows_hint, true) || self.puzzle().hint.is_empty() {
                    self.session.toggle_hint(context.waker());
                }
            }
            _ if phase == Phase::Over || is_showing => {
                return self.handle_after_play(intent, context);
            }
            Intent::Act(Action::Pause) if self.session.mode.is_test => {
                return Reply::Go(Command::Pop);
            }
            Intent::Interrupt if !self.puzzle().gravity => {
                session_input::follow_held_keys(&mut self.session, context)
            }
            _ => return Reply::Ignored,
        }
        Reply::Handled
    }

    fn input_mode(&self, phase: Phase) -> Option<InputMode> {
        match phase {
            _ if self.session.shows_solution() => Some(InputMode::OverGame),
            // So that the keys for undo and the hint still work.
            Phase::Over => Some(InputMode::Editing),
            Phase::Playing | Phase::Paused => None,
        }
    }

    fn pause_card(&self, _context: &Context) -> Option<PauseCard> {
        let note = self.search_news().unwrap_or_else(|| stored::puzzle_name(&self.puzzle().name));
        let choices = &[
            PauseChoice::Resume,
            PauseChoice::Retry,
            PauseChoice::Solution,
            PauseChoice::Edit,
            PauseChoice::Leave,
        ];
        Some(PauseCard { title: msg!("paused"), note, choices })
    }

    fn choose(&mut self, choice: PauseChoice, context: &mut Context) -> Reply {
        match choice {
            PauseChoice::Resume => self.session.mode.search = None,
            PauseChoice::Solution => self.look_for_solution(context),
            PauseChoice::Edit if self.session.mode.is_test => return Reply::Go(Command::Pop),
            PauseChoice::Edit => {
                return Reply::open(Route::Editor(EditorSource::Puzzle(
                    Box::new(self.puzzle().clone()),
                    self.path.clone(),
                )));
            }
            _ => {}
        }
        Reply::Ignored
    }

    fn is_real_time(&self) -> bool {
        false
    }

    fn enter(&mut self, context: &mut Context) {
        self.reread = self.path.clone().map(|path| context.profile.puzzles.reload(path));
    }

    fn advance(&mut self, context: &mut Context) -> Reply {
        if let Some(edited) =
            Pending::poll(&mut self.reread).flatten().filter(|edited| edited != self.puzzle())
        {
            match Session::puzzle(edited, context.settings().handling) {
                Ok(session) => {
                    self.session = session;
                    return Reply::Started;
                }
                // What is played is then no longer that file's.
                Err(_) => self.path = None,
            }
        }
        if self.session.collect_solution() { Reply::Started } else { Reply::Ignored }
    }

    fn is_loading(&self) -> bool {
        self.reread.is_some()
    }
}
