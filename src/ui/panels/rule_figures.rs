//! The figures that only some rules have: classic's counts and DAS meter, the grade, and sections.

use crate::engine::{Game, Micros};
use crate::session::{Scoreboard, Section, sections};
use crate::ui::effects::Effects;
use crate::ui::prelude::*;
use crate::ui::widgets::board_view::lone_piece;
use crate::ui::widgets::progress::bar;
use crate::ui::widgets::readout::{Flank, Line, strip_height};

/// From so many pieces without an I, players speak of a drought.
const LONG_DROUGHT: u32 = 13;
/// One for each frame of the console's delay.
const DAS_STEPS: u64 = 16;
/// As many as a game of master has.
pub const MOST_SECTIONS: usize = 10;
const SECTION_HEIGHT: f32 = 20.0;
/// More previews leave no room for a strip under them.
const FEW_PREVIEWS: usize = 2;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RuleFigure {
    Grade,
    /// Quad rate, drought, burn and the DAS meter.
    Classic,
    Sections,
    PieceCounts,
}

impl RuleFigure {
    /// Those that a game has on one side of its board, the most wanted first.
    pub fn beside(game: &Game, previews: usize, side: Flank) -> Vec<Self> {
        let (position, rules) = (game.position(), &game.position().rules);
        let under_previews = if previews <= FEW_PREVIEWS { Flank::Right } else { Flank::Left };

        let figures = [
            (Self::Grade, position.grade().is_some(), Flank::Left),
            (Self::Classic, rules.display.classic_figures, under_previews),
            (Self::Sections, position.counts_sections(), under_previews),
            (Self::PieceCounts, rules.display.classic_figures, Flank::Left),
        ];
        let is_here = |&(_, is_wanted, flank): &(Self, bool, Flank)| is_wanted && flank == side;
        figures.into_iter().filter(is_here).map(|figure| figure.0).collect()
    }
}

#[derive(Clone, Copy)]
pub struct RuleFigures<'a> {
    pub scoreboard: Scoreboard<'a>,
    pub effects: &'a Effects,
    /// The time that the clocks show.
    pub shown: Micros,
    pub side: Flank,
}

impl<'a> RuleFigures<'a> {
    /// At the foot of the spare room, as many as fit, with `above` over them. All but the first
    /// leave it `least`.
    pub fn under(self, above: Node<'a>, least: f32, figures: Vec<RuleFigure>) -> Node<'a> {
        if figures.is_empty() {
            return above;
        }
        let draw = custom(move |canvas, area| {
            let (mut room, mut strips) = (area.height - Gap::Small.units(), Vec::new());
            for figure in figures {
                let has_first_place = strips.is_empty() && figure != RuleFigure::Sections;
                let free = if has_first_place { room } else { room - least };
                let lines = self.lines(figure, free);
                if !lines.is_empty() && strip_height(&lines) <= free {
                    room -= strip_height(&lines) + Gap::Small.units();
                    strips.push(self.side.strip(lines).rigid());
                }
            }
            let parts = [above].into_iter().chain(strips.into_iter().rev());
            column(parts).gap(Gap::Small).draw_in(canvas, area);
        });
        draw.grow()
    }

    fn lines(self, figure: RuleFigure, room: f32) -> Vec<Line<'a>> {
        match figure {
            RuleFigure::Grade => self.grade(),
            RuleFigure::Classic => self.classic(),
            RuleFigure::Sections => self.sections(room),
            RuleFigure::PieceCounts => {
                piece_counts(self.scoreboard).map(|count| Line::of(count, 24.0)).collect()
            }
        }
    }

