//! The built-in sounds, as they are shipped.

use std::fs;
use std::path::Path;

#[test]
fn no_built_in_sound_clips_or_clicks() {
    let skins =
        fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("src/skin/builtin")).unwrap();
    let files = skins
        .flat_map(|skin| fs::read_dir(skin.unwrap().path().join("sounds")).into_iter().flatten());
    let paths: Vec<_> = files.map(|file| file.unwrap().path()).collect();
    assert!(paths.len() >= 10);
    for path in paths {
        let samples: Vec<i16> =
            hound::WavReader::open(&path).unwrap().samples().map(Result::unwrap).collect();
        let peak = samples.iter().map(|sample| sample.unsigned_abs()).max().unwrap();
        assert!((1_000..16_000).contains(&peak), "{path:?} peaks at {peak}");
        for end in [&samples[..3], &samples[samples.len() - 3..]] {
            assert!(end.iter().all(|sample| sample.abs() < 30), "{path:?} has an edge of {end:?}");
        }
    }
}
