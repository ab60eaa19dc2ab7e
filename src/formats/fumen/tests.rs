//! Fumens as people paste them, and the puzzles that they become.

use proptest::prelude::*;

use super::Fumen;
use super::error::*;
use crate::bot::{Verdict, solve};
use crate::engine::arbitrary::seeded;
use crate::engine::{Board, Handling, Task, TaskKind};
use crate::formats::puzzle::Puzzle;

const ROOF: &str = "v115@HhB8HeA8CeH8AeG8JeAgH";
const OTHER: &str = "v115@bhD8BeD8JeAgH";

fn puzzle(text: &str) -> Puzzle {
    Fumen::read(text).unwrap().puzzle(0)
}

fn of_page(rows: &[&str], comment: &str) -> Puzzle {
    puzzle(&super::pages::encode(&Board::from_text(rows).unwrap(), &[comment.to_owned()]).unwrap())
}

fn letters(puzzle: &Puzzle) -> String {
    puzzle.queue.iter().map(ToString::to_string).collect()
}

fn assert_solvable(puzzle: &Puzzle) {
    let verdict = solve(&puzzle.start(Handling::default()).unwrap(), &|| false);
    assert!(matches!(verdict, Verdict::Solved(_)), "{puzzle:?}");
}

#[test]
fn the_first_fumen_is_found_whatever_is_around_it() {
    for text in [
        format!("https://fumen.zui.jp/?{ROOF} try this one"),
        format!("{ROOF} {OTHER}"),
        format!("{ROOF};{OTHER}"),
        format!("{ROOF}\r\n{OTHER}\r\n"),
        format!("{ROOF}{OTHER}"),
        format!("{ROOF} https://fumen.zui.jp/?{OTHER}"),
        format!("https://fumen.zui.jp/?{ROOF},TSZ,2"),
        format!("**https://fumen.zui.jp/?{ROOF}**"),
        format!("https://fumen.zui.jp/?{ROOF}!"),
        format!("is _{ROOF}_ any good?"),
        format!("试试这个：{ROOF}，很难"),
        "ｖ１１５＠HhB8HeA8\u{200b}CeH8\nAeG8?JeAgH ok".to_owned(),
    ] {
        let pages = Fumen::read(&text).unwrap().pages;
        assert_eq!(pages.len(), 1, "{text}");
        assert_eq!(pages[0].board.to_text(), ["XX........", "X...XXXXXX", "XX.XXXXXXX"]);
    }
}

#[test]
fn a_fumen_that_is_cut_short_is_refused_even_before_other_words() {
    for end in "v115@".len()..ROOF.len() {
        assert_eq!(Fumen::read(&ROOF[..end]), Err(FumenError::CutShort { page: 1 }));
        assert!(Fumen::read(&format!("{}… {OTHER}", &ROOF[..end])).is_err());
    }
    // It announces three pages, and has two.
    assert_eq!(Fumen::read("v115@vhCRQJUmB"), Err(FumenError::CutShort { page: 3 }));
    let wrapped = format!("{ROOF}\n{}", &ROOF[5..ROOF.len() - 1].repeat(2)[..30]);
    assert!(Fumen::read(&wrapped).is_err());
}

#[test]
fn a_coloured_solution_becomes_its_grey_cells_and_a_queue() {
    let solution = puzzle("v115@RhH8RpH8RpJeAgH");
    assert_eq!(solution.board.to_text(), ["XXXXXXXX..", "XXXXXXXX.."]);
    assert_eq!((letters(&solution).as_str(), solution.task.kind), ("O", TaskKind::PerfectClear));

    // The I clears its row first, and the O then lands across the gap.
    let split = of_page(&["OO........", "XXXXXXIIII", "OOXXXXXXXX"], "");
    assert_eq!((letters(&split).as_str(), split.task.kind), ("IO", TaskKind::Lines));
    let twins = of_page(&["IIIIIIIIOO", "LLLJJJZZOO", "LXXXXJXZZX"], "");
    let partial = of_page(&["XX........", "XTTTXXXXXX", "XXTXXXXXXX"], "");
    assert_eq!(
        (letters(&partial).as_str(), partial.task),
        ("T", Task { kind: TaskKind::Lines, count: 2 })
    );
    [solution, split, twins, partial].iter().for_each(assert_solvable);
}

#[test]
fn full_rows_that_are_no_solution_do_not_solve_the_puzzle() {
    assert_eq!(of_page(&["XX.XXXXXXX", "XXXXXXXXLL"], "").board.to_text(), ["XX.XXXXXXX"]);
    assert_eq!(of_page(&["OO........", "OO........"], "").board.to_text().len(), 2);
}

#[test]
fn the_goal_is_one_that_the_cells_can_meet() {
    for text in [
        "v115@RhA8IeF8DeF8DexJLvhAxxB",
        "v115@RhA8IeF8NexRYUAFLDmClcJSAVDEHBEooRBJoAVBRh?D8BeD8AeC8BeD8JeTrQUAFLDmClcJSAVDEHBEooRBPoAVB",
    ] {
        assert_eq!(puzzle(text).task, Task { kind: TaskKind::Lines, count: 1 });
        assert_solvable(&puzzle(text));
    }
    assert_eq!(of_page(&[], "#Q=[](T)O").task, Task { kind: TaskKind::Survive, count: 2 });
}

#[test]
fn the_hint_is_the_words_of_the_comment() {
    for (comment, queue, hint) in [
        ("#Q=[](I)O is the best", 2, "is the best"),
        ("#Q=[T] (I) O SZ;Lie it flat", 4, "Lie it flat"),
        ("#Q=[](i)ot", 3, ""),
        ("Just words (two)", 0, "Just words (two)"),
        ("#TREE=bWFkZSB1cA==", 0, ""),
        ("#Q=[](I)O;Flat\n#TREE=bWFkZSB1cA==", 2, "Flat"),
    ] {
        let puzzle = of_page(&[], comment);
        assert_eq!((puzzle.queue.len(), puzzle.hint.as_str()), (queue, hint));
    }
}

proptest! {
    #![proptest_config(seeded(2000, 15))]

    #[test]
    fn no_sentence_around_a_fumen_changes_it(before in "\\PC{0,20}", after in "([ \n,;!*)][A-Za-z0-9]{1,12}){0,8}") {
        prop_assert_eq!(Fumen::read(&format!("{before} {ROOF}{after}")), Fumen::read(ROOF));
    }
}
