//! A field's whole value: how it is shown, stepped and typed.

use super::draft::{FieldId, RuleDraft};
use super::quantity::{Quantity, Unit};
use crate::engine::{KickTests, RuleField, RuleValue, ValueKind};
use crate::formats::{DelayUnit, parse_rule_value, plain_text};
use crate::ui::prelude::*;

/// In letters. A row has no room for a longer list.
const LONGEST_LIST_SHOWN: usize = 30;

pub fn show(field: &RuleField, value: &RuleValue) -> Message {
    match (value, Quantity::of(field)) {
        (RuleValue::Switch(true), _) => msg!("on"),
        (RuleValue::Switch(false), _) => msg!("off"),
        (RuleValue::Choice(place), _) => field.choice_labels().swap_remove(*place),
        (RuleValue::Number(0), Some(quantity)) => {
            field.zero_label().unwrap_or_else(|| quantity.show(0))
        }
        (RuleValue::Number(number), Some(quantity)) => quantity.show(*number),
        (RuleValue::Steps(steps), Some(quantity)) => match (&steps[..], quantity.unit) {
            ([(_, only)], _) => quantity.show(*only),
            (_, Unit::Speed) => msg!("value-by-level"),
            _ => msg!("value-by-row"),
        },
        (RuleValue::List(numbers), _) => {
            match Vec::from_iter(numbers.iter().map(u64::to_string)).join(", ") {
                line if line.len() <= LONGEST_LIST_SHOWN => verbatim(line),
                _ => msg!("value-numbers", count = numbers.len()),
            }
        }
        (RuleValue::Kicks(kicks), _) if !kicks.is_empty() => {
            msg!("value-kicks", count = kicks.len())
        }
        _ => msg!("none"),
    }
}

/// As `Quantity::stepped`, but it stops at `home` on the way, so that a step can be taken back.
pub fn stepped_number(
    quantity: Quantity,
    (value, home): (u64, Option<u64>),
    direction: isize,
    delays: DelayUnit,
) -> u64 {
    let next = quantity.stepped(value, direction, delays);
    home.filter(|&home| value.min(next) < home && home < value.max(next)).unwrap_or(next)
}

/// Whether left and right change it. A step must not throw away a table that the player has made.
pub fn can_step(draft: &RuleDraft, field: FieldId) -> bool {
    match draft.value(field) {
        RuleValue::List(_) | RuleValue::Kicks(_) => false,
        RuleValue::Steps(steps) => steps.len() == 1 || !draft.is_changed(field),
        _ => true,
    }
}

/// The base's table, if it has one, lies at the left end of the single values.
pub fn stepped(
    draft: &RuleDraft,
    field: FieldId,
    direction: isize,
    delays: DelayUnit,
) -> RuleValue {
    let (value, inherited) = (draft.value(field), draft.inherited(field));
    let home = match inherited {
        RuleValue::Number(number) => Some(*number),
        RuleValue::Steps(steps) if steps.len() == 1 => Some(steps[0].1),
        _ => None,
    };
    match (value, field.kind, Quantity::of(&field)) {
        (RuleValue::Switch(is_on), ..) => RuleValue::Switch(!is_on),
        (RuleValue::Choice(place), ValueKind::Choice(names), _) => {
            RuleValue::Choice(cycled(&Vec::from_iter(0..names.len()), *place, direction))
        }
        (RuleValue::Number(number), _, Some(quantity)) => {
            RuleValue::Number(stepped_number(quantity, (*number, home), direction, delays))
        }
        (RuleValue::Steps(steps), _, Some(quantity)) => {
            let first = steps[0].1;
            match stepped_number(quantity, (first, home), direction, delays) {
                _ if steps.len() > 1 && direction < 0 => value.clone(),
                _ if steps.len() > 1 => RuleValue::Steps(vec![(0, first)]),
                next if next == first && direction < 0 && home.is_none() => inherited.clone(),
                next => RuleValue::Steps(vec![(0, next)]),
            }
        }
        _ => value.clone(),
    }
}

/// The numbers in a line, each with its unit, whatever brackets and marks are between them.
pub fn words(text: &str) -> Vec<String> {
    let mut words: Vec<String> = Vec::new();
    let text = plain_text(text).to_lowercase();
    for word in text.split(|letter: char| letter.is_whitespace() || "[](){},;:=".contains(letter)) {
        match words.last_mut() {
            _ if word.is_empty() => {}
            Some(number)
                if word.starts_with(|letter: char| letter.is_alphabetic() || letter == '%') =>
            {
                *number += word
            }
            _ => words.push(word.to_owned()),
        }
    }
    words
}

/// It takes a number or a list as a rule file has it, and also with units and with no brackets.
pub fn parse(field: &RuleField, text: &str) -> Option<RuleValue> {
    let (words, text) = (words(text), plain_text(text));
    let number = |word: &String| Some(Quantity::of(field)?.in_file_terms(word)?.to_string());
    let numbers =
        || Some(format!("[{}]", words.iter().map(number).collect::<Option<Vec<_>>>()?.join(",")));
    let pairs = |pair: &dyn Fn(&[String; 2]) -> Option<String>| {
        let (pairs, []) = words.as_chunks() else { return None };
        Some(pairs.iter().map(pair).collect::<Option<Vec<_>>>()?.join(","))
    };
    let written = match (field.kind, &words[..]) {
        (ValueKind::Kicks, _) => format!("[{}]", pairs(&|[dx, dy]| Some(format!("[{dx},{dy}]")))?),
        (ValueKind::List { .. }, _) => numbers()?,
        (_, [only]) => number(only)?,
        (ValueKind::Steps { .. }, _) if text.contains([':', '=']) => {
            format!("{{{}}}", pairs(&|[from, value]| Some(format!("{from}={}", number(value)?)))?)
        }
        // With no bracket, "1,000" is more likely one number than two.
        (ValueKind::Steps { .. }, _) if text.starts_with('[') => numbers()?,
        _ => return None,
    };
    parse_rule_value(&written, field.kind)
}

