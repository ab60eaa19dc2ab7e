//! Whether a rule set can be played: each field within its limits, and none at odds with another.

use super::fields::{RuleField, RuleSection};
use super::lock_delay::Locking;
use super::rule_set::RuleSet;
use crate::i18n::{Message, ToMessage, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.to_message())]
pub enum RuleError {
    OutOfRange(RuleSection, &'static str),
    NoStartingLevel,
    /// With no lock delay, pieces would come without end.
    TooFastWithNoLockDelay,
}

impl RuleError {
    /// The section and key of each field that a change could mend it in.
    pub fn fields(self) -> Vec<(RuleSection, &'static str)> {
        match self {
            Self::OutOfRange(section, key) => vec![(section, key)],
            Self::NoStartingLevel => {
                vec![(RuleSection::Levels, "first"), (RuleSection::Levels, "last_start")]
            }
            Self::TooFastWithNoLockDelay => {
                vec![(RuleSection::Gravity, "ms_per_row"), (RuleSection::Delays, "lock")]
            }
        }
    }
}

impl ToMessage for RuleError {
    fn to_message(&self) -> Message {
        match self {
            Self::OutOfRange(section, key) => {
                msg!("rule-out-of-range", key = format!("{}.{key}", section.name()))
            }
            Self::NoStartingLevel => msg!("rule-no-starting-level"),
            Self::TooFastWithNoLockDelay => {
                msg!("rule-too-fast", least = Locking::SHORTEST.as_millis())
            }
        }
    }
}

impl RuleSet {
    /// Gives the first fault.
    pub fn validate(&self) -> Result<(), RuleError> {
        let is_too_fast = || self.gravity.entries().iter().any(|&time| time < Locking::SHORTEST);
        match RuleField::all().iter().find(|field| !field.kind.allows(&field.get(self))) {
            Some(field) => Err(RuleError::OutOfRange(field.section, field.key)),
            None if self.first_level > self.last_starting_level => Err(RuleError::NoStartingLevel),
            None if !self.locking.has_delay() && is_too_fast() => {
                Err(RuleError::TooFastWithNoLockDelay)
            }
            None => Ok(()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::lookup::Lookup;
    use crate::engine::{Level, Micros, RuleSetName};

    fn fault(change: fn(&mut RuleSet)) -> RuleError {
        let mut rules = (*RuleSetName::CLASSIC.latest()).clone();
        change(&mut rules);
        rules.validate().unwrap_err()
    }

    #[test]
    fn a_field_out_of_range_and_fields_at_odds_are_named() {
        assert_eq!(
            fault(|rules| rules.previews = 6),
            RuleError::OutOfRange(RuleSection::Pieces, "previews")
        );
        assert_eq!(
            fault(|rules| rules.shifting.arr = Micros(1)),
            RuleError::OutOfRange(RuleSection::Movement, "arr_ms")
        );
        let odds = [
            fault(|rules| rules.first_level = Level(30)),
            fault(|rules| rules.gravity = Lookup::new([Micros(9999)])),
        ];
        assert_eq!(odds, [RuleError::NoStartingLevel, RuleError::TooFastWithNoLockDelay]);
        for (section, key) in odds.into_iter().flat_map(RuleError::fields) {
            assert!(RuleField::find(section, key).is_some(), "{key}");
        }
    }
}
