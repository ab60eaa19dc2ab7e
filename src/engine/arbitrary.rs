//! Rule sets for tests that must hold under any: the built-in ones, and random valid ones.

use std::sync::Arc;

use proptest::collection::{btree_map, vec};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::fields::{Bounds, RuleField, RuleValue, ValueKind};
use super::kicks::KickTests;
use super::rule_name::RuleSetName;
use super::rule_set::RuleSet;

pub fn built_in_rules() -> impl Strategy<Value = Arc<RuleSet>> {
    select(RuleSetName::all()).prop_map(RuleSetName::latest)
}

/// A built-in set with a few or most of its fields changed, often to their limits.
pub fn valid_rules() -> impl Strategy<Value = Arc<RuleSet>> {
    let changes = select(&[0.05, 0.3, 0.8]).prop_flat_map(|share| {
        let change = |field: &RuleField| prop::option::weighted(share, values(field.kind));
        Vec::from_iter(RuleField::all().iter().map(change))
    });
    (built_in_rules(), changes).prop_filter_map("at odds", |(base, changes)| {
        let mut rules = (*base).clone();
        for (field, value) in RuleField::all().iter().zip(changes) {
            assert!(value.is_none_or(|value| field.set(&mut rules, &value)));
        }
        rules.last_starting_level = rules.last_starting_level.max(rules.first_level);
        rules.validate().is_ok().then(|| Arc::new(rules))
    })
}

fn numbers(Bounds { least, most, .. }: Bounds) -> impl Strategy<Value = u64> + use<> {
    let small = least..=least + (most - least).div_ceil(100);
    prop_oneof![Just(least), Just(most), small, least..=most]
}

fn values(kind: ValueKind) -> BoxedStrategy<RuleValue> {
    match kind {
        ValueKind::Switch => any::<bool>().prop_map(RuleValue::Switch).boxed(),
        ValueKind::Choice(names) => (0..names.len()).prop_map(RuleValue::Choice).boxed(),
        ValueKind::Number(bounds) => numbers(bounds).prop_map(RuleValue::Number).boxed(),
        ValueKind::List { bounds, shortest, longest } => {
            vec(numbers(bounds), shortest..=longest.min(8)).prop_map(RuleValue::List).boxed()
        }
        ValueKind::Steps { bounds, last } => btree_map(0..=last.min(30), numbers(bounds), 1..4)
            .prop_map(|steps| RuleValue::Steps(steps.into_iter().collect()))
            .boxed(),
        ValueKind::Kicks => {
            let near = || -KickTests::FURTHEST..=KickTests::FURTHEST;
            vec((near(), near()), 0..=KickTests::MOST_KICKS).prop_map(RuleValue::Kicks).boxed()
        }
    }
}

/// So many cases, and the same ones in every run.
pub fn seeded(cases: u32, seed: u64) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(seed);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}
