//! A game's state as the commands print it.

use std::fmt;

use serde::Serialize;

use crate::engine::{
    Cell, Ending, Event, Game, Level, Orientation, Piece, Spin, VISIBLE_HEIGHT, WIDTH,
};

/// Its JSON is a public format; its `Display` draws the board.
#[derive(Serialize)]
pub struct State {
    board: Vec<String>,
    piece: Option<PieceState>,
    hold: Option<String>,
    next: String,
    score: u64,
    lines: u32,
    level: Level,
    pieces: u32,
    over: Option<Ending>,
    locks: Vec<LockState>,
}

#[derive(Serialize)]
pub struct PieceState {
    #[serde(rename = "type")]
    kind: String,
    orientation: Orientation,
    cells: Vec<[i8; 2]>,
    spin: Spin,
}

#[derive(Serialize)]
pub struct LockState {
    lines: u32,
    spin: Spin,
    attack: u32,
}

impl PieceState {
    pub fn new(piece: Piece, spin: Spin) -> Self {
        let cells = piece.cells().map(|Cell { x, y }| [x, y]).collect();
        Self { kind: piece.kind().to_string(), orientation: piece.orientation, cells, spin }
    }
}

impl LockState {
    pub fn of(event: &Event) -> Option<Self> {
        let Event::Locked(lock) = event else { return None };
        Some(Self { lines: lock.clear.rows, spin: lock.clear.spin, attack: lock.attack })
    }
}

impl State {
    pub fn new(game: &Game, locks: Vec<LockState>) -> Self {
        let position = game.position();
        Self {
            board: position.board.to_text(),
            piece: game.piece().map(|piece| PieceState::new(piece, game.spin())),
            hold: position.hold.map(|piece| piece.kind().to_string()),
            next: position.previews().map(|piece| piece.kind().to_string()).collect(),
            score: position.tally.score,
            lines: position.tally.lines,
            level: position.level(),
            pieces: position.tally.pieces,
            over: game.ending(),
            locks,
        }
    }
}

impl fmt::Display for State {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let in_play = self.piece.as_ref().map_or(&[][..], |piece| &piece.cells);
        let tops = in_play.iter().map(|[_, y]| y + 1);
        let height = tops.fold(VISIBLE_HEIGHT.max(self.board.len() as i8), i8::max);
        for y in (0..height).rev() {
            let stack = self.board.iter().rev().nth(y as usize);
            let letter = |x: i8| match stack {
                _ if in_play.contains(&[x, y]) => '@',
                Some(row) => row.as_bytes()[x as usize].into(),
                None => '.',
            };
            writeln!(out, "|{}|", (0..WIDTH).map(letter).collect::<String>())?;
        }
        writeln!(out, "+{}+", "-".repeat(WIDTH as usize))?;
        let Self { score, lines, level, pieces, next, .. } = self;
        let hold = self.hold.as_deref().unwrap_or("-");
        write!(
            out,
            "score {score}  lines {lines}  level {level}  pieces {pieces}  hold {hold}  next {next}"
        )?;
        self.over.map_or(Ok(()), |ending| write!(out, "  over {ending}"))
    }
}
