//! Pages as digits. Each has the runs of its field's differences from what the page before left,
//! then its piece and flags, then perhaps a comment.

use std::rc::Rc;

use super::comment;
use super::digits::{self, DigitReader};
use super::error::{FumenError, MOST_PAGES, PageDamage};
use super::quiz::Quiz;
use crate::engine::{Board, Cell, Colour, Kind, Orientation, Piece, WIDTH};

/// Numbered from 1. After them comes garbage.
const KINDS: [Kind; 7] = [Kind::I, Kind::L, Kind::O, Kind::Z, Kind::T, Kind::J, Kind::S];
const GARBAGE: usize = 8;
const ORIENTATIONS: [Orientation; 4] =
    [Orientation::South, Orientation::East, Orientation::North, Orientation::West];
const COLUMNS: usize = WIDTH as usize;
/// Of version 115, which is the one written.
const ROWS: usize = 23;

const RISE: usize = 1;
const MIRROR: usize = 2;
const COLOURED: usize = 4;
const COMMENTED: usize = 8;
const UNLOCKED: usize = 16;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Page {
    pub board: Board,
    pub piece: Option<Piece>,
    /// The piece becomes part of the next page's field.
    pub(super) locks: bool,
    /// A page with no comment of its own has the one before, and a quiz moves on as pieces lock.
    pub comment: Rc<str>,
}

/// Each cell's number, from the top row down to one under the floor, which can rise.
#[derive(Clone)]
struct FumenField(Vec<[usize; COLUMNS]>);

fn number_of(colour: Colour) -> usize {
    KINDS.iter().position(|&kind| Colour::of(kind) == colour).map_or(GARBAGE, |place| place + 1)
}

impl FumenField {
    fn cells(&self) -> usize {
        self.0.len() * COLUMNS
    }

    fn floor(&self) -> usize {
        self.0.len() - 1
    }

    fn cell_mut(&mut self, Cell { x, y }: Cell) -> Option<&mut usize> {
        let row = self.floor().checked_sub(usize::try_from(y).ok()? + 1)?;
        self.0[row].get_mut(usize::try_from(x).ok()?)
    }

    fn board(&self) -> Board {
        let mut board = Board::default();
        for (y, row) in (0..).zip(self.0[..self.floor()].iter().rev()) {
            for (x, number) in (0..).zip(row).filter(|cell| *cell.1 > 0) {
                board.paint(
                    Cell { x, y },
                    Some(KINDS.get(number - 1).map_or(Colour::Grey, |&kind| Colour::of(kind))),
                );
            }
        }
        board
    }

    /// Says whether it was one run of no change, which a count of more such pages follows.
    fn read_changes(&mut self, reader: &mut DigitReader) -> Result<bool, PageDamage> {
        let (count, mut rest) = (self.cells(), self.0.as_flattened_mut());
        while !rest.is_empty() {
            let run = reader.number(2)?;
            let (change, length) = (run / count, run % count + 1);
            if (change, length) == (GARBAGE, count) && rest.len() == count {
                return Ok(true);
            }
            for cell in rest.split_off_mut(..length).ok_or(PageDamage::Field)? {
                *cell = (*cell + change)
                    .checked_sub(GARBAGE)
                    .filter(|&number| number <= GARBAGE)
                    .ok_or(PageDamage::Field)?;
            }
        }
        Ok(false)
    }

    fn lock(&mut self, piece: Option<Piece>, flags: usize) -> Result<(), PageDamage> {
        for (cell, tile) in piece.into_iter().flat_map(Piece::tiles) {
            *self.cell_mut(cell).ok_or(PageDamage::Piece)? = number_of(tile.colour);
        }
        let floor = self.floor();
        for row in 0..floor {
            if !self.0[row].contains(&0) {
                self.0[row] = [0; COLUMNS];
                self.0[..=row].rotate_right(1);
            }
        }
        if flags & RISE != 0 {
            self.0[0] = [0; COLUMNS];
            self.0.rotate_left(1);
        }
        self.0[..floor].iter_mut().filter(|_| flags & MIRROR != 0).for_each(|row| row.reverse());
        Ok(())
    }
}

