use std::sync::Arc;

use super::files::PuzzleFiles;
use super::*;
use crate::formats::{Origin, Puzzle, PuzzleId, StoredDraft};
use crate::store::DataFolder;
use crate::store::file_queue::FileQueue;

const FIXTURE: &str = include_str!("../../../tests/fixtures/puzzle-v1.toml");

#[test]
fn version_1_of_the_solved_list_opens_whole() {
    let puzzle = Puzzle::parse(FIXTURE, "p.toml".as_ref()).unwrap();
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(
        folder.path().join("solved.json"),
        include_str!("../../../tests/fixtures/solved-v1.json"),
    )
    .unwrap();
    let solved =
        PuzzleFiles::new(&DataFolder::locate(Some(folder.path()))).solved(&mut Vec::new()).unwrap();
    assert_eq!(solved, [PuzzleId::of(&puzzle)].into());
}

#[test]
fn a_draft_knows_its_file_and_another_editors_is_archived_under_a_free_name() {
    let folder = tempfile::tempdir().unwrap();
    let (files, file) =
        (PuzzleFiles::new(&DataFolder::locate(Some(folder.path()))), folder.path().join("p.toml"));
    std::fs::write(&file, FIXTURE).unwrap();
    let draft = StoredDraft {
        puzzle: Puzzle { name: "../Up: and out?".into(), ..Puzzle::default() },
        origin: Some(Origin::of(&file)),
    };
    for old in [None, Some(&draft), None] {
        files.replace_draft(old, Some(&draft)).unwrap();
        assert_eq!(files.draft(), Some(Ok(draft.clone())));
    }
    files.replace_draft(None, None).unwrap();
    let archived: Vec<_> = files
        .list()
        .unwrap()
        .into_iter()
        .map(|entry| (entry.path.unwrap(), entry.puzzle.unwrap()))
        .collect();
    assert_eq!(
        archived,
        ["up-and-out-draft-2.toml", "up-and-out-draft.toml"]
            .map(|name| (files.own_folder().join(name), draft.puzzle.clone()))
    );
    assert!(files.draft().is_none() && draft.origin.as_ref().unwrap().is_unchanged());
    std::fs::write(&file, "changed").unwrap();
    assert!(!draft.origin.unwrap().is_unchanged());
}

#[test]
fn a_draft_that_cannot_be_read_is_archived_and_never_overwritten() {
    let folder = tempfile::tempdir().unwrap();
    let files = PuzzleFiles::new(&DataFolder::locate(Some(folder.path())));
    std::fs::write(folder.path().join("draft.toml"), b"name = '\xce\xdd'").unwrap();
    files.replace_draft(None, None).unwrap();
    let archived = std::fs::read(files.own_folder().join("damaged-draft.toml"));
    assert_eq!(archived.unwrap(), b"name = '\xce\xdd'");
}

#[test]
fn more_than_five_thousand_puzzles_are_all_listed() {
    let folder = tempfile::tempdir().unwrap();
    let files = PuzzleFiles::new(&DataFolder::locate(Some(folder.path())));
    std::fs::create_dir(files.own_folder()).unwrap();
    for number in 0..5002 {
        std::fs::write(files.own_folder().join(format!("{number}.toml")), "goal.lines = 1")
            .unwrap();
    }
    assert_eq!(files.list().unwrap().iter().filter(|entry| entry.puzzle.is_ok()).count(), 5002);
}

#[test]
fn a_save_replaces_only_its_own_unchanged_file_and_a_puzzle_is_added_once() {
    let (folder, (queue, _thread)) =
        (tempfile::tempdir().unwrap(), FileQueue::spawn(Arc::new(|| ())));
    let store = PuzzleStore::new(&DataFolder::locate(Some(folder.path())), &queue);
    let save = |origin| store.save(Puzzle::default(), origin).wait().unwrap();
    let [taken, free] =
        ["my-puzzle.toml", "my-puzzle-2.toml"].map(|name| folder.path().join("puzzles").join(name));
    let PuzzleSave::Saved(origin) = save(None) else { panic!() };
    assert_eq!(save(Some(origin.clone())), PuzzleSave::Saved(origin.clone()));
    store.add(Puzzle::default());
    assert_eq!(store.list().wait().len(), 1);

    let clash = PuzzleSave::Clash { taken: taken.clone(), free };
    assert_eq!(save(None), clash);
    std::fs::write(&taken, "changed").unwrap();
    assert_eq!(save(Some(origin)), clash);
    assert_eq!(std::fs::read(taken).unwrap(), b"changed");
}

#[test]
fn the_editor_resumes_a_draft_or_archives_it_for_another_puzzle() {
    let (folder, (queue, _thread)) =
        (tempfile::tempdir().unwrap(), FileQueue::spawn(Arc::new(|| ())));
    let store = PuzzleStore::new(&DataFolder::locate(Some(folder.path())), &queue);
    store.replace_draft(None, Some(StoredDraft { puzzle: Puzzle::default(), origin: None }));
    assert_eq!(store.edit_draft().wait().earlier_draft, Some(EarlierDraft::Resumed));
    let opened = store.edit_file(folder.path().join("new.toml")).wait().unwrap();
    let archived = folder.path().join("puzzles/my-puzzle-draft.toml");
    assert_eq!(
        (opened.puzzle.name.as_str(), opened.earlier_draft),
        ("new", Some(EarlierDraft::Archived(archived)))
    );
    assert_eq!(store.edit_draft().wait().earlier_draft, None);
}
