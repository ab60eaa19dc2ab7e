//! Medals: their pictures and their words.

use crate::engine::{Grade, Measure, Micros};
use crate::formats::{Category, Medal, MedalTargets, NoMedals, Records};
use crate::gfx::{Area, EffectStyle, Rgba};
use crate::i18n::{Message, msg, number, verbatim};
use crate::ui::canvas::{Canvas, Layer};
use crate::ui::layout::{Align, Gap, Ink, Node, TextSize, column, custom, row, text};
use crate::ui::wording;

pub fn name(medal: Medal) -> Message {
    match medal {
        Medal::Bronze => msg!("medal-bronze"),
        Medal::Silver => msg!("medal-silver"),
        Medal::Gold => msg!("medal-gold"),
        Medal::Platinum => msg!("medal-platinum"),
    }
}

fn is_graded(Category { rules, mode }: Category) -> bool {
    mode.goal().is_marathon() && rules.built_in().is_some_and(|name| name.latest().has_grades)
}

/// The time, the score or the grade that a medal needs.
fn target(category: Category, medal: Medal) -> Option<Message> {
    let needed = MedalTargets::of(category)?.needed_for(medal);
    Some(match category.measure() {
        Measure::Score if is_graded(category) => verbatim(Grade::of(needed, &[])),
        Measure::Score => number(needed),
        Measure::ShortestTime | Measure::LongestTime => wording::time(Micros::from_millis(needed)),
    })
}

/// What the medal after that of the best result needs. None if there is no other to earn.
pub fn next_goal(category: Category, best: Option<u64>) -> Option<Message> {
    let next = MedalTargets::of(category)?.next_after(best)?;
    let (medal, target) = (name(next), target(category, next)?);
    Some(match category.measure() {
        Measure::Score if is_graded(category) => msg!("medal-next-grade", medal, target),
        Measure::Score => msg!("medal-next-score", medal, target),
        Measure::ShortestTime => msg!("medal-next-time", medal, target),
        Measure::LongestTime => msg!("medal-next-survive", medal, target),
    })
}

/// The same, in a word and a number.
pub fn next_target(category: Category, best: Option<u64>) -> Option<Message> {
    let next = MedalTargets::of(category)?.next_after(best)?;
    Some(msg!("medal-next-short", medal = name(next), target = target(category, next)?))
}

/// The next medal to play for, or why there is none.
pub fn outlook(category: Category, best: Option<u64>) -> Message {
    match MedalTargets::find(category) {
        Ok(_) => next_goal(category, best).unwrap_or(msg!("medals-all")),
        Err(NoMedals::NothingAtStake) => msg!("medals-none"),
        Err(NoMedals::OwnRules) => msg!("medals-none-own-rules"),
        Err(NoMedals::TypedLength) => msg!("medals-none-typed"),
    }
}

/// A square of this side. With no medal, it shows the empty place for one.
pub fn badge<'a>(medal: Option<Medal>, side: f32) -> Node<'a> {
    custom(move |canvas, area| draw(canvas, area, medal)).width(side).height(side)
}

/// Every medal of a category over what it needs, with those not yet earned dimmed.
pub fn ladder<'a>(category: Category, earned: Option<Medal>) -> Node<'a> {
    const SIDE: f32 = 44.0;
    let step = |medal| {
        let is_earned = Some(medal) <= earned;
        let picture = custom(move |canvas, area| {
            let layer = match canvas.theme.style {
                _ if is_earned => Layer::default(),
                EffectStyle::Stepped => Layer::default().faded(0.25),
                _ if canvas.theme.panel.is_pale() => Layer::default().faded(0.25),
                // Fading would show where its parts overlap.
                EffectStyle::Glow | EffectStyle::Flat => {
                    Layer::default().tinted(Rgba::hex(0x606060))
                }
            };
            canvas.layer(layer, |canvas| draw(canvas, area, Some(medal)))
        });
        let needed = text(target(category, medal).unwrap_or_default());
        let needed = needed.ink(if is_earned { Ink::Text } else { Ink::Quiet });
        column([picture.height(SIDE), needed]).gap(Gap::Tiny).grow()
    };
    row(Medal::ALL.map(step)).size(TextSize::Small).bold().text_align(Align::Centre)
}

