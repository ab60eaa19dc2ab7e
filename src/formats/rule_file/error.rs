//! What can be wrong in a rule file.

use crate::engine::{
    Bounds, CustomName, KickTests, RuleError, RuleSetName, UnknownRules, ValueKind,
};
use crate::formats::toml_file::SyntaxError;
use crate::i18n::{Message, ToMessage, list, msg};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RuleFileError {
    /// A later release wrote it.
    NewerVersion(u64),
    /// By line, in order.
    Faults(Vec<(usize, RuleFileFault)>),
}

/// Keys are as they were typed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RuleFileFault {
    Syntax(SyntaxError),
    Unknown {
        key: String,
    },
    NearMiss {
        key: String,
        meant: &'static str,
    },
    WrongSection {
        key: String,
        section: &'static str,
    },
    /// It belongs above the first section.
    NotAtTop {
        key: String,
    },
    Repeated {
        key: &'static str,
        line: usize,
    },
    NotASection {
        section: &'static str,
    },
    Value {
        key: &'static str,
        wanted: ValueKind,
    },
    Version,
    Name,
    Base(UnknownRules),
    Revision(RuleSetName),
    AtOdds(RuleError),
}

impl ToMessage for RuleFileFault {
    fn to_message(&self) -> Message {
        match self {
            Self::Syntax(cause) => cause.to_message(),
            Self::Unknown { key } => msg!("rule-unknown", key),
            Self::NearMiss { key, meant } => msg!("rule-near-miss", key, meant),
            Self::WrongSection { key, section } => msg!("rule-wrong-section", key, section),
            Self::NotAtTop { key } => msg!("rule-not-at-top", key),
            Self::Repeated { key, line } => msg!("rule-repeated", key, line = line.to_string()),
            Self::NotASection { section } => msg!("damage-not-a-section", section),
            Self::Value { key, wanted } => wanted_value(key, *wanted),
            Self::Version => msg!("rule-version"),
            Self::Name => msg!("rule-name", longest = CustomName::LONGEST),
            Self::Base(cause) => cause.to_message(),
            Self::Revision(base) => {
                msg!("rule-revision", base = base.as_str(), last = base.latest().revision)
            }
            Self::AtOdds(cause) => cause.to_message(),
        }
    }
}

fn wanted_value(key: &str, wanted: ValueKind) -> Message {
    let range = |bounds: Bounds| (bounds.text(bounds.least), bounds.text(bounds.most));
    match wanted {
        ValueKind::Switch => msg!("setting-not-a-switch", key),
        ValueKind::Choice(names) => msg!("setting-not-one-of", key, choices = list(names)),
        ValueKind::Number(bounds) => match (range(bounds), bounds.decimals) {
            ((least, most), 0) => msg!("rule-not-whole", key, least, most),
            ((least, most), _) => msg!("rule-not-a-number", key, least, most),
        },
        ValueKind::List { bounds, shortest, longest } => match range(bounds) {
            (least, most) if shortest == longest => msg!("rule-not-by-rows", key, least, most),
            (least, most) => msg!("rule-not-a-list", key, least, most, longest),
        },
        ValueKind::Steps { bounds, last } => {
            let (least, most) = range(bounds);
            msg!("rule-not-steps", key, least, most, last = last.to_string())
        }
        ValueKind::Kicks => msg!(
            "rule-not-kicks",
            key,
            longest = KickTests::MOST_KICKS,
            furthest = KickTests::FURTHEST
        ),
    }
}
