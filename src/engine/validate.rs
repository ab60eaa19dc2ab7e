//! The bounds within which no rule set can hang or crash a game, or the bot.

use std::ops::RangeInclusive;

use super::blocks::{Kind, Orientation};
use super::board::{Board, VISIBLE_HEIGHT, WIDTH};
use super::handling::Button;
use super::level::{Level, Levelling};
use super::rule_set::{Locking, RuleSet, Shifting, SoftDrop};
use super::tile::Colour;
use super::time::Micros;

/// In microseconds. Timers that could be shorter would fire without end.
const SHORTEST_REPEAT: u64 = 1000;
/// The same for pieces, which soft drop hastens up to a thousandfold.
const SHORTEST_LOCK: u64 = 10_000;
const LONGEST_WAIT: u64 = 60_000_000;
const MOST_POINTS: u64 = 1_000_000;
const MOST_ROWS: u64 = VISIBLE_HEIGHT as u64;

/// A number of a rule set, or a table of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "snake_case")]
pub enum Rule {
    Previews,
    StartingLevels,
    Levelling,
    Gravity,
    Das,
    Arr,
    ShiftRetry,
    SoftDrop,
    LockDelay,
    EntryDelay,
    Points,
    BackToBackPercent,
    LevelOffset,
    Attack,
    GarbageDelay,
    MostRising,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RuleError {
    /// Times are microseconds.
    #[error("{rule} is {value}; it must be from {least} to {most}")]
    OutOfRange { rule: Rule, value: u64, least: u64, most: u64 },
    #[error("there are no pieces")]
    NoPieces,
    #[error("there are two {0} pieces")]
    RepeatedPiece(Kind),
    #[error("the {0} piece has no room to spawn and rotate")]
    NoRoomToSpawn(Kind),
    #[error("a piece cannot be grey, for that is garbage")]
    GreyPiece,
    #[error("no game can do without the {0} button")]
    NeededButton(Button),
    #[error("with no hard drop, soft drop must have a fixed rate and lock a resting piece")]
    NoWayToLock,
}

fn check(
    rule: Rule,
    range: RangeInclusive<u64>,
    values: impl IntoIterator<Item = impl Into<u64>>,
) -> Result<(), RuleError> {
    let Some(value) = values.into_iter().map(Into::into).find(|value| !range.contains(value))
    else {
        return Ok(());
    };
    Err(RuleError::OutOfRange { rule, value, least: *range.start(), most: *range.end() })
}

fn check_times(
    rule: Rule,
    shortest: u64,
    times: impl IntoIterator<Item = Micros>,
) -> Result<(), RuleError> {
    check(rule, shortest..=LONGEST_WAIT, times.into_iter().map(|time| time.0))
}

impl RuleSet {
    /// Gives the first fault.
    pub fn validate(&self) -> Result<(), RuleError> {
        self.validate_pieces()?;
        self.validate_buttons()?;
        self.validate_levels()?;
        self.validate_timing()?;
        self.validate_rewards()
    }

    fn validate_pieces(&self) -> Result<(), RuleError> {
        check(Rule::Previews, 1..=RuleSet::MOST_PREVIEWS.into(), [self.previews as u64])?;
        let (forms, spawn, board) = (self.pieces.forms, self.pieces.spawn, Board::default());
        if forms.is_empty() {
            return Err(RuleError::NoPieces);
        }
        let is_near = (0..WIDTH).contains(&spawn.x) && (4..=VISIBLE_HEIGHT + 4).contains(&spawn.y);
        for (index, form) in forms.iter().enumerate() {
            if forms[..index].iter().any(|earlier| earlier.kind == form.kind) {
                return Err(RuleError::RepeatedPiece(form.kind));
            }
            let fits = |orientation| board.rows().fits(&self.new_piece(form).facing(orientation));
            if !is_near || !Orientation::CLOCKWISE.into_iter().all(fits) {
                return Err(RuleError::NoRoomToSpawn(form.kind));
            }
        }
        if self.random_colours.contains(&Colour::Grey) { Err(RuleError::GreyPiece) } else { Ok(()) }
    }

    fn validate_buttons(&self) -> Result<(), RuleError> {
        const OPTIONAL: [Button; 3] = [Button::Hard, Button::Hold, Button::Rotate180];
        if let Some(&button) = self.missing_buttons.iter().find(|button| !OPTIONAL.contains(button))
        {
            return Err(RuleError::NeededButton(button));
        }
        // Without gravity nothing else would lock a piece.
        let soft_drop_locks =
            self.locking == Locking::OnBlockedFall && self.soft_drop != SoftDrop::Tuned;
        if self.has(Button::Hard) || soft_drop_locks { Ok(()) } else { Err(RuleError::NoWayToLock) }
    }

    fn validate_levels(&self) -> Result<(), RuleError> {
        let (first, last) = (self.first_level().0, self.last_starting_level().0);
        check(Rule::StartingLevels, first.into()..=Level::MAX.0.into(), [last])?;
        match self.levelling {
            Levelling::LinesAboveStart { every }
            | Levelling::StartPlusLines { every }
            | Levelling::LateFirstRise { every, .. } => check(Rule::Levelling, 1..=10_000, [every]),
            Levelling::Score { every, .. } => check(Rule::Levelling, 1..=MOST_POINTS, [every]),
            Levelling::None => Ok(()),
        }
    }

