//! What each event sounds like.

use crate::engine::{Event, Lock, Spin};
use crate::skin::{Cue, Sound};

/// A combo climbs this scale, and then stays at its top.
const COMBO_SEMITONES: [u8; 10] = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21];

pub fn cues(event: &Event) -> Vec<Cue> {
    let sound = match event {
        Event::Locked(lock) => return cues_of_lock(lock),
        Event::Shifted => Sound::Move,
        Event::Rotated => Sound::Rotate,
        Event::Held => Sound::Hold,
        Event::LevelRose => Sound::Level,
        Event::BoardReset => Sound::PerfectClear,
        Event::Ended(_) => return Vec::new(),
    };
    vec![sound.into()]
}

fn cues_of_lock(Lock { clear, dropped, .. }: &Lock) -> Vec<Cue> {
    let main = match (clear.rows, clear.spin) {
        (0, _) => Sound::Lock,
        (4.., _) => Sound::Quad,
        (_, Spin::None) => Sound::Clear,
        _ => Sound::Spin,
    };
    let sounds = [
        Some(main),
        dropped.map(|_| Sound::Drop),
        clear.perfect_clear.then_some(Sound::PerfectClear),
    ];
    let step =
        (clear.combo as usize).checked_sub(2).map(|step| step.min(COMBO_SEMITONES.len() - 1));
    let combo = step.map(|step| Cue { sound: Sound::Combo, semitones: COMBO_SEMITONES[step] });
    sounds.into_iter().flatten().map(Cue::from).chain(combo).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::session::Script;

    #[test]
    fn each_clear_of_a_combo_sounds_higher() {
        let rows = ["XXXXXXXX.."; 8];
        let script = serde_json::json!({"board": rows, "queue": "OOOO", "inputs": "right right right right hard ".repeat(4)});
        let events = Script::parse(&script.to_string()).unwrap().play().unwrap().take_events();
        let combo = events.iter().flat_map(cues).filter(|cue| cue.sound == Sound::Combo);
        assert_eq!(combo.map(|cue| cue.semitones).collect::<Vec<_>>(), [0, 2, 4]);
    }
}
