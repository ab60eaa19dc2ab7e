//! `rules/`: the rule files that the player has installed.

mod error;
mod files;
mod store;
#[cfg(test)]
mod tests;

pub use error::RuleLoadError;
pub use files::{InstalledRules, MOST_RULE_FILES, RuleFiles, is_rule_file};
pub use store::RuleStore;
