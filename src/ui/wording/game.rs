//! The words of a game: its numbers, its keys and its end.

use std::path::Path;

use super::time::exact_time;
use crate::controls::Action;
use crate::engine::{Button, Ending, Micros, Task, TaskKind};
use crate::formats::{Category, Figures, Puzzle, Record, Summary};
use crate::i18n::{Message, ToMessage, decimal, list, msg, number, verbatim};
use crate::session::{ClearKind, ForfeitReason, Scoreboard};

pub fn category(category: Category) -> Message {
    msg!("category", rules = category.rules, mode = category.mode)
}

pub fn marks(record: &Record) -> Message {
    let marks = [
        record.unfinished.then_some(msg!("mark-unfinished")),
        record.resumed.then_some(msg!("mark-resumed")),
        record.seed.map(|seed| msg!("mark-seed", seed = seed.0.to_string())),
    ];
    list(marks.into_iter().flatten())
}

/// A few words on how far a game has come.
pub fn progress(score: u64, lines: u32) -> Message {
    msg!(
        "game-progress",
        points = msg!("points", count = score),
        lines = msg!("lines", count = lines)
    )
}

pub fn file_name(path: &Path) -> Message {
    verbatim(path.file_name().unwrap_or_default().display())
}

/// Two things side by side.
pub fn pair(first: Message, second: Message) -> Message {
    msg!("pair", first, second)
}

/// A race's time, or a score.
pub fn outcome(summary: &Summary) -> Message {
    match (summary.category.is_race(), summary.finished) {
        (true, true) => exact_time(summary.time),
        (true, false) => verbatim('–'),
        (false, _) => number(summary.score),
    }
}

/// A `Record::result`.
pub fn result(category: Category, result: u64) -> Message {
    if category.is_race() { exact_time(Micros::from_millis(result)) } else { number(result) }
}

/// A headline and the cause.
pub fn ending(ending: Ending) -> (Message, Message) {
    match ending {
        Ending::BlockOut => (msg!("game-over"), msg!("ending-block-out")),
        Ending::LockOut => (msg!("game-over"), msg!("ending-lock-out")),
        Ending::GarbageOut => (msg!("game-over"), msg!("ending-garbage-out")),
        Ending::Finished => (msg!("finished"), msg!("ending-finished")),
        Ending::OutOfPieces => (msg!("out-of-pieces"), msg!("ending-out-of-pieces")),
        Ending::TimeUp => (msg!("time-up"), msg!("ending-time-up")),
        Ending::Forfeit => (msg!("game-ended"), msg!("ending-forfeit")),
    }
}

pub fn ending_of_bot(end: Ending) -> Message {
    match end {
        Ending::Finished => msg!("ending-bot-finished"),
        Ending::TimeUp => msg!("ending-bot-time-up"),
        Ending::Forfeit => msg!("ending-bot-forfeit"),
        _ => ending(end).1,
    }
}

pub fn action(action: Action) -> Message {
    match action {
        Action::Play(Button::Left) => msg!("action-left"),
        Action::Play(Button::Right) => msg!("action-right"),
        Action::Play(Button::Soft) => msg!("action-soft-drop"),
        Action::Play(Button::Hard) => msg!("action-hard-drop"),
        Action::Play(Button::Clockwise) => msg!("action-rotate-right"),
        Action::Play(Button::CounterClockwise) => msg!("action-rotate-left"),
        Action::Play(Button::Rotate180) => msg!("action-rotate-180"),
        Action::Play(Button::Hold) => msg!("action-hold"),
        Action::Pause => msg!("action-pause"),
        Action::Restart => msg!("action-restart"),
        Action::Undo => msg!("action-undo"),
        Action::Redo => msg!("action-redo"),
        Action::Hint => msg!("action-hint"),
        Action::Mute => msg!("action-mute"),
        Action::FullScreen => msg!("action-full-screen"),
    }
}

pub fn task(Task { kind, count }: Task) -> Message {
    match kind {
        TaskKind::Lines => msg!("task-lines", count),
        TaskKind::SpinLines => msg!("task-spin-lines", count),
        TaskKind::PerfectClear => msg!("task-perfect-clear"),
        TaskKind::ClearGarbage => msg!("task-garbage"),
        TaskKind::Survive => msg!("task-survive", count),
    }
}

pub fn task_kind(kind: TaskKind) -> Message {
    match kind {
        TaskKind::Lines => msg!("line-count"),
        TaskKind::SpinLines => msg!("goal-spin-lines"),
        TaskKind::PerfectClear => msg!("perfect-clear"),
        TaskKind::ClearGarbage => msg!("goal-garbage"),
        TaskKind::Survive => msg!("goal-survive"),
    }
}

pub fn clear_kind(kind: ClearKind) -> Message {
    match kind {
        ClearKind::Single => msg!("single"),
        ClearKind::Double => msg!("double"),
        ClearKind::Triple => msg!("triple"),
        ClearKind::Quad => msg!("quad"),
        ClearKind::MiniSpin => msg!("mini-spin"),
        ClearKind::SpinSingle => msg!("spin-single"),
        ClearKind::SpinDouble => msg!("spin-double"),
        ClearKind::SpinTriple => msg!("spin-triple"),
        ClearKind::PerfectClear => msg!("perfect-clear"),
    }
}

/// The names and the values of those that the player has asked for.
pub fn numbers(scoreboard: Scoreboard, figures: Figures) -> Vec<(Message, Message)> {
    let (rates, has_speed, has_all) =
        (scoreboard.rates(), figures >= Figures::Speed, figures == Figures::All);
    let has_attack = has_speed && scoreboard.game.position().rules.has_spins_and_attack();
    let numbers = [
        has_speed.then(|| (msg!("pps"), decimal(rates.pieces_per_second, 2))),
        has_attack.then(|| (msg!("apm"), decimal(rates.attack_per_minute, 1))),
        has_all.then(|| (msg!("kpp"), decimal(rates.keys_per_piece, 2))),
        has_all.then(|| (msg!("finesse-faults"), number(scoreboard.counters.faults))),
    ];
    numbers.into_iter().flatten().collect()
}

/// A puzzle's goal, and what there is to reach it with.
pub fn goal_and_pieces(puzzle: &Puzzle) -> Message {
    let pieces = match puzzle.queue.len() {
        0 => msg!("endless-pieces"),
        count => msg!("pieces", count = count + usize::from(puzzle.hold.is_some())),
    };
    pair(task(puzzle.task), pieces)
}

/// Why the player of this name lost without being beaten.
pub fn forfeit(name: Message, reason: &ForfeitReason) -> Message {
    match reason {
        ForfeitReason::Left => msg!("forfeit-left", name),
        ForfeitReason::Unheard => msg!("forfeit-unheard", name),
        ForfeitReason::Away => msg!("forfeit-away", name),
        ForfeitReason::Beaten => msg!("forfeit-beaten", name),
        ForfeitReason::Misbehaved(how) => how.to_message(),
        ForfeitReason::Bot(cause) => cause.to_message(),
    }
}
