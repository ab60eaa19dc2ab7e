//! What a puzzle is.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::error::Unplayable;
use crate::engine::{
    Board, Button, Game, Goal, Handling, Kind, Level, Position, RuleSet, RuleSetName, Seed, Setup,
    Task, TaskKind,
};
use crate::i18n::msg;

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

impl Default for Puzzle {
    fn default() -> Self {
        Self {
            name: msg!("puzzle-new-name").to_string(),
            hint: String::new(),
            rules: RuleSetName::MODERN,
            level: RuleSetName::MODERN.latest().first_level,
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

    /// An empty one, named after the file that is to hold it.
    pub fn for_file(path: &Path) -> Self {
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        Self { name: stem.chars().take(Self::LONGEST_NAME).collect(), ..Self::default() }
    }

    /// A game's position, with the pieces that its player can see. A player's own rules give way
    /// to the nearest built-in set, and where that has no hold, the held piece joins the queue.
    pub fn of_game(game: &Game) -> Self {
        let position = game.position();
        let rules = nearest_built_in(&position.rules).original();
        let (held, has_hold) = (position.hold.map(|piece| piece.kind()), rules.has(Button::Hold));
        let seen = game.piece().into_iter().chain(position.previews()).map(|piece| piece.kind());
        let queue: Vec<_> = seen.chain(held.filter(|_| !has_hold)).collect();
        Self {
            name: msg!("puzzle-from-game").to_string(),
            rules: rules.name,
            level: position.level().clamp(rules.first_level, rules.last_starting_level),
            board: position.board.unjoined(),
            hold: held.filter(|_| has_hold),
            task: Task { kind: TaskKind::Survive, count: queue.len().max(1) as u32 },
            queue,
            ..Self::default()
        }
    }

    /// At its first piece. Where the pieces are the rule set's own, they are the same every time.
    pub fn start(&self, handling: Handling) -> Result<Game, Unplayable> {
        // A puzzle's file names no revision, and its solution must hold in every release.
        let rules = self.rules.original();
        let (wanted, pieces) =
            (self.task.count, self.queue.len() + usize::from(self.hold.is_some()));
        match self.task.kind {
            _ if self.hold.is_some() && !rules.has(Button::Hold) => {
                return Err(Unplayable::NoHold { rules: self.rules });
            }
            TaskKind::SpinLines if !rules.has_spins_and_attack() => {
                return Err(Unplayable::NoSpins { rules: self.rules });
            }
            TaskKind::ClearGarbage if self.board.garbage_rows().is_empty() => {
                return Err(Unplayable::NoGarbage);
            }
            TaskKind::Survive if !self.queue.is_empty() && wanted as usize > pieces => {
                return Err(Unplayable::TooFewPieces { wanted, pieces });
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
        let has_queue = self.queue.iter().all(|&kind| rules.pieces.form(kind).is_some());
        let blame = if has_queue { Unplayable::Hold } else { Unplayable::Queue };
        let mut position = Position::set_up(rules, Seed(0), setup).map_err(blame)?;
        (position.goal, position.gravity) = (Goal::Puzzle(self.task), self.gravity);
        let game = Game::new(position, handling);
        if game.piece().is_some() { Ok(game) } else { Err(Unplayable::NoRoom) }
    }
}

/// Having every type of piece counts for most, and then what decides where they can go.
fn nearest_built_in(rules: &RuleSet) -> RuleSetName {
    let likeness = |name: &RuleSetName| {
        let other = name.original();
        [
            rules.pieces.forms.iter().all(|form| other.pieces.form(form.kind).is_some()),
            other.has(Button::Hold) == rules.has(Button::Hold),
            other.pieces.forms == rules.pieces.forms,
            other.kicks == rules.kicks,
            other.spins == rules.spins,
            *name == rules.name,
        ]
    };
    RuleSetName::all().into_iter().chain([rules.name]).max_by_key(likeness).unwrap_or(rules.name)
}

/// Of what makes a puzzle hard, so that being solved survives a new name or place, and not a new board.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PuzzleId(String);

impl PuzzleId {
    pub fn of(Puzzle { rules, board, queue, hold, task, .. }: &Puzzle) -> Self {
        let pieces: String = hold.iter().chain(queue).map(ToString::to_string).collect();
        let essence = format!(
            "{} {} {pieces} {} {} {}",
            rules.as_str(),
            u8::from(hold.is_some()),
            task.kind,
            task.count,
            board.to_text().concat()
        );
        Self(format!("{:08x}", crc32fast::hash(essence.as_bytes())))
    }
}
