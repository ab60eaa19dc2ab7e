//! What holds for every game, tried on seeded random ones.

use std::sync::Arc;

use proptest::prelude::*;
use proptest::sample::select;
use strum::VariantArray;

use super::arbitrary::{built_in_rules, seeded, valid_rules};
use super::board::HEIGHT;
use super::rule_set::BlockedSpawn;
use super::tile::Joins;
use super::*;

/// A wait, then an input.
type TimedInput = (Micros, Input);

fn config() -> ProptestConfig {
    seeded(300, 1)
}

fn handlings() -> impl Strategy<Value = Handling> {
    let millis = |choices: &'static [u64]| select(choices).prop_map(Micros::from_millis);
    let switches = (0..16u8).prop_map(HandlingSwitches::from_bits);
    (
        millis(&[0, 60, 167]),
        millis(&[0, 1, 33]),
        millis(&[0, 50]),
        select(&[0, 1, 20, 1000]),
        switches,
    )
        .prop_map(|(das, arr, dcd, soft_drop, switches)| Handling {
            das,
            arr,
            dcd,
            soft_drop,
            switches,
        })
}

fn any_rules() -> impl Strategy<Value = Arc<RuleSet>> {
    prop_oneof![built_in_rules(), valid_rules()]
}

/// Games on rows that lack only their middle, so that random play clears some.
fn games(rules: impl Strategy<Value = Arc<RuleSet>>) -> impl Strategy<Value = Game> {
    let rows = select(&["XXX....XXX", "XXXX..XXXX", "XXXX.XXXXX", "XXX...XXXX"]);
    (rules, 0..22u32, any::<u64>(), prop::collection::vec(rows, 0..8), handlings()).prop_map(
        |(rules, level, seed, rows, handling)| {
            let board = Board::from_text(&rows).unwrap();
            let setup = Setup { level: Some(Level(level)), board, ..Setup::default() };
            Game::new(Position::set_up(rules, Seed(seed), setup).unwrap(), handling)
        },
    )
}

fn steps(buttons: &'static [Button]) -> impl Strategy<Value = Vec<TimedInput>> {
    let wait = prop_oneof![Just(0), 0..40_000u64, 0..400_000u64].prop_map(Micros);
    let input = (select(buttons), any::<bool>()).prop_map(|(button, down)| {
        if down { Input::Press(button) } else { Input::Release(button) }
    });
    prop::collection::vec((wait, input), 1..150)
}

fn take(game: &mut Game, (wait, input): TimedInput) {
    game.advance_to(game.now() + wait);
    game.apply(input);
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn cells_are_conserved(mut game in games(any_rules()), steps in steps(Button::VARIANTS)) {
        let mut cells = game.position().board.tiles().count();
        let may_overlap = game.position().rules.blocked_spawn == BlockedSpawn::Overlaps;
        for step in steps {
            take(&mut game, step);
            for event in game.take_events() {
                if let Event::Locked(lock) = event {
                    cells += lock.piece.cells().count();
                    cells -= lock.rows.len() as usize * WIDTH as usize;
                }
            }
            prop_assert_eq!(game.position().board.tiles().count(), cells);
            prop_assert!(may_overlap || game.piece().is_none_or(|piece| game.position().board.rows().fits(&piece)));
        }
    }

    #[test]
    fn bits_and_tiles_agree(mut game in games(any_rules()), steps in steps(Button::VARIANTS)) {
        steps.into_iter().for_each(|step| take(&mut game, step));
        let board = &game.position().board;
        let tile = |x, y| board.tiles().find(|&(cell, _)| cell == Cell { x, y }).map(|found| found.1);
        let joins = |x, y| tile(x, y).map_or(Joins::default(), |tile| tile.joins);
        for (x, y) in (0..WIDTH).flat_map(|x| (0..HEIGHT).map(move |y| (x, y))) {
            prop_assert_eq!(board.rows().is_solid(Cell { x, y }), tile(x, y).is_some());
            prop_assert_eq!(joins(x, y).down, joins(x, y - 1).up);
            prop_assert_eq!(joins(x, y).left, joins(x - 1, y).right);
        }
    }

    #[test]
    fn a_split_wait_changes_nothing(
        mut whole in games(any_rules()),
        steps in steps(Button::VARIANTS),
        thousandths in 0..=1000u64,
    ) {
        let mut split = whole.clone();
        for (wait, input) in steps {
            take(&mut whole, (wait, input));
            let part = Micros(wait.0 * thousandths / 1000);
            split.advance_to(split.now() + part);
            take(&mut split, (wait - part, input));
        }
        prop_assert_eq!(whole, split);
    }

    #[test]
    fn nothing_moves_before_the_deadline(mut game in games(any_rules()), steps in steps(Button::VARIANTS)) {
        for step in steps {
            take(&mut game, step);
            let Some(deadline) = game.next_deadline() else { break };
            prop_assert!(deadline > game.now());
            let mut early = game.clone();
            early.advance_to(deadline - Micros(1));
            prop_assert_eq!((early.piece(), early.position()), (game.piece(), game.position()));
        }
    }

    #[test]
    fn every_piece_locks_whatever_is_left_held_unless_the_rules_have_no_gravity(mut game in games(any_rules()), steps in steps(Button::VARIANTS)) {
        steps.into_iter().for_each(|step| take(&mut game, step));
        let pieces = game.position().tally.pieces;
        let limit = game.now() + Micros::from_seconds(3600);
        while game.position().rules.has_gravity && game.position().tally.pieces == pieces && game.ending().is_none() {
            prop_assert!(game.now() < limit);
            game.advance_to(game.now() + Micros::from_seconds(1));
        }
    }

    #[test]
    fn an_endless_game_gets_through_its_time(rules in valid_rules(), handling in handlings(), steps in steps(Button::VARIANTS)) {
        let mut game = Game::new(Position::new(rules, Goal::Endless, Level::MAX, Seed(0)), handling);
        steps.into_iter().take(10).for_each(|step| take(&mut game, step));
        prop_assert!(game.ending().is_none());
    }

    #[test]
    fn no_keys_keep_a_modern_piece_for_ever(
        mut game in games(Just(RuleSetName::MODERN.latest())),
        steps in steps(&[Button::Left, Button::Right, Button::Clockwise, Button::CounterClockwise, Button::Rotate180]),
    ) {
        for (wait, input) in steps.into_iter().cycle() {
            take(&mut game, (wait + Micros(20_000), input));
            if game.position().tally.pieces > 0 {
                break;
            }
            prop_assert!(game.now() < Micros::from_millis(300_000));
        }
    }
}
