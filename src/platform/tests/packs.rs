//! Other games' sound packs: which file is heard for each cue.

use std::fs::{self, File};
use std::io::{Cursor, Write};
use std::path::Path;

use super::sounds::with_mixer;
use crate::skin::Sound::{self, *};
use crate::skin::{Cue, Report, SoundBank, Source, Step};

struct Pack {
    folder: &'static str,
    sounds: &'static [(Sound, &'static str)],
    /// What comes before the number, and the last number.
    steps: &'static [(Sound, &'static str, u8)],
}

#[rustfmt::skip]
const PACKS: [Pack; 4] = [
    Pack {
        folder: "sfx",
        sounds: &[
            (Move, "move"), (Rotate, "rotate"), (Drop, "harddrop"), (Hold, "hold"),
            (Single, "clearline"), (Double, "clearline"), (Triple, "clearline"),
            (Quad, "clearquad"), (Spin, "clearspin"), (RotateIntoSpin, "spin"),
            (BackToBack, "clearbtb"), (PerfectClear, "allclear"), (Level, "levelup"),
            (Garbage, "garbagerise"), (Cancel, "offset"), (Warning, "damage_alert"), (Go, "go"),
            (Over, "failure"), (Crumble, "topout"), (Finish, "finish"), (Record, "personalbest"),
            (Menu, "menutap"), (Confirm, "menuclick"),
        ],
        steps: &[(Combo, "combo/combo_", 16), (Count, "countdown", 5)],
    },
    Pack {
        folder: "se",
        sounds: &[
            (Move, "move"), (Rotate, "rotate"), (Drop, "harddrop"), (Lock, "lock"), (Hold, "hold"),
            (Single, "erase1"), (Double, "erase2"), (Triple, "erase3"), (Quad, "erase4"),
            (RotateIntoSpin, "tspin0"), (BackToBack, "b2b_continue"), (PerfectClear, "bravo"),
            (Level, "levelup"), (Garbage, "garbage"), (Warning, "danger"), (Count, "ready"),
            (Go, "go"), (Over, "gameover"), (Crumble, "died"), (Finish, "excellent"),
            (Record, "excellent"), (Menu, "cursor"), (Confirm, "decide"),
        ],
        steps: &[(Spin, "tspin", 3), (Combo, "combo", 20)],
    },
    Pack {
        folder: "effect/chiptune",
        sounds: &[
            (Move, "move"), (Rotate, "rotate"), (Drop, "drop"), (Lock, "lock"), (Hold, "hold"),
            (Single, "clear_1"), (Double, "clear_2"), (Triple, "clear_3"), (Quad, "clear_4"),
            (RotateIntoSpin, "spin_0"), (PerfectClear, "pc"), (Level, "reach"), (Attack, "emit"),
            (Warning, "warn_beep"), (Over, "fail"), (Finish, "win"), (Record, "win"),
            (Menu, "click"), (Confirm, "button"),
        ],
        steps: &[(Spin, "spin_", 3), (Combo, "ren_", 11)],
    },
    Pack {
        folder: "se",
        sounds: &[
            (Move, "se_move"), (Rotate, "se_rotate"), (Drop, "se_hdrop"), (Lock, "se_down"),
            (Hold, "se_hold"), (Single, "se_clear_line"), (Double, "se_clear_line"),
            (Triple, "se_clear_line"), (Quad, "se_clear_tetris"), (Spin, "se_clear_spin"),
            (RotateIntoSpin, "se_spin"), (BackToBack, "se_clear_btb"), (Over, "se_lose"),
        ],
        steps: &[],
    },
];

impl Pack {
    /// Each with the name of its file.
    fn cues(&self) -> Vec<(Cue, String)> {
        let plain = self.sounds.iter().map(|&(sound, name)| (sound.into(), name.to_owned()));
        let numbered = self.steps.iter().flat_map(|&(sound, prefix, last)| {
            let cue = move |step| Cue::from(sound).at_step(Step(step)).raised(step);
            (1..=last + 1).map(move |step| (cue(step), format!("{prefix}{}", step.min(last))))
        });
        plain.chain(numbered).collect()
    }
}

