//! Each setting's name in the file, and how its value is read and written.

use std::ops::Not;
use std::str::FromStr;

use strum::VariantNames;
use toml_edit::Value;

use super::error::SettingValueError;
use super::presentation::{Percent, Track};
use super::rules_choice::RulesChoice;
use super::values::{Settings, Volume};
use super::versus::{HANDICAP_PERCENTS, MOST_ROUNDS_TO_WIN, handicap_of, player_name};
use crate::bot::{BotSpeed, Program, Strength};
use crate::controls::{Action, Binding, Device, KeySet, MAX_BINDINGS, Side};
use crate::engine::{Handicap, Level, Micros, Mode, RuleSetName};
use crate::formats::rule_file::custom_name;
use crate::formats::text::plain_text;
use crate::i18n::LanguageTag;

type Parsed<T> = Result<T, SettingValueError>;

#[derive(Clone, Copy)]
pub enum SettingKey {
    Plain {
        section: &'static str,
        key: &'static str,
        read: fn(&mut Settings, &Value) -> Parsed<()>,
        write: fn(&Settings) -> Value,
    },
    Bindings(Action, KeySet),
}

macro_rules! field {
    ($section:literal, $key:literal, $($place:ident).+, $read:expr, $write:expr) => {
        SettingKey::Plain {
            section: $section,
            key: $key,
            read: |settings, value| $read(value).map(|read| settings.$($place).+ = read),
            write: |settings| $write(Clone::clone(&settings.$($place).+)).into(),
        }
    };
}

const PLAIN: &[SettingKey] = &[
    field!("handling", "das_ms", handling.das, delay, millis),
    field!("handling", "arr_ms", handling.arr, delay, millis),
    field!("handling", "dcd_ms", handling.dcd, delay, millis),
    field!("handling", "soft_drop", handling.soft_drop, soft_drop, i64::from),
    field!("handling", "prefer_soft_drop", handling.switches.prefer_soft_drop, switch, bool::from),
    field!("handling", "cancel_das", handling.switches.keep_das, opposite_switch, bool::not),
    field!("handling", "initial_rotation", handling.switches.initial_rotation, switch, bool::from),
    field!("handling", "initial_hold", handling.switches.initial_hold, switch, bool::from),
    field!("handling", "drop_guard_ms", drop_guard, delay, millis),
    field!("handling", "step_by", delay_unit, variant, name),
    field!("sound", "effects_volume", effects_volume, volume, loudness),
    field!("sound", "music_volume", music_volume, volume, loudness),
    field!("sound", "track", track, track, track_or_number),
    field!("display", "language", language, language, language_or_auto),
    field!("display", "ghost", ghost, switch_or_auto, or_auto),
    field!("display", "ghost_opacity", ghost_opacity, percent, hundredths),
    field!("display", "grid", grid, switch, bool::from),
    field!("display", "previews", previews, previews, i64::from),
    field!("display", "patterns", patterns, switch, bool::from),
    field!("display", "figures", figures, variant, name),
    field!("display", "effects", effects, variant, name),
    field!("display", "reduced_motion", reduced_motion, switch, bool::from),
    field!("display", "shake", shake, percent, hundredths),
    field!("display", "full_screen", full_screen, switch, bool::from),
    field!("display", "renderer", renderer, variant, name),
    field!("display", "vsync", vsync, switch, bool::from),
    field!("display", "skin", skin.base, skin, skin_or_auto),
    field!("skin_parts", "tiles", skin.tiles, skin_part, skin_or_empty),
    field!("skin_parts", "background", skin.background, skin_part, skin_or_empty),
    field!("skin_parts", "sounds", skin.sounds, skin_part, skin_or_empty),
    field!("skin_parts", "music", skin.music, skin_part, skin_or_empty),
    field!("game", "rules", default_game.rules, rules, rules_name),
    field!("game", "mode", default_game.mode, mode, name),
    field!("game", "level", default_game.level, level, |level: Level| i64::from(level.0)),
    field!("game", "zen_gravity", default_game.zen_gravity, switch, bool::from),
    field!("game", "start_countdown", start_countdown, switch, bool::from),
    field!("game", "resume_countdown", resume_countdown, switch, bool::from),
    field!("game", "confirm_restart", confirm_restart, switch, bool::from),
    field!("game", "restart_on_fault", restart_on_fault, switch, bool::from),
    field!("game", "prune_replays", prune_replays, switch, bool::from),
    field!("versus", "name", versus.name, own_name, Option::unwrap_or_default),
    field!("versus", "strength", versus.strength, strength, |strength: Strength| i64::from(
        strength.number()
    )),
    field!("versus", "pps", versus.bot_speed, bot_speed, speed_or_auto),
    field!("versus", "rules", versus.rules, rules, rules_name),
    field!("versus", "handicap", versus.handicap, handicap, received),
    field!("versus", "opponent_handicap", versus.opponent_handicap, handicap, received),
    field!("versus", "first_to", versus.first_to, first_to, i64::from),
    field!("versus", "program", versus.program, program, String::from),
    field!("versus", "listen", versus.listen, any_text, String::from),
    field!("versus", "last_host", versus.last_host, any_text, String::from),
    field!("versus", "relay", versus.relay, any_text, String::from),
    field!("versus", "accept_relays", versus.accepts_relays, switch, bool::from),
];

