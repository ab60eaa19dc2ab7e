//! Turns the mix down just before a peak that would clip, and leaves anything quieter as it is.

/// One decibel below full scale, which leaves room for peaks between samples.
const CEILING: f32 = 29_200.0;
const BLOCK: usize = 32;
/// The frames by which the sound is delayed, about a millisecond and a half.
pub const DELAY: usize = 2 * BLOCK;
/// How fast the gain comes back, as a share of the whole.
const RELEASE_PER_SECOND: f32 = 2.5;

pub struct Limiter {
    /// The block that is being played, and the one after it.
    delayed: [[f32; 2]; DELAY],
    position: usize,
    /// At the start and at the end of the block that is being played.
    gains: [f32; 2],
    release_per_block: f32,
}

impl Limiter {
    pub fn new(rate: u32) -> Self {
        let release_per_block = RELEASE_PER_SECOND * BLOCK as f32 / rate as f32;
        Self { delayed: [[0.0; 2]; DELAY], position: 0, gains: [1.0; 2], release_per_block }
    }

    /// Takes a frame, and gives the one from `DELAY` frames before.
    pub fn process(&mut self, frame: [f32; 2]) -> [i16; 2] {
        let in_block = self.position % BLOCK;
        if in_block == 0 {
            // The end of this block is the start of the next, so its gain must suit both.
            let peak = self.delayed.as_flattened().iter().fold(CEILING, |a, b| a.max(b.abs()));
            let start = self.gains[1];
            self.gains = [start, (start + self.release_per_block).min(CEILING / peak)];
        }
        let [start, end] = self.gains;
        let gain = start + (end - start) * in_block as f32 / BLOCK as f32;
        let oldest = std::mem::replace(&mut self.delayed[self.position], frame);
        self.position = (self.position + 1) % DELAY;
        oldest.map(|sample| (sample * gain) as i16)
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};

    use super::*;

    const RATE: u32 = 44_100;

    #[test]
    fn no_mix_passes_the_ceiling_and_a_quiet_one_is_soon_untouched_again() {
        for seed in 0..20 {
            let mut random = rand_pcg::Pcg32::seed_from_u64(seed);
            let mut limiter = Limiter::new(RATE);
            for _ in 0..40 {
                let level = 10f32.powf(random.random_range(2.0..6.0));
                for _ in 0..random.random_range(1..200) {
                    let out = limiter.process([(); 2].map(|_| random.random_range(-level..level)));
                    assert!(out.iter().all(|&sample| f32::from(sample).abs() <= CEILING), "{seed}");
                }
            }
            let quiet: Vec<[i16; 2]> =
                (0..RATE / 2).map(|_| [random.random_range(-29_000..29_000), 7]).collect();
            let out: Vec<_> =
                quiet.iter().map(|frame| limiter.process(frame.map(f32::from))).collect();
            assert_eq!(out[out.len() - 1000..], quiet[quiet.len() - 1000 - DELAY..][..1000]);
        }
    }

    #[test]
    fn a_loud_tone_is_turned_down_and_keeps_its_shape() {
        let wave = |index: usize| (index as f32 * 440.0 * std::f32::consts::TAU / 44_100.0).sin();
        let mut limiter = Limiter::new(RATE);
        for index in 0..4000 {
            let [out, _] = limiter.process([90_000.0 * wave(index); 2]);
            if index > 500 {
                assert!((f32::from(out) / CEILING - wave(index - DELAY)).abs() < 0.02, "{index}");
            }
        }
    }
}
