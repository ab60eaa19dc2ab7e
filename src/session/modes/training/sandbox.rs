//! A game with no goal, whose board and pieces can be changed at any time.

use std::collections::VecDeque;
use std::sync::Arc;

use crate::engine::{
    Board, Button, Cell, Chain, Colour, Game, Goal, Handling, Kind, Micros, Position, Purpose,
    RandomStream, RuleSet, RuleSetName, Seed, Setup, SetupError, StackRule, VISIBLE_HEIGHT, WIDTH,
};
use crate::formats::{Pattern, PcSetup};
use crate::session::game_session::Session;
use crate::session::mode::SessionMode;
use crate::session::seat::{Controller, Seat};
use crate::session::seats::Seats;

const MOST_UNDOS: usize = 2000;

/// What a restart goes back to.
#[derive(Clone)]
pub struct SandboxStart {
    pub rules: Arc<RuleSet>,
    pub board: Board,
    pub hold: Option<Kind>,
    /// Of the first pieces. The rules' own follow.
    pub pattern: Option<Pattern>,
    chain: Chain,
}

impl Default for SandboxStart {
    fn default() -> Self {
        Self {
            rules: RuleSetName::MODERN.latest(),
            board: Board::default(),
            hold: None,
            pattern: None,
            chain: Chain::default(),
        }
    }
}

impl SandboxStart {
    /// With the pieces that its player can see, and the rest of their bag in any order.
    pub fn of_game(game: &Game) -> Self {
        let position = game.position();
        let seen = game.piece().into_iter().chain(position.previews()).map(|piece| piece.kind());
        let pattern = Pattern::of_queue(seen).then_shuffled(position.bag().unwrap_or_default());
        let mut rules = position.rules.clone();
        if rules.display.stack != StackRule::Visible {
            Arc::make_mut(&mut rules).display.stack = StackRule::Visible;
        }
        Self {
            rules,
            board: position.board.clone(),
            hold: position.hold.map(|piece| piece.kind()),
            pattern: Some(pattern).filter(|pattern| pattern.pieces() > 0),
            chain: position.tally.chain,
        }
    }

    fn game(&self, random: &mut RandomStream) -> Result<Game, SetupError> {
        let queue =
            self.pattern.as_ref().map(|pattern| pattern.random_queue(random)).unwrap_or_default();
        let hold = self.hold.filter(|_| self.rules.has(Button::Hold));
        let setup = Setup { board: self.board.clone(), queue, hold, ..Setup::default() };
        let seed = Seed(random.below(u32::MAX as usize) as u64);
        let mut position = Position::set_up(self.rules.clone(), seed, setup)?;
        (position.goal, position.gravity, position.keeps_level) = (Goal::Endless, false, true);
        position.tally.chain = self.chain;
        Ok(Game::new(position, Handling::default()).with_buttons_up())
    }
}

pub struct Sandbox {
    /// As the last change by hand left it.
    pub start: SandboxStart,
    /// After each piece and each change, with the start as it then was.
    history: VecDeque<(Game, SandboxStart)>,
    /// A place in `history`. Those after it have been undone.
    place: usize,
    random: RandomStream,
}

impl Sandbox {
    fn remember(&mut self, game: Game) {
        self.history.truncate(self.place + 1);
        self.history.drain(..self.history.len().saturating_sub(MOST_UNDOS));
        self.history.push_back((game, self.start.clone()));
        self.place = self.history.len() - 1;
    }
}

impl SessionMode for Sandbox {
    fn advance(&mut self, seats: &mut Seats, now: Micros) {
        seats.advance_to(now);
        if seats.first_mut().new_locks().count() > 0 {
            seats.first().game().rewound().into_iter().for_each(|game| self.remember(game));
        }
    }

    /// For hints. Undo is `Session::step_through_history`, which goes through changes too.
    fn has_undo(&self, _seats: &Seats) -> bool {
        true
    }
}

