//! The built-in sounds and music, as the game decodes them.

use std::time::Duration;

use sdl2::hint::{self, Hint};
use strum::VariantArray;

use super::sdl_turn;
use crate::platform::audio::Audio;
use crate::skin::{Clip, Report, Sound, SoundBank, Soundtrack, Source};

/// Decoding needs an open mixer.
pub fn with_mixer(test: impl FnOnce()) {
    let _turn = sdl_turn();
    hint::set_with_priority("SDL_AUDIODRIVER", "dummy", &Hint::Override);
    let _audio = Audio::open(&sdl2::init().unwrap()).unwrap();
    test();
}

fn check_each_skin(check: impl Fn(&str, SoundBank, Soundtrack)) {
    with_mixer(|| {
        for id in Source::BUILT_IN {
            let (source, mut report) = (Source::built_in(id), Report::default());
            let sounds = SoundBank::load(&source, &mut report);
            let soundtrack = Soundtrack::load(&source, &mut report);
            assert_eq!(report.problems, []);
            check(id, sounds, soundtrack);
        }
    });
}

fn samples(clip: &Clip) -> Vec<f32> {
    (0..clip.frame_count()).flat_map(|index| clip.frame(index)).collect()
}

#[test]
fn every_effect_is_there_and_neither_clips_nor_clicks() {
    check_each_skin(|id, sounds, _| {
        for &sound in Sound::VARIANTS.iter().filter(|&&sound| sound != Sound::Confirm) {
            let samples = samples(sounds.choose(sound.into()).unwrap().0);
            let peak = samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak));
            assert!((1_000.0..24_000.0).contains(&peak), "{id}: {sound} peaks at {peak}");
            // Vorbis spreads a little of an attack into the frames before it.
            for edge in [samples[0], samples[samples.len() - 1]] {
                assert!(edge.abs() < peak / 10.0, "{id}: {sound} has an edge of {edge}");
            }
        }
    });
}

#[test]
fn each_larger_clear_is_longer_and_has_more_energy() {
    check_each_skin(|id, sounds, _| {
        let weights = [Sound::Single, Sound::Double, Sound::Triple, Sound::Quad].map(|sound| {
            let samples = samples(sounds.choose(sound.into()).unwrap().0);
            (samples.len(), samples.iter().map(|sample| sample * sample).sum::<f32>())
        });
        let rises = weights.is_sorted_by(|a, b| a.0 < b.0 && a.1 * 1.3 < b.1);
        assert!(rises, "{id}: {weights:?}");
    });
}

#[test]
fn every_piece_opens_and_lasts_a_whole_number_of_bars() {
    check_each_skin(|id, _, soundtrack| {
        let (count, shortest) = match id {
            "lcd" => (3, 45),
            "pixel" => (0, 45),
            _ => (5, 120),
        };
        assert!(soundtrack.pieces.len() == count && soundtrack.pulse.is_some(), "{id}");
        for piece in soundtrack.pieces.iter().chain([&soundtrack.menu.unwrap()]) {
            let (_, timing) = piece.open().unwrap();
            let length = timing.length.unwrap();
            let bars = length.div_duration_f64(4 * timing.beat.unwrap());
            assert!(length >= Duration::from_secs(shortest), "{:?}", piece.path());
            assert!((bars - bars.round()).abs() < 0.002, "{:?} has {bars} bars", piece.path());
        }
    });
}
