//! The top of a lone game's results: the result as it counts up, its medal, and what to try next.

use std::time::{Duration, Instant};

use crate::engine::{Ending, Goal, Grade, Micros};
use crate::formats::{Category, Medal, MedalTargets, Record};
use crate::gfx::{Area, EffectStyle, Feather, Rgba};
use crate::session::Scoreboard;
use crate::ui::animation::ease;
use crate::ui::canvas::{Layer, Style};
use crate::ui::prelude::*;
use crate::ui::widgets::medal;
use crate::ui::widgets::progress::bar;

pub const COUNT_UP: Duration = Duration::from_millis(700);
const ARRIVAL: Duration = Duration::from_millis(260);
const RESULT_SIZE: f32 = 96.0;
const HEIGHT: f32 = 194.0;
const OUTLOOK_HEIGHT: f32 = 100.0;
const MEDAL_SIDE: f32 = 80.0;

/// A table that comes in after the result, in its `place` from 0. It has no size of its own.
pub fn following(table: Node, shown: Instant, place: u32) -> Node {
    custom(move |canvas, area| {
        let share = ease::out(canvas.clock.share(shown + ARRIVAL + ARRIVAL * place / 3, ARRIVAL));
        let layer = Layer::default().moved(0.0, 24.0 * (1.0 - share)).faded(share);
        canvas.layer(layer, |canvas| table.draw_in(canvas, area));
    })
}

pub struct Headline<'a> {
    pub scoreboard: Scoreboard<'a>,
    pub category: Category,
    pub ending: Ending,
    /// Why it ended.
    pub cause: Message,
    /// What it came to in the records.
    pub verdict: Message,
    pub is_record: bool,
    /// The record that it was played against.
    pub best: Option<&'a Record>,
    /// None if the player did not play it.
    pub outlook: Option<Outlook>,
    /// When the results came on the screen.
    pub shown: Instant,
}

/// Where the player stands after a game.
pub struct Outlook {
    /// Their best `Record::result`, with this game counted.
    pub best: Option<u64>,
    /// This game has won a medal that they did not have.
    pub has_new_medal: bool,
    /// In any game.
    pub best_medal: Option<Medal>,
    /// This game counts towards medals. Beside any other, the one held would seem to be its own.
    pub is_ranked: bool,
}

