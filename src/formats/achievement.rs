//! Things to have done once. Each is stored by its name.

use super::medal::Medal;
use super::records::Record;
use crate::engine::{Mode, RulesId};
use crate::i18n::Message;

/// In the order that a player is likely to earn them.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    strum::Display,
    strum::EnumString,
    strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Achievement {
    Tutorial,
    Quad,
    Sprint,
    BackToBack,
    Combo,
    Marathon,
    SpinDouble,
    Mistake,
    Opener,
    Ladder,
    PerfectClear,
    SpinTriple,
    Daily,
    Finesse,
    Dig,
    QuadRate,
    Accuracy,
    PcStreak,
    CleanSprint,
    Gold,
}

const MARATHON_LINES: u32 = 100;
const MOST_PIECES_TO_DIG: u32 = 60;
const ACCURACY: f64 = 90.0;
const MOVES_FOR_ACCURACY: usize = 50;

impl Achievement {
    pub fn name(self) -> Message {
        Message::named(format!("achievement-{self}"))
    }

    /// What it takes.
    pub fn goal(self) -> Message {
        Message::named(format!("achievement-{self}-goal"))
    }

    /// How to go about it.
    pub fn tip(self) -> Message {
        Message::named(format!("achievement-{self}-tip"))
    }

    /// `accuracy` is in percent.
    pub fn of_review(accuracy: f64, moves: usize) -> Option<Self> {
        (accuracy >= ACCURACY && moves >= MOVES_FOR_ACCURACY).then_some(Self::Accuracy)
    }

    /// Those that a record proves. A player's own rules can make anything easy, so they earn none.
    pub fn of_record(record: &Record) -> impl Iterator<Item = Self> + use<> {
        let (mode, counts) =
            (record.category.mode, matches!(record.category.rules, RulesId::BuiltIn(_)));
        let medal = Medal::of(record.category, record.result()).filter(|_| record.seed.is_none());
        let earned = [
            (Self::Sprint, mode == Mode::SPRINT),
            (Self::Marathon, mode.goal().is_marathon() && record.lines >= MARATHON_LINES),
            (Self::Dig, mode == Mode::DIG && record.pieces <= MOST_PIECES_TO_DIG),
            (Self::Gold, medal >= Some(Medal::Gold)),
        ];
        earned.into_iter().filter(move |earned| earned.1 && counts).map(|earned| earned.0)
    }
}
