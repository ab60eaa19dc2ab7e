//! Numbers, times and dates.

use jiff::Timestamp;
use jiff::tz::TimeZone;

use crate::engine::Micros;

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

/// `1 piece`, `2 pieces`
pub fn counted(count: u32, noun: &str) -> String {
    format!("{} {noun}{}", number(count), if count == 1 { "" } else { "s" })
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
