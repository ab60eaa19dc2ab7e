//! The words of a game: its numbers, its keys and its end.

use std::path::Path;

use super::time::exact_time;
use crate::controls::Action;
use crate::engine::{
    BlockedSpawn, Button, Ending, Game, Goal, Grade, Measure, Micros, RuleSet, SpinRule, Task,
    TaskKind,
};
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

/// A time or a score, by what its mode is played for.
pub fn outcome(summary: &Summary) -> Message {
    match summary.category.measure() {
        Measure::ShortestTime if !summary.finished => verbatim('–'),
        Measure::ShortestTime | Measure::LongestTime => exact_time(summary.time),
        Measure::Score => number(summary.score),
    }
}

/// A `Record::result`.
pub fn result(category: Category, result: u64) -> Message {
    match category.measure() {
        Measure::ShortestTime | Measure::LongestTime => exact_time(Micros::from_millis(result)),
        Measure::Score => number(result),
    }
}

pub fn grade(grade: Grade) -> Message {
    msg!("grade-named", grade = grade.to_string())
}

/// As a percentage.
pub fn quad_rate(scoreboard: Scoreboard) -> Message {
    let percent = |share: f64| msg!("percent", value = decimal(100.0 * share, 0));
    scoreboard.quad_rate().map_or(verbatim('–'), percent)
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

/// The same, by what the game was played for.
pub fn ending_in(game: &Game, end: Ending) -> (Message, Message) {
    let (position, usual) = (game.position(), ending(end));
    let (headline, cause) = match (end, position.goal) {
        (Ending::Finished, Goal::ScoreInLines(lines)) if position.tally.lines >= lines => {
            (msg!("game-won"), usual.1)
        }
        (Ending::Finished, goal) if goal.is_marathon() => {
            (msg!("game-won"), msg!("ending-last-level", level = position.level().0))
        }
        (Ending::BlockOut, _) if position.rules.blocked_spawn == BlockedSpawn::Overlaps => {
            (usual.0, msg!("ending-overlap"))
        }
        _ => usual,
    };
    // No survival ends any other way.
    let has_run_its_course = position.goal == Goal::RisingGarbage && end != Ending::Forfeit;
    (if has_run_its_course { msg!("topped-out") } else { headline }, cause)
}

pub fn ending_of_bot(game: &Game, end: Ending) -> Message {
    match end {
        Ending::Finished if game.position().is_finished_by_lines() => msg!("ending-bot-finished"),
        Ending::TimeUp => msg!("ending-bot-time-up"),
        Ending::Forfeit => msg!("ending-bot-forfeit"),
        _ => ending_in(game, end).1,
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
        Action::Target => msg!("action-target"),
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

/// Clears are not counted by piece, so where any piece spins the name has none.
pub fn clear_kind(kind: ClearKind, rules: &RuleSet) -> Message {
    let any_spins = rules.spins != SpinRule::T;
    match kind {
        ClearKind::MiniSpin if any_spins => msg!("any-mini-spin"),
        ClearKind::SpinSingle if any_spins => msg!("any-spin-single"),
        ClearKind::SpinDouble if any_spins => msg!("any-spin-double"),
        ClearKind::SpinTriple if any_spins => msg!("any-spin-triple"),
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
    let has_attack = has_speed && scoreboard.game.position().rules.has_attack();
    let numbers = [
        has_speed.then(|| (msg!("pps"), decimal(rates.pieces_per_second, 2))),
        has_attack.then(|| (msg!("apm"), decimal(rates.attack_per_minute, 1))),
        has_attack.then(|| (msg!("vs"), decimal(rates.vs_score, 1))),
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
        ForfeitReason::TimedOut => msg!("forfeit-unheard", name),
        ForfeitReason::Away => msg!("forfeit-away", name),
        ForfeitReason::Beaten => msg!("forfeit-beaten", name),
        ForfeitReason::Misbehaved(how) => how.to_message(),
        ForfeitReason::Removed => msg!("room-removed", name),
        ForfeitReason::Desynced => msg!("room-strayed", name),
        ForfeitReason::Bot(cause) => cause.to_message(),
    }
}
