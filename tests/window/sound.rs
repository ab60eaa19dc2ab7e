//! What comes out of the speakers, as SDL's disk driver records it.

use crate::CLEARING_SEED;
use crate::desktop::{Desktop, eventually};
use crate::game::{Game, Log, home_entry};
use crate::media::{self, holds_tone};
use crate::trace::ScreenId::*;
use crate::trace::Trace;

/// Whole cycles of each fit a tone's file, so that it loops cleanly.
const MENU: f32 = 5000.0;
const PIECES: [f32; 3] = [6000.0, 7000.0, 8000.0];
const PULSE: f32 = 9000.0;
const QUARTER_SECOND: usize = 11_025;

/// A desktop whose `assets` has a tone for each piece of music.
fn desktop_with_music() -> Desktop {
    let desktop = Desktop::start();
    let [first, second, third] = PIECES;
    for (name, hertz) in
        [("menu", MENU), ("1", first), ("2", second), ("3", third), ("danger", PULSE)]
    {
        media::write_tone(&desktop.path(&format!("assets/music/{name}.wav")), hertz);
    }
    desktop
}

/// `sound` is that table of the settings.
fn record<'a>(desktop: &'a Desktop, sound: &str, arguments: &[&str]) -> Game<'a> {
    desktop.write_settings(&format!("[sound]\n{sound}"));
    let (mut command, speaker) = (desktop.command(), desktop.path("speaker.raw"));
    command.args(arguments).env("SDL_AUDIODRIVER", "disk").env("SDL_DISKAUDIOFILE", speaker);
    desktop.launch_with(&mut command)
}

fn recording(desktop: &Desktop) -> Vec<f32> {
    media::recording(&desktop.path("speaker.raw"))
}

/// The left side of what is played next.
fn listen(desktop: &Desktop, frames: usize) -> Vec<f32> {
    let start = recording(desktop).len();
    eventually("more sound", || recording(desktop).get(start..start + frames).map(<[f32]>::to_vec))
}

/// Waits until these tones of the music are heard, and none of the others.
fn await_tones(desktop: &Desktop, wanted: &[f32]) {
    eventually(&format!("tones of {wanted:?}"), || {
        let heard = listen(desktop, QUARTER_SECOND);
        let mut tones = PIECES.into_iter().chain([MENU, PULSE]);
        tones.all(|tone| holds_tone(&heard, tone) == wanted.contains(&tone)).then_some(())
    });
}

fn await_piece(game: &mut Game) -> String {
    game.await_next("a piece of music", |trace| match trace {
        Trace::Music(name) => name.clone(),
        _ => None,
    })
}

#[test]
#[ignore = "needs Xvfb"]
fn the_menus_have_their_theme_and_a_game_its_piece_which_rests_in_a_pause() {
    let desktop = desktop_with_music();
    let mut game = record(&desktop, "", &[]);
    await_tones(&desktop, &[MENU]);
    game.go("Return", Play);
    await_tones(&desktop, &[PIECES[0]]);
    game.go("Escape", Pause);
    await_tones(&desktop, &[]);
    game.go("Escape", Play);
    await_tones(&desktop, &[PIECES[0]]);
    game.keys("m");
    await_tones(&desktop, &[]);
}

#[test]
#[ignore = "needs Xvfb"]
fn the_piece_changes_with_the_level_and_with_no_click() {
    let desktop = desktop_with_music();
    let mut game = record(&desktop, "effects_volume = 0", &["play", "--bot", "7", "--seed", "1"]);
    game.await_screen(Watch);
    await_tones(&desktop, &[PIECES[0]]);
    game.keys("Up Up Up Up");
    eventually("a later piece", || {
        let heard = listen(&desktop, QUARTER_SECOND);
        PIECES[1..].iter().any(|&tone| holds_tone(&heard, tone)).then_some(())
    });
    let heard = recording(&desktop);
    let peak = |part: &[f32]| part.iter().fold(0.0, |peak, sample| sample.abs().max(peak));
    let levels: Vec<_> =
        heard.chunks_exact(441).map(peak).skip_while(|&level| level < 5500.0).collect();
    assert!(levels.iter().any(|&level| level < 100.0), "{levels:?}");
    assert!(levels.windows(2).all(|pair| (pair[0] - pair[1]).abs() < 600.0), "{levels:?}");
}

