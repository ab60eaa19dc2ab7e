//! The generator against a plain flood fill by the engine's own moves, and against real keys.

use std::collections::{BTreeMap, HashSet};
use std::io::{self, Write};
use std::sync::Once;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::bot::observation::Observation;
use crate::bot::route::play_at_once;
use crate::engine::arbitrary::{built_in_rules, valid_rules};
use crate::engine::{
    Board, Cell, Climb, Event, Game, Handling, Position, Rotation, Rows, RuleSetName, Seed, Setup,
};

type Landings = BTreeMap<Vec<Cell>, Spin>;

/// Each resting place with its best spin, found one position at a time.
fn flood_fill(
    rules: &RuleSet,
    rows: &Rows,
    starts: &[Piece],
    (rotates_180, descent): (bool, Descent),
) -> Landings {
    let (mut landings, mut seen) = (Landings::new(), HashSet::new());
    let mut todo = Vec::from_iter(starts.iter().map(|&start| (start, Spin::None)));
    while let Some((piece, spin)) = todo.pop() {
        if !seen.insert((piece.orientation as u8, piece.left(), piece.bottom(), spin as u8)) {
            continue;
        }
        if rows.fits(&piece.moved(0, -1)) {
            todo.push((piece.moved(0, -1), Spin::None));
            if descent == Descent::AtOnce {
                continue;
            }
        } else if rows.fits(&piece) {
            let best = landings.entry(piece.cells().collect()).or_default();
            *best = spin.max(*best);
        }
        let shifted = [-1, 1].map(|dx| (piece.moved(dx, 0), Spin::None));
        todo.extend(shifted.into_iter().filter(|moved| rows.fits(&moved.0)));
        let climb = Climb::with(rules.most_climbs());
        todo.extend(
            rotations(rotates_180)
                .filter_map(|rotation| rules.rotate(rows, piece, rotation, climb))
                .map(|rotated| (rotated.piece, rotated.spin)),
        );
    }
    landings
}

fn rotations(rotates_180: bool) -> impl Iterator<Item = Rotation> {
    ROTATIONS.into_iter().filter(move |&rotation| rotates_180 || rotation != Rotation::Half)
}

/// Every place where a new piece can appear.
fn spawns(rules: &RuleSet, rows: &Rows, new: Piece, entry: Entry, rotates_180: bool) -> Vec<Piece> {
    let plain = rules.entrances(new, entry.after_clear).find(|piece| rows.fits(piece));
    let overlapping = (rules.blocked_spawn == BlockedSpawn::Overlaps).then_some(new);
    let rotated = rotations(rotates_180)
        .map(|rotation| new.facing(Orientation::North.rotated(rotation as usize)))
        .filter(|piece| entry.may_rotate && rows.fits(piece));
    plain.or(overlapping).into_iter().chain(rotated).collect()
}

fn generated(generator: &Generator, rows: &Rows, kind: Kind, start: Start) -> Vec<PiecePos> {
    let mut spots = Vec::new();
    generator.generate(&Columns::of(rows), kind, start, &mut spots);
    spots
}

/// From sparse to nearly solid and from empty to the ceiling, often with a shaft or an open middle.
fn boards() -> impl Strategy<Value = Board> {
    let height = prop_oneof![3 => 0..=24usize, 1 => 25..=40usize];
    (height, 0.1..0.7, 0..20usize, any::<bool>()).prop_flat_map(
        |(height, density, shaft, open_middle)| {
            prop::collection::vec(prop::array::uniform10(prop::bool::weighted(density)), height)
                .prop_map(move |rows| {
                    let is_open = |x: usize, y: usize| {
                        x == shaft || (open_middle && y > 16 && (3..7).contains(&x))
                    };
                    let text = |(y, row): (usize, &[bool; 10])| {
                        (0..10)
                            .map(|x| if row[x] && !is_open(x, y) { 'X' } else { '.' })
                            .collect::<String>()
                    };
                    Board::from_text(&rows.iter().enumerate().rev().map(text).collect::<Vec<_>>())
                        .unwrap()
                })
        },
    )
}

