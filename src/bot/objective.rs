//! What the bot plays for, and what each lock is worth to it.

use std::ops::{Add, Sub};

use super::columns::Columns;
use super::descent::MOST_LINES_AHEAD;
use crate::engine::{Button, Clear, Goal, Position, RandomizerKind, RuleSet, Spin, WIDTH};

/// In 1024ths of a row: one sent, one cleared, or a quarter of what four rows score.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Evaluation(pub i32);

impl Evaluation {
    pub const ROW: Self = Self(1024);

    pub const fn hundredths(hundredths: i32) -> Self {
        Self(Self::ROW.0 * hundredths / 100)
    }

    pub const fn times(self, share: Share) -> Self {
        Self(((self.0 as i64 * share.0 as i64) >> Share::BITS) as i32)
    }
}

impl Add for Evaluation {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sub for Evaluation {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

#[derive(Clone, Copy, Default)]
pub struct WeightedMean {
    sum: i64,
    weights: i64,
}

impl WeightedMean {
    pub fn add(&mut self, evaluation: Evaluation, weight: i64) {
        self.sum += weight * i64::from(evaluation.0);
        self.weights += weight;
    }

    pub fn value(self) -> Evaluation {
        Evaluation((self.sum / self.weights) as i32)
    }
}

/// A fraction in whole numbers, so that every machine rounds alike.
#[derive(Clone, Copy, Debug)]
pub struct Share(i32);

impl Share {
    const BITS: u32 = 16;

    pub const fn percent(percent: i32) -> Self {
        Self((percent << Self::BITS) / 100)
    }

    pub const fn of(self, other: Self) -> Self {
        Self(Evaluation(other.0).times(self).0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Objective {
    /// Send garbage and survive it.
    Attack,
    /// Score, where spins and combos count.
    Points,
    /// Score, where only rows count.
    RowPoints,
    /// Clear lines in few pieces, on a clean stack.
    Lines,
    /// Clear garbage in few pieces.
    Dig,
}

impl Objective {
    pub fn of(position: &Position) -> Self {
        match position.goal {
            Goal::Versus if can_plan_spins(&position.rules) => Self::Attack,
            Goal::Lines(_) => Self::Lines,
            Goal::RisingGarbage if position.board.garbage_rows().is_empty() => Self::Lines,
            Goal::Garbage(_) | Goal::RisingGarbage => Self::Dig,
            _ if position.rules.has_spins() && can_plan_spins(&position.rules) => Self::Points,
            _ => Self::RowPoints,
        }
    }

    /// What a gain keeps of its value for each piece that it is put off.
    pub const fn discount(self) -> Share {
        Share::percent(match self {
            Self::Attack | Self::Points | Self::Dig => 98,
            Self::RowPoints => 99,
            Self::Lines => 96,
        })
    }

    /// More than a life with no gain loses against par, or the bot would rather end it.
    #[inline(always)]
    pub fn loss_of_topping_out(self, rules: &RuleSet, to_go: Option<u32>) -> Evaluation {
        Evaluation::hundredths(match (self, to_go) {
            // Surge sends garbage in bursts, which a high stack seldom survives.
            (Self::Attack, _) if rules.attack.surge_from > 0 => 10_000,
            (Self::Attack, _) => 3500,
            (Self::Points, _) => 7500,
            (Self::RowPoints, Some(lines)) => 100 + 80 * lines.min(MOST_LINES_AHEAD) as i32,
            (Self::RowPoints, None) => 10_000,
            // A dig with no hold is so far under par that a smaller loss would be little worse.
            (Self::Dig, _) if !rules.has(Button::Hold) => 16_000,
            (Self::Lines | Self::Dig, _) => 6000,
        })
    }

    /// What a good player gains by a lock. Taking it off keeps evaluations near zero, and makes the
    /// end of a race worth nothing in itself.
    #[inline(always)]
    fn par(self, progress: u32) -> Evaluation {
        Evaluation::hundredths(match self {
            Self::Attack => 65,
            Self::Points => 140,
            Self::RowPoints => 72 * progress as i32,
            Self::Lines => 0,
            Self::Dig => 100,
        })
    }

    /// `progress` is how many of the cleared rows count, and `to_go` how many more will.
    #[inline(always)]
    pub fn gain(
        self,
        rules: &RuleSet,
        clear: &Clear,
        left: &Columns,
        (progress, to_go): (u32, Option<u32>),
    ) -> Evaluation {
        /// A clean stack is worth a little in itself, for it is what a player can learn from.
        const COVERED_CELL: Evaluation = Evaluation::hundredths(1);
        let row = Evaluation::ROW.0;
        let gain = match self {
            Self::Attack => row * rules.attack_of(clear) as i32,
            Self::Points => points(rules, clear).0,
            Self::RowPoints => {
                points(rules, clear).0 - COVERED_CELL.0 * left.covered().min(10) as i32
            }
            Self::Lines => -sprint_cost(left, to_go.unwrap_or(u32::MAX)).0,
            Self::Dig => row * progress as i32 * 2,
        };
        Evaluation(gain) - self.par(progress)
    }
}

/// The weights that build for spins count on getting the piece in time. With less to go on, they
/// top out, and building for quads does better.
fn can_plan_spins(rules: &RuleSet) -> bool {
    let is_foreseeable = rules.has(Button::Hold) || rules.randomizer == RandomizerKind::Bag;
    rules.previews >= if is_foreseeable { 1 } else { 4 }
}

#[inline(always)]
fn points(rules: &RuleSet, clear: &Clear) -> Evaluation {
    // Whatever the rules give, the sum over a whole search must fit.
    const MOST_QUADS: u64 = 125;
    if clear.rows == 0 && clear.spin == Spin::None {
        return Evaluation(0);
    }
    let quad = rules.scoring.base_points(&Clear { rows: 4, ..Clear::default() }).max(1);
    let points = rules.scoring.base_points(clear).min(MOST_QUADS * quad);
    Evaluation((4 * Evaluation::ROW.0 as u64 * points / quad) as i32)
}

/// Any clean way to the finish is as good as another, whether by singles or by quads. What costs is
/// a piece beyond those that the lines need, and each turn spent with holes or near the top.
#[inline(always)]
fn sprint_cost(left: &Columns, to_go: u32) -> Evaluation {
    const SAFE_HEIGHT: i32 = 10;
    let (row, height, holes) = (Evaluation::ROW.0, i32::from(left.height()), left.covered() as i32);
    let wasted_cells = left.filled().saturating_sub(to_go.saturating_mul(WIDTH as u32)).min(4);
    let mess = if to_go == 0 { 0 } else { row * holes * 3 / (2 * (holes + 4)) };
    Evaluation(
        row * wasted_cells as i32 / 4
            + mess
            + row * (height + 12 * (height - SAFE_HEIGHT).max(0)) / 400,
    )
}