/// What can be typed. None for a switch or a choice.
pub fn wanted(field: &RuleField) -> Option<Message> {
    let one = Quantity::of(field).map(Quantity::wanted);
    match field.kind {
        ValueKind::Switch | ValueKind::Choice(_) | ValueKind::Number(_) => one,
        ValueKind::Steps { last, .. } => Some(msg!("type-steps", one = one?, last)),
        ValueKind::List { bounds, shortest, longest } if shortest == longest => {
            Some(msg!("type-by-lines", most = bounds.most))
        }
        ValueKind::List { bounds, longest, .. } => {
            Some(msg!("type-list", longest, most = bounds.most))
        }
        ValueKind::Kicks => Some(msg!(
            "type-kicks",
            longest = KickTests::MOST_KICKS,
            furthest = KickTests::FURTHEST
        )),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::RuleSection::{Attack, Delays, Garbage, Gravity, Kicks, Scoring};
    use crate::engine::{CustomName, RuleSetName};
    use crate::formats::whole_rule_file;

    #[test]
    fn a_zero_that_is_no_amount_is_shown_in_words() {
        for (section, key, shown) in [
            (Attack, "surge_from", "Off"),
            (Attack, "garbage_bonus", "0"),
            (Garbage, "opener_pieces", "Off"),
            (Garbage, "attack_growth", "Off"),
            (Garbage, "gravity_growth", "Off"),
            (Garbage, "match_gravity", "By level"),
        ] {
            assert_eq!(show(&FieldId::of(section, key), &RuleValue::Number(0)).to_string(), shown);
        }
    }

    #[test]
    fn values_are_typed_with_units_and_with_any_brackets() {
        use RuleValue::{List, Number, Steps};
        for (section, key, typed, value) in [
            (Delays, "lock_ms", "30f", Some(Number(500_000))),
            (Delays, "lock_ms", "１２.５ MS", Some(Number(12_500))),
            (Delays, "lock_ms", "2s", Some(Number(2_000_000))),
            (Delays, "lock_ms", "9", None),
            (Delays, "lock_ms", "20G", None),
            (Delays, "lock_ms", "1e999", None),
            (Delays, "lock_ms", "-50", None),
            (Delays, "lock_resets", "1.5", None),
            (Garbage, "match_gravity", "0.5G", Some(Number(500_000))),
            (Gravity, "ms_per_row", "20G", Some(Steps(vec![(0, 833)]))),
            (Gravity, "ms_per_row", "9:1g 1:1000", Some(Steps(vec![(1, 1_000_000), (9, 16_667)]))),
            (Gravity, "ms_per_row", "1,000", None),
            (Gravity, "ms_per_row", "1:5 1:6", None),
            (Scoring, "clears", "0 1 2 3 4", Some(List(vec![0, 1, 2, 3, 4]))),
            (Scoring, "clears", "1 2 3 4", None),
            (Attack, "combo_table", "[]", None),
            (Kicks, "north_to_east", "(0,0) (-1,+2)", Some(RuleValue::Kicks(vec![(-1, 2)]))),
            (Kicks, "north_to_east", "()", Some(RuleValue::Kicks(vec![]))),
            (Kicks, "north_to_east", "1 0 1", None),
            (Kicks, "north_to_east", "3 0", None),
        ] {
            assert_eq!(parse(&FieldId::of(section, key), typed), value, "{typed}");
        }
    }

    #[test]
    fn every_number_and_list_can_be_typed_as_a_rule_file_has_it() {
        for rules in RuleSetName::all().into_iter().map(RuleSetName::latest) {
            let file = whole_rule_file(&rules, |_, _| String::new());
            let lines = Vec::from_iter(file.lines().filter_map(|line| line.split_once(" = ")));
            let values = &lines[lines.len() - RuleField::all().len()..];
            for (field, (key, text)) in
                FieldId::all().zip(values).filter(|(field, _)| wanted(field).is_some())
            {
                assert_eq!(parse(&field, text), Some(field.get(&rules)), "{key} = {text}");
            }
        }
    }

    #[test]
    fn steps_stay_in_range_and_lead_back_to_the_base() {
        for (name, delays) in [
            (RuleSetName::CLASSIC, DelayUnit::Frames),
            (RuleSetName::LEAGUE, DelayUnit::Milliseconds),
        ] {
            let mut draft = RuleDraft::new(CustomName::new("Mine"), &name.latest());
            for (field, direction) in FieldId::all().flat_map(|field| [(field, 1), (field, -1)]) {
                let step = |draft: &mut RuleDraft, direction| {
                    let value = stepped(draft, field, direction, delays);
                    assert!(field.kind.allows(&value), "{}: {value:?}", field.key);
                    draft.set(field, value);
                    draft.is_changed(field)
                };
                step(&mut draft, direction);
                let is_away = draft.is_changed(field);
                assert!(
                    !is_away || (0..40).any(|_| !step(&mut draft, -direction)),
                    "{}",
                    field.key
                );
            }
        }
    }
}
