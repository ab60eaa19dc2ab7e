//! A puzzle as a fumen, and a page of any fumen as a puzzle.

use std::path::Path;

use super::quiz::Quiz;
use super::{Fumen, FumenError, Page, pages};
use crate::engine::{Board, Kind, Task, TaskKind, WIDTH};
use crate::store::puzzles::Puzzle;
use crate::store::single_spaced;

/// Begins the comment of an exported fumen's last page, which has what a fumen has no place for:
/// the lines of the puzzle's file, but for its board and queue.
const MARK: &str = "Minofall puzzle\n";

impl Fumen {
    pub fn of_puzzle(puzzle: &Puzzle) -> Result<String, FumenError> {
        if puzzle.queue.iter().chain(&puzzle.hold).any(|&kind| kind == Kind::V) {
            return Err(FumenError::CannotHold("the V piece"));
        }
        let quiz = Quiz {
            hold: puzzle.hold,
            queue: puzzle.queue.iter().copied().collect(),
            rest: String::new(),
        };
        let file =
            Puzzle { board: Board::default(), queue: Vec::new(), ..puzzle.clone() }.to_text(None);
        let rest = file.rsplit_once("board = ").map_or(file.as_str(), |split| split.0);
        let comments = (!puzzle.queue.is_empty())
            .then(|| quiz.to_string())
            .into_iter()
            .chain([format!("{MARK}{rest}")]);
        pages::encode(&puzzle.board, &comments.collect::<Vec<_>>())
    }

    /// The queue is the page's quiz or, without one, the pieces that it and the later pages lock.
    /// Unless the fumen was exported from a puzzle, the goal is a guess.
    pub fn puzzle(&self, page: usize) -> Puzzle {
        let Page { board, comment, .. } = &self.pages[page];
        let ours = self.pages.last().and_then(|last| {
            Puzzle::parse(last.comment.strip_prefix(MARK)?.to_owned(), Path::new(""), false).ok()
        });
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
        let task = likely_task(later, queue.len() + usize::from(hold.is_some()));
        Puzzle {
            name: "From a fumen".to_owned(),
            hint: hint.trim_end().to_owned(),
            board: board.clone(),
            queue,
            hold,
            task,
            ..Puzzle::default()
        }
    }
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

/// What the pages themselves achieve or, if they clear nothing, what the pieces could.
fn likely_task(pages: &[Page], pieces: usize) -> Task {
    let outcomes = pages.iter().filter_map(|page| {
        let mut board = page.board.clone();
        board.place(page.piece.filter(|piece| page.locks && board.rows().fits(piece))?);
        Some((board.clear_full_rows().len(), board.rows().height() == 0))
    });
    let (lines, empties) = outcomes
        .fold((0, false), |(lines, empties), outcome| (lines + outcome.0, empties || outcome.1));
    let (board, width) = (&pages[0].board, WIDTH as usize);
    let (cells, height) = (board.tiles().count(), board.rows().height() as usize);
    let fills_exactly = |used: usize| {
        (cells + 4 * used).is_multiple_of(width) && (cells + 4 * used) / width >= height
    };
    let (kind, count) = match lines {
        _ if empties
            || (lines == 0
                && cells > 0
                && (pieces.saturating_sub(1).max(1)..=pieces).any(fills_exactly)) =>
        {
            (TaskKind::EmptyWell, 1)
        }
        0 if pieces > 0 && pages.iter().any(|page| page.piece.is_some()) => {
            (TaskKind::Survive, pieces as u32)
        }
        lines => (TaskKind::Lines, lines.max(1)),
    };
    Task { kind, count: count.min(Puzzle::HIGHEST_COUNT) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_after_a_quiz_are_its_hint_and_not_its_pieces() {
        for (comment, queue, hint) in [
            ("#Q=[](I)O is the best", 2, "is the best"),
            ("#Q=[T] (I) O SZ;Lie it flat", 4, "Lie it flat"),
            ("#Q=[](i)ot", 3, ""),
            ("Just words (two)", 0, "Just words (two)"),
        ] {
            let fumen = pages::encode(&Board::default(), &[comment.to_owned()]).unwrap();
            let puzzle = Fumen::read(&format!("try `{fumen}`.")).unwrap().puzzle(0);
            assert_eq!((puzzle.queue.len(), puzzle.hint.as_str()), (queue, hint));
        }
    }
}
