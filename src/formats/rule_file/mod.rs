//! A player's own rules, as TOML. Saves, replays and matches carry the same text.

mod error;
mod reader;
#[cfg(test)]
mod tests;
mod values;
mod writer;

pub use error::{RuleFileError, RuleFileFault};
pub use reader::{LONGEST_RULE_FILE, custom_name, is_meant_for_rules, parse_rule_file};
pub use values::parse_rule_value;
pub use writer::{custom_rules, name_line, rule_file_of, whole_rule_file};
