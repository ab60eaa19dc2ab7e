//! A game as the protocol's messages describe it.

use std::collections::VecDeque;

use serde_json::Value;

use super::messages::{Move, Start};
use crate::bot::objective::Objective;
use crate::bot::situation::{Bag, Placement, Situation};
use crate::engine::{Board, Chain, Kind, MODERN_PIECES, RowSet, RuleSetName};

const LONGEST_QUEUE: usize = 10_000;
/// The previews that are looked at.
const FORESIGHT: usize = 10;

#[derive(Debug)]
pub struct Table {
    board: Board,
    hold: Option<Kind>,
    queue: VecDeque<Kind>,
    /// After the queue.
    bag: Option<Bag>,
    chain: Chain,
}

/// Colours are not told, and the bag follows from the queue.
impl PartialEq for Table {
    fn eq(&self, other: &Self) -> bool {
        self.pieces_that_make(other).is_some_and(|fresh| fresh.is_empty())
    }
}

impl Table {
    pub fn of(situation: &Situation) -> Self {
        Self {
            board: Board::of_garbage(&situation.rows),
            hold: situation.hold,
            queue: situation.queue().collect(),
            bag: situation.bag,
            chain: situation.chain,
        }
    }

    pub fn start(start: Start) -> Result<Self, String> {
        let letter = |cell: &Option<String>| if cell.is_some() { 'X' } else { '.' };
        let rows: Vec<String> =
            start.board.iter().rev().map(|row| row.iter().map(letter).collect()).collect();
        let mut table = Self {
            board: Board::from_text(&rows).map_err(|error| error.to_string())?,
            hold: start.hold.map(known).transpose()?,
            queue: VecDeque::new(),
            bag: None,
            chain: Chain { combo: start.combo, back_to_back: start.back_to_back },
        };
        start.queue.iter().try_for_each(|&kind| table.add(kind))?;
        Ok(Self { bag: start.bag(), ..table })
    }

    pub fn add(&mut self, kind: Kind) -> Result<(), String> {
        if self.queue.len() >= LONGEST_QUEUE {
            return Err(format!("the queue is longer than the limit of {LONGEST_QUEUE}"));
        }
        self.queue.push_back(known(kind)?);
        self.bag = self.bag.and_then(|bag| bag.after(kind));
        Ok(())
    }

    /// Any place that is empty will do: the game's rules may reach more than ours.
    pub fn play(&mut self, played: &Value) -> Result<(), String> {
        let fits = |placement: &Placement| self.board.rows().fits(&placement.piece);
        let Placement { piece, spin } =
            Move::read(played).filter(fits).ok_or("its piece does not fit there")?;
        let mut taken = self.queue.pop_front();
        if taken != Some(piece.kind()) {
            taken = std::mem::replace(&mut self.hold, taken).or_else(|| self.queue.pop_front());
        }
        if taken != Some(piece.kind()) {
            return Err(format!("the {} is neither next nor to be had by hold", piece.kind()));
        }
        self.board.place(piece);
        self.chain.extend(self.board.clear_full_rows().len(), spin, false);
        Ok(())
    }

    /// The new pieces that would make it the same as `other`, if that is all it takes.
    pub fn pieces_that_make(&self, other: &Self) -> Option<Vec<Kind>> {
        let mut queue = other.queue.iter();
        let is_same = (self.board.rows(), self.hold, self.chain)
            == (other.board.rows(), other.hold, other.chain)
            && self.queue.iter().eq(queue.by_ref().take(self.queue.len()));
        is_same.then(|| queue.copied().collect())
    }

    /// None while the queue is empty.
    pub fn situation(&self) -> Option<Situation> {
        let rules = RuleSetName::MODERN.original();
        let situation = Situation {
            piece: rules.new_piece(rules.pieces.form(*self.queue.front()?)?),
            rules,
            objective: Objective::Attack,
            rows: *self.board.rows(),

            hold: self.hold,
            may_hold: true,
            half_turns: false,
            previews: self.queue.iter().skip(1).copied().collect(),
            bag: self.bag,
            chain: self.chain,
            waiting: 0,
            garbage: RowSet::default(),
            to_go: None,
        };
        Some(situation.shortsighted(FORESIGHT))
    }
}

fn known(kind: Kind) -> Result<Kind, String> {
    MODERN_PIECES.form(kind).map(|_| kind).ok_or_else(|| format!("there is no {kind} piece"))
}
