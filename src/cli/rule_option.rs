//! A rule set on the command line: a built-in one, a file, or installed rules by their name.

use std::ffi::OsStr;
use std::path::PathBuf;
use std::sync::Arc;

use clap::builder::{PathBufValueParser, PossibleValue, TypedValueParser};

use super::error::UsageError;
use super::error::{Failure, Result};
use super::options::Options;
use crate::bot::Bot;
use crate::engine::{RuleSet, RuleSetName};
use crate::i18n::msg;
use crate::store::RuleFiles;

#[derive(Clone)]
pub struct RulesOption(PathBuf);

/// It takes any text, and still offers the built-in names to the help and to completions.
#[derive(Clone)]
pub struct RulesParser;

impl TypedValueParser for RulesParser {
    type Value = RulesOption;

    fn parse_ref(
        &self,
        command: &clap::Command,
        argument: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<RulesOption, clap::Error> {
        PathBufValueParser::new().parse_ref(command, argument, value).map(RulesOption)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        let choice =
            |name: RuleSetName| PossibleValue::new(name.as_str()).help(name.summary().to_string());
        Some(Box::new(RuleSetName::all().into_iter().map(choice)))
    }
}

impl RulesOption {
    pub fn load(&self, options: &Options) -> Result<Arc<RuleSet>> {
        let typed = self.0.to_string_lossy();
        let cause = match typed.parse::<RuleSetName>() {
            Ok(name) => return Ok(name.latest()),
            Err(cause) => cause,
        };
        if self.0.is_file() {
            return Ok(RuleFiles::load(&self.0)?);
        }
        let mut installed = RuleFiles::new(&options.data_folder()).list()?.into_iter();
        match installed.find(|entry| entry.name().is_some_and(|name| name.as_str() == typed)) {
            Some(entry) => Ok(entry.rules?),
            None if RuleFiles::looks_like_a_path(&typed) => Ok(RuleFiles::load(&self.0)?),
            None => Err(Failure::usage(msg!("usage-unknown-rules", cause))),
        }
    }
}

#[derive(clap::Args)]
pub struct MatchRules {
    /// A rule set or a rule file in which clears send garbage [default: modern]
    #[arg(long, value_name = "NAME_OR_FILE", value_parser = RulesParser, hide_possible_values = true)]
    rules: Option<RulesOption>,
}

impl MatchRules {
    /// `bots` are to play on this machine.
    pub fn load<'a>(
        &self,
        bots: impl IntoIterator<Item = &'a Bot>,
        options: &Options,
    ) -> Result<Arc<RuleSet>> {
        let rules = self
            .rules
            .as_ref()
            .map_or(Ok(RuleSetName::MODERN.latest()), |rules| rules.load(options))?;
        if !rules.has_attack() {
            return Err(Failure::usage(msg!("usage-match-needs-attack", rules = rules.id())));
        }
        match bots.into_iter().all(|bot| bot.can_play(&rules)) {
            true => Ok(rules),
            false => Err(Failure::usage(UsageError::ProgramNeedsModern)),
        }
    }
}
