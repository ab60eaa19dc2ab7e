//! Games to take up again: one that was saved, and the positions of mistakes to practise.

use jiff::Timestamp;

use super::game_id::GameId;
use super::recording::Summary;
use crate::engine::{Game, Move, Replay, Seed, Step};

/// What a game has counted besides its score.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Counters {
    /// Presses spent on the pieces that have locked.
    pub keys: u32,
    /// Moves and rotations beyond the fewest.
    pub faults: u32,
    pub attack: u32,
    pub longest_combo: u32,
    /// One to four rows, mini spins, full spins of one to three rows, and perfect clears.
    pub clears: [u32; 9],
    /// Presses since the last lock.
    pub pending_keys: u32,
    /// Moves and rotations since the piece in play appeared.
    pub steering: u32,
    /// Rows.
    pub garbage_cleared: u32,
    /// Of difficult clears.
    pub longest_chain: u32,
    /// The pieces that have locked since the last I.
    pub drought: u32,
    pub longest_drought: u32,
    /// The lines cleared since the last quad.
    pub burn: u32,
    /// Those that have locked, by `Kind`.
    pub pieces: [u32; 8],
}

impl Counters {
    /// Adds those of a game, or a part of one, that has ended. What is still running stays its own.
    pub fn add(&mut self, other: &Self) {
        *self = Self {
            drought: self.drought,
            burn: self.burn,
            pending_keys: self.pending_keys,
            steering: self.steering,
            ..self.merged(other, u32::saturating_add, u32::max)
        };
    }

    /// What had been counted before `latest` was added. A longest run that `latest` holds is lost.
    pub fn before(&self, latest: &Self) -> Self {
        self.merged(latest, u32::saturating_sub, |own, latest| if own > latest { own } else { 0 })
    }

    /// Without the presses for the piece in play.
    fn merged(&self, other: &Self, sum: fn(u32, u32) -> u32, longest: fn(u32, u32) -> u32) -> Self {
        Self {
            keys: sum(self.keys, other.keys),
            faults: sum(self.faults, other.faults),
            attack: sum(self.attack, other.attack),
            garbage_cleared: sum(self.garbage_cleared, other.garbage_cleared),
            drought: sum(self.drought, other.drought),
            burn: sum(self.burn, other.burn),
            clears: std::array::from_fn(|kind| sum(self.clears[kind], other.clears[kind])),
            pieces: std::array::from_fn(|kind| sum(self.pieces[kind], other.pieces[kind])),
            longest_combo: longest(self.longest_combo, other.longest_combo),
            longest_chain: longest(self.longest_chain, other.longest_chain),
            longest_drought: longest(self.longest_drought, other.longest_drought),
            pending_keys: 0,
            steering: 0,
        }
    }
}

/// The last help that a player took, which leaves a game unranked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Assist {
    #[default]
    None,
    Undo,
    Hint,
}

/// What bears on a game's place in the records.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RankFlags {
    /// Set if the player chose it.
    pub seed: Option<Seed>,
    pub help: Assist,
    pub resumed: bool,
    /// It began in a replay or a named save, either of which can be tried again and again.
    pub taken_over: bool,
}

/// A game to save, borrowed so that a long one costs no more than a short one.
pub struct SaveView<'a> {
    pub summary: Summary,
    pub marks: RankFlags,
    pub game: &'a Game,
    pub counters: &'a Counters,
    pub start: &'a Game,
    pub moves: &'a [Move],
    pub last_steps: &'a [Step],
}

#[derive(PartialEq, Eq)]
pub struct SavedGame {
    pub summary: Summary,
    pub marks: RankFlags,
    pub game: Game,
    pub counters: Counters,
    /// None if its earlier moves are lost. The game goes on without them.
    pub replay: Option<Replay>,
}

/// Its game, and its place among that game's moves.
pub type MistakeId = (GameId, u32);

/// A position in which the player went wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub id: MistakeId,
    pub date: Timestamp,
    /// What kind of game it was.
    pub title: String,
    pub game: Game,
}

#[derive(Default)]
pub struct PracticeList {
    /// So that a second review does not bring back what has been learnt.
    pub reviewed: Vec<GameId>,
    /// The longest waiting first.
    pub mistakes: Vec<Mistake>,
}

impl PracticeList {
    /// Past these, the oldest go.
    pub(super) const MOST_MISTAKES: usize = 1000;
    const MOST_GAMES: usize = 20_000;

    /// Takes one game's, unless it has been reviewed before.
    pub fn add(&mut self, new: &[Mistake]) {
        let Self { reviewed, mistakes } = self;
        if let Some(game) = new.first().map(|new| new.id.0).filter(|id| !reviewed.contains(id)) {
            reviewed.push(game);
            reviewed.drain(..reviewed.len().saturating_sub(Self::MOST_GAMES));
            mistakes.extend_from_slice(new);
            mistakes.drain(..mistakes.len().saturating_sub(Self::MOST_MISTAKES));
        }
    }

    /// As if it had never been reviewed.
    pub fn forget_game(&mut self, game: GameId) {
        self.reviewed.retain(|&other| other != game);
        self.mistakes.retain(|mistake| mistake.id.0 != game);
    }

    pub fn remove(&mut self, id: MistakeId) -> Option<Mistake> {
        self.mistakes.extract_if(.., |mistake| mistake.id == id).last()
    }

    pub fn put_last(&mut self, id: MistakeId) {
        let tried = self.remove(id);
        self.mistakes.extend(tried);
    }
}
