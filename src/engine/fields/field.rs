//! One field, and how it is read from a rule set and written to one.

use strum::{VariantArray, VariantNames};

use super::value::{FieldType, RuleValue, ValueKind};
use crate::engine::rule_set::RuleSet;

/// A table of a rule file, and a page of the editor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum RuleSection {
    Pieces,
    Rotation,
    Kicks,
    IKicks,
    Movement,
    Gravity,
    Delays,
    Levels,
    Scoring,
    Attack,
    Garbage,
    Display,
}

impl RuleSection {
    pub fn name(self) -> &'static str {
        self.into()
    }
}

type Getter = Box<dyn Fn(&RuleSet) -> RuleValue + Send + Sync>;
type Setter = Box<dyn Fn(&mut RuleSet, &RuleValue) + Send + Sync>;

pub struct RuleField {
    pub section: RuleSection,
    pub key: &'static str,
    pub kind: ValueKind,
    get: Getter,
    set: Setter,
    counts: fn(&RuleSet) -> bool,
}

impl RuleField {
    pub(super) fn new<T: FieldType>(
        (section, key): (RuleSection, &'static str),
        kind: ValueKind,
        get: impl Fn(&RuleSet) -> T + Send + Sync + 'static,
        set: impl Fn(&mut RuleSet, T) + Send + Sync + 'static,
    ) -> Self {
        let set = move |rules: &mut RuleSet, value: &RuleValue| {
            T::from_value(value).into_iter().for_each(|value| set(rules, value));
        };
        let get = move |rules: &RuleSet| get(rules).to_value();
        Self { section, key, kind, get: Box::new(get), set: Box::new(set), counts: |_| true }
    }

    pub(super) fn choice<T: VariantArray + VariantNames + Copy + PartialEq + Sync>(
        (section, key): (RuleSection, &'static str),
        get: fn(&RuleSet) -> T,
        set: fn(&mut RuleSet, T),
    ) -> Self {
        let all = <T as VariantArray>::VARIANTS;
        let get = move |rules: &RuleSet| {
            RuleValue::Choice(all.iter().take_while(|&&choice| choice != get(rules)).count())
        };
        let set = move |rules: &mut RuleSet, value: &RuleValue| {
            if let RuleValue::Choice(place) = *value {
                set(rules, all[place]);
            }
        };
        let kind = ValueKind::Choice(<T as VariantNames>::VARIANTS);
        Self { section, key, kind, get: Box::new(get), set: Box::new(set), counts: |_| true }
    }

    /// It has an effect only under such rules.
    pub(super) fn when(self, counts: fn(&RuleSet) -> bool) -> Self {
        Self { counts, ..self }
    }

    pub fn get(&self, rules: &RuleSet) -> RuleValue {
        (self.get)(rules)
    }

    /// Says whether its kind allows the value. If not, nothing changes.
    pub fn set(&self, rules: &mut RuleSet, value: &RuleValue) -> bool {
        let is_allowed = self.kind.allows(value);
        if is_allowed {
            (self.set)(rules, value);
        }
        is_allowed
    }

    /// Whether it has any effect, given the other fields.
    pub fn counts_in(&self, rules: &RuleSet) -> bool {
        (self.counts)(rules)
    }
}
