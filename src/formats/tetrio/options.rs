//! A game's options: as one of our rule sets, and as the numbers that only the simulator needs.

use std::sync::Arc;

use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::error::RoundError;
use crate::engine::{
    CustomName, RuleField, RuleSection, RuleSet, RuleSetName, RuleValue, SpinRule, ValueKind,
};
use crate::formats::rule_file::custom_rules;
use crate::formats::text::printable;

const OLDEST_VERSION: u64 = 19;
/// For the rules of any room that does not play by `league`'s.
const RULES_NAME: &str = "TETR.IO";
const FRAMES_A_SECOND: f64 = 60.0;

/// The options that are followed only at their defaults, which these are.
fn fixed_options() -> [(&'static str, Value); 45] {
    [
        ("boardwidth", json!(10)),
        ("boardheight", json!(20)),
        ("boardbuffer", json!(20)),
        ("map", json!("")),
        ("bagtype", json!("7-bag")),
        ("no_szo", json!(false)),
        ("kickset", json!("SRS+")),
        ("are", json!(0)),
        ("lineclear_are", json!(0)),
        ("stock", json!(0)),
        ("levels", json!(false)),
        ("allow_harddrop", json!(true)),
        ("display_hold", json!(true)),
        ("infinite_movement", json!(false)),
        ("can_undo", json!(false)),
        ("room_handling", json!(false)),
        ("survivalmode", json!("none")),
        ("combotable", json!("multiplier")),
        ("roundmode", json!("down")),
        ("b2bextras", json!(false)),
        ("allclears", json!(true)),
        ("allclear_charges", json!(false)),
        ("garbagemultiplier", json!(1)),
        ("receivemultiplier", json!(1)),
        ("cancelmultiplier", json!(1)),
        ("garbageentry", json!("instant")),
        ("garbageblocking", json!("combo blocking")),
        ("passthrough", json!("zero")),
        ("usebombs", json!(false)),
        ("garbageholesize", json!(1)),
        ("garbagequeue", json!(false)),
        ("garbagephase", json!(0)),
        ("garbagefavor", json!(0)),
        ("garbagecapmax", json!(40)),
        ("garbagecapincrease", json!(0)),
        ("garbageabsolutecap", json!(0)),
        ("garbageattackcap", json!(0)),
        ("garbagetargetbonus", json!("none")),
        ("messiness_change", json!(1)),
        ("messiness_inner", json!(0)),
        ("messiness_nosame", json!(false)),
        ("messiness_center", json!(false)),
        ("messiness_timeout", json!(0)),
        ("gravitymay20g", json!(true)),
        ("inverted", json!(false)),
    ]
}

/// A player's own settings. Times are in frames.
#[derive(Clone, Copy, Deserialize)]
pub struct Handling {
    pub das: f64,
    pub arr: f64,
    pub dcd: f64,
    /// How many times faster a soft drop falls.
    pub sdf: f64,
    /// A hard drop is ignored just after a piece has locked by itself.
    pub safelock: bool,
    /// Letting go of one direction takes the other's charge.
    pub cancel: bool,
    /// An instant soft drop acts before auto-shift.
    pub may20g: bool,
    #[serde(default)]
    pub irs: Buffering,
    #[serde(default)]
    pub ihs: Buffering,
}

/// When a key acts on a piece that has just appeared.
#[derive(Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Buffering {
    /// If it is down.
    Hold,
    /// If it was pressed during a delay. No game that is imported has one.
    #[default]
    #[serde(other)]
    Tap,
}

/// Times are in frames, and speeds in rows a frame.
pub struct Options {
    pub rules: Arc<RuleSet>,
    pub handling: Handling,
    pub gravity: f64,
    pub gravity_growth_a_second: f64,
    pub gravity_grows_after: f64,
    pub lock_delay: f64,
    pub lock_resets: u32,
    pub garbage_delay: u32,
}

struct Reader<'a> {
    options: &'a Map<String, Value>,
    rules: RuleSet,
}

impl Options {
    pub fn read(options: &Map<String, Value>) -> Result<Self, RoundError> {
        use RuleSection::{Delays, Garbage};
        let league = RuleSetName::LEAGUE.original();
        let mut reader = Reader { options, rules: (*league).clone() };
        reader.check_fixed()?;
        reader.read_pieces()?;
        reader.read_attack()?;
        let (millis, seconds) = (1000.0 / FRAMES_A_SECOND, 1.0 / FRAMES_A_SECOND);
        reader.number(("garbageincrease", 0.0), (Garbage, "attack_growth"), 1.0)?;
        reader.number(("garbagemargin", 0.0), (Garbage, "attack_grows_after_s"), seconds)?;
        reader.number(("garbagecap", 8.0), (Garbage, "most_rising"), 1.0)?;
        reader.number(("openerphase", 0.0), (Garbage, "opener_pieces"), 1.0)?;
        Ok(Self {
            handling: reader.handling()?,
            gravity: reader.number(("g", 0.02), (Garbage, "match_gravity"), 1.0)?,
            gravity_growth_a_second: reader.number(
                ("gincrease", 0.0),
                (Garbage, "gravity_growth"),
                1.0,
            )?,
            gravity_grows_after: reader.number(
                ("gmargin", 0.0),
                (Garbage, "gravity_grows_after_s"),
                seconds,
            )?,
            lock_delay: reader.number(("locktime", 30.0), (Delays, "lock_ms"), millis)?,
            lock_resets: reader.number(("lockresets", 15.0), (Delays, "lock_resets"), 1.0)? as u32,
            garbage_delay: reader.number(("garbagespeed", 20.0), (Garbage, "delay_ms"), millis)?
                as u32,
            rules: match reader.rules == *league {
                true => league,
                // Gravity is all that the fields' own limits leave room to get wrong.
                false => custom_rules(CustomName::new(RULES_NAME), reader.rules.clone())
                    .map_err(|_| reader.unsupported("g"))?,
            },
        })
    }
}

