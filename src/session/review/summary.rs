//! What the verdicts on a game's moves add up to.

use std::cmp::Reverse;

use strum::{EnumCount, VariantArray};

use super::turns::MoveNumber;
use crate::coach::{Accuracy, Credit, Habit, Judgement, Loss, MoveGrade, Opener};
use crate::engine::{FinesseInput, Micros};

const LISTED: usize = 5;
/// One disaster is no habit.
const MOST_LOSS_TO_A_HABIT: Loss = Loss(150);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Appraisal {
    pub number: MoveNumber,
    pub judgement: Judgement,
    /// The time that the player took over a piece, in that round.
    pub pace: Micros,
    /// Moves and rotations beyond the fewest, and if there were any, the fewest.
    pub faults: u32,
    pub shortest: Vec<FinesseInput>,
    /// The stack was at the top already, and never came down again. There is little to learn from it.
    pub is_last_struggle: bool,
}

impl Appraisal {
    pub fn grade(&self) -> MoveGrade {
        self.judgement.loss.grade()
    }

    pub fn habit(&self) -> Option<Habit> {
        Some(self.judgement.reason().filter(|_| !self.is_last_struggle)?.habit())
    }
}

/// Its lists are of places among the moves.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ReviewSummary {
    pub accuracy: Accuracy,
    /// By `Grade`.
    pub grades: [u32; MoveGrade::COUNT],
    pub hard_to_find: u32,
    pub has_finesse_faults: bool,
    /// In the order of their first use.
    pub openers: Vec<Opener>,
    /// The worst first.
    pub costliest: Vec<usize>,
    /// The costliest before any last struggle, in the order of play.
    pub key_moves: Vec<usize>,
    /// By `Habit`.
    habit_losses: [u32; Habit::VARIANTS.len()],
}

fn keep_costliest(list: &mut Vec<usize>, moves: &[Appraisal]) {
    list.push(moves.len() - 1);
    list.sort_by_key(|&index| Reverse(moves[index].judgement.loss));
    list.truncate(LISTED);
}

impl ReviewSummary {
    /// It has had all the others.
    pub(super) fn add_last(&mut self, moves: &[Appraisal]) {
        let Some(last @ Appraisal { judgement, .. }) = moves.last() else { return };
        self.accuracy.add(judgement.loss);
        self.grades[last.grade() as usize] += 1;
        self.has_finesse_faults |= last.faults > 0;
        match judgement.credit {
            Some(Credit::HardToFind) => self.hard_to_find += 1,
            Some(Credit::Book(opener)) if !self.openers.contains(&opener) => {
                self.openers.push(opener)
            }
            _ => {}
        }
        if last.grade() > MoveGrade::Good {
            keep_costliest(&mut self.costliest, moves);
        }
        if let Some(habit) = last.habit() {
            self.habit_losses[habit as usize] += judgement.loss.min(MOST_LOSS_TO_A_HABIT).0;
            keep_costliest(&mut self.key_moves, moves);
            self.key_moves.sort();
        }
    }

    /// The first mistake that mattered, or else the first key move.
    pub fn opening_move(&self, moves: &[Appraisal]) -> Option<usize> {
        let mistake =
            self.key_moves.iter().find(|&&index| moves[index].grade() >= MoveGrade::Mistake);
        mistake.or(self.key_moves.first()).copied()
    }

    /// The one that cost most.
    pub fn habit(&self) -> Option<Habit> {
        let losses = Habit::VARIANTS.iter().copied().zip(self.habit_losses);
        losses.filter(|&(_, loss)| loss > 0).max_by_key(|&(_, loss)| loss).map(|(habit, _)| habit)
    }
}
