//! What a player reads about each field. The messages' ids are made from the names in a rule file.

use super::field::{RuleField, RuleSection};
use super::value::ValueKind;
use crate::i18n::{Message, msg};

fn named(parts: &[&str]) -> Message {
    Message::named(parts.join("-").replace('_', "-"))
}

impl RuleSection {
    pub fn label(self) -> Message {
        named(&["section", self.name()])
    }

    pub fn help(self) -> Message {
        named(&["section", self.name(), "help"])
    }
}

impl RuleField {
    pub fn label(&self) -> Message {
        match self.key.split_once("_to_").filter(|_| self.kind == ValueKind::Kicks) {
            Some((from, to)) => msg!(
                "field-kick-list",
                from = named(&["facing-from", from]),
                to = named(&["facing-to", to])
            ),
            None => named(&["field", self.section.name(), self.key]),
        }
    }

    /// Empty for a kick list, which its section's help explains.
    pub fn help(&self) -> Message {
        match self.kind {
            ValueKind::Kicks => Message::EMPTY,
            _ => named(&["field", self.section.name(), self.key, "help"]),
        }
    }

    /// What 0 stands for, where it is not an amount.
    pub fn zero_label(&self) -> Option<Message> {
        match (self.section, self.key) {
            (RuleSection::Attack, "surge_from")
            | (RuleSection::Garbage, "opener_pieces" | "attack_growth" | "gravity_growth") => {
                Some(msg!("off"))
            }
            (RuleSection::Garbage, "match_gravity") => Some(msg!("value-by-level")),
            _ => None,
        }
    }

    /// In the order of its choices, if it has any.
    pub fn choice_labels(&self) -> Vec<Message> {
        let ValueKind::Choice(names) = self.kind else { return Vec::new() };
        names.iter().map(|name| named(&["choice", self.section.name(), self.key, name])).collect()
    }
}
