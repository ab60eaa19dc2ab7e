//! Finds the reason that one move is worse than another, by playing both lines through.

use super::line::{Fate, Line, after_clear};
use super::reason::{NotableClear, Reason};
use super::stack::{HIGH, Stack};
use crate::bot::{Objective, Observation};
use crate::engine::{Cell, Ending, Game, Kind, Lock, Spin, WIDTH};

/// A clear that the player makes this many pieces later than the better line was not missed.
const GRACE: usize = 3;
/// Below this height, a stack that is built for quads is in no need of a small clear.
const SAFE: i8 = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MarkedLine {
    Played,
    Better,
}

/// A reason, and the cells that it is about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    pub reason: Reason,
    pub line: MarkedLine,
    /// The move of that line, from 0, on whose board the cells are.
    pub step: usize,
    pub cells: Vec<Cell>,
}

pub(super) struct Comparison<'a> {
    pub game: &'a Game,
    /// The move that was played, with the best that could follow it.
    pub at_best: Line,
    /// The same move, with what the player did next.
    pub really: Line,
    pub better: Line,
    /// The lines whose clears can show that the move was part of a plan.
    pub set_ups: Vec<Line>,
    /// The first of them is what the player did.
    pub is_hindsight: bool,
}

type Check<'a> = fn(&Comparison<'a>) -> Option<Explanation>;

fn on_played(reason: Reason, cells: impl IntoIterator<Item = Cell>) -> Explanation {
    Explanation { reason, line: MarkedLine::Played, step: 0, cells: cells.into_iter().collect() }
}

fn cleared_cells(lock: &Lock) -> Vec<Cell> {
    lock.rows.iter().flat_map(|y| (0..WIDTH).map(move |x| Cell { x, y })).collect()
}

/// The open cells that a move leaves covered, on the board that it was made on.
fn newly_covered(line: &Line) -> Vec<Cell> {
    let (lock, before, after) =
        (line.first(), Stack::of(line.first().before.rows()), line.stack(0));
    let is_new =
        |&cell: &Cell| !before.is_covered(cell) && lock.piece.cells().all(|own| own != cell);
    let is_covered =
        |&cell: &Cell| after_clear(lock, cell).is_some_and(|cell| after.is_covered(cell));
    before.empty_cells().filter(is_new).filter(is_covered).collect()
}

/// Of the prizes among its first moves.
fn worth(line: &Line, pieces: usize) -> u32 {
    line.locks.iter().take(pieces).map(|lock| NotableClear::of(lock).worth()).sum()
}

impl<'a> Comparison<'a> {
    /// The first that holds. What the move itself did comes before what it gave up.
    pub fn explain(&self) -> Option<Explanation> {
        if self.builds_a_slot() {
            return self.topped_out();
        }
        let is_whole = !self.better.is_cut_short && !self.at_best.is_cut_short;
        // What the better line gains is worth pointing out only if it can be seen through, and leaves no mess.
        let gain =
            |check: Check<'a>| check(self).filter(|_| is_whole && self.is_better_line_tidy());
        self.topped_out()
            .or_else(|| self.takes_longer())
            .or_else(|| self.missed_prize().filter(|found| found.step == 0))
            .or_else(|| self.blocked_well())
            .or_else(|| self.covered(Fate::StaysCovered))
            .or_else(|| self.closed_opening())
            .or_else(|| self.unless_it_paid(Self::piled_on_hole))
            .or_else(|| self.unless_it_paid(Self::too_high))
            .or_else(|| gain(Self::broke_back_to_back))
            .or_else(|| gain(Self::broke_combo))
            .or_else(|| self.unless_it_paid(|it| it.covered(Fate::UsedBySpin)))
            .or_else(|| self.unless_it_paid(Self::made_pit))
            .or_else(|| self.unless_it_paid(Self::no_place))
            .or_else(|| gain(Self::cleared_too_soon))
            .or_else(|| gain(Self::missed_prize))
            .or_else(|| gain(|it| it.unless_it_paid(Self::dug_less)))
            .or_else(|| self.unless_it_paid(Self::built_peak))
    }

    /// A shape is no fault if it was part of a set-up that gives as much as the better line.
    fn unless_it_paid(&self, check: Check<'a>) -> Option<Explanation> {
        let worth = |line| worth(line, self.better.locks.len());
        let has_paid = self.is_scored()
            && self.set_ups.iter().any(|own| worth(own) >= worth(&self.better).max(1));
        check(self).filter(|_| !has_paid)
    }

