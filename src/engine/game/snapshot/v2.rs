//! What version 2 holds of a game, besides all that version 1 does.

use serde::{Deserialize, Serialize};

use super::error::{SnapshotError, check};
use crate::engine::blocks::Kind;
use crate::engine::game::state::{Game, GamePhase};
use crate::engine::garbage::Handicap;
use crate::engine::grade::Split;
use crate::engine::handling::HandlingSwitches;
use crate::engine::level::Level;
use crate::engine::scoring::ComboFactor;
use crate::engine::time::Micros;

/// Times are microseconds.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SnapshotAdditions {
    countdown: u64,
    keeps_level: bool,
    difficult_clears: u32,
    combo_factor: u32,
    levels_from_pieces: u32,
    sent: u32,
    /// Level, time and score.
    splits: Vec<(u32, u64, u64)>,
    /// Four letters.
    history: String,
    next_rise: Option<u64>,
    /// The percentage, and the hundredths carried.
    handicap: (u8, u8),
    switches: u8,
    other_charge: u64,
    /// Of the piece in play.
    pushed_at: u64,
    waits_until: u64,
}

impl SnapshotAdditions {
    pub fn of(game: &Game) -> Self {
        let (position, falling) = (&game.position, game.falling());
        let split = |split: &Split| (split.level.0, split.time.0, split.score);
        Self {
            countdown: position.countdown.0,
            keeps_level: position.keeps_level,
            difficult_clears: position.tally.chain.difficult,
            combo_factor: position.tally.combo_factor.0,
            levels_from_pieces: position.tally.levels_from_pieces,
            sent: position.tally.sent,
            splits: position.splits.iter().map(split).collect(),
            history: position.randomizer.history.map(|kind| kind.to_string()).concat(),
            next_rise: position.dig.next_rise.map(|due| due.0),
            handicap: (position.handicap.percent, position.handicap.carried),
            switches: game.handling.switches.bits(),
            other_charge: game.shift.other_charge.0,
            pushed_at: falling.map_or(0, |falling| falling.pushed_at.0),
            waits_until: falling.map_or(0, |falling| falling.waits_until.0),
        }
    }

    /// Completes the game that the same file's `Snapshot` gave.
    pub fn add_to(&self, mut game: Game) -> Result<Game, SnapshotError> {
        let times = [self.countdown, self.next_rise.unwrap_or(0), self.pushed_at, self.waits_until];
        check(
            times.iter().all(|&time| Micros(time) <= Micros::LONGEST_GAME),
            SnapshotError::Clock,
        )?;
        let levels = self.levels_from_pieces.max(self.splits.len().try_into().unwrap_or(u32::MAX));
        check(levels <= Level::MAX.0, SnapshotError::Counters)?;
        let position = &mut game.position;
        position.randomizer.history = self.history().ok_or(SnapshotError::PieceKind)?;
        (position.countdown, position.keeps_level) = (Micros(self.countdown), self.keeps_level);
        position.tally.chain.difficult = self.difficult_clears;
        position.tally.combo_factor = ComboFactor(self.combo_factor);
        position.tally.levels_from_pieces = self.levels_from_pieces;
        position.tally.sent = self.sent;
        let split =
            |&(level, time, score)| Split { level: Level(level), time: Micros(time), score };
        position.splits = self.splits.iter().map(split).collect();
        position.dig.next_rise = self.next_rise.map(Micros);
        position.handicap = Handicap { percent: self.handicap.0, carried: self.handicap.1 };
        game.handling.switches = HandlingSwitches::from_bits(self.switches);
        game.shift.other_charge = Micros(self.other_charge);
        if let GamePhase::Falling(falling) = &mut game.phase {
            (falling.pushed_at, falling.waits_until) =
                (Micros(self.pushed_at), Micros(self.waits_until));
        }
        Ok(game)
    }

    fn history(&self) -> Option<[Kind; 4]> {
        let kinds = self.history.chars().map(|letter| letter.to_string().parse().ok());
        kinds.collect::<Option<Vec<_>>>()?.try_into().ok()
    }
}
