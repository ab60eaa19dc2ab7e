//! Rule sets for tests that must hold under any: the built-in ones, and random valid ones.

use std::sync::Arc;

use proptest::prelude::*;
use proptest::sample::{select, subsequence};

use super::blocks::{self, Cell, PieceSet};
use super::garbage::GarbageRules;
use super::handling::Button;
use super::level::{Level, Levelling};
use super::lock_delay::LockDelay;
use super::lookup::Lookup;
use super::random::RandomizerKind;
use super::rotation::Kicks;
use super::rule_set::{EntryDelay, Locking, RuleSet, RuleSetName, Shifting, SoftDrop};
use super::scoring::{ByRows, Scoring};
use super::time::Micros;

pub fn built_in_rules() -> impl Strategy<Value = Arc<RuleSet>> {
    select(RuleSetName::all()).prop_map(RuleSetName::latest)
}

/// Any mix of parts that `validate` lets through, with numbers at and past its limits.
pub fn valid_rules() -> impl Strategy<Value = Arc<RuleSet>> {
    (built_in_rules(), pieces(), timing(), rewards())
        .prop_map(|(base, pieces, timing, rewards)| {
            let (pieces, randomizer, kicks, previews, missing_buttons, most_climbs) = pieces;
            let (gravity, shifting, soft_drop, locking, entry_delay) = timing;
            let (levelling, scoring, garbage) = rewards;
            RuleSet {
                pieces,
                randomizer,
                kicks,
                previews,
                missing_buttons,
                most_climbs,
                gravity,
                shifting,
                soft_drop,
                locking,
                entry_delay,
                levelling,
                scoring,
                garbage,
                ..(*base).clone()
            }
        })
        .prop_filter_map("invalid", |rules| rules.validate().is_ok().then(|| Arc::new(rules)))
}

fn pieces() -> impl Strategy<Value = (PieceSet, RandomizerKind, Kicks, usize, Vec<Button>, u8)> {
    let sets = select(&[blocks::MODERN, blocks::CLASSIC, blocks::BOXED, blocks::POCKET]);
    let placed =
        (sets, 0..3usize, 0..=7i8, select(&[4, 17, 24])).prop_map(|(set, skipped, x, y)| {
            PieceSet { forms: &set.forms[skipped..], spawn: Cell { x, y } }
        });
    (
        placed,
        select(&[RandomizerKind::Bag, RandomizerKind::OneReroll, RandomizerKind::Uniform]),
        select(&[Kicks::None, Kicks::LeftThenRight, Kicks::Srs]),
        0..=8usize,
        subsequence(&[Button::Hard, Button::Hold, Button::Rotate180], 0..=2),
        select(&[0, 15, u8::MAX]),
    )
}

fn timing() -> impl Strategy<Value = (Lookup<Micros>, Shifting, SoftDrop, Locking, EntryDelay)> {
    let time = || select(&[0, 1000, 10_000, 10_000, 300_000, 60_000_000]).prop_map(Micros);
    let fixed =
        (time(), time(), time()).prop_map(|(das, arr, retry)| Shifting::Fixed { das, arr, retry });
    let delay = (time(), select(&[0, 15, u8::MAX]))
        .prop_map(|(delay, resets)| Locking::AfterDelay(LockDelay { delay, resets }));
    (
        prop::collection::vec(time(), 0..3).prop_map(Lookup::new),
        prop_oneof![Just(Shifting::Tuned), fixed],
        prop_oneof![Just(SoftDrop::Tuned), time().prop_map(|interval| SoftDrop::Push { interval })],
        prop_oneof![Just(Locking::OnBlockedFall), delay],
        time().prop_map(EntryDelay::only_after_clear),
    )
}

fn rewards() -> impl Strategy<Value = (Levelling, Scoring, GarbageRules)> {
    let levelling = select(&[0, 1, 10, 10_000]).prop_flat_map(|every| {
        select(vec![
            Levelling::LinesAboveStart { every },
            Levelling::StartPlusLines { every },
            Levelling::LateFirstRise { every, plateau: 0, discount: u32::MAX },
            Levelling::Score { every, highest: Level(u32::MAX) },
            Levelling::None,
        ])
    });
    let points = || select(&[0, 1, 1_000_000]);
    let scoring = (prop::array::uniform4(points()), points(), select(&[0, 1000])).prop_map(
        |(rows, more, back_to_back_percent)| {
            let mut scoring = Scoring::rows_only(rows);
            scoring.clears.full_spin = ByRows([more; 5]);
            Scoring { combo: more, hard_drop: more, back_to_back_percent, ..scoring }
        },
    );
    let garbage = select(&[1, 8, 20])
        .prop_map(|most_rising| GarbageRules { delay: Micros::ZERO, most_rising });
    (levelling, scoring, garbage)
}
