use serde_json::json;

use super::error::{RoundError, Total};
use super::random::bags;
use super::sample::{SampleGame, file_of, round_of};
use super::*;
use crate::engine::Button::*;
use crate::engine::{Ending, Event, Game, Lock, Replay, RuleSetName};
use crate::formats::{AnyRecording, Damage, FormatError};

/// Its first bag is O J I L S T Z.
const SEED: u64 = 1;

fn play(replay: &Replay) -> (Game, Vec<Lock>) {
    let mut game = replay.start.clone();
    for step in replay.moves.iter().flat_map(|played| &played.steps).chain(&replay.last_steps) {
        game.advance_to(step.at);
        game.apply(step.input);
    }
    let locks = game.take_events().iter().filter_map(Event::lock).cloned().collect();
    (game, locks)
}

fn imported(game: &SampleGame) -> Result<(Game, Vec<Lock>), RoundError> {
    match import(&file_of(&[round_of(game)]), &[]) {
        Ok(import) => Ok(play(&import.recording.rounds[0].replays[0])),
        Err(ImportError::NoRound(fault)) => Err(fault.cause),
        Err(other) => panic!("{other}"),
    }
}

fn board_after(game: &mut SampleGame, pieces: u32) -> Vec<String> {
    game.totals[0] = pieces;
    imported(game).unwrap().0.position().board.to_text()
}

#[test]
fn a_seed_deals_tetrios_pieces() {
    let letters =
        |seed| String::from_iter(bags(seed).take(1).flatten().map(|kind| kind.to_string()));
    assert_eq!(letters(SEED), "OJILSTZ");
}

#[test]
fn a_bots_games_come_out_as_they_were_played_and_survive_being_stored() {
    for seed in 1..=6 {
        let game = SampleGame::by_bot(seed, 60);
        assert!(game.totals[2] > 10, "{:?}", game.totals);
        let recording =
            AnyRecording::Match(import(&file_of(&[round_of(&game)]), &[]).unwrap().recording);
        assert_eq!(AnyRecording::from_bytes(&recording.to_bytes().unwrap()).unwrap(), recording);
    }
}

#[test]
fn auto_shift_counts_tenths_of_a_frame() {
    let released_at = |subframe| {
        let mut game = SampleGame::ranked(SEED);
        game.key("keydown", Left, 0.5).wait(6).key("keyup", Left, subframe).wait(1).hold(Hard, 1);
        board_after(&mut game, 1).remove(0)
    };
    assert_eq!([released_at(0.4), released_at(0.6)], ["...OO.....", "OO........"]);
}

#[test]
fn a_piece_locks_by_itself_and_the_next_hard_drop_is_ignored() {
    let mut game = SampleGame::ranked(SEED);
    game.hold(Soft, 1).wait(32).hold(Hard, 1).wait(2);
    assert_eq!(board_after(&mut game, 1), ["....OO...."; 2]);
    assert_eq!(board_after(game.wait(8).hold(Hard, 1), 2)[..2], ["...J......", "...JJJ...."]);
}

#[test]
fn keys_that_are_down_act_on_a_new_piece_if_the_player_asked_for_that() {
    let second_piece = |option: &str, button| {
        let mut game = SampleGame::ranked(SEED);
        game.options["handling"][option] = json!("hold");
        game.key("keydown", button, 0.0).hold(Hard, 1).key("keyup", button, 0.0).hold(Hard, 1);
        game.totals[0] = 2;
        let piece = imported(&game).unwrap().1[1].piece;
        format!("{} {:?}", piece.kind(), piece.orientation)
    };
    assert_eq!([second_piece("irs", Clockwise), second_piece("ihs", Hold)], ["J East", "O North"]);
}

#[test]
fn garbage_rises_twenty_frames_after_it_is_confirmed() {
    let risen_after = |frames| {
        let mut game = SampleGame::ranked(SEED);
        game.garbage("interaction", 2, 1, 0).wait(30).garbage("interaction_confirm", 2, 1, 0);
        board_after(game.wait(frames).hold(Hard, 1), 1).split_off(2)
    };
    assert_eq!(risen_after(19), [""; 0]);
    assert_eq!(risen_after(20), [".XXXXXXXXX"; 2]);
}

#[test]
fn attacks_that_cross_in_flight_cancel() {
    let incoming = |acknowledged| {
        let mut game = SampleGame::by_bot(SEED, 30);
        game.garbage("interaction", 5, 1, acknowledged).wait(1);
        imported(&game).unwrap().0.position().incoming.rows()
    };
    assert_eq!([incoming(0), incoming(100)], [0, 5]);
}

#[test]
fn a_room_is_judged_by_its_own_rules() {
    let mut game = SampleGame::ranked(SEED);
    assert_eq!(imported(&game).unwrap().0.position().rules, RuleSetName::LEAGUE.original());
    for (name, value) in
        [("b2bchaining", json!(true)), ("b2bcharging", json!(false)), ("garbagecap", json!(4))]
    {
        game.options[name] = value;
    }
    let rules = imported(&game).unwrap().0.position().rules.clone();
    assert!(rules.attack.back_to_back_grows && rules.custom.is_some());
    assert_eq!((rules.attack.surge_from, rules.garbage.most_rising), (0, 4));
}

