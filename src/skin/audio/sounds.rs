//! A skin's sound effects and music.

use std::collections::HashMap;

use strum::VariantArray;

use super::clip::Clip;
use super::cue::Sound;
use super::soundtrack::Soundtrack;
use crate::skin::report::Report;
use crate::skin::role::Role;
use crate::skin::source::Source;

#[derive(Default)]
pub struct SoundBank {
    effects: HashMap<Sound, Clip>,
    pub soundtrack: Soundtrack,
}

impl SoundBank {
    /// Any thread may call this while the mixer is open.
    pub fn load(source: &Source, report: &mut Report) -> Self {
        let own = |&sound| Some((sound, source.load(Role::Sound(sound), report, Clip::decode)?));
        let mut effects: HashMap<_, _> = Sound::VARIANTS.iter().filter_map(own).collect();
        let default = Source::default_skin();
        for &sound in Sound::VARIANTS {
            let role = Role::Sound(sound);
            match sound.stand_in().map(Role::Sound).filter(|&other| report.has(other)) {
                _ if report.has(role) => {}
                Some(other) => report.stand_ins.push((role, other)),
                None if report.takes_default(sound) => {
                    let clip = default.load(role, &mut Report::default(), Clip::decode);
                    effects.extend(clip.map(|clip| (sound, clip)));
                }
                None => {}
            }
        }
        Self { effects, soundtrack: Soundtrack::load(source, report) }
    }

    pub fn clip(&self, sound: Sound) -> Option<&Clip> {
        self.effects.get(&sound).or_else(|| self.effects.get(&sound.stand_in()?))
    }
}
