//! What is wrong with a move, in a player's terms: the first thing that is true of it and not of the better one.

use strum::VariantArray;

use super::forecast::forecast;
use super::stack::Stack;
use crate::bot::{Objective, Placement};
use crate::engine::{Clear, Ending, Game, Kind, Lock, Spin};

/// A stack this high is near the top.
const HIGH: i8 = 13;

/// A clear that is worth naming, and the piece that makes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Prize {
    pub clear: Clear,
    pub piece: Kind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Reason {
    ToppedOut,
    /// The better move made it.
    MissedClear(Prize),
    BlockedWell,
    CoveredHoles(u32),
    PiledOnHole,
    TooHigh,
    BrokeCombo,
    BrokeBackToBack,
    /// The better line makes it, this many pieces later.
    MissedSetup(Prize, u32),
    NoPlaceFor(Kind),
    /// The better move kept it in hold.
    SpentPiece(Kind),
    ClearedTooSoon,
    /// How many fewer, with the pieces that could be seen.
    FewerLines(u32),
    MadePit,
    RoughSurface,
    LessPromise,
}

impl Reason {
    /// Each that the coach can give, as far as its counts are likely to go.
    pub fn all() -> impl Iterator<Item = Self> {
        use Reason::*;
        let clear = |spin| (1..=4).map(move |rows| Clear { rows, spin, ..Clear::default() });
        let perfect = Clear { rows: 1, perfect_clear: true, ..Clear::default() };
        let clears =
            [Spin::None, Spin::Mini, Spin::Full].into_iter().flat_map(clear).chain([perfect]);
        let prizes = clears.flat_map(|clear| {
            let pieces = if clear.spin == Spin::None { &[Kind::I] } else { Kind::VARIANTS };
            pieces.iter().map(move |&piece| Prize { clear, piece })
        });
        let missed =
            |prize| (1..=8).map(move |later| MissedSetup(prize, later)).chain([MissedClear(prize)]);
        [ToppedOut, BlockedWell, PiledOnHole, TooHigh, BrokeCombo, BrokeBackToBack]
            .into_iter()
            .chain([ClearedTooSoon, MadePit, RoughSurface, LessPromise])
            .chain(prizes.flat_map(missed))
            .chain((1..=40).flat_map(|count| [CoveredHoles(count), FewerLines(count)]))
            .chain(Kind::VARIANTS.iter().flat_map(|&kind| [NoPlaceFor(kind), SpentPiece(kind)]))
    }
}

/// A move and what follows it.
struct PlayedLine {
    locks: Vec<Lock>,
    /// After the first lock.
    game: Game,
    stack: Stack,
}

impl PlayedLine {
    fn of(game: &Game, line: &[Placement]) -> Option<Self> {
        let (locks, games): (Vec<_>, Vec<_>) = forecast(game, line).take(line.len()).unzip();
        let first = locks.first().filter(|lock| lock.piece.coincides_with(&line[0].piece))?;
        let stack = Stack::of(first.before.rows()).after(first.piece);
        Some(Self { game: games.into_iter().next()?, locks, stack })
    }

    fn clear(&self) -> Clear {
        self.locks[0].clear
    }

    fn tops_out(&self) -> bool {
        self.game.ending().is_some_and(|ending| ending != Ending::Finished)
    }

    /// The full spins, quads and perfect clears, by how many pieces come before each.
    fn prizes(&self) -> impl Iterator<Item = (u32, Prize)> {
        let is_prize = |clear: &Clear| {
            clear.perfect_clear || clear.rows >= 4 || (clear.rows > 0 && clear.spin == Spin::Full)
        };
        let prize = |lock: &Lock| Prize { clear: lock.clear, piece: lock.piece.kind() };
        (0..).zip(self.locks.iter().map(prize)).filter(move |prize| is_prize(&prize.1.clear))
    }

    /// The first of its prizes that the other way has nothing to match.
    fn prize_over(&self, other: &Self) -> Option<(u32, Prize)> {
        let matches = |own: Clear, other: Clear| {
            other.perfect_clear
                || (!own.perfect_clear && other.spin >= own.spin && other.rows >= own.rows)
        };
        self.prizes().find(|own| !other.prizes().any(|other| matches(own.1.clear, other.1.clear)))
    }

    fn lines(&self) -> u32 {
        self.locks.iter().map(|lock| lock.clear.rows).sum()
    }
}

