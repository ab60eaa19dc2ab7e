//! Writes a puzzle's file.

use std::collections::HashSet;

use toml_edit::{DocumentMut, InlineTable, Item, Table, TableLike, Value};

use super::definition::Puzzle;
use super::error::KEYS;
use super::reader::VERSION;
use crate::engine::Kind;

fn comments_in(table: &dyn TableLike) -> Vec<String> {
    let mut comments = Vec::new();
    for (key, item) in table.iter().filter_map(|entry| table.get_key_value(entry.0)) {
        let decors = [
            Some(key.leaf_decor()),
            item.as_value().map(Value::decor),
            item.as_table().map(Table::decor),
        ];
        let around = decors
            .into_iter()
            .flatten()
            .flat_map(|decor| [decor.prefix(), decor.suffix()])
            .filter_map(|raw| raw?.as_str());
        comments.extend(
            around
                .flat_map(str::lines)
                .map(str::trim)
                .filter(|line| !line.is_empty())
                .map(str::to_owned),
        );
        comments.extend(item.as_table_like().map(comments_in).unwrap_or_default());
    }
    comments
}

impl Puzzle {
    fn value_of(&self, key: &str) -> Option<Value> {
        let letters = |kinds: &[Kind]| {
            (!kinds.is_empty())
                .then(|| kinds.iter().map(Kind::to_string).collect::<String>().into())
        };
        match key {
            "version" => Some(i64::from(VERSION).into()),
            "name" => Some(self.name.as_str().into()),
            "hint" => (!self.hint.is_empty()).then(|| self.hint.as_str().into()),
            "rules" => Some(self.rules.as_str().into()),
            "level" => (self.level != self.rules.original().first_level)
                .then(|| i64::from(self.level.0).into()),
            "gravity" => (!self.gravity).then(|| false.into()),
            "queue" => letters(&self.queue),
            "hold" => letters(self.hold.as_slice()),
            "goal" => {
                let value = if self.task.kind.is_counted() {
                    Value::from(i64::from(self.task.count))
                } else {
                    true.into()
                };
                Some(InlineTable::from_iter([(self.task.kind.to_string(), value)]).into())
            }
            _ => format!(
                "\"\"\"\n{}\"\"\"",
                self.board.to_text().iter().map(|row| format!("{row}\n")).collect::<String>()
            )
            .parse()
            .ok(),
        }
    }

    /// Its file. The comments of the text that it replaces, if that is given, stay.
    pub fn to_text(&self, replaced: Option<&str>) -> String {
        let mut document: DocumentMut =
            replaced.and_then(|text| text.parse().ok()).unwrap_or_default();
        let comments = comments_in(document.as_table());
        document.retain(|key, item| KEYS.contains(&key) && item.is_value());
        for key in KEYS {
            match (self.value_of(key), document.get_mut(key).and_then(Item::as_value_mut)) {
                (Some(mut value), Some(old)) => {
                    *value.decor_mut() = old.decor().clone();
                    *old = value;
                }
                (Some(value), None) => document[key] = Item::Value(value),
                (None, _) => _ = document.remove(key),
            }
        }
        let (text, kept) =
            (document.to_string(), HashSet::<_>::from_iter(comments_in(document.as_table())));
        // Those whose key has gone, or is now written another way, go to the end.
        let loose: String = comments
            .iter()
            .filter(|comment| !kept.contains(*comment))
            .map(|comment| format!("{comment}\n"))
            .collect();
        text + &loose
    }
}
