//! What each event sounds like.

use super::countdown::Count;
use crate::engine::{Event, Lock, Spin};
use crate::skin::{Cue, Sound, Step};

/// A combo with one file climbs this scale, and then stays at its top.
const COMBO_SEMITONES: [u8; 10] = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21];

pub fn cues(event: &Event) -> Vec<Cue> {
    let sound = match event {
        Event::Locked(lock) => return cues_of_lock(lock),
        Event::Shifted => Sound::Move,
        Event::Rotated(Spin::None) => Sound::Rotate,
        Event::Rotated(Spin::Mini | Spin::Full) => Sound::RotateIntoSpin,
        Event::Held => Sound::Hold,
        Event::LevelRose => Sound::Level,
        Event::BoardReset => Sound::PerfectClear,
        Event::GarbageRose => Sound::Garbage,
        Event::Ended(_) => return Vec::new(),
    };
    vec![sound.into()]
}

fn cues_of_lock(Lock { clear, dropped, risen, .. }: &Lock) -> Vec<Cue> {
    let main = match (clear.rows, clear.spin) {
        (0, _) => Sound::Lock,
        (4.., _) => Sound::Quad,
        (_, Spin::Mini | Spin::Full) => Sound::Spin,
        (1, Spin::None) => Sound::Single,
        (2, Spin::None) => Sound::Double,
        (3, Spin::None) => Sound::Triple,
    };
    let main =
        Cue { step: (main == Sound::Spin).then(|| Step::saturating(clear.rows)), ..main.into() };
    let others = [
        dropped.map(|_| Sound::Drop),
        clear.back_to_back.then_some(Sound::BackToBack),
        clear.perfect_clear.then_some(Sound::PerfectClear),
        (*risen > 0).then_some(Sound::Garbage),
    ];
    let others = others.into_iter().flatten().map(Cue::from);
    [main].into_iter().chain(others).chain(cue_of_combo(clear.combo)).collect()
}

/// The second clear in a row is the first step.
fn cue_of_combo(clears: u32) -> Option<Cue> {
    let index = clears.checked_sub(2)? as usize;
    let semitones = COMBO_SEMITONES[index.min(COMBO_SEMITONES.len() - 1)];
    Some(Cue::from(Sound::Combo).at_step(Step::saturating(index + 1)).raised(semitones))
}

/// A fifth above a new level, with which it may sound.
pub fn cue_of_grade() -> Cue {
    Cue::from(Sound::Level).raised(7)
}

pub fn cue_of_surge() -> Cue {
    Cue::from(Sound::BackToBack).raised(12)
}

pub fn cue_of_count(count: Count) -> Cue {
    match count {
        Count::Number(number) => Cue::from(Sound::Count).at_step(Step::saturating(number)),
        Count::Go => Sound::Go.into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::session::Script;

    /// Of pieces that are each dropped at the right wall.
    fn heard(rows: &[&str], queue: &str) -> Vec<Cue> {
        let inputs = "cw right right right right right hard ".repeat(queue.len());
        let script = serde_json::json!({"board": rows, "queue": queue, "inputs": inputs});
        let events = Script::parse(&script.to_string()).unwrap().play().unwrap().take_events();
        events.iter().filter(|event| event.lock().is_some()).flat_map(cues).collect()
    }

    #[test]
    fn each_clear_of_a_combo_sounds_higher() {
        let combo =
            heard(&["XXXXXXXX.."; 8], "OOOO").into_iter().filter(|cue| cue.sound == Sound::Combo);
        let steps: Vec<_> = combo.map(|cue| (cue.step.unwrap().0, cue.semitones)).collect();
        assert_eq!(steps, [(1, 0), (2, 2), (3, 4)]);
        assert_eq!(cue_of_combo(u32::MAX).unwrap().step, Some(Step(u8::MAX)));
    }

    #[test]
    fn the_rotation_into_a_spin_and_the_size_of_the_spin_are_heard() {
        let board = ["XXXX......", "XXX...XXXX", "XXXX.XXXXX"];
        let script = serde_json::json!({"board": board, "queue": "T", "inputs": "cw +soft 1100 -soft cw hard"});
        let events = Script::parse(&script.to_string()).unwrap().play().unwrap().take_events();
        let heard: Vec<_> = events.iter().flat_map(cues).collect();
        let double = Cue::from(Sound::Spin).at_step(Step(2));
        assert_eq!(heard[..3], [Sound::Rotate.into(), Sound::RotateIntoSpin.into(), double]);
    }

    #[test]
    fn the_countdown_says_which_number_it_is_at() {
        let heard = [Count::Number(2), Count::Go].map(cue_of_count);
        assert_eq!(heard, [Cue::from(Sound::Count).at_step(Step(2)), Sound::Go.into()]);
    }

    #[test]
    fn each_size_of_clear_has_its_sound() {
        let first = |rows| heard(&vec!["XXXXXXXXX."; rows], "I")[0].sound;
        assert_eq!(
            [0, 1, 2, 3, 4].map(first),
            [Sound::Lock, Sound::Single, Sound::Double, Sound::Triple, Sound::Quad]
        );
    }

    #[test]
    fn the_second_quad_adds_the_back_to_back() {
        let sounds: Vec<_> = heard(&["XXXXXXXXX."; 8], "II").iter().map(|cue| cue.sound).collect();
        use Sound::*;
        assert_eq!(sounds, [Quad, Drop, Quad, Drop, BackToBack, PerfectClear, Combo]);
    }
}
