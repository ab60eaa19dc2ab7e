//! The entries of a list, a table of steps or a kick list, edited one at a time.

use crate::engine::{KickTests, Level, RuleValue, ValueKind};
use crate::formats::{DelayUnit, parse_rule_value};
use crate::ui::prelude::*;
use crate::ui::screens::rules::draft::{FieldId, RuleDraft};
use crate::ui::screens::rules::quantity::{Quantity, Unit};
use crate::ui::screens::rules::values::{stepped_number, words};

/// Cells to the right and up.
pub type Kick = (i8, i8);

/// In reading order, without the place where the piece is.
fn all_kicks() -> Vec<Kick> {
    let reach = || -KickTests::FURTHEST..=KickTests::FURTHEST;
    let all = reach().rev().flat_map(|dy| reach().map(move |dx| (dx, dy)));
    all.filter(|&kick| kick != (0, 0)).collect()
}

/// A field's value, by its entries. A change gives a new value, which the field may yet refuse.
#[derive(Clone, Copy)]
pub struct Table<'a> {
    field: FieldId,
    value: &'a RuleValue,
    inherited: &'a RuleValue,
}

impl<'a> Table<'a> {
    pub fn of(draft: &'a RuleDraft, field: FieldId) -> Self {
        Self { field, value: draft.value(field), inherited: draft.inherited(field) }
    }

    pub fn is_for(field: FieldId) -> bool {
        matches!(field.kind, ValueKind::List { .. } | ValueKind::Steps { .. } | ValueKind::Kicks)
    }

    pub fn entry_count(self) -> usize {
        match self.value {
            RuleValue::List(numbers) => numbers.len(),
            RuleValue::Steps(steps) => steps.len(),
            RuleValue::Kicks(kicks) => kicks.len(),
            _ => 0,
        }
    }

    pub fn has_room(self) -> bool {
        self.entry_count()
            < match self.field.kind {
                ValueKind::List { longest, .. } => longest,
                ValueKind::Steps { last, .. } => last as usize + 1,
                _ => KickTests::MOST_KICKS,
            }
    }

    pub fn can_remove(self, place: usize) -> bool {
        match self.field.kind {
            ValueKind::List { shortest, .. } => self.entry_count() > shortest,
            ValueKind::Steps { .. } => place > 0,
            _ => true,
        }
    }

    /// Where an entry begins, if the table goes by level.
    pub fn level(self, place: usize) -> Option<Level> {
        let RuleValue::Steps(steps) = self.value else { return None };
        let is_speed = Quantity::of(&self.field)?.unit == Unit::Speed;
        steps.get(place).filter(|_| is_speed).map(|step| Level(step.0))
    }

    pub fn label(self, place: usize) -> Message {
        match (self.value, self.field.kind) {
            (RuleValue::Steps(steps), _) if self.level(place).is_some() => {
                msg!("table-from-level", level = steps[place].0)
            }
            (RuleValue::Steps(steps), _) => msg!("table-from-row", row = steps[place].0),
            (_, ValueKind::List { shortest, longest, .. }) if shortest == longest => {
                msg!("lines", count = place)
            }
            (RuleValue::List(_), _) => msg!("table-combo-clear", number = place + 1),
            _ => msg!("table-kick", number = place + 1),
        }
    }

    fn number(self, place: usize) -> Option<u64> {
        match self.value {
            RuleValue::List(numbers) => numbers.get(place).copied(),
            RuleValue::Steps(steps) => steps.get(place).map(|step| step.1),
            _ => None,
        }
    }

    /// What the base has for the same lines, level or row.
    fn inherited_number(self, place: usize) -> Option<u64> {
        match (self.value, self.inherited) {
            (_, RuleValue::List(numbers)) => numbers.get(place).or(numbers.last()).copied(),
            (RuleValue::Steps(own), RuleValue::Steps(steps)) => {
                steps.iter().rfind(|step| step.0 <= own[place].0).map(|step| step.1)
            }
            _ => None,
        }
    }

    pub fn is_changed(self, place: usize) -> bool {
        match (self.value, self.inherited) {
            (RuleValue::Kicks(own), RuleValue::Kicks(kicks)) => own.get(place) != kicks.get(place),
            _ => self.number(place) != self.inherited_number(place),
        }
    }

