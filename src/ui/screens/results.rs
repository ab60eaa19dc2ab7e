//! How a game went, against the best and the recent ones.

use std::time::{Duration, Instant};

use strum::VariantArray;

use crate::engine::{Ending, Micros};
use crate::gfx::Area;
use crate::session::{ClearKind, Solo};
use crate::skin::Sound;
use crate::store::{Help, Mark, Pace, Record, Standing};
use crate::ui::canvas::{Canvas, Style};
use crate::ui::input::Nav;
use crate::ui::screen::{Context, FRAME};
use crate::ui::widgets::chart::{self, Axis, Series};
use crate::ui::widgets::{confetti, keys, panel};
use crate::ui::wording;

/// The last board stays in view this long, so that the player sees what happened.
const LINGER: Duration = Duration::from_millis(800);

const SUMMARY: Area = Area::new(70.0, 24.0, 310.0, 624.0);
const PACE: Area = Area::new(392.0, 24.0, 498.0, 300.0);
const CLEARS: Area = Area::new(392.0, 336.0, 228.0, 312.0);
const TREND: Area = Area::new(632.0, 336.0, 258.0, 312.0);

pub struct Results {
    ending: Ending,
    standing: Option<Standing>,
    shown_from: Instant,
}

impl Results {
    pub fn new(ending: Ending, standing: Option<Standing>, now: Instant) -> Self {
        Self {
            ending,
            standing,
            shown_from: if ending == Ending::Forfeit { now } else { now + LINGER },
        }
    }

    fn is_record(&self) -> bool {
        self.standing == Some(Standing::BEST)
    }

    pub fn is_shown(&self, now: Instant) -> bool {
        now >= self.shown_from
    }

    pub fn sound(&self) -> Sound {
        match self.ending {
            _ if self.is_record() => Sound::Record,
            Ending::OutOfPieces | Ending::BlockOut | Ending::LockOut | Ending::GarbageOut => {
                Sound::Over
            }
            Ending::Finished | Ending::TimeUp | Ending::Forfeit => Sound::Finish,
        }
    }

    pub fn headline(&self) -> &'static str {
        wording::ending(self.ending).0
    }

    fn confetti(&self, context: &Context) -> Option<Duration> {
        let elapsed = context.now.checked_duration_since(self.shown_from)?;
        (self.is_record() && !context.settings().reduced_motion && elapsed < confetti::DURATION)
            .then_some(elapsed)
    }

    pub fn deadline(&self, context: &Context) -> Option<Instant> {
        if self.is_shown(context.now) {
            self.confetti(context).map(|_| context.now + FRAME)
        } else {
            Some(self.shown_from)
        }
    }

    /// `best` is the record that the game was played against.
    pub fn draw(&self, canvas: &mut Canvas, solo: &Solo, best: Option<&Record>, context: &Context) {
        self.draw_summary(canvas, solo, best);
        draw_pace(canvas, solo, best);
        draw_clears(canvas, solo);
        draw_trend(canvas, solo, context);
        keys::footer(
            canvas,
            &[
                (
                    &[Nav::Confirm],
                    if solo.is_played_by_bot() { "Watch again" } else { "Play again" },
                ),
                (&[Nav::Review], "Review with the coach"),
                (&[Nav::NextPage], "Watch the replay"),
                (&[Nav::Back], "Back"),
            ],
        );
        if let Some(elapsed) = self.confetti(context) {
            confetti::draw(canvas, elapsed);
        }
    }

    fn verdict(&self, solo: &Solo) -> String {
        match self.standing {
            Some(Standing::BEST) if solo.plan().category.is_race() => "New best time!".to_owned(),
            Some(Standing::BEST) => "New high score!".to_owned(),
            Some(Standing::Place(place)) => format!("Number {place} in your records"),
            Some(Standing::Seeded) => "Listed with its chosen seed".to_owned(),
            None if solo.is_played_by_bot() => "Not ranked: a bot played".to_owned(),
            None if solo.marks().taken_over => "Not ranked: a second try".to_owned(),
            None if solo.marks().help == Help::Undo => "Not ranked: undo was used".to_owned(),
            None if solo.marks().help == Help::Hint => "Not ranked: a hint was used".to_owned(),
            None if solo.record().is_none() => "Not ranked".to_owned(),
            None => "Outside your best ten".to_owned(),
        }
    }

    fn draw_summary(&self, canvas: &mut Canvas, solo: &Solo, best: Option<&Record>) {
        let (game, category, theme) = (solo.game(), solo.plan().category, canvas.theme);
        let (position, time) = (game.position(), game.elapsed().whole_millis());
        let mut inside = panel::titled(canvas, SUMMARY, &wording::category(category));
        canvas.text(inside.cut_top(50.0), self.headline(), Style::new(36.0, theme.text).bold());
        canvas.paragraph(
            inside.cut_top(48.0),
            &match &solo.player.forfeit {
                Some(cause) => format!("It {cause}."),
                None if solo.is_played_by_bot() => wording::ending_of_bot(self.ending).to_owned(),
                None => wording::ending(self.ending).1.to_owned(),
            },
            Style::new(16.0, theme.quiet()),
        );

        let colour = if self.is_record() { theme.accent } else { theme.text };
        let result = match position.goal.finish_line() {
            Some(_) if self.ending == Ending::Finished => wording::exact_time(time),
            Some(finish_line) => format!("{} of {finish_line}", position.progress()),
            None => wording::number(position.tally.score),
        };
        canvas.text(inside.cut_top(72.0), &result, Style::new(54.0, colour).bold());
        canvas.text(inside.cut_top(30.0), &self.verdict(solo), Style::new(20.0, colour).bold());
        let against = best.map(|best| match self.ending {
            Ending::Finished => format!(
                "{} against {}",
                wording::gap(time, best.time),
                wording::exact_time(best.time)
            ),
            _ => format!(
                "{}: {}",
                if self.is_record() { "Previous best" } else { "Your best" },
                wording::result(category, best.result())
            ),
        });
        canvas.text(
            inside.cut_top(26.0),
            &against.unwrap_or_default(),
            Style::new(16.0, theme.quiet()),
        );

        let other = if category.is_race() {
            ("Score", wording::number(position.tally.score))
        } else {
            ("Time", wording::time(time))
        };
        let level = position.rules.has_levels().then(|| ("Level", position.level().to_string()));
        let counts = [
            other,
            ("Lines", wording::number(position.tally.lines)),
            ("Pieces", wording::number(position.tally.pieces)),
        ];
        let numbers = wording::numbers(solo.scoreboard())
            .into_iter()
            .map(|number| (number.name, number.value));
        let combo = ("Longest combo", solo.scoreboard().counters.longest_combo.to_string());
        inside.cut_top(20.0);
        canvas.rule(inside.cut_top(12.0), theme.line());
        for (name, value) in counts.into_iter().chain(level).chain(numbers).chain([combo]) {
            panel::entry(canvas, inside.cut_top(34.0), name, &value, theme.text);
        }
    }
}