    /// As after a skim: the player's next clear or two open it again.
    fn is_soon_reopened(&self, cell: Cell) -> bool {
        let is_planned = self.is_hindsight || self.played().clear.rows > 0;
        is_planned
            && self
                .set_ups
                .first()
                .is_some_and(|line| line.fate_within(GRACE, cell) == Fate::Reopened)
    }

    /// Whether the move leaves a slot for a T-spin double or triple that was not there, as good as any
    /// that the better move leaves. It counts whether or not a T is in sight.
    fn builds_a_slot(&self) -> bool {
        let rules = &self.game.position().rules;
        let rows_of_slot = |stack: Stack| {
            let piece = rules.new_piece(rules.pieces.form(Kind::T)?);
            let observation = Observation {
                rows: stack.rows(),
                piece,
                may_hold: false,
                ..Observation::of(self.game)?
            };
            let spins = observation
                .placements()
                .into_iter()
                .filter(|placement| placement.spin == Spin::Full);
            spins
                .map(|spin| (stack.cells() + 4 - stack.after(spin.piece).cells()) / WIDTH as u32)
                .max()
        };
        let own = rows_of_slot(self.at_best.stack(0));
        let better = rows_of_slot(self.better.stack(0)).max(Some(self.better.first().clear.rows));
        self.has_chains() && own >= Some(2) && own > rows_of_slot(self.before()) && own >= better
    }

    fn is_for_a_spin(&self, cell: Cell) -> bool {
        self.set_ups.iter().any(|line| line.fate(cell) == Fate::UsedBySpin)
    }

    fn is_better_line_tidy(&self) -> bool {
        let moves = self.better.locks.len();
        self.better.mess(moves) <= self.really.mess(moves)
    }

    fn objective(&self) -> Objective {
        Objective::of(self.game.position())
    }

    /// Whether some clears are worth more than their rows.
    fn is_scored(&self) -> bool {
        !matches!(self.objective(), Objective::Lines | Objective::Dig)
    }

    fn has_chains(&self) -> bool {
        self.is_scored() && self.game.position().rules.has_spins_and_attack()
    }

    fn before(&self) -> Stack {
        Stack::of(self.game.position().board.rows())
    }

    fn played(&self) -> &Lock {
        self.at_best.first()
    }

    fn on_better(&self, reason: Reason, step: usize) -> Explanation {
        Explanation {
            reason,
            line: MarkedLine::Better,
            step,
            cells: cleared_cells(&self.better.locks[step]),
        }
    }

    fn topped_out(&self) -> Option<Explanation> {
        // With unseen pieces or garbage, a player can outlive the search's best line.
        let is_true = self.at_best.tops_out()
            && self.really.tops_out()
            && self.really.locks.len() <= self.at_best.locks.len();
        (is_true && !self.better.tops_out())
            .then(|| on_played(Reason::ToppedOut, self.played().piece.cells()))
    }

    fn takes_longer(&self) -> Option<Explanation> {
        let finishes = |line: &Line| line.ending == Some(Ending::Finished);
        let pieces = self.at_best.locks.len() + usize::from(!finishes(&self.at_best));
        let more = pieces.checked_sub(self.better.locks.len()).filter(|&more| more > 0)?;
        (!self.is_scored() && finishes(&self.better))
            .then(|| self.on_better(Reason::TakesLonger(more as u32), self.better.locks.len() - 1))
    }

    /// The better line's first prize that is beyond both what the move allowed and what the player made.
    fn missed_prize(&self) -> Option<Explanation> {
        let pieces = self.better.locks.len();
        let own = worth(&self.at_best, pieces).max(worth(&self.really, pieces + GRACE));
        let is_matched = |step: usize| {
            let is_as_good = |lock: &Lock| {
                NotableClear::of(lock).worth() >= NotableClear::of(&self.better.locks[step]).worth()
            };
            // One that was there for the taking is matched only by one that follows at once.
            let window = if step == 0 { GRACE } else { pieces + GRACE };
            [&self.at_best, &self.really]
                .iter()
                .any(|line| line.locks.iter().take(window).any(is_as_good))
        };
        let is_prize = |&step: &usize| NotableClear::of(&self.better.locks[step]).worth() > 0;
        let step = (0..pieces).filter(is_prize).find(|&step| !is_matched(step))?;
        let prize = NotableClear::of(&self.better.locks[step]);
        let is_spent = prize.piece == self.played().piece.kind()
            && matches!(prize.piece, Kind::I | Kind::T)
            && self.better.locks[..step].iter().all(|lock| lock.piece.kind() != prize.piece);
        let reason = match step {
            0 => Reason::MissedClear(prize),
            _ if is_spent && !prize.clear.perfect_clear => Reason::SpentPiece(prize),
            _ => Reason::MissedSetup(prize, step as u32),
        };
        (self.is_scored() && worth(&self.better, pieces) > own)
            .then(|| self.on_better(reason, step))
    }