#[test]
#[ignore = "needs Xvfb"]
fn the_setting_or_the_starting_level_chooses_the_piece() {
    for (track, level, piece) in
        [("'level'", "4", 1), ("'level'", "10", 2), ("3", "1", 2), ("5", "1", 1)]
    {
        let desktop = desktop_with_music();
        let _game = record(&desktop, &format!("track = {track}"), &["play", "--level", level]);
        await_tones(&desktop, &[PIECES[piece]]);
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn the_settings_play_the_track_as_it_is_chosen() {
    let desktop = desktop_with_music();
    let mut game = record(&desktop, "track = 2", &[]);
    game.await_screen(Title);
    game.go(&home_entry("Settings"), GeneralSettings);
    await_tones(&desktop, &[MENU]);
    game.keys("Down Down Down Down Down");
    await_tones(&desktop, &[PIECES[1]]);
    game.keys("Right");
    await_tones(&desktop, &[PIECES[2]]);
    game.go("Escape", Title);
    await_tones(&desktop, &[MENU]);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_shuffle_moves_on_to_another_piece_as_each_ends() {
    let desktop = desktop_with_music();
    let mut game = record(&desktop, "track = 'shuffle'", &["play"]);
    let pieces = [(); 3].map(|_| await_piece(&mut game));
    assert!(pieces[0] != pieces[1] && pieces[1] != pieces[2], "{pieces:?}");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_high_stack_adds_the_pulse() {
    let desktop = desktop_with_music();
    let mut game = record(&desktop, "music_volume = 100", &["play", "--seed", CLEARING_SEED]);
    game.await_screen(Play);
    await_tones(&desktop, &[PIECES[0]]);
    eventually("the pulse", || {
        game.keys("space");
        game.await_lock();
        holds_tone(&listen(&desktop, 2 * QUARTER_SECOND), PULSE).then_some(())
    });
    await_tones(&desktop, &[PIECES[0], PULSE]);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_single_file_of_music_loops_only_in_play_and_obeys_its_volume() {
    for (volume, peak) in [(100, 12_000.0), (50, 6000.0), (0, 0.0)] {
        let desktop = Desktop::start();
        media::write_tone(&desktop.path("assets/music.wav"), PIECES[0]);
        let mut game =
            record(&desktop, &format!("music_volume = {volume}\neffects_volume = 0"), &[]);
        assert!(listen(&desktop, QUARTER_SECOND).iter().all(|&sample| sample == 0.0));
        game.go("Return", Play);
        // Well past the end of the tone's first round.
        let late = listen(&desktop, 4 * QUARTER_SECOND).split_off(3 * QUARTER_SECOND);
        let heard = late.into_iter().fold(0.0, f32::max);
        assert!((heard - peak).abs() < 10.0, "{heard} at a volume of {volume}");
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_match_at_full_volume_does_not_clip_though_every_sound_is_at_full_scale() {
    let desktop = Desktop::start();
    for (name, hertz) in [("music", 220.0), ("drop", 330.0), ("lock", 440.0), ("move", 550.0)] {
        media::write_tone_at(&desktop.path(&format!("assets/{name}.wav")), hertz, 32_700.0);
    }
    let loudest = "music_volume = 100\neffects_volume = 100";
    let mut game = record(&desktop, loudest, &["versus", "--first-to", "1", "--seed", "42"]);
    game.await_screen(Match);
    game.keys(&"a Right w Up ".repeat(16));
    game.await_next("the end", |trace| matches!(trace, Trace::MatchOver { .. }).then_some(()));
    game.close();
    let heard = media::stereo_recording(&desktop.path("speaker.raw"));
    let peak = heard.as_flattened().iter().fold(0.0, |peak, sample| sample.abs().max(peak));
    assert!((28_000.0..30_000.0).contains(&peak), "{peak}");
    // A wave that was cut off at any level would stay there.
    let is_flat =
        |run: &[[f32; 2]]| run[0][0].abs() > 20_000.0 && run.iter().all(|frame| *frame == run[0]);
    assert!(!heard.windows(4).any(is_flat));
}

#[test]
#[ignore = "needs Xvfb"]
fn each_board_of_a_match_is_heard_from_its_side() {
    let desktop = Desktop::start();
    media::write_tone_at(&desktop.path("assets/drop.wav"), PULSE, 3500.0);
    let game = record(&desktop, "music_volume = 0", &["versus", "--seed", "42"]);
    eventually("the match", || game.log().has_shown(Match).then_some(()));
    // On the far side, the tone is too quiet to count.
    for (key, sides) in [("w", [true, false]), ("Up", [false, true])] {
        listen(&desktop, 2 * QUARTER_SECOND);
        let start = recording(&desktop).len();
        game.keys(key);
        let heard = eventually("the drop", || {
            let frames = media::stereo_recording(&desktop.path("speaker.raw")).split_off(start);
            let side = |side: usize| frames.iter().map(|frame| frame[side]).collect::<Vec<_>>();
            Some([0, 1].map(|at| holds_tone(&side(at), PULSE)))
                .filter(|heard| heard.contains(&true))
        });
        assert_eq!(heard, sides);
    }
}

/// A desktop with a folder of these songs, of which the one named "bad" is damaged.
fn desktop_with_songs(names: &[&str]) -> Desktop {
    let desktop = Desktop::start();
    for name in names {
        let path = desktop.path(&format!("songs/{name}.wav"));
        media::write_tone(&path, PIECES[0]);
        if name.contains("bad") {
            std::fs::write(path, "no song").unwrap();
        }
    }
    desktop
}

fn await_songs<const COUNT: usize>(desktop: &Desktop, track: &str) -> ([String; COUNT], Log) {
    let songs = desktop.path("songs");
    let mut game =
        record(desktop, &format!("track = {track}"), &["--assets", songs.to_str().unwrap()]);
    let heard = [(); COUNT].map(|_| await_piece(&mut game).replace(".wav", ""));
    await_tones(desktop, &[PIECES[0]]);
    (heard, game.log())
}

#[test]
#[ignore = "needs Xvfb"]
fn songs_play_in_turn_from_the_menu_on_and_a_bad_one_is_skipped_with_a_message() {
    let desktop = desktop_with_songs(&["1 one", "2 bad", "3 three", "10 ten"]);
    let (heard, log) = await_songs(&desktop, "'level'");
    assert_eq!(heard, ["1 one", "3 three", "10 ten", "1 one", "3 three"]);
    assert!(log.has_warned_of("2 bad.wav"));
}

#[test]
#[ignore = "needs Xvfb"]
fn the_setting_chooses_the_first_song_or_shuffles_them() {
    let names = ["a", "b", "c"];
    assert_eq!(await_songs(&desktop_with_songs(&names), "3").0, ["c", "a", "b"]);
    let (mut shuffled, _) = await_songs::<3>(&desktop_with_songs(&names), "'shuffle'");
    shuffled.sort();
    assert_eq!(shuffled, names);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_pack_is_heard_in_the_menus_the_countdown_and_the_game() {
    let names = "menutap menuclick countdown3 go rotate harddrop".split(' ');
    let tones: Vec<_> = (5..).map(|thousands| 1000.0 * thousands as f32).zip(names).collect();
    let desktop = Desktop::start();
    for (hertz, name) in &tones {
        media::write_tone(&desktop.path(&format!("assets/sfx/{name}.wav")), *hertz);
    }
    let mut game = record(&desktop, "music_volume = 0", &[]);
    game.await_screen(Title);
    game.go(&home_entry("Modes"), Modes);
    game.go("Right Return", Countdown);
    game.await_screen(Play);
    game.keys("x space");
    for (hertz, name) in tones {
        eventually(name, || holds_tone(&recording(&desktop), hertz).then_some(()));
    }
}