impl Session<Sandbox> {
    pub fn sandbox(start: SandboxStart, seed: Seed) -> Result<Self, SetupError> {
        let mut random = RandomStream::new(seed, Purpose::Pieces);
        let game = start.game(&mut random)?;
        let history = [(game.clone(), start.clone())].into();
        Ok(Self::lone(
            Seat::new(game, Controller::Keys),
            Sandbox { start, history, place: 0, random },
        ))
    }

    fn jump_to(&mut self, game: Game) {
        self.mode.remember(game.clone());
        self.replace_seat(Seat::new(game, Controller::Keys));
    }

    /// The board and the held piece as they are now.
    pub fn setup(&self) -> PcSetup {
        let position = self.game().position();
        PcSetup { board: position.board.clone(), hold: position.hold.map(|piece| piece.kind()) }
    }

    fn here(&self) -> SandboxStart {
        let PcSetup { board, hold } = self.setup();
        SandboxStart {
            board,
            hold,
            chain: self.game().position().tally.chain,
            ..self.mode.start.clone()
        }
    }

    /// Nothing changes if the rules lack one of its pieces.
    fn start_from(&mut self, start: SandboxStart) -> Result<(), SetupError> {
        let game = start.game(&mut self.mode.random)?;
        self.mode.start = start;
        self.jump_to(game);
        Ok(())
    }

    /// With the pattern drawn afresh.
    pub fn restart(&mut self) -> Result<(), SetupError> {
        self.start_from(self.mode.start.clone())
    }

    /// From the board as it is. With no pattern, the pieces are the rules' own.
    pub fn set_pattern(&mut self, pattern: Option<Pattern>) -> Result<(), SetupError> {
        self.start_from(SandboxStart { pattern, ..self.here() })
    }

    pub fn set_position(
        &mut self,
        PcSetup { board, hold }: PcSetup,
        queue: Vec<Kind>,
    ) -> Result<(), SetupError> {
        let pattern = (!queue.is_empty()).then(|| Pattern::of_queue(queue));
        self.start_from(SandboxStart {
            board,
            hold,
            pattern,
            chain: Chain::default(),
            ..self.here()
        })
    }

    /// Other pieces for the board as it is. A restart still goes back to the same start.
    pub fn reshuffle(&mut self) -> Result<(), SetupError> {
        let game = SandboxStart { pattern: None, ..self.here() }.game(&mut self.mode.random)?;
        self.jump_to(game);
        Ok(())
    }

    fn change_board(&mut self, change: impl FnOnce(&mut Board)) {
        let mut start = self.here();
        change(&mut start.board);
        if let Some(game) = self.game().rewound().map(|game| game.with_board(&start.board)) {
            self.mode.start = start;
            self.jump_to(game);
        }
    }

    /// None erases. A line from a cell to itself begins a stroke, and the whole stroke is one undo.
    pub fn paint(&mut self, from: Cell, to: Cell, colour: Option<Colour>) {
        if from != to {
            self.mode.place = self.mode.place.saturating_sub(1);
        }
        self.change_board(|board| {
            *board = board.unjoined();
            board.paint_line(from, to, colour);
        });
    }

    /// One row, with its hole in another column than the last. Says whether there was room.
    pub fn add_garbage(&mut self) -> bool {
        let rows = *self.game().position().board.rows();
        let gaps = Vec::from_iter((0..WIDTH).filter(|&x| !rows.is_solid(Cell { x, y: 0 })));
        let holes = Vec::from_iter((0..WIDTH).filter(|x| gaps != [*x]));
        let (hole, has_room) =
            (holes[self.mode.random.below(holes.len())], rows.height() < VISIBLE_HEIGHT);
        if has_room {
            self.change_board(|board| board.raise(hole));
        }
        has_room
    }

    /// Back or forward, through pieces and changes alike. Says whether there was anywhere to go.
    pub fn step_through_history(&mut self, steps: isize) -> bool {
        let place = self.mode.place.checked_add_signed(steps);
        let Some((place, (game, start))) =
            place.and_then(|at| Some((at, self.mode.history.get(at)?.clone())))
        else {
            return false;
        };
        (self.mode.place, self.mode.start) = (place, start);
        self.replace_seat(Seat::new(game, Controller::Keys));
        true
    }
}