    /// Whether a cell that the move covered is no part of a spin, and the better line does not cover it at once too.
    fn is_harmed(&self, cell: Cell) -> bool {
        !self.is_for_a_spin(cell)
            && [self.better.fate_within(2, cell), self.better.fate(cell)] != [Fate::StaysCovered; 2]
    }

    fn blocked_well(&self) -> Option<Explanation> {
        let (well, covered) = (self.before().well(), newly_covered(&self.at_best));
        let blocked = Vec::from_iter(covered.into_iter().filter(|cell| well.contains(cell)));
        (blocked.len() >= 3 && self.is_harmed(blocked[0]))
            .then(|| on_played(Reason::BlockedWell, blocked))
    }

    /// `least` is what the best line after the move must leave of one of the cells, at least.
    fn covered(&self, least: Fate) -> Option<Explanation> {
        let mut cells = newly_covered(&self.at_best);
        cells.retain(|&cell| !self.is_for_a_spin(cell) && !self.is_soon_reopened(cell));
        let costs = |&cell: &Cell| self.is_harmed(cell) && self.at_best.fate(cell) >= least;
        let others = newly_covered(&self.better);
        let lasting = |line: &Line, cells: &[Cell]| {
            cells.iter().filter(|&&cell| line.fate(cell) == Fate::StaysCovered).count()
        };
        let is_more =
            others.iter().filter(|&&cell| self.better.fate(cell) != Fate::UsedBySpin).count()
                < cells.len()
                || lasting(&self.better, &others) < lasting(&self.at_best, &cells);
        (cells.iter().any(costs) && is_more)
            .then(|| on_played(Reason::CoveredHoles(cells.len() as u32), cells))
    }

    fn closed_opening(&self) -> Option<Explanation> {
        let before = self.before();
        let seals = |line: &Line, cell| {
            after_clear(line.first(), cell).is_some_and(|cell| line.stack(0).is_sealed(cell))
        };
        let is_closed = |&cell: &Cell| {
            before.is_covered(cell)
                && !before.is_sealed(cell)
                && seals(&self.at_best, cell)
                && !self.is_for_a_spin(cell)
                && !self.is_soon_reopened(cell)
                && !seals(&self.better, cell)
                && self.better.fate(cell) != Fate::StaysCovered
        };
        let cells = Vec::from_iter(before.empty_cells().filter(is_closed));
        (!cells.is_empty()).then(|| on_played(Reason::ClosedOpening(cells.len() as u32), cells))
    }

    /// On one of the next holes to dig out. One cell more counts only if the better line opens the hole.
    fn piled_on_hole(&self) -> Option<Explanation> {
        const NEXT_HOLES: usize = 2;
        let before = self.before();
        // Where only points count, an old hole can wait.
        if self.objective() == Objective::Points {
            return None;
        }
        let mut holes = Vec::from_iter(before.empty_cells().filter(|&cell| before.is_sealed(cell)));
        holes.reverse();
        holes.dedup_by_key(|hole| hole.x);
        let is_buried = |&hole: &Cell| {
            let (old, opens) = (before.top_of(hole.x) - hole.y - 1, |line: &Line| {
                line.fate(hole) != Fate::StaysCovered
            });
            let added = self.at_best.lids(hole).next().map_or(0, |lid| lid - old);
            let keeps_off =
                self.better.lids(hole).take(GRACE).take_while(|&lid| lid > 0).all(|lid| lid <= old);
            keeps_off && !opens(&self.at_best) && added >= if opens(&self.better) { 1 } else { 2 }
        };
        holes
            .into_iter()
            .take(NEXT_HOLES)
            .find(is_buried)
            .map(|hole| on_played(Reason::PiledOnHole, [hole]))
    }

    fn too_high(&self) -> Option<Explanation> {
        let peak = |line: &Line| (0..line.locks.len()).map(|step| line.stack(step).height()).max();
        let (own, better) = (self.at_best.stack(0).height(), self.better.stack(0).height());
        let is_higher = own > HIGH
            && own > better.max(self.before().height())
            && peak(&self.at_best) > peak(&self.better).map(|peak| peak + 1);
        is_higher.then(|| on_played(Reason::TooHigh, self.played().piece.cells()))
    }