impl Reader<'_> {
    fn unsupported(&self, name: &'static str) -> RoundError {
        const LONGEST_SHOWN: usize = 40;
        let value = self.options.get(name).unwrap_or(&Value::Null).to_string();
        RoundError::Option { name, value: printable(&value).chars().take(LONGEST_SHOWN).collect() }
    }

    fn get<'de, T: Deserialize<'de>>(
        &'de self,
        name: &'static str,
        default: T,
    ) -> Result<T, RoundError> {
        let read = |value| T::deserialize(value).map_err(|_| self.unsupported(name));
        self.options.get(name).map_or(Ok(default), read)
    }

    fn check_fixed(&self) -> Result<(), RoundError> {
        if let version @ ..OLDEST_VERSION = self.get("version", 0)? {
            return Err(RoundError::OlderVersion { version, oldest: OLDEST_VERSION });
        }
        let differs = |(name, default): &(&str, Value)| {
            self.options.get(*name).is_some_and(|value| match default.as_f64() {
                Some(number) => value.as_f64() != Some(number),
                None => value != default,
            })
        };
        fixed_options()
            .into_iter()
            .find(differs)
            .map_or(Ok(()), |(name, _)| Err(self.unsupported(name)))
    }

    fn handling(&self) -> Result<Handling, RoundError> {
        let is_sane = |it: &Handling| {
            [it.das, it.arr, it.dcd, it.sdf].iter().all(|number| (0.0..=1000.0).contains(number))
        };
        self.get("handling", None)?.filter(is_sane).ok_or_else(|| self.unsupported("handling"))
    }

    fn set(
        &mut self,
        name: &'static str,
        (section, key): (RuleSection, &str),
        value: impl FnOnce(ValueKind) -> Option<RuleValue>,
    ) -> Result<(), RoundError> {
        let field = RuleField::find(section, key).expect("the field is one of ours");
        let is_set = value(field.kind).is_some_and(|value| field.set(&mut self.rules, &value));
        if is_set { Ok(()) } else { Err(self.unsupported(name)) }
    }

    /// Sets a field to an option times `scale`, and gives the option.
    fn number(
        &mut self,
        (name, default): (&'static str, f64),
        field: (RuleSection, &str),
        scale: f64,
    ) -> Result<f64, RoundError> {
        let number = self.get(name, default)?;
        self.set(name, field, |kind| match kind {
            ValueKind::Number(bounds) if number >= 0.0 => {
                Some(RuleValue::Number((number * scale * bounds.one() as f64).round() as u64))
            }
            _ => None,
        })?;
        Ok(number)
    }

    fn choose(
        &mut self,
        name: &'static str,
        field: (RuleSection, &str),
        choice: &str,
    ) -> Result<(), RoundError> {
        self.set(name, field, |kind| match kind {
            ValueKind::Choice(names) => {
                names.iter().position(|&other| other == choice).map(RuleValue::Choice)
            }
            _ => None,
        })
    }

    fn read_pieces(&mut self) -> Result<(), RoundError> {
        use RuleSection::{Pieces, Rotation};
        // The screen has no room for more, and the coach does no harm by knowing fewer.
        self.rules.previews = self.get("nextcount", 5usize)?.min(RuleSet::MOST_PREVIEWS.into());
        self.rules.lock_out = !self.get("nolockout", false)?;
        self.rules.spins = match self.get("spinbonuses", "T-spins")? {
            "none" => SpinRule::None,
            "T-spins" => SpinRule::T,
            "all-mini+" => SpinRule::AllMini,
            "all+" => SpinRule::All,
            _ => return Err(self.unsupported("spinbonuses")),
        };
        if self.get("infinite_hold", false)? {
            self.choose("infinite_hold", (Pieces, "hold"), "unlimited")?;
        }
        if !self.get("clutch", true)? {
            self.choose("clutch", (Pieces, "blocked_spawn"), "ends-game")?;
        }
        let rotates_180 = self.get("allow180", false)?;
        self.set("allow180", (Rotation, "rotate_180"), |_| Some(RuleValue::Switch(rotates_180)))
    }

    fn read_attack(&mut self) -> Result<(), RoundError> {
        use RuleSection::Attack;
        self.number(("allclear_garbage", 10.0), (Attack, "perfect_clear"), 1.0)?;
        self.rules.attack.back_to_back_grows = self.get("b2bchaining", false)?;
        self.rules.attack.garbage_bonus = self.get("garbagespecialbonus", false)?.into();
        self.rules.attack.perfect_clear_is_difficult = match self.get("allclear_b2b", 0u32)? {
            0 => false,
            1 if !self.get("allclear_b2b_sends", true)? => {
                return Err(self.unsupported("allclear_b2b_sends"));
            }
            1 if self.get("allclear_b2b_dupes", false)? => {
                return Err(self.unsupported("allclear_b2b_dupes"));
            }
            1 => true,
            _ => return Err(self.unsupported("allclear_b2b")),
        };
        let (charges, at) = (self.get("b2bcharging", false)?, self.get("b2bcharge_at", 4u8)?);
        // Our surge always sends one row fewer than the run was long.
        if charges && Some(self.get("b2bcharge_base", 0u8)?) != at.checked_sub(1) {
            return Err(self.unsupported("b2bcharge_base"));
        }
        let surge_from = if charges { u64::from(at) + 1 } else { 0 };
        self.set("b2bcharge_at", (Attack, "surge_from"), |_| Some(RuleValue::Number(surge_from)))
    }
}
