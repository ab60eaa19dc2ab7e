//! What tells one rule set from another.

use std::fmt;

use arrayvec::ArrayString;

use crate::i18n::{Message, ToMessage, verbatim};

/// A built-in rule set, whatever its revision.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RuleSetName(pub(super) &'static str);

impl ToMessage for RuleSetName {
    fn to_message(&self) -> Message {
        Message::named(format!("rules-{}", self.0))
    }
}

impl RuleSetName {
    /// One line on who it is for.
    pub fn summary(self) -> Message {
        Message::named(format!("rules-{}-summary", self.0))
    }

    pub fn as_str(self) -> &'static str {
        self.0
    }
}

impl fmt::Display for RuleSetName {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(self.0)
    }
}

/// What a player calls their own rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CustomName(ArrayString<{ 4 * CustomName::LONGEST }>);

impl CustomName {
    /// In letters.
    pub const LONGEST: usize = 24;

    /// As much of the text as there is room for.
    pub fn new(text: &str) -> Self {
        let mut name = ArrayString::new();
        text.chars().take(Self::LONGEST).for_each(|letter| name.push(letter));
        name.truncate(name.trim_end().len());
        Self(name)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// A player's own rules. Any edit makes other rules, with other records.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CustomId {
    pub name: CustomName,
    /// Of what they change in the built-in set that they start from.
    pub checksum: u32,
}

/// Rules that share their records.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RulesId {
    BuiltIn(RuleSetName),
    Custom(CustomId),
}

impl RulesId {
    pub fn built_in(self) -> Option<RuleSetName> {
        if let Self::BuiltIn(name) = self { Some(name) } else { None }
    }
}

impl From<RuleSetName> for RulesId {
    fn from(name: RuleSetName) -> Self {
        Self::BuiltIn(name)
    }
}

impl ToMessage for RulesId {
    fn to_message(&self) -> Message {
        match self {
            Self::BuiltIn(name) => name.to_message(),
            Self::Custom(custom) => verbatim(custom.name.as_str()),
        }
    }
}

/// As files and JSON hold it: `modern`, or `Blind@0a1b2c3d`.
impl fmt::Display for RulesId {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::BuiltIn(name) => name.fmt(out),
            Self::Custom(CustomId { name, checksum }) => write!(out, "{}@{checksum:08x}", name.0),
        }
    }
}
