//! A perfect clear from a set-up, on queues that have one.

use std::collections::VecDeque;

use super::start::training_position;
use super::trainer::{Attempt, Exercise};
use crate::bot::{HoldUse, PcSolver, Placement, Supply, pc_heights};
use crate::coach::Variation;
use crate::engine::{
    Board, Game, Goal, Kind, Lock, Position, Purpose, RandomStream, RuleSetName, Seed, Task,
    TaskKind,
};
use crate::formats::{Pattern, PcSetup};
use crate::i18n::{Message, msg};
use crate::session::pc_rate::{PcError, PcQuestion};
use crate::store::{Pending, Waker};

const MOST_DEALS: usize = 5000;
/// Of orders of play. Many of them make the same picture.
const MOST_LINES: usize = 400;

pub struct StandardPcSetup {
    pub name: Message,
    pub about: Message,
    rows: &'static [&'static str],
    hold: Option<Kind>,
}

pub const STANDARD_PC_SETUPS: [StandardPcSetup; 4] = [
    StandardPcSetup {
        name: msg!("pc-setup-opener"),
        about: msg!("pc-setup-opener-about"),
        rows: &["LLL.....SS", "LOO....SST", "JOO...ZZTT", "JJJ....ZZT"],
        hold: Some(Kind::I),
    },
    StandardPcSetup {
        name: msg!("pc-setup-standing"),
        about: msg!("pc-setup-standing-about"),
        rows: &["LLLI....SS", "LOOI...SST", "JOOI..ZZTT", "JJJI...ZZT"],
        hold: None,
    },
    StandardPcSetup {
        name: msg!("pc-setup-box"),
        about: msg!("pc-setup-box-about"),
        rows: &["XXXXXX...."; 4],
        hold: Some(Kind::T),
    },
    StandardPcSetup {
        name: msg!("pc-setup-empty"),
        about: msg!("pc-setup-empty-about"),
        rows: &[],
        hold: None,
    },
];

impl StandardPcSetup {
    pub fn setup(&self) -> PcSetup {
        PcSetup { board: Board::from_text(self.rows).expect("the rows are whole"), hold: self.hold }
    }
}

/// The ways to clear the board with one queue.
#[derive(Clone, Default)]
pub struct PcSolutions {
    /// No two alike, with the rows that clear on the way left in.
    pub pictures: Vec<Board>,
    /// There may be others.
    pub is_cut_short: bool,
    moves: Vec<Placement>,
}

type Deal = Result<(Position, PcSolutions), PcError>;

pub struct PcExercise {
    question: PcQuestion,
    random: RandomStream,
    wake: Waker,
    /// It is looked for while the one before it is played.
    next: Pending<Deal>,
    pub solutions: PcSolutions,
    /// That may still be used.
    rows: i8,
    /// For each move that is not yet known to leave a way, in order.
    checks: VecDeque<(u32, Pending<bool>)>,
    is_cleared: bool,
}

/// The move, from 1, after which there was no perfect clear left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ChanceGone(pub u32);

fn deal(question: &PcQuestion, seed: Seed, stop: &dyn Fn() -> bool) -> Deal {
    question.check_cells()?;
    let PcQuestion { rules, setup: PcSetup { board, hold }, pattern, rows, .. } = question;
    let (mut solver, mut random) =
        (PcSolver::new(rules, stop), RandomStream::new(seed, Purpose::Pieces));
    // One more than fill it, for hold.
    let pieces = pc_heights(board.rows(), *rows).last().map_or(0, |(_, pieces)| pieces) + 1;
    for _ in (0..MOST_DEALS).take_while(|_| !stop()) {
        let mut queue = pattern.random_queue(&mut random);
        queue.truncate(pieces - usize::from(hold.is_some()));
        let supply = Supply::new(hold.iter().chain(&queue).copied(), HoldUse::Free);
        let lines = solver
            .solutions(board.rows(), *rows, supply, MOST_LINES)
            .map_err(PcError::Unanswered)?;
        if !lines.is_empty() {
            let goal = Goal::Puzzle(Task { kind: TaskKind::PerfectClear, count: 1 });
            return Ok((
                training_position(board.clone(), *hold, queue, goal),
                solutions_of(board, lines),
            ));
        }
    }
    Err(PcError::NoQueueWorks)
}

fn solutions_of(board: &Board, mut lines: Vec<Vec<Placement>>) -> PcSolutions {
    let mut pictures = Vec::new();
    for line in &lines {
        let pieces = Vec::from_iter(line.iter().map(|played| played.piece));
        let picture = Variation::of_moves(board, &[pieces]).ok().map(|it| it.picture(0));
        pictures.extend(picture.filter(|picture| !pictures.contains(picture)));
    }
    PcSolutions { pictures, is_cut_short: lines.len() == MOST_LINES, moves: lines.swap_remove(0) }
}

impl PcExercise {
    /// With no pattern, the pieces come in bags. It is ready once it has found a first queue.
    pub fn prepare(
        setup: PcSetup,
        pattern: Option<Pattern>,
        seed: Seed,
        wake: Waker,
    ) -> Pending<Result<Self, PcError>> {
        let question = PcQuestion::new(
            RuleSetName::MODERN.latest(),
            setup,
            pattern.unwrap_or(Pattern::bags(3)),
        );
        Pending::spawn(wake.clone(), move |stop| {
            let next = Pending::ready(Ok(deal(&question, seed, stop)?));
            let (random, solutions) =
                (RandomStream::new(seed, Purpose::Garbage), PcSolutions::default());
            Ok(Self {
                rows: question.rows,
                question,
                random,
                wake,
                next,
                solutions,
                checks: VecDeque::new(),
                is_cleared: false,
            })
        })
    }

    pub fn rows(&self) -> i8 {
        self.rows
    }
}

impl Exercise for PcExercise {
    type Fault = ChanceGone;

    fn deal(&mut self) -> Option<Position> {
        let dealt = self.next.take()?;
        let (question, seed) =
            (self.question.clone(), Seed(self.random.below(u32::MAX as usize) as u64));
        self.next = Pending::spawn(self.wake.clone(), move |stop| deal(&question, seed, stop));
        let (position, solutions) = dealt.ok()?;
        self.solutions = solutions;
        Some(position)
    }

    fn rewind(&mut self) {
        (self.rows, self.checks, self.is_cleared) = (self.question.rows, VecDeque::new(), false);
    }

    fn note_lock(&mut self, lock: &Lock, game: &Game) {
        (self.rows, self.is_cleared) =
            (self.rows - lock.clear.rows as i8, lock.clear.perfect_clear);
        let (position, rows, supply) = (game.position().clone(), self.rows, Supply::of(game));
        let played = position.tally.pieces;
        // The player may use a 180 rotation, though no queue that is dealt needs one.
        let check = Pending::spawn(self.wake.clone(), move |stop| {
            PcSolver::with_180(&position.rules, stop).is_solvable(
                position.board.rows(),
                rows,
                supply,
            ) != Ok(false)
        });
        self.checks.push_back((played, check));
    }

    fn attempt(&mut self) -> Attempt<ChanceGone> {
        if self.is_cleared {
            return Attempt::Passed;
        }
        while let Some((played, check)) = self.checks.front() {
            match check.take() {
                Some(false) => return Attempt::Failed(ChanceGone(*played)),
                Some(true) => _ = self.checks.pop_front(),
                None => break,
            }
        }
        Attempt::Playing
    }

    fn solution(&self) -> Vec<Placement> {
        self.solutions.moves.clone()
    }
}