    fn broke_back_to_back(&self) -> Option<Explanation> {
        let breaks = |lock: &Lock| lock.clear.broken_chain() > 0;
        let is_used = self.better.locks.iter().any(|lock| lock.clear.back_to_back);
        (self.has_chains()
            && breaks(self.played())
            && is_used
            && !self.better.locks.iter().any(breaks))
        .then(|| on_played(Reason::BrokeBackToBack, cleared_cells(self.played())))
    }

    fn broke_combo(&self) -> Option<Explanation> {
        let combo = self.better.locks.iter().take_while(|lock| lock.clear.rows > 0).count();
        let is_long = self.game.position().tally.chain.combo >= 2 && combo >= 2;
        (self.has_chains() && is_long && self.played().clear.rows == 0)
            .then(|| self.on_better(Reason::BrokeCombo, 0))
    }

    fn made_pit(&self) -> Option<Explanation> {
        let (old, pits) = (self.before().pits(), self.at_best.stack(0).pits());
        let is_another = pits.len() > old.len().max(self.better.stack(0).pits().len()).max(1);
        let new = pits
            .into_iter()
            .filter(|pit| old.iter().all(|old| old[0].x != pit[0].x))
            .min_by_key(Vec::len)?;
        (is_another && self.played().clear.rows == 0).then(|| on_played(Reason::MadePit, new))
    }

    /// For the piece that the player played next, where the best line has no place for its next one either.
    fn no_place(&self) -> Option<Explanation> {
        let (rules, rest) =
            (&self.game.position().rules, Line::of_locks(self.really.locks[1..].to_vec())?);
        let kind = rest.first().piece.kind();
        let has_place = |line: &Line, kind| line.stack(0).has_place_for(rules, kind);
        let is_seen = self
            .at_best
            .locks
            .get(1)
            .is_some_and(|lock| !has_place(&self.at_best, lock.piece.kind()));
        let cells = newly_covered(&rest);
        let is_true = !has_place(&self.at_best, kind)
            && has_place(&self.better, kind)
            && newly_covered(&self.better).is_empty();
        let is_hole = |&cell: &Cell| rest.fate(cell) != Fate::UsedBySpin;
        (is_seen && is_true && cells.iter().any(is_hole))
            .then(|| Explanation { step: 1, ..on_played(Reason::NoPlaceFor(kind), cells) })
    }

    fn cleared_too_soon(&self) -> Option<Explanation> {
        let (before, clear) = (self.before(), self.played().clear);
        let burns =
            (1..4).contains(&clear.rows) && clear.spin == Spin::None && !clear.perfect_clear;
        let is_needless = before.height() < SAFE
            && before.covered() == 0
            && self.game.position().incoming.rows() == 0;
        // With one next piece, no line is long enough to show the bigger clear.
        let pays = self.better.locks.len() <= 2 || self.missed_prize().is_some();
        let keeps = self.better.first().clear.rows == 0 && self.better.stack(0).covered() == 0;
        (self.is_scored() && burns && is_needless && keeps && pays)
            .then(|| on_played(Reason::ClearedTooSoon, cleared_cells(self.played())))
    }

    fn built_peak(&self) -> Option<Explanation> {
        const STEEP: i8 = 3;
        let (own, piece) = (self.at_best.stack(0), self.played().piece);
        let mut sides =
            [piece.left() - 1, piece.right() + 1].into_iter().filter(|x| (0..WIDTH).contains(x));
        let stands_out = self.played().clear.rows == 0
            && sides.all(|x| piece.top() + 1 - own.top_of(x) >= STEEP);
        let is_rougher =
            own.roughness() >= self.better.stack(0).roughness().max(self.before().roughness()) + 4;
        (stands_out && is_rougher).then(|| on_played(Reason::RoughSurface, piece.cells()))
    }

    fn dug_less(&self) -> Option<Explanation> {
        let pieces = self.better.locks.len();
        let dug =
            |line: &Line| line.locks.iter().take(pieces).map(Lock::garbage_cleared).sum::<u32>();
        let fewer = dug(&self.better).checked_sub(dug(&self.at_best).max(dug(&self.really)))?;
        let step = self.better.locks.iter().position(|lock| lock.garbage_cleared() > 0)?;
        let shown = dug(&self.better) - dug(&self.really);
        (fewer > 0).then(|| self.on_better(Reason::FewerLines(shown), step))
    }
}
