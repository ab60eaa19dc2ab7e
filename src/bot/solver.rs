//! Solves a puzzle, knowing its whole queue.
//!
//! It runs the beam search again and again, each time wider. A run that never had to drop a state
//! for want of room has tried every way to play, so if it finds nothing there is nothing.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::columns::{COLUMNS, Columns, FLOOR, bit_of, without_rows};
use super::cpu::at_full_speed;
use super::descent::Descent;
use super::eval::batch::{BATCH, Batch};
use super::eval::features::Conditions;
use super::eval::{NeuralNet, Weights};
use super::movegen::{Generator, PiecePos, SpawnEntry, Start};
use super::objective::{Evaluation, Objective};
use super::observation::Placement;
use super::odds::{Odds, Upcoming};
use super::route::play_at_once;
use super::state::SearchState;
use crate::engine::{BlockedSpawn, Button, Chain, Ending, Game, Goal, Kind, Task, TaskKind};

/// The widest takes about 150 MB.
const WIDTHS: [usize; 6] = [16, 128, 1024, 8192, 50_000, 200_000];
/// Of a queue that does not run out, beyond those that the goal itself needs.
const SPARE_PIECES: usize = 60;
/// States kept to read a solution back from, in all layers.
const MOST_STEPS: usize = 4_000_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    Solved(Vec<Placement>),
    /// Every way to play was tried.
    Impossible,
    /// It was stopped, or ran out of room. There may be a solution.
    NotFound,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct SolverNode {
    columns: Columns,
    hold: Option<Kind>,
    /// Pieces taken from the queue.
    taken: u16,
    /// The bits of the rows that hold garbage.
    garbage: u64,
    task: Task,
    /// The last lock cleared a row, under rules that then lift a blocked piece.
    after_clear: bool,
}

/// How a node was reached from one of the layer before.
#[derive(Clone, Copy)]
struct SolverStep {
    parent: u32,
    kind: Kind,
    spot: PiecePos,
}

struct SolverCandidate {
    score: Evaluation,
    node: SolverNode,
    step: SolverStep,
}

struct Solver {
    generator: Generator,
    queue: Vec<Kind>,
    runs_out: bool,
    root: SolverNode,
    /// Where the piece in play is, and whether it can still be held.
    start: Start,
    may_hold: bool,
}

/// Takes a puzzle with a piece in play, wherever that is. `stop` is asked often.
pub fn solve(game: &Game, stop: &dyn Fn() -> bool) -> Verdict {
    let position = game.position();
    let (Goal::Puzzle(task), Some(piece)) = (position.goal, game.piece()) else {
        return Verdict::NotFound;
    };
    let rules = &position.rules;
    let needed = task.count as usize * if task.kind == TaskKind::SpinLines { 7 } else { 3 };
    let queue =
        [piece.kind()].into_iter().chain(position.upcoming(needed + SPARE_PIECES)).collect();
    let garbage = position
        .board
        .garbage_rows()
        .iter()
        .filter(|_| task.kind == TaskKind::ClearGarbage)
        .map(|row| 1 << bit_of(row))
        .sum();
    let root = SolverNode {
        columns: Columns::of(position.board.rows()),
        hold: position.hold.map(|piece| piece.kind()),
        taken: 0,
        garbage,
        task,
        after_clear: position.tally.chain.combo > 0,
    };
    let solver = Solver {
        generator: Generator::new(rules),
        queue,
        runs_out: position.runs_out,
        root,
        start: Start::of(rules, &piece, SpawnEntry::PLAIN),
        may_hold: !game.hold_is_spent(),
    };
    for width in WIDTHS.into_iter().take_while(|_| !stop()) {
        match solver.run(width, stop) {
            // The generator knows nothing of the limit on kicks upwards, so the engine has the last word.
            Verdict::Solved(moves) if !solves(game, &moves) => {}
            Verdict::NotFound => {}
            verdict => return verdict,
        }
    }
    Verdict::NotFound
}

fn solves(game: &Game, moves: &[Placement]) -> bool {
    let mut game = game.clone();
    let played = moves.iter().all(|&placement| {
        game.await_piece();
        play_at_once(&mut game, placement)
    });
    played && game.ending() == Some(Ending::Finished)
}

