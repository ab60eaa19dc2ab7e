//! All that version 1 holds of a game. What it lacks opens as the first release played it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::error::{SnapshotError, check};
use crate::engine::blocks::{Cell, Form, Orientation};
use crate::engine::board::{Board, HEIGHT, Rows, WIDTH};
use crate::engine::clear::Chain;
use crate::engine::dig::DigGarbage;
use crate::engine::game::falling::{Falling, Origin};
use crate::engine::game::state::{Game, GamePhase};
use crate::engine::garbage::{Attack, GarbageQueue, IncomingAttack};
use crate::engine::goal::Goal;
use crate::engine::handling::{Buttons, Handling, HandlingSwitches};
use crate::engine::level::Level;
use crate::engine::lock_delay::LockTimer;
use crate::engine::piece::Piece;
use crate::engine::position::{MAX_LINES, Position, Tally};
use crate::engine::random::{RandomStream, Randomizer, Seed};
use crate::engine::rule_name::RuleSetName;
use crate::engine::rule_set::{BlockedSpawn, RuleSet};
use crate::engine::shift::{Direction, Shift};
use crate::engine::spin::Spin;
use crate::engine::tile::{Colour, Joins, Tile};
use crate::engine::time::Micros;

/// Of a game that has not ended. Times are microseconds.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Snapshot {
    position: StoredPosition,
    handling: StoredHandling,
    now: u64,
    phase: StoredPhase,
    buttons_down: u8,
    /// −1, 0 or 1.
    direction: i8,
    charge: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StoredHandling(u64, u64, u64, u16);

#[derive(Clone, Debug, Serialize, Deserialize)]
struct StoredPosition {
    rules: String,
    revision: u16,
    goal: StoredGoal,
    gravity: bool,
    /// Column, row, colour and joins.
    tiles: Vec<(i8, i8, char, u8)>,
    hold: Option<StoredPiece>,
    queue: Vec<StoredPiece>,
    bag: String,
    last_dealt: Option<char>,
    /// The state and stream of the generators of pieces, colours and holes.
    streams: [(u64, u64); 3],
    buried_rows: u32,
    last_hole: i8,
    starting_level: u32,
    score: u64,
    lines: u32,
    pieces: u32,
    combo: u32,
    back_to_back: bool,
}

/// A piece's type and colour.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct StoredPiece(char, char);

/// Quarter rotations from north, and the corner of the box.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct StoredPlace(u8, i8, i8);

#[derive(Clone, Debug, Serialize, Deserialize)]
enum StoredGoal {
    Survive,
    Lines(u32),
    Time(u64),
    Garbage(u32),
    Endless,
    /// With the garbage that waits: rows, hole, and when it may rise.
    Versus(Vec<(u8, i8, u64)>),
    // Only version 2 has these.
    ScoreInLines(u32),
    RisingGarbage,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
enum StoredPhase {
    Countdown,
    Waiting { until: u64 },
    Falling(StoredFalling),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct StoredFalling {
    letters: StoredPiece,
    place: StoredPlace,
    spawned: StoredPlace,
    /// None, mini or full.
    spin: u8,
    came_by_hold: bool,
    spawned_at: u64,
    interval_began: u64,
    /// Lowest rest, resets left and deadline.
    lock_delay: Option<(i8, u8, u64)>,
    rows_pushed: Option<u8>,
    climbs_left: u8,
}

impl From<Handling> for StoredHandling {
    fn from(Handling { das, arr, dcd, soft_drop, .. }: Handling) -> Self {
        Self(das.0, arr.0, dcd.0, soft_drop)
    }
}

impl StoredHandling {
    /// The switches are held apart from it.
    pub fn open(self, switches: HandlingSwitches) -> Result<Handling, SnapshotError> {
        let Self(das, arr, dcd, soft_drop) = self;
        // Finer than these, timers would fire without end.
        check(soft_drop <= 1000 && (arr == 0 || arr >= 1000), SnapshotError::Handling)?;
        Ok(Handling { das: Micros(das), arr: Micros(arr), dcd: Micros(dcd), soft_drop, switches })
    }
}

fn letter(form: &Form) -> char {
    form.kind.to_string().remove(0)
}

fn form(rules: &RuleSet, stored: char) -> Result<&'static Form, SnapshotError> {
    rules.pieces.forms.iter().find(|form| letter(form) == stored).ok_or(SnapshotError::PieceKind)
}

impl StoredPiece {
    fn of(piece: &Piece) -> Self {
        Self(letter(piece.form), piece.colour.letter())
    }

    /// Where it spawns.
    fn open(self, rules: &RuleSet) -> Result<Piece, SnapshotError> {
        let colour = Colour::from_letter(self.1).ok_or(SnapshotError::Colour)?;
        Ok(Piece { colour, ..rules.new_piece(form(rules, self.0)?) })
    }
}

impl StoredPlace {
    fn of(piece: &Piece) -> Self {
        Self(piece.orientation as u8, piece.corner.x, piece.corner.y)
    }