impl Reason {
    pub(super) fn find(game: &Game, played: &[Placement], best: &[Placement]) -> Self {
        let ways = PlayedLine::of(game, played).zip(PlayedLine::of(game, best));
        let found = ways.and_then(|(own, best)| {
            Self::harm(game, &own, &best).or_else(|| Self::shortfall(game, &own, &best))
        });
        found.unwrap_or(Self::LessPromise)
    }

    /// What the move itself did.
    fn harm(game: &Game, own: &PlayedLine, best: &PlayedLine) -> Option<Self> {
        let before = Stack::of(game.position().board.rows());
        let caps_well = |way: &PlayedLine| {
            way.stack.covered() > before.covered()
                && before.well().is_some_and(|well| before.is_capped_by(way.locks[0].piece, well))
        };
        let newly = |count: fn(Stack) -> u32| count(own.stack).saturating_sub(count(before));
        let covers_more = [Stack::covered, Stack::sealed]
            .iter()
            .any(|&count| own.stack.excess(count, before, best.stack) > 0);
        let missed = best.prize_over(own).filter(|prize| {
            prize.0 == 0 && (is_scored(game) || own.clear().rows < prize.1.clear.rows)
        });
        let piles = matches!([own.stack, before, best.stack].map(Stack::lid), [Some(own), Some(before), best] if own > before && Some(own) > best);
        first_of([
            (own.tops_out() && !best.tops_out()).then_some(Self::ToppedOut),
            missed.map(|prize| Self::MissedClear(prize.1)),
            (caps_well(own) && !caps_well(best)).then_some(Self::BlockedWell),
            covers_more
                .then(|| Self::CoveredHoles(newly(Stack::covered).max(newly(Stack::sealed)))),
            (piles && before.sealed() > 0).then_some(Self::PiledOnHole),
            (own.stack.height() >= HIGH && own.stack.height() > best.stack.height())
                .then_some(Self::TooHigh),
        ])
    }

    /// What it gave up.
    fn shortfall(game: &Game, own: &PlayedLine, best: &PlayedLine) -> Option<Self> {
        let (position, is_scored) = (game.position(), is_scored(game));
        let has_chains = is_scored && position.rules.has_spins_and_attack();
        let keeps_chain = |way: &PlayedLine| way.game.position().tally.chain.has_back_to_back();
        let is_homeless = |&kind: &Kind| {
            !own.stack.has_place_for(&position.rules, kind)
                && best.stack.has_place_for(&position.rules, kind)
        };
        let coming = own
            .game
            .piece()
            .into_iter()
            .chain(own.game.position().previews().take(2))
            .map(|piece| piece.kind());
        let in_sight: Vec<_> = position
            .previews()
            .chain(game.piece())
            .chain(position.hold)
            .map(|piece| piece.kind())
            .collect();
        let spent = Some(own.locks[0].piece.kind()).filter(|&kind| {
            matches!(kind, Kind::I | Kind::T)
                && best.game.position().hold.is_some_and(|held| held.kind() == kind)
        });
        let (burns, fewer_lines) = (
            (1..4).contains(&own.clear().rows) && own.clear().spin == Spin::None,
            best.lines().saturating_sub(own.lines()),
        );
        first_of([
            (has_chains && best.clear().combo > 2 && own.clear().combo == 0)
                .then_some(Self::BrokeCombo),
            (has_chains
                && position.tally.chain.has_back_to_back()
                && keeps_chain(best)
                && !keeps_chain(own))
            .then_some(Self::BrokeBackToBack),
            best.prize_over(own)
                .filter(|prize| is_scored && prize.0 > 0)
                .map(|(later, prize)| Self::MissedSetup(prize, later)),
            coming.filter(|kind| in_sight.contains(kind)).find(is_homeless).map(Self::NoPlaceFor),
            spent.filter(|_| has_chains && own.locks[0].attack == 0).map(Self::SpentPiece),
            (is_scored && burns && best.clear().rows == 0).then_some(Self::ClearedTooSoon),
            (!is_scored && fewer_lines > 0).then_some(Self::FewerLines(fewer_lines)),
            (own.stack.pits() > best.stack.pits().max(1)).then_some(Self::MadePit),
            (own.stack.roughness() >= best.stack.roughness() + 3).then_some(Self::RoughSurface),
        ])
    }
}

/// Whether some clears are worth more than their rows.
fn is_scored(game: &Game) -> bool {
    !matches!(Objective::of(game.position()), Objective::Lines | Objective::Dig)
}

fn first_of<const COUNT: usize>(reasons: [Option<Reason>; COUNT]) -> Option<Reason> {
    reasons.into_iter().flatten().next()
}
