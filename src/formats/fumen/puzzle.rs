//! A whole fumen: read from a text, made from a puzzle, and a page of it as a puzzle.

use std::path::Path;

use super::error::{FumenError, LONGEST_TEXT};
use super::goal::likely_task;
use super::pages::{self, Page};
use super::quiz::Quiz;
use super::search;
use crate::bot::assembly_order;
use crate::engine::{Board, Kind, Piece};
use crate::formats::puzzle::Puzzle;
use crate::formats::text::single_spaced;
use crate::i18n::msg;

/// Begins the comment of an exported fumen's last page, which has what a fumen has no place for:
/// the lines of the puzzle's file, but for its board and queue.
const MARK: &str = "Minofall puzzle\n";
/// From here on, a comment holds another editor's own data.
const TREE: &str = "#TREE=";

/// It has one page at least.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fumen {
    pub pages: Vec<Page>,
}

impl Fumen {
    /// The site of fumen's author shows any fumen that follows this. The game never opens it.
    pub const LINK: &str = "https://fumen.zui.jp/?";

    /// Takes the first in a text, whatever is around it. Nothing is fetched.
    pub fn read(text: &str) -> Result<Self, FumenError> {
        if text.len() > LONGEST_TEXT {
            return Err(FumenError::TooLong);
        }
        let search::Found { digits, rows, stray } = search::first_fumen(text)?;
        match (pages::decode(digits, rows), stray) {
            (Err(FumenError::CutShort { .. }), Some(stray)) => Err(FumenError::Stray(stray)),
            (pages, _) => Ok(Self { pages: pages? }),
        }
    }

    pub fn of_puzzle(puzzle: &Puzzle) -> Result<String, FumenError> {
        let quiz = quiz_of(puzzle.hold, &puzzle.queue)?;
        let file =
            Puzzle { board: Board::default(), queue: Vec::new(), ..puzzle.clone() }.to_text(None);
        let rest = file.rsplit_once("board = ").map_or(file.as_str(), |split| split.0);
        let comments = (!puzzle.queue.is_empty())
            .then(|| quiz.to_string())
            .into_iter()
            .chain([format!("{MARK}{rest}")]);
        pages::encode(&puzzle.board, &comments.collect::<Vec<_>>())
    }

    /// One page, with the pieces as its quiz.
    pub fn of_position(Puzzle { board, hold, queue, .. }: &Puzzle) -> Result<String, FumenError> {
        pages::encode(board, &[quiz_of(*hold, queue)?.to_string()])
    }

    /// The first comment's own words, which may name what it shows.
    pub fn title(&self) -> String {
        let comment = self.pages[0].comment.split(TREE).next().unwrap_or_default();
        if comment.starts_with(MARK) { String::new() } else { single_spaced(split_quiz(comment).1) }
    }

    /// The queue is the page's quiz or, without one, the pieces that it and the later pages lock.
    /// Unless the fumen was exported from a puzzle, the goal is a guess.
    pub fn puzzle(&self, page: usize) -> Puzzle {
        let Page { board, comment, .. } = &self.pages[page];
        let comment = comment.split(TREE).next().unwrap_or_default();
        let ours = self
            .pages
            .last()
            .and_then(|last| Puzzle::parse(last.comment.strip_prefix(MARK)?, Path::new("")).ok());
        let ((quiz, words), later) = (
            split_quiz(if ours.is_some() { &self.pages[0].comment } else { comment }),
            &self.pages[page..],
        );
        let played = later
            .iter()
            .enumerate()
            .filter(|(index, page)| page.locks || index + 1 == later.len())
            .filter_map(|(_, page)| page.piece);
        let (hold, mut queue): (_, Vec<_>) = match &quiz {
            Some(quiz) if quiz.queue.is_empty() => (None, quiz.hold.into_iter().collect()),
            Some(quiz) => (quiz.hold, quiz.queue.clone().into()),
            None => (None, played.map(|piece| piece.kind()).collect()),
        };
        queue.truncate(Puzzle::LONGEST_QUEUE);
        if let Some(ours) = ours {
            return Puzzle { board: board.clone(), queue, ..ours };
        }
        let hint: String = single_spaced(words).chars().take(Puzzle::LONGEST_HINT).collect();
        let puzzle = Puzzle {
            name: msg!("puzzle-from-fumen").to_string(),
            hint: hint.trim_end().to_owned(),
            ..Puzzle::default()
        };
        let mut cleared = board.clone();
        let has_full_rows = !cleared.clear_full_rows().is_empty();
        let is_only_a_picture = has_full_rows && self.pages[page].piece.is_none();
        let solution = is_only_a_picture.then(|| solution_pages(board)).flatten();
        let (board, pages) = match &solution {
            Some(pages) => {
                let drawn = pages.iter().filter_map(|page| Some(page.piece?.kind()));
                queue = if quiz.is_some() { queue } else { drawn.collect() };
                (pages[0].board.clone(), &pages[..])
            }
            // Left on the board, full rows would go with the first piece, wherever it lands.
            None => (cleared, later),
        };
        let task = likely_task(&board, pages, &[hold.as_slice(), &queue].concat());
        Puzzle { board, queue, hold, task, ..puzzle }
    }
}

fn quiz_of(hold: Option<Kind>, queue: &[Kind]) -> Result<Quiz, FumenError> {
    match queue.iter().chain(&hold).any(|&kind| kind == Kind::V) {
        true => Err(FumenError::VPiece),
        false => Ok(Quiz { hold, queue: queue.iter().copied().collect(), rest: String::new() }),
    }
}

/// Solvers draw a solution as one picture: the board in grey, and the pieces in colour. This gives
/// it as a page for each piece.
fn solution_pages(picture: &Board) -> Option<Vec<Page>> {
    let mut board = picture.grey_cells();
    let play = |piece: Piece| {
        let page =
            Page { board: board.clone(), piece: Some(piece), locks: true, comment: "".into() };
        board.place(piece);
        board.clear_full_rows();
        page
    };
    let pages: Vec<_> = assembly_order(picture)?.into_iter().map(play).collect();
    pages.first()?.board.clone().clear_full_rows().is_empty().then_some(pages)
}

/// A comment's quiz, and the words after it, which people write without a semicolon too.
fn split_quiz(comment: &str) -> (Option<Quiz>, &str) {
    let after_current = comment.find(')').unwrap_or(0);
    let is_prose = |rest: &str| {
        !rest
            .split([' ', '\n', ';'])
            .next()
            .unwrap_or_default()
            .chars()
            .all(|letter| "IOTSZJL".contains(letter))
    };
    let mut breaks =
        comment.match_indices([' ', '\n', ';']).filter(|found| found.0 > after_current);
    let end = breaks.find(|&(place, mark)| mark == ";" || is_prose(&comment[place + 1..]));
    let (quiz, words) =
        end.map_or((comment, ""), |(place, _)| (&comment[..place], &comment[place + 1..]));
    Quiz::read(quiz).map_or((None, comment), |quiz| (Some(quiz), words))
}