    fn open(self, piece: Piece, position: &Position) -> Result<Piece, SnapshotError> {
        let Self(quarters, x, y) = self;
        let piece = Piece {
            orientation: Orientation::North.rotated(quarters.into()),
            corner: Cell { x, y },
            ..piece
        };
        let has_room = || match position.rules.blocked_spawn {
            BlockedSpawn::Overlaps => Rows::encloses(&piece),
            _ => position.board.rows().fits(&piece),
        };
        check(x < WIDTH && y < HEIGHT && has_room(), SnapshotError::PiecePlace).map(|()| piece)
    }
}

impl StoredGoal {
    fn open(&self) -> Goal {
        match *self {
            Self::Survive => Goal::Survive,
            Self::Lines(lines) => Goal::Lines(lines),
            Self::Time(limit) => Goal::Time(Micros(limit)),
            Self::Garbage(rows) => Goal::Garbage(rows),
            Self::Endless => Goal::Endless,
            Self::Versus(_) => Goal::Versus,
            Self::ScoreInLines(lines) => Goal::ScoreInLines(lines),
            Self::RisingGarbage => Goal::RisingGarbage,
        }
    }

    fn incoming(&self) -> Result<GarbageQueue, SnapshotError> {
        let Self::Versus(batches) = self else { return Ok(GarbageQueue::default()) };
        check(batches.len() <= 10_000, SnapshotError::Garbage)?;
        let open = |&(rows, hole, ready_at)| {
            Some(IncomingAttack {
                attack: Attack::checked(rows, hole)?,
                ready_at: Micros(ready_at),
            })
        };
        batches
            .iter()
            .map(open)
            .collect::<Option<_>>()
            .map(GarbageQueue)
            .ok_or(SnapshotError::Garbage)
    }
}

impl StoredPosition {
    fn of(position: &Position) -> Option<Self> {
        let Position { rules, tally, randomizer, dig, .. } = position;
        Some(Self {
            rules: rules.name.to_string(),
            revision: rules.revision,
            goal: match position.goal {
                Goal::Survive => StoredGoal::Survive,
                Goal::Lines(lines) => StoredGoal::Lines(lines),
                Goal::Time(limit) => StoredGoal::Time(limit.0),
                Goal::Garbage(rows) => StoredGoal::Garbage(rows),
                Goal::Endless => StoredGoal::Endless,
                Goal::ScoreInLines(lines) => StoredGoal::ScoreInLines(lines),
                Goal::RisingGarbage => StoredGoal::RisingGarbage,
                Goal::Puzzle(_) => return None,
                Goal::Versus => StoredGoal::Versus(
                    position
                        .incoming
                        .batches()
                        .map(|IncomingAttack { attack, ready_at }| {
                            (attack.rows, attack.hole, ready_at.0)
                        })
                        .collect(),
                ),
            },
            gravity: position.gravity,
            tiles: position
                .board
                .tiles()
                .map(|(cell, tile)| (cell.x, cell.y, tile.colour.letter(), tile.joins.bits()))
                .collect(),
            hold: position.hold.as_ref().map(StoredPiece::of),
            queue: position.queue.iter().map(StoredPiece::of).collect(),
            bag: randomizer.bag.iter().map(|form| letter(form)).collect(),
            last_dealt: randomizer.last.map(letter),
            streams: [&randomizer.stream, &position.colours, &dig.holes].map(RandomStream::state),
            buried_rows: dig.rows,
            last_hole: dig.last_hole,
            starting_level: tally.starting_level.0,
            score: tally.score,
            lines: tally.lines,
            pieces: tally.pieces,
            combo: tally.chain.combo,
            back_to_back: tally.chain.has_back_to_back(),
        })
    }

