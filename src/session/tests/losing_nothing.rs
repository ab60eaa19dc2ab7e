//! What is kept when the settings are unreadable, the clock is wrong, the disk fails or a game never ends.

use std::fs;
use std::path::PathBuf;
use std::sync::Arc;

use jiff::{SignedDuration, Timestamp};

use super::*;
use crate::store::{
    AnyRecording, DataFolder, GameId, KEPT_REPLAYS, Profile, Recording, Replays, Saves, ScoreFile,
    SettingsFile, Subject,
};

const YEAR: SignedDuration = SignedDuration::from_hours(365 * 24);

struct Home {
    scratch: tempfile::TempDir,
    folder: DataFolder,
}

impl Home {
    fn new() -> Self {
        let scratch = tempfile::tempdir().unwrap();
        Self { folder: DataFolder::locate(Some(scratch.path())), scratch }
    }

    /// With so many, as the first release left them.
    fn with_replays(count: usize) -> Self {
        let home = Self::new();
        fs::create_dir(home.path("replays")).unwrap();
        for id in 0..count as u64 {
            let name = format!("20260101-{id:06}-000-modern-dig-{}.replay", GameId(id));
            fs::write(home.path("replays").join(name), "").unwrap();
        }
        home
    }

    fn path(&self, name: &str) -> PathBuf {
        self.scratch.path().join(name)
    }

    fn profile(&self) -> Profile {
        let settings = SettingsFile::new(self.folder.clone()).load();
        Profile::open(self.folder.clone(), settings, Arc::new(|| ()))
    }
}

fn after_drops(mode: Mode, pieces: usize) -> Player {
    let mut player = Player::start(RuleSetName::MODERN, mode);
    player.wait(1500);
    for _ in 0..pieces {
        player.tap(&[Hard]);
        player.solo.take_events();
    }
    player
}

fn top_out(profile: &mut Profile) {
    let mut solo = after_drops(Mode::MARATHON, 30).solo;
    Autosave::of_new(&solo, profile).finish(&mut solo, profile);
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
        assert_eq!(profile.replays().len(), kept, "{settings}");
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
        profile.catch_up();
        fs::write(home.path(name), content).unwrap();
        top_out(&mut profile);
        assert_eq!(profile.replays().len(), 521, "{name}: {content}");
    }
}

#[cfg(unix)]
#[test]
fn settings_behind_a_link_to_a_drive_that_is_away_are_unreadable_and_not_absent() {
    let home = Home::with_replays(520);
    std::os::unix::fs::symlink(home.path("away/settings.toml"), home.path("settings.toml"))
        .unwrap();
    let mut profile = home.profile();
    profile.change_settings(|settings| settings.prune_replays = true);
    top_out(&mut profile);
    assert_eq!((profile.replays().len(), home.path("settings.toml").is_symlink()), (521, true));
}

#[test]
fn a_replay_made_with_the_clock_behind_is_the_newest() {
    let home = Home::with_replays(KEPT_REPLAYS);
    let (mut profile, mut recording) =
        (home.profile(), after_drops(Mode::ZEN, 3).solo.recording().unwrap());
    recording.summary.date = "2025-01-01T00:00:00Z".parse().unwrap();
    let id = recording.summary.id;
    profile.keep_replay(recording.into());
    let ids: Vec<_> = profile.replays().into_iter().filter_map(|entry| entry.id).collect();
    assert_eq!((ids.len(), ids[0], ids[ids.len() - 1]), (KEPT_REPLAYS, id, GameId(1)));
}

#[test]
fn continue_offers_the_game_that_was_played_last_whatever_the_clock_said() {
    let home = Home::new();
    let mut profile = home.profile();
    let [first, second] = [(); 2].map(|()| after_drops(Mode::ZEN, 3).solo);
    for (solo, date) in [
        (&first, Timestamp::now() + YEAR),
        (&second, Timestamp::now()),
        (&first, Timestamp::now() - YEAR),
    ] {
        let mut slice = solo.slice();
        slice.summary.date = date;
        profile.autosave(&mut profile.new_save_slot(solo.id()), &slice, 0);
        assert_eq!(profile.latest_unfinished().unwrap().summary.id, solo.id());
    }
}