/// From the cell that a fumen names to the centre that the piece rotates about.
fn to_centre(kind: Kind, orientation: Orientation) -> (i8, i8) {
    use Kind::{I, O, S, Z};
    use Orientation::{East, North, South, West};
    match (kind, orientation) {
        (O, West) => (1, -1),
        (O | I, South) | (Z, West) => (1, 0),
        (O | S | Z, North) | (I, West) => (0, -1),
        (S, East) => (-1, 0),
        _ => (0, 0),
    }
}

struct PageDecoder {
    reader: DigitReader,
    field: FumenField,
    /// Pages still to come whose field has no changes written.
    unchanged: usize,
    /// For the next page, unless it has its own.
    comment: Rc<str>,
}

impl PageDecoder {
    fn page(&mut self) -> Result<Page, PageDamage> {
        if self.unchanged > 0 {
            self.unchanged -= 1;
        } else if self.field.read_changes(&mut self.reader)? {
            self.unchanged = self.reader.number(1)?;
        }
        let (action, cells) = (self.reader.number(3)?, self.field.cells());
        let (orientation, place, flags) =
            (ORIENTATIONS[action / 8 % 4], action / 32 % cells, action / 32 / cells);
        let piece = (action % 8).checked_sub(1).and_then(|number| {
            let (dx, dy) = to_centre(KINDS[number], orientation);
            let centre = Cell {
                x: (place % COLUMNS) as i8 + dx,
                y: self.field.floor() as i8 - 1 - (place / COLUMNS) as i8 + dy,
            };
            Piece::about(KINDS[number], orientation, centre)
        });
        if flags & COMMENTED != 0 {
            self.comment = comment::read(&mut self.reader)?.into();
        }
        let page = Page {
            board: self.field.board(),
            piece,
            locks: flags & UNLOCKED == 0,
            comment: self.comment.clone(),
        };
        if let Some(mut quiz) = Quiz::read(&self.comment) {
            piece.filter(|_| page.locks).into_iter().for_each(|piece| quiz.play(piece.kind()));
            self.comment = quiz.next_comment().into();
        }
        if page.locks {
            self.field.lock(piece, flags)?;
        }
        Ok(page)
    }
}

pub fn decode(reader: DigitReader, rows: usize) -> Result<Vec<Page>, FumenError> {
    let mut decoder = PageDecoder {
        reader,
        field: FumenField(vec![[0; COLUMNS]; rows + 1]),
        unchanged: 0,
        comment: "".into(),
    };
    // Set while what follows the last page may be other words.
    let (mut pages, mut whole) = (Vec::new(), None);
    while pages.is_empty() || decoder.unchanged > 0 || !decoder.reader.is_empty() {
        if pages.len() == MOST_PAGES {
            return Err(FumenError::TooManyPages);
        }
        match decoder.page() {
            Ok(page) => pages.push(page),
            Err(damage) => {
                pages.truncate(whole.ok_or(damage.on(pages.len() + 1))?);
                break;
            }
        }
        // A page that ends elsewhere shows that the gap before it only wrapped a line.
        whole = (decoder.unchanged == 0 && decoder.reader.is_at_gap()).then_some(pages.len());
    }
    Ok(pages)
}

/// One board, on a page for each comment.
pub fn encode(board: &Board, comments: &[String]) -> Result<String, FumenError> {
    let (mut field, mut text) = (FumenField(vec![[0; COLUMNS]; ROWS + 1]), "v115@".to_owned());
    for (cell, tile) in board.tiles() {
        *field.cell_mut(cell).ok_or(FumenError::BoardTooTall)? = number_of(tile.colour);
    }
    let cells = field.cells();
    for (page, comment) in comments.iter().enumerate() {
        for run in field.0.as_flattened().chunk_by(|a, b| a == b) {
            digits::write(&mut text, (run[0] + GARBAGE) * cells + run.len() - 1, 2);
            if (run[0], run.len()) == (0, cells) {
                digits::write(&mut text, 0, 1);
            }
        }
        // A page that locks would lose its full rows on the way to the next.
        let has_full_rows = !board.clone().clear_full_rows().is_empty();
        let flags = COMMENTED
            + if page == 0 { COLOURED } else { 0 }
            + if has_full_rows { UNLOCKED } else { 0 };
        digits::write(&mut text, flags * cells * 32, 3);
        text += &comment::written(comment).ok_or(FumenError::CommentTooLong)?;
        field.0.fill([0; COLUMNS]);
    }
    Ok(text)
}
