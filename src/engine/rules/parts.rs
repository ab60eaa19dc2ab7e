//! All that a rule set's file is written with.

pub(super) use crate::engine::attack::{AttackRules, ComboAttack};
pub(super) use crate::engine::blocks;
pub(super) use crate::engine::garbage::GarbageRules;
pub(super) use crate::engine::kicks::{KickSystem, Kicks};
pub(super) use crate::engine::level::{Level, LevelRise, Levelling};
pub(super) use crate::engine::lock_delay::{LockKind, Locking};
pub(super) use crate::engine::lookup::Lookup;
pub(super) use crate::engine::pressure::{Growth, Pressure};
pub(super) use crate::engine::random::RandomizerKind;
pub(super) use crate::engine::rule_name::RuleSetName;
pub(super) use crate::engine::rule_set::{
    BlockedSpawn, DisplayRules, GhostRule, HoldRule, RuleSet,
};
pub(super) use crate::engine::scoring::{ByClear, ByRows, ScoreFormula, Scoring};
pub(super) use crate::engine::spin::SpinRule;
pub(super) use crate::engine::time::Micros;
pub(super) use crate::engine::timing::{EntryDelay, ShiftKind, Shifting, SoftDrop, SoftDropKind};
