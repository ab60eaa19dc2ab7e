//! A puzzle being played, or its solution being shown.

use crate::bot::{BotController, Placement, Verdict};
use crate::engine::{Ending, Game, Handling, Micros};
use crate::formats::{Puzzle, PuzzleId, Unplayable};
use crate::session::game_session::Session;
use crate::session::mode::{Change, SessionMode};
use crate::session::seat::{Controller, Seat};
use crate::session::seats::Seats;
use crate::session::solving::solve_in_background;
use crate::store::{Pending, Profile, Waker};

/// Slow enough to follow each press.
const SOLUTION_PACE: Micros = Micros::from_millis(2000);

pub enum SolutionSearch {
    Running(Pending<Verdict>),
    Impossible,
    NotFound,
}

pub struct PuzzleMode {
    pub puzzle: Puzzle,
    /// It is being tried from the editor, and earns no tick.
    pub is_test: bool,
    /// The bot's move was outlined in this try, which then earns no tick.
    pub is_hinted: bool,
    pub search: Option<SolutionSearch>,
    is_ticked: bool,
}

fn is_solved_by_keys(seats: &Seats) -> bool {
    seats.first().has_keys() && seats.first().game().ending() == Some(Ending::Finished)
}

impl SessionMode for PuzzleMode {
    fn has_undo(&self, seats: &Seats) -> bool {
        seats.first().has_keys()
    }

    fn note(&mut self, change: Change) {
        match change {
            Change::HintShown => self.is_hinted = true,
            Change::Undone => self.search = None,
            _ => {}
        }
    }

    fn save(&mut self, seats: &mut Seats, profile: &mut Profile) {
        if is_solved_by_keys(seats) && !(self.is_test || self.is_hinted || self.is_ticked) {
            self.is_ticked = true;
            profile.puzzles.mark_solved(PuzzleId::of(&self.puzzle));
        }
    }
}

impl Session<PuzzleMode> {
    pub fn puzzle(puzzle: Puzzle, handling: Handling) -> Result<Self, Unplayable> {
        let seat = Seat::new(puzzle.start(handling)?, Controller::Keys);
        Ok(Self::lone(
            seat,
            PuzzleMode { puzzle, is_test: false, is_hinted: false, search: None, is_ticked: false },
        ))
    }

    pub fn is_solved(&self) -> bool {
        is_solved_by_keys(&self.seats)
    }

    pub fn shows_solution(&self) -> bool {
        !self.seats.first().has_keys()
    }

    pub fn retry(&mut self, handling: Handling) {
        self.begin(handling, Controller::Keys);
    }

    pub fn show_solution(&mut self, moves: Vec<Placement>) {
        let bot = BotController::showing(moves, SOLUTION_PACE);
        self.begin(Handling::default(), Controller::Bot(bot));
    }

    fn begin(&mut self, handling: Handling, controller: Controller) {
        (self.mode.search, self.mode.is_hinted) = (None, false);
        if let Some(game) = self.start(handling) {
            self.replace_seat(Seat::new(game, controller));
        }
    }

    /// Always some, since the puzzle has been started before.
    fn start(&self, handling: Handling) -> Option<Game> {
        self.mode.puzzle.start(handling).ok()
    }

    pub fn look_for_solution(&mut self, handling: Handling, wake: Waker) {
        let search = |game| SolutionSearch::Running(solve_in_background(game, wake));
        self.mode.search = match self.mode.search {
            Some(SolutionSearch::Running(_)) => None,
            _ => self.start(handling).map(search),
        };
    }

    /// Shows the solution if it has just been found, and says whether it has.
    pub fn collect_solution(&mut self) -> bool {
        let Some(SolutionSearch::Running(task)) = &self.mode.search else { return false };
        match task.take() {
            Some(Verdict::Solved(moves)) => {
                self.show_solution(moves);
                return true;
            }
            Some(Verdict::Impossible) => self.mode.search = Some(SolutionSearch::Impossible),
            Some(Verdict::NotFound) => self.mode.search = Some(SolutionSearch::NotFound),
            None => {}
        }
        false
    }
}
