//! What is kept when the settings are unreadable, the clock is wrong, the disk fails or a game never ends.

use std::fs;

use jiff::{SignedDuration, Timestamp};

use super::home::{Home, resume};
use super::*;
use crate::formats::{AnyRecording, GameId, Recording};
use crate::session::history::MOST_PIECES_IN_A_REPLAY;
use crate::store::{KEPT_REPLAYS, Profile, ReplayFiles, ScoreFile, WriteTarget};

const YEAR: SignedDuration = SignedDuration::from_hours(365 * 24);

fn after_drops(mode: Mode, pieces: usize) -> Player {
    let mut player = Player::start(RuleSetName::MODERN, mode);
    player.wait(1500);
    for _ in 0..pieces {
        player.tap(&[Hard]);
        player.session.take_events();
    }
    player
}

fn top_out(profile: &mut Profile) {
    after_drops(Mode::MARATHON, 30).session.save(profile);
}

#[test]
fn no_replay_is_removed_on_a_default_that_stands_in_for_an_unread_setting() {
    for (settings, kept) in [
        ("[game]\nprune_replays = false\n[versus]\nname = “Ann”", 521),
        ("version = 2\n[game]\nprune_replays = false", 521),
        ("[game]\nprune_replays = \"flase\"", 521),
        ("[game]\nprune_replays = true", KEPT_REPLAYS + 1),
    ] {
        let home = Home::with_replays(520);
        fs::write(home.path("settings.toml"), settings).unwrap();
        let mut profile = home.profile();
        top_out(&mut profile);
        assert_eq!(profile.replays.list().wait().len(), kept, "{settings}");
    }
}

