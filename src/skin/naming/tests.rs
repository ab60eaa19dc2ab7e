use std::cell::Cell;

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use super::*;

/// Files whose names have a capital last for minutes, and the others for a second.
fn assigned(names: &[&str]) -> Vec<Option<Role>> {
    let is_long = |index: usize| names[index].contains(char::is_uppercase);
    roles_of(names, |index| Some(Duration::from_secs(if is_long(index) { 200 } else { 1 })))
}

#[track_caller]
fn assert_meanings(files: &[(&str, &str)]) {
    let names: Vec<_> = files.iter().map(|file| file.0).collect();
    let meanings = assigned(&names).into_iter().map(|role| role.map_or("-".into(), Role::meaning));
    let expected: Vec<_> = files.iter().map(|file| (file.0, file.1.to_owned())).collect();
    assert_eq!(names.iter().copied().zip(meanings).collect::<Vec<_>>(), expected);
}

#[test]
fn some_names_depend_on_the_rest_of_the_pack() {
    assert_meanings(&[("spin.wav", "spin sound"), ("topout.wav", "over sound")]);
    assert_meanings(&[
        ("spin.wav", "spin-turn sound"),
        ("clearspin.wav", "spin sound"),
        ("topout.wav", "crumble sound"),
        ("failure.wav", "over sound"),
    ]);
}

#[test]
fn one_folder_is_the_pack_and_what_it_does_not_need_is_spare() {
    assert_meanings(&[
        ("tiles/red.png", "red tile"),
        ("effect/chip/REN_2.ogg", "combo sound 2"),
        ("effect/chip/combo/ren_3.ogg", "combo sound 3"),
        ("effect/chip/clear_1.ogg", "single sound"),
        ("effect/chip/hold.ogg", "hold sound"),
        ("effect/chip/ren_21.ogg", "spare sound"),
        ("effect/chip/bass.dll", "-"),
        ("vocal/double.ogg", "spare sound"),
        ("vocal/win.ogg", "spare sound"),
        ("music/empty.ogg", "song"),
    ]);
    assert_meanings(&[("red.png", "red tile"), ("sfx/move.wav", "move sound")]);
}

#[test]
fn the_leftovers_in_a_skin_of_ours_change_nothing() {
    assert_meanings(&[
        ("sounds/clear.wav", "clear sound"),
        ("sounds/clear_2.wav", "-"),
        ("sounds/combo.wav", "combo sound"),
        ("sounds/combo2.wav", "-"),
        ("sounds/old/hold.wav", "-"),
        ("sounds/claer.wav", "-"),
        ("Demo.mp3", "-"),
    ]);
    assert_meanings(&[("clear.wav", "clear sound"), ("Demo.mp3", "-")]);
    assert_meanings(&[("music.ogg", "music"), ("Demo.mp3", "-")]);
    assert_meanings(&[("music/1.ogg", "music 1"), ("music/1 old.ogg", "song")]);
}

#[test]
fn a_song_may_have_the_name_of_a_sound_or_a_picture() {
    let songs = ["Move.mp3", "Go.mp3", "Danger.mp3", "Red.mp3", "Disc 2/Win.flac", "other.ogg"];
    assert_eq!(assigned(&songs), [Some(Role::Song); 6]);
    assert_meanings(&[("Go.mp3", "song"), ("cover.jpg", "-")]);
    assert_meanings(&[("go.mp3", "go sound")]);
    assert_meanings(&[("line_clear.wav", "clear sound")]);
    assert_meanings(&[("1.ogg", "song"), ("Menu.ogg", "song"), ("danger.ogg", "danger music")]);
}

#[test]
fn any_name_in_the_music_folder_is_a_song() {
    assert_meanings(&[
        ("music/go.mp3", "song"),
        ("music/album/1.mp3", "song"),
        ("music/Danger.mp3", "song"),
        ("music/7.mp3", "song"),
        ("music/Menu.mp3", "menu music"),
        ("music/cover.jpg", "-"),
    ]);
    let album: Vec<_> = (1..=10).map(|number| format!("music/{number}.mp3")).collect();
    assert_eq!(assigned(&Vec::from_iter(album.iter().map(|name| &**name))), [Some(Role::Song); 10]);
}

#[test]
fn no_file_is_read_unless_its_name_leaves_a_doubt() {
    let reads = |names: &[&str]| {
        let count = Cell::new(0);
        roles_of(names, |_| {
            count.set(count.get() + 1);
            Some(Duration::ZERO)
        });
        count.get()
    };
    assert_eq!(reads(&["one.mp3", "two.mp3"]), 0);
    assert_eq!(reads(&["skin.toml", "move.wav", "music/danger.ogg"]), 0);
    assert_eq!(reads(&["move.wav", "rotate.wav", "hold.wav", "other.wav"]), 1);
}

#[test]
fn roles_suit_their_files_and_do_not_depend_on_the_order() {
    let folders = ["", "", "sounds/", "sfx/", "se/", "sfx/combo/", "music/", "tiles/", "é/"];
    let stems = "spin clearspin Go go combo_1 combo999 died fail red 1 10 danger Song 歌 clear";
    let stems: Vec<_> = stems.split(' ').collect();
    let mut random = rand_pcg::Pcg32::seed_from_u64(19);
    for _ in 0..300 {
        let paths: Vec<String> = (0..random.random_range(0..8))
            .map(|_| {
                let parts = [&folders[..], &stems, &[".wav", ".mp3", ".mp3", ".png"]];
                parts.map(|choices| *choices.choose(&mut random).unwrap()).concat()
            })
            .collect();
        let mut names: Vec<_> = paths.iter().map(String::as_str).collect();
        let before: Vec<_> = names.iter().copied().zip(assigned(&names)).collect();
        names.shuffle(&mut random);
        for (&name, role) in names.iter().zip(assigned(&names)) {
            assert!(before.contains(&(name, role)), "{name} among {names:?}");
            assert!(role.is_none_or(|role| role.is_audio() != name.ends_with(".png")), "{name}");
        }
    }
}

#[test]
fn a_pieces_letter_names_its_tile() {
    assert_meanings(&[
        ("I.png", "cyan tile"),
        ("tiles/t.PNG", "purple tile"),
        ("old/Z.png", "-"),
        ("x.png", "-"),
        ("l.txt", "-"),
    ]);
}
