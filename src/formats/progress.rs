//! What the player has learnt and earned, besides their records.
//!
//! No date is ever compared with an earlier reading of the clock, or dropped for its age. So a
//! wrong clock can add a stray day, and can take nothing away.

use std::collections::{BTreeMap, BTreeSet};
use std::iter::successors;

use jiff::Span;
use jiff::civil::Date;

use super::achievement::Achievement;
use super::daily::{Daily, day_of};
use super::recording::{AnySummary, MatchSource, Players};
use super::records::{Category, Record, Records};
use super::training::{Drill, DrillId, DrillScore, OwnDrill, Target, TryResult};
use crate::bot::Strength;
use crate::engine::{Micros, Mode, RuleSetName};

/// A miss adds so much to a finesse target's weakness, and a success takes one away.
const WEAKNESS_OF_A_MISS: u8 = 2;
pub(super) const MOST_WEAKNESS: u8 = 6;
/// What the achievements ask for.
const OPENERS_IN_A_ROW: u32 = 5;
const PERFECT_CLEARS_IN_A_ROW: u32 = 3;
const CLEAN_PIECES_IN_A_ROW: u32 = 30;
const DAYS_IN_A_ROW: usize = 7;
const LADDER_STEP: u8 = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Week {
    /// With matches.
    pub games: u32,
    pub lines: u32,
    /// These two are of games played alone, for a match's summary has no time.
    pub pieces: u32,
    pub time: Micros,
    /// Of 40 lines by the modern rules.
    pub best_sprint: Option<Micros>,
}

#[derive(Clone, Debug)]
pub enum ProgressEvent {
    Played(AnySummary),
    Recorded(Record),
    Tried(Drill, TryResult),
    Aimed(Target, TryResult),
    Beat(Strength),
    Achieved(Achievement),
    /// In place of one with the same cells.
    Added(OwnDrill),
    Removed(DrillId),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub achievements: BTreeSet<Achievement>,
    pub bots_beaten: BTreeSet<Strength>,
    /// The best `Record::result` of each daily challenge.
    pub dailies: BTreeMap<Date, u64>,
    /// By their Mondays.
    pub weeks: BTreeMap<Date, Week>,
    pub own_drills: Vec<OwnDrill>,
    pub(super) scores: BTreeMap<DrillId, DrillScore>,
    pub(super) weaknesses: BTreeMap<Target, u8>,
}

pub fn monday_of(day: Date) -> Date {
    day.saturating_sub(Span::new().days(day.weekday().to_monday_zero_offset()))
}

impl Progress {
    pub const MOST_OWN_DRILLS: usize = 200;

    /// As much as the records and the player's own replays show.
    pub fn rebuilt(records: &Records, games: impl IntoIterator<Item = AnySummary>) -> Self {
        let mut progress = Self::default();
        records.all().for_each(|record| progress.add_record(record));
        for game in games {
            if let AnySummary::Match(game) = &game
                && game.winner == Some(0)
                && game.names.len() == 2
            {
                Strength::of_stored_name(&game.names[1]).inspect(|&it| progress.add_win(it));
            }
            progress.add_game(&game);
        }
        progress
    }

    pub fn score(&self, drill: &Drill) -> DrillScore {
        self.scores.get(&drill.id()).copied().unwrap_or_default()
    }

    /// From 0, for a finesse target that has not been missed lately.
    pub fn weakness(&self, target: &Target) -> u8 {
        self.weaknesses.get(target).copied().unwrap_or(0)
    }

    /// The days in a row whose challenges were played. Today's can still be added to it.
    pub fn daily_streak(&self, today: Date) -> usize {
        let last =
            if self.dailies.contains_key(&today) { Some(today) } else { today.yesterday().ok() };
        successors(last, |day| day.yesterday().ok())
            .take_while(|day| self.dailies.contains_key(day))
            .count()
    }

    pub fn longest_daily_streak(&self) -> usize {
        let is_last =
            |day: &&Date| !day.tomorrow().is_ok_and(|next| self.dailies.contains_key(&next));
        self.dailies.keys().filter(is_last).map(|&day| self.daily_streak(day)).max().unwrap_or(0)
    }

    /// The weakest that is still to be beaten.
    pub fn next_bot(&self) -> Option<Strength> {
        let above = self.bots_beaten.last().copied();
        Strength::ALL.into_iter().find(|&strength| Some(strength) > above)
    }

