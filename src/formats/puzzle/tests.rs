//! Puzzle files, fumens of them, and our own puzzles.

use std::path::Path;

use proptest::prelude::*;
use strum::VariantArray;

use super::*;
use crate::bot::{Verdict, solve};
use crate::engine::arbitrary::seeded;
use crate::engine::{Board, Handling, Kind, Level, RuleSetName, Task, TaskKind};
use crate::formats::{Fumen, decode_text};

const FIXTURE: &str = include_str!("../../../tests/fixtures/puzzle-v1.toml");

fn parse(text: &str) -> Result<Puzzle, String> {
    Puzzle::parse_playable(text, Path::new("p.toml")).map_err(|error| error.to_string())
}

fn verdict(text: &str) -> Verdict {
    solve(&parse(text).unwrap().start(Handling::default()).unwrap(), &|| false)
}

#[test]
fn version_1_opens_whole_and_is_written_back_with_its_comments() {
    let puzzle = parse(FIXTURE).unwrap();
    let wanted = Puzzle {
        name: "Überhang 屋根".into(),
        hint: "Hold the \"S\".".into(),
        rules: RuleSetName::MODERN,
        level: Level(3),
        gravity: false,
        board: Board::from_text(&["LL........", "X...XXXXXX", "XX.XXXXXXX"]).unwrap(),
        queue: vec![Kind::S, Kind::O],
        hold: Some(Kind::T),
        task: Task { kind: TaskKind::SpinLines, count: 2 },
    };
    let saved = puzzle.to_text(Some(FIXTURE));
    assert_eq!([&puzzle, &parse(&saved).unwrap()], [&wanted; 2]);
    assert!(saved.contains("# A comment, which a save keeps.") && saved.contains("# and another"));
}

#[test]
fn files_as_people_type_them_read_as_the_clean_one() {
    let clean =
        parse("queue = 'TIO'\ngoal = { lines = 1 }\nboard = '''\nT.........\nXX.XXXXXXX\n'''")
            .unwrap();
    for typed in [
        "\u{feff}Queue = 't, i o'\r\nBOARD = '''\r\n\r\n    t_________  \r\n\tx#_gxxxxxx\r\n  \r\n'''\r\n[goal]\r\nLines = '1'\r\n",
        "queue = 'Ｔ，ｉ、Ｏ'\ngoal.lines = '１'\nboard = ['Ｔ。。。。。。。。。', 'ＸＸ．ＸＸＸＸＸＸＸ']",
        "queue = ['T', 'I', 'O']\ngoal.lines = 1\nrules = 'Modern'\nboard = ['|T.........|', 'X X . X X X X X X X']",
    ] {
        let marked = format!("\u{feff}{}", typed.trim_start_matches('\u{feff}'));
        let utf16: Vec<u8> = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
        assert!(
            [typed.as_bytes(), &utf16]
                .iter()
                .all(|bytes| parse(&decode_text(bytes).unwrap()).as_ref() == Ok(&clean)),
            "{typed}"
        );
    }
}

#[test]
fn a_fault_is_named_with_its_file_line_and_cause() {
    let full = "XXXXXXXXX.\n".repeat(22);
    for (text, message) in [
        ("board = '''\n\nXXXXXXXXX.\nXXXXXXXX.\n'''", "line 5: board row 2 has 9 cells"),
        ("board = [\n'XXXXXXXXX.',\n'XXXXXXXXQ.']", "line 4: board row 2 has 'Q'"),
        (&format!("\nboard = '''{full}'''"), "line 3: the board leaves the first piece no room"),
        ("queue = 'TQ'", "line 2: queue: 'Q' is not a piece"),
        ("queue = 'V'", "line 2: the Modern rules have no V piece"),
        ("rules = 'rush'\nhold = 'T'", "line 3: the Rush rules have no hold"),
        ("queue = 'O'\nQueue = 'I'", "line 3: queue is given twice"),
        ("level = 0", "line 2: level: the Modern rules start at levels 1 to 30"),
        ("qeue = 'T'", "line 2: qeue: a puzzle has no such key"),
        ("colour = 1\nversion = 2", "line 3: it is from a newer Minofall"),
        ("name = 'x", "line 2:"),
    ] {
        let error = parse(&format!("goal = {{ lines = 1 }}\n{text}")).unwrap_err();
        assert!(error.starts_with(&format!("p.toml, {message}")), "{error}");
    }
    for (goal, cause) in [
        ("{ spin_lines = 1 }", "the Classic rules have no T-spins"),
        ("{ clear_garbage = true }", "the board has no garbage"),
        ("{ survive = 3 }", "the goal is to place 3 pieces, but there are only 2"),
        ("{ lines = 0 }", "goal: it must be a whole number from 1"),
        ("{ empty_well = false }", "goal: empty_well must be true"),
        ("{ lines = 1, survive = 1 }", "goal: it must be one of lines, "),
    ] {
        let error = parse(&format!("rules = 'classic'\nqueue = 'TT'\ngoal = {goal}")).unwrap_err();
        assert!(error.starts_with(&format!("p.toml, line 3: {cause}")), "{error}");
    }
}

