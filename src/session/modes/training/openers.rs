//! An opener, on bags that can build it.

use std::sync::Arc;

use super::start::{shortest_keys, training_position};
use super::trainer::{Attempt, Exercise};
use crate::bot::{HoldUse, Placement, Supply};
use crate::coach::{Build, Spoiled, Variation, variations_of};
use crate::engine::{
    Board, FinesseInput, Game, Goal, Kind, Lock, Position, Purpose, RandomStream, Seed,
};
use crate::formats::{Drill, OpenerError, Pattern};

/// The longest opener, and a bag for the previews.
const BAGS: usize = Variation::MOST_PIECES / 7 + 1;
/// A book opener takes a few dozen at most.
const MOST_DEALS: usize = 20_000;

pub struct OpenerExercise {
    variations: Vec<Arc<Variation>>,
    random: RandomStream,
    /// None until the first deal.
    dealt: Option<(Build, Supply)>,
    /// As far as the moves have been right.
    pub build: Option<Build>,
    /// One that goes on with it. It may need a hold first.
    pub next_move: Option<Placement>,
    /// For that move, if a drop cannot make it.
    pub next_keys: Vec<FinesseInput>,
    has_held: bool,
    spoiled: Option<Spoiled>,
}

impl OpenerExercise {
    /// The ways to build a drill. It has none unless it is an opener.
    pub fn variations(drill: &Drill) -> Result<Vec<Arc<Variation>>, OpenerError> {
        match drill {
            Drill::BookOpener(opener) => Ok(variations_of(*opener).to_vec()),
            Drill::OwnOpener(moves) => {
                let plain = moves.variation()?;
                let mirror =
                    Some(plain.mirrored()).filter(|it| it.start().rows() == plain.start().rows());
                Ok([plain].into_iter().chain(mirror).map(Arc::new).collect())
            }
            Drill::PerfectClear(_) | Drill::Finesse => Err(OpenerError::NoPieces),
        }
    }

    pub fn new(drill: &Drill, seed: Seed) -> Result<Self, OpenerError> {
        let (variations, random) =
            (Self::variations(drill)?, RandomStream::new(seed, Purpose::Pieces));
        Ok(Self {
            variations,
            random,
            dealt: None,
            build: None,
            next_move: None,
            next_keys: Vec::new(),
            has_held: false,
            spoiled: None,
        })
    }

    fn go_on(&mut self, build: Result<Build, Spoiled>, board: &Board, supply: Supply) {
        self.spoiled = build.as_ref().err().copied();
        if let Ok(build) = build {
            self.next_move = build.moves(supply).first().copied();
            let keys = self.next_move.map(|next| shortest_keys(board, next));
            self.next_keys =
                keys.filter(|keys| keys.contains(&FinesseInput::SoftDrop)).unwrap_or_default();
            self.build = Some(build);
        }
    }

    /// None if it is not a queue that the trainer deals.
    pub fn deal_queue(&mut self, queue: Vec<Kind>) -> Option<Position> {
        let supply = Supply::new(queue.iter().copied(), HoldUse::Free);
        self.dealt = Some((Build::dealt(&self.variations, supply)?, supply));
        Some(training_position(self.variations[0].start().clone(), None, queue, Goal::Endless))
    }
}

impl Exercise for OpenerExercise {
    type Fault = Spoiled;

    fn deal(&mut self) -> Option<Position> {
        let bags = Pattern::bags(BAGS);
        let dealt = (0..MOST_DEALS).find_map(|_| {
            let queue = bags.random_queue(&mut self.random);
            self.deal_queue(queue)
        });
        // A pasted opener may be one that bags hardly ever allow. Its own order always does.
        dealt.or_else(|| {
            self.variations.truncate(1);
            self.deal_queue(self.variations[0].kinds().collect())
        })
    }

    fn rewind(&mut self) {
        self.has_held = false;
        if let Some((build, supply)) = self.dealt.clone() {
            self.go_on(Ok(build), &self.variations[0].start().clone(), supply);
        }
    }

    fn note_lock(&mut self, lock: &Lock, game: &Game) {
        self.has_held = false;
        if let Some(build) = &self.build {
            let supply = Supply::of(game);
            self.go_on(build.after(Placement::of(lock), supply), &game.position().board, supply);
        }
    }

    fn note_hold(&mut self, game: &Game) {
        if let Some(build) =
            self.build.as_ref().filter(|_| !self.has_held && self.spoiled.is_none())
        {
            let supply = Supply::of(game);
            self.go_on(build.after_hold(supply), &game.position().board, supply);
        }
        self.has_held = true;
    }

    fn attempt(&mut self) -> Attempt<Spoiled> {
        match self.spoiled {
            Some(cause) => Attempt::Failed(cause),
            None if self.build.as_ref().is_some_and(Build::is_finished) => Attempt::Passed,
            None => Attempt::Playing,
        }
    }

    fn solution(&self) -> Vec<Placement> {
        self.dealt.as_ref().map(|(build, supply)| build.moves(*supply)).unwrap_or_default()
    }
}
