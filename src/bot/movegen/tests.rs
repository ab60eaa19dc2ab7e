//! The generator against a plain flood fill by the engine's own moves, and against real keys.

use std::collections::{BTreeMap, HashSet};
use std::io::{self, Write};
use std::sync::Once;

use proptest::prelude::*;

use super::*;
use crate::bot::observation::Observation;
use crate::bot::route::play_at_once;
use crate::engine::arbitrary::{built_in_rules, seeded, valid_rules};
use crate::engine::{
    Board, Cell, Climb, Colour, Event, Game, Handling, Position, Rotation, Rows, RuleSetName, Seed,
    Setup,
};

type Landings = BTreeMap<Vec<Cell>, Spin>;

/// A piece on its way.
#[derive(Clone, Copy)]
struct Place {
    piece: Piece,
    spin: Spin,
    /// The rows that it falls before it can be shifted, and before it can be rotated.
    waits: [u8; 2],
}

/// Each resting place with its best spin, found one position at a time.
fn flood_fill(
    rules: &RuleSet,
    rows: &Rows,
    starts: &[Piece],
    (allowed, descent): (Rotations, Descent),
) -> Landings {
    let tap = if let Descent::Between(rows) = descent { rows } else { 0 };
    let (mut landings, mut seen) = (Landings::new(), HashSet::new());
    let mut todo = Vec::from_iter(starts.iter().map(|&piece| Place {
        piece,
        spin: Spin::None,
        waits: [0; 2],
    }));
    while let Some(Place { piece, spin, waits }) = todo.pop() {
        if !seen.insert((piece.orientation as u8, piece.left(), piece.bottom(), spin as u8, waits))
        {
            continue;
        }
        if rows.fits(&piece.moved(0, -1)) {
            let waits = waits.map(|rows| rows.saturating_sub(1));
            todo.push(Place { piece: piece.moved(0, -1), spin: Spin::None, waits });
            if descent == Descent::AtOnce {
                continue;
            }
        } else if rows.fits(&piece) {
            let best = landings.entry(piece.cells().collect()).or_default();
            *best = spin.max(*best);
        }
        let shifted = [-1, 1].map(|dx| piece.moved(dx, 0)).into_iter();
        todo.extend(shifted.filter(|piece| waits[0] == 0 && rows.fits(piece)).map(|piece| Place {
            piece,
            spin: Spin::None,
            waits: [tap, 0],
        }));
        let climb = Climb::with(rules.most_climbs());
        todo.extend(
            rotations(allowed)
                .filter(|_| waits[1] == 0)
                .filter_map(|rotation| rules.rotate(rows, piece, rotation, climb))
                .map(|rotated| Place { piece: rotated.piece, spin: rotated.spin, waits: [tap; 2] }),
        );
    }
    landings
}

fn rotations(allowed: Rotations) -> impl Iterator<Item = Rotation> {
    ROTATIONS
        .into_iter()
        .filter(move |&rotation| allowed == Rotations::With180 || rotation != Rotation::Half)
}

/// Every place where a new piece can appear.
fn spawns(
    rules: &RuleSet,
    rows: &Rows,
    new: Piece,
    entry: SpawnEntry,
    allowed: Rotations,
) -> Vec<Piece> {
    let plain = rules.entrances(new, entry.after_clear).find(|piece| rows.fits(piece));
    let overlapping = (rules.blocked_spawn == BlockedSpawn::Overlaps).then_some(new);
    let rotated = rotations(allowed)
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
    boards_of(prop_oneof![3 => 0..=24usize, 1 => 25..=40usize])
}

