//! A player's Fluent file: the entries that can be used, and what is wrong with the rest.

use std::collections::HashMap;
use std::sync::LazyLock;

use fluent_bundle::FluentArgs;
use fluent_syntax::ast;
use fluent_syntax::parser::{self, ErrorKind};

use super::built_in;
use super::bundle::{Bundle, fluent_number};
use super::error::{EntryError, TranslationError, TranslationFault};
use super::syntax::{Entry, Parts, entries};
use super::tag::LanguageTag;

const VERSION: u64 = 1;
const MOST_ENTRIES: usize = 10_000;
/// In characters.
const LONGEST_ENTRY: usize = 4000;
/// The parser calls itself for each.
const MOST_BRACKETS: usize = 100;
/// Fluent's plural rules panic on a far longer one.
const LONGEST_NUMBER: usize = 9;
/// Looking for the id that was meant is slow, so only the first few strangers get it.
const MOST_SUGGESTIONS: usize = 20;
/// Between them they reach each plural form of every language.
const TRIAL_COUNTS: [f64; 7] = [0.0, 1.0, 2.0, 3.0, 6.0, 11.0, 100.0];
const PLURAL_FORMS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];
/// These say what the file is, and are no part of the translation.
const VERSION_ID: &str = "language-version";
const NAME_ID: &str = "language-name";

/// A message of the English file.
struct Original {
    line: usize,
    variables: Vec<String>,
}

static ORIGINALS: LazyLock<HashMap<String, Original>> = LazyLock::new(|| {
    let original = |entry: Entry| {
        let parsed = parse(&entry).ok()?;
        let variables = parts(&parsed).variables.into_iter().map(str::to_owned).collect();
        Some((entry.id().to_owned(), Original { line: entry.line, variables }))
    };
    entries(built_in::ENGLISH, |_| false).into_iter().filter_map(original).collect()
});

#[derive(Clone, Debug)]
pub struct Translation {
    /// What the language calls itself.
    pub name: Option<String>,
    /// The entries that can be used.
    pub(super) source: String,
    /// By line.
    pub faults: Vec<TranslationFault>,
    /// The ids that it lacks, each after its line in [`Self::TEMPLATE`], and in that order.
    pub missing: Vec<(usize, String)>,
}

impl Translation {
    /// Every message in English, as one file to translate.
    pub const TEMPLATE: &str = built_in::ENGLISH;

    pub fn read(tag: &LanguageTag, text: &str) -> Result<Self, TranslationError> {
        let entries = entries(text, |id| ORIGINALS.contains_key(id));
        if entries.len() > MOST_ENTRIES {
            return Err(TranslationError::TooManyEntries { limit: MOST_ENTRIES });
        }
        let (mut lines, mut faults, mut kept) = (HashMap::new(), Vec::new(), Vec::new());
        let fault = |entry: &Entry, cause| TranslationFault {
            line: entry.line,
            id: entry.id().to_owned(),
            cause,
        };
        for entry in &entries {
            let first_line = *lines.entry(entry.id()).or_insert(entry.line);
            match check(entry) {
                Ok(()) if first_line == entry.line => kept.push(entry),
                Ok(()) => faults.push(fault(entry, EntryError::Repeated { first_line })),
                Err(EntryError::Unknown) if faults.len() < MOST_SUGGESTIONS => {
                    faults.push(fault(entry, near_miss(entry.id())))
                }
                Err(cause) => faults.push(fault(entry, cause)),
            }
        }
        // A file may correct a built-in language, and quote its messages.
        let base = built_in::ALL.into_iter().find(|known| known.0 == *tag).map(|known| known.2);
        let source = |kept: &[&Entry]| String::from_iter(kept.iter().map(|it| it.text.as_str()));
        let bundle = Bundle::new(tag, base.into_iter().chain([source(&kept).as_str()]));
        let unresolved = kept.extract_if(.., |entry| !resolves(entry.id(), &bundle));
        faults.extend(unresolved.map(|entry| fault(entry, EntryError::Reference)));
        faults.sort_by_key(|fault| fault.line);

        let value = |id| bundle.format(id, &FluentArgs::new())?.ok();
        if let Some(version) = value(VERSION_ID).and_then(|version| version.parse().ok())
            && version > VERSION
        {
            return Err(TranslationError::Newer { version });
        }
        let is_missing = |id: &str| base.is_none() && !lines.contains_key(id) && id != VERSION_ID;
        let missing = ORIGINALS.iter().filter(|(id, _)| is_missing(id));
        let mut missing: Vec<_> = missing.map(|(id, known)| (known.line, id.clone())).collect();
        missing.sort();
        Ok(Self { name: value(NAME_ID), source: source(&kept), faults, missing })
    }
}

