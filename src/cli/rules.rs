//! The commands for rule sets and rule files.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::error::{Failure, Result};
use super::options::Options;
use super::rule_option::{RulesOption, RulesParser};
use crate::engine::{RuleField, RuleSection, RuleSet, RuleSetName, ValueKind};
use crate::formats::{name_line, printable, whole_rule_file};
use crate::i18n::{Message, ToMessage, list, msg};
use crate::store::RuleFiles;

#[derive(clap::Subcommand)]
pub enum RulesCommand {
    /// List the built-in rule sets, and those that you have installed
    List,
    /// Print a whole rule file, with comments, to make your own from
    Show {
        /// A rule set's name, or a rule file
        #[arg(value_name = "NAME", value_parser = RulesParser)]
        rules: RulesOption,
    },
    /// Name each fault of a rule file, with its line
    Check {
        /// The rule file
        file: PathBuf,
    },
    /// Copy a rule file into the data folder, so that the menus offer it
    Install {
        /// The rule file
        file: PathBuf,
    },
}

impl RulesCommand {
    pub fn run(self, options: &Options) -> Result<()> {
        let (files, mut out) = (RuleFiles::new(&options.data_folder()), io::stdout().lock());
        let text = |message: Message| printable(&options.locale().text(&message));
        match self {
            Self::List => {
                for name in RuleSetName::all() {
                    writeln!(out, "{name:8} {}", text(name.summary()))?;
                }
                for entry in files.list()? {
                    match entry.rules {
                        Ok(rules) => writeln!(
                            out,
                            "{:8} {}",
                            text(rules.id().to_message()),
                            text(entry.path.to_message())
                        )?,
                        Err(cause) => options.warn(cause),
                    }
                }
            }
            Self::Show { rules } => {
                write!(out, "{}", commented_file(&*rules.load(options)?, options))?
            }
            Self::Check { file } => match RuleFiles::load(&file) {
                Ok(rules) => {
                    notes(&file, &rules).try_for_each(|note| writeln!(out, "{}", text(note)))?
                }
                Err(error) => {
                    error
                        .lines()
                        .into_iter()
                        .try_for_each(|line| writeln!(out, "{}", text(line)))?;
                    return Err(Failure::Other(msg!("rules-check-failed", path = file)));
                }
            },
            Self::Install { file } => {
                writeln!(
                    out,
                    "{}",
                    text(msg!("rules-installed", name = files.install(&file)?.id()))
                )?;
            }
        }
        Ok(())
    }
}

/// On a file that can be played.
fn notes(path: &Path, rules: &RuleSet) -> impl Iterator<Item = Message> {
    let base = rules.base();
    let idle = RuleField::all().iter().filter(move |field| {
        field.kind != ValueKind::Kicks
            && !field.counts_in(rules)
            && field.get(rules) != field.get(&base)
    });
    let passed = msg!("rules-check-passed", path, name = rules.id(), base = rules.name.as_str());
    idle.map(|field| msg!("rules-check-no-effect", key = field.key, section = field.section.name()))
        .chain([passed])
}

fn commented_file(rules: &RuleSet, options: &Options) -> String {
    let text = |message: Message| options.locale().text(&message);
    let comment = |section: RuleSection, field: Option<&RuleField>| {
        let lines = match field {
            Some(field) => [field.help(), limits(field.kind)],
            None => [section.help(), Message::EMPTY],
        };
        // A sentence to a line.
        let lines = lines.map(text).join("\n").replace(". ", ".\n").replace('。', "。\n");
        Vec::from_iter(lines.lines().filter(|line| !line.is_empty())).join("\n")
    };
    let heading = String::from_iter(
        text(msg!("rules-file-heading")).lines().map(|line| format!("# {line}\n")),
    );
    let name = rules.custom.map(|custom| name_line(custom.name)).unwrap_or_default();
    format!("{heading}\n{name}{}", whole_rule_file(rules, comment))
}

fn limits(kind: ValueKind) -> Message {
    match kind {
        ValueKind::Switch | ValueKind::Kicks => Message::EMPTY,
        ValueKind::Choice(names) => msg!("rules-choices", choices = list(names)),
        ValueKind::Number(bounds)
        | ValueKind::List { bounds, .. }
        | ValueKind::Steps { bounds, .. } => {
            msg!("rules-range", least = bounds.text(bounds.least), most = bounds.text(bounds.most))
        }
    }
}
