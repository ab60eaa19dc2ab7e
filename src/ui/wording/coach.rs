//! What the coach says.

use crate::bot::Objective;
use crate::coach::{Grade, Judgement, Prize, Reason};
use crate::engine::{Kind, Spin};
use crate::i18n::{Message, msg};
use crate::session::MoveNumber;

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

fn prize(Prize { clear, piece }: Prize) -> Message {
    let plain = match clear.rows {
        ..=1 => msg!("a-single"),
        2 => msg!("a-double"),
        3 => msg!("a-triple"),
        4.. => msg!("a-quad"),
    };
    match (clear.spin, clear.rows) {
        _ if clear.perfect_clear => msg!("a-perfect-clear"),
        (Spin::None, _) | (_, 4..) => plain,
        _ if piece != Kind::T => msg!("a-spin-of", clear = plain, piece = piece.to_string()),
        (Spin::Mini, _) => msg!("a-mini-spin"),
        (Spin::Full, ..=1) => msg!("a-spin-single"),
        (Spin::Full, 2) => msg!("a-spin-double"),
        (Spin::Full, 3) => msg!("a-spin-triple"),
    }
}

pub fn reason(reason: Reason) -> Message {
    match reason {
        Reason::ToppedOut => msg!("reason-topped-out"),
        Reason::MissedClear(missed) => msg!("reason-missed", clear = prize(missed)),
        Reason::BlockedWell => msg!("reason-blocked-well"),

        Reason::CoveredHoles(count) => msg!("reason-covered", count),
        Reason::PiledOnHole => msg!("reason-piled"),
        Reason::TooHigh => msg!("reason-too-high"),
        Reason::BrokeCombo => msg!("reason-broke-combo"),
        Reason::BrokeBackToBack => msg!("reason-broke-back-to-back"),
        Reason::MissedSetup(missed, later) => {
            msg!("reason-missed-setup", clear = prize(missed), count = later)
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Clear;

    #[test]
    fn only_the_spin_of_a_t_is_a_t_spin() {
        let clear = Clear { rows: 2, spin: Spin::Full, ..Clear::default() };
        let names = [Kind::T, Kind::S].map(|piece| prize(Prize { clear, piece }).to_string());
        assert_eq!(names, ["a T-spin double", "a double by spinning the S"]);
    }
}
