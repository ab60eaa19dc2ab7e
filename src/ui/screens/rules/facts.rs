//! The few rules that tell one set from another at a glance.

use super::draft::{FieldId, RuleDraft};
use super::speed::{TWENTY_G, in_g};
use super::values;
use crate::engine::{Micros, RuleField, RuleSection, RuleSet, RuleValue, ValueKind};
use crate::ui::prelude::*;
use crate::ui::widgets::figure::fact;

const FACT_HEIGHT: f32 = 24.0;
const MOST_CHANGES: usize = 6;
const SHOWN: [(RuleSection, &str); 5] = [
    (RuleSection::Pieces, "previews"),
    (RuleSection::Pieces, "hold"),
    (RuleSection::Movement, "hard_drop"),
    (RuleSection::Rotation, "kicks"),
    (RuleSection::Rotation, "spins"),
];

/// Of a player's own rules, what they have changed.
pub fn facts<'a>(rules: &RuleSet) -> Node<'a> {
    let draft = rules.custom.map(|own| RuleDraft::new(own.name, rules));
    match draft.filter(|draft| draft.changes().next().is_some()) {
        Some(draft) => changes(&draft),
        None => main_rules(rules),
    }
}

fn changes<'a>(draft: &RuleDraft) -> Node<'a> {
    let count = draft.changes().count();
    let shown = if count > MOST_CHANGES { MOST_CHANGES - 1 } else { count };
    let line = |field: FieldId| {
        let name = match field.kind {
            ValueKind::Kicks => msg!("pair", first = field.section.label(), second = field.label()),
            _ => field.label(),
        };
        let value = match draft.value(field) {
            RuleValue::List(_) | RuleValue::Kicks(_) => msg!("picker-changed"),
            RuleValue::Steps(steps) if steps.len() > 1 => msg!("picker-changed"),
            value => values::show(&field, value),
        };
        let parts = [
            paragraph(name).ink(Ink::Quiet).grow(),
            paragraph(value).bold().text_align(Align::End).grow(),
        ];
        row(parts).gap(Gap::Small).min_height(FACT_HEIGHT)
    };
    let heading = paragraph(msg!("picker-changes", base = draft.rules().name)).bold();
    let rest = note(msg!("picker-more-changes", count = count - shown)).when(shown < count);
    let lines = column(draft.changes().take(shown).map(line));
    column([heading, lines, rest]).size(TextSize::Small).rigid()
}

fn main_rules<'a>(rules: &RuleSet) -> Node<'a> {
    let fields = SHOWN.into_iter().filter_map(|(section, key)| RuleField::find(section, key));
    let lines = fields.map(|field| fact(field.label(), values::show(field, &field.get(rules))));
    let speed = fact(msg!("picker-top-speed"), top_speed(rules));
    column(lines.chain([speed]).map(|line| line.height(FACT_HEIGHT))).rigid()
}

/// Nothing beyond 20G can be told from it.
fn top_speed(rules: &RuleSet) -> Message {
    let find = RuleField::find;
    let has_top = find(RuleSection::Levels, "highest").is_some_and(|field| field.counts_in(rules));
    let top = match rules.has_levels() {
        false => 0,
        true if has_top => rules.levelling.highest.0,
        true => u32::MAX,
    };
    match find(RuleSection::Gravity, "ms_per_row").map(|field| field.get(rules)) {
        Some(RuleValue::Steps(steps)) if rules.has_gravity => {
            let times = steps.into_iter().filter(|step| step.0 <= top).map(|step| Micros(step.1));
            in_g(times.min().unwrap_or_default().max(TWENTY_G))
        }
        _ => msg!("value-gravity", rows = 0u8),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::RuleSetName;

    #[test]
    fn the_top_speed_of_each_built_in_set() {
        let speeds =
            RuleSetName::all().into_iter().map(|name| top_speed(&name.latest()).to_string());
        assert_eq!(Vec::from_iter(speeds), ["20G", "20G", "1G", "20G", "1G", "0.17G", "0.033G"]);
    }
}