impl SettingKey {
    pub fn all() -> impl Iterator<Item = Self> {
        let bindings = |set: KeySet| set.actions().map(move |action| Self::Bindings(action, set));
        PLAIN.iter().copied().chain(KeySet::ALL.into_iter().flat_map(bindings))
    }

    pub fn section(self) -> &'static str {
        match self {
            Self::Plain { section, .. } => section,
            Self::Bindings(_, KeySet::Whole(Device::Keyboard)) => "keys",
            Self::Bindings(_, KeySet::Whole(Device::Pad)) => "pad",
            Self::Bindings(_, KeySet::Half(Side::Left)) => "left_keys",
            Self::Bindings(_, KeySet::Half(Side::Right)) => "right_keys",
        }
    }

    pub fn key(self) -> String {
        match self {
            Self::Plain { key, .. } => key.to_owned(),
            Self::Bindings(action, _) => action.to_string(),
        }
    }

    /// Leaves the setting as it was if the value is bad.
    pub fn read(self, settings: &mut Settings, value: &Value) -> Parsed<()> {
        match self {
            Self::Plain { read, .. } => read(settings, value),
            Self::Bindings(action, set) => {
                bindings(value, set.device()).map(|read| settings.bind(set, action, read))
            }
        }
    }

    pub fn write(self, settings: &Settings) -> Value {
        match self {
            Self::Plain { write, .. } => write(settings),
            Self::Bindings(action, set) => {
                settings.bindings_of(set).of(action, set.device()).map(Binding::name).collect()
            }
        }
    }
}

/// For a value that is a number or one of our names.
fn text(value: &Value) -> String {
    plain_text(&own_words(value))
}

/// A value's text, with or without its quotes.
fn own_words(value: &Value) -> String {
    match value {
        Value::String(text) => text.value().trim().to_owned(),
        Value::Integer(number) => number.value().to_string(),
        Value::Float(number) => number.value().to_string(),
        Value::Boolean(on) => on.value().to_string(),
        other => other.to_string().trim().to_owned(),
    }
}

fn number(value: &Value, unit: &str, most: f64) -> Option<f64> {
    let text = text(value).to_lowercase();
    text.trim_end_matches(unit).trim().parse().ok().filter(|number| (0.0..=most).contains(number))
}

