//! Folders and zips of songs, as they are loaded.

use std::fs;
use std::path::Path;

use super::packs::{sources, steady_wav};
use super::sounds::with_mixer;
use crate::skin::{Report, Soundtrack, Source};

const BAD: &[u8] = b"no song";

fn name_of(path: &Path) -> String {
    path.file_name().unwrap().to_string_lossy().into_owned()
}

fn songs(soundtrack: &Soundtrack) -> Vec<String> {
    soundtrack.songs.iter().map(|song| name_of(song.path())).collect()
}

fn faulty(report: &Report) -> Vec<String> {
    report.problems.iter().map(|problem| name_of(&problem.path)).collect()
}

/// Of a folder and of a zip. A file whose name has "bad" in it is damaged.
fn check_loaded(names: &[&str], check: impl Fn(Soundtrack, Report)) {
    let minute =
        Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/media/silence-of-a-minute.flac");
    let content = |name: &str| match name {
        _ if name.contains("bad") => BAD.to_vec(),
        _ if name.ends_with(".flac") => fs::read(&minute).unwrap(),
        _ => steady_wav(1),
    };
    let files: Vec<_> = names.iter().map(|&name| (name.to_owned(), content(name))).collect();
    let scratch = tempfile::tempdir().unwrap();
    with_mixer(|| {
        for source in sources(scratch.path(), &files) {
            let mut report = Report::default();
            check(Soundtrack::load(&source, &mut report), report);
        }
    });
}

#[test]
fn songs_are_in_the_order_of_their_names_whatever_those_are() {
    let names = ["2 b.wav", "10 a.wav", "Go.flac", "move.flac", "Red.wav"];
    for folder in ["", "Album/", "music/", "Skin/Music/Album/"] {
        let paths = names.map(|name| format!("{folder}{name}"));
        check_loaded(&paths.each_ref().map(String::as_str), |soundtrack, report| {
            assert_eq!(songs(&soundtrack), names, "{folder}");
            assert!(soundtrack.pieces.is_empty() && soundtrack.menu.is_none());
            assert_eq!(report.problems, []);
        });
    }
}

#[test]
fn one_file_is_a_playlist() {
    let scratch = tempfile::tempdir().unwrap();
    let path = scratch.path().join("My song.wav");
    fs::write(&path, steady_wav(1)).unwrap();
    with_mixer(|| {
        let soundtrack = Soundtrack::load(&Source::open(&path).unwrap(), &mut Report::default());
        assert_eq!(songs(&soundtrack), ["My song.wav"]);
    });
}

#[test]
fn loading_opens_songs_only_up_to_a_good_one_and_a_check_opens_them_all() {
    check_loaded(&["a bad.wav", "b.wav", "c bad.wav", "d.wav"], |soundtrack, mut report| {
        assert_eq!(songs(&soundtrack), ["b.wav", "c bad.wav", "d.wav"]);
        assert_eq!(faulty(&report), ["a bad.wav"]);
        soundtrack.check(&mut report);
        assert_eq!(faulty(&report), ["a bad.wav", "c bad.wav"]);
    });
}

#[test]
fn with_no_good_song_the_default_music_plays() {
    check_loaded(&["music/bad.mp3"], |soundtrack, report| {
        assert_eq!((soundtrack.pieces.len(), faulty(&report)), (5, vec!["bad.mp3".to_owned()]));
    });
}

#[test]
fn a_stray_song_does_not_replace_a_skins_pieces() {
    for piece in ["music.wav", "music/1.wav"] {
        check_loaded(&[piece, "music/old.wav"], |soundtrack, _| {
            assert_eq!((soundtrack.pieces.len(), soundtrack.songs.len()), (1, 0));
        });
    }
}

#[test]
fn songs_past_the_limit_are_left_out_with_one_message() {
    let names: Vec<_> = (1..=1002).map(|number| format!("track {number}.wav")).collect();
    check_loaded(&Vec::from_iter(names.iter().map(String::as_str)), |soundtrack, report| {
        assert_eq!(songs(&soundtrack), names[..1000]);
        assert_eq!(faulty(&report), ["track 1001.wav"]);
        assert!(report.problems[0].to_string().contains("up to 1,000 songs"));
    });
}
