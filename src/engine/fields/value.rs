//! The values that a field can have, whatever its type in the engine.

use crate::engine::kicks::{KickTests, Offset};
use crate::engine::level::Level;
use crate::engine::lookup::Lookup;
use crate::engine::scoring::ByRows;
use crate::engine::time::Micros;

/// The range of a number. Numbers are whole: with three decimals, 1500 stands for 1.5.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    pub least: u64,
    pub most: u64,
    pub decimals: u32,
}

impl Bounds {
    pub(super) const fn whole(least: u64, most: u64) -> Self {
        Self { least, most, decimals: 0 }
    }

    pub fn contains(self, number: u64) -> bool {
        (self.least..=self.most).contains(&number)
    }

    /// The number that stands for 1.
    pub fn one(self) -> u64 {
        10u64.pow(self.decimals)
    }

    /// As a player writes it, with no more decimals than it needs.
    pub fn text(self, number: u64) -> String {
        let (whole, part, width) =
            (number / self.one(), number % self.one(), self.decimals as usize);
        match part {
            0 => whole.to_string(),
            _ => format!("{whole}.{part:0width$}").trim_end_matches('0').to_owned(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ValueKind {
    Switch,
    Choice(&'static [&'static str]),
    Number(Bounds),
    List {
        bounds: Bounds,
        shortest: usize,
        longest: usize,
    },
    /// Numbers that each serve from a level or a row on, up to the `last` of those.
    Steps {
        bounds: Bounds,
        last: u32,
    },
    Kicks,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RuleValue {
    Switch(bool),
    /// By its place among the choices.
    Choice(usize),
    Number(u64),
    List(Vec<u64>),
    /// In rising order of where each begins.
    Steps(Vec<(u32, u64)>),
    Kicks(Vec<Offset>),
}

impl RuleValue {
    /// A table that begins late leaves the steps of `base` before it.
    pub fn over(&self, base: &Self) -> Self {
        let (Self::Steps(own), Self::Steps(base)) = (self, base) else { return self.clone() };
        let earlier = base.iter().filter(|step| own.first().is_none_or(|first| step.0 < first.0));
        Self::Steps(earlier.chain(own).copied().collect())
    }
}

impl ValueKind {
    pub fn allows(self, value: &RuleValue) -> bool {
        match (self, value) {
            (Self::Switch, RuleValue::Switch(_)) => true,
            (Self::Choice(names), RuleValue::Choice(place)) => *place < names.len(),
            (Self::Number(bounds), RuleValue::Number(number)) => bounds.contains(*number),
            (Self::List { bounds, shortest, longest }, RuleValue::List(numbers)) => {
                (shortest..=longest).contains(&numbers.len())
                    && numbers.iter().all(|&number| bounds.contains(number))
            }
            (Self::Steps { bounds, last }, RuleValue::Steps(steps)) => {
                !steps.is_empty()
                    && steps.is_sorted_by(|before, after| before.0 < after.0)
                    && steps.iter().all(|&(from, number)| from <= last && bounds.contains(number))
            }
            (Self::Kicks, RuleValue::Kicks(kicks)) => {
                let near = -KickTests::FURTHEST..=KickTests::FURTHEST;
                kicks.len() <= KickTests::MOST_KICKS
                    && kicks.iter().all(|(dx, dy)| near.contains(dx) && near.contains(dy))
            }
            _ => false,
        }
    }
}

/// A type that a field has in the engine.
pub(super) trait FieldType: Sized {
    fn to_value(&self) -> RuleValue;

    /// Of a value that the field's kind allows.
    fn from_value(value: &RuleValue) -> Option<Self>;
}

macro_rules! field_types {
    ($($type:ty: $variant:ident, |$own:ident| $to:expr, |$held:ident| $from:expr;)*) => {$(
        impl FieldType for $type {
            fn to_value(&self) -> RuleValue {
                let $own = self;
                RuleValue::$variant($to)
            }

            fn from_value(value: &RuleValue) -> Option<Self> {
                let RuleValue::$variant($held) = value else { return None };
                Some($from)
            }
        }
    )*};
}

field_types! {
    bool: Switch, |is_on| *is_on, |is_on| *is_on;
    u8: Number, |number| (*number).into(), |number| *number as u8;
    u32: Number, |number| (*number).into(), |number| *number as u32;
    usize: Number, |number| *number as u64, |number| *number as usize;
    Level: Number, |level| level.0.into(), |number| Level(*number as u32);
    Micros: Number, |time| time.0, |number| Micros(*number);
    ByRows: List, |table| table.0.map(u64::from).into(),
        |list| ByRows(std::array::from_fn(|rows| list[rows] as u32));
    Lookup<u32>: List, |table| table.entries().iter().map(|&entry| entry.into()).collect(),
        |list| Lookup::new(list.iter().map(|&entry| entry as u32));
    Lookup<Micros>: Steps, |table| table.steps().map(|(from, time)| (from, time.0)).collect(),
        |steps| Lookup::from_steps(steps.iter().map(|&(from, time)| (from, Micros(time))));
    KickTests: Kicks, |tests| tests.kicks().to_vec(), |kicks| KickTests::new(kicks);
}
