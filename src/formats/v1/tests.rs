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
fn each_released_replay_is_written_again_byte_for_byte() {
    let files = released("replay");
    assert!(files.len() > 5);
    for bytes in files {
        assert!(AnyRecording::from_bytes(&bytes).unwrap().to_bytes() == Some(bytes));
    }
}

#[test]
fn each_released_save_of_one_file_is_written_again_byte_for_byte() {
    let opened =
        released("save").into_iter().map(|bytes| (SaveFile::from_bytes(&bytes).unwrap(), bytes));
    let whole: Vec<_> = opened.filter(|(file, _)| file.missing_part().is_none()).collect();
    assert!(whole.len() > 1);
    for (mut file, bytes) in whole {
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
        assert!(view.to_bytes(&file.name) == Some(bytes));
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