impl Solver {
    fn run(&self, width: usize, stop: &dyn Fn() -> bool) -> Verdict {
        let (mut nodes, mut layers, mut is_whole) =
            (vec![self.root], Vec::<Vec<SolverStep>>::new(), true);
        let (mut spots, mut children) = (Vec::new(), Vec::new());
        while !nodes.is_empty() {
            let (mut candidates, mut seen, mut cutoff) =
                (Vec::new(), HashSet::new(), Evaluation(i32::MIN));
            for (parent, node) in (0..).zip(&nodes) {
                if parent % 64 == 0 && stop() {
                    return Verdict::NotFound;
                }
                // A queue that only seems to end proves nothing.
                is_whole &= self.runs_out || usize::from(node.taken) + 2 <= self.queue.len();
                self.expand(node, parent, &mut spots, &mut children);
                if let Some(last) = children.iter().find(|candidate| candidate.node.task.count == 0)
                {
                    return Verdict::Solved(self.read_back(&layers, last.step));
                }
                self.evaluate(&mut children);
                candidates.extend(
                    children.drain(..).filter(|candidate| {
                        candidate.score > cutoff && seen.insert(candidate.node)
                    }),
                );
                if candidates.len() >= 2 * width {
                    cutoff = keep_best(&mut candidates, width);
                    (is_whole, seen) =
                        (false, candidates.iter().map(|candidate| candidate.node).collect());
                }
            }
            layers.push(candidates.iter().map(|candidate| candidate.step).collect());
            nodes = candidates.into_iter().map(|candidate| candidate.node).collect();
            if layers.iter().map(Vec::len).sum::<usize>() > MOST_STEPS {
                return Verdict::NotFound;
            }
        }
        if is_whole { Verdict::Impossible } else { Verdict::NotFound }
    }

    /// Each piece that can be played, with the hold and the count of taken pieces that it leaves.
    fn choices(&self, node: &SolverNode) -> Vec<(Kind, Option<Kind>, u16)> {
        let (rest, taken) = (&self.queue[usize::from(node.taken)..], node.taken);
        match (rest, node.hold) {
            ([], Some(held)) if self.runs_out => vec![(held, None, taken)],
            // A piece with no room ends the game before it can be held.
            ([next, ..], _)
                if taken > 0
                    && self
                        .generator
                        .entrance(&node.columns, *next, node.after_clear)
                        .is_none() =>
            {
                vec![]
            }
            (&[next, ..], Some(held)) if held != next => {
                vec![(next, node.hold, taken + 1), (held, Some(next), taken + 1)]
            }
            (&[next, after, ..], None) if self.generator.rules.has(Button::Hold) => {
                vec![(next, None, taken + 1), (after, Some(next), taken + 2)]
            }
            (&[next, ..], hold) => vec![(next, hold, taken + 1)],
            ([], _) => vec![],
        }
    }

    fn expand(
        &self,
        node: &SolverNode,
        parent: u32,
        spots: &mut Vec<PiecePos>,
        children: &mut Vec<SolverCandidate>,
    ) {
        for (kind, hold, taken) in self.choices(node) {
            let is_in_play = (node.taken, taken, hold) == (0, 1, node.hold);
            if node.taken == 0 && !is_in_play && !self.may_hold {
                continue;
            }
            let entry = SpawnEntry { after_clear: node.after_clear, ..SpawnEntry::PLAIN };
            let start = if is_in_play { self.start } else { Start::Spawn(entry) };
            self.generator.generate(&node.columns, kind, start, spots);
            for spot in spots.drain(..) {
                let mut columns = node.columns;
                self.generator.table(kind).place(&mut columns, spot);
                let full = columns.clear_full_rows();
                let (clear, garbage) = (
                    self.generator.rules.clear(
                        &mut Chain::default(),
                        full.count_ones(),
                        spot.spin,
                        columns == Columns::EMPTY,
                    ),
                    without_rows(node.garbage, full),
                );
                let child = SolverNode {
                    columns,
                    hold,
                    taken,
                    garbage,
                    task: node.task.after(&clear, garbage != 0),
                    after_clear: full != 0
                        && self.generator.rules.blocked_spawn == BlockedSpawn::LiftedAfterClear,
                };
                if !self.generator.rules.locks_out(spot.bottom(), &clear)
                    && (child.task.count == 0 || self.has_hope(&child))
                {
                    children.push(SolverCandidate {
                        score: Evaluation(0),
                        node: child,
                        step: SolverStep { parent, kind, spot },
                    });
                }
            }
        }
    }

