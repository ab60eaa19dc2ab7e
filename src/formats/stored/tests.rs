use std::path::Path;

use walkdir::WalkDir;

use crate::formats::{AnyRecording, FormatError, Records, SaveFile, SaveView};

fn released(extension: &str) -> Vec<Vec<u8>> {
    let fixtures = WalkDir::new(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures"));
    let paths = fixtures.into_iter().map(|entry| entry.unwrap().into_path());
    let files = paths.filter(|path| path.extension() == Some(extension.as_ref()));
    files.map(|path| std::fs::read(path).unwrap()).collect()
}

#[test]
fn each_released_replay_is_the_same_once_it_is_written_in_the_newest_version() {
    let files = released("replay");
    assert!(files.len() > 5);
    for bytes in files {
        let recording = AnyRecording::from_bytes(&bytes).unwrap();
        assert!(AnyRecording::from_bytes(&recording.to_bytes().unwrap()) == Ok(recording));
    }
}

#[test]
fn each_released_save_of_one_file_is_the_same_once_it_is_written_in_the_newest_version() {
    let opened = released("save").into_iter().map(|bytes| SaveFile::from_bytes(&bytes).unwrap());
    let whole: Vec<_> = opened.filter(|file| file.missing_part().is_none()).collect();
    assert!(whole.len() > 1);
    for mut file in whole {
        file.join_parts().unwrap();
        let (saved, replay) = (&file.saved, file.saved.replay.as_ref().unwrap());
        let view = SaveView {
            summary: saved.summary.clone(),
            marks: saved.marks,
            game: &saved.game,
            counters: &saved.counters,
            start: &replay.start,
            moves: &replay.moves,
            last_steps: &replay.last_steps,
        };
        let mut again = SaveFile::from_bytes(&view.to_bytes(&file.name).unwrap()).unwrap();
        again.join_parts().unwrap();
        assert!(again.saved == file.saved && again.name == file.name);
    }
}

#[test]
fn scores_of_an_unknown_mode_or_rule_set_are_newer_and_not_damaged() {
    for (rules, mode) in [("modern", "later"), ("later", "dig")] {
        let trend = format!(r#"{{"rules": "{rules}", "mode": "{mode}", "results": [1]}}"#);
        let text = format!(r#"{{"version": 1, "records": [], "recent": [{trend}]}}"#);
        assert_eq!(Records::from_bytes(text.as_bytes()), Err(FormatError::NewerRules));
    }
}
