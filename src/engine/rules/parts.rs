//! All that a rule set's file is written with.

pub(super) use crate::engine::blocks;
pub(super) use crate::engine::garbage::GarbageRules;
pub(super) use crate::engine::handling::Button;
pub(super) use crate::engine::level::{Level, Levelling};
pub(super) use crate::engine::lock_delay::LockDelay;
pub(super) use crate::engine::lookup::Lookup;
pub(super) use crate::engine::random::RandomizerKind;
pub(super) use crate::engine::rotation::Kicks;
pub(super) use crate::engine::rule_set::{
    EntryDelay, Locking, RuleSet, RuleSetName, Shifting, SoftDrop,
};
pub(super) use crate::engine::scoring::{AttackTable, ByClear, ByRows, Scoring};
pub(super) use crate::engine::tile::Colour;
pub(super) use crate::engine::time::Micros;