#[test]
fn what_cannot_be_followed_is_named() {
    let with = |name: &str, value| {
        let mut game = SampleGame::ranked(SEED);
        game.options[name] = value;
        imported(&game).unwrap_err()
    };
    for (name, value) in [
        ("garbageentry", json!("continuous")),
        ("boardwidth", json!(4)),
        ("spinbonuses", json!("stupid")),
        ("garbagecap", json!(-1)),
        ("locktime", json!("long")),
        ("b2bcharge_base", json!(1)),
        ("handling", json!(7)),
        ("garbagecapmax", json!(2)),
        ("allclear_b2b_dupes", json!(true)),
    ] {
        assert_eq!(
            with(name, value.clone()),
            RoundError::Option { name, value: value.to_string() }
        );
    }
    let mut game = SampleGame::ranked(SEED);
    game.options["garbagemultiplier"] = json!(1.0);
    assert!(imported(game.garbage("interaction", 1, 1, 0)).is_ok());
    game.events[0]["data"]["data"]["amt"] = json!(300);
    assert_eq!(imported(&game).unwrap_err(), RoundError::UnreadableAttack);
    assert_eq!(with("version", json!(18)), RoundError::OlderVersion { version: 18, oldest: 19 });
}

#[test]
fn a_round_that_does_not_match_its_totals_is_left_out_and_still_counts_in_the_score() {
    let good = SampleGame::by_bot(SEED, 20);
    let mut bad = good.clone();
    bad.totals[2] += 1;
    let Import { recording, left_out } =
        import(&file_of(&[round_of(&bad), round_of(&good)]), &[]).unwrap();
    let cause =
        RoundError::Differs { total: Total::Attack, ours: good.totals[2], theirs: bad.totals[2] };
    assert_eq!(left_out, [LeftOut { round: 1, name: "ann".into(), cause }]);
    assert_eq!((recording.rounds.len(), recording.summary.wins), (1, vec![2, 0]));
    assert_eq!(play(&recording.rounds[0].replays[1]).0.ending(), Some(Ending::Forfeit));
}

#[test]
fn a_loser_tops_out_as_the_file_says() {
    let after_drops = |drops| {
        let mut game = SampleGame::ranked(SEED);
        (0..drops).for_each(|_| _ = game.hold(Hard, 1));
        game.totals[0] = drops.min(12);
        let round =
            vec![SampleGame::ranked(SEED).player("ann", "winner"), game.player("bo", "topout")];
        import(&file_of(&[round]), &[])
            .map(|import| play(&import.recording.rounds[0].replays[1]).0.ending())
    };
    assert_eq!(after_drops(20), Ok(Some(Ending::BlockOut)));
    assert!(matches!(
        after_drops(5),
        Err(ImportError::NoRound(LeftOut { cause: RoundError::NoTopOut, .. }))
    ));
}

#[test]
fn each_player_keeps_a_side_and_ours_is_the_left() {
    let round = round_of(&SampleGame::ranked(SEED));
    let file = file_of(&[round.clone(), round.into_iter().rev().collect()]);
    let [theirs, ours] =
        [&[][..], &["BO".to_owned()]].map(|own| import(&file, own).unwrap().recording.summary);
    assert_eq!((theirs.names, theirs.wins), (vec!["ann".into(), "bo".into()], vec![2, 0]));
    assert_eq!((ours.names, ours.winner), (vec!["bo".into(), "ann".into()], Some(1)));
    assert_eq!(theirs.id, ours.id);
}

#[test]
fn a_name_stays_text() {
    let game = SampleGame::ranked(SEED);
    let file = file_of(&[vec![
        game.player("a\u{1b}[2J\n{ $x }", "winner"),
        game.player(&"b".repeat(99), "disconnect"),
    ]]);
    assert_eq!(
        import(&file, &[]).unwrap().recording.summary.names,
        ["a[2J{ $x }".into(), "b".repeat(20)]
    );
}

#[test]
fn other_files_are_refused_for_what_they_are() {
    let (game, whole) = (SampleGame::ranked(SEED), file_of(&[round_of(&SampleGame::ranked(SEED))]));
    let too_long = ImportError::TooLong { rounds: 100, hours: 4 };
    for (bytes, error) in [
        (br#"{"replay": {"frames": 1}}"#.to_vec(), ImportError::Solo),
        (br#"{"endcontext": [], "data": []}"#.to_vec(), ImportError::OlderFormat),
        (b"{}".to_vec(), ImportError::NotAMatch),
        (b"<html>".to_vec(), ImportError::Unexpected { line: 1, column: 1 }),
        (whole[..100].to_vec(), ImportError::Damaged(Damage::CutShort)),
        (file_of(&[]), ImportError::Empty),
        (file_of(&[vec![game.player("ann", "winner"); 3]]), ImportError::NotTwoPlayers),
        (file_of(&vec![round_of(&game); 101]), too_long.clone()),
        (file_of(&[round_of(game.clone().wait(u32::MAX))]), too_long),
    ] {
        assert_eq!(import(&bytes, &[]).unwrap_err(), error);
    }
    assert!(import(&[b"\xef\xbb\xbf", &whole[..], b"\r\n"].concat(), &[]).is_ok());
}

#[test]
fn a_match_of_our_own_cannot_put_pieces_in_place() {
    let mut recording =
        import(&file_of(&[round_of(&SampleGame::by_bot(SEED, 3))]), &[]).unwrap().recording;
    recording.summary.source = MatchSource::Minofall;
    assert_eq!(
        AnyRecording::from_bytes(&recording.to_bytes().unwrap()),
        Err(FormatError::Damaged(Damage::Inputs))
    );
}
