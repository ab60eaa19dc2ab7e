//! Puzzles: what one is, its file, and the shelf of ours and the player's.

mod draft;
mod file;
mod store;
#[cfg(test)]
mod tests;

pub use self::draft::{Origin, StoredDraft};
pub use self::file::{is_puzzle, parse_queue, parse_rows};
pub use self::store::{PuzzleEntry, PuzzleId, PuzzleStore};
use crate::engine::{
    Board, Button, Game, Goal, Handling, Kind, Level, Position, RuleSetName, Seed, Setup, Task,
    TaskKind,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub name: String,
    /// Empty if there is none.
    pub hint: String,
    pub rules: RuleSetName,
    pub level: Level,
    pub gravity: bool,
    pub board: Board,
    /// With none, the pieces are the rule set's own, and never run out.
    pub queue: Vec<Kind>,
    pub hold: Option<Kind>,
    pub task: Task,
}

/// Why a puzzle cannot be played.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}")]
pub struct Flaw {
    /// The key of its file that is at fault.
    key: &'static str,
    cause: String,
}

impl Default for Puzzle {
    fn default() -> Self {
        Self {
            name: "My puzzle".to_owned(),
            hint: String::new(),
            rules: RuleSetName::MODERN,
            level: RuleSetName::MODERN.latest().first_level(),
            gravity: false,
            board: Board::default(),
            queue: Vec::new(),
            hold: None,
            task: Task { kind: TaskKind::Lines, count: 1 },
        }
    }
}

impl Puzzle {
    pub const LONGEST_NAME: usize = 100;
    pub const LONGEST_HINT: usize = 1000;
    pub const LONGEST_QUEUE: usize = 1000;
    pub const HIGHEST_COUNT: u32 = 1000;

    /// A game's position, with the pieces that its player can see.
    pub fn of_game(game: &Game) -> Self {
        let position = game.position();
        let queue: Vec<_> =
            game.piece().into_iter().chain(position.previews()).map(|piece| piece.kind()).collect();
        Self {
            name: "From a game".to_owned(),
            rules: position.rules.name,
            level: position.level().min(position.rules.last_starting_level()),
            board: position.board.remade(|cell, colour| Some((cell, colour))),
            hold: position.hold.map(|piece| piece.kind()),
            task: Task { kind: TaskKind::Survive, count: queue.len().max(1) as u32 },
            queue,
            ..Self::default()
        }
    }

    /// At its first piece. Where the pieces are the rule set's own, they are the same every time.
    pub fn start(&self, handling: Handling) -> Result<Game, Flaw> {
        // A puzzle's file names no revision, and its solution must hold in every release.
        let rules = self.rules.original();
        let (name, flaw) = (self.rules, |key, cause: String| Err(Flaw { key, cause }));
        let pieces = self.queue.len() + usize::from(self.hold.is_some());
        match self.task.kind {
            _ if self.hold.is_some() && !rules.has(Button::Hold) => {
                return flaw("hold", format!("the {name} rules have no hold"));
            }
            TaskKind::SpinLines if !rules.has_spins_and_attack() => {
                return flaw("goal", format!("the {name} rules have no T-spins"));
            }
            TaskKind::ClearGarbage if self.board.garbage_rows().is_empty() => {
                return flaw("goal", "the board has no garbage to clear".to_owned());
            }
            TaskKind::Survive if !self.queue.is_empty() && self.task.count as usize > pieces => {
                return flaw(
                    "goal",
                    format!(
                        "the goal is to place {} pieces, but there are only {pieces}",
                        self.task.count
                    ),
                );
            }
            _ => {}
        }
        let setup = Setup {
            level: Some(self.level),
            board: self.board.clone(),
            queue: self.queue.clone(),
            hold: self.hold,
            runs_out: !self.queue.is_empty(),
            ..Setup::default()
        };
        let key = if self.queue.iter().all(|&kind| rules.pieces.form(kind).is_some()) {
            "hold"
        } else {
            "queue"
        };
        let mut position = Position::set_up(rules, Seed(0), setup)
            .map_err(|error| Flaw { key, cause: error.to_string() })?;
        (position.goal, position.gravity) = (Goal::Puzzle(self.task), self.gravity);
        let game = Game::new(position, handling);
        if game.piece().is_some() {
            Ok(game)
        } else {
            flaw("board", "the board leaves the first piece no room to appear".to_owned())
        }
    }
}
