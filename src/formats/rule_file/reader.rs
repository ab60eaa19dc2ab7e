//! A rule file's text as a rule set.

use std::sync::Arc;

use strum::VariantArray;
use toml_edit::{Item, TableLike};

use super::error::{RuleFileError, RuleFileFault};
use super::values::{self, whole_number, word};
use super::writer::{VERSION, custom_rules};
use crate::engine::{
    CustomName, RuleField, RuleSection, RuleSet, RuleSetName, RuleValue, UnknownRules,
};
use crate::formats::text::{plain_text, printable, single_spaced};
use crate::formats::toml_file::{TomlError, TomlFile};

/// In bytes, wherever one is read from.
pub const LONGEST_RULE_FILE: usize = 1 << 20;

const TOP_KEYS: [&str; 4] = ["version", "name", "base", "revision"];

/// Only ever a little text. None if nothing of it would show.
pub fn custom_name(text: &str) -> Option<CustomName> {
    Some(CustomName::new(&single_spaced(&printable(text)))).filter(|name| !name.as_str().is_empty())
}

/// A file must mean the same in every release, so one that names no revision has these for good.
fn usual_revision(base: RuleSetName) -> u64 {
    if base == RuleSetName::CLASSIC { 2 } else { 1 }
}

/// `unnamed` is what they are called if the file has no name for them.
pub fn parse_rule_file(text: &str, unnamed: CustomName) -> Result<Arc<RuleSet>, RuleFileError> {
    let file = TomlFile::parse(text).map_err(|TomlError { line, cause }| {
        RuleFileError::Faults(vec![(line, RuleFileFault::Syntax(cause))])
    })?;
    let mut reader = Reader { file: &file, values: Vec::new(), faults: Vec::new() };
    if let Some(version) = reader.top("version", RuleFileFault::Version, |item| {
        whole_number(item).filter(|&number| number > 0)
    }) && version > VERSION
    {
        return Err(RuleFileError::NewerVersion(version));
    }
    let name = reader.top("name", RuleFileFault::Name, |item| {
        let typed = item.as_str().filter(|name| name.trim().chars().count() <= CustomName::LONGEST);
        custom_name(typed?)
    });
    let base = reader.base();
    reader.sections();
    reader.finish(name.unwrap_or(unnamed), &base)
}

/// Whether a text that may have faults is meant for rules, and not for a puzzle.
pub fn is_meant_for_rules(text: &str) -> bool {
    let starts = Vec::from_iter(text.lines().filter_map(|line| {
        let line = plain_text(line);
        let (name, _) = line.split_once(['=', ']'])?;
        let table = name.trim().strip_prefix('[').or(name.split_once('.').map(|(table, _)| table));
        Some((word(table.unwrap_or(name)), table.is_some()))
    }));
    let is_section =
        |name: &str| RuleSection::VARIANTS.iter().any(|section| section.name() == name);
    starts.iter().all(|(name, _)| name != "goal")
        && starts
            .iter()
            .any(|(name, is_table)| if *is_table { is_section(name) } else { name == "base" })
}

struct Reader<'a> {
    file: &'a TomlFile,
    /// Each with its line.
    values: Vec<(&'static RuleField, RuleValue, usize)>,
    faults: Vec<(usize, RuleFileFault)>,
}

/// A key, as it was typed and on which line, with its value.
struct RuleLine<'a> {
    key: &'a str,
    line: usize,
    item: &'a Item,
}

impl<'a> Reader<'a> {
    fn entries(&self, table: &'a dyn TableLike) -> impl Iterator<Item = RuleLine<'a>> + use<'a> {
        let file = self.file;
        table.iter().map(move |(key, item)| {
            let span = table.key(key).and_then(|key| key.span()).or(item.span());
            RuleLine { key, line: file.line_of(span), item }
        })
    }

