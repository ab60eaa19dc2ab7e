//! Every rule of a game, as one value.

use std::fmt;
use std::ops::RangeInclusive;

use super::blocks::{Form, Orientation, PieceSet};
use super::board::VISIBLE_HEIGHT;
use super::clear::Clear;
use super::garbage::GarbageRules;
use super::handling::{Button, Handling};
use super::level::{Level, Levelling};
use super::lock_delay::LockDelay;
use super::lookup::Lookup;
use super::piece::Piece;
use super::random::RandomizerKind;
use super::rotation::Kicks;
use super::scoring::{AttackTable, Scoring};
use super::tile::Colour;
use super::time::Micros;
use crate::i18n::{Message, ToMessage};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Locking {
    /// After a delay at rest, which moves and rotations can reset.
    AfterDelay(LockDelay),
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
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EntryDelay {
    /// By the locked piece's lowest row.
    pub by_row: Lookup<Micros>,
    /// More, if rows cleared.
    pub after_clear: Micros,
}

impl EntryDelay {
    pub fn only_after_clear(after_clear: Micros) -> Self {
        Self { by_row: Lookup::new([Micros::ZERO]), after_clear }
    }

    pub fn after(&self, lowest_row: i8, clear: &Clear) -> Micros {
        let more = if clear.rows > 0 { self.after_clear } else { Micros::ZERO };
        self.by_row.at(lowest_row as u32) + more
    }
}

/// A built-in rule set, whatever its revision: what settings, records and flags hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RuleSetName(pub(super) &'static str);

impl ToMessage for RuleSetName {
    fn to_message(&self) -> Message {
        Message::named(format!("rules-{}", self.0))
    }
}

impl RuleSetName {
    /// One line on how it plays.
    pub fn summary(self) -> Message {
        Message::named(format!("rules-{}-summary", self.0))
    }

    pub fn as_str(self) -> &'static str {
        self.0
    }
}

impl fmt::Display for RuleSetName {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(self.0)
    }
}

/// Only one that passes `validate` may be played; `validate.rs` has the limits of each number.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RuleSet {
    pub name: RuleSetName,
    /// A fix to a rule is a new revision, and the old one stays for the replays made under it.
    pub revision: u16,
    /// How many of the next pieces are known, from 1 to `MOST_PREVIEWS`.
    pub previews: usize,
    /// Unless the settings say otherwise.
    pub shows_ghost: bool,
    /// The levels that a player may start from.
    pub starting_levels: RangeInclusive<Level>,
    /// One of the block tables in `blocks.rs`.
    pub pieces: PieceSet,
    /// The order that they are dealt in.
    pub randomizer: RandomizerKind,
    /// Each piece takes one of these at random; with none, its type's colour.
    pub(super) random_colours: Vec<Colour>,
    /// Those that do nothing, such as hold.
    pub(super) missing_buttons: Vec<Button>,
    /// Where a blocked rotation is tried next, and whether there are T-spins.
    pub kicks: Kicks,
    /// Kicks upwards for each piece, so that none can be kept aloft for ever.
    pub(super) most_climbs: u8,
    /// A blocked spawn is tried again one row up.
    pub(super) spawn_may_rise: bool,
    /// A lock wholly above the visible board that clears nothing ends the game.
    pub(super) lock_out: bool,
    /// The time to fall one row, from level 0 on.
    pub(super) gravity: Lookup<Micros>,
    /// How lines raise the level.
    pub(super) levelling: Levelling,
    /// How a held direction repeats.
    pub(super) shifting: Shifting,
    pub(super) soft_drop: SoftDrop,
    pub(super) locking: Locking,
    pub(super) entry_delay: EntryDelay,
    /// The points for clears and drops.
    pub scoring: Scoring,
    /// With none, no clear sends garbage.
    pub(super) attack: Option<AttackTable>,
    /// How garbage that is received waits and rises.
    pub garbage: GarbageRules,
}

impl RuleSet {
    /// As many as the screen has room for.
    pub const MOST_PREVIEWS: u8 = 5;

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

    /// The rows of garbage that a lock sends.
    #[inline]
    pub fn attack_of(&self, clear: &Clear) -> u32 {
        self.attack.as_ref().map_or(0, |table| table.rows(clear))
    }

    /// Whether a piece can spin, and scores for it.
    pub fn has_spins(&self) -> bool {
        self.scoring.rewards_spins()
            && self.pieces.forms.iter().any(|form| self.kicks.can_spin(form.kind))
    }

    pub fn has_spins_and_attack(&self) -> bool {
        self.has_spins() && self.attack.is_some()
    }

    pub(super) fn has_back_to_back(&self) -> bool {
        let Scoring { back_to_back_percent, perfect_clear, back_to_back_perfect_clear, .. } =
            self.scoring;
        back_to_back_percent > 0
            || back_to_back_perfect_clear != perfect_clear
            || self.attack.as_ref().is_some_and(|table| table.back_to_back > 0)
    }

    pub(super) fn lock_delay(&self) -> Option<LockDelay> {
        match self.locking {
            Locking::AfterDelay(delay) => Some(delay),
            Locking::OnBlockedFall => None,
        }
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
