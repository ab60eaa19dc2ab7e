//! Rules and a mode, by the names that files give them.

use crate::engine::{CustomId, RulesId};
use crate::formats::error::FormatError;
use crate::formats::records::Category;
use crate::formats::rule_file::custom_name;

/// The reverse of its `Display`.
fn rules_id(text: &str) -> Option<RulesId> {
    let Some((name, checksum)) = text.rsplit_once('@') else {
        return text.parse().ok().map(RulesId::BuiltIn);
    };
    let (name, checksum) = (custom_name(name)?, u32::from_str_radix(checksum, 16).ok()?);
    Some(RulesId::Custom(CustomId { name, checksum }))
}

pub fn category(rules: &str, mode: &str) -> Result<Category, FormatError> {
    let known = rules_id(rules).zip(mode.parse().ok());
    known.map(|(rules, mode)| Category { rules, mode }).ok_or(FormatError::NewerRules)
}
