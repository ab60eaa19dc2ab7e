//! What the coach says.

use crate::bot::Objective;
use crate::coach::{Credit, Habit, Judgement, Line, MoveGrade, NotableClear, Opener, Reason};
use crate::engine::{Kind, Spin};
use crate::i18n::{Message, decimal, list, msg};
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

pub fn grade(grade: MoveGrade) -> Message {
    match grade {
        MoveGrade::Best => msg!("grade-best"),
        MoveGrade::Good => msg!("grade-good"),
        MoveGrade::Inaccuracy => msg!("grade-inaccuracy"),
        MoveGrade::Mistake => msg!("grade-mistake"),
        MoveGrade::Blunder => msg!("grade-blunder"),
    }
}

pub fn graded(count: u32, grade: MoveGrade) -> Message {
    match grade {
        MoveGrade::Best => msg!("count-best", count),
        MoveGrade::Good => msg!("count-good", count),
        MoveGrade::Inaccuracy => msg!("count-inaccuracies", count),
        MoveGrade::Mistake => msg!("count-mistakes", count),
        MoveGrade::Blunder => msg!("count-blunders", count),
    }
}

pub fn accuracy(percent: f64) -> Message {
    msg!("percent", value = decimal(percent, 1))
}

pub fn opener(opener: Opener) -> Message {
    Message::named(format!("opener-{opener}"))
}

/// As it begins a line.
pub fn opener_title(named: Opener) -> Message {
    if named == Opener::PerfectClear { msg!("pc-setup-opener") } else { opener(named) }
}

pub fn opener_about(opener: Opener) -> Message {
    Message::named(format!("opener-{opener}-about"))
}

pub fn credit(credit: Credit) -> Message {
    match credit {
        Credit::Book(book) => msg!("credit-book", opener = opener(book)),
        Credit::HardToFind => msg!("credit-hard-to-find"),
    }
}

pub fn verdict(judgement: &Judgement) -> Message {
    match (judgement.reason(), judgement.credit) {
        (Some(found), _) => reason(found),
        (None, Some(Credit::Book(_))) => msg!("verdict-book"),
        (None, Some(Credit::HardToFind)) => msg!("verdict-hard-to-find"),
        (None, None) if judgement.loss.grade() == MoveGrade::Best => msg!("verdict-best"),
        (None, None) => msg!("verdict-good"),
    }
}

pub fn habit(habit: Habit) -> Message {
    Message::named(format!("habit-{habit}"))
}

pub fn advice(habit: Habit) -> Message {
    Message::named(format!("habit-{habit}-advice"))
}

/// What happens in it: its clears, the garbage that rises, and a top-out.
pub fn events(line: &Line) -> Message {
    let clears =
        Vec::from_iter(line.locks.iter().filter_map(|lock| clear_name(NotableClear::of(lock))));
    let run = |alike: &[Message]| match alike {
        [clear] => clear.clone(),
        _ => msg!("line-repeated", clear = &alike[0], count = alike.len()),
    };
    let risen: u32 = line.locks.iter().map(|lock| lock.risen).sum();
    let others = [
        clears.is_empty().then_some(msg!("line-no-clear")),
        (risen > 0).then(|| msg!("line-garbage-rose", count = risen)),
        line.tops_out().then_some(msg!("line-top-out")),
    ];
    list(clears.chunk_by(|a, b| a == b).map(run).chain(others.into_iter().flatten()))
}

/// As a caption. None if it clears nothing.
pub fn clear_name(NotableClear { clear, piece }: NotableClear) -> Option<Message> {
    let rows = match clear.rows {
        0 => return None,
        1 => msg!("line-single"),
        2 => msg!("line-double"),
        3 => msg!("line-triple"),
        4.. => msg!("line-quad"),
    };
    Some(match clear.spin {
        _ if clear.perfect_clear => msg!("line-perfect-clear"),
        Spin::None => rows,
        Spin::Mini => msg!("line-mini-spin", piece = piece.to_string(), rows),
        Spin::Full => msg!("line-spin", piece = piece.to_string(), rows),
    })
}

fn prize(NotableClear { clear, piece }: NotableClear) -> Message {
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
        (_, ..=1) => msg!("a-spin-single"),
        (_, 2) => msg!("a-spin-double"),
        (_, 3) => msg!("a-spin-triple"),
    }
}

pub fn reason(reason: Reason) -> Message {
    match reason {
        Reason::ToppedOut => msg!("reason-topped-out"),
        Reason::MissedClear(missed) => msg!("reason-missed", clear = prize(missed)),
        Reason::TakesLonger(count) => msg!("reason-takes-longer", count),
        Reason::BlockedWell => msg!("reason-blocked-well"),
        Reason::ClosedOpening(count) => msg!("reason-closed-opening", count),
        Reason::CoveredHoles(count) => msg!("reason-covered", count),
        Reason::PiledOnHole => msg!("reason-piled"),
        Reason::TooHigh => msg!("reason-too-high"),
        Reason::BrokeCombo => msg!("reason-broke-combo"),
        Reason::BrokeBackToBack => msg!("reason-broke-back-to-back"),
        Reason::MissedSetup(missed, later) => {
            msg!("reason-missed-setup", clear = prize(missed), count = later)
        }
        Reason::NoPlaceFor(kind) => msg!("reason-no-place", piece = kind.to_string()),
        Reason::SpentPiece(missed) => {
            msg!("reason-spent", piece = missed.piece.to_string(), clear = prize(missed))
        }
        Reason::ClearedTooSoon => {
            msg!("reason-too-soon")
        }
        Reason::FewerLines(count) => msg!("reason-fewer-lines", count),
        Reason::RoughSurface => msg!("reason-rough"),
        Reason::MadePit => msg!("reason-pit"),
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
        let names =
            [Kind::T, Kind::S].map(|piece| prize(NotableClear { clear, piece }).to_string());
        assert_eq!(names, ["a T-spin double", "a double by spinning the S"]);
    }
}
