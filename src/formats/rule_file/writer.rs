//! Rules as the text of a rule file.

use std::fmt::Write;
use std::sync::Arc;

use super::values::Written;
use crate::engine::{
    CustomId, CustomName, Kicks, RuleError, RuleField, RuleSection, RuleSet, ValueKind,
};

pub(super) const VERSION: u64 = 1;

fn base_lines(rules: &RuleSet) -> String {
    format!("base = \"{}\"\nrevision = {}\n", rules.name, rules.revision)
}

fn line(field: &RuleField, rules: &RuleSet) -> String {
    format!("{} = {}\n", field.key, Written(field.kind, &field.get(rules)))
}

/// The built-in set that they start from, and the fields that differ from it.
fn differences(rules: &RuleSet) -> String {
    let (mut reached, mut text, mut section) = ((*rules.base()).clone(), base_lines(rules), None);
    for field in RuleField::all() {
        let value = field.get(rules);
        // One field can change others, as a kick system does its tables.
        if field.get(&reached) != value && field.set(&mut reached, &value) {
            if section.replace(field.section) != Some(field.section) {
                _ = writeln!(text, "\n[{}]", field.section.name());
            }
            text += &line(field, rules);
        }
    }
    text
}

/// Makes them a player's own, with records of their own.
pub fn custom_rules(name: CustomName, mut rules: RuleSet) -> Result<Arc<RuleSet>, RuleError> {
    rules.validate()?;
    let checksum = crc32fast::hash(differences(&rules).as_bytes());
    rules.custom = Some(CustomId { name, checksum });
    Ok(Arc::new(rules))
}

/// The shortest file that gives them. None for a built-in set.
pub fn rule_file_of(rules: &RuleSet) -> Option<String> {
    Some(format!("version = {VERSION}\n{}{}", name_line(rules.custom?.name), differences(rules)))
}

pub fn name_line(name: CustomName) -> String {
    format!("name = {}\n", toml_edit::Value::from(name.as_str()))
}

/// With every field, and these lines of comment above a section (with no field) or a field.
pub fn whole_rule_file(
    rules: &RuleSet,
    comment: impl Fn(RuleSection, Option<&RuleField>) -> String,
) -> String {
    let as_comment =
        |text: String| String::from_iter(text.lines().map(|line| format!("# {line}\n")));
    let mut system = rules.clone();
    system.kicks = Kicks::of(rules.kicks.system);
    let mut text = format!("version = {VERSION}\n{}", base_lines(rules));
    for fields in RuleField::all().chunk_by(|a, b| a.section == b.section) {
        let section = fields[0].section;
        _ = writeln!(text, "\n{}[{}]", as_comment(comment(section, None)), section.name());
        for field in fields {
            text += &as_comment(comment(section, Some(field)));
            // Written out, these would undo a change of the kick system.
            let is_implied =
                field.kind == ValueKind::Kicks && field.get(&system) == field.get(rules);
            text += &if is_implied { as_comment(line(field, rules)) } else { line(field, rules) };
        }
    }
    text
}