/// How many categories have each medal as their best. Absent until one has.
pub fn tally<'a>(records: &Records) -> Node<'a> {
    let held = |category| Medal::of(category, records.best_result(category)?);
    let held = Vec::from_iter(records.categories().into_iter().filter_map(held));
    let count = |medal| {
        let count = held.iter().filter(|&&other| other == medal).count();
        let parts = [badge(Some(medal), 32.0), text(number(count as u64)).bold()];
        row(parts).gap(Gap::Tiny).align(Align::Centre).when(count > 0)
    };
    row(Medal::ALL.map(count)).gap(Gap::Large).padding_x(Gap::Large).when(!held.is_empty())
}

/// The face, and the darker rim.
fn colours(medal: Medal) -> (Rgba, Rgba) {
    let (face, rim) = match medal {
        Medal::Bronze => (0xe09a62, 0x8a4d24),
        Medal::Silver => (0xe2e8f2, 0x76829a),
        Medal::Gold => (0xffd75e, 0xa86f0c),
        Medal::Platinum => (0xa8f1ff, 0x2489bd),
    };
    (Rgba::hex(face), Rgba::hex(rim))
}

/// One more cell for each medal, so that they differ by more than colour. From the centre.
fn cells(medal: Medal) -> &'static [(f32, f32)] {
    match medal {
        Medal::Bronze => &[(0.0, 0.0)],
        Medal::Silver => &[(-0.5, 0.0), (0.5, 0.0)],
        Medal::Gold => &[(0.0, -0.55), (-0.5, 0.45), (0.5, 0.45)],
        Medal::Platinum => &[(0.0, -0.65), (-1.0, 0.35), (0.0, 0.35), (1.0, 0.35)],
    }
}

fn draw(canvas: &mut Canvas, area: Area, medal: Option<Medal>) {
    let side = area.width.min(area.height);
    let (x, top) = (area.centre().0, area.centre().1 - side / 2.0);
    let disc = Area::around((x, top + 0.6 * side), 0.8 * side, 0.8 * side);
    let Some(medal) = medal else {
        let colour = Ink::Line.colour(canvas.theme);
        for sign in [-1.0, 1.0] {
            let ribbon = [(0.36, 0.0), (0.1, 0.0), (0.01, 0.17), (0.23, 0.23)];
            canvas.polygon(
                &ribbon.map(|(across, down)| (x + sign * across * side, top + down * side)),
                colour,
            );
        }
        return canvas.outline(disc, side, 0.06 * side, colour);
    };
    let is_one_ink = canvas.theme.style == EffectStyle::Stepped;
    let (face, rim) =
        if is_one_ink { (canvas.theme.accent, canvas.theme.panel) } else { colours(medal) };
    for (sign, colour) in [(-1.0, if is_one_ink { face } else { rim }), (1.0, face)] {
        let ribbon = [(0.36, 0.0), (0.1, 0.0), (-0.1, 0.36), (0.16, 0.36)];
        let ribbon = ribbon.map(|(across, down)| (x + sign * across * side, top + down * side));
        canvas.polygon(&ribbon, colour);
    }
    canvas.rounded(disc, side, rim);
    canvas.rounded(disc.inset(0.06 * side, 0.06 * side), side, face);
    if !is_one_ink {
        canvas.outline(
            disc.inset(0.06 * side, 0.06 * side),
            side,
            0.03 * side,
            Rgba::WHITE.faded(0.5),
        );
    }
    let (pitch, (x, y)) = (0.17 * side, disc.centre());
    for (across, down) in cells(medal) {
        let cell = Area::around((x + across * pitch, y + down * pitch), 0.82 * pitch, 0.82 * pitch);
        canvas.fill(canvas.rect(cell), rim);
    }
}
