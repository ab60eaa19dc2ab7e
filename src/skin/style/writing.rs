//! Writes `skin.toml`: the default skin's file, with its comments, and another skin's values.

use super::key::{ColourKey, Key};
use super::manifest::Manifest;
use crate::gfx::Palette;

const TEMPLATE: &str = include_str!("../builtin/default/skin.toml");
/// The template's examples begin here.
const FIRST_PALETTE: &str = "# [[palette]]";

impl Manifest {
    pub fn to_text(&self, name: &str) -> String {
        let (name, author) = (Some(name.to_owned()), Some(self.author.clone().unwrap_or_default()));
        let exported = Self { name, author, ..self.clone() };
        let (keys, examples) =
            TEMPLATE.split_at(TEMPLATE.find(FIRST_PALETTE).unwrap_or(TEMPLATE.len()));
        let mut lines = Vec::from_iter(keys.lines().map(|line| exported.line_for(line)));
        if self.palettes.is_empty() {
            lines.extend(examples.lines().map(str::to_owned));
        }
        lines.extend(self.palettes.iter().map(|palette| self.table_for(palette)));
        lines.join("\n").trim_end().to_owned() + "\n"
    }

    /// A key that the skin leaves open is commented out.
    fn line_for(&self, line: &str) -> String {
        let example = line.trim_start_matches("# ");
        let name = example.split_once(" = ").map(|parts| parts.0);
        let Some(key) = name.and_then(|name| Key::all().find(|key| key.to_string() == name)) else {
            return line.to_owned();
        };
        key.value_in(self)
            .map_or_else(|| format!("# {example}"), |value| format!("{key} = {value}"))
    }

    /// With only what it changes.
    fn table_for(&self, palette: &Palette) -> String {
        let line = |key: ColourKey| {
            let [own, shared] = [palette, &self.colours]
                .map(|colours| key.value_in(colours).map(|value| value.to_string()));
            Some(format!(
                "{} = {}\n",
                Key::Colour(key),
                own.filter(|own| Some(own) != shared.as_ref())?
            ))
        };
        ["[[palette]]\n".to_owned()].into_iter().chain(ColourKey::all().filter_map(line)).collect()
    }
}
