//! Every rule of a game, as one value.

use std::fmt;
use std::ops::RangeInclusive;

use super::blocks::{Form, Orientation, PieceSet};
use super::board::{Colour, VISIBLE_HEIGHT};
use super::handling::{Button, Handling};
use super::piece::Piece;
use super::random::RandomizerKind;
use super::rotation::Kicks;
use super::scoring::{Clear, Scoring};
use super::speed::{Gravity, Level, Levelling};
use super::time::Micros;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Locking {
    /// After a delay at rest, which moves and turns can reset.
    AfterDelay,
    /// When a fall is due and the piece cannot fall.
    OnBlockedFall,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shifting {
    /// By the player's handling; directions charge between pieces.
    Tuned,
    /// At fixed rates, with one charge that stands still between pieces.
    Fixed { das: Micros, arr: Micros, retry: Micros },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SoftDrop {
    /// By the player's handling; carries over to the next piece.
    Tuned,
    /// At a fixed rate, pressed anew for each piece, and scored only if held at the lock.
    Push { interval: Micros },
}

/// The wait between a lock and the next piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EntryDelay {
    None,
    AfterClear(Micros),
    /// Longer for a higher lock, and longer again after a clear.
    ByHeight,
}

impl EntryDelay {
    pub fn after(self, lowest_row: i8, cleared: bool) -> Micros {
        match self {
            Self::AfterClear(delay) if cleared => delay,
            Self::None | Self::AfterClear(_) => Micros::ZERO,
            Self::ByHeight => {
                let band = (lowest_row as u64 + 2) / 4;
                Micros::from_frames(10 + 2 * band.min(4) + if cleared { 18 } else { 0 })
            }
        }
    }
}

/// Points for each row of a drop, whatever the level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DropPoints {
    pub soft: u64,
    pub hard: u64,
}

/// A built-in rule set, whatever its revision: what settings, records and flags hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RuleSetName(pub(super) &'static str);

impl RuleSetName {
    pub fn as_str(self) -> &'static str {
        self.0
    }
}

impl fmt::Display for RuleSetName {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(self.0)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RuleSet {
    pub name: RuleSetName,
    /// A fix to a rule is a new revision, and the old one stays for the replays made under it.
    pub revision: u16,
    /// One line on what it is like to play.
    pub summary: &'static str,
    pub previews: usize,
    pub shows_ghost: bool,
    /// The levels that a player may start from.
    pub starting_levels: RangeInclusive<Level>,
    pub pieces: PieceSet,
    pub(super) randomizer: RandomizerKind,
    /// Each piece takes one of these at random; with none, its type's colour.
    pub(super) random_colours: Vec<Colour>,
    pub(super) missing_buttons: Vec<Button>,
    pub kicks: Kicks,
    /// A blocked spawn is tried again one row up.
    pub(super) spawn_may_rise: bool,
    /// A lock wholly above the visible well that clears nothing ends the game.
    pub(super) lock_out: bool,
    pub(super) gravity: Gravity,
    pub(super) levelling: Levelling,
    pub(super) shifting: Shifting,
    pub(super) soft_drop: SoftDrop,
    pub(super) locking: Locking,
    pub(super) entry_delay: EntryDelay,
    pub scoring: Scoring,
    pub(super) scores_at_new_level: bool,
    pub(super) drop_points: DropPoints,
}

impl RuleSet {
    pub fn has(&self, button: Button) -> bool {
        !self.missing_buttons.contains(&button)
    }

    /// Where it spawns, in its type's colour.
    pub fn new_piece(&self, form: &'static Form) -> Piece {
        Piece {
            form,
            colour: Colour::of(form.kind),
            orientation: Orientation::North,
            corner: self.pieces.spawn,
        }
    }

    /// The places where a new piece is tried, in order.
    pub fn entrances(&self, piece: Piece) -> impl Iterator<Item = Piece> + use<> {
        (0..=i8::from(self.spawn_may_rise)).map(move |dy| piece.moved(0, dy))
    }

    /// Whether a lock with its lowest cell in this row ends the game.
    pub fn locks_out(&self, bottom: i8, clear: &Clear) -> bool {
        self.lock_out && clear.rows == 0 && bottom >= VISIBLE_HEIGHT
    }

    pub fn has_levels(&self) -> bool {
        self.levelling != Levelling::None
    }

    pub fn has_spins_and_attack(&self) -> bool {
        self.scoring == Scoring::Modern
    }

    pub fn first_level(&self) -> Level {
        *self.starting_levels.start()
    }

    pub fn last_starting_level(&self) -> Level {
        *self.starting_levels.end()
    }

    /// The handling that applies when a player asks for `wanted`.
    pub(super) fn handling(&self, wanted: Handling) -> Handling {
        match self.shifting {
            Shifting::Tuned => wanted,
            Shifting::Fixed { das, arr, .. } => Handling { das, arr, ..Handling::default() },
        }
    }
}