fn boards_of(height: impl Strategy<Value = usize>) -> impl Strategy<Value = Board> {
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

fn descents() -> impl Strategy<Value = Descent> {
    prop_oneof![3 => Just(Descent::Free), 1 => Just(Descent::AtOnce), 1 => (1..7u8).prop_map(Descent::Between)]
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

#[test]
fn an_o_that_overlaps_the_stack_can_kick_free_by_any_rotation() {
    let mut rules = RuleSetName::MODERN.original();
    Arc::make_mut(&mut rules).blocked_spawn = BlockedSpawn::Overlaps;
    let new = rules.new_piece(rules.pieces.form(Kind::O).unwrap());
    let mut board = Board::default();
    board.paint(Cell { x: new.right(), y: new.bottom() }, Some(Colour::Grey));
    let descent = Descent::Between(1);
    let spots = generated(
        &Generator::limited(&rules, descent, Rotations::Quarters),
        board.rows(),
        Kind::O,
        Start::SPAWN,
    );
    let found: Landings =
        spots.iter().map(|spot| (spot.applied_to(new).cells().collect(), spot.spin)).collect();
    assert!(found.contains_key(&new.moved(1, 1).cells().collect::<Vec<_>>()));
    assert_eq!(found, flood_fill(&rules, board.rows(), &[new], (Rotations::Quarters, descent)));
}

proptest! {
    #![proptest_config(seeded(2000, 6))]

    #[test]
    fn it_agrees_with_a_flood_fill(
        board in boards(), rules in prop_oneof![1 => rule_sets(), 1 => valid_rules()], allowed in prop::sample::select(&[Rotations::Quarters, Rotations::With180][..]), place in (0..4usize, -4..6i8, -18..6i8),
        descent in descents(), after_clear: bool, may_rotate in prop::bool::weighted(0.2),
    ) {
        let entry = SpawnEntry { after_clear, may_rotate };
        let (rows, generator) = (board.rows(), Generator::limited(&rules, descent, allowed));
        for form in rules.pieces.forms {
            let new = rules.new_piece(form);
            let spawned = (spawns(&rules, rows, new, entry, allowed), Start::Spawn(entry));
            let elsewhere = Some(new.facing(Orientation::CLOCKWISE[place.0]).moved(place.1, place.2)).filter(|piece| rows.fits(piece));
            let elsewhere = elsewhere.map(|piece| (vec![piece], Start::At(PiecePos::of(&piece, Spin::None))));
            for (pieces, start) in [spawned].into_iter().chain(elsewhere) {
                let spots = generated(&generator, rows, form.kind, start);
                let found: Landings = spots.iter().map(|spot| (spot.applied_to(new).cells().collect(), spot.spin)).collect();
                prop_assert_eq!(found.len(), spots.len());
                let wanted = flood_fill(&rules, rows, &pieces, (allowed, descent));
                prop_assert_eq!(found, wanted, "{} on {:#?}", form.kind, board.to_text());
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(250, 6))]

    #[test]
    fn many_boards_at_once_give_what_each_gives_alone_on_every_processor(
        all in prop::sample::select(&[8usize, 13, 24, 40]).prop_flat_map(|tallest| prop::collection::vec(boards_of(0..=tallest), 2..=MOST_BOARDS)),
        rules in prop_oneof![rule_sets(), valid_rules()], descent in descents(), after_clear: bool, may_rotate: bool,
    ) {
        note_if_there_is_one_path();
        let (start, mut boards) = (Start::Spawn(SpawnEntry { after_clear, may_rotate }), Boards::default());
        all.iter().for_each(|board| boards.push(Columns::of(board.rows()), start));
        let fast = Generator::limited(&rules, descent, Rotations::With180);
        let plain = Generator { avx2: None, ..Generator::limited(&rules, descent, Rotations::With180) };
        for form in rules.pieces.forms {
            let (mut together, mut count) = (vec![Vec::new(); all.len()], Count(0));
            fast.generate_all(&boards, form.kind, &mut &mut together[..]);
            fast.generate_all(&boards, form.kind, &mut count);
            let alone = Vec::from_iter(all.iter().map(|board| generated(&plain, board.rows(), form.kind, start)));
            prop_assert_eq!(count.0, alone.concat().len() as u64);
            prop_assert_eq!(together, alone);
        }
    }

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
