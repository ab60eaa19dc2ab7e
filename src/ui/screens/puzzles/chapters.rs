//! How the puzzles are split into pages: a chapter on each, and then the player's own.

use std::ops::Range;

use crate::i18n::{Message, msg};

pub const COLUMNS: usize = 4;
pub const PAGE: usize = 2 * COLUMNS;

/// Each with the place of its first tile. The last has the editor's tile and the player's puzzles.
pub const CHAPTERS: [(Message, usize); 7] = [
    (msg!("chapter-first-steps"), 0),
    (msg!("chapter-quads"), 5),
    (msg!("chapter-tucks"), 9),
    (msg!("chapter-t-spins"), 16),
    (msg!("chapter-digging"), 23),
    (msg!("chapter-perfect-clears"), 28),
    (msg!("puzzles-yours"), EDITOR_TILE),
];
pub const EDITOR_TILE: usize = 30;

/// The tiles of each chapter, when there are so many in all.
pub fn chapters(tiles: usize) -> impl Iterator<Item = Range<usize>> {
    let ends = CHAPTERS.into_iter().skip(1).map(|chapter| chapter.1).chain([tiles]);
    CHAPTERS.into_iter().zip(ends).map(|(chapter, end)| chapter.1..end)
}

/// The chapters, cut into runs of `length` at most: pages, or rows.
pub fn runs(tiles: usize, length: usize) -> Vec<Range<usize>> {
    let cut = |chapter: Range<usize>| {
        chapter.clone().step_by(length).map(move |first| first..chapter.end.min(first + length))
    };
    chapters(tiles).flat_map(cut).collect()
}

/// The tile at the same place in the run before or after, round the ends.
pub fn stepped(runs: &[Range<usize>], tile: usize, step: isize) -> usize {
    let from = runs.iter().position(|run| run.contains(&tile)).unwrap_or(0);
    let to = &runs[(from + runs.len()).wrapping_add_signed(step) % runs.len()];
    (to.start + tile - runs[from].start).min(to.end - 1)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::Puzzle;

    #[test]
    fn each_chapter_of_ours_is_one_page_and_the_players_own_take_as_many_as_they_need() {
        assert_eq!(Puzzle::lessons().count(), EDITOR_TILE);
        let pages = runs(40, PAGE);
        assert_eq!(pages, [0..5, 5..9, 9..16, 16..23, 23..28, 28..30, 30..38, 38..40]);
        assert_eq!(
            [(4, 1), (0, -1), (39, 1)].map(|(tile, step)| stepped(&pages, tile, step)),
            [8, 38, 1]
        );
    }
}
