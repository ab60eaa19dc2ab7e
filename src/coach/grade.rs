//! How bad a loss is, on one scale for every objective.

use std::fmt;

use strum::VariantArray;

use crate::bot::{Evaluation, Objective};

/// In hundredths of the least loss that is a mistake.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Loss(pub u32);

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    strum::Display,
    strum::EnumCount,
    VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum MoveGrade {
    Best,
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

impl MoveGrade {
    pub(super) fn most_loss(self) -> Loss {
        Loss([0, 49, 99, 199, u32::MAX][self as usize])
    }
}

impl Loss {
    pub(super) fn of(objective: Objective, lost: Evaluation) -> Self {
        let mistake = Evaluation::hundredths(match objective {
            Objective::Attack => 150,
            Objective::Points => 280,
            Objective::RowPoints => 130,
            Objective::Lines => 110,
            Objective::Dig => 180,
        });
        Self((lost.0.max(0) as u32 * 100).div_ceil(mistake.0 as u32))
    }

    pub fn grade(self) -> MoveGrade {
        let grades = MoveGrade::VARIANTS.iter().copied();
        grades.filter(|grade| self <= grade.most_loss()).min().unwrap_or(MoveGrade::Blunder)
    }

    pub fn in_mistakes(self) -> f64 {
        f64::from(self.0) / 100.0
    }
}

/// The mean of what some moves earn: 1 / (1 + loss / 2 + 3 loss²) each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Accuracy {
    millionths: u64,
    moves: u64,
}

impl Accuracy {
    pub fn add(&mut self, loss: Loss) {
        let loss = u64::from(loss.0);
        self.millionths += 10_000_000_000 / (10_000 + 50 * loss + 3 * loss * loss);
        self.moves += 1;
    }

    /// To a tenth.
    pub fn percent(self) -> f64 {
        self.millionths.checked_div(self.moves * 1000).unwrap_or(1000) as f64 / 10.0
    }
}

impl fmt::Display for Accuracy {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{:.1}%", self.percent())
    }
}
