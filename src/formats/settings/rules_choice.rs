//! Rules as a setting holds them.

use crate::engine::{CustomName, RuleSetName, RulesId};

/// Rules by what the player calls them, whatever their revision or their file now says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RulesChoice {
    BuiltIn(RuleSetName),
    Installed(CustomName),
}

impl From<RulesId> for RulesChoice {
    fn from(id: RulesId) -> Self {
        match id {
            RulesId::BuiltIn(name) => Self::BuiltIn(name),
            RulesId::Custom(custom) => Self::Installed(custom.name),
        }
    }
}
