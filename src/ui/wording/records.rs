//! The words of records: whose rules they were set by, and what the best one is called.

use super::game::category;
use crate::engine::RulesId;
use crate::formats::{Category, Record};
use crate::i18n::{Message, msg, verbatim};
use crate::store::RuleStore;

/// What tells a player's own rules from others of their name, once no file has them any more.
/// It is the start of the checksum that `scores` prints.
pub fn past_version(rules: RulesId, installed: &RuleStore) -> Option<Message> {
    let RulesId::Custom(custom) = rules else { return None };
    let is_past = installed.find(rules.into()).id() != rules;
    is_past.then(|| verbatim(format_args!("{:04x}", custom.checksum >> 16)))
}

/// For a list of earlier games.
pub fn past_category(played: Category, installed: &RuleStore) -> Message {
    past_version(played.rules, installed).map_or(category(played), |version| {
        let rules = msg!("rules-of-version", rules = played.rules, version);
        msg!("category", rules, mode = played.mode)
    })
}

/// The label over a best result.
pub fn best_label(best: Option<&Record>) -> Message {
    match best.and_then(|best| best.grade) {
        Some(grade) => msg!("best-with-grade", grade = grade.to_string()),
        None => msg!("personal-best"),
    }
}
