//! Holds each built-in language to the messages that the code asks for, and to their arguments.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use fluent_syntax::ast;
use proc_macro2::{TokenStream, TokenTree};
use strum::VariantArray;

use crate::bot::Strength;
use crate::coach::{Habit, Opener};
use crate::controls::{Key, PadButton};
use crate::engine::{Mode, RuleField, RuleSection, RuleSetName};
use crate::formats::{Achievement, Puzzle};
use crate::i18n::syntax::Parts;
use crate::i18n::{Message, ToMessage, built_in};
use crate::skin::Source;
use crate::ui::wording::{bot_nickname, bot_style, coach};

/// Ids, each with its arguments. An id that is used in two ways is in it twice.
type Signatures = BTreeSet<(String, BTreeSet<String>)>;

fn add_calls(tokens: TokenStream, found: &mut Signatures) {
    let tokens = Vec::from_iter(tokens);
    for (place, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        let before = || {
            Vec::from_iter(tokens[place.saturating_sub(2)..place].iter().map(|it| it.to_string()))
        };
        let inner = Vec::from_iter(group.stream());
        if let Some(TokenTree::Literal(id)) = inner.first()
            && before() == ["msg", "!"]
        {
            let arguments = inner.split(|token| token.to_string() == ",").skip(1);
            let names = arguments.filter_map(<[_]>::first).map(TokenTree::to_string);
            found.insert((id.to_string().replace('"', ""), names.collect()));
        }
        add_calls(group.stream(), found);
    }
}

/// Those whose ids are made from names.
fn families() -> impl Iterator<Item = Message> {
    let modes = Mode::ALL.iter().flat_map(|mode| [mode.title(), mode.summary()]);
    let rules = RuleSetName::all().into_iter().flat_map(|name| [name.to_message(), name.summary()]);
    modes
        .chain(rules)
        .chain(rule_texts())
        .chain(
            Habit::VARIANTS.iter().flat_map(|&habit| [coach::habit(habit), coach::advice(habit)]),
        )
        .chain(Opener::VARIANTS.iter().copied().map(coach::opener))
        .chain(Opener::VARIANTS.iter().copied().map(coach::opener_about))
        .chain(Achievement::VARIANTS.iter().flat_map(|it| [it.name(), it.goal(), it.tip()]))
        .chain(
            [Strength::name, bot_nickname, bot_style]
                .into_iter()
                .flat_map(|of| Strength::ALL.map(of)),
        )
        .chain(Puzzle::lesson_texts().flatten())
        .chain((0..512).map(|code| Key(code).label()))
        .chain(PadButton::VARIANTS.iter().map(|button| button.label()))
        .chain(Source::BUILT_IN.map(Source::built_in_name))
        .chain(["language-name", "language-version"].map(|id| Message::named(id.to_owned())))
}

fn rule_texts() -> impl Iterator<Item = Message> {
    let sections =
        RuleSection::VARIANTS.iter().flat_map(|section| [section.label(), section.help()]);
    let fields = RuleField::all().iter().flat_map(|field| {
        // A kick list's label is made of two more messages.
        let parts = match field.label() {
            Message::Entry(_, arguments) => arguments.into_iter().map(|it| it.1).collect(),
            _ => Vec::new(),
        };
        [vec![field.label(), field.help()], field.choice_labels(), parts].concat()
    });
    sections.chain(fields)
}

fn used() -> Signatures {
    let mut found = Signatures::new();
    for entry in walkdir::WalkDir::new(Path::new(env!("CARGO_MANIFEST_DIR")).join("src")) {
        let path = entry.unwrap().into_path();
        let is_test = path.ends_with("tests.rs") || path.parent().unwrap().ends_with("tests");
        if path.extension() == Some("rs".as_ref()) && !is_test {
            let code = std::fs::read_to_string(&path).unwrap();
            let code = code.split("#[cfg(test)]\nmod tests {").next().unwrap();
            add_calls(code.parse().unwrap(), &mut found);
        }
    }
    found.extend(families().filter_map(|message| match message {
        Message::Entry(id, arguments) => {
            Some((id.into_owned(), arguments.iter().map(|it| it.0.to_owned()).collect()))
        }
        _ => None,
    }));
    found
}

fn defined(source: &str) -> Signatures {
    let resource = fluent_syntax::parser::parse_runtime(source).map_err(|failed| failed.1).unwrap();
    let mut messages = BTreeMap::new();
    for entry in &resource.body {
        let ast::Entry::Message(message) = entry else { panic!("{entry:?} is not a message") };
        let variables = Parts::of(&message.value).variables.into_iter().map(str::to_owned);
        let earlier = messages.insert(message.id.name.to_owned(), variables.collect());
        assert_eq!(earlier, None, "{} is there twice", message.id.name);
    }
    messages.into_iter().collect()
}

#[test]
fn each_language_has_every_message_and_argument_that_is_used_and_no_other() {
    let used = used();
    for (tag, _, source) in built_in::ALL {
        let defined = defined(source);
        let [lacking, unused] =
            [used.difference(&defined), defined.difference(&used)].map(Vec::from_iter);
        assert!(
            lacking.is_empty() && unused.is_empty(),
            "{tag} lacks {lacking:?}\nunused: {unused:?}"
        );
    }
}

#[test]
fn each_language_passes_as_a_players_file_would() {
    for (_, name, source) in built_in::ALL {
        let translation = crate::i18n::Translation::read(&super::tag("fr"), source).unwrap();
        assert_eq!((translation.faults, translation.missing), (vec![], vec![]));
        assert_eq!(translation.name.unwrap(), name);
    }
}
