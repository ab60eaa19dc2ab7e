//! What the coach says.

use super::game::clear_kind;
use super::values::{counted, number};
use crate::bot::Objective;
use crate::coach::{Grade, Judgement, Reason};
use crate::engine::{Button, Clear, FinesseInput};
use crate::session::{ClearKind, MoveNumber};

pub fn objective(objective: Objective) -> &'static str {
    match objective {
        Objective::Attack => "attack and survival",
        Objective::Points | Objective::RowPoints => "points",
        Objective::Lines => "few pieces and a clean stack",
        Objective::Dig => "digging",
    }
}

pub fn move_number(MoveNumber { round, piece }: MoveNumber) -> String {
    let piece = number(piece as u64);
    round.map_or(format!("Move {piece}"), |round| format!("Round {round}, move {piece}"))
}

pub fn grade(grade: Grade) -> &'static str {
    match grade {
        Grade::Best => "Best move",
        Grade::Good => "Good move",
        Grade::Inaccuracy => "Inaccuracy",
        Grade::Mistake => "Mistake",
        Grade::Blunder => "Blunder",
    }
}

/// `1 blunder`, `2 inaccuracies`
pub fn graded(count: u32, grade: Grade) -> String {
    let figure = number(count);
    match (grade, count) {
        (Grade::Best, 1) => "1 best move".to_owned(),
        (Grade::Best, _) => format!("{figure} best moves"),
        (Grade::Good, 1) => "1 good move".to_owned(),
        (Grade::Good, _) => format!("{figure} good moves"),
        (Grade::Inaccuracy, 1) => "1 inaccuracy".to_owned(),
        (Grade::Inaccuracy, _) => format!("{figure} inaccuracies"),
        (Grade::Mistake, 1) => "1 mistake".to_owned(),
        (Grade::Mistake, _) => format!("{figure} mistakes"),
        (Grade::Blunder, 1) => "1 blunder".to_owned(),
        (Grade::Blunder, _) => format!("{figure} blunders"),
    }
}

pub fn verdict(judgement: &Judgement) -> String {
    match judgement.reason {
        Some(found) => reason(found),
        None if judgement.loss.grade() == Grade::Best => "The bot finds nothing better.".to_owned(),
        None => "Nothing is wrong with it. The bot's is only a shade better.".to_owned(),
    }
}

fn prize(clear: Clear) -> String {
    match ClearKind::of(&clear).filter(|_| !clear.perfect_clear) {
        None => "an empty well".to_owned(),
        Some(ClearKind::Quad) => "a quad".to_owned(),
        Some(kind) => format!("a {}", clear_kind(kind)),
    }
}

pub fn reason(reason: Reason) -> String {
    match reason {
        Reason::ToppedOut => "It topped out, and there was a way to live.".to_owned(),
        Reason::MissedClear(clear) => format!("It missed {}.", prize(clear)),
        Reason::BlockedWell => "It blocked the well.".to_owned(),
        Reason::CoveredHoles(1) => "It covered a hole.".to_owned(),
        Reason::CoveredHoles(count) => format!("It covered {count} empty cells."),
        Reason::PiledOnHole => "It piled more onto the next hole to dig out.".to_owned(),
        Reason::TooHigh => "It took the stack too near the top.".to_owned(),
        Reason::BrokeCombo => "It ended a combo that could have gone on.".to_owned(),
        Reason::BrokeBackToBack => "It broke the back-to-back chain.".to_owned(),
        Reason::MissedSetup(clear, later) => {
            format!("It missed {}, {} later.", prize(clear), counted(later, "piece"))
        }
        Reason::NoPlaceFor(kind) => format!("It left no place for the {kind}."),
        Reason::SpentPiece(kind) => format!("It spent the {kind}, which was worth holding."),
        Reason::ClearedTooSoon => {
            "It cleared rows that were worth saving for a bigger clear.".to_owned()
        }
        Reason::FewerLines(count) => format!(
            "The better move clears {} more with the pieces in sight.",
            counted(count, "line")
        ),
        Reason::MadePit => "It dug another pit that only an I fills.".to_owned(),
        Reason::RoughSurface => "It left a rougher surface.".to_owned(),
        Reason::LessPromise => "The coming pieces fit the other stack better.".to_owned(),
    }
}

pub fn faults(count: u32) -> String {
    format!("{} too many", counted(count, "key"))
}

pub fn stroke(stroke: FinesseInput) -> &'static str {
    match stroke {
        FinesseInput::Tap(Button::Left) => "tap left",
        FinesseInput::Tap(Button::Right) => "tap right",
        FinesseInput::Tap(Button::CounterClockwise) => "turn back",
        FinesseInput::Tap(Button::Rotate180) => "half turn",
        FinesseInput::Tap(_) => "turn",
        FinesseInput::Das(Button::Left) => "hold left",
        FinesseInput::Das(_) => "hold right",
        FinesseInput::SoftDrop => "soft drop",
    }
}
