use std::collections::HashSet;

use super::*;
use crate::bot::{HoldUse, Placement, Supply};
use crate::coach::{Opener, Spoiled, variations_of};
use crate::engine::{FinesseSearch, Lock, Position, Purpose, RandomStream};
use crate::formats::{Fumen, Puzzle, Target};

/// An opener that is dealt one queue.
struct Dealt(OpenerExercise, Vec<Kind>);

impl Exercise for Dealt {
    type Fault = Spoiled;

    fn deal(&mut self) -> Option<Position> {
        self.0.deal_queue(self.1.clone())
    }

    fn rewind(&mut self) {
        self.0.rewind();
    }

    fn note_lock(&mut self, lock: &Lock, game: &Game) {
        self.0.note_lock(lock, game);
    }

    fn note_hold(&mut self, game: &Game) {
        self.0.note_hold(game);
    }

    fn attempt(&mut self) -> Attempt<Spoiled> {
        self.0.attempt()
    }

    fn solution(&self) -> Vec<Placement> {
        self.0.solution()
    }
}

/// None if the trainer does not deal that queue.
fn dealt(drill: &Drill, queue: Vec<Kind>) -> Option<Player<Trainer<Dealt>>> {
    let exercise = Dealt(OpenerExercise::new(drill, Seed(0)).unwrap(), queue);
    Session::trainer(None, exercise, &Progress::default()).map(Player::of)
}

/// Builds openers on the engine's board. Keys are looked for once for each move on each board.
struct Builder {
    reached: HashSet<String>,
    random: RandomStream,
}

impl Builder {
    /// So many queues pass between those that are played in a whole session too.
    const BETWEEN_SESSIONS: usize = 200;

    fn build(&mut self, queue: &[Kind], moves: Vec<Placement>) {
        let (rules, mut board) = (RuleSetName::MODERN.latest(), Board::default());
        let mut supply = Supply::new(queue.iter().copied(), HoldUse::Free);
        for Placement { piece, spin } in moves {
            supply =
                supply.choices().find(|choice| choice.0 == piece.kind()).expect("it is at hand").1;
            if self.reached.insert(format!(
                "{:?} {:?} {spin:?}",
                board.rows().masks(),
                Target::of(piece)
            )) {
                let search =
                    FinesseSearch { rules: &rules, rows: board.rows(), target: piece, spin };
                assert!(
                    search
                        .path(
                            rules.new_piece(rules.pieces.form(piece.kind()).unwrap()),
                            rules.most_climbs()
                        )
                        .is_some(),
                    "{queue:?}"
                );
            }
            board.place(piece);
            board.clear_full_rows();
        }
    }

    /// Tries every order of the bag after `before`, with seeded bags to follow. Gives those that are dealt.
    fn build_with_every_order(&mut self, opener: Opener, before: &[Kind]) -> Vec<Vec<Kind>> {
        let (drill, bag, mut built) = (Drill::BookOpener(opener), Pattern::bags(1), Vec::new());
        let mut exercise = OpenerExercise::new(&drill, Seed(0)).unwrap();
        for order in 0..bag.queues().unwrap() {
            // The DT cannon's third T must come early in its bag.
            let rest = pattern("T,[^T]!,*!").random_queue(&mut self.random);
            let after =
                if before.is_empty() { bag.random_queue(&mut self.random) } else { Vec::new() };
            let queue = [before.to_vec(), bag.queue(order), after, rest].concat();
            if exercise.deal_queue(queue.clone()).is_none() {
                continue;
            }
            exercise.rewind();
            assert_eq!(exercise.solution().len(), exercise.build.as_ref().unwrap().progress().1);
            self.build(&queue, exercise.solution());
            if built.len().is_multiple_of(Self::BETWEEN_SESSIONS) {
                let mut player = dealt(&drill, queue.clone()).unwrap();
                player.session.show_solution();
                assert_eq!(player.await_attempt(), Attempt::Passed, "{opener} from {queue:?}");
            }
            built.push(queue);
        }
        assert!(built.len() > 500, "{opener} is dealt {} orders after {before:?}", built.len());
        built
    }
}

