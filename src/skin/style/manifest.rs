//! `skin.toml`

use std::str::FromStr;

use strum::VariantNames;
use toml_edit::{DocumentMut, Item, value};

use crate::formats::{TomlFile, decode_text, first_faults, plain_text};
use crate::gfx::{EffectStyle, Rgba, Theme};
use crate::skin::error::{BadValue, ManifestError, Problem};
use crate::skin::pictures::Scaling;
use crate::skin::pictures::sheet::Layout;
use crate::skin::report::Report;
use crate::skin::role::{Role, nearest};
use crate::skin::source::Source;

const VERSION: i64 = 1;
const MAX_KILOBYTES: usize = 256;
const MAX_TEXT_CHARACTERS: usize = 200;
const KEYS: [&str; 11] = [
    "version",
    "name",
    "author",
    "text_color",
    "panel_color",
    "accent_color",
    "ghost_color",
    "effects",
    "color_key",
    "scaling",
    "sheet_format",
];

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    strum::Display,
    strum::EnumString,
    strum::VariantNames,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum GhostColour {
    /// As it is drawn.
    #[default]
    Own,
    Piece,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Manifest {
    pub name: Option<String>,
    pub author: Option<String>,
    pub theme: Theme,
    pub ghost_colour: GhostColour,
    /// With none, each picture is judged by its look.
    pub scaling: Option<Scaling>,
    /// This colour is transparent in tiles.
    pub colour_key: Option<Rgba>,
    /// With none, the sheet is judged by its shape.
    pub sheet_format: Option<Layout>,
}

/// A manifest, with what was wrong in it and what was not understood.
#[derive(Default)]
struct Reading {
    manifest: Manifest,
    faults: Vec<ManifestError>,
    remarks: Vec<String>,
}

impl Manifest {
    pub fn load(source: &Source, report: &mut Report) -> Self {
        let Some(reading) = source.load(Role::Manifest, report, |bytes| Ok(Self::parse(bytes)?))
        else {
            return Self::default();
        };
        if let Some((_, path)) =
            source.files().find(|file| report.file_for(Role::Manifest) == Some(file.0))
        {
            report
                .problems
                .extend(reading.faults.into_iter().map(|fault| Problem::new(path, fault)));
        }
        report.remarks.extend(first_faults(reading.remarks, |count| {
            format!("skin.toml has {count} more lines like these")
        }));
        reading.manifest
    }

    /// A bad value falls back alone.
    fn parse(bytes: &[u8]) -> Result<Reading, ManifestError> {
        if bytes.len() > MAX_KILOBYTES << 10 {
            return Err(ManifestError::TooLarge { kilobytes: MAX_KILOBYTES });
        }
        let text = decode_text(bytes)?;
        let (file, mut reading) = (TomlFile::parse(&text)?, Reading::default());
        for (written, item) in file.document.iter() {
            let key = written.trim().to_lowercase().replace("colour", "color").replace('-', "_");
            let line = file.line_of(item.span());
            if !KEYS.contains(&key.as_str()) {
                let meant = KEYS.into_iter().find(|usual| usual.contains(&key)).or_else(|| {
                    nearest(&key, KEYS.into_iter().map(|usual| (usual, usual.to_owned())))
                });
                reading.remarks.push(format!(
                    "skin.toml, line {line}: {written} is ignored{}",
                    meant.map_or(String::new(), |meant| format!("; did you mean {meant}?"))
                ));
            } else if let Err(cause) = reading.manifest.set(&key, item) {
                reading.faults.push(ManifestError::BadValue {
                    line,
                    key: written.to_owned(),
                    cause,
                });
            }
        }
        Ok(reading)
    }

    fn set(&mut self, key: &str, item: &Item) -> Result<(), BadValue> {
        let text = || {
            item.as_str()
                .map(|text| text.trim().chars().take(MAX_TEXT_CHARACTERS).collect::<String>())
                .ok_or(BadValue::NotText)
        };
        let colour = || item.as_str().and_then(parse_colour).ok_or(BadValue::NotAColour);
        match key {
            "name" => self.name = Some(text()?).filter(|name| !name.is_empty()),
            "author" => self.author = Some(text()?),
            "text_color" => self.theme.text = colour()?,
            "panel_color" => self.theme.panel = colour()?,
            "accent_color" => self.theme.accent = colour()?,
            "color_key" => self.colour_key = Some(colour()?),
            "ghost_color" => self.ghost_colour = one_of(&text()?)?,
            "effects" => self.theme.style = one_of::<EffectStyle>(&text()?)?,
            "scaling" => self.scaling = Some(one_of(&text()?)?),
            "sheet_format" => self.sheet_format = Some(one_of(&text()?)?),
            _ if item
                .as_integer()
                .or_else(|| item.as_str()?.trim().parse().ok())
                .is_some_and(|version| version <= VERSION) => {}
            _ => return Err(BadValue::Newer),
        }
        Ok(())
    }

    /// For an export, whose tiles have the colour key applied and need no sheet format.
    pub fn to_text(&self, name: &str) -> String {
        let mut document = DocumentMut::new();
        document["version"] = value(VERSION);
        document["name"] = value(name);
        document["author"] = value(self.author.clone().unwrap_or_default());
        for (key, Rgba([red, green, blue, _])) in [
            ("text_color", self.theme.text),
            ("panel_color", self.theme.panel),
            ("accent_color", self.theme.accent),
        ] {
            document[key] = value(format!("#{red:02x}{green:02x}{blue:02x}"));
        }
        document["ghost_color"] = value(self.ghost_colour.to_string());
        document["effects"] = value(self.theme.style.to_string());
        match self.scaling {
            Some(scaling) => document["scaling"] = value(scaling.to_string()),
            None => document.set_trailing("# scaling = \"smooth\"   # or \"pixel\"\n"),
        }
        document.to_string()
    }
}

fn one_of<T: FromStr + VariantNames>(text: &str) -> Result<T, BadValue> {
    plain_text(text).parse().map_err(|_| BadValue::NotOneOf(T::VARIANTS))
}

/// `#rrggbb` or `#rgb`; the `#` is optional.
fn parse_colour(text: &str) -> Option<Rgba> {
    let text = plain_text(text);
    let digits = text.trim().trim_start_matches('#').chars().map(|digit| digit.to_digit(16));
    let digits = match digits.collect::<Option<Vec<_>>>()?[..] {
        [red, green, blue] => [red, red, green, green, blue, blue],
        ref six => six.try_into().ok()?,
    };
    Some(Rgba::hex(digits.iter().fold(0, |rgb, digit| rgb << 4 | digit)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn version_1_opens_whole() {
        let reading =
            Manifest::parse(include_bytes!("../../../tests/fixtures/skin-v1.toml")).unwrap();
        let expected = Manifest {
            name: Some("Paper \"cut\"".into()),
            author: Some("Minofall".into()),
            theme: Theme {
                text: Rgba::hex(0x101010),
                panel: Rgba::hex(0xfafafa),
                accent: Rgba::hex(0xcc3300),
                style: EffectStyle::Glow,
            },
            ghost_colour: GhostColour::Own,
            scaling: Some(Scaling::Pixel),
            colour_key: Some(Rgba::WHITE),
            sheet_format: Some(Layout::FourTris),
        };
        assert_eq!(
            (&reading.manifest, reading.faults.len(), reading.remarks.len()),
            (&expected, 0, 0)
        );
        let exported =
            Manifest::parse(expected.to_text("Paper \"cut\"").as_bytes()).unwrap().manifest;
        assert_eq!(exported, Manifest { colour_key: None, sheet_format: None, ..expected });
    }

    #[test]
    fn the_style_of_effects_and_the_ghosts_colour_are_read_and_exported() {
        let read = |text: &str| Manifest::parse(text.as_bytes()).unwrap().manifest;
        let exported = read("effects = 'Stepped'\nghost_colour = 'piece'").to_text("mine");
        assert_eq!(read(&exported).theme.style, EffectStyle::Stepped);
        assert_eq!(read(&exported).ghost_colour, GhostColour::Piece);
    }

    #[test]
    fn a_bad_value_is_named_and_falls_back_alone() {
        let reading =
            Manifest::parse(b"Text_Colour = 'F80'\npanel_color = 'red'\nformat = 'jstris'")
                .unwrap();
        assert_eq!(reading.manifest.theme, Theme { text: Rgba::hex(0xff8800), ..Theme::default() });
        let faults = Vec::from_iter(reading.faults.iter().map(ToString::to_string));
        assert_eq!(faults, ["line 2: panel_color must be a colour such as \"#ffcc00\""]);
        assert_eq!(
            reading.remarks,
            ["skin.toml, line 3: format is ignored; did you mean sheet_format?"]
        );
    }
}
