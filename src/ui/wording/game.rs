//! The words of a game: its numbers, its keys and its end.

use super::values::{capitalised, counted, exact_time, number};
use crate::controls::Action;
use crate::engine::{Button, Ending, Micros, Task, TaskKind};
use crate::formats::{Category, Puzzle, Record, Summary};
use crate::session::{ClearKind, ForfeitReason, Scoreboard};

pub fn category(category: Category) -> String {
    format!("{} {}", capitalised(category.rules.as_str()), category.mode)
}

/// What sets a record apart.
pub fn marks(record: &Record) -> String {
    let flags = [(record.unfinished, "unfinished"), (record.resumed, "resumed")]
        .into_iter()
        .filter(|flag| flag.0)
        .map(|flag| flag.1.to_owned());
    flags.chain(record.seed.map(|seed| format!("seed {}", seed.0))).collect::<Vec<_>>().join(", ")
}

/// A race's time, or a score.
pub fn outcome(summary: &Summary) -> String {
    match (summary.category.is_race(), summary.finished) {
        (true, true) => exact_time(summary.time),
        (true, false) => "–".to_owned(),
        (false, _) => number(summary.score),
    }
}

/// A `Record::result`.
pub fn result(category: Category, result: u64) -> String {
    if category.is_race() { exact_time(Micros::from_millis(result)) } else { number(result) }
}

/// A headline and the cause.
pub fn ending(ending: Ending) -> (&'static str, &'static str) {
    match ending {
        Ending::BlockOut => ("Game over", "The next piece had no room to appear."),
        Ending::LockOut => ("Game over", "A piece locked above the top of the well."),
        Ending::GarbageOut => ("Game over", "Garbage pushed the stack out of the well."),
        Ending::Finished => ("Finished", "You cleared every row."),
        Ending::OutOfPieces => ("Out of pieces", "The queue ran out."),
        Ending::TimeUp => ("Time is up", "You lasted to the end."),
        Ending::Forfeit => ("Game ended", "You ended it from the pause menu."),
    }
}

pub fn ending_of_bot(end: Ending) -> &'static str {
    match end {
        Ending::Finished => "It cleared every row.",
        Ending::TimeUp => "It lasted to the end.",
        Ending::Forfeit => "It played as long as a replay can hold.",
        _ => ending(end).1,
    }
}

pub fn action(action: Action) -> &'static str {
    match action {
        Action::Play(Button::Left) => "Move left",
        Action::Play(Button::Right) => "Move right",
        Action::Play(Button::Soft) => "Soft drop",
        Action::Play(Button::Hard) => "Hard drop",
        Action::Play(Button::Clockwise) => "Turn",
        Action::Play(Button::CounterClockwise) => "Turn back",
        Action::Play(Button::Rotate180) => "Half turn",
        Action::Play(Button::Hold) => "Hold",
        Action::Pause => "Pause",
        Action::Restart => "Restart",
        Action::Undo => "Undo",
        Action::Redo => "Redo",
        Action::Hint => "Hint",
        Action::Mute => "Mute",
        Action::FullScreen => "Full screen",
    }
}

pub fn task(Task { kind, count }: Task) -> String {
    match kind {
        TaskKind::Lines => format!("Clear {}", counted(count, "line")),
        TaskKind::SpinLines => format!("Clear {} by T-spin", counted(count, "line")),
        TaskKind::PerfectClear => "Empty the well".to_owned(),
        TaskKind::ClearGarbage => "Clear all the garbage".to_owned(),
        TaskKind::Survive => format!("Place {}", counted(count, "piece")),
    }
}

pub fn task_kind(kind: TaskKind) -> &'static str {
    match kind {
        TaskKind::Lines => "Lines",
        TaskKind::SpinLines => "T-spin lines",
        TaskKind::PerfectClear => "Empty well",
        TaskKind::ClearGarbage => "No garbage",
        TaskKind::Survive => "Survive",
    }
}

pub fn clear_kind(kind: ClearKind) -> &'static str {
    match kind {
        ClearKind::Single => "Single",
        ClearKind::Double => "Double",
        ClearKind::Triple => "Triple",
        ClearKind::Quad => "Quad",
        ClearKind::MiniSpin => "Mini T-spin",
        ClearKind::SpinSingle => "T-spin single",
        ClearKind::SpinDouble => "T-spin double",
        ClearKind::SpinTriple => "T-spin triple",
        ClearKind::PerfectClear => "Empty well",
    }
}

pub struct Number {
    pub name: &'static str,
    pub short_name: &'static str,
    pub value: String,
}

/// A game's speed and economy.
pub fn numbers(scoreboard: Scoreboard) -> Vec<Number> {
    let (rates, named) =
        (scoreboard.rates(), |name, short_name, value| Number { name, short_name, value });
    let attack = named("Attack a minute", "Attack/min", format!("{:.1}", rates.attack_a_minute));
    let numbers = [
        Some(named("Pieces a second", "Pieces/s", format!("{:.2}", rates.pieces_a_second))),
        Some(named("Keys a piece", "Keys/piece", format!("{:.2}", rates.keys_a_piece))),
        scoreboard.game.position().rules.has_spins_and_attack().then_some(attack),
        Some(named("Finesse faults", "Faults", number(scoreboard.counters.faults))),
    ];
    numbers.into_iter().flatten().collect()
}

/// A puzzle's goal, and what there is to reach it with.
pub fn goal_and_pieces(puzzle: &Puzzle) -> String {
    let pieces = match puzzle.queue.len() {
        0 => "As many pieces as it takes".to_owned(),
        count => counted((count + usize::from(puzzle.hold.is_some())) as u32, "piece"),
    };
    format!("{}  ·  {pieces}", task(puzzle.task))
}

/// Why the player of this name lost without being beaten.
pub fn forfeit(name: &str, reason: &ForfeitReason) -> String {
    match reason {
        ForfeitReason::Left => format!("{name} left the match."),
        ForfeitReason::Unheard => format!("{name} did not come back in time, and forfeits."),
        ForfeitReason::Away => format!("{name} dropped out."),
        ForfeitReason::Beaten => format!("{name} had topped out when the connection was lost."),
        ForfeitReason::Misbehaved(how) => how.to_string(),
        ForfeitReason::Bot(cause) => cause.to_string(),
    }
}