pub fn whole(value: &Value, unit: &str, most: u32) -> Parsed<u32> {
    let number = number(value, unit, most.into()).filter(|number| number.fract() == 0.0);
    number.map(|number| number as u32).ok_or(SettingValueError::NotANumber { least: 0, most })
}

fn delay(value: &Value) -> Parsed<Micros> {
    let most = Settings::MAX_DELAY.as_millis();
    let millis = number(value, "ms", most as f64)
        .ok_or(SettingValueError::NotADelay { most_millis: most })?;
    Ok(delay_of_millis(millis))
}

pub fn delay_of_millis(millis: f64) -> Micros {
    // A repeat of under a millisecond would only keep the processor busy.
    Micros((if millis < 1.0 { millis.round() } else { millis } * 1000.0).round() as u64)
}

fn millis(span: Micros) -> Value {
    if span.0.is_multiple_of(1000) {
        (span.as_millis() as i64).into()
    } else {
        (span.0 as f64 / 1000.0).into()
    }
}

fn soft_drop(value: &Value) -> Parsed<u16> {
    whole(value, "x", Settings::MAX_SOFT_DROP.into()).map(|factor| factor as u16)
}

fn previews(value: &Value) -> Parsed<u8> {
    whole(value, "", Settings::MAX_PREVIEWS.into()).map(|count| count as u8)
}

fn level(value: &Value) -> Parsed<Level> {
    whole(value, "", Level::MAX.0).map(Level)
}

fn own_name(value: &Value) -> Parsed<Option<String>> {
    Ok(player_name(&own_words(value)))
}

fn any_text(value: &Value) -> Parsed<String> {
    Ok(own_words(value))
}

fn program(value: &Value) -> Parsed<String> {
    let command = own_words(value);
    match command.parse::<Program>() {
        Err(cause) if !command.is_empty() => Err(SettingValueError::Program(cause)),
        _ => Ok(command),
    }
}

fn strength(value: &Value) -> Parsed<Strength> {
    let strength = whole(value, "", 99).ok().and_then(|number| Strength::numbered(number as u8));
    strength.ok_or(SettingValueError::NotANumber { least: 1, most: Strength::FULL.number().into() })
}

fn bot_speed(value: &Value) -> Parsed<Option<BotSpeed>> {
    match text(value) {
        text if text.eq_ignore_ascii_case("auto") => Ok(None),
        text => text.parse().map(Some).map_err(SettingValueError::NotASpeed),
    }
}

fn speed_or_auto(speed: Option<BotSpeed>) -> Value {
    speed.map_or("auto".into(), |speed| speed.pieces_per_second().into())
}

fn handicap(value: &Value) -> Parsed<Handicap> {
    let (least, most) = ((*HANDICAP_PERCENTS.start()).into(), (*HANDICAP_PERCENTS.end()).into());
    let handicap = whole(value, "%", most).ok().and_then(|percent| handicap_of(percent as u8));
    handicap.ok_or(SettingValueError::NotANumber { least, most })
}

fn received(handicap: Handicap) -> i64 {
    handicap.percent().into()
}

fn first_to(value: &Value) -> Parsed<u8> {
    let rounds = whole(value, "", MOST_ROUNDS_TO_WIN.into()).ok().filter(|&rounds| rounds > 0);
    rounds
        .map(|rounds| rounds as u8)
        .ok_or(SettingValueError::NotANumber { least: 1, most: MOST_ROUNDS_TO_WIN.into() })
}

fn percent(value: &Value) -> Parsed<Percent> {
    whole(value, "%", 100).map(|percent| Percent(percent as u8))
}

fn hundredths(percent: Percent) -> i64 {
    percent.0.into()
}

fn volume(value: &Value) -> Parsed<Volume> {
    percent(value).map(|percent| Volume(percent.0))
}

fn loudness(volume: Volume) -> i64 {
    volume.0.into()
}

fn track(value: &Value) -> Parsed<Track> {
    text(value).parse().or(Err(SettingValueError::NotATrack))
}

