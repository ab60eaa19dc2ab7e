//! A puzzle being made, with undo.

use std::collections::VecDeque;

use crate::engine::{Button, Cell, Colour, HEIGHT, Kind, RuleSetName, WIDTH};
use crate::formats::Puzzle;

const MOST_UNDOS: usize = 2000;

pub struct Draft {
    puzzle: Puzzle,
    past: VecDeque<Puzzle>,
    future: Vec<Puzzle>,
    /// The last change can grow, so that a whole drag is undone at once.
    is_open: bool,
}

impl Draft {
    pub fn new(puzzle: Puzzle) -> Self {
        Self { puzzle, past: VecDeque::new(), future: Vec::new(), is_open: false }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// One step to undo, if it changes anything.
    pub fn change(&mut self, change: impl FnOnce(&mut Puzzle)) {
        self.is_open = false;
        self.change_further(change);
    }

    /// Part of the same step as the last change.
    pub fn change_further(&mut self, change: impl FnOnce(&mut Puzzle)) {
        let before = self.puzzle.clone();
        change(&mut self.puzzle);
        if self.puzzle != before && !std::mem::replace(&mut self.is_open, true) {
            self.past.drain(..self.past.len().saturating_sub(MOST_UNDOS - 1));
            self.past.push_back(before);
            self.future.clear();
        }
    }

    pub fn undo(&mut self) {
        self.future.extend(
            self.past.pop_back().map(|earlier| std::mem::replace(&mut self.puzzle, earlier)),
        );
        self.is_open = false;
    }

    pub fn redo(&mut self) {
        self.past.extend(self.future.pop().map(|later| std::mem::replace(&mut self.puzzle, later)));
        self.is_open = false;
    }

    /// None erases.
    pub fn stroke(&mut self, from: Cell, to: Cell, colour: Option<Colour>) {
        self.change_further(|puzzle| puzzle.board.paint_line(from, to, colour));
    }

    pub fn fill_row_but(&mut self, hole: Cell, colour: Colour) {
        self.change(|puzzle| {
            (0..WIDTH).for_each(|x| {
                puzzle.board.paint(Cell { x, ..hole }, Some(colour).filter(|_| x != hole.x))
            })
        });
    }

    /// Sideways the cells go round. Those that leave at the top or the bottom are lost.
    pub fn shift(&mut self, dx: i8, dy: i8) {
        let moved = |Cell { x, y }, colour| {
            (0..HEIGHT)
                .contains(&(y + dy))
                .then_some((Cell { x: (x + dx).rem_euclid(WIDTH), y: y + dy }, colour))
        };
        self.change(|puzzle| puzzle.board = puzzle.board.remade(moved));
    }

    /// With its pieces, so that it is solved by the mirrored moves.
    pub fn mirror(&mut self) {
        self.change(|puzzle| {
            let rules = puzzle.rules.original();
            let has = |kind| rules.pieces.form(kind).is_some();
            let twin =
                |kind: Kind| if has(kind) && has(kind.mirrored()) { kind.mirrored() } else { kind };
            let recolour = |colour| {
                let mut kinds = [Kind::S, Kind::Z, Kind::J, Kind::L].into_iter();
                kinds
                    .find(|&kind| Colour::of(kind) == colour)
                    .map_or(colour, |it| Colour::of(twin(it)))
            };
            puzzle.board = puzzle.board.remade(|cell, colour| {
                Some((Cell { x: WIDTH - 1 - cell.x, ..cell }, recolour(colour)))
            });
            for kind in puzzle.queue.iter_mut().chain(&mut puzzle.hold) {
                *kind = twin(*kind);
            }
        });
    }

    pub fn set_rules(&mut self, rules: RuleSetName) {
        self.change(|puzzle| {
            (puzzle.rules, puzzle.level) = (rules, rules.original().first_level);
            puzzle.hold = puzzle.hold.filter(|_| rules.original().has(Button::Hold));
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_tools_change_the_board_and_each_is_one_step_of_undo() {
        let mut draft =
            Draft::new(Puzzle { queue: vec![Kind::S, Kind::T, Kind::J], ..Puzzle::default() });
        let mut pictures = vec![draft.puzzle().clone()];
        type Tool = fn(&mut Draft);
        let tools: [(Tool, &[&str]); 4] = [
            (|draft| draft.fill_row_but(Cell { x: 2, y: 0 }, Colour::Grey), &["XX.XXXXXXX"]),
            (
                |draft| {
                    draft.change(|_| {});
                    draft.stroke(Cell { x: 0, y: 1 }, Cell { x: 3, y: 1 }, Some(Colour::Green));
                    draft.stroke(Cell { x: 3, y: 1 }, Cell { x: 3, y: 2 }, Some(Colour::Green));
                },
                &["...S......", "SSSS......", "XX.XXXXXXX"],
            ),
            (|draft| draft.mirror(), &["......Z...", "......ZZZZ", "XXXXXXX.XX"]),
            (|draft| draft.shift(1, -1), &[".......Z..", "Z......ZZZ"]),
        ];
        for (tool, rows) in tools {
            tool(&mut draft);
            assert_eq!(draft.puzzle().board.to_text(), rows);
            pictures.push(draft.puzzle().clone());
        }
        assert_eq!(draft.puzzle().queue, [Kind::Z, Kind::T, Kind::L]);
        for earlier in pictures.iter().rev().skip(1) {
            draft.undo();
            assert_eq!(draft.puzzle(), earlier);
        }
        draft.redo();
        assert_eq!(draft.puzzle(), &pictures[1]);
    }
}