    pub fn apply(&mut self, event: &ProgressEvent) {
        match event {
            ProgressEvent::Played(game) => self.add_game(game),
            ProgressEvent::Recorded(record) => self.add_record(record),
            ProgressEvent::Tried(drill, result) => self.add_try(drill, *result),
            ProgressEvent::Aimed(target, result) => {
                let weakness = match (self.weakness(target), result) {
                    (before, TryResult::Passed) => before.saturating_sub(1),
                    (before, TryResult::Failed) => (before + WEAKNESS_OF_A_MISS).min(MOST_WEAKNESS),
                };
                self.weaknesses.insert(target.clone(), weakness);
                self.weaknesses.retain(|_, weakness| *weakness > 0);
            }
            ProgressEvent::Beat(strength) => self.add_win(*strength),
            ProgressEvent::Achieved(achievement) => _ = self.achievements.insert(*achievement),
            ProgressEvent::Added(new) => {
                match self.own_drills.iter_mut().find(|own| own.drill.id() == new.drill.id()) {
                    Some(own) => *own = new.clone(),
                    None => self.own_drills.push(new.clone()),
                }
            }
            ProgressEvent::Removed(id) => self.own_drills.retain(|own| own.drill.id() != *id),
        }
    }

    fn add_game(&mut self, game: &AnySummary) {
        let (date, lines) = match game {
            AnySummary::Solo(game) if game.players == Players::Person => (game.date, game.lines),
            AnySummary::Match(game) if game.source == MatchSource::Minofall => {
                (game.date, game.lines)
            }
            _ => return,
        };
        let week = self.weeks.entry(monday_of(day_of(date))).or_default();
        (week.games, week.lines) = (week.games.saturating_add(1), week.lines.saturating_add(lines));
        if let AnySummary::Solo(game) = game {
            week.pieces = week.pieces.saturating_add(game.pieces);
            week.time = Micros(week.time.0.saturating_add(game.time.whole_millis().0));
        }
    }

    fn add_record(&mut self, record: &Record) {
        self.achievements.extend(Achievement::of_record(record));
        if record.category == Category::new(RuleSetName::MODERN, Mode::SPRINT) {
            let best =
                &mut self.weeks.entry(monday_of(day_of(record.date))).or_default().best_sprint;
            *best = Some(best.map_or(record.time, |best| best.min(record.time)));
        }
        if let Some(Daily(day)) = Daily::of_record(record) {
            let better = if record.category.is_race() { u64::min } else { u64::max };
            let best = self.dailies.entry(day).or_insert(record.result());
            *best = better(*best, record.result());
            let is_earned = self.daily_streak(day) >= DAYS_IN_A_ROW;
            self.achievements.extend(is_earned.then_some(Achievement::Daily));
        }
    }

    fn add_try(&mut self, drill: &Drill, result: TryResult) {
        let score = self.scores.entry(drill.id()).or_default();
        score.add(result);
        let (achievement, needed) = match drill {
            Drill::BookOpener(_) | Drill::OwnOpener(_) => (Achievement::Opener, OPENERS_IN_A_ROW),
            Drill::PerfectClear(_) => (Achievement::PcStreak, PERFECT_CLEARS_IN_A_ROW),
            Drill::Finesse => (Achievement::Finesse, CLEAN_PIECES_IN_A_ROW),
        };
        self.achievements.extend((score.streak >= needed).then_some(achievement));
    }

    fn add_win(&mut self, strength: Strength) {
        self.bots_beaten.insert(strength);
        self.achievements.extend((strength.number() >= LADDER_STEP).then_some(Achievement::Ladder));
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    #[test]
    fn a_wrong_clock_takes_no_streak_away() {
        let days = [
            date(1970, 1, 1),
            date(2027, 1, 1),
            date(2027, 1, 2),
            date(2027, 1, 3),
            Date::MAX,
            Date::MIN,
        ];
        let progress = Progress { dailies: days.map(|day| (day, 1)).into(), ..Progress::default() };
        assert_eq!([2, 3, 4, 5].map(|day| progress.daily_streak(date(2027, 1, day))), [2, 3, 3, 0]);
        assert_eq!(progress.longest_daily_streak(), 3);
        assert_eq!([date(2027, 1, 3), Date::MIN].map(monday_of), [date(2026, 12, 28), Date::MIN]);
    }
}
