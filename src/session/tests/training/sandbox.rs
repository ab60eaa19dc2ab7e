use super::*;
use crate::engine::Colour;

fn sandbox(queue: &str) -> Player<Sandbox> {
    let mut player = Player::of(Session::sandbox(SandboxStart::default(), Seed(1)).unwrap());
    player.session.set_pattern(Some(pattern(queue))).unwrap();
    player
}

#[test]
fn a_stroke_a_piece_and_a_row_of_garbage_are_each_one_undo() {
    let (mut player, at) = (sandbox("I,O"), |x| Cell { x, y: 0 });
    for (from, to) in [(0, 0), (0, 1), (1, 2)] {
        player.session.paint(at(from), at(to), Some(Colour::Grey));
    }
    player.tap(&[Hard]);
    assert!(player.session.add_garbage());
    assert_eq!(player.board().len(), 2);
    for (step, rows) in [(-1, "XXXIIII..."), (-1, "XXX......."), (-1, ""), (1, "XXX.......")] {
        assert!(player.session.step_through_history(step));
        assert_eq!(player.board().join("/"), rows);
    }
    assert!(player.pieces().starts_with("IO"));
}

#[test]
fn a_restart_draws_the_pattern_afresh_and_bags_follow_it() {
    let mut player = sandbox("T,[SZ]p2");
    let mut starts = std::collections::BTreeSet::new();
    for _ in 0..20 {
        player.tap(&[Hard]);
        player.session.restart().unwrap();
        assert_eq!((player.board().len(), player.pieces().len()), (0, 6));
        starts.insert(player.pieces()[..3].to_owned());
    }
    assert_eq!(Vec::from_iter(starts), ["TSZ", "TZS"]);
}

#[test]
fn a_position_of_any_rules_opens_with_its_board_and_the_pieces_that_could_be_seen() {
    for rules in RuleSetName::all() {
        let mut played = Player::start(rules, Mode::MARATHON);
        played.wait(3000);
        (0..4).for_each(|_| played.place_tidily());
        played.wait(500);
        let opened =
            Player::of(Session::sandbox(SandboxStart::of_game(played.game()), Seed(1)).unwrap());
        assert_eq!((opened.board(), opened.pieces()), (played.board(), played.pieces()), "{rules}");
    }
}

#[test]
fn no_seeded_run_of_changes_leaves_it_where_undo_cannot_come_back_from() {
    let mut random = Pcg32::seed_from_u64(1);
    let mut player = sandbox("*p7");
    let start = player.pieces();
    for _ in 0..1500 {
        let cell = Cell { x: random.random_range(0..WIDTH), y: random.random_range(0..20) };
        match random.random_range(0..9) {
            0 => player.session.paint(cell, cell, Some(Colour::Red)),
            1 => _ = player.session.add_garbage(),
            2 => player.session.reshuffle().unwrap(),
            3 | 4 => _ = player.session.step_through_history(-1),
            5 => player.tap(&[Hold]),
            _ => player.tap(&[[Left, Right, Clockwise][random.random_range(0..3)], Hard]),
        }
    }
    while player.session.step_through_history(-1) {}
    assert_eq!(
        (player.board().len(), player.pieces().len(), player.session.status()),
        (0, start.len(), Status::Playing)
    );
}
