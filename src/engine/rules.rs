//! The five rule sets, as values.

use std::ops::RangeInclusive;

use super::blocks::{self, Form, Orientation, PieceSet};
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

#[derive(Debug)]
pub struct Rules {
    pub name: &'static str,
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
    pub(super) random_colours: &'static [Colour],
    pub(super) missing_buttons: &'static [Button],
    pub kicks: Kicks,
    /// A blocked spawn is tried again one row up.
    spawn_may_rise: bool,
    /// A lock wholly above the visible well that clears nothing ends the game.
    lock_out: bool,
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

/// A rule set is known by its name.
impl PartialEq for Rules {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Rules {}

impl Rules {
    pub const ALL: [&'static Self; 5] =
        [&Self::MODERN, &Self::CLASSIC, &Self::STEADY, &Self::RUSH, &Self::POCKET];

    pub const MODERN: Self = Self {
        name: "modern",
        revision: 1,
        summary: "Today's competitive game: hold, kicks and T-spins.",
        previews: 5,
        shows_ghost: true,
        starting_levels: Level(1)..=Level(30),
        pieces: blocks::MODERN,
        randomizer: RandomizerKind::Bag,
        random_colours: &[],
        missing_buttons: &[],
        kicks: Kicks::Srs,
        spawn_may_rise: true,
        lock_out: true,
        gravity: Gravity::MODERN,
        levelling: Levelling::LinesAboveStart,
        shifting: Shifting::Tuned,
        soft_drop: SoftDrop::Tuned,
        locking: Locking::AfterDelay,
        entry_delay: EntryDelay::None,
        scoring: Scoring::Modern,
        scores_at_new_level: false,
        drop_points: DropPoints { soft: 1, hard: 2 },
    };

    pub const CLASSIC: Self = Self {
        name: "classic",
        summary: "The 1989 console feel: no hard drop and no mercy.",
        shows_ghost: false,
        starting_levels: Level(0)..=Level(29),
        pieces: blocks::CLASSIC,
        randomizer: RandomizerKind::OneReroll,
        missing_buttons: &[Button::Hold, Button::Flip, Button::Hard],
        kicks: Kicks::None,
        gravity: Gravity::CLASSIC,
        levelling: Levelling::LateFirstRise,
        shifting: Shifting::Fixed {
            das: Micros::from_frames(16),
            arr: Micros::from_frames(6),
            retry: Micros::from_frames(1),
        },
        soft_drop: SoftDrop::Push { interval: Micros::from_frames(2) },
        entry_delay: EntryDelay::ByHeight,
        scores_at_new_level: true,
        drop_points: DropPoints { soft: 1, hard: 0 },
        ..Self::STEADY
    };

    pub const STEADY: Self = Self {
        name: "steady",
        revision: 1,
        summary: "A gentle climb: a little faster every ten lines.",
        previews: 1,
        shows_ghost: true,
        starting_levels: Level(0)..=Level(40),
        pieces: blocks::BOXED,
        randomizer: RandomizerKind::Uniform,
        random_colours: &[],
        missing_buttons: &[Button::Hold, Button::Flip],
        kicks: Kicks::LeftThenRight,
        spawn_may_rise: false,
        lock_out: false,
        gravity: Gravity::STEADY,
        levelling: Levelling::StartPlusLines,
        shifting: Shifting::Tuned,
        soft_drop: SoftDrop::Tuned,
        locking: Locking::OnBlockedFall,
        entry_delay: EntryDelay::AfterClear(Micros::from_millis(300)),
        scoring: Scoring::Rows([40, 100, 300, 1200]),
        scores_at_new_level: false,
        drop_points: DropPoints { soft: 0, hard: 0 },
    };

    pub const RUSH: Self = Self {
        name: "rush",
        summary: "Speed follows score: every 1,000 points is faster.",
        starting_levels: Level(0)..=Level(9),
        kicks: Kicks::None,
        gravity: Gravity::RUSH,
        levelling: Levelling::Score,
        scoring: Scoring::Rows([100, 300, 500, 800]),
        ..Self::STEADY
    };

    pub const POCKET: Self = Self {
        name: "pocket",
        summary: "A brick-game handheld: six shapes, one speed.",
        starting_levels: Level(0)..=Level(0),
        pieces: blocks::POCKET,
        random_colours: &[Colour::Red, Colour::Green, Colour::Blue, Colour::Yellow],
        kicks: Kicks::None,
        gravity: Gravity::POCKET,
        levelling: Levelling::None,
        scoring: Scoring::Rows([1, 2, 3, 4]),
        ..Self::STEADY
    };

    pub fn named(name: &str) -> Result<&'static Self, UnknownRules> {
        let found = Self::ALL.into_iter().find(|rules| rules.name.eq_ignore_ascii_case(name));
        found.ok_or_else(|| UnknownRules(name.to_owned()))
    }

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
    pub fn entrances(&self, piece: Piece) -> impl Iterator<Item = Piece> {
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

    /// The handling that applies when a player asks for `wanted`.
    pub(super) fn handling(&self, wanted: Handling) -> Handling {
        match self.shifting {
            Shifting::Tuned => wanted,
            Shifting::Fixed { das, arr, .. } => Handling { das, arr, ..Handling::default() },
        }
    }
}

#[derive(Debug, thiserror::Error)]
#[error("unknown rules {0:?}; choose from {names}", names = Rules::ALL.map(|rules| rules.name).join(", "))]
pub struct UnknownRules(String);
