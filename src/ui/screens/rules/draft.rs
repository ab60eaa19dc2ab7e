//! Rules that are being edited: a built-in set and the changes to it, as in a rule file.

use std::ops::Deref;
use std::sync::Arc;

use crate::engine::{CustomName, RuleError, RuleField, RuleSection, RuleSet, RuleValue};
use crate::formats::custom_rules;

/// A field, by its place in `RuleField::all`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FieldId(usize);

impl FieldId {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..RuleField::all().len()).map(Self)
    }

    pub fn of(section: RuleSection, key: &str) -> Self {
        Self::all()
            .find(|field| (field.section, field.key) == (section, key))
            .expect("the key is in the list of fields")
    }
}

impl Deref for FieldId {
    type Target = RuleField;

    fn deref(&self) -> &RuleField {
        &RuleField::all()[self.0]
    }
}

pub struct RuleDraft {
    pub name: CustomName,
    base: Arc<RuleSet>,
    /// As they were entered: the rules themselves would drop an entry that repeats the one before.
    entered: Vec<Option<RuleValue>>,
    /// What each field would be without its own change. A kick list follows the kick system.
    inherited: Vec<RuleValue>,
    rules: RuleSet,
}

impl RuleDraft {
    pub fn new(name: CustomName, rules: &RuleSet) -> Self {
        let entered = FieldId::all().map(|field| Some(field.get(rules))).collect();
        let mut draft =
            Self { name, base: rules.base(), entered, inherited: Vec::new(), rules: rules.clone() };
        draft.apply();
        for (entered, inherited) in draft.entered.iter_mut().zip(&draft.inherited) {
            entered.take_if(|value| value == inherited);
        }
        draft
    }

    fn apply(&mut self) {
        self.rules = (*self.base).clone();
        self.inherited.clear();
        for (field, entered) in FieldId::all().zip(&self.entered) {
            self.inherited.push(field.get(&self.rules));
            if let Some(value) = entered {
                field.set(&mut self.rules, value);
            }
        }
    }

    /// They may be at odds, so only `finished` ones are played.
    pub fn rules(&self) -> &RuleSet {
        &self.rules
    }

    pub fn finished(&self) -> Result<Arc<RuleSet>, RuleError> {
        custom_rules(self.name, self.rules.clone())
    }

    /// The changes stay.
    pub fn set_base(&mut self, base: Arc<RuleSet>) {
        self.base = base;
        self.apply();
    }

    pub fn value(&self, field: FieldId) -> &RuleValue {
        self.entered[field.0].as_ref().unwrap_or(self.inherited(field))
    }

    pub fn inherited(&self, field: FieldId) -> &RuleValue {
        &self.inherited[field.0]
    }

    /// Nothing changes unless the field allows the value.
    pub fn set(&mut self, field: FieldId, value: RuleValue) {
        if field.kind.allows(&value) {
            let value = value.over(self.inherited(field));
            self.entered[field.0] = Some(value).filter(|value| value != self.inherited(field));
            self.apply();
        }
    }

    pub fn reset(&mut self, field: FieldId) {
        self.entered[field.0] = None;
        self.apply();
    }

    pub fn is_changed(&self, field: FieldId) -> bool {
        self.entered[field.0].is_some() && field.get(&self.rules) != *self.inherited(field)
    }

    pub fn changes(&self) -> impl Iterator<Item = FieldId> {
        FieldId::all().filter(|&field| self.is_changed(field))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{KickSystem, Kicks, RuleSetName};

    fn draft_of(name: RuleSetName) -> RuleDraft {
        RuleDraft::new(CustomName::new("Mine"), &name.latest())
    }

    #[test]
    fn a_built_in_set_has_no_changes() {
        for name in RuleSetName::all() {
            let draft = draft_of(name);
            assert_eq!((draft.changes().count(), draft.rules()), (0, &*name.latest()));
        }
    }

    #[test]
    fn a_table_that_begins_late_gives_the_rules_that_it_gives_in_a_file() {
        let mut draft = draft_of(RuleSetName::MODERN);
        let late = RuleValue::Steps(vec![(3, 100_000)]);
        let gravity = FieldId::of(RuleSection::Gravity, "ms_per_row");
        draft.set(gravity, late);
        let file = crate::formats::parse_rule_file("gravity.ms_per_row = { 3 = 100 }", draft.name);
        assert_eq!(gravity.get(draft.rules()), gravity.get(&file.unwrap()));
    }

    #[test]
    fn a_change_outlasts_another_base_and_another_kick_system() {
        let mut draft = draft_of(RuleSetName::MODERN);
        let system = FieldId::of(RuleSection::Rotation, "kicks");
        let list = FieldId::of(RuleSection::Kicks, "north_to_east");
        draft.set(list, RuleValue::Kicks(vec![(2, 2)]));
        draft.set(system, RuleValue::Choice(KickSystem::Ars as usize));
        draft.set_base(RuleSetName::MASTER.latest());
        assert_eq!(Vec::from_iter(draft.changes()), [list]);
        draft.set_base(RuleSetName::LEAGUE.latest());
        assert_eq!(Vec::from_iter(draft.changes()), [system, list]);

        let reopened = RuleDraft::new(draft.name, &draft.finished().unwrap());
        assert_eq!(Vec::from_iter(reopened.changes()), [system, list]);
        draft.reset(list);
        assert_eq!(draft.rules().kicks, Kicks::of(KickSystem::Ars));
    }
}
