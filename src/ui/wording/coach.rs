//! What the coach says.

use crate::bot::Objective;
use crate::coach::{Grade, Judgement, Reason};
use crate::engine::Clear;
use crate::i18n::{Message, msg};
use crate::session::{ClearKind, MoveNumber};

pub fn objective(objective: Objective) -> Message {
    match objective {
        Objective::Attack => msg!("aim-attack"),
        Objective::Points | Objective::RowPoints => msg!("aim-points"),
        Objective::Lines => msg!("aim-lines"),
        Objective::Dig => msg!("aim-dig"),
    }
}

pub fn move_number(MoveNumber { round, piece }: MoveNumber) -> Message {
    match round {
        Some(round) => msg!("move-of-round", round, piece),
        None => msg!("move-number", piece),
    }
}

pub fn moves(count: usize) -> Message {
    msg!("review-moves", count)
}

pub fn grade(grade: Grade) -> Message {
    match grade {
        Grade::Best => msg!("grade-best"),
        Grade::Good => msg!("grade-good"),
        Grade::Inaccuracy => msg!("grade-inaccuracy"),
        Grade::Mistake => msg!("grade-mistake"),
        Grade::Blunder => msg!("grade-blunder"),
    }
}

pub fn graded(count: u32, grade: Grade) -> Message {
    match grade {
        Grade::Best => msg!("count-best", count),
        Grade::Good => msg!("count-good", count),
        Grade::Inaccuracy => msg!("count-inaccuracies", count),
        Grade::Mistake => msg!("count-mistakes", count),
        Grade::Blunder => msg!("count-blunders", count),
    }
}

pub fn verdict(judgement: &Judgement) -> Message {
    match judgement.reason {
        Some(found) => reason(found),
        None if judgement.loss.grade() == Grade::Best => msg!("verdict-best"),
        None => msg!("verdict-good"),
    }
}

fn prize(clear: Clear) -> Message {
    match ClearKind::of(&clear).filter(|_| !clear.perfect_clear) {
        None | Some(ClearKind::PerfectClear) => msg!("a-perfect-clear"),
        Some(ClearKind::Single) => msg!("a-single"),
        Some(ClearKind::Double) => msg!("a-double"),
        Some(ClearKind::Triple) => msg!("a-triple"),
        Some(ClearKind::Quad) => msg!("a-quad"),
        Some(ClearKind::MiniSpin) => msg!("a-mini-spin"),
        Some(ClearKind::SpinSingle) => msg!("a-spin-single"),
        Some(ClearKind::SpinDouble) => msg!("a-spin-double"),
        Some(ClearKind::SpinTriple) => msg!("a-spin-triple"),
    }
}

pub fn reason(reason: Reason) -> Message {
    match reason {
        Reason::ToppedOut => msg!("reason-topped-out"),
        Reason::MissedClear(clear) => msg!("reason-missed", clear = prize(clear)),
        Reason::BlockedWell => msg!("reason-blocked-well"),

        Reason::CoveredHoles(count) => msg!("reason-covered", count),
        Reason::PiledOnHole => msg!("reason-piled"),
        Reason::TooHigh => msg!("reason-too-high"),
        Reason::BrokeCombo => msg!("reason-broke-combo"),
        Reason::BrokeBackToBack => msg!("reason-broke-back-to-back"),
        Reason::MissedSetup(clear, later) => {
            msg!("reason-missed-setup", clear = prize(clear), count = later)
        }
        Reason::NoPlaceFor(kind) => msg!("reason-no-place", piece = kind.to_string()),
        Reason::SpentPiece(kind) => msg!("reason-spent", piece = kind.to_string()),
        Reason::ClearedTooSoon => {
            msg!("reason-too-soon")
        }
        Reason::FewerLines(count) => msg!("reason-fewer-lines", count),
        Reason::MadePit => msg!("reason-pit"),
        Reason::RoughSurface => msg!("reason-rough"),
        Reason::LessPromise => msg!("reason-less-promise"),
    }
}

pub fn faults(count: u32) -> Message {
    msg!("finesse-count", count)
}