    fn open(&self, rules: &Arc<RuleSet>) -> Result<Position, SnapshotError> {
        let mut board = Board::default();
        for &(x, y, colour, joins) in &self.tiles {
            let colour = Colour::from_letter(colour)
                .filter(|_| (0..WIDTH).contains(&x) && (0..HEIGHT).contains(&y));
            board.fill(
                Cell { x, y },
                Tile {
                    colour: colour.ok_or(SnapshotError::Board)?,
                    joins: Joins::from_bits(joins),
                },
            );
        }
        check(
            self.starting_level <= Level::MAX.0
                && self.lines.max(self.pieces).max(self.buried_rows) <= MAX_LINES,
            SnapshotError::Counters,
        )?;
        check(
            (0..WIDTH).contains(&self.last_hole)
                && (rules.previews.max(1)..=10_000).contains(&self.queue.len()),
            SnapshotError::Queue,
        )?;
        let [pieces, colours, holes] = self.streams.map(RandomStream::from_state);
        let goal = self.goal.open();
        let fresh = Position::undealt(rules.clone(), goal, Level(self.starting_level), Seed(0));
        Ok(Position {
            board,
            keeps_level: goal == Goal::Endless,
            incoming: self.goal.incoming()?,
            gravity: self.gravity,
            hold: self.hold.map(|letters| letters.open(rules)).transpose()?,
            queue: self
                .queue
                .iter()
                .map(|letters| letters.open(rules))
                .collect::<Result<_, _>>()?,
            randomizer: Randomizer {
                stream: pieces,
                bag: self
                    .bag
                    .chars()
                    .map(|letter| form(rules, letter))
                    .collect::<Result<_, _>>()?,
                last: self.last_dealt.map(|letter| form(rules, letter)).transpose()?,
                ..fresh.randomizer.clone()
            },
            colours,
            dig: DigGarbage {
                rows: self.buried_rows,
                last_hole: self.last_hole,
                holes,
                next_rise: None,
            },
            tally: Tally {
                score: self.score,
                lines: self.lines,
                pieces: self.pieces,
                chain: Chain { combo: self.combo, difficult: self.back_to_back.into() },
                ..fresh.tally
            },
            ..fresh
        })
    }
}

impl StoredFalling {
    fn of(falling: &Falling) -> Self {
        Self {
            letters: StoredPiece::of(&falling.piece),
            place: StoredPlace::of(&falling.piece),
            spawned: StoredPlace::of(&falling.spawned),
            spin: falling.spin as u8,
            came_by_hold: falling.origin == Origin::Hold,
            spawned_at: falling.spawned_at.0,
            interval_began: falling.interval_began.0,
            lock_delay: falling
                .lock_timer
                .map(|timer| (timer.lowest_rest, timer.resets, timer.deadline.0)),
            rows_pushed: falling.rows_pushed.map(|rows| rows as u8),
            climbs_left: falling.climbs_left,
        }
    }

    fn open(&self, position: &Position) -> Result<Falling, SnapshotError> {
        let dealt = self.letters.open(&position.rules)?;
        let piece = self.place.open(dealt, position)?;
        // A file may hold one under any rules.
        let lock_timer = self.lock_delay.filter(|_| position.rules.locking.has_delay());
        Ok(Falling {
            piece,
            spawned: self.spawned.open(dealt, position)?,
            spin: *[Spin::None, Spin::Mini, Spin::Full]
                .get(usize::from(self.spin))
                .ok_or(SnapshotError::Spin)?,
            origin: if self.came_by_hold { Origin::Hold } else { Origin::Queue },
            spawned_at: Micros(self.spawned_at),
            interval_began: Micros(self.interval_began),
            resting: !position.board.rows().fits(&piece.moved(0, -1)),
            lock_timer: lock_timer.map(|(lowest_rest, resets, deadline)| LockTimer {
                lowest_rest,
                resets,
                deadline: Micros(deadline),
            }),
            rows_pushed: self.rows_pushed.map(u64::from),
            pushed_at: Micros::ZERO,
            waits_until: Micros::ZERO,
            climbs_left: self.climbs_left,
        })
    }
}

impl Snapshot {
    /// None once the game has ended, and for a puzzle, whose own file is all that is kept of it.
    pub fn of(game: &Game) -> Option<Self> {
        Some(Self {
            phase: match &game.phase {
                GamePhase::Countdown => StoredPhase::Countdown,
                GamePhase::Waiting { until } => StoredPhase::Waiting { until: until.0 },
                GamePhase::Falling(falling) => StoredPhase::Falling(StoredFalling::of(falling)),
                GamePhase::Over(_) => return None,
            },
            position: StoredPosition::of(&game.position)?,
            handling: game.handling.into(),
            now: game.now.0,
            buttons_down: game.down.0,
            direction: game.shift.direction.map_or(0, |direction| direction as i8),
            charge: game.shift.charge.0,
        })
    }

    /// Under the built-in rules that it names.
    pub fn open(&self) -> Result<Game, SnapshotError> {
        let StoredPosition { rules: name, revision, .. } = &self.position;
        let known = name.parse().ok().and_then(|name: RuleSetName| name.revision(*revision));
        self.open_under(
            &known.ok_or_else(|| SnapshotError::NewerRules {
                name: name.clone(),
                revision: *revision,
            })?,
        )
    }

    pub fn open_under(&self, rules: &Arc<RuleSet>) -> Result<Game, SnapshotError> {
        check(Micros(self.now) <= Micros::LONGEST_GAME, SnapshotError::Clock)?;
        let position = self.position.open(rules)?;
        Ok(Game {
            phase: match &self.phase {
                StoredPhase::Countdown => GamePhase::Countdown,
                StoredPhase::Waiting { until } => GamePhase::Waiting { until: Micros(*until) },
                StoredPhase::Falling(falling) => GamePhase::Falling(falling.open(&position)?),
            },
            position,
            handling: self.handling.open(HandlingSwitches::default())?,
            now: Micros(self.now),
            down: Buttons(self.buttons_down),
            shift: Shift {
                direction: [Direction::Left, Direction::Right]
                    .into_iter()
                    .find(|&direction| direction as i8 == self.direction),
                charge: Micros(self.charge),
                other_charge: Micros(self.charge),
            },
            events: Vec::new(),
        })
    }
}
