//! A player's own file.

use std::sync::Arc;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::{languages, tag};
use crate::i18n::error::EntryError;
use crate::i18n::{Locale, Message, ToMessage, Translation, TranslationError, decimal, msg};

fn read(code: &str, source: &str) -> (Arc<Locale>, Translation) {
    let (mut languages, translation) =
        (languages(&[]), Translation::read(&tag(code), source).unwrap());
    languages.add(tag(code), "file.ftl".into(), translation.clone());
    (languages.locale(languages.choose(Some(&tag(code)))), translation)
}

#[test]
fn version_1_opens_whole() {
    let (locale, translation) = read("ru", include_str!("../../../tests/fixtures/language-v1.ftl"));
    assert_eq!((translation.name.as_deref(), translation.faults), (Some("Русский"), vec![]));
    let lines = [1u32, 3, 5, 1021].map(|count| locale.text(&msg!("lines", count)));
    assert_eq!(lines, ["1 линия", "3 линии", "5 линий", "1\u{a0}021 линия"]);
    assert_eq!(locale.text(&msg!("watch-the-bot")), "Смотреть: бот");
    assert_eq!(locale.text(&decimal(1.5, 2)), "1,50");
}

#[test]
fn a_missing_message_is_english_with_english_plurals_and_is_named_with_its_line() {
    let (locale, translation) = read("ja", "back = 戻る\nplay = 遊ぶ");
    assert_eq!(locale.text(&msg!("pieces", count = 1u32)), "1 piece");
    assert_eq!(
        locale.text(&msg!("pair", first = msg!("back"), second = msg!("quit"))),
        "戻る · Quit"
    );
    assert!(translation.missing.iter().all(|(_, id)| id != "back"));
    let (line, _) = translation.missing.iter().find(|(_, id)| id == "quit").unwrap();
    assert_eq!(Translation::TEMPLATE.lines().nth(line - 1), Some("quit = Quit"));
}

#[test]
fn a_broken_message_is_named_with_its_line_and_falls_back_alone() {
    use EntryError::*;
    let text = |text: &str| text.to_owned();
    for (line, cause) in [
        (text("quit Quitter"), NoEquals),
        (text("quit ＝ Quitter"), NoEquals),
        (text("quit\u{a0}= Quitter"), NoEquals),
        (text("quit ="), NoText),
        (text("quit =\n  .title = Quitter"), NoText),
        (text("quit = { Quitter"), Brace),
        (text("quit = Quitter }"), Brace),
        (text("lines = { $count ->\n [one] ligne\n [other] lignes\n}"), NoDefaultVariant),
        (text("Quit = Quitter"), NearMiss { meant: text("quit") }),
        (text("something-else = Quitter"), Unknown),
        (text("back = Encore"), Repeated { first_line: 2 }),
        (text("lines = { $n }"), UnknownVariable { name: text("$n"), known: vec![text("$count")] }),
        (text("lines = { NUMBER($count) }"), Function(text("NUMBER"))),
        (format!("quit = {{ {} ->\n*[one] a\n}}", "9".repeat(30)), LongNumber { limit: 9 }),
        (text("lines = ｛ $count ｝"), BareVariable(text("$count"))),
        (text("lines = { $count ->\n [un] a\n *[other] b\n}"), PluralForm(text("un"))),
        (text("lines = { -n }\n-n = { $count }"), Reference),
        (text("quit = { \"\\u00é9\" }"), Syntax(text("Invalid unicode escape sequence, \"00~\""))),
        (text("quit = { quit }"), Reference),
        (text("lines = { $count ->\n [one] { -gone }\n *[other] lignes\n}"), Reference),
        (format!("quit = {}", "{".repeat(3000)), TooIntricate { limit: 100 }),
        (format!("quit = {}", "é".repeat(5000)), TooLong { limit: 4000 }),
    ] {
        let (locale, translation) =
            read("fr", &format!("#note\nback = Retour\n{line}\nplay = Jouer"));
        let faults = Vec::from_iter(translation.faults.iter().map(|it| (it.line, &it.cause)));
        assert_eq!(faults, [(3, &cause)], "{line}");
        let messages = [msg!("back"), msg!("quit"), msg!("lines", count = 1u32), msg!("play")];
        assert_eq!(
            messages.map(|it| locale.text(&it)),
            ["Retour", "Quit", "1 line", "Jouer"],
            "{line}"
        );
    }
}

#[test]
fn tabs_and_stray_indents_read_as_the_clean_file() {
    let (locale, translation) = read("fr", "  back\t=\tRetour  \n\n\tplay=Jouer");
    assert_eq!(translation.faults, []);
    assert_eq!([msg!("back"), msg!("play")].map(|it| locale.text(&it)), ["Retour", "Jouer"]);
}

#[test]
fn a_file_for_a_built_in_language_corrects_it() {
    let (locale, translation) = read("zh-CN", "quad = 四消\nback = { 坏");
    assert_eq!([msg!("quad"), msg!("back")].map(|it| locale.text(&it)), ["四消", "返回"]);
    assert_eq!((translation.faults.len(), translation.missing.len()), (1, 0));
}

#[test]
fn a_newer_or_an_endless_file_is_refused() {
    let refusal = |text: &str| Translation::read(&tag("fr"), text).unwrap_err();
    assert_eq!(refusal("language-version = 2"), TranslationError::Newer { version: 2 });
    assert_eq!(
        refusal(&"a = b\n".repeat(10_001)),
        TranslationError::TooManyEntries { limit: 10_000 }
    );
}

#[test]
fn a_message_that_swells_gives_way_to_english() {
    let (locale, _) = read("fr", &format!("skin-problem = {}", "{ $problem }".repeat(90)));
    let nested = (0..6).fold(msg!("back"), |problem, _| msg!("skin-problem", problem));
    assert!(locale.text(&nested).len() < 20_000);
}

#[test]
fn no_file_panics_or_spoils_a_message_before_it() {
    let parts: Vec<_> = "lines = |quit = |-t = |{|}|{ $count ->|\n [one]|\n *[other]|\n|$count|{ -t }|{ quit }|{ -t(a: 1) }|\"|{ \"|\\u|\\u好|1.5|好| |.|(|#"
        .split('|')
        .collect();
    let mut random = rand_pcg::Pcg32::seed_from_u64(1);
    for _ in 0..2000 {
        let count = random.random_range(0..20);
        let rest: String = (0..count).map(|_| *parts.choose(&mut random).unwrap()).collect();
        let (locale, translation) = read("fr", &format!("back = Retour\nlines = {rest}"));
        let others = [msg!("quit"), msg!("lines", count = 2u32)];
        let said: Vec<Message> =
            translation.faults.iter().map(ToMessage::to_message).chain(others).collect();
        assert!(
            said.iter().all(|message| !locale.text(message).contains("translation-")),
            "{rest}"
        );
        assert_eq!(locale.text(&msg!("back")), "Retour", "{rest}");
    }
}
