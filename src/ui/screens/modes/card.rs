//! What is shown of a mode: its card and its medals.

use crate::engine::{Goal, Level, Mode, RuleSet};
use crate::formats::{Category, Medal, MedalTargets, Record, Records};
use crate::ui::prelude::*;
use crate::ui::widgets::artwork::Artwork;
use crate::ui::widgets::cards::Card;
use crate::ui::widgets::figure::placeholder;
use crate::ui::widgets::medal;

const BADGE: f32 = 34.0;

/// The level that wins a marathon with no length, under rules that have one.
fn last_level(mode: Mode, rules: &RuleSet) -> Option<Level> {
    let ends = mode.goal() == Goal::Survive && rules.levelling.has_sections();
    ends.then_some(rules.levelling.highest)
}

pub fn length(mode: Mode, rules: &RuleSet) -> Message {
    match (mode.goal(), mode.length(), last_level(mode, rules)) {
        (Goal::Time(limit), ..) => wording::time(limit),
        (_, Some(count), _) => msg!("lines", count),
        (_, None, Some(Level(level))) => msg!("length-last-level", level),
        (_, None, None) => msg!("length-endless"),
    }
}

pub fn card<'a>(mode: Mode, rules: &RuleSet, records: &Records) -> Card<'a> {
    let category = Category::new(rules.id(), mode);
    let best = records.best(category);
    let result = best.map(Record::result);
    let value = match result {
        Some(result) => text(wording::result(category, result)).bold(),
        None => text(msg!("no-record")).ink(Ink::Quiet),
    };
    let badge = medal::badge(result.and_then(|result| Medal::of(category, result)), BADGE);
    let foot = row([
        column([label(wording::best_label(best)), value]).grow(),
        badge.when(MedalTargets::of(category).is_some()),
    ]);
    let target = text(medal::next_target(category, result).unwrap_or_default());
    Card {
        artwork: Artwork::of_goal(mode.goal()),
        name: mode.title(),
        subtitle: length(mode, rules),
        line: last_level(mode, rules)
            .map_or(mode.summary(), |Level(level)| msg!("summary-last-level", level)),
        foot: column([
            foot.align(Align::Centre).grow(),
            target.size(TextSize::Caption).ink(Ink::Quiet),
        ]),
    }
}

pub fn medals<'a>(category: Category, records: &Records) -> Node<'a> {
    let best = records.best_result(category);
    let outlook = medal::outlook(category, best);
    if MedalTargets::of(category).is_none() {
        return column([placeholder(outlook).size(TextSize::Small).padding_x(Gap::Large)]);
    }
    let outlook = text(outlook).size(TextSize::Small).ink(Ink::Quiet).text_align(Align::Centre);
    let ladder = medal::ladder(category, best.and_then(|best| Medal::of(category, best)));
    column([column([ladder]).justify(Align::Centre).grow(), outlook.height(ROW_HEIGHT)])
}
