//! A rule set's name, as it is sent.

use serde::{Deserialize, Serialize};

use crate::engine::{RuleSet, RuleSetName};

/// A built-in rule set.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WireRules {
    pub name: String,
    pub revision: u16,
}

impl WireRules {
    pub fn of(rules: &RuleSet) -> Self {
        Self { name: rules.name.to_string(), revision: rules.revision }
    }

    /// What the handshake names, whatever will be played: the first release hangs up on any other.
    pub(super) fn ours() -> Self {
        Self::of(&RuleSetName::MODERN.original())
    }
}
