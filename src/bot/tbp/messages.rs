//! The messages, and what they mean to the engine.

use std::io::{self, BufRead, Read};

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::bot::observation::{Observation, Placement};
use crate::bot::odds::Bag;
use crate::engine::{Cell, HEIGHT, Kind, MODERN_PIECES, Orientation, Piece, Spin, SpinRule, WIDTH};

/// A hundred times the longest real message.
pub const LONGEST_LINE: usize = 1 << 20;

#[derive(Debug, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ToBot {
    Rules {
        /// A string, by the protocol. Games differ, and `start` says it again.
        #[serde(default)]
        randomizer: Value,
    },
    Start(StartMessage),
    Stop,
    Suggest,
    Play {
        /// A `TbpMove`. It is kept as it came, because some bots know their own only word for word.
        #[serde(rename = "move")]
        played: Value,
    },
    NewPiece {
        piece: Tetromino,
    },
    Quit,
    #[serde(other)]
    Unknown,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum FromBot {
    Info {
        #[serde(flatten)]
        about: Value,
    },
    Ready,
    Error {
        #[serde(default)]
        reason: Value,
    },
    Suggestion {
        moves: Vec<Value>,
    },
    #[serde(other)]
    Unknown,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct StartMessage {
    pub hold: Option<Tetromino>,
    /// From the piece in play on.
    pub queue: Vec<Tetromino>,
    #[serde(default)]
    pub combo: u32,
    #[serde(default)]
    pub back_to_back: bool,
    /// From the floor up.
    pub board: Vec<[Option<String>; WIDTH as usize]>,
    #[serde(default)]
    pub randomizer: Value,
}

/// One of the seven pieces that the protocol has.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Tetromino(pub Kind);

#[derive(Debug, thiserror::Error)]
#[error("there is no {0:.20} piece; use I O T S Z J L")]
pub struct UnknownPiece(String);

impl TryFrom<String> for Tetromino {
    type Error = UnknownPiece;

    fn try_from(letter: String) -> Result<Self, UnknownPiece> {
        let kind = letter.parse().ok().filter(|&kind| MODERN_PIECES.form(kind).is_some());
        kind.map(Self).ok_or(UnknownPiece(letter))
    }
}

pub const SEVEN_BAG: &str = "seven_bag";

impl StartMessage {
    pub fn of(observation: &Observation) -> Self {
        let row = |y| {
            std::array::from_fn(|x| {
                observation.rows.is_solid(Cell { x: x as i8, y }).then(|| "G".to_owned())
            })
        };
        let bag: Vec<_> =
            observation.odds.bag().unwrap_or(Bag::full(&MODERN_PIECES)).kinds().collect();
        Self {
            hold: observation.hold.map(Tetromino),
            queue: observation.queue().map(Tetromino).collect(),
            combo: observation.chain.combo,
            back_to_back: observation.chain.has_back_to_back(),
            board: (0..HEIGHT).map(row).collect(),
            randomizer: serde_json::json!({"type": SEVEN_BAG, "bag_state": bag}),
        }
    }

    pub fn bag(&self) -> Option<Bag> {
        let kinds = Vec::<Kind>::deserialize(&self.randomizer["bag_state"]).ok();
        kinds
            .filter(|_| self.randomizer["type"] == SEVEN_BAG)
            .map(|left| Bag::of(&MODERN_PIECES, left))
    }
}

#[derive(Debug, Serialize, Deserialize)]
pub struct TbpMove {
    location: Location,
    #[serde(default)]
    spin: Spin,
}

#[derive(Debug, Serialize, Deserialize)]
struct Location {
    #[serde(rename = "type")]
    kind: Kind,
    orientation: Orientation,
    x: i8,
    y: i8,
}

impl TbpMove {
    pub fn of(Placement { piece, spin }: Placement) -> Self {
        let Cell { x, y } = piece.centre();
        Self {
            location: Location { kind: piece.kind(), orientation: piece.orientation, x, y },
            spin,
        }
    }

    /// None unless it is a move, of one of the seven pieces, with its centre inside the board.
    pub fn read(value: &Value) -> Option<Placement> {
        let Self { location: Location { kind, orientation, x, y }, spin } =
            Self::deserialize(value).ok()?;
        let centre =
            Some(Cell { x, y }).filter(|_| (0..WIDTH).contains(&x) && (0..HEIGHT).contains(&y))?;
        let piece = Piece::about(kind, orientation, centre)?;
        // Other games let every piece spin.
        Some(Placement { piece, spin: if SpinRule::T.can_spin(kind) { spin } else { Spin::None } })
    }
}

pub enum ReadLine {
    Whole(Vec<u8>),
    /// Its start has been read and dropped.
    TooLong,
}

/// None at the end.
pub fn read_line(input: &mut impl BufRead) -> io::Result<Option<ReadLine>> {
    let mut line = Vec::new();
    Ok(match input.take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut line)? {
        0 => None,
        length if length > LONGEST_LINE && !line.ends_with(b"\n") => Some(ReadLine::TooLong),
        _ => Some(ReadLine::Whole(line)),
    })
}

pub fn to_line(message: &impl Serialize) -> Vec<u8> {
    // These types have no keys but strings, so they always can be written.
    let mut line = serde_json::to_vec(message).unwrap_or_default();
    line.push(b'\n');
    line
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_piece_rotates_about_its_centre_as_the_protocol_says() {
        let north = [
            (Kind::I, [(-1, 0), (0, 0), (1, 0), (2, 0)]),
            (Kind::O, [(0, 0), (1, 0), (0, 1), (1, 1)]),
            (Kind::T, [(-1, 0), (0, 0), (1, 0), (0, 1)]),
            (Kind::S, [(-1, 0), (0, 0), (0, 1), (1, 1)]),
            (Kind::L, [(-1, 0), (0, 0), (1, 0), (1, 1)]),
        ];
        for (kind, mut offsets) in north {
            for orientation in Orientation::CLOCKWISE {
                let sent = json!({"location": {"type": kind, "orientation": orientation, "x": 4, "y": 9}, "spin": "none"});
                let (placement, mut cells) = (
                    TbpMove::read(&sent).unwrap(),
                    offsets.map(|(x, y)| Cell { x: 4 + x, y: 9 + y }),
                );
                cells.sort();
                assert!(placement.piece.cells().eq(cells), "{sent}");
                assert_eq!(json!(TbpMove::of(placement)), sent);
                offsets = offsets.map(|(x, y)| (y, -x));
            }
        }
    }
}