#[test]
fn no_replay_is_removed_while_a_file_that_could_spare_it_is_in_doubt() {
    for (name, content) in [
        ("settings.toml", "[game]\nprune_replays = false"),
        ("scores.json", "damaged"),
        ("scores.json", r#"{"version": 2}"#),
        ("replay-order.json", r#"{"version": 2}"#),
    ] {
        let home = Home::with_replays(520);
        let mut profile = home.profile();
        profile.files.flush().wait();
        fs::write(home.path(name), content).unwrap();
        top_out(&mut profile);
        assert_eq!(profile.replays.list().wait().len(), 521, "{name}: {content}");
    }
}

#[cfg(unix)]
#[test]
fn settings_behind_a_link_to_a_drive_that_is_away_are_unreadable_and_not_absent() {
    let home = Home::with_replays(520);
    std::os::unix::fs::symlink(home.path("away/settings.toml"), home.path("settings.toml"))
        .unwrap();
    let mut profile = home.profile();
    profile.settings.change(|settings| settings.prune_replays = true);
    top_out(&mut profile);
    assert_eq!(
        (profile.replays.list().wait().len(), home.path("settings.toml").is_symlink()),
        (521, true)
    );
}

#[test]
fn a_replay_made_with_the_clock_behind_is_the_newest() {
    let home = Home::with_replays(KEPT_REPLAYS);
    let (profile, mut recording) = (home.profile(), after_drops(Mode::ZEN, 3).recording());
    recording.summary.date = "2025-01-01T00:00:00Z".parse().unwrap();
    let id = recording.summary.id;
    profile.replays.add(recording.into());
    let ids: Vec<_> =
        profile.replays.list().wait().into_iter().filter_map(|entry| entry.id).collect();
    assert_eq!((ids.len(), ids[0], ids[ids.len() - 1]), (KEPT_REPLAYS, id, GameId(1)));
}

#[test]
fn continue_offers_the_game_that_was_played_last_whatever_the_clock_said() {
    let home = Home::new();
    let profile = home.profile();
    let [first, second] = [(); 2].map(|()| after_drops(Mode::ZEN, 3));
    for (player, date) in [
        (&first, Timestamp::now() + YEAR),
        (&second, Timestamp::now()),
        (&first, Timestamp::now() - YEAR),
    ] {
        let mut view = player.save_view();
        view.summary.date = date;
        profile.saves.autosave(&mut profile.saves.new_slot(view.summary.id), &view, 0);
        assert_eq!(profile.saves.latest().wait().unwrap().summary.id, view.summary.id);
    }
}

#[test]
fn continue_reads_no_game_before_the_last() {
    let home = Home::with_replays(0);
    let mut profile = home.profile();
    let [older, last] = [1, 2].map(|pieces| {
        let mut player = after_drops(Mode::MARATHON, pieces);
        player.session.close(&mut profile);
        player.session.mode.id
    });
    profile.files.flush().wait();
    fs::write(home.path(&format!("unfinished/{older}/game.save")), "damaged").unwrap();
    assert_eq!(profile.saves.latest().wait().unwrap().summary.id, last);
    assert_eq!(profile.files.take_faults(), []);
}

#[test]
fn what_could_not_be_written_is_written_once_there_is_room() {
    let home = Home::new();
    // A folder in a file's place, or the reverse, fails every write as a full disk does.
    fs::create_dir(home.path("scores.json")).unwrap();
    fs::create_dir(home.path("settings.toml")).unwrap();
    ["replays", "unfinished"].iter().for_each(|name| fs::write(home.path(name), "").unwrap());
    let mut profile = home.profile();
    let [mut ended, mut left] = [3, 5].map(|pieces| after_drops(Mode::ZEN, pieces).session);
    ended.save(&mut profile);
    ended.forfeit();
    ended.save(&mut profile);
    left.close(&mut profile);
    profile.settings.change(|settings| settings.grid = false);
    profile.files.flush().wait();
    profile.settings.change(|settings| settings.previews = 1);
    profile.files.flush().wait();
    let failed: Vec<_> =
        profile.files.failed_writes().iter().map(|failed| failed.subject).collect();
    for subject in [
        WriteTarget::Scores,
        WriteTarget::Replay(ended.mode.id),
        WriteTarget::Game(left.mode.id),
        WriteTarget::Settings,
    ] {
        assert!(failed.contains(&subject), "{failed:?}");
    }

    ["scores.json", "settings.toml"]
        .iter()
        .for_each(|name| fs::remove_dir(home.path(name)).unwrap());
    ["replays", "unfinished"].iter().for_each(|name| fs::remove_file(home.path(name)).unwrap());
    profile.finish();
    assert_eq!(profile.files.failed_writes(), []);
    let profile = home.profile();
    assert_eq!(
        profile.scores.records().all().map(|record| record.id).collect::<Vec<_>>(),
        [ended.mode.id]
    );
    assert_eq!(profile.replays.list().wait()[0].id, Some(ended.mode.id));
    assert_eq!(
        profile.saves.list().wait().iter().map(|save| save.summary.id).collect::<Vec<_>>(),
        [left.mode.id]
    );
    assert_eq!((profile.settings.grid, profile.settings.previews), (false, 1));
}

#[test]
fn a_game_that_had_hardly_begun_leaves_no_trace_when_it_is_started_again() {
    for (mode, pieces, millis, traces) in [
        (Mode::ZEN, 2, 0, 0),
        (Mode::SPRINT, 10, 0, 0),
        (Mode::ZEN, 10, 0, 2),
        (Mode::SPRINT, 10, 10_000, 1),
    ] {
        let (home, mut player) = (Home::new(), after_drops(mode, 0));
        for _ in 0..pieces {
            player.wait(millis / 10);
            player.place_tidily();
        }
        let mut profile = home.profile();
        player.session.save(&mut profile);
        player.session.restart(&mut profile);
        let records = ScoreFile::new(home.folder.clone());
        let kept = profile.replays.list().wait().len()
            + records.load(&mut Vec::new()).unwrap().all().count();
        assert_eq!((kept, profile.saves.list().wait().len()), (traces, 0), "{mode} of {pieces}");
    }
}

#[test]
fn a_game_too_long_for_one_replay_resumes_whole_and_becomes_several() {
    const PIECES: usize = 2 * MOST_PIECES_IN_A_REPLAY + 1500;
    let (home, mut player) = (Home::new(), after_drops(Mode::ZEN, PIECES));
    let (mut profile, counters) = (home.profile(), player.seat().scoreboard().counters.clone());
    // With every move, as the first release saved it.
    profile.saves.save_as(&player.save_view(), "long").wait().unwrap();
    player = resume(profile.saves.list().wait().remove(0), &profile);
    assert!(player.undo_or_redo(-1) && player.undo_or_redo(1));
    player.session.close(&mut profile);
    assert_eq!(player.seat().moves().len(), 1500);
    drop(player);

    let mut player = resume(profile.saves.latest().wait().unwrap(), &profile);
    assert!(player.undo_or_redo(-1500) && !player.undo_or_redo(-1) && player.undo_or_redo(1500));
    assert_eq!(player.seat().run().counters, counters);
    player.session.forfeit();
    player.session.save(&mut profile);
    profile.files.flush().wait();
    let parts = ReplayFiles::new(&home.folder).list().unwrap().into_iter().rev().map(|entry| {
        let Ok(AnyRecording::Solo(part)) = AnyRecording::load(&entry.path) else {
            panic!("it does not load")
        };
        let Recording { replay, .. } = *part;
        let playback = Playback::verify(replay, |_, _| {}).unwrap();
        (playback.all_pieces(), playback.run().game.position().tally.pieces as usize)
    });
    assert_eq!(parts.collect::<Vec<_>>(), [(100_000, 100_000), (100_000, 200_000), (1500, PIECES)]);
    assert_eq!(profile.files.take_faults(), []);
}

#[test]
fn undo_gives_back_each_moment_exactly() {
    for (seed, rules) in (0..).zip(RuleSetName::all()) {
        let plan = Plan {
            level: rules.latest().last_starting_level,
            ..Plan::new(rules.latest(), Mode::ZEN)
        };
        let (mut player, mut random) = (Player::with(plan), Pcg32::seed_from_u64(seed));
        let mut moments = vec![player.seat().run().clone()];
        let player = player.session.seats.first_mut();
        while moments.len() < 100 {
            let button = Button::VARIANTS[random.random_range(0..Button::VARIANTS.len())];
            match random.random_range(0..3) {
                0 => player.press(button, Micros::ZERO),
                1 => player.release(button),
                _ => player.advance_to(player.deadline().unwrap_or(player.game().now())),
            }
            if player.history.moves().len() == moments.len() {
                moments.push(player.run().clone());
            }
        }
        for moment in moments.iter().rev().skip(1) {
            assert!(
                player.undo_or_redo(-1)
                    && player.run().game == moment.game
                    && player.run().counters == moment.counters
            );
        }
    }
}
