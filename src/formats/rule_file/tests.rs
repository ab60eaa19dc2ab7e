use std::sync::Arc;

use proptest::prelude::*;

use super::*;
use crate::engine::arbitrary::{seeded, valid_rules};
use crate::engine::{CustomName, RuleSet, RuleSetName};
use crate::i18n::ToMessage;

fn parse(text: &str) -> Result<Arc<RuleSet>, RuleFileError> {
    parse_rule_file(text, CustomName::new("Unnamed"))
}

fn faults(text: &str) -> Vec<String> {
    let Err(RuleFileError::Faults(faults)) = parse(text) else { panic!("{text}") };
    faults.iter().map(|(line, fault)| format!("{line}: {}", fault.to_message())).collect()
}

fn as_built_in(rules: &RuleSet) -> RuleSet {
    let mut rules = rules.clone();
    rules.custom = None;
    rules
}

#[test]
fn the_whole_file_of_each_built_in_set_plays_as_it_does_from_any_base() {
    for rules in RuleSetName::all().into_iter().flat_map(|name| [name.original(), name.latest()]) {
        let text = whole_rule_file(&rules, |_, _| "Two\nlines.".to_owned());
        assert_eq!(as_built_in(&parse(&text).unwrap()), *rules);

        let sections = &text[text.find("\n\n").unwrap()..];
        let mut rebased = as_built_in(&parse(&format!("base = \"pocket\"{sections}")).unwrap());
        (rebased.name, rebased.revision) = (rules.name, rules.revision);
        assert_eq!(rebased, *rules);
    }
}

#[test]
fn a_file_names_only_what_differs_and_reads_as_people_type_it() {
    let clean = parse("base = \"classic\"\n[pieces]\nhold = \"once\"\npreviews = 3\n[gravity]\nms_per_row = { 0 = 500, 2 = 16.5 }").unwrap();
    assert_eq!((clean.name, clean.revision, clean.previews), (RuleSetName::CLASSIC, 2, 3));
    let typed = "Base = 'Classic'\ngravity.ms-per-row = [500, 500.0, '16.5']\n[PIECES]\nPreviews = '３'\nhold = true";
    assert_eq!(parse(typed).unwrap(), clean);
    assert_eq!(as_built_in(&parse("").unwrap()), *RuleSetName::MODERN.original());
}

#[test]
fn a_kick_table_overrides_its_system_wherever_it_stands_in_the_file() {
    let (table, system) =
        ("[i_kicks]\nnorth_to_east = [[0, 0], [0, 2]]\n", "[rotation]\nkicks = \"none\"\n");
    let rules = parse(&format!("{table}{system}")).unwrap();
    assert!(
        rule_file_of(&rules)
            .unwrap()
            .ends_with(&format!("{system}\n[i_kicks]\nnorth_to_east = [[0, 2]]\n"))
    );
}

#[test]
fn the_id_follows_the_name_and_the_rules_and_not_how_they_are_written() {
    let id = |text: &str| parse(text).unwrap().id().to_string();
    let blind = id("name = \"Blind\"\n[display]\nstack = \"invisible\"");
    let text = "base = \"modern\"\nrevision = 1\n\n[display]\nstack = \"invisible\"\n";
    assert_eq!(blind, format!("Blind@{:08x}", crc32fast::hash(text.as_bytes())));
    assert_eq!(
        id("# Hard.\nname = ' Blind'\npieces.previews = 5\ndisplay.stack = 'Invisible'"),
        blind
    );
    assert_ne!(id("name = \"Blind\"\n[display]\nstack = \"fading\""), blind);
}

#[test]
fn every_fault_is_named_with_its_line() {
    let text = "name = 7\nbase = \"nes\"\npreviews = 1\n[pieces]\npreviews = 6\nhlod = \"off\"\nrevision = 1\n\
        [gravity]\nms_per_row = -1\n[kicks]\nnorth_to_east = [[3, 0]]\n[scorring]\n[delays]\nlock_ms = nan\nzebra = 1";
    assert_eq!(
        faults(text),
        [
            "1: name must be 1 to 24 letters in quotes",
            "2: unknown rules \"nes\"; choose from modern, league, classic, master, steady, rush, pocket",
            "3: previews belongs under [pieces]",
            "5: previews must be a whole number from 0 to 5",
            "6: there is no hlod; did you mean hold?",
            "7: revision belongs at the top, above the first section",
            "9: ms_per_row must be a number from 0 to 60000, or a table of them such as { 0 = 500, 10 = 100 }, with keys up to 9999",
            "11: north_to_east must be a list of up to 11 kicks such as [[-1, 0], [0, 2]], with numbers from -2 to 2",
            "12: there is no scorring; did you mean scoring?",
            "14: lock_ms must be a number from 10 to 60000",
            "15: a rule file has no zebra",
        ]
    );
    assert_eq!(
        faults("base = \"classic\"\nrevision = 3"),
        ["2: classic has no such revision; its last is 2"]
    );
    assert!(faults("base = \"classic\"\n\n[gravity]\nms_per_row = 1")[0].starts_with("4: "));
    assert_eq!(parse("version = 2\nnew = 1"), Err(RuleFileError::NewerVersion(2)));
}

proptest! {
    #![proptest_config(seeded(100, 20))]

    #[test]
    fn any_rules_come_back_from_their_file(rules in valid_rules(), name in "\\PC{1,24}") {
        let Some(name) = custom_name(&name) else { return Ok(()) };
        let rules = custom_rules(name, (*rules).clone()).unwrap();
        prop_assert_eq!(&parse(&rule_file_of(&rules).unwrap()).unwrap(), &rules);
        prop_assert_eq!(parse_rule_file(&whole_rule_file(&rules, |_, _| String::new()), name).unwrap(), rules);
    }
}

#[test]
fn a_bad_entry_and_a_second_spelling_of_a_key_get_their_own_lines() {
    let text = "base = 'league'\nBase = 'rush'\n[gravity.ms_per_row]\n0 = 5\n10 = 'fast'\n[scoring]\nclears = [0,\n1,\n-1, 3, 4]\n\
        [delays]\nlock_ms = 50\nlock-ms = 60";
    let lines = Vec::from_iter(
        faults(text).into_iter().map(|fault| fault.split(" must").next().unwrap().to_owned()),
    );
    assert_eq!(
        lines,
        [
            "2: base is already set on line 1",
            "5: ms_per_row",
            "9: clears",
            "12: lock_ms is already set on line 11"
        ]
    );
}

#[test]
fn a_table_that_begins_late_keeps_the_steps_of_the_base_before_it() {
    let gravity = |table: &str| parse(&format!("[gravity]\nms_per_row = {table}")).unwrap();
    assert_eq!(gravity("{ 3 = 100 }"), gravity("[1000, 1000, 793, 100]"));
}
