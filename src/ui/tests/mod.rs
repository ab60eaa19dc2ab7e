//! The app with no window.

mod driver;
mod home;
mod learning;
mod modes;
mod rules;
mod settings;
mod style;

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use super::{App, EditorSource, Input, Route};
use crate::controls::{Control, Key};
use crate::store::{DataFolder, Profile};
use crate::trace::ScreenId;

#[test]
fn keys_pastes_and_letters_wait_in_order_for_a_screen_that_is_loading() {
    let (folder, now) = (tempfile::tempdir().unwrap(), Instant::now());
    let disk = Arc::new(Mutex::new(()));
    let profile = || {
        // The file thread calls this after each answer, so it stands still while the lock is held.
        let disk = disk.clone();
        let wake = Arc::new(move || drop(disk.lock()));
        Profile::open(DataFolder::locate(Some(folder.path())), Ok(Default::default()), wake)
    };
    let tap = |app: &mut App, name| {
        let key = Control::Key(Key::from_name(name).unwrap());
        [Input::Press(key), Input::Release(key)]
            .into_iter()
            .for_each(|input| app.handle(input, now));
    };

    let opened = profile();
    let held = disk.lock().unwrap();
    let _first_answer = opened.saves.latest();
    let mut app = App::new(opened, Route::Editor(EditorSource::Draft), now);
    app.paste("XXXX..XXXX", now);
    ["Tab", "Enter"].into_iter().for_each(|name| tap(&mut app, name));
    assert!(app.wants_text());
    app.handle(Input::Typed('!'), now);
    tap(&mut app, "Enter");
    assert_eq!(app.screen_id(), ScreenId::Loading);

    drop(held);
    app.wait_for_loading(Duration::from_secs(60));
    assert_eq!((app.screen_id(), app.wants_text()), (ScreenId::Editor, false));
    app.quit();
    let draft = profile().puzzles.edit_draft().wait().puzzle;
    assert_eq!((&*draft.name, draft.board.to_text()), ("My puzzle!", vec!["XXXX..XXXX".into()]));
}

#[test]
fn a_key_repeats_while_it_is_down_and_not_because_its_release_was_read_late() {
    let (folder, start) = (tempfile::tempdir().unwrap(), Instant::now());
    let folder = DataFolder::locate(Some(folder.path()));
    let profile = Profile::open(folder, Ok(Default::default()), Arc::new(|| ()));
    let mut app = App::new(profile, Route::Tab(super::route::Tab::Handling), start);
    let [down, right] = ["Down", "Right"].map(|name| Control::Key(Key::from_name(name).unwrap()));
    let after = |seconds| start + Duration::from_secs(seconds);
    let das = |app: &App| app.settings().handling.das.as_millis();
    let before = das(&app);
    for input in [Input::Press(down), Input::Release(down), Input::Press(right)] {
        app.handle(input, start);
    }
    app.handle(Input::Release(right), after(1));
    app.advance(after(1));
    assert_eq!(das(&app), before + 1);

    app.handle(Input::Press(right), after(2));
    app.advance(after(3));
    assert_eq!(das(&app), before + 3);
}
