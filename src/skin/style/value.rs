//! The kinds of value in `skin.toml`.

use std::ops::RangeInclusive;
use std::str::FromStr;

use strum::VariantNames;
use toml_edit::{Item, Value};

use crate::formats::plain_text;
use crate::gfx::{ColourCycle, Rgba};
use crate::skin::error::BadValue;

const MAX_TEXT_CHARACTERS: usize = 200;

pub fn text(item: &Item) -> Result<String, BadValue> {
    let text = item.as_str().ok_or(BadValue::NotText)?;
    Ok(text.trim().chars().take(MAX_TEXT_CHARACTERS).collect())
}

/// Anything else that has been put in quotes.
fn quoted<T: FromStr>(item: &Item) -> Option<T> {
    plain_text(item.as_str()?).trim().to_lowercase().parse().ok()
}

pub fn one_of<T: FromStr + VariantNames>(item: &Item) -> Result<T, BadValue> {
    quoted(item).ok_or(BadValue::NotOneOf(T::VARIANTS))
}

pub fn switch(item: &Item) -> Result<bool, BadValue> {
    item.as_bool().or_else(|| quoted(item)).ok_or(BadValue::NotOneOf(&["true", "false"]))
}

pub fn integer(item: &Item) -> Option<i64> {
    item.as_integer().or_else(|| quoted(item))
}

pub fn whole_number(item: &Item, range: RangeInclusive<u8>) -> Result<u8, BadValue> {
    let number = integer(item).and_then(|number| number.try_into().ok());
    number.filter(|number| range.contains(number)).ok_or(BadValue::NotAWholeNumber(range))
}

pub fn number(item: &Item, range: RangeInclusive<u8>) -> Result<f32, BadValue> {
    let number =
        item.as_float().or_else(|| Some(item.as_integer()? as f64)).or_else(|| quoted(item));
    let allowed = f64::from(*range.start())..=f64::from(*range.end());
    Ok(number.filter(|number| allowed.contains(number)).ok_or(BadValue::NotANumber(range))? as f32)
}

/// `#rrggbbaa`, `#rrggbb` or `#rgb`; the `#` is optional.
fn parse_colour(value: &Value) -> Option<Rgba> {
    let text = plain_text(value.as_str()?);
    let digits = text.trim().trim_start_matches('#').chars().map(|digit| digit.to_digit(16));
    let digits = match digits.collect::<Option<Vec<_>>>()?[..] {
        [red, green, blue] => vec![red, red, green, green, blue, blue, 15, 15],
        ref six @ [_, _, _, _, _, _] => [six, &[15, 15]].concat(),
        ref eight @ [_, _, _, _, _, _, _, _] => eight.to_vec(),
        _ => return None,
    };
    Some(Rgba(digits.iter().fold(0u32, |rgba, digit| rgba << 4 | digit).to_be_bytes()))
}

fn parse_opaque(value: &Value) -> Option<Rgba> {
    parse_colour(value).filter(|colour| *colour == colour.opaque())
}

pub fn translucent_colour(item: &Item) -> Result<Rgba, BadValue> {
    item.as_value().and_then(parse_colour).ok_or(BadValue::NotAColour)
}

pub fn colour(item: &Item) -> Result<Rgba, BadValue> {
    item.as_value().and_then(parse_opaque).ok_or(BadValue::NotAColour)
}

/// A list, or one alone.
pub fn colours(item: &Item) -> Result<ColourCycle, BadValue> {
    let colours: Option<Vec<_>> = match item.as_array() {
        Some(list) => list.iter().map(parse_opaque).collect(),
        None => colour(item).ok().map(|colour| vec![colour]),
    };
    colours
        .as_deref()
        .and_then(ColourCycle::new)
        .ok_or(BadValue::NotColours { most: ColourCycle::MOST })
}
