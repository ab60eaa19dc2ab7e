//! A goal for a fumen that names none.

use super::pages::Page;
use crate::engine::{Board, Kind, Task, TaskKind, WIDTH};
use crate::formats::puzzle::Puzzle;

/// What the pages achieve from the first one's board with these pieces or, if they clear nothing,
/// what the pieces could.
pub fn likely_task(board: &Board, pages: &[Page], pieces: &[Kind]) -> Task {
    let (lines, empties) = achieved(board, pages, pieces);
    let (cells, height, width) =
        (board.tiles().count(), board.rows().height() as usize, WIDTH as usize);
    let fills_exactly = |used: usize| {
        (cells + 4 * used).is_multiple_of(width) && (cells + 4 * used) / width >= height
    };
    // One piece may stay in hold.
    let could_empty =
        cells > 0 && (pieces.len().saturating_sub(1).max(1)..=pieces.len()).any(fills_exactly);
    let fullest_row = board.rows().masks().iter().map(|row| row.count_ones() as usize).max();
    let could_clear = fullest_row.unwrap_or(0) + 4 * pieces.len() >= width;
    let only_builds = !could_clear || pages.iter().any(|page| page.piece.is_some());
    let (kind, count) = match lines {
        _ if empties => (TaskKind::PerfectClear, 1),
        1.. => (TaskKind::Lines, lines),
        0 if could_empty => (TaskKind::PerfectClear, 1),
        0 if only_builds && !pieces.is_empty() => (TaskKind::Survive, pieces.len() as u32),
        0 => (TaskKind::Lines, 1),
    };
    Task { kind, count: count.min(Puzzle::HIGHEST_COUNT) }
}

/// The lines, and whether the board is ever empty. A page that shows another board, as after
/// garbage has risen, or that plays a piece which is not on offer, is beyond the player's reach.
fn achieved(board: &Board, pages: &[Page], pieces: &[Kind]) -> (u32, bool) {
    let (mut board, mut left, mut lines) = (board.clone(), pieces.to_vec(), 0);
    for (page, piece) in
        pages.iter().filter_map(|page| Some((page, page.piece.filter(|_| page.locks)?)))
    {
        let follows = page.board.rows() == board.rows() && board.rows().fits(&piece);
        let offered = left.iter().position(|&kind| kind == piece.kind());
        let Some(place) = offered.filter(|_| follows) else { break };
        left.remove(place);
        board.place(piece);
        lines += board.clear_full_rows().len();
        if board.rows().height() == 0 {
            return (lines, true);
        }
    }
    (lines, false)
}