fn draw_pace(canvas: &mut Canvas, solo: &Solo, best: Option<&Record>) {
    let (game, theme) = (solo.game(), canvas.theme);
    let is_race = solo.plan().category.is_race();
    let inside = panel::titled(canvas, PACE, if is_race { "Pace: rows" } else { "Pace: score" });
    let line = |pace: &Pace, end: Mark, colour| {
        let marks = pace
            .marks()
            .iter()
            .chain([&end])
            .map(|mark| (mark.time.0 as f64, mark.progress as f64));
        Series { points: [(0.0, 0.0)].into_iter().chain(marks).collect(), colour, dots: false }
    };
    let (mut series, mut names) = (Vec::new(), vec![("This game", theme.accent)]);
    if let Some((best, last)) = best.and_then(|best| Some((best, best.pace.marks().last()?))) {
        series.push(line(&best.pace, Mark { time: best.time, ..*last }, theme.text.faded(0.45)));
        names.push(("Best before it", theme.text.faded(0.45)));
    }
    let end = Mark { time: game.elapsed(), progress: game.position().progress() };
    series.push(line(&Pace::new(solo.scoreboard().marks()), end, theme.accent));
    chart::legend(canvas, Area { y: inside.y - 30.0, height: 22.0, ..inside }, &names);

    let most = |axis: fn(&(f64, f64)) -> f64| {
        series.iter().flat_map(|series| &series.points).map(axis).fold(0.0, f64::max)
    };
    let top = game.position().goal.finish_line().map_or(most(|point| point.1), f64::from);
    let x = Axis {
        low: 0.0,
        high: most(|point| point.0),
        label: &|micros| wording::time(Micros(micros as u64)),
    };
    let y = Axis {
        low: 0.0,
        high: (top / 2.0).ceil().max(1.0) * 2.0,
        label: &|progress| wording::number(progress as u64),
    };
    chart::draw(canvas, inside, &x, &y, &series);
}

fn draw_clears(canvas: &mut Canvas, solo: &Solo) {
    let (counts, theme) = (solo.scoreboard().counters.clears, canvas.theme);
    let mut inside = panel::titled(canvas, CLEARS, "Clears");
    let has_spins = solo.plan().category.rules.latest().has_spins_and_attack();
    let kinds = ClearKind::VARIANTS.iter().copied().filter(|kind| has_spins || !kind.is_spin());
    let most = kinds.clone().map(|kind| counts[kind as usize]).fold(1, u32::max);
    for kind in kinds {
        let (row, count) = (inside.cut_top(28.0), counts[kind as usize]);
        let bar = row.inset(-6.0, 2.0);
        if count > 0 {
            canvas.rounded(
                Area { width: (bar.width * count as f32 / most as f32).max(8.0), ..bar },
                4.0,
                theme.accent.faded(0.2),
            );
        }
        panel::entry(
            canvas,
            row,
            wording::clear_kind(kind),
            &wording::number(count),
            if count > 0 { theme.text } else { theme.quiet() },
        );
    }
}

fn draw_trend(canvas: &mut Canvas, solo: &Solo, context: &Context) {
    let (category, theme) = (solo.plan().category, canvas.theme);
    let inside = panel::titled(
        canvas,
        TREND,
        if category.is_race() { "Recent times" } else { "Recent scores" },
    );
    let results = context.profile.records().recent(category);
    let (Some(&low), Some(&high), 2..) =
        (results.iter().min(), results.iter().max(), results.len())
    else {
        return canvas.paragraph(
            inside,
            "Your trend shows here after two ranked games.",
            Style::new(16.0, theme.quiet()).centred(),
        );
    };
    let points = (0..).map(f64::from).zip(results.iter().map(|&result| result as f64)).collect();
    let when = |game: f64| if game == 0.0 { "Earlier" } else { "Latest" }.to_owned();
    let value = |result: f64| match category.is_race() {
        true => format!("{:.1} s", result / 1000.0),
        false => wording::number(result as u64),
    };
    let x = Axis { low: 0.0, high: (results.len() - 1) as f64, label: &when };
    let y = Axis { low: low as f64, high: high as f64, label: &value };
    chart::draw(canvas, inside, &x, &y, &[Series { points, colour: theme.accent, dots: true }]);
}
