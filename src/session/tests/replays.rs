//! A replay as a session, on a pretend wall clock.

use super::*;

#[test]
fn a_replay_steps_by_pieces_runs_at_its_speed_and_is_taken_over_before_its_end() {
    let mut played = Player::start(RuleSetName::MODERN, Mode::MARATHON);
    while played.game().ending().is_none() {
        played.wait(100);
        played.tap(&[Hard]);
    }
    let replay = VerifiedReplay::of(played.recording().into(), PlayedBy::Us).unwrap();
    let mut viewer = Player::of(Session::replay(replay));
    [Seek::NextPiece, Seek::NextPiece, Seek::PreviousPiece]
        .into_iter()
        .for_each(|to| viewer.session.seek(to));
    assert_eq!(viewer.seat().moves().len(), 1);
    viewer.session.change_speed(1);
    viewer.tap(&[Hard]);
    viewer.wait(200);
    assert_eq!(viewer.seat().moves().len(), 5);
    viewer.wait(5000);
    assert!(viewer.session.status() == Status::Over && viewer.game() == played.game());
    assert_eq!(
        viewer.session.run_to_take_over().game.position().tally.pieces + 1,
        played.game().position().tally.pieces
    );
}
