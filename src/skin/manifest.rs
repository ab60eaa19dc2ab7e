//! `skin.toml`

use std::path::PathBuf;

use toml_edit::Item;

use super::picture::Scaling;
use super::role::Role;
use super::source::{Problem, Source};
use crate::store::{decode_text, line_of, parse_toml};
use crate::ui::{Rgba, Theme};

const VERSION: i64 = 1;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Manifest {
    pub name: Option<String>,
    pub author: Option<String>,
    pub theme: Theme,
    pub scaling: Scaling,
    /// This colour is transparent in tiles.
    pub colour_key: Option<Rgba>,
}

impl Manifest {
    pub fn load(source: &Source, problems: &mut Vec<Problem>) -> Self {
        let read = source.load(Role::Manifest, problems, |file| {
            Ok((file.path.clone(), Self::parse(&decode_text(&file.bytes))?))
        });
        let (path, (manifest, faults)): (PathBuf, _) = read.unwrap_or_default();
        problems.extend(faults.into_iter().map(|cause| Problem { path: path.clone(), cause }));
        manifest
    }

    /// A bad value falls back alone, and is named among the faults.
    fn parse(text: &str) -> Result<(Self, Vec<String>), String> {
        let document = parse_toml(text.to_owned())?;
        let (mut manifest, mut faults) = (Self::default(), Vec::new());
        for (key, item) in document.iter() {
            if let Err(wanted) = manifest.set(&key.to_lowercase().replace("colour", "color"), item)
            {
                faults.push(format!("line {}: {key} {wanted}", line_of(text, item.span())));
            }
        }
        Ok((manifest, faults))
    }

    fn set(&mut self, key: &str, item: &Item) -> Result<(), &'static str> {
        let text = || item.as_str().map(str::trim).ok_or("must be text in quotes");
        let colour =
            || item.as_str().and_then(parse_colour).ok_or("must be a colour such as \"#ffcc00\"");
        match key {
            "version" if item.as_integer().is_some_and(|version| version <= VERSION) => {}
            "version" => return Err("is not one that this Minofall knows"),
            "name" => self.name = Some(text()?.to_owned()),
            "author" => self.author = Some(text()?.to_owned()),
            "text_color" => self.theme.text = colour()?,
            "panel_color" => self.theme.panel = colour()?,
            "accent_color" => self.theme.accent = colour()?,
            "color_key" => self.colour_key = Some(colour()?),
            "scaling" => {
                self.scaling = text()?.parse().map_err(|_| "must be \"smooth\" or \"pixel\"")?
            }
            _ => return Err("is no setting of a skin"),
        }
        Ok(())
    }
}

/// `#rrggbb` or `#rgb`; the `#` is optional.
fn parse_colour(text: &str) -> Option<Rgba> {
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
    fn a_bad_value_is_named_and_falls_back_alone() {
        let (manifest, faults) =
            Manifest::parse("Text_Colour = 'F80'\npanel_color = 'red'\nscaling = 'Pixel'").unwrap();
        assert_eq!(manifest.theme, Theme { text: Rgba::hex(0xff8800), ..Theme::default() });
        assert_eq!(manifest.scaling, Scaling::Pixel);
        assert_eq!(faults, ["line 2: panel_color must be a colour such as \"#ffcc00\""]);
    }
}
