//! Numbers, times and names as players read them.

pub mod coach;

use jiff::Timestamp;
use jiff::tz::TimeZone;

use crate::controls::Action;
use crate::engine::{Button, Ending, Micros, Task, TaskKind};
use crate::session::{ClearKind, Scoreboard};
use crate::store::{Category, Puzzle, Record, Summary};

/// `1,234,567`
pub fn number(number: impl Into<u64>) -> String {
    let digits = number.into().to_string();
    let groups = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy);
    groups.collect::<Vec<_>>().join(",")
}

/// `1:05`, or `1:01:05` past an hour.
pub fn time(time: Micros) -> String {
    let seconds = time.as_millis() / 1000;
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// One number of a countdown.
pub const BEAT: Micros = Micros::from_millis(500);

/// The number that a countdown shows with this much left.
pub fn count(left: Micros) -> u64 {
    left.0.div_ceil(BEAT.0)
}

/// `1:05.250`
pub fn exact_time(span: Micros) -> String {
    format!("{}.{:03}", time(span), span.as_millis() % 1000)
}

/// The day in the player's own time zone.
pub fn date(instant: Timestamp) -> String {
    TimeZone::system().to_datetime(instant).date().to_string()
}

pub fn date_and_time(instant: Timestamp) -> String {
    TimeZone::system().to_datetime(instant).strftime("%Y-%m-%d %H:%M").to_string()
}

pub fn capitalised(name: impl ToString) -> String {
    let name = name.to_string();
    let mut letters = name.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// `+1.250` behind `other`, or `–0.400` ahead.
pub fn gap(time: Micros, other: Micros) -> String {
    let millis = time.as_millis().abs_diff(other.as_millis());
    format!("{}{}.{:03}", if time > other { '+' } else { '–' }, millis / 1000, millis % 1000)
}

/// A `Record::result`.
pub fn result(category: Category, result: u64) -> String {
    if category.is_race() { exact_time(Micros::from_millis(result)) } else { number(result) }
}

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

/// A headline and the cause.
pub fn ending(ending: Ending) -> (&'static str, &'static str) {
    match ending {
        Ending::BlockOut => ("Game over", "The next piece had no room to appear."),
        Ending::LockOut => ("Game over", "A piece locked above the top of the well."),
        Ending::GarbageOut => ("Game over", "Garbage pushed the stack out of the well."),
        Ending::Finished => ("Finished", "You cleared every row."),
        Ending::OutOfPieces => ("Out of pieces", "The queue ran out."),
        Ending::TimeUp => ("Time is up", "You lasted the whole two minutes."),
        Ending::Forfeit => ("Game ended", "You ended it from the pause menu."),
    }
}

pub fn ending_of_bot(end: Ending) -> &'static str {
    match end {
        Ending::Finished => "It cleared every row.",
        Ending::TimeUp => "It lasted the whole two minutes.",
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

/// `1 piece`, `2 pieces`
pub fn counted(count: u32, noun: &str) -> String {
    format!("{} {noun}{}", number(count), if count == 1 { "" } else { "s" })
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

pub fn pieces_given(puzzle: &Puzzle) -> String {
    match puzzle.queue.len() {
        0 => "with as many pieces as it takes".to_owned(),
        count => format!(
            "with {}",
            counted((count + usize::from(puzzle.hold.is_some())) as u32, "piece")
        ),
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_and_times() {
        assert_eq!([0u64, 999, 1000, 1_234_567].map(number), ["0", "999", "1,000", "1,234,567"]);
        let times = [0, 65_250, 3_665_007].map(|millis| exact_time(Micros::from_millis(millis)));
        assert_eq!(times, ["0:00.000", "1:05.250", "1:01:05.007"]);
    }
}
