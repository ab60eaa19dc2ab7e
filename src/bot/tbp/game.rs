//! A game as the protocol's messages describe it.

use std::collections::VecDeque;

use serde_json::Value;

use super::messages::{StartMessage, TbpMove};
use crate::bot::movegen::Rotations;
use crate::bot::objective::Objective;
use crate::bot::observation::{Observation, Placement, Reach};
use crate::bot::odds::Odds;
use crate::engine::{Board, BoardError, Chain, Kind, RowSet, RuleSetName};

const LONGEST_QUEUE: usize = 10_000;
/// The previews that are looked at.
const FORESIGHT: usize = 10;

/// Why a message leaves no game to play.
#[derive(Debug, thiserror::Error)]
pub enum FollowError {
    #[error(transparent)]
    Board(#[from] BoardError),
    #[error("the queue is longer than the limit of {LONGEST_QUEUE}")]
    LongQueue,
    #[error("its piece does not fit there")]
    DoesNotFit,
    #[error("the {0} is neither next nor to be had by hold")]
    NotAtHand(Kind),
}

#[derive(Debug)]
pub struct TbpGame {
    board: Board,
    hold: Option<Kind>,
    queue: VecDeque<Kind>,
    /// After the queue.
    odds: Odds,
    chain: Chain,
}

/// Colours are not told, and the bag follows from the queue.
impl PartialEq for TbpGame {
    fn eq(&self, other: &Self) -> bool {
        self.pieces_that_make(other).is_some_and(|fresh| fresh.is_empty())
    }
}

impl TbpGame {
    pub fn of(observation: &Observation) -> Self {
        Self {
            board: Board::of_garbage(&observation.rows),
            hold: observation.hold,
            queue: observation.queue().collect(),
            odds: observation.odds,
            chain: observation.chain,
        }
    }

    pub fn start(start: StartMessage) -> Result<Self, FollowError> {
        let letter = |cell: &Option<String>| if cell.is_some() { 'X' } else { '.' };
        let rows: Vec<String> =
            start.board.iter().rev().map(|row| row.iter().map(letter).collect()).collect();
        let mut game = Self {
            board: Board::from_text(&rows)?,
            hold: start.hold.map(|piece| piece.0),
            queue: VecDeque::new(),
            odds: Odds::Even,
            chain: Chain { combo: start.combo, difficult: start.back_to_back.into() },
        };
        start.queue.iter().try_for_each(|piece| game.add(piece.0))?;
        Ok(Self { odds: start.bag().map_or(Odds::Even, Odds::Bag), ..game })
    }

    pub fn add(&mut self, kind: Kind) -> Result<(), FollowError> {
        if self.queue.len() >= LONGEST_QUEUE {
            return Err(FollowError::LongQueue);
        }
        self.queue.push_back(kind);
        self.odds = self.odds.after(kind);
        Ok(())
    }

    /// Any place that is empty will do: the game's rules may reach more than ours.
    pub fn play(&mut self, played: &Value) -> Result<(), FollowError> {
        let fits = |placement: &Placement| self.board.rows().fits(&placement.piece);
        let Placement { piece, spin } =
            TbpMove::read(played).filter(fits).ok_or(FollowError::DoesNotFit)?;
        let mut taken = self.queue.pop_front();
        if taken != Some(piece.kind()) {
            taken = std::mem::replace(&mut self.hold, taken).or_else(|| self.queue.pop_front());
        }
        if taken != Some(piece.kind()) {
            return Err(FollowError::NotAtHand(piece.kind()));
        }
        self.board.place(piece);
        RuleSetName::MODERN.original().clear(
            &mut self.chain,
            self.board.clear_full_rows().len(),
            spin,
            false,
        );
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
    pub fn observation(&self) -> Option<Observation> {
        let rules = RuleSetName::MODERN.original();
        let observation = Observation {
            piece: rules.new_piece(rules.pieces.form(*self.queue.front()?)?),
            rules,
            objective: Objective::Attack,
            rows: *self.board.rows(),

            hold: self.hold,
            may_hold: true,
            rotations: Rotations::Quarters,
            reach: Reach::default(),
            previews: self.queue.iter().skip(1).copied().collect(),
            odds: self.odds,
            chain: self.chain,
            incoming: 0,
            garbage: RowSet::default(),
            to_go: None,
        };
        Some(observation.with_previews(FORESIGHT))
    }
}