/// A sound that can be told by its level.
pub fn steady_wav(level: i16) -> Vec<u8> {
    let sample_format = hound::SampleFormat::Int;
    let spec =
        hound::WavSpec { channels: 1, sample_rate: 44_100, bits_per_sample: 16, sample_format };
    let mut file = Cursor::new(Vec::new());
    let mut writer = hound::WavWriter::new(&mut file, spec).unwrap();
    (0..441).for_each(|_| writer.write_sample(level).unwrap());
    writer.finalize().unwrap();
    file.into_inner()
}

fn level_of(name: &str) -> i16 {
    (crc32fast::hash(name.as_bytes()) >> 18) as i16
}

/// The files as a folder, and as a zip.
pub fn sources(scratch: &Path, files: &[(String, Vec<u8>)]) -> [Source; 2] {
    let (folder, zipped) = (scratch.join("skin"), scratch.join("skin.zip"));
    let mut zip = zip::ZipWriter::new(File::create(&zipped).unwrap());
    for (name, bytes) in files {
        fs::create_dir_all(folder.join(name).parent().unwrap()).unwrap();
        fs::write(folder.join(name), bytes).unwrap();
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap();
    [folder, zipped].map(|path| Source::open(&path).unwrap())
}

fn assert_heard(cues: &[(Cue, String)], path_of: impl Fn(&str) -> String, beside: &[&str]) {
    let sounds = cues.iter().map(|(_, name)| (path_of(name), steady_wav(level_of(name))));
    // It would be a fault if it were decoded.
    let spare = (path_of("thunder"), b"no sound".to_vec());
    let beside = beside.iter().map(|&name| (name.to_owned(), steady_wav(-1)));
    let mut files: Vec<_> = sounds.chain([spare]).chain(beside).collect();
    files.sort();
    files.dedup();
    let scratch = tempfile::tempdir().unwrap();
    for source in sources(scratch.path(), &files) {
        let mut report = Report::default();
        let bank = SoundBank::load(&source, &mut report);
        assert_eq!(report.problems, []);
        for (cue, name) in cues {
            let (clip, played) = bank.choose(*cue).unwrap();
            let (heard, path) = ((clip.frame(0)[0] as i16, played.semitones), path_of(name));
            assert_eq!(heard, (level_of(name), 0), "{cue:?} should play {path}");
        }
    }
}

#[test]
fn every_event_is_heard_from_the_pack_wherever_it_lies_and_in_any_case() {
    with_mixer(|| {
        for pack in PACKS {
            let (cues, folder) = (pack.cues(), pack.folder);
            assert_heard(&cues, |name| format!("{name}.wav"), &[]);
            assert_heard(&cues, |name| format!("{folder}/{name}.wav").to_uppercase(), &[]);
            assert_heard(&cues, |name| format!("sounds/{name}.wav"), &["skin.toml"]);
            let beside = ["My pack/music/go.wav", "My pack/voice/hold.wav"];
            assert_heard(&cues, |name| format!("My pack/{folder}/{name}.wav"), &beside);
        }
    });
}

#[test]
fn a_skin_with_none_of_the_newer_files_sounds_as_it_did() {
    with_mixer(|| {
        let names = ["turn", "rotate", "spin", "combo", "count", "menu"];
        let files = names.map(|name| (format!("sounds/{name}.wav"), steady_wav(level_of(name))));
        let scratch = tempfile::tempdir().unwrap();
        let [source, _] = sources(scratch.path(), &files);
        let bank = SoundBank::load(&source, &mut Report::default());
        let heard = |sound| {
            let (clip, played) = bank.choose(Cue::from(sound).at_step(Step(2)).raised(4))?;
            Some((clip.frame(0)[0] as i16, played.semitones))
        };
        let expected =
            ["turn", "turn", "spin", "combo", "count"].map(|name| Some((level_of(name), 4)));
        assert_eq!([Rotate, RotateIntoSpin, Spin, Combo, Count].map(heard), expected);
        assert_eq!([Confirm, Garbage].map(heard), [None; 2]);
    });
}
