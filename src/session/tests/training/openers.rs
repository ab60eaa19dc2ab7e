use super::*;
use crate::bot::Placement;
use crate::coach::{Opener, Spoiled};
use crate::engine::{Lock, Position, Purpose, RandomStream};
use crate::formats::{Fumen, Puzzle};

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
    Session::trainer(drill.clone(), exercise, &Progress::default()).map(Player::of)
}

/// Every order of one bag is tried among seeded others. Says how many were dealt.
fn build_with_every_order(
    opener: Opener,
    before: &[Kind],
    random: &mut RandomStream,
) -> Vec<Vec<Kind>> {
    let bag = Pattern::bags(1);
    let queues = (0..bag.queues().unwrap()).map(|order| {
        [before.to_vec(), bag.queue(order), Pattern::bags(2).random_queue(random)].concat()
    });
    let is_built = |queue: &Vec<Kind>| {
        let Some(mut player) = dealt(&Drill::BookOpener(opener), queue.clone()) else {
            return false;
        };
        player.session.show_solution();
        assert_eq!(player.await_attempt(), Attempt::Passed, "{opener} from {queue:?}");
        true
    };
    queues.filter(is_built).collect()
}

#[test]
fn every_book_opener_is_built_with_keys_from_every_bag_that_is_dealt() {
    let mut random = RandomStream::new(Seed(1), Purpose::Pieces);
    for &opener in Opener::VARIANTS {
        let built = build_with_every_order(opener, &[], &mut random);
        assert!(built.len() > 500, "{opener} is dealt {} first bags", built.len());
        if OpenerExercise::variations(&Drill::BookOpener(opener)).unwrap()[0].bags() > 1 {
            assert!(
                build_with_every_order(opener, &built[0][..7], &mut random).len() > 500,
                "{opener}"
            );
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
