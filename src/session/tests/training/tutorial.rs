use super::*;
use crate::engine::Button::CounterClockwise;
use crate::formats::Achievement;
use crate::session::tests::home::Home;

#[test]
fn it_is_passed_with_the_keys_that_its_words_ask_for() {
    let mut player = Player::of(Session::tutorial());
    player.tap(&[Left, Hard]);
    assert_eq!(player.session.mode.phase, TutorialPhase::Missed);
    let steps: [&[Button]; TUTORIAL_STEPS.len()] = [
        &[Hard],
        &[Right, Right, Right, Hard],
        &[Clockwise, Clockwise, Left, Left, Hard],
        &[
            Left, Left, Left, Left, Hard, Hard, Clockwise, Clockwise, Right, Right, Right, Right,
            Hard,
        ],
        &[],
        &[Hold, Left, Left, Left, Left, Hard],
        &[Hard, CounterClockwise, Right, Right, Right, Right, Right, Hard],
        &[Soft, Left, Left, Hard],
        &[Clockwise, Soft, Clockwise, Hard],
    ];
    for (place, keys) in steps.into_iter().enumerate() {
        player.wait(1600);
        for &key in keys {
            player.hold_down(key);
            player.wait(if key == Soft { 3000 } else { 10 });
            player.let_go(key);
        }
        while keys.is_empty() && player.session.mode.phase == TutorialPhase::Playing {
            player.place_tidily();
        }
        assert_eq!(
            (player.session.mode.place, player.session.mode.phase),
            (place, TutorialPhase::Passed)
        );
    }
    assert_eq!(player.seat().run().counters.clears[ClearKind::SpinDouble as usize], 1);
    player.wait(1600);
    let home = Home::new();
    let mut profile = home.profile();
    player.session.save(&mut profile);
    assert_eq!(profile.progress.take_unannounced(), [Achievement::Tutorial]);
}

#[test]
fn each_step_with_an_outline_can_be_shown_and_is_then_the_players_to_do() {
    let mut player = Player::of(Session::tutorial());
    for (place, step) in TUTORIAL_STEPS.iter().enumerate() {
        if step.free_lines == 0 {
            player.session.show_step();
            while player.session.mode.phase == TutorialPhase::Playing {
                player.wait(100);
            }
            assert_eq!(
                (player.session.mode.place, player.session.mode.phase),
                (place, TutorialPhase::Shown)
            );
            player.wait(1600);
            assert!(player.seat().has_keys() && player.session.mode.place == place);
        }
        player.session.skip_step();
    }
    assert_eq!(player.session.status(), Status::Over);
}