fn rule_sets() -> impl Strategy<Value = Arc<RuleSet>> {
    prop_oneof![3 => Just(RuleSetName::MODERN.original()), 1 => built_in_rules()]
}

/// Written past the test harness, which would hide it when the test passes.
fn note_if_there_is_one_path() {
    static NOTED: Once = Once::new();
    if Avx2::detect().is_none() {
        let note =
            "note: this processor has no AVX2, so only the portable move generator is tested";
        NOTED.call_once(|| writeln!(io::stderr(), "{note}").unwrap());
    }
}

fn cases(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(6),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

proptest! {
    #![proptest_config(cases(2000))]

    #[test]
    fn it_agrees_with_a_flood_fill_on_every_processor(
        board in boards(), rules in prop_oneof![1 => rule_sets(), 1 => valid_rules()], rotates_180: bool, place in (0..4usize, -4..6i8, -18..6i8),
        lands in prop::bool::weighted(0.2), after_clear: bool, may_rotate in prop::bool::weighted(0.2),
    ) {
        note_if_there_is_one_path();
        let (descent, entry) = (if lands { Descent::AtOnce } else { Descent::Free }, Entry { after_clear, may_rotate });
        let generator = || Generator::with_descent(&rules, descent).with_rotate_180(rotates_180);
        let (rows, fast, plain) = (board.rows(), generator(), Generator { avx2: None, ..generator() });
        for form in rules.pieces.forms {
            let new = rules.new_piece(form);
            let spawned = (spawns(&rules, rows, new, entry, rotates_180), Start::Spawn(entry));
            let elsewhere = Some(new.facing(Orientation::CLOCKWISE[place.0]).moved(place.1, place.2)).filter(|piece| rows.fits(piece));
            let elsewhere = elsewhere.map(|piece| (vec![piece], Start::At(PiecePos::of(&piece, Spin::None))));
            for (pieces, start) in [spawned].into_iter().chain(elsewhere) {
                let spots = generated(&fast, rows, form.kind, start);
                prop_assert_eq!(&spots, &generated(&plain, rows, form.kind, start));
                let found: Landings = spots.iter().map(|spot| (spot.applied_to(new).cells().collect(), spot.spin)).collect();
                prop_assert_eq!(found.len(), spots.len());
                let wanted = flood_fill(&rules, rows, &pieces, (rotates_180, descent));
                prop_assert_eq!(found, wanted, "{} on {:#?}", form.kind, board.to_text());
            }
        }
    }
}

proptest! {
    #![proptest_config(cases(250))]

    #[test]
    fn every_placement_can_be_played_by_keys_and_leaves_what_the_search_expects(board in boards(), rules in prop_oneof![rule_sets(), built_in_rules()], seed: u64) {
        let mut position = Position::set_up(rules.clone(), Seed(seed), Setup { board, ..Setup::default() }).unwrap();
        position.gravity = false;
        let game = Game::new(position, Handling::default());
        let generator = Generator::new(&rules);
        for placement in Observation::of(&game).iter().flat_map(Observation::placements) {
            let mut played = game.clone();
            prop_assert!(play_at_once(&mut played, placement));
            let events = played.take_events();
            let lock = events.iter().find_map(Event::lock).unwrap();
            prop_assert!(lock.piece.coincides_with(&placement.piece));
            prop_assert!(lock.clear.spin == placement.spin || lock.clear.rows >= 3);

            let mut columns = Columns::of(game.position().board.rows());
            generator.table(placement.piece.kind()).place(&mut columns, PiecePos::of(&placement.piece, Spin::None));
            prop_assert_eq!(columns.clear_full_rows().count_ones(), lock.clear.rows);
            prop_assert_eq!(columns, Columns::of(played.position().board.rows()));
        }
    }
}
