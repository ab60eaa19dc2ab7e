use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::*;
use crate::engine::{CustomName, RuleSetName};
use crate::formats::{RulesChoice, custom_rules, rule_file_of};
use crate::store::DataFolder;
use crate::store::file_queue::FileQueue;

const BLIND: &str = "# No stack.\n[display]\nstack = \"invisible\"\n";

fn put(folder: &Path, name: &str, text: &str) -> PathBuf {
    let path = folder.join(name);
    fs::create_dir_all(path.parent().unwrap()).and_then(|()| fs::write(&path, text)).unwrap();
    path
}

fn names(list: &[InstalledRules]) -> Vec<Option<String>> {
    list.iter().map(|entry| Some(entry.name()?.as_str().to_owned())).collect()
}

#[test]
fn an_installed_file_keeps_its_name_and_comments_and_replaces_its_earlier_self() {
    let scratch = tempfile::tempdir().unwrap();
    let files = RuleFiles::new(&DataFolder::locate(Some(scratch.path())));
    let first = files.install(&put(scratch.path(), "No Eyes!.toml.txt", BLIND)).unwrap();
    let copy = scratch.path().join("rules/no-eyes.toml");
    assert_eq!(fs::read_to_string(&copy).unwrap(), format!("name = \"No Eyes!\"\n{BLIND}"));
    assert_eq!(
        files.list().unwrap(),
        [InstalledRules { path: copy.clone(), rules: Ok(first.clone()) }]
    );

    let second = files
        .install(&put(scratch.path(), "b.toml", "name = 'No Eyes!'\nbase = 'league'"))
        .unwrap();
    assert_eq!(files.list().unwrap(), [InstalledRules { path: copy.clone(), rules: Ok(second) }]);

    for _ in 0..2 {
        RuleFiles::write(&copy, &rule_file_of(&first).unwrap()).unwrap();
        RuleFiles::remove(&copy).unwrap();
    }
    assert!(fs::read_to_string(copy.with_extension("1.bak")).unwrap().ends_with(BLIND));
    assert_eq!(fs::read_dir(copy.parent().unwrap()).unwrap().count(), 2);
}

#[test]
fn a_faulty_file_is_listed_with_its_cause_and_is_not_installed() {
    let scratch = tempfile::tempdir().unwrap();
    let files = RuleFiles::new(&DataFolder::locate(Some(scratch.path())));
    assert!(files.install(&put(scratch.path(), "bad.toml", "base = 1")).is_err());
    for (name, text) in [
        ("a.toml", BLIND),
        ("b.toml", "name = 'a'"),
        ("c.toml", "\n[pieces"),
        (".d.toml", ""),
        ("e.txt", ""),
    ] {
        put(&scratch.path().join("rules"), name, text);
    }
    let list = files.list().unwrap();
    assert_eq!(names(&list), [Some("a".to_owned()), None, None]);
    assert!(matches!(list[1].rules, Err(RuleLoadError::NameTaken { .. })));
    assert!(list[2].rules.as_ref().unwrap_err().to_string().contains("c.toml, line 2: "));
}

#[test]
fn the_store_and_the_folder_agree_through_saving_renaming_and_removing() {
    let (scratch, (queue, _thread)) =
        (tempfile::tempdir().unwrap(), FileQueue::spawn(Arc::new(|| ())));
    let mut store = RuleStore::open(&DataFolder::locate(Some(scratch.path())), &queue);
    let own = |name| {
        custom_rules(CustomName::new(name), (*RuleSetName::MASTER.latest()).clone()).unwrap()
    };
    for name in ["a b", "a-b", "???", "con"] {
        store.save(own(name), None);
    }
    store.save(own("new"), Some(CustomName::new("a b")));
    let file = store.installed().iter().find(|file| file.name() == Some(CustomName::new("con")));
    store.remove(&file.unwrap().path.clone());
    assert_eq!(store.refresh().wait().unwrap(), store.installed());
    assert_eq!(names(store.installed()), ["a-b", "new", "???"].map(|name| Some(name.to_owned())));
    let find = |name| store.find(RulesChoice::Installed(CustomName::new(name)));
    assert_eq!([find("new"), find("con")], [own("new"), RuleSetName::MODERN.latest()]);
}

#[test]
fn rules_are_told_from_a_puzzle_even_with_faults() {
    let scratch = tempfile::tempdir().unwrap();
    let is_rules = |name, text| is_rule_file(&put(scratch.path(), name, text));
    assert!(
        [BLIND, "Base = nes", "pieces.hold = “off”", "【gravity】"]
            .into_iter()
            .all(|text| is_rules("a.toml", text))
    );
    assert!(
        !["gravity = false\nqueue = \"T\"", "base = 1\n[goal]", ""]
            .into_iter()
            .any(|text| is_rules("a.toml", text))
    );
    assert!(!is_rules("skin.toml", BLIND) && !is_rules("a.png", BLIND));
}
