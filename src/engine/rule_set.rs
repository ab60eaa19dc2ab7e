//! Every rule of a game, as one value.

use super::attack::{AttackRules, Attacks};
use super::blocks::{Form, Orientation, PieceSet};
use super::board::{HEIGHT, VISIBLE_HEIGHT};
use super::clear::{Chain, Clear};
use super::garbage::GarbageRules;
use super::handling::{Button, Handling};
use super::kicks::Kicks;
use super::level::{Level, LevelRise, Levelling};
use super::lock_delay::Locking;
use super::lookup::Lookup;
use super::piece::Piece;
use super::pressure::{Multiplier, Pressure};
use super::random::RandomizerKind;
use super::rule_name::{CustomId, RuleSetName, RulesId};
use super::scoring::Scoring;
use super::spin::{Spin, SpinRule};
use super::tile::Colour;
use super::time::Micros;
use super::timing::{EntryDelay, ShiftKind, Shifting, SoftDrop, SoftDropKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum HoldRule {
    Off,
    /// For each piece that locks.
    Once,
    Unlimited,
}

/// What happens to a new piece that overlaps the stack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum BlockedSpawn {
    EndsGame,
    /// It is tried again one row up.
    OneRowUp,
    /// Just after a clear it is lifted until it fits.
    LiftedAfterClear,
    /// It can be moved free, and the game ends only if it locks there.
    Overlaps,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum GhostRule {
    Off,
    On,
    #[strum(serialize = "below-level-100")]
    BelowLevel100,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum StackRule {
    Visible,
    /// Each piece, some time after it locks.
    Fading,
    Invisible,
}

/// What the screen shows. None of it changes a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DisplayRules {
    /// Unless the settings say otherwise.
    pub ghost: GhostRule,
    pub stack: StackRule,
    /// For `StackRule::Fading`.
    pub fade_after: Micros,
    /// Quad rate, drought, burn, piece counts and the DAS meter.
    pub classic_figures: bool,
}

impl DisplayRules {
    pub const USUAL: Self = Self {
        ghost: GhostRule::On,
        stack: StackRule::Visible,
        fade_after: Micros::from_seconds(5),
        classic_figures: false,
    };

    pub fn shows_ghost(&self, level: Level) -> bool {
        match self.ghost {
            GhostRule::Off => false,
            GhostRule::On => true,
            GhostRule::BelowLevel100 => level < Level(100),
        }
    }
}

/// Only one that passes `validate` may be played. `fields/` has the name and the limits of each part.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RuleSet {
    /// Of a player's own rules, the built-in set that they start from.
    pub name: RuleSetName,
    /// A fix to a rule is a new revision, and the old one stays for the replays made under it.
    pub revision: u16,
    pub custom: Option<CustomId>,
    /// One of the block tables in `blocks.rs`.
    pub pieces: PieceSet,
    /// The order that they are dealt in.
    pub randomizer: RandomizerKind,
    /// How many of the next pieces are known, up to `MOST_PREVIEWS`.
    pub previews: usize,
    /// Each piece takes a colour at random, in place of its type's.
    pub(super) random_colours: bool,
    pub hold: HoldRule,
    pub(super) hard_drop: bool,
    pub(super) rotate_180: bool,
    /// A rotation key that is down rotates a new piece, whatever the player's handling says.
    pub(super) initial_rotation: bool,
    pub kicks: Kicks,
    /// Kicks upwards for each piece, so that none can be kept aloft for ever.
    pub(super) most_climbs: u8,
    pub spins: SpinRule,
    pub blocked_spawn: BlockedSpawn,
    /// A lock wholly above the visible board that clears nothing ends the game.
    pub lock_out: bool,
    /// Without it, a piece stays where it is put until it is dropped.
    pub has_gravity: bool,
    /// The time to fall one row, from level 0 on.
    pub(super) gravity: Lookup<Micros>,
    /// The levels that a player may start from.
    pub first_level: Level,
    pub last_starting_level: Level,
    pub levelling: Levelling,
    pub shifting: Shifting,
    pub soft_drop: SoftDrop,
    pub locking: Locking,
    pub(super) entry_delay: EntryDelay,
    /// The points for clears and drops.
    pub scoring: Scoring,
    /// A game earns a `Grade`.
    pub has_grades: bool,
    pub attack: AttackRules,
    /// How garbage that is received waits and rises.
    pub garbage: GarbageRules,
    pub(super) pressure: Pressure,
    pub display: DisplayRules,
}

impl RuleSet {
    /// As many as the screen has room for.
    pub const MOST_PREVIEWS: u8 = 5;