fn track_or_number(track: Track) -> Value {
    if let Track::Number(number) = track { i64::from(number).into() } else { name(track).into() }
}

fn switch(value: &Value) -> Parsed<bool> {
    match text(value).to_lowercase().as_str() {
        "true" | "on" | "yes" | "1" => Ok(true),
        "false" | "off" | "no" | "0" => Ok(false),
        _ => Err(SettingValueError::NotASwitch),
    }
}

fn opposite_switch(value: &Value) -> Parsed<bool> {
    switch(value).map(bool::not)
}

fn switch_or_auto(value: &Value) -> Parsed<Option<bool>> {
    if text(value).eq_ignore_ascii_case("auto") {
        return Ok(None);
    }
    switch(value).map(Some).map_err(|_| SettingValueError::NotASwitchOrAuto)
}

fn or_auto(switch: Option<bool>) -> Value {
    switch.map_or("auto".into(), Value::from)
}

fn language(value: &Value) -> Parsed<Option<LanguageTag>> {
    match text(value) {
        name if name.is_empty() || name.eq_ignore_ascii_case("auto") => Ok(None),
        name => name.parse().map(Some).or(Err(SettingValueError::NotALanguage)),
    }
}

fn language_or_auto(language: Option<LanguageTag>) -> String {
    language.map_or("auto".to_owned(), name)
}

fn one_of<T: FromStr>(value: &Value, names: impl IntoIterator<Item = &'static str>) -> Parsed<T> {
    text(value).parse().map_err(|_| SettingValueError::NotOneOf(names.into_iter().collect()))
}

fn variant<T: FromStr + VariantNames>(value: &Value) -> Parsed<T> {
    one_of(value, T::VARIANTS.iter().copied())
}

fn name(choice: impl ToString) -> String {
    choice.to_string()
}

fn skin(value: &Value) -> Parsed<Option<String>> {
    Ok(Some(own_words(value)).filter(|name| !name.is_empty() && !name.eq_ignore_ascii_case("auto")))
}

fn skin_or_auto(skin: Option<String>) -> String {
    skin.unwrap_or("auto".into())
}

fn skin_part(value: &Value) -> Parsed<Option<Option<String>>> {
    Ok(Some(skin(value)?).filter(|_| !own_words(value).is_empty()))
}

fn skin_or_empty(part: Option<Option<String>>) -> String {
    part.map(skin_or_auto).unwrap_or_default()
}

/// What comes before the name of a player's own rules.
const INSTALLED: &str = "custom:";

fn rules(value: &Value) -> Parsed<RulesChoice> {
    match own_words(value).strip_prefix(INSTALLED).and_then(custom_name) {
        Some(name) => Ok(RulesChoice::Installed(name)),
        None => one_of(value, RuleSetName::all().into_iter().map(RuleSetName::as_str))
            .map(RulesChoice::BuiltIn),
    }
}

fn rules_name(rules: RulesChoice) -> String {
    match rules {
        RulesChoice::BuiltIn(name) => name.to_string(),
        RulesChoice::Installed(name) => format!("{INSTALLED}{}", name.as_str()),
    }
}

fn mode(value: &Value) -> Parsed<Mode> {
    text(value).parse().or(Err(SettingValueError::NotAMode))
}

/// A list of names, or one alone.
pub fn bindings(value: &Value, device: Device) -> Parsed<Vec<Binding>> {
    let names: Vec<_> =
        value.as_array().map_or_else(|| vec![text(value)], |list| list.iter().map(text).collect());
    if names.len() > MAX_BINDINGS {
        return Err(SettingValueError::TooManyBindings);
    }
    let unknown = match device {
        Device::Keyboard => SettingValueError::UnknownKey,
        Device::Pad => SettingValueError::UnknownPadButton,
    };
    names.into_iter().map(|name| Binding::from_name(&name, device).ok_or(unknown(name))).collect()
}
