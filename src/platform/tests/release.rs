//! A player's folder as the first release left it. Every file in it must open whole.

use std::fs;
use std::path::Path;
use std::sync::Arc;

use crate::controls::{Action, Binding, Device};
use crate::engine::{Button, Micros, Snapshot};
use crate::formats::{AnyRecording, PuzzleId};
use crate::session::{Playback, PlayedBy, VerifiedReplay};
use crate::skin::{Library, Report, SkinChoice};
use crate::store::{DataFolder, Profile, SettingsFile};

fn with_release_1(check: impl FnOnce(&mut Profile, &DataFolder)) {
    let (released, copy) = (
        Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/release-1/data"),
        tempfile::tempdir().unwrap(),
    );
    let paths = walkdir::WalkDir::new(&released).into_iter().map(|file| file.unwrap().into_path());
    let files: Vec<_> = paths
        .filter(|path| path.is_file())
        .map(|path| {
            (copy.path().join(path.strip_prefix(&released).unwrap()), fs::read(path).unwrap())
        })
        .collect();
    files.iter().for_each(|(path, bytes)| crate::store::write(path, bytes).unwrap());
    let folder = DataFolder::locate(Some(copy.path()));
    let settings = SettingsFile::new(folder.clone()).load();
    let mut profile = Profile::open(folder.clone(), settings, Arc::new(|| ()));
    check(&mut profile, &folder);
    profile.finish();
    assert_eq!(profile.files.take_faults(), []);
    for (path, bytes) in files.iter().filter(|file| file.0.exists()) {
        assert!(fs::read(path).unwrap() == *bytes, "{} was changed", path.display());
    }
}

#[test]
fn its_settings_and_its_skin() {
    let _turn = super::sdl_turn();
    with_release_1(|profile, folder| {
        let settings = &*profile.settings;
        assert_eq!([settings.handling.das, settings.handling.arr], [107_000, 16_700].map(Micros));
        assert_eq!(settings.versus.name.as_deref(), Some("小林"));
        let flip = settings.bindings.of(Action::Play(Button::Rotate180), Device::Keyboard);
        assert_eq!(flip.map(Binding::name).collect::<Vec<_>>(), ["F"]);
        let mut report = Report::default();
        let skin =
            Library::new(folder).load(&settings.skin.map(SkinChoice::of_setting), &mut report);
        assert_eq!(skin.name(), "stripes");
        assert!(report.fallbacks().iter().all(|name| name != "tiles/red.png"));
        assert_eq!(report.problems, []);
    });
}

#[test]
fn its_scores_and_their_spare() {
    with_release_1(|profile, folder| {
        let records = profile.scores.records();
        let figures = records.all().map(|record| (record.score, record.pace.marks().len()));
        assert_eq!(figures.collect::<Vec<_>>(), [(6786, 60), (1130, 0), (17, 1)]);
        assert_eq!(records.recent(records.all().next().unwrap().category), [1130]);
        profile.files.flush().wait();
        fs::remove_file(folder.path().join("scores.json")).unwrap();
        let spare = crate::store::ScoreFile::new(folder.clone()).load(&mut Vec::new());
        assert_eq!(&spare.unwrap(), records);
    });
}

#[test]
fn its_unfinished_game_with_its_part_and_its_spare_and_its_named_save() {
    with_release_1(|profile, folder| {
        let open_all = || {
            let opened = profile.saves.list().wait().into_iter().map(|entry| {
                let saved = profile.saves.open(entry.clone()).wait().unwrap().saved;
                let playback = Playback::verify(saved.replay.unwrap(), |_, _| {}).unwrap();
                // Played again, it counts some things that version 1 did not store.
                let as_stored = Snapshot::of(&playback.run().game).unwrap().open().unwrap();
                assert!(as_stored == saved.game);
                (entry.name, playback.all_pieces())
            });
            opened.collect::<Vec<_>>()
        };
        assert_eq!(open_all(), [(None, 60), (Some("6,786 points, 23 lines".to_owned()), 60)]);
        fs::remove_file(folder.path().join("unfinished/56b6fc772ab9891a/game.save")).unwrap();
        assert_eq!(open_all()[0], (None, 60));
    });
}

#[test]
fn its_puzzle_which_is_solved_and_its_practice() {
    with_release_1(|profile, _| {
        let puzzle = profile.puzzles.list().wait().remove(0).puzzle.unwrap();
        assert_eq!(puzzle.name, "屋顶");
        assert!(profile.puzzles.solved().wait().contains(&PuzzleId::of(&puzzle)));
        let drills = profile.practice.mistakes().wait();
        assert_eq!(drills.len(), 5);
        assert!(drills.iter().all(|drill| drill.game.piece().is_some()));
    });
}

#[test]
fn each_of_its_replays() {
    with_release_1(|profile, _| {
        let (mut games, mut matches, mut spins) = (0, 0, 0);
        for entry in profile.replays.list().wait() {
            match AnyRecording::load(&entry.path).unwrap() {
                AnyRecording::Solo(game) => {
                    let playback = Playback::verify(game.replay, |_, _| {}).unwrap();
                    assert_eq!(playback.run().game.position().tally.score, game.summary.score);
                    spins += playback.run().counters.clears[4..8].iter().sum::<u32>();
                    games += 1;
                }
                AnyRecording::Match(game) => {
                    let wins = game.summary.wins.clone();
                    let replay =
                        VerifiedReplay::of(AnyRecording::Match(game), PlayedBy::Us).unwrap();
                    assert_eq!(replay.wins_after(replay.rounds.len()), wins);
                    matches += 1;
                }
            }
        }
        assert_eq!((games, matches, spins), (12, 1, 20));
    });
}
