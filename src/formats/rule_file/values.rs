//! A field's value as TOML, and back.

use std::fmt;
use std::ops::Range;

use toml_edit::{Item, Value};

use crate::engine::{Bounds, RuleValue, ValueKind};
use crate::formats::text::plain_text;

/// A word, whatever its case and whatever joins its parts.
pub(super) fn word(text: &str) -> String {
    plain_text(text).trim().to_lowercase().replace(['-', ' '], "_")
}

fn number(value: &Value, bounds: Bounds) -> Option<u64> {
    let typed = match value {
        Value::Integer(whole) => *whole.value() as f64,
        Value::Float(float) => *float.value(),
        _ => plain_text(value.as_str()?).trim().parse().ok()?,
    };
    let is_usable = typed >= 0.0 && (bounds.decimals > 0 || typed.fract() == 0.0);
    is_usable.then(|| (typed * bounds.one() as f64).round() as u64)
}

pub(super) fn whole_number(item: &Item) -> Option<u64> {
    number(item.as_value()?, Bounds { least: 0, most: u64::MAX, decimals: 0 })
}

fn switch(value: &Value) -> Option<bool> {
    value.as_bool().or_else(|| word(value.as_str()?).parse().ok())
}

fn choice(value: &Value, names: &[&str]) -> Option<usize> {
    let place = |wanted: &str| names.iter().position(|name| word(name) == wanted);
    match switch(value) {
        // People write `hold = false` and `ghost = true`.
        Some(false) => ["off", "none", "never"].into_iter().find_map(place),
        Some(true) => ["on", "once"].into_iter().find_map(place),
        None => place(&word(value.as_str()?)),
    }
}

fn numbers(value: &Value, bounds: Bounds) -> Option<Vec<u64>> {
    value.as_array()?.iter().map(|entry| number(entry, bounds)).collect()
}

/// One number for all, a list from 0 on, or a table of where each begins.
fn steps(item: &Item, bounds: Bounds) -> Option<Vec<(u32, u64)>> {
    let Some(table) = item.as_table_like() else {
        let value = item.as_value()?;
        let list = numbers(value, bounds).or_else(|| Some(vec![number(value, bounds)?]))?;
        return Some((0..).zip(list).collect());
    };
    let step = |(from, entry): (&str, &Item)| {
        Some((from.parse().ok()?, number(entry.as_value()?, bounds)?))
    };
    let mut steps = table.iter().map(step).collect::<Option<Vec<_>>>()?;
    steps.sort_unstable();
    Some(steps)
}

fn kicks(value: &Value) -> Option<Vec<(i8, i8)>> {
    let kick = |entry: &Value| {
        let cells = entry.as_array()?.iter().map(|cells| cells.as_integer()?.try_into().ok());
        <[i8; 2]>::try_from(cells.collect::<Option<Vec<_>>>()?).ok().map(Into::into)
    };
    let kicks: Vec<_> = value.as_array()?.iter().map(kick).collect::<Option<_>>()?;
    // Published tables begin with the test in place, which is always made.
    Some(kicks.strip_prefix(&[(0, 0)]).unwrap_or(&kicks).to_vec())
}

/// None unless the kind allows it.
pub(super) fn read(item: &Item, kind: ValueKind) -> Option<RuleValue> {
    let value = match kind {
        ValueKind::Switch => RuleValue::Switch(switch(item.as_value()?)?),
        ValueKind::Choice(names) => RuleValue::Choice(choice(item.as_value()?, names)?),
        ValueKind::Number(bounds) => RuleValue::Number(number(item.as_value()?, bounds)?),
        ValueKind::List { bounds, .. } => RuleValue::List(numbers(item.as_value()?, bounds)?),
        ValueKind::Steps { bounds, .. } => RuleValue::Steps(steps(item, bounds)?),
        ValueKind::Kicks => RuleValue::Kicks(kicks(item.as_value()?)?),
    };
    kind.allows(&value).then_some(value)
}

/// Where a table or a list has the first entry that would be wrong even if it stood alone.
pub(super) fn bad_entry(item: &Item, kind: ValueKind) -> Option<Range<usize>> {
    let kind = match kind {
        ValueKind::List { bounds, .. } => ValueKind::List { bounds, shortest: 1, longest: 1 },
        kind @ (ValueKind::Steps { .. } | ValueKind::Kicks) => kind,
        _ => return None,
    };
    let is_bad = |alone: Value| read(&Item::Value(alone), kind).is_none();
    let Some(table) = item.as_table_like() else {
        return item
            .as_array()?
            .iter()
            .find(|&entry| is_bad(Value::from_iter([entry.clone()])))?
            .span();
    };
    let mut entries = table.get_values().into_iter();
    entries
        .find(|(keys, entry)| is_bad(Value::from_iter([(keys[0].get(), (*entry).clone())])))?
        .1
        .span()
}

/// From what would follow the `=` in a file.
pub fn parse_rule_value(text: &str, kind: ValueKind) -> Option<RuleValue> {
    read(&Item::Value(plain_text(text).trim().parse().ok()?), kind)
}

/// A value of a kind, as a file has it. Checksums are of this text, so it never changes.
pub struct Written<'a>(pub ValueKind, pub &'a RuleValue);

impl fmt::Display for Written<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = |number: u64| match self.0 {
            ValueKind::Number(bounds)
            | ValueKind::List { bounds, .. }
            | ValueKind::Steps { bounds, .. } => bounds.text(number),
            _ => number.to_string(),
        };
        let joined = |entries: Vec<String>| entries.join(", ");
        match (self.0, self.1) {
            (ValueKind::Choice(names), RuleValue::Choice(place)) => {
                write!(out, "\"{}\"", names[*place])
            }
            (_, RuleValue::Choice(place)) => place.fmt(out),
            (_, RuleValue::Switch(is_on)) => is_on.fmt(out),
            (_, RuleValue::Number(number)) => text(*number).fmt(out),
            (_, RuleValue::List(list)) => {
                write!(out, "[{}]", joined(list.iter().copied().map(text).collect()))
            }
            (_, RuleValue::Steps(steps)) if steps.len() == 1 => text(steps[0].1).fmt(out),
            (_, RuleValue::Steps(steps)) => {
                let step = |&(from, number): &(u32, u64)| format!("{from} = {}", text(number));
                write!(out, "{{ {} }}", joined(steps.iter().map(step).collect()))
            }
            (_, RuleValue::Kicks(kicks)) => {
                // The reader drops one test in place from the start.
                let in_place = kicks.first().filter(|&&kick| kick == (0, 0));
                let kick = |(dx, dy): &(i8, i8)| format!("[{dx}, {dy}]");
                write!(out, "[{}]", joined(in_place.into_iter().chain(kicks).map(kick).collect()))
            }
        }
    }
}
