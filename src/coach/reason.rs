//! What can be wrong with a move, in a player's terms, and the habit that each fault belongs to.

use strum::VariantArray;

use super::grade::{Loss, MoveGrade};
use crate::engine::{Clear, Kind, Lock, Spin};

/// A clear that is worth naming, and the piece that makes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NotableClear {
    pub clear: Clear,
    pub piece: Kind,
}

impl NotableClear {
    pub fn of(lock: &Lock) -> Self {
        Self { clear: lock.clear, piece: lock.piece.kind() }
    }

    /// Roughly the lines that it sends. Only full spins, quads and perfect clears have any.
    pub(super) fn worth(self) -> u32 {
        match self.clear {
            Clear { perfect_clear: true, .. } => 10,
            Clear { spin: Spin::Full, rows, .. } => 2 * rows,
            Clear { rows: 4.., .. } => 4,
            _ => 0,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Reason {
    ToppedOut,
    /// The race takes so many more pieces to finish.
    TakesLonger(u32),
    /// The better move made it.
    MissedClear(NotableClear),
    BlockedWell,
    CoveredHoles(u32),
    /// These were under an overhang already, and could be reached from the side.
    ClosedOpening(u32),
    PiledOnHole,
    TooHigh,
    BrokeCombo,
    BrokeBackToBack,
    /// The better line keeps the piece, and makes this with it.
    SpentPiece(NotableClear),
    /// The better line makes it, this many pieces later.
    MissedSetup(NotableClear, u32),
    ClearedTooSoon,
    /// Rows of garbage, with the pieces that could be seen.
    FewerLines(u32),
    NoPlaceFor(Kind),
    MadePit,
    /// Much steeper than the better move leaves it.
    RoughSurface,
}

/// Stored by its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Habit {
    Holes,
    Well,
    Digging,
    Height,
    MissedClears,
    Chains,
    Combos,
    Surface,
    Finish,
}

impl Reason {
    pub fn habit(self) -> Habit {
        match self {
            Self::CoveredHoles(_) | Self::ClosedOpening(_) => Habit::Holes,
            Self::BlockedWell => Habit::Well,
            Self::PiledOnHole | Self::FewerLines(_) => Habit::Digging,
            Self::ToppedOut | Self::TooHigh => Habit::Height,
            Self::MissedClear(_) | Self::MissedSetup(..) | Self::SpentPiece(_) => {
                Habit::MissedClears
            }
            Self::BrokeBackToBack | Self::ClearedTooSoon => Habit::Chains,
            Self::BrokeCombo => Habit::Combos,
            Self::NoPlaceFor(_) | Self::MadePit | Self::RoughSurface => Habit::Surface,
            Self::TakesLonger(_) => Habit::Finish,
        }
    }

    /// How much of a loss it accounts for. Plain harm counts in full. What players could argue over
    /// counts only from a mistake on, and a chance that was not taken only from a blunder on.
    pub(super) fn counted(self, loss: Loss) -> Loss {
        let (half, most) = (Loss(loss.0 / 2), MoveGrade::Mistake.most_loss());
        match self {
            // One more piece is one more piece, however the search came by it.
            Self::TakesLonger(more) => loss.min(Loss(more.saturating_mul(100) - 1)),
            Self::ToppedOut | Self::MissedClear(_) | Self::BlockedWell | Self::CoveredHoles(_) => {
                loss
            }
            _ if loss.grade() < MoveGrade::Mistake => loss.min(MoveGrade::Good.most_loss()),
            Self::ClosedOpening(_) | Self::PiledOnHole | Self::TooHigh => loss,
            Self::MissedSetup(..) | Self::BrokeCombo if loss.grade() < MoveGrade::Blunder => {
                MoveGrade::Good.most_loss()
            }
            Self::MissedSetup(..) | Self::BrokeCombo => half.min(most),
            Self::MadePit | Self::RoughSurface | Self::FewerLines(1) => half.min(most),
            _ => loss.min(most),
        }
    }

    /// Each that the coach can give, as far as its counts are likely to go.
    pub fn all() -> impl Iterator<Item = Self> {
        use Reason::*;
        let clear = |spin| (1..=4).map(move |rows| Clear { rows, spin, ..Clear::default() });
        let perfect = Clear { rows: 1, perfect_clear: true, ..Clear::default() };
        let clears =
            [Spin::None, Spin::Mini, Spin::Full].into_iter().flat_map(clear).chain([perfect]);
        let prizes = clears.flat_map(|clear| {
            Kind::VARIANTS.iter().map(move |&piece| NotableClear { clear, piece })
        });
        let missed = |prize| {
            (1..=8)
                .map(move |later| MissedSetup(prize, later))
                .chain([MissedClear(prize), SpentPiece(prize)])
        };
        let counted = |count| {
            [CoveredHoles(count), ClosedOpening(count), FewerLines(count), TakesLonger(count)]
        };
        [
            ToppedOut,
            BlockedWell,
            PiledOnHole,
            TooHigh,
            BrokeCombo,
            BrokeBackToBack,
            ClearedTooSoon,
            MadePit,
            RoughSurface,
        ]
        .into_iter()
        .chain(prizes.filter(|prize| prize.worth() > 0).flat_map(missed))
        .chain((1..=40).flat_map(counted))
        .chain(Kind::VARIANTS.iter().map(|&kind| NoPlaceFor(kind)))
    }
}