#[test]
fn what_could_not_be_written_is_written_once_there_is_room() {
    let home = Home::new();
    // A folder in a file's place, or the reverse, fails every write as a full disk does.
    fs::create_dir(home.path("scores.json")).unwrap();
    fs::create_dir(home.path("settings.toml")).unwrap();
    ["replays", "unfinished"].iter().for_each(|name| fs::write(home.path(name), "").unwrap());
    let mut profile = home.profile();
    let [mut ended, mut left] = [3, 5].map(|pieces| after_drops(Mode::ZEN, pieces).solo);
    let mut autosave = Autosave::of_new(&ended, &profile);
    autosave.save(&mut ended, &profile);
    ended.forfeit();
    autosave.finish(&mut ended, &mut profile);
    Autosave::of_new(&left, &profile).put_aside(&mut left, &mut profile);
    profile.change_settings(|settings| settings.grid = false);
    profile.catch_up();
    profile.change_settings(|settings| settings.previews = 1);
    profile.catch_up();
    let failed: Vec<_> = profile.failed_writes().iter().map(|failed| failed.subject).collect();
    for subject in
        [Subject::Scores, Subject::Replay(ended.id()), Subject::Game(left.id()), Subject::Settings]
    {
        assert!(failed.contains(&subject), "{failed:?}");
    }

    ["scores.json", "settings.toml"]
        .iter()
        .for_each(|name| fs::remove_dir(home.path(name)).unwrap());
    ["replays", "unfinished"].iter().for_each(|name| fs::remove_file(home.path(name)).unwrap());
    profile.finish();
    assert_eq!(profile.failed_writes(), []);
    let mut profile = home.profile();
    assert_eq!(profile.records().all().map(|record| record.id).collect::<Vec<_>>(), [ended.id()]);
    assert_eq!(profile.replays()[0].id, Some(ended.id()));
    assert_eq!(
        profile.all_saves().iter().map(|save| save.summary.id).collect::<Vec<_>>(),
        [left.id()]
    );
    assert_eq!((profile.settings().grid, profile.settings().previews), (false, 1));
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
            player.tap(&tidiest_keys(player.game()));
        }
        let mut profile = home.profile();
        let mut autosave = Autosave::of_new(&player.solo, &profile);
        autosave.save(&mut player.solo, &profile);
        autosave.abandon(&mut player.solo, &mut profile);
        let records = ScoreFile::new(home.folder.clone());
        let kept = profile.replays().len() + records.load(&mut Vec::new()).unwrap().all().count();
        assert_eq!((kept, profile.all_saves().len()), (traces, 0), "{mode} of {pieces}");
    }
}

#[test]
fn a_game_too_long_for_one_replay_resumes_whole_and_becomes_several() {
    const PIECES: usize = 2 * MOST_PIECES_IN_A_REPLAY + 1500;
    let (home, mut player) = (Home::new(), after_drops(Mode::ZEN, PIECES));
    let (mut profile, counters) = (home.profile(), player.solo.scoreboard().counters.clone());
    // With every move, as the first release saved it.
    Saves::new(&home.folder).add_named(&player.solo.slice(), "long").unwrap();
    let (mut solo, mut autosave) = Autosave::resume(&profile.all_saves()[0], &mut profile).unwrap();
    autosave.note_change();
    autosave.put_aside(&mut solo, &mut profile);
    assert_eq!(solo.scoreboard().moves.len(), 1500);
    drop(autosave);

    (player.solo, autosave) =
        Autosave::resume(&profile.latest_unfinished().unwrap(), &mut profile).unwrap();
    assert!(player.travel(-1500) && !player.travel(-1) && player.travel(1500));
    assert_eq!(player.solo.scoreboard().counters, &counters);
    player.solo.forfeit();
    autosave.finish(&mut player.solo, &mut profile);
    profile.catch_up();
    let parts = Replays::new(&home.folder).list().unwrap().into_iter().rev().map(|entry| {
        let Ok(AnyRecording::Solo(part)) = AnyRecording::load(&entry.path) else {
            panic!("it does not load")
        };
        let Recording { replay, .. } = *part;
        let playback = Playback::verify(replay, |_, _| {}).unwrap();
        (playback.all_pieces(), playback.run().game.position().tally.pieces as usize)
    });
    assert_eq!(parts.collect::<Vec<_>>(), [(100_000, 100_000), (100_000, 200_000), (1500, PIECES)]);
    assert_eq!(profile.take_reports(), [""; 0]);
}

#[test]
fn undo_gives_back_each_moment_exactly() {
    for (seed, rules) in (0..).zip(RuleSetName::all()) {
        let default_game = DefaultGame {
            rules,
            mode: Mode::ZEN,
            level: rules.latest().last_starting_level(),
            zen_gravity: true,
        };
        let (mut player, mut random) = (Player::with(default_game), Pcg32::seed_from_u64(seed));
        let mut moments = vec![player.solo.player.run.clone()];
        let player = &mut player.solo.player;
        while moments.len() < 100 {
            let button = Button::VARIANTS[random.random_range(0..Button::VARIANTS.len())];
            match random.random_range(0..3) {
                0 => player.press(button),
                1 => player.release(button),
                _ => player.advance_to(player.deadline().unwrap_or(player.game().now())),
            }
            if player.history.moves().len() == moments.len() {
                moments.push(player.run.clone());
            }
        }
        for moment in moments.iter().rev().skip(1) {
            assert!(
                player.travel(-1)
                    && player.run.game == moment.game
                    && player.run.counters == moment.counters
            );
        }
    }
}