#[test]
fn every_book_opener_is_built_from_every_bag_that_is_dealt() {
    let mut builder =
        Builder { reached: HashSet::new(), random: RandomStream::new(Seed(1), Purpose::Pieces) };
    for &opener in Opener::VARIANTS {
        let built = builder.build_with_every_order(opener, &[]);
        if variations_of(opener)[0].bags() > 1 {
            builder.build_with_every_order(opener, &built[0][..7]);
        }
    }
}

#[test]
fn a_wrong_place_spoils_it_at_once_and_only_the_first_try_at_some_pieces_counts() {
    let drill = Drill::BookOpener(Opener::DtCannon);
    let mut player = Player::training(drill.clone(), OpenerExercise::new(&drill, Seed(3)).unwrap());
    let pieces = player.pieces();
    player.session.deal_anew();
    assert_eq!((player.pieces() == pieces, player.score()), (false, (0, 0)));

    let pieces = player.pieces();
    while player.session.status() == Status::Playing {
        player.tap(&[Hard]);
    }
    assert!(player.game().position().tally.pieces <= 2);
    assert_eq!(
        (player.await_attempt(), player.score()),
        (Attempt::Failed(Spoiled::WrongPlace), (1, 0))
    );
    player.session.retry();
    assert_eq!((player.pieces(), player.board().len()), (pieces, 0));
    player.session.show_solution();
    assert_eq!((player.await_attempt(), player.score()), (Attempt::Passed, (1, 0)));
}

#[test]
fn a_pasted_picture_is_an_opener_in_its_mirror_image_too() {
    let picture = Puzzle { board: board("J........./JJJ.....OO/IIII....OO"), ..Puzzle::default() };
    let moves = Fumen::read(&Fumen::of_position(&picture).unwrap()).unwrap().opener().unwrap();
    let built = |queue: &str| {
        let mut player = dealt(&Drill::OwnOpener(moves.clone()), pattern(queue).queue(0))?;
        player.session.show_solution();
        player.await_attempt();
        Some(player.board().join("/"))
    };
    assert_eq!(built("JIOSZTL").unwrap(), "J........./JJJ.....OO/IIII....OO");
    assert_eq!(built("OLISZTJ").unwrap(), ".........L/OO.....LLL/OO....IIII");
    assert_eq!(built("SZIJLOT"), None);
}

#[test]
fn the_next_move_is_always_outlined_and_has_keys_unless_a_drop_makes_it() {
    let drill = Drill::BookOpener(Opener::DtCannon);
    let mut player = Player::training(drill.clone(), OpenerExercise::new(&drill, Seed(1)).unwrap());
    for _ in 0..8 {
        player.session.show_solution();
        while player.session.status() == Status::Playing {
            let OpenerExercise { build, next_move, next_keys, .. } = &player.session.mode.exercise;
            let (piece, rows) = (next_move.unwrap().piece, player.game().position().board.rows());
            let outline = build.as_ref().unwrap().outline(*next_move);
            assert!(
                outline.iter().any(|(_, cells)| piece.cells().all(|cell| cells.contains(&cell)))
            );
            let is_covered = |cell: Cell| (cell.y..20).any(|y| rows.is_solid(Cell { y, ..cell }));
            assert!(!next_keys.is_empty() || !piece.cells().any(is_covered));
            player.wait(900);
        }
        assert_eq!(player.session.mode.attempt, Attempt::Passed);
        player.session.deal_anew();
    }
}

#[test]
fn leaving_is_a_miss_once_a_piece_is_placed() {
    let (home, drill) = (super::super::home::Home::new(), Drill::BookOpener(Opener::Tki));
    let mut player = Player::training(drill.clone(), OpenerExercise::new(&drill, Seed(1)).unwrap());
    let first = player.session.mode.exercise.solution()[..1].to_vec();
    player.session.seats.first_mut().controller =
        Controller::Bot(crate::bot::BotController::showing(first, Micros::from_seconds(1)));
    while player.seat().moves().is_empty() {
        player.wait(10);
    }
    let mut profile = home.profile();
    player.session.close(&mut profile);
    assert_eq!(profile.progress.score(&drill), DrillScore { tries: 1, ..DrillScore::default() });
}