#[test]
fn the_solver_tells_a_solution_from_a_proof_and_from_giving_up() {
    assert!(
        matches!(verdict("queue = 'OOOOO'\ngoal = { empty_well = true }"), Verdict::Solved(moves) if moves.len() == 5)
    );
    assert!(matches!(verdict("rules = 'pocket'\ngoal = { lines = 30 }"), Verdict::Solved(_)));
    assert_eq!(verdict("queue = 'SZSZO'\ngoal = { empty_well = true }"), Verdict::Impossible);
    // The twist needs a kick, which these rules lack.
    let twist =
        "queue = 'I'\ngoal = { lines = 1 }\nboard = ['XXX.XXXXX.', 'XXX.XXXXX.', 'XXX....XXX']";
    assert!(matches!(verdict(twist), Verdict::Solved(_)));
    assert_eq!(verdict(&format!("rules = 'rush'\n{twist}")), Verdict::Impossible);
    let game = parse("queue = 'SZSZO'\ngoal = { empty_well = true }")
        .unwrap()
        .start(Handling::default())
        .unwrap();
    let asked = std::cell::Cell::new(0);
    assert_eq!(solve(&game, &|| asked.replace(asked.get() + 1) > 2), Verdict::NotFound);
}

#[test]
fn a_save_keeps_the_comments_of_keys_that_it_rewrites() {
    let typed = "Queue = 'T' # one\n# two\n[goal]\nlines = 1 # three\n";
    let (puzzle, saved) = (parse(typed).unwrap(), parse(typed).unwrap().to_text(Some(typed)));
    assert!(saved.ends_with("# one\n# two\n# three\n") && parse(&saved) == Ok(puzzle), "{saved}");
}

#[test]
fn rows_are_read_with_or_without_their_height() {
    for text in ["2\r\nXXXXXXXX__\r\nXXXXXXXX__\r\n", "\nXXXXXXXX..\nXXXXXXXX.."] {
        assert_eq!(parse_rows(text).unwrap().to_text(), ["XXXXXXXX.."; 2]);
    }
    assert_eq!(["", "2\n", "hello"].map(parse_rows), [None, None, None]);
}

fn puzzles() -> impl Strategy<Value = Puzzle> {
    let words = || {
        "\\PC{0,40}".prop_map(|text: String| text.split_whitespace().collect::<Vec<_>>().join(" "))
    };
    let board = prop::collection::vec("[.IOTSZJLX]{10}", 0..=23)
        .prop_map(|rows| Board::from_text(&rows).unwrap());
    let kinds = |pattern: &'static str| pattern.prop_map(|text| parse_queue(&text).unwrap());
    let task = (prop::sample::select(TaskKind::VARIANTS), 1..=1000u32)
        .prop_map(|(kind, count)| Task { kind, count: if kind.is_counted() { count } else { 1 } });
    (
        words(),
        words(),
        prop::sample::select(RuleSetName::all()),
        any::<[bool; 2]>(),
        board,
        kinds("[IOTSZJL]{0,30}"),
        kinds("[IOTSZJL]?"),
        task,
    )
        .prop_map(|(name, hint, rules, [gravity, is_fast], board, queue, hold, task)| {
            let level = if is_fast {
                rules.original().last_starting_level
            } else {
                rules.original().first_level
            };
            Puzzle {
                name,
                hint,
                rules,
                level,
                gravity,
                board,
                queue,
                hold: hold.first().copied(),
                task,
            }
        })
}

fn damaged(text: String, changes: &[(prop::sample::Index, char, bool)]) -> String {
    let mut letters: Vec<_> = text.chars().collect();
    for &(place, letter, cuts) in changes {
        let place = place.index(letters.len());
        letters[place] = letter;
        letters.truncate(if cuts { place + 1 } else { usize::MAX });
    }
    letters.into_iter().collect()
}

proptest! {
    #![proptest_config(seeded(600, 8))]

    #[test]
    fn a_puzzle_comes_back_whole_from_its_file_and_from_its_fumen(puzzle in puzzles()) {
        prop_assert_eq!(&Puzzle::parse(&puzzle.to_text(None), Path::new("p")).unwrap(), &puzzle);
        prop_assert_eq!(&Fumen::read(&Fumen::of_puzzle(&puzzle).unwrap()).unwrap().puzzle(0), &puzzle);
    }

    #[test]
    fn damage_is_refused_or_gives_a_puzzle_that_can_be_written(
        puzzle in puzzles(),
        changes in prop::collection::vec((any::<prop::sample::Index>(), prop_oneof![4 => prop::char::range('+', 'z'), 1 => any::<char>()], prop::bool::weighted(0.1)), 1..4),
    ) {
        let from_file = parse(&damaged(puzzle.to_text(None), &changes)).ok();
        let fumen = Fumen::read(&damaged(Fumen::of_puzzle(&puzzle).unwrap(), &changes));
        for read in fumen.iter().flat_map(|fumen| (0..fumen.pages.len()).map(|page| fumen.puzzle(page))).chain(from_file) {
            prop_assert_eq!(Puzzle::parse(&read.to_text(None), Path::new("p")), Ok(read));
        }
    }
}