    pub fn show(self, place: usize) -> Message {
        match (self.value, Quantity::of(&self.field).zip(self.number(place))) {
            (RuleValue::Kicks(kicks), _) => {
                verbatim(format!("({}, {})", kicks[place].0, kicks[place].1))
            }
            (_, number) => {
                number.map(|(quantity, number)| quantity.show(number)).unwrap_or_default()
            }
        }
    }

    fn with_number(self, place: usize, number: u64) -> RuleValue {
        let mut value = self.value.clone();
        match &mut value {
            RuleValue::List(numbers) => numbers[place] = number,
            RuleValue::Steps(steps) => steps[place].1 = number,
            _ => {}
        }
        value
    }

    fn with_kicks(self, change: impl FnOnce(&mut Vec<Kick>)) -> RuleValue {
        let mut value = self.value.clone();
        if let RuleValue::Kicks(kicks) = &mut value {
            change(kicks);
        }
        value
    }

    pub fn stepped(self, place: usize, direction: isize, delays: DelayUnit) -> RuleValue {
        match Quantity::of(&self.field).zip(self.number(place)) {
            Some((quantity, number)) => {
                let values = (number, self.inherited_number(place));
                self.with_number(place, stepped_number(quantity, values, direction, delays))
            }
            None => self
                .with_kicks(|kicks| kicks[place] = cycled(&all_kicks(), kicks[place], direction)),
        }
    }

    /// An entry that must stay is reset.
    pub fn without(self, place: usize) -> RuleValue {
        let mut value = self.value.clone();
        match (&mut value, self.inherited_number(place)) {
            (_, Some(number)) if !self.can_remove(place) => return self.with_number(place, number),
            (RuleValue::List(numbers), _) => _ = numbers.remove(place),
            (RuleValue::Steps(steps), _) => _ = steps.remove(place),
            (RuleValue::Kicks(kicks), _) => _ = kicks.remove(place),
            _ => {}
        }
        value
    }

    /// With one more entry at its end. None for steps, where the player says where it begins.
    pub fn extended(self) -> Option<RuleValue> {
        match self.value {
            RuleValue::List(numbers) => {
                Some(RuleValue::List([&numbers[..], &[*numbers.last()?]].concat()))
            }
            RuleValue::Kicks(kicks) => {
                let free = all_kicks().into_iter().filter(|kick| !kicks.contains(kick));
                Some(self.toggled(free.min_by_key(|(dx, dy)| dx.abs() + dy.abs())?))
            }
            _ => None,
        }
    }

    /// Without this kick if it has it, and otherwise with it at the end.
    pub fn toggled(self, kick: Kick) -> RuleValue {
        self.with_kicks(|kicks| match kicks.contains(&kick) {
            true => kicks.retain(|&other| other != kick),
            false => kicks.push(kick),
        })
    }

    /// With a new step at the typed level or row, and that step's place.
    pub fn with_step_at(self, text: &str) -> Option<(RuleValue, usize)> {
        let (RuleValue::Steps(steps), [from]) = (self.value, &words(text)[..]) else { return None };
        let (from, mut steps) = (from.parse().ok()?, steps.clone());
        let place = steps.binary_search_by_key(&from, |step| step.0).err()?;
        steps.insert(place, (from, steps[place.saturating_sub(1)].1));
        Some((RuleValue::Steps(steps), place)).filter(|(value, _)| self.field.kind.allows(value))
    }

    pub fn with_typed(self, place: usize, text: &str) -> Option<RuleValue> {
        let value = match (Quantity::of(&self.field), &words(text)[..]) {
            (Some(quantity), [word]) => {
                let written = quantity.in_file_terms(word)?.to_string();
                let RuleValue::Number(number) =
                    parse_rule_value(&written, ValueKind::Number(quantity.bounds))?
                else {
                    return None;
                };
                self.with_number(place, number)
            }
            (None, [dx, dy]) => {
                let kick = (dx.parse().ok()?, dy.parse().ok()?);
                self.with_kicks(|kicks| kicks[place] = kick)
            }
            _ => return None,
        };
        Some(value).filter(|value| self.field.kind.allows(value))
    }

    /// What can be typed for one entry.
    pub fn wanted(self) -> Message {
        Quantity::of(&self.field)
            .map_or(msg!("type-kick", furthest = KickTests::FURTHEST), Quantity::wanted)
    }
}
