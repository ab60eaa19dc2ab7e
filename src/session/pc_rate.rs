//! How many of a pattern's queues have a perfect clear from a set-up.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use crate::bot::{HoldUse, MOST_PC_ROWS, PcSolver, Supply, Unanswered, pc_heights};
use crate::engine::{Board, Button, MODERN_PIECES, RuleSet};
use crate::formats::{Pattern, PatternError, PcSetup};
use crate::i18n::{Message, ToMessage, msg};
use crate::store::{Pending, Waker};

pub const USUAL_PC_ROWS: i8 = 4;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.to_message())]
pub enum PcError {
    Pattern(#[from] PatternError),
    OtherPieces,
    TooTall { rows: i8 },
    CellsLeftOver { rows: i8 },
    TooFewPieces { needed: usize },
    NoQueueWorks,
    Unanswered(Unanswered),
}

impl ToMessage for PcError {
    fn to_message(&self) -> Message {
        match self {
            Self::Pattern(cause) => cause.to_message(),
            Self::OtherPieces => msg!("pc-other-pieces"),
            Self::TooTall { rows } => msg!("pc-too-tall", rows),
            Self::CellsLeftOver { rows } => msg!("pc-cells-left-over", rows),
            Self::TooFewPieces { needed } => msg!("pc-too-few-pieces", needed),
            Self::NoQueueWorks => msg!("pc-no-queue-works"),
            Self::Unanswered(_) => msg!("pc-too-many-ways"),
        }
    }
}

/// The height that a board is to be cleared within: of those that pieces can fill, the highest up to
/// the usual one, or else the lowest.
pub fn pc_rows_for(board: &Board) -> i8 {
    let usual = pc_heights(board.rows(), USUAL_PC_ROWS).last();
    usual
        .or_else(|| pc_heights(board.rows(), MOST_PC_ROWS).next())
        .map_or(MOST_PC_ROWS, |(rows, _)| rows)
}

#[derive(Clone)]
pub struct PcQuestion {
    pub rules: Arc<RuleSet>,
    pub setup: PcSetup,
    pub pattern: Pattern,
    pub rows: i8,
    pub hold: HoldUse,
    pub rotates_180: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub struct PcRate {
    pub solved: u64,
    pub queues: u64,
}

impl PcQuestion {
    /// As players quote rates: with hold, and with no 180 rotation.
    pub fn new(rules: Arc<RuleSet>, mut setup: PcSetup, pattern: Pattern) -> Self {
        setup.board.clear_full_rows();
        let hold = if rules.has(Button::Hold) { HoldUse::Free } else { HoldUse::Never };
        Self { rows: pc_rows_for(&setup.board), rules, setup, pattern, hold, rotates_180: false }
    }

    /// Why no queue could have one, where counting cells shows it.
    pub fn check_cells(&self) -> Result<(), PcError> {
        let (board, rows) = (self.setup.board.rows(), self.rows);
        let pieces = self.pattern.pieces() + usize::from(self.setup.hold.is_some());
        match pc_heights(board, rows).next() {
            None if board.height() > rows => Err(PcError::TooTall { rows }),
            None => Err(PcError::CellsLeftOver { rows }),
            Some((_, needed)) if needed > pieces => Err(PcError::TooFewPieces { needed }),
            Some(_) => Ok(()),
        }
    }

    /// Fresh bags, as far as the fewest pieces that fill the set-up and one more for hold.
    pub fn usual_pattern(&self) -> String {
        const BAG: usize = 7;
        let needed =
            pc_heights(self.setup.board.rows(), self.rows).last().map_or(BAG, |(_, pieces)| pieces);
        let drawn = needed + usize::from(self.hold == HoldUse::Free && self.setup.hold.is_none());
        let parts = (0..drawn).step_by(BAG).map(|first| format!("*p{}", (drawn - first).min(BAG)));
        Vec::from_iter(parts).join(",")
    }

    /// How many there are to count, if they can be.
    pub fn queues(&self) -> Result<u64, PcError> {
        let has_all =
            MODERN_PIECES.forms.iter().all(|form| self.rules.pieces.form(form.kind).is_some());
        if has_all && PcSolver::suits(&self.rules) {
            Ok(self.pattern.queues()?)
        } else {
            Err(PcError::OtherPieces)
        }
    }

    /// `counted` follows the queues that have been tried.
    pub fn count(&self, counted: &AtomicU64, stop: &dyn Fn() -> bool) -> Result<PcRate, PcError> {
        let (queues, mut solved) = (self.queues()?, 0);
        let solver = if self.rotates_180 { PcSolver::with_180 } else { PcSolver::new };
        let mut solver = solver(&self.rules, stop);
        for number in 0..queues {
            let supply = Supply::new(
                self.setup.hold.into_iter().chain(self.pattern.queue(number)),
                self.hold,
            );
            let answer = if stop() {
                Err(Unanswered::Stopped)
            } else {
                solver.is_solvable(self.setup.board.rows(), self.rows, supply)
            };
            solved += u64::from(answer.map_err(PcError::Unanswered)?);
            counted.store(number + 1, Ordering::Relaxed);
        }
        Ok(PcRate { solved, queues })
    }
}

/// A count on another thread. Dropping it cancels it.
pub struct PcCount {
    pub question: PcQuestion,
    pub answer: Option<Result<PcRate, PcError>>,
    queues: u64,
    counted: Arc<AtomicU64>,
    task: Pending<Result<PcRate, PcError>>,
}

impl PcCount {
    pub fn begin(question: PcQuestion, wake: Waker) -> Result<Self, PcError> {
        let (queues, counted) = (question.queues()?, Arc::<AtomicU64>::default());
        question.check_cells()?;
        let (asked, shared) = (question.clone(), counted.clone());
        let task = Pending::spawn(wake, move |stop| asked.count(&shared, stop));
        Ok(Self { question, answer: None, queues, counted, task })
    }

    /// From 0 to 1.
    pub fn share_done(&self) -> f32 {
        self.counted.load(Ordering::Relaxed) as f32 / self.queues as f32
    }

    pub fn collect(&mut self) {
        self.answer = self.task.take().or(self.answer.take());
    }
}