    /// It says no only where counting shows that the pieces left cannot do it.
    fn has_hope(&self, node: &SolverNode) -> bool {
        let left = || self.queue[usize::from(node.taken)..].iter().copied().chain(node.hold);
        if !self.runs_out {
            return true;
        }
        let cells_in = |rows: u64| {
            node.columns.0.iter().map(|column| (column & rows).count_ones()).sum::<u32>()
        };
        let upcoming: u32 =
            left().map(|kind| self.generator.table(kind).form.shapes[0].cells()).sum();
        let can_fill = |rows: u64| COLUMNS as u32 * rows.count_ones() <= cells_in(rows) + upcoming;
        let can_clear = || COLUMNS as u32 * node.task.count <= cells_in(!FLOOR) + upcoming;
        match node.task.kind {
            TaskKind::Lines => can_clear(),
            TaskKind::SpinLines => {
                can_clear() && left().any(|kind| self.generator.rules.spins.can_spin(kind))
            }
            TaskKind::PerfectClear => {
                can_fill(node.columns.0.iter().fold(0, |any, column| any | column) & !FLOOR)
            }
            TaskKind::ClearGarbage => can_fill(node.garbage),
            TaskKind::Survive => left().count() >= node.task.count as usize,
        }
    }

    fn evaluate(&self, candidates: &mut [SolverCandidate]) {
        let (objective, row) = match self.root.task.kind {
            TaskKind::SpinLines => (Objective::Points, Evaluation::hundredths(800)),
            TaskKind::ClearGarbage => (Objective::Dig, Evaluation::hundredths(200)),
            _ => (Objective::Lines, Evaluation::hundredths(250)),
        };
        let ((weights, class), pieces) =
            (Weights::nearest(&self.generator.rules, objective), self.generator.rules.pieces);
        let (network, mut batch) = (NeuralNet::of(weights), Batch::default());
        let conditions = Conditions { class, pieces, descent: Descent::Free, lines_at_stake: None };
        for candidates in candidates.chunks_mut(BATCH) {
            let rest = &self.queue[usize::from(candidates[0].node.taken)..];
            let upcoming = Upcoming { known: rest, odds: Odds::Even }.first(class.rules().previews);
            let shared_inputs = network.shared_inputs(&conditions.features(upcoming));
            for (lane, SolverCandidate { node, .. }) in candidates.iter().enumerate() {
                batch.set(
                    lane,
                    &SearchState {
                        columns: node.columns,
                        spare: node.hold,
                        chain: Chain::default(),
                        incoming: 0,
                        garbage: 0,
                        to_go: None,
                    },
                );
            }
            at_full_speed(
                self.generator.avx2,
                #[inline(always)]
                || batch.extract_features(),
            );
            for (lane, SolverCandidate { score, node, .. }) in candidates.iter_mut().enumerate() {
                let evaluation = network.evaluation(&network.sums(&batch, lane), &shared_inputs);
                let rows_to_go = match node.task.kind {
                    TaskKind::PerfectClear => node.columns.height().into(),
                    TaskKind::ClearGarbage => node.garbage.count_ones() as i32,
                    _ => node.task.count as i32,
                };
                *score = evaluation - Evaluation(row.0 * rows_to_go);
            }
        }
    }

    fn read_back(&self, layers: &[Vec<SolverStep>], last: SolverStep) -> Vec<Placement> {
        let mut steps = vec![last];
        for layer in layers.iter().rev() {
            steps.push(layer[steps[steps.len() - 1].parent as usize]);
        }
        steps
            .iter()
            .rev()
            .map(|step| Placement {
                piece: step.spot.applied_to(self.generator.new_piece(step.kind)),
                spin: step.spot.spin,
            })
            .collect()
    }
}

/// Gives the score of the last that is kept.
fn keep_best(candidates: &mut Vec<SolverCandidate>, count: usize) -> Evaluation {
    candidates.sort_by_key(|candidate| Reverse(candidate.score));
    candidates.truncate(count);
    candidates[count - 1].score
}