fn parse(entry: &Entry) -> Result<ast::Entry<&str>, EntryError> {
    if entry.text.chars().count() > LONGEST_ENTRY {
        return Err(EntryError::TooLong { limit: LONGEST_ENTRY });
    }
    if entry.text.matches(['{', '(']).count() > MOST_BRACKETS {
        return Err(EntryError::TooIntricate { limit: MOST_BRACKETS });
    }
    // The parser panics on a fault that is next to a letter of several bytes. Its syntax is all ASCII.
    let ascii = entry.text.replace(|letter: char| !letter.is_ascii(), "~");
    let Err((_, errors)) = parser::parse_runtime(ascii.as_str()) else {
        let resource = parser::parse_runtime(entry.text.as_str()).ok();
        return resource.and_then(|it| it.body.into_iter().next()).ok_or(EntryError::NoText);
    };
    let has_equals = entry.text[entry.id().len()..].trim_start_matches(' ').starts_with('=');
    let is_balanced = entry.text.matches('{').count() == entry.text.matches('}').count();
    Err(match &errors[0].kind {
        _ if !has_equals => EntryError::NoEquals,
        _ if !is_balanced => EntryError::Brace,
        ErrorKind::ExpectedMessageField { .. } => EntryError::NoText,
        ErrorKind::MissingDefaultVariant => EntryError::NoDefaultVariant,
        other => EntryError::Syntax(other.to_string()),
    })
}

fn parts<'a>(entry: &'a ast::Entry<&'a str>) -> Parts<'a> {
    let (value, attributes) = match entry {
        ast::Entry::Message(message) => (message.value.as_ref(), &message.attributes[..]),
        ast::Entry::Term(term) => (Some(&term.value), &term.attributes[..]),
        _ => (None, &[][..]),
    };
    Parts::of(value.into_iter().chain(attributes.iter().map(|attribute| &attribute.value)))
}

fn check(entry: &Entry) -> Result<(), EntryError> {
    let parsed = parse(entry)?;
    let Parts { variables, functions, numbers, texts, plural_forms } = parts(&parsed);
    if let Some(&name) = functions.first() {
        return Err(EntryError::Function(name.to_owned()));
    }
    if numbers.iter().any(|number| number.len() > LONGEST_NUMBER) {
        return Err(EntryError::LongNumber { limit: LONGEST_NUMBER });
    }
    if let Some(name) = plural_forms.into_iter().find(|name| !PLURAL_FORMS.contains(name)) {
        return Err(EntryError::PluralForm(name.to_owned()));
    }
    // A term is the translator's own, and so are its variables.
    let ast::Entry::Message(message) = &parsed else { return Ok(()) };
    message.value.as_ref().ok_or(EntryError::NoText)?;
    let known = &ORIGINALS.get(entry.id()).ok_or(EntryError::Unknown)?.variables;
    let mut written = known.iter().map(|name| format!("${name}"));
    if let Some(name) = written.find(|name| texts.iter().any(|text| text.contains(name))) {
        return Err(EntryError::BareVariable(name));
    }
    match variables.into_iter().find(|&name| known.iter().all(|known| known != name)) {
        Some(name) => Err(EntryError::UnknownVariable {
            name: format!("${name}"),
            known: known.iter().map(|name| format!("${name}")).collect(),
        }),
        None => Ok(()),
    }
}

fn near_miss(id: &str) -> EntryError {
    let id = id.to_lowercase();
    let near = ORIGINALS.keys().filter(|known| known.len().abs_diff(id.len()) <= 2);
    match near.map(|known| (strsim::osa_distance(&id, known), known)).min() {
        Some((0..=2, meant)) => EntryError::NearMiss { meant: meant.clone() },
        _ => EntryError::Unknown,
    }
}

fn resolves(id: &str, bundle: &Bundle) -> bool {
    let Some(Original { variables, .. }) = ORIGINALS.get(id) else { return true };
    TRIAL_COUNTS.into_iter().all(|count| {
        let arguments = variables.iter().map(|name| (name.as_str(), fluent_number(count, 0)));
        // That is how Fluent shows a variable that a term was not given, and it reports no error.
        matches!(bundle.format(id, &arguments.collect()), Some(Ok(text)) if !text.contains("{$"))
    })
}
