//! A skin's sound effects.

use std::cell::Cell;
use std::collections::{BTreeMap, HashMap};

use strum::VariantArray;

use super::clip::Clip;
use super::cue::{Cue, Sound, Step};
use crate::skin::error::{SkinError, SoundError};
use crate::skin::report::Report;
use crate::skin::role::Role;
use crate::skin::source::{Bytes, Source};

/// Of a skin's own effects, decoded. That is a quarter of an hour in stereo.
const MAX_MEGABYTES: usize = 160;

#[derive(Default)]
pub struct SoundBank {
    effects: HashMap<Sound, Clip>,
    steps: HashMap<Sound, BTreeMap<Step, Clip>>,
}

impl SoundBank {
    /// Any thread may call this while the mixer is open.
    pub fn load(source: &Source, report: &mut Report) -> Self {
        let mut bank = Self::load_own(source, &Budget::new(MAX_MEGABYTES), report);
        let default = Source::default_skin();
        for &sound in Sound::VARIANTS {
            let role = Role::Sound(sound);
            match sound.stand_in().map(Role::Sound).filter(|&other| report.has(other)) {
                _ if report.has(role) => {}
                Some(other) => report.stand_ins.push((role, other)),
                None if report.takes_default(sound) => {
                    let clip = default.load(role, &mut Report::default(), Clip::decode);
                    bank.effects.extend(clip.map(|clip| (sound, clip)));
                }
                None => {}
            }
        }
        bank
    }

    fn load_own(source: &Source, budget: &Budget, report: &mut Report) -> Self {
        let mut load = |role| source.load(role, report, |file| budget.decode(file));
        let sounds = || Sound::VARIANTS.iter().copied();
        let effects = sounds().filter_map(|sound| Some((sound, load(Role::Sound(sound))?)));
        let mut bank = Self { effects: effects.collect(), ..Self::default() };
        for (sound, step) in sounds().flat_map(|sound| sound.steps().map(move |at| (sound, at))) {
            if let Some(clip) = load(Role::Step(sound, step)) {
                bank.steps.entry(sound).or_default().insert(step, clip);
            }
        }
        bank
    }

    /// What is heard for a cue, and the cue as it is then to be played.
    pub fn choose(&self, cue: Cue) -> Option<(&Clip, Cue)> {
        if let Some(clip) = self.numbered(cue.sound, cue.step.unwrap_or(Step(1))) {
            return Some((clip, cue.raised(0)));
        }
        let stand_in = || self.effects.get(&cue.sound.stand_in()?);
        Some((self.effects.get(&cue.sound).or_else(stand_in)?, cue))
    }

    /// For a number that the skin lacks, its plain file is better than another number's, except
    /// that a combo stays on the highest step that it has reached.
    fn numbered(&self, sound: Sound, step: Step) -> Option<&Clip> {
        let steps = self.steps.get(&sound)?;
        let below = steps.range(..=step).next_back().map(|found| found.1);
        match self.effects.contains_key(&sound) {
            true if sound == Sound::Combo => below,
            true => steps.get(&step),
            false => below.or(steps.values().next()),
        }
    }
}

/// The memory that is left for decoded sounds.
struct Budget {
    megabytes: usize,
    /// None once a sound has not fitted, so that the rest are refused without being decoded.
    bytes_left: Cell<Option<usize>>,
}

impl Budget {
    fn new(megabytes: usize) -> Self {
        Self { megabytes, bytes_left: Cell::new(Some(megabytes << 20)) }
    }

    fn decode(&self, file: &Bytes) -> Result<Clip, SkinError> {
        self.admit(|| Clip::decode(file))
    }

    fn admit(&self, decode: impl Fn() -> Result<Clip, SkinError>) -> Result<Clip, SkinError> {
        let refusal = || SoundError::TooLargeTogether { megabytes: self.megabytes }.into();
        let left = self.bytes_left.get().ok_or_else(refusal)?;
        let clip = decode()?;
        self.bytes_left.set(left.checked_sub(clip.bytes()));
        self.bytes_left.get().map(|_| clip).ok_or_else(refusal)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PLAIN: i16 = -1;

    /// The number of the file and the semitones that are heard for steps 1 to 5.
    fn heard(sound: Sound, files: &[i16]) -> [(i16, u8); 5] {
        let mut bank = SoundBank::default();
        for &file in files {
            let clip = Clip::new(&[[file; 2]]);
            match file {
                PLAIN => bank.effects.insert(sound, clip),
                _ => bank.steps.entry(sound).or_default().insert(Step::saturating(file), clip),
            };
        }
        [1, 2, 3, 4, 5].map(|step| {
            let (clip, cue) = bank.choose(Cue::from(sound).at_step(Step(step)).raised(7)).unwrap();
            (clip.frame(0)[0] as i16, cue.semitones)
        })
    }

    #[test]
    fn a_combo_is_raised_only_where_it_has_no_steps_of_its_own() {
        assert_eq!(heard(Sound::Combo, &[PLAIN]), [(PLAIN, 7); 5]);
        assert_eq!(heard(Sound::Combo, &[1, 2, 4]), [1, 2, 2, 4, 4].map(|file| (file, 0)));
        assert_eq!(heard(Sound::Combo, &[PLAIN, 4])[2..], [(PLAIN, 7), (4, 0), (4, 0)]);
    }

    #[test]
    fn a_missing_number_takes_the_plain_file_or_else_another_number() {
        let files = |files| heard(Sound::Count, files).map(|heard| heard.0);
        assert_eq!(files(&[PLAIN, 2]), [PLAIN, 2, PLAIN, PLAIN, PLAIN]);
        assert_eq!(files(&[4, 5]), [4, 4, 4, 4, 5]);
    }

    #[test]
    fn past_the_limit_nothing_more_is_decoded() {
        let budget = Budget::new(1);
        let half = || Ok(Clip::Mono(vec![0; 1 << 18].into()));
        let refusal = Some(SoundError::TooLargeTogether { megabytes: 1 }.into());
        assert_eq!([(); 3].map(|_| budget.admit(half).err()), [None, None, refusal.clone()]);
        assert_eq!(budget.admit(|| panic!("it was decoded")).err(), refusal);
    }
}