    pub fn id(&self) -> RulesId {
        self.custom.map_or(RulesId::BuiltIn(self.name), RulesId::Custom)
    }

    pub fn has(&self, button: Button) -> bool {
        match button {
            Button::Hold => self.hold != HoldRule::Off,
            Button::Hard => self.hard_drop,
            Button::Rotate180 => self.rotate_180,
            _ => true,
        }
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

    /// The row of a new piece's lowest cells, of the piece that appears highest.
    pub fn spawn_row(&self) -> i8 {
        self.pieces.forms.iter().map(|form| self.new_piece(form).bottom()).max().unwrap_or(0)
    }

    /// The places where a new piece is tried, in order. `after_clear` is of the last lock.
    pub fn entrances(
        &self,
        piece: Piece,
        after_clear: bool,
    ) -> impl Iterator<Item = Piece> + use<> {
        let highest = match self.blocked_spawn {
            BlockedSpawn::OneRowUp => 1,
            BlockedSpawn::LiftedAfterClear if after_clear => HEIGHT - 1 - piece.top(),
            _ => 0,
        };
        (0..=highest).map(move |dy| piece.moved(0, dy))
    }

    pub fn most_climbs(&self) -> u8 {
        self.most_climbs
    }

    /// Whether a new piece appears wholly above the visible board, and needs more room there.
    pub fn spawns_high(&self) -> bool {
        self.spawn_row() > VISIBLE_HEIGHT
    }

    /// Whether a lock with its lowest cell in this row ends the game.
    pub fn locks_out(&self, bottom: i8, clear: &Clear) -> bool {
        self.lock_out && clear.rows == 0 && bottom >= VISIBLE_HEIGHT
    }

    pub fn has_levels(&self) -> bool {
        self.levelling.rise != LevelRise::Never
    }

    /// Adds a lock to the chain, and says what it achieved. `Clear::cleared_garbage` is left to the caller.
    #[inline]
    pub fn clear(&self, chain: &mut Chain, rows: u32, spin: Spin, perfect_clear: bool) -> Clear {
        let is_promoted = self.spins == SpinRule::T && spin == Spin::Mini && rows >= 3;
        let spin = if is_promoted { Spin::Full } else { spin };
        let is_difficult = rows >= 4
            || spin != Spin::None
            || (perfect_clear && self.attack.perfect_clear_is_difficult);
        chain.extend(Clear { rows, spin, perfect_clear, ..Clear::default() }, is_difficult)
    }

    /// The rows of garbage that a lock sends, before a match has grown long.
    #[inline]
    pub fn attack_of(&self, clear: &Clear) -> u32 {
        self.attacks_of(clear, Multiplier::ONE).rows()
    }

    /// The rows of each attack of a lock, so far into a match.
    pub fn attacks_at(&self, clear: &Clear, elapsed: Micros) -> Attacks {
        self.attacks_of(clear, self.pressure.multiplier(elapsed))
    }

    #[inline]
    pub(super) fn attacks_of(&self, clear: &Clear, multiplier: Multiplier) -> Attacks {
        if self.has_attack() && clear.rows > 0 {
            self.attack.attacks(clear, multiplier)
        } else {
            Attacks::default()
        }
    }

    /// Whether a match can be played by it.
    pub fn has_attack(&self) -> bool {
        self.attack.is_on
    }

    /// Whether a piece can spin, and scores for it.
    pub fn has_spins(&self) -> bool {
        self.scoring.rewards_spins()
            && self.pieces.forms.iter().any(|form| self.spins.can_spin(form.kind))
    }

    pub fn has_spins_and_attack(&self) -> bool {
        self.has_spins() && self.has_attack()
    }

    pub fn has_back_to_back(&self) -> bool {
        let AttackRules { back_to_back, surge_from, .. } = self.attack;
        self.scoring.rewards_back_to_back() || (self.has_attack() && back_to_back + surge_from > 0)
    }

    /// The handling that applies when a player asks for `wanted`.
    pub(super) fn handling(&self, wanted: Handling) -> Handling {
        let (Shifting { kind, das, arr, .. }, mut handling) = (self.shifting, wanted);
        if kind != ShiftKind::Handling {
            handling = Handling { das, arr, ..Handling::default() };
            if self.soft_drop.kind == SoftDropKind::Handling {
                handling.soft_drop = wanted.soft_drop;
                handling.switches.prefer_soft_drop = wanted.switches.prefer_soft_drop;
            }
        }
        handling.switches.initial_rotation |= self.initial_rotation;
        handling
    }
}
