//! Whether a rule set can be played: each field within its limits, and none at odds with another.

use super::fields::{RuleField, RuleSection};
use super::level::Level;
use super::lock_delay::Locking;
use super::rule_set::RuleSet;
use crate::i18n::{Message, ToMessage, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.to_message())]
pub enum RuleError {
    OutOfRange(RuleSection, &'static str),
    NoStartingLevel {
        first: Level,
        last: Level,
    },
    /// A marathon would be won by its first piece.
    StartsAtTheEnd {
        last: Level,
        highest: Level,
    },
    /// With no lock delay, pieces would come without end.
    TooFastWithNoLockDelay(Level),
}

impl RuleError {
    /// The section and key of each field that a change could mend it in.
    pub fn fields(self) -> Vec<(RuleSection, &'static str)> {
        match self {
            Self::OutOfRange(section, key) => vec![(section, key)],
            Self::StartsAtTheEnd { .. } => {
                ["last_start", "highest", "rise"].map(|key| (RuleSection::Levels, key)).into()
            }
            Self::NoStartingLevel { .. } => {
                vec![(RuleSection::Levels, "first"), (RuleSection::Levels, "last_start")]
            }
            Self::TooFastWithNoLockDelay(_) => {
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
            Self::NoStartingLevel { first, last } => {
                msg!("rule-no-starting-level", first = first.0, last = last.0)
            }
            Self::StartsAtTheEnd { last, highest } => {
                msg!("rule-starts-at-the-end", last = last.0, highest = highest.0)
            }
            Self::TooFastWithNoLockDelay(level) => {
                msg!("rule-too-fast", level = level.0, least = Locking::SHORTEST.as_millis())
            }
        }
    }
}

impl RuleSet {
    /// Gives the first fault.
    pub fn validate(&self) -> Result<(), RuleError> {
        if let Some(field) =
            RuleField::all().iter().find(|field| !field.kind.allows(&field.get(self)))
        {
            return Err(RuleError::OutOfRange(field.section, field.key));
        }
        let (first, last, highest) =
            (self.first_level, self.last_starting_level, self.levelling.highest);
        match self.gravity.steps().find(|&(_, time)| time < Locking::SHORTEST) {
            _ if first > last => Err(RuleError::NoStartingLevel { first, last }),
            _ if self.levelling.has_sections() && last >= highest => {
                Err(RuleError::StartsAtTheEnd { last, highest })
            }
            Some((level, _)) if !self.locking.has_delay() => {
                Err(RuleError::TooFastWithNoLockDelay(Level(level)))
            }
            _ => Ok(()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::level::{LevelRise, Levelling};
    use crate::engine::lookup::Lookup;
    use crate::engine::{Micros, RuleSetName};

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
            fault(|rules| rules.gravity = Lookup::new([Micros(10_000), Micros(9999)])),
            fault(|rules| {
                rules.levelling =
                    Levelling { highest: Level(29), ..Levelling::of(LevelRise::Sections, 10) }
            }),
        ];
        assert_eq!(
            odds,
            [
                RuleError::NoStartingLevel { first: Level(30), last: Level(29) },
                RuleError::TooFastWithNoLockDelay(Level(1)),
                RuleError::StartsAtTheEnd { last: Level(29), highest: Level(29) }
            ]
        );
        for (section, key) in odds.into_iter().flat_map(RuleError::fields) {
            assert!(RuleField::find(section, key).is_some(), "{key}");
        }
    }
}