    fn top_entry(&self, key: &str) -> Option<RuleLine<'a>> {
        self.entries(self.file.document.as_table()).find(|entry| word(entry.key) == key)
    }

    /// None if it is missing, or has this fault.
    fn top<T>(
        &mut self,
        key: &str,
        fault: RuleFileFault,
        read: impl Fn(&Item) -> Option<T>,
    ) -> Option<T> {
        let RuleLine { line, item, .. } = self.top_entry(key)?;
        read(item).or_else(|| {
            self.faults.push((line, fault));
            None
        })
    }

    fn base(&mut self) -> Arc<RuleSet> {
        let typed = |item: &Item| item.as_str().map_or(item.to_string().trim().to_owned(), word);
        let name =
            self.top_entry("base").map(|entry| printable(&typed(entry.item))).unwrap_or_default();
        let unknown = RuleFileFault::Base(UnknownRules { name });
        let base = self
            .top("base", unknown, |item| typed(item).parse().ok())
            .unwrap_or(RuleSetName::MODERN);
        let revision = |number: u64| base.revision(number.try_into().ok()?);
        let named = self
            .top("revision", RuleFileFault::Revision(base), |item| revision(whole_number(item)?));
        named.or_else(|| revision(usual_revision(base))).unwrap_or_else(|| base.original())
    }

    fn sections(&mut self) {
        for entry in self.entries(self.file.document.as_table()) {
            let name = word(entry.key);
            if let Some(key) = TOP_KEYS.into_iter().find(|&key| key == name) {
                self.note_if_repeated(key, entry.line);
                continue;
            }
            let section = RuleSection::VARIANTS.iter().find(|section| section.name() == name);
            match (section, entry.item.as_table_like()) {
                (Some(&section), Some(table)) => {
                    self.entries(table).for_each(|entry| self.field(section, &entry));
                }
                (None, Some(_)) => {
                    let names = RuleSection::VARIANTS.iter().map(|section| section.name());
                    self.faults.push((entry.line, unknown_key(entry.key, names)));
                }
                (Some(section), None) if section_of(&name).is_none() => {
                    self.faults
                        .push((entry.line, RuleFileFault::NotASection { section: section.name() }));
                }
                (_, None) => self.faults.push((entry.line, misplaced_key(entry.key, TOP_KEYS))),
            }
        }
    }

    fn note_if_repeated(&mut self, key: &'static str, line: usize) {
        let first = self.top_entry(key).filter(|first| first.line < line);
        self.faults
            .extend(first.map(|first| (line, RuleFileFault::Repeated { key, line: first.line })));
    }

    fn field(&mut self, section: RuleSection, &RuleLine { key, line, item }: &RuleLine) {
        let Some(field) = RuleField::find(section, &word(key)) else {
            let neighbours = RuleField::all().iter().filter(|field| field.section == section);
            return self.faults.push((line, misplaced_key(key, neighbours.map(|field| field.key))));
        };
        let (key, wanted) = (field.key, field.kind);
        let earlier = self.values.iter().find(|(other, ..)| std::ptr::eq(*other, field));
        match (values::read(item, wanted), earlier) {
            (_, Some(&(.., first))) => {
                self.faults.push((line, RuleFileFault::Repeated { key, line: first }))
            }
            (Some(value), None) => self.values.push((field, value, line)),
            (None, None) => {
                let line = values::bad_entry(item, wanted)
                    .map_or(line, |span| self.file.line_of(Some(span)));
                self.faults.push((line, RuleFileFault::Value { key, wanted }));
            }
        }
    }

    fn finish(mut self, name: CustomName, base: &RuleSet) -> Result<Arc<RuleSet>, RuleFileError> {
        if !self.faults.is_empty() {
            self.faults.sort_by_key(|&(line, _)| line);
            return Err(RuleFileError::Faults(self.faults));
        }
        let typed =
            |place| self.values.iter().find(|(field, ..)| (field.section, field.key) == place);
        let mut rules = base.clone();
        // In the list's order and not the file's, since one field can change others.
        for (field, value, _) in
            RuleField::all().iter().filter_map(|field| typed((field.section, field.key)))
        {
            let value = value.over(&field.get(&rules));
            field.set(&mut rules, &value);
        }
        custom_rules(name, rules).map_err(|cause| {
            let line = cause.fields().into_iter().find_map(typed).map_or(1, |&(.., line)| line);
            RuleFileError::Faults(vec![(line, RuleFileFault::AtOdds(cause))])
        })
    }
}

fn section_of(key: &str) -> Option<&'static str> {
    RuleField::all().iter().find(|field| field.key == key).map(|field| field.section.name())
}

/// Of a key that is none of those which can stand where it does.
fn misplaced_key(typed: &str, here: impl IntoIterator<Item = &'static str>) -> RuleFileFault {
    let key = printable(typed);
    match section_of(&word(typed)) {
        Some(section) => RuleFileFault::WrongSection { key, section },
        None if TOP_KEYS.contains(&word(typed).as_str()) => RuleFileFault::NotAtTop { key },
        None => unknown_key(typed, here),
    }
}

fn unknown_key(typed: &str, known: impl IntoIterator<Item = &'static str>) -> RuleFileFault {
    const LONGEST_SHOWN: usize = 60;
    let key: String = printable(typed).chars().take(LONGEST_SHOWN).collect();
    let distances =
        known.into_iter().map(|name| (strsim::damerau_levenshtein(&word(&key), name), name));
    match distances.min() {
        Some((..=3, meant)) if meant.len() > 4 => RuleFileFault::NearMiss { key, meant },
        Some((..=1, meant)) => RuleFileFault::NearMiss { key, meant },
        _ => RuleFileFault::Unknown { key },
    }
}
