use super::*;
use crate::engine::FinesseInput;
use crate::formats::{ProgressEvent, Target, TryResult};

impl Player<FinesseTrainer> {
    fn place_by_shortest_keys(&mut self) {
        for input in self.session.mode.shortest.clone() {
            match input {
                FinesseInput::Tap(button) => self.tap(&[button]),
                FinesseInput::Das(button) => {
                    self.hold_down(button);
                    self.wait(1000);
                    self.let_go(button);
                }
                FinesseInput::SoftDrop => panic!("no target needs a soft drop"),
            }
        }
        self.tap(&[Hard]);
    }
}

#[test]
fn the_keys_that_it_shows_are_never_a_fault_and_a_fault_repeats_the_piece() {
    let mut player = Player::of(Session::finesse(&Progress::default(), Seed(1)));
    (0..1000).for_each(|_| player.place_by_shortest_keys());
    assert_eq!(player.session.mode.scorecard.score.streak, 1000);

    let target = player.session.mode.target;
    for _ in 0..2 {
        player.tap(&[Left, Right]);
        player.place_by_shortest_keys();
        assert_eq!(
            (player.session.mode.miss, player.session.mode.target),
            (Some(FinesseMiss::ExtraKeys(2)), target)
        );
    }
    player.place_by_shortest_keys();
    assert_ne!(player.session.mode.target, target);
    assert_eq!(
        player.session.mode.scorecard.score,
        DrillScore { tries: 1001, passed: 1000, streak: 0, best_streak: 1000 }
    );
}

#[test]
fn a_place_that_was_missed_comes_more_often() {
    let (mut progress, missed) =
        (Progress::default(), Session::finesse(&Progress::default(), Seed(0)).mode.target);
    let draws = |progress: &Progress| {
        (1..200)
            .filter(|&seed| Session::finesse(progress, Seed(seed)).mode.target == missed)
            .count()
    };
    let before = draws(&progress);
    progress.apply(&ProgressEvent::Aimed(Target::of(missed), TryResult::Failed));
    assert!(before < 5 && draws(&progress) > 10, "{before}, then {}", draws(&progress));
}