    fn grade(self) -> Vec<Line<'a>> {
        let position = self.scoreboard.game.position();
        let Some(grade) = position.grade() else { return Vec::new() };
        let next = grade.next().map(|(next, points)| {
            let count = points.saturating_sub(position.tally.score);
            Line::caption(msg!("points-to-grade", count, grade = next.to_string()), Ink::Quiet)
        });
        let value =
            self.side.value(verbatim(grade), TextSize::Giant, Ink::Accent, self.effects.promoted);
        [Line::name(msg!("grade")), value].into_iter().chain(next).collect()
    }

    fn classic(self) -> Vec<Line<'a>> {
        let facts = classic_readings(self.scoreboard).map(|Reading { name, value, is_warning }| {
            match is_warning {
                true => Line::warning(name, value),
                false => Line::fact(name, value, Ink::Text),
            }
        });
        facts
            .into_iter()
            .chain([Line::name(msg!("das-meter")), das_meter(self.scoreboard.game)])
            .collect()
    }

    /// The latest, as many as fit.
    fn sections(self, room: f32) -> Vec<Line<'a>> {
        let (game, mut lines) = (self.scoreboard.game, vec![Line::name(msg!("section-times"))]);
        let fitting = ((room - strip_height(&lines)) / SECTION_HEIGHT) as usize;
        let (all, ahead) = (sections(game), game.elapsed() - self.shown);
        let line = |&Section { end, time, is_finished }: &Section| {
            let (time, ink) =
                if is_finished { (time, Ink::Text) } else { (time - ahead, Ink::Accent) };
            Line::fact(number(end.0), wording::exact_time(time), ink).with_height(SECTION_HEIGHT)
        };
        lines.extend(all[all.len().saturating_sub(fitting.min(MOST_SECTIONS))..].iter().map(line));
        if lines.len() > 1 { lines } else { Vec::new() }
    }
}

pub struct Reading {
    pub name: Message,
    pub value: Message,
    pub is_warning: bool,
}

pub fn classic_readings(scoreboard: Scoreboard) -> [Reading; 3] {
    let (drought, burn) = (scoreboard.counters.drought, scoreboard.counters.burn);
    [
        (msg!("quad-rate"), wording::quad_rate(scoreboard), false),
        (msg!("drought"), number(drought), drought >= LONG_DROUGHT),
        (msg!("burn"), number(burn), false),
    ]
    .map(|(name, value, is_warning)| Reading { name, value, is_warning })
}

/// A row for each piece: its picture, a bar and how many have locked.
pub fn piece_counts<'a>(scoreboard: Scoreboard<'a>) -> impl Iterator<Item = Node<'a>> {
    const CELL: f32 = 7.0;
    const COUNT_WIDTH: f32 = 44.0;
    let (rules, counts) = (&scoreboard.game.position().rules, scoreboard.counters.pieces);
    let most = counts.into_iter().fold(1, u32::max);
    rules.pieces.forms.iter().map(move |form| {
        let (piece, count) = (rules.new_piece(form), counts[form.kind as usize]);
        let parts = [
            lone_piece(piece, CELL).rigid(),
            bar(count as f32 / most as f32, Align::Start, Ink::Edge).height(6.0).grow(),
            text(number(count)).bold().text_align(Align::End).width(COUNT_WIDTH),
        ];
        row(parts).gap(Gap::Small).align(Align::Centre).size(TextSize::Small)
    })
}

fn das_step(game: &Game) -> Micros {
    Micros(game.handling().das.0 / DAS_STEPS)
}

/// A piece that is held against a wall is tried again each step, and so is never seen uncharged.
fn das_steps_lit(game: &Game) -> u64 {
    let steps = game.das_charge().0.checked_div(das_step(game).0);
    steps.filter(|&steps| steps + 1 < DAS_STEPS).unwrap_or(DAS_STEPS)
}

/// It takes the accent once the next shift would be no slower than a repeat.
fn das_meter<'a>(game: &Game) -> Line<'a> {
    let is_charged = game.das_charge() + game.handling().arr >= game.handling().das;
    Line::meter(das_steps_lit(game), DAS_STEPS, if is_charged { Ink::Accent } else { Ink::Text })
}

/// The time until the DAS meter may light another step.
pub fn next_das_step(game: &Game) -> Option<Micros> {
    let is_charging = game.position().rules.display.classic_figures
        && game.repeating().is_some()
        && das_steps_lit(game) < DAS_STEPS;
    is_charging.then(|| Micros(das_step(game).0 - game.das_charge().0 % das_step(game).0))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::session::Script;

    #[test]
    fn the_das_meter_fills_by_frames_stays_full_at_a_wall_and_wakes_only_while_it_moves() {
        let meter = |inputs: &str| {
            let script = serde_json::json!({"rules": "classic", "queue": "O", "inputs": inputs});
            let game = Script::parse(&script.to_string()).unwrap().play().unwrap();
            (das_steps_lit(&game), next_das_step(&game).is_some())
        };
        assert_eq!(meter("100"), (0, false));
        assert_eq!(meter("+left 90"), (5, true));
        assert_eq!(meter("+left 90 -left 500"), (5, false));
        assert_eq!(meter("+left 270"), (10, true));
        assert_eq!([meter("+left 1000"), meter("+left 1008")], [(16, false); 2]);
    }
}
