//! What other games call their sounds.

use super::cue::{Sound, Step};
use crate::skin::role::Role;

/// Those of TETR.IO, NullpoMino, Techmino and four-tris, where they differ from ours.
const NAMES: [(Sound, &[&str]); 25] = [
    (Sound::Move, &["se_move"]),
    (Sound::Rotate, &["rotate", "se_rotate"]),
    (Sound::RotateIntoSpin, &["tspin0", "spin_0", "se_spin"]),
    (Sound::Drop, &["harddrop", "se_hdrop"]),
    (Sound::Lock, &["se_down"]),
    (Sound::Hold, &["se_hold"]),
    (Sound::Clear, &["clearline", "se_clear_line"]),
    (Sound::Single, &["erase1", "clear_1"]),
    (Sound::Double, &["erase2", "clear_2"]),
    (Sound::Triple, &["erase3", "clear_3"]),
    (Sound::Quad, &["clearquad", "erase4", "clear_4", "se_clear_tetris"]),
    (Sound::Spin, &[SPIN_CLEAR, "se_clear_spin"]),
    (Sound::BackToBack, &["clearbtb", "b2b_continue", "se_clear_btb"]),
    (Sound::PerfectClear, &["allclear", "bravo", "pc"]),
    (Sound::Level, &["levelup", "reach"]),
    (Sound::Garbage, &["garbagerise"]),
    (Sound::Attack, &["emit"]),
    (Sound::Cancel, &["offset"]),
    (Sound::Warning, &["damage_alert", "danger", "warn_beep"]),
    (Sound::Count, &["ready"]),
    (Sound::Over, &["failure", "gameover", "fail", "se_lose"]),
    (Sound::Finish, &["excellent", "win"]),
    (Sound::Record, &["personalbest"]),
    (Sound::Menu, &["menutap", "cursor", "click"]),
    (Sound::Confirm, &["menuclick", "decide", "button"]),
];

/// Each is followed by the step's number.
const PREFIXES: [(Sound, &[&str]); 3] = [
    (Sound::Spin, &["tspin", "spin_"]),
    (Sound::Combo, &["combo_", "combo", "ren_"]),
    (Sound::Count, &["countdown"]),
];

const SPIN_CLEAR: &str = "clearspin";
/// A board tops out, whoever's it is.
const TOP_OUTS: [&str; 2] = ["topout", "died"];

/// The role of another game's name, in lower case and with no extension. `set` is all the names
/// of its pack.
pub fn role_of(name: &str, set: &[&str]) -> Option<Role> {
    let sound = match name {
        "spin" if set.contains(&SPIN_CLEAR) => Sound::RotateIntoSpin,
        _ if TOP_OUTS.contains(&name) => {
            let has_over = set.iter().any(|other| sound_of(other) == Some(Sound::Over));
            if has_over { Sound::Crumble } else { Sound::Over }
        }
        _ => return sound_of(name).map(Role::Sound).or_else(|| step_of(name)),
    };
    Some(Role::Sound(sound))
}

fn sound_of(name: &str) -> Option<Sound> {
    NAMES.iter().find(|(_, names)| names.contains(&name)).map(|found| found.0)
}

fn step_of(name: &str) -> Option<Role> {
    let prefix = name.trim_end_matches(|letter: char| letter.is_ascii_digit());
    let step = Step(name[prefix.len()..].parse().ok()?);
    let &(sound, _) = PREFIXES.iter().find(|(_, prefixes)| prefixes.contains(&prefix))?;
    sound.steps().any(|other| other == step).then_some(Role::Step(sound, step))
}
