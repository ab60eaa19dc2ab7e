//! What each mode leaves in the player's folder.

use std::sync::Arc;

use jiff::Timestamp;

use super::home::{Home, resume};
use super::*;
use crate::engine::{Board, Handling, Level, Position};
use crate::formats::{Category, GameId, Mistake, Puzzle, Standing};

#[test]
fn a_first_game_is_cheered_as_a_record_only_if_it_cleared_a_line() {
    for (lines, finish) in [(0, Finish::Failure), (1, Finish::Record)] {
        let plan = Plan::new(RuleSetName::MODERN.latest(), Mode::MARATHON);
        let (home, mut player) =
            (Home::new(), Player::of(Session::solo(plan, &Settings::default())));
        while player.game().position().tally.lines < lines {
            player.place_tidily();
        }
        player.tap(&[Hard; 40]);
        player.session.save(&mut home.profile());
        assert_eq!(
            (player.session.mode.standing(), player.session.finish()),
            (Some(Standing::BEST), Some(finish))
        );
    }
}

#[test]
fn each_revision_of_a_rule_set_opens_its_own_saves_and_replays() {
    let (home, category) = (Home::new(), Category::new(RuleSetName::REVISED, Mode::MARATHON));
    let mut profile = home.profile();
    // The revisions differ in what a hard drop scores, and the two pieces drop 37 rows.
    for (revision, score) in [(1, 37 * 2), (2, 37 * 5)] {
        let rules = RuleSetName::REVISED.revision(revision).unwrap();
        let position = Position::new(rules, category.mode.goal(), Level(1), Seed(42));
        let mut player = Player::of(Session::taking_over(
            category,
            Run::new(Game::new(position, Handling::default())),
        ));
        player.tap(&[Hard]);
        player.session.close(&mut profile);
        drop(player);

        let mut player = resume(profile.saves.latest().wait().unwrap(), &profile);
        player.tap(&[Hard]);
        player.session.forfeit();
        player.session.save(&mut profile);
        let opened =
            profile.replays.open(profile.replays.list().wait().remove(0).path).wait().unwrap();
        let replay = VerifiedReplay::of(opened.recording, PlayedBy::Us).unwrap();
        for position in
            [player.game().position(), replay.last_round().games[0].run().game.position()]
        {
            assert_eq!((position.rules.revision, position.tally.score), (revision, score));
        }
    }
    assert_eq!(profile.files.take_faults(), []);
}

#[test]
fn a_puzzle_is_ticked_only_if_it_was_solved_by_keys_outside_the_editor() {
    let board = Board::from_text(&["XXXX..XXXX"]).unwrap();
    let puzzle = Puzzle { board, queue: vec![Kind::O], ..Puzzle::default() };
    for (is_test, is_hinted, ticks) in [(false, false, 1), (true, false, 0), (false, true, 0)] {
        let (home, mut player) = (
            Home::new(),
            Player::of(Session::puzzle(puzzle.clone(), Handling::default()).unwrap()),
        );
        (player.session.mode.is_test, player.session.mode.is_hinted) = (is_test, is_hinted);
        player.tap(&[Hard]);
        let mut profile = home.profile();
        player.session.save(&mut profile);
        assert_eq!(
            (player.session.is_solved(), profile.puzzles.solved().wait().len()),
            (true, ticks)
        );
    }
}

#[test]
fn only_the_first_try_at_a_mistake_counts() {
    let script = serde_json::json!({"board": vec!["XXXXXXXXX."; 4], "queue": "IOOOOO"});
    let game = Script::parse(&script.to_string()).unwrap().play().unwrap();
    let (home, (woken, wait)) = (Home::new(), std::sync::mpsc::channel());
    let mut profile = home.profile();
    profile.practice.add(vec![Mistake {
        id: (GameId(1), 0),
        date: Timestamp::UNIX_EPOCH,
        title: String::new(),
        game,
    }]);
    let session =
        Session::practice(profile.practice.mistakes().wait(), Arc::new(move || _ = woken.send(())));
    let mut player = Player::of(session.unwrap());
    let mut try_keys = |player: &mut Player<Trial>, keys: &[Button]| {
        player.tap(keys);
        wait.recv().unwrap();
        player.wait(1);
        player.session.save(&mut profile);
        (player.session.finish(), profile.practice.mistakes().wait().len())
    };
    let (over_the_well, quad) =
        ([Right, Right, Right, Hard], [Clockwise, Right, Right, Right, Right, Hard]);
    assert_eq!(try_keys(&mut player, &over_the_well), (Some(Finish::Miss), 1));
    player.session.start_again();
    assert_eq!(try_keys(&mut player, &quad), (Some(Finish::Success), 1));
    assert!(player.session.go_on());
    assert_eq!(try_keys(&mut player, &quad), (Some(Finish::Success), 0));
}

#[test]
fn a_puzzle_pasted_during_a_save_does_not_take_over_its_file() {
    let home = Home::new();
    let (profile, named) =
        (home.profile(), |name: &str| Puzzle { name: name.into(), ..Puzzle::default() });
    let store = &profile.puzzles;
    let mut file = DraftFile::of(&store.edit(named("First"), None).wait());
    file.save(&named("First"), store);
    file.forget_file();
    for puzzle in [None, Some(named("Pasted"))] {
        puzzle.inspect(|puzzle| file.save(puzzle, store));
        profile.files.flush().wait();
        assert!(file.finish_saving().is_none());
    }
    assert_eq!(
        file.status(&named("Pasted")),
        DraftStatus::Saved(&home.path("puzzles/pasted.toml"))
    );
    let names = store.list().wait().into_iter().map(|entry| entry.puzzle.unwrap().name);
    assert_eq!(Vec::from_iter(names), ["First", "Pasted"]);
}
