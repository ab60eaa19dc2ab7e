//! The list of rule sets, their revisions, and the numbers of the first ones.

mod classic;
mod league;
mod manual;
mod master;

use super::*;
use crate::engine::level::LevelCounts;
use crate::engine::scoring::{ArcadeBonus, ComboFactor};
use crate::engine::*;

const FRESH: Chain = Chain { combo: 0, difficult: 0 };
const AFTER_A_QUAD: Chain = Chain { combo: 0, difficult: 1 };

const NO_BONUS: ArcadeBonus = ArcadeBonus { rows_soft_dropped: 0, combo: ComboFactor::FIRST };

fn modern() -> Arc<RuleSet> {
    RuleSetName::MODERN.original()
}

#[test]
fn each_file_has_a_name_of_its_own_and_valid_revisions_that_count_from_one() {
    for (name, revisions) in names().zip(&*BUILT_IN) {
        assert_eq!(names().filter(|&other| other == name).count(), 1, "{name}");
        assert!(
            name.0.chars().all(|letter| letter.is_ascii_lowercase() || letter.is_ascii_digit()),
            "{name}"
        );
        assert_eq!(name.0.to_uppercase().parse(), Ok(name));
        for (number, rules) in (1..).zip(revisions) {
            assert_eq!((rules.name, rules.revision, rules.validate()), (name, number, Ok(())));
        }
    }
}

#[test]
fn a_name_gives_its_first_its_latest_or_any_revision() {
    let name = RuleSetName::REVISED;
    assert_eq!((name.revision(1), name.revision(2)), (Some(name.original()), Some(name.latest())));
    assert_eq!((name.revision(0), name.revision(3)), (None, None));
    assert_ne!(RuleSet { revision: 2, ..(*name.original()).clone() }, *name.latest());
}

fn reopened(game: &Game) -> Result<Game, SnapshotError> {
    let bytes = postcard::to_stdvec(&Snapshot::of(game).unwrap()).unwrap();
    postcard::from_bytes::<Snapshot>(&bytes).unwrap().open()
}

fn new_game(rules: Arc<RuleSet>) -> Game {
    Game::new(Position::new(rules, Goal::Survive, Level(1), Seed(1)), Handling::default())
}

#[test]
fn a_snapshot_plays_on_by_the_numbers_of_its_own_revision() {
    for (revision, points_a_row) in [(1, 2), (2, 5)] {
        let game = new_game(RuleSetName::REVISED.revision(revision).unwrap());
        let mut opened = reopened(&game).unwrap();
        assert_eq!(opened, game);
        opened.tap(Button::Hard);
        assert_eq!(opened.position().tally.score, 19 * points_a_row);
    }
}

#[test]
fn a_snapshot_with_an_unknown_name_or_revision_is_from_a_newer_game() {
    for (name, revision) in [("revised", 3), ("later", 1)] {
        let rules = RuleSet { name: RuleSetName(name), revision, ..(*modern()).clone() };
        let newer = SnapshotError::NewerRules { name: name.to_owned(), revision };
        assert_eq!(reopened(&new_game(Arc::new(rules))), Err(newer));
    }
}

#[test]
fn the_modern_table_is_its_formula() {
    for level in 1..=25 {
        let steps = level.min(20) - 1;
        let seconds = (0.8 - 0.007 * f64::from(steps)).powi(steps);
        let interval = RuleSetName::MODERN.original().gravity.at(level as u32);
        assert_eq!(interval, Micros((seconds * 1e6).round() as u64));
    }
}

#[test]
fn classic_and_steady_speed_up_to_their_floors() {
    let frames = [9, 10, 12, 13, 15, 16, 18, 19, 28, 29, 99]
        .map(|level| RuleSetName::CLASSIC.original().gravity.at(level).0 / 16_639);
    assert_eq!(frames, [6, 5, 5, 4, 4, 3, 3, 2, 2, 1, 1]);
    let millis = [1, 4, 10, 40, 99]
        .map(|level| RuleSetName::STEADY.original().gravity.at(level).as_millis());
    assert_eq!(millis, [900, 656, 347, 16, 16]);
}

#[test]
fn classic_first_rises_where_its_starting_level_says() {
    for (start, rise) in [(0, 10), (5, 60), (9, 100), (15, 100), (16, 110), (19, 140)] {
        let level = |lines| {
            RuleSetName::CLASSIC
                .original()
                .levelling
                .level(LevelCounts { start: Level(start), lines, score: 0, pieces: 0 })
                .0
                - start
        };
        assert_eq!([rise - 1, rise, rise + 9, rise + 10].map(level), [0, 1, 1, 2]);
    }
}

fn earned(mut chain: Chain, rows: u32, spin: Spin, perfect_clear: bool) -> (u64, u32) {
    let clear = modern().clear(&mut chain, rows, spin, perfect_clear);
    (modern().scoring.points(&clear, Level(1), NO_BONUS), modern().attack_of(&clear))
}

#[test]
fn every_modern_clear_alone_and_after_a_quad() {
    for (rows, spin, alone, after_a_quad) in [
        (0, Spin::None, (0, 0), (0, 0)),
        (1, Spin::None, (100, 0), (100, 0)),
        (2, Spin::None, (300, 1), (300, 1)),
        (3, Spin::None, (500, 2), (500, 2)),
        (4, Spin::None, (800, 4), (1200, 5)),
        (0, Spin::Mini, (100, 0), (100, 0)),
        (1, Spin::Mini, (200, 0), (300, 1)),
        (2, Spin::Mini, (400, 1), (600, 2)),
        (3, Spin::Mini, (1600, 6), (2400, 7)),
        (0, Spin::Full, (400, 0), (400, 0)),
        (1, Spin::Full, (800, 2), (1200, 3)),
        (2, Spin::Full, (1200, 4), (1800, 5)),
        (3, Spin::Full, (1600, 6), (2400, 7)),
    ] {
        assert_eq!(earned(FRESH, rows, spin, false), alone, "{rows} {spin:?}");
        assert_eq!(earned(AFTER_A_QUAD, rows, spin, false), after_a_quad, "{rows} {spin:?}");
    }
}

#[test]
fn a_perfect_clear_adds_points_and_attacks_for_ten() {
    let alone = [1, 2, 3, 4].map(|rows| earned(FRESH, rows, Spin::None, true));
    assert_eq!(alone, [(900, 10), (1500, 10), (2300, 10), (2800, 10)]);
    assert_eq!(earned(AFTER_A_QUAD, 4, Spin::None, true), (1200 + 3200, 10));
    assert_eq!(earned(AFTER_A_QUAD, 2, Spin::Full, true), (1800 + 1200, 10));
}

#[test]
fn a_combo_grows_by_fifty_times_the_level() {
    let mut chain = Chain::default();
    for (earlier, attack) in (0..).zip([0, 0, 1, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5, 5]) {
        let clear = modern().clear(&mut chain, 1, Spin::None, false);
        assert_eq!(modern().scoring.points(&clear, Level(3), NO_BONUS), (100 + 50 * earlier) * 3);
        assert_eq!(modern().attack_of(&clear), attack);
    }
}

#[test]
fn a_lock_without_rows_ends_the_combo_and_keeps_back_to_back() {
    let mut chain = Chain::default();
    modern().clear(&mut chain, 4, Spin::None, false);
    modern().clear(&mut chain, 0, Spin::None, false);
    let clear = modern().clear(&mut chain, 4, Spin::None, false);
    assert_eq!((clear.combo, clear.back_to_back), (1, true));
}