    fn validate_timing(&self) -> Result<(), RuleError> {
        check_times(Rule::LockDelay, SHORTEST_LOCK, self.lock_delay().map(|lock| lock.delay))?;
        let fastest_fall = if self.lock_delay().is_some() { 0 } else { SHORTEST_LOCK };
        check_times(Rule::Gravity, fastest_fall, self.gravity.values())?;
        if let Shifting::Fixed { das, arr, retry } = self.shifting {
            check_times(Rule::Das, 0, [das])?;
            check_times(Rule::Arr, SHORTEST_REPEAT, [arr])?;
            check_times(Rule::ShiftRetry, SHORTEST_REPEAT, [retry])?;
        }
        if let SoftDrop::Push { interval } = self.soft_drop {
            check_times(Rule::SoftDrop, SHORTEST_REPEAT, [interval])?;
        }
        let entry = &self.entry_delay;
        check_times(Rule::EntryDelay, 0, entry.by_row.values().chain([entry.after_clear]))?;
        check_times(Rule::GarbageDelay, 0, [self.garbage.delay])
    }

    fn validate_rewards(&self) -> Result<(), RuleError> {
        let scoring = &self.scoring;
        let points = (scoring.clears.values())
            .chain(scoring.perfect_clear.0)
            .chain(scoring.back_to_back_perfect_clear.0)
            .chain([scoring.combo, scoring.soft_drop, scoring.hard_drop]);
        check(Rule::Points, 0..=MOST_POINTS, points)?;
        check(Rule::BackToBackPercent, 0..=1000, [scoring.back_to_back_percent])?;
        check(Rule::LevelOffset, 0..=Level::MAX.0.into(), [scoring.level_offset])?;
        if let Some(attack) = &self.attack {
            let rows = attack.clears.values().chain(attack.combo.values());
            check(
                Rule::Attack,
                0..=MOST_ROWS,
                rows.chain([attack.back_to_back, attack.perfect_clear]),
            )?;
        }
        check(Rule::MostRising, 1..=MOST_ROWS, [self.garbage.most_rising])
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::blocks::{Form, MODERN, Shape};
    use crate::engine::lock_delay::LockDelay;
    use crate::engine::lookup::Lookup;
    use crate::engine::rule_set::RuleSetName;

    type Change = fn(&mut RuleSet);

    fn fault(change: Change) -> RuleError {
        let mut rules = (*RuleSetName::CLASSIC.original()).clone();
        change(&mut rules);
        rules.validate().unwrap_err()
    }

    fn fixed(das: u64, arr: u64, retry: u64) -> Shifting {
        Shifting::Fixed { das: Micros(das), arr: Micros(arr), retry: Micros(retry) }
    }

    #[test]
    fn each_number_that_is_out_of_range_is_named() {
        let changes: [(Rule, Change); _] = [
            (Rule::Previews, |rules| rules.previews = 0),
            (Rule::StartingLevels, |rules| rules.starting_levels = Level(5)..=Level(4)),
            (Rule::Levelling, |rules| rules.levelling = Levelling::StartPlusLines { every: 0 }),
            (Rule::Gravity, |rules| rules.gravity = Lookup::new([])),
            (Rule::Das, |rules| rules.shifting = fixed(u64::MAX, 1000, 1000)),
            (Rule::Arr, |rules| rules.shifting = fixed(0, 1, 1000)),
            (Rule::ShiftRetry, |rules| rules.shifting = fixed(0, 1000, 0)),
            (Rule::SoftDrop, |rules| rules.soft_drop = SoftDrop::Push { interval: Micros::ZERO }),
            (Rule::LockDelay, |rules| {
                rules.missing_buttons.clear();
                rules.locking = Locking::AfterDelay(LockDelay { delay: Micros::ZERO, resets: 0 });
            }),
            (Rule::EntryDelay, |rules| rules.entry_delay.after_clear = Micros(u64::MAX)),
            (Rule::Points, |rules| rules.scoring.combo = u32::MAX),
            (Rule::BackToBackPercent, |rules| rules.scoring.back_to_back_percent = 1001),
            (Rule::LevelOffset, |rules| rules.scoring.level_offset = u32::MAX),
            (Rule::Attack, |rules| {
                rules.attack = RuleSetName::MODERN.original().attack.clone();
                rules.attack.as_mut().unwrap().perfect_clear = 21;
            }),
            (Rule::GarbageDelay, |rules| rules.garbage.delay = Micros(u64::MAX)),
            (Rule::MostRising, |rules| rules.garbage.most_rising = 64),
        ];
        for (wanted, change) in changes {
            let found = fault(change);
            assert!(
                matches!(found, RuleError::OutOfRange { rule, .. } if rule == wanted),
                "{found}"
            );
        }
        assert_eq!(
            fault(|rules| rules.previews = 9).to_string(),
            "previews is 9; it must be from 1 to 5"
        );
    }

    #[test]
    fn pieces_and_buttons_that_make_no_game_are_refused() {
        const SQUARE: Shape = Shape { ..MODERN.forms[1].shapes[0] };
        const O: Form = Form { kind: Kind::O, shapes: [SQUARE; 4] };
        assert_eq!(fault(|rules| rules.pieces.forms = &[]), RuleError::NoPieces);
        assert_eq!(fault(|rules| rules.pieces.forms = &[O, O]), RuleError::RepeatedPiece(Kind::O));
        assert_eq!(fault(|rules| rules.pieces.spawn.x = 7), RuleError::NoRoomToSpawn(Kind::I));
        assert_eq!(fault(|rules| rules.pieces.spawn.y = 127), RuleError::NoRoomToSpawn(Kind::I));
        assert_eq!(fault(|rules| rules.random_colours = vec![Colour::Grey]), RuleError::GreyPiece);
        assert_eq!(
            fault(|rules| rules.missing_buttons.push(Button::Left)),
            RuleError::NeededButton(Button::Left)
        );
        assert_eq!(fault(|rules| rules.soft_drop = SoftDrop::Tuned), RuleError::NoWayToLock);
    }
}
