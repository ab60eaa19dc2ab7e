//! The manual's shapes, kicks and fields are the engine's.

use crate::engine::*;

const RULES: &str = include_str!("../../../../docs/rules.md");
const RULE_FILES: &str = include_str!("../../../../docs/rule-files.md");

fn name(orientation: Orientation) -> String {
    format!("{orientation:?}").to_lowercase()
}

#[test]
fn it_pictures_every_shape() {
    for rules in RuleSetName::all().into_iter().map(RuleSetName::latest) {
        let line = |facing: Orientation, y: usize| {
            let row = |form: &Form| {
                let bits = form.shapes[facing as usize].rows[y];
                String::from_iter((0..4).map(|x| if bits >> x & 1 == 1 { '#' } else { '.' }))
            };
            let label = if y == 3 { name(facing) } else { String::new() };
            format!("{label:7}{}\n", Vec::from_iter(rules.pieces.forms.iter().map(row)).join("  "))
        };
        let picture = Orientation::CLOCKWISE
            .map(|facing| [3, 2, 1, 0].map(|y| line(facing, y)).concat())
            .join("\n");
        assert!(RULES.contains(&picture), "{picture}");
    }
}

#[test]
fn it_lists_every_kick() {
    let [modern, league] =
        [RuleSetName::MODERN, RuleSetName::LEAGUE].map(|name| name.latest().kicks);
    for from in Orientation::CLOCKWISE {
        for rotation in [Rotation::Clockwise, Rotation::Half, Rotation::CounterClockwise] {
            let cells = [modern.others, modern.i, league.i].map(|table| {
                let kicks = table.tests(from, rotation).kicks().iter();
                Vec::from_iter(kicks.map(|(dx, dy)| format!("({dx},{dy})"))).join(" ")
            });
            let to = from.rotated(rotation as usize);
            let row = format!("| {} to {} | {} |", name(from), name(to), cells.join(" | "));
            assert!(RULES.contains(&row), "{row}");
        }
    }
}

#[test]
fn it_names_every_field_and_choice() {
    for field in RuleField::all().iter().filter(|field| field.kind != ValueKind::Kicks) {
        let section = RULE_FILES
            .split("\n### ")
            .find(|part| part.starts_with(&format!("[{}]", field.section.name())));
        let choices = if let ValueKind::Choice(names) = field.kind { names } else { &[] };
        for word in choices.iter().chain([&field.key]) {
            assert!(section.unwrap().contains(&format!("`{word}`")), "{word}");
        }
    }
}