impl<'a> Headline<'a> {
    pub fn view(&self) -> Node<'a> {
        let time = self.scoreboard.game.elapsed().whole_millis();
        let against = self.best.map(|best| {
            match (self.ending, wording::result(self.category, best.result())) {
                (Ending::Finished, result) if self.category.is_race() => {
                    msg!("result-gap", gap = wording::gap(time, best.time), result)
                }
                (_, result) if self.is_record => msg!("previous-best", result),
                (_, result) => msg!("your-best", result),
            }
        });
        let ink = if self.is_record { Ink::Accent } else { Ink::Text };
        let aside = against
            .into_iter()
            .fold(self.cause.clone(), |cause, against| msg!("result-aside", cause, against));
        let lines = [
            label(wording::pair(
                wording::category(self.category),
                wording::ending_in(self.scoreboard.game, self.ending).0,
            )),
            self.result(ink).height(RESULT_SIZE * 1.05),
            text(self.verdict.clone())
                .size(if self.is_record { TextSize::Heading } else { TextSize::Body })
                .bold()
                .ink(ink),
            text(aside).size(TextSize::Small).ink(Ink::Quiet),
        ];
        let result =
            column(lines).text_align(Align::Centre).justify(Align::Centre).padding_x(Gap::Huge);
        let outlook = self.outlook.as_ref().map(|outlook| {
            let cards = row([self.medal(outlook), self.advice(outlook)]).gap(Gap::Medium);
            following(cards, self.shown, 0).height(OUTLOOK_HEIGHT)
        });
        column([stack([ground(), result]), optional(outlook)]).gap(Gap::Medium).rigid()
    }

    fn result(&self, ink: Ink) -> Node<'a> {
        let (game, ending, shown, is_record) =
            (self.scoreboard.game, self.ending, self.shown, self.is_record);
        custom(move |canvas, area| {
            let share = f64::from(ease::out(canvas.clock.share(shown, COUNT_UP)));
            let (position, part) =
                (game.position(), |whole: u64| (whole as f64 * share).round() as u64);
            let result = match position.goal.finish_line() {
                // A time that ran up would show, for a moment, one that was never made.
                Some(_) if ending == Ending::Finished => wording::exact_time(game.elapsed()),
                Some(goal) => msg!("result-of-goal", done = part(position.progress()), goal),
                None if position.goal == Goal::RisingGarbage => {
                    wording::exact_time(Micros(part(game.elapsed().0)))
                }
                None if position.grade().is_some() => {
                    let splits = if share < 1.0 { &[][..] } else { &position.splits };
                    wording::grade(Grade::of(part(position.tally.score), splits))
                }
                None => number(part(position.tally.score)),
            };
            let (text, colour) = (canvas.locale.text(&result), ink.colour(canvas.theme));
            if is_record && canvas.theme.style == EffectStyle::Glow && !canvas.theme.panel.is_pale()
            {
                canvas.glow(
                    Area::around(area.centre(), RESULT_SIZE * 6.5, RESULT_SIZE * 1.9),
                    colour.faded(0.22),
                );
            }
            canvas.text(area, &text, Style::new(RESULT_SIZE, colour).bold().centred());
        })
    }

    /// The one that the player holds, and how far they are from the next.
    fn medal(&self, &Outlook { best, has_new_medal, is_ranked, .. }: &Outlook) -> Node<'a> {
        let Some(targets) = MedalTargets::of(self.category).filter(|_| is_ranked) else {
            return Node::default();
        };
        let (held, lands) = (best.and_then(|best| targets.earned_by(best)), self.shown + COUNT_UP);
        let badge = custom(move |canvas, area| {
            let share = if has_new_medal { canvas.clock.share(lands, ARRIVAL) } else { 1.0 };
            let layer = match held {
                // The first one, to show what there is to win.
                None if canvas.theme.panel.is_pale() => Layer::default().faded(0.25),
                None => Layer::default().tinted(Rgba::hex(0x55586a)),
                Some(_) if share == 1.0 => Layer::default(),
                Some(_) => Layer::about(area.centre())
                    .scaled(ease::mix(1.8, 1.0, ease::overshoot(share)))
                    .faded(3.0 * share),
            };
            let shown = held.or(targets.next_after(None));
            canvas.layer(layer, |canvas| medal::badge(shown, MEDAL_SIDE).draw_in(canvas, area));
        });
        let name = match held.map(medal::name) {
            Some(medal) if has_new_medal => text(msg!("medal-won", medal)).ink(Ink::Accent),
            Some(medal) => text(msg!("medal-held", medal)),
            None => text(msg!("medal-none")),
        };
        let nearness = targets.next_after(best).map(|next| {
            let (needed, best) = (targets.needed_for(next) as f32, best.map(|best| best as f32));
            let share = best.map_or(0.0, |best| {
                if self.category.is_race() { needed / best } else { best / needed }
            });
            stack([bar(1.0, Align::Start, Ink::Line), bar(share, Align::Start, Ink::Accent)])
                .height(Gap::Small.units())
        });
        let goal = medal::next_goal(self.category, best)
            .map(|goal| text(goal).size(TextSize::Small).ink(Ink::Quiet));
        let words = column([name.size(TextSize::Large).bold(), optional(goal), optional(nearness)])
            .gap(Gap::Tiny)
            .grow();
        let parts = [badge.width(MEDAL_SIDE).height(MEDAL_SIDE).rigid(), words];
        row(parts).gap(Gap::Medium).align(Align::Centre).padding_x(Gap::Large).panel().grow()
    }

    fn advice(&self, outlook: &Outlook) -> Node<'a> {
        let parts = [
            label(msg!("try-next")).ink(Ink::Accent),
            paragraph(wording::advice(self.scoreboard, outlook.best_medal)).size(TextSize::Small),
        ];
        column(parts).gap(Gap::Tiny).justify(Align::Centre).padding_x(Gap::Large).panel().grow()
    }
}

/// What the result is read on. Where the skin has soft light, the scene shows on either side.
pub fn ground<'a>() -> Node<'a> {
    let draw = custom(|canvas, area| match canvas.theme.style {
        EffectStyle::Glow if !canvas.has_bold_panels() => {
            let (fade, theme) = (Feather::xy(area.width * 0.3, 0.0), canvas.theme);
            canvas.soft(area, fade, Ink::Panel.colour(theme));
            for y in [area.y, area.bottom() - 2.0] {
                canvas.soft(
                    Area { y, height: 2.0, ..area },
                    Feather::xy(area.width / 2.0, 0.0),
                    theme.accent,
                );
            }
        }
        _ => space().panel().draw_in(canvas, area),
    });
    draw.height(HEIGHT).rigid()
}
