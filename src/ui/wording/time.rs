//! Times, as a stopwatch shows them.

use crate::engine::Micros;
use crate::i18n::{Message, stopwatch, verbatim};

/// In whole seconds.
pub fn time(time: Micros) -> Message {
    stopwatch(time.as_seconds())
}

/// One number of a countdown.
pub const BEAT: Micros = Micros::from_millis(500);

/// The number that a countdown shows with this much left.
pub fn count(left: Micros) -> u64 {
    left.0.div_ceil(BEAT.0)
}

/// `1:05.250`
pub fn exact_time(span: Micros) -> Message {
    verbatim(format_args!("{}.{:03}", time(span), span.as_millis() % 1000))
}

/// `+1.250` behind `other`, or `–0.400` ahead.
pub fn gap(time: Micros, other: Micros) -> Message {
    let millis = time.as_millis().abs_diff(other.as_millis());
    let sign = if time > other { '+' } else { '–' };
    verbatim(format_args!("{sign}{}.{:03}", millis / 1000, millis % 1000))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn times_have_hours_only_past_one() {
        let times = [0, 65_250, 3_665_007].map(|millis| exact_time(Micros::from_millis(millis)));
        assert_eq!(times.map(|time| time.to_string()), ["0:00.000", "1:05.250", "1:01:05.007"]);
    }
}
