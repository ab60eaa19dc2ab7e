use tempfile::tempdir;

use crate::{run, stderr, stdout};

#[test]
fn wrong_usage_exits_with_2_and_says_what_is_allowed() {
    let data = tempdir().unwrap();
    for (arguments, hint) in [
        (&["play", "--rules", "nes"][..], "modern, classic, steady, rush, pocket"),
        (&["play", "--mode", "endless"], "marathon"),
        (&["play", "--rules", "rush", "--level", "10"], "levels 0 to 9"),
        (&["play", "--rules", "pocket", "--level", "1"], "no levels"),
    ] {
        let ran = run(data.path(), arguments, "").code(2);
        assert!(stderr(&ran).contains(hint), "{}", stderr(&ran));
        assert_eq!(stdout(&ran), "");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn no_display_is_a_one_line_error() {
    let data = tempdir().unwrap();
    let message = stderr(&run(data.path(), &["play"], "").code(1));
    assert!(
        message.starts_with("minofall: there is no display") && message.lines().count() == 1,
        "{message}"
    );
}

#[test]
fn a_bot_that_is_not_there_is_named_before_any_window_opens() {
    let data = tempdir().unwrap();
    assert!(
        stderr(&run(data.path(), &["play", "--bot", "no-such-bot"], "").code(1))
            .contains("no-such-bot: there is no such program")
    );
}

#[test]
fn completions_and_man_pages_know_the_commands() {
    let data = tempdir().unwrap();
    for shell in ["bash", "zsh", "fish"] {
        assert!(
            stdout(&run(data.path(), &["completions", shell], "").success()).contains("data-dir")
        );
    }
    let pages = data.path().join("man1");
    run(data.path(), &["man", pages.to_str().unwrap()], "").success();
    let page = pages.join("minofall-replay-review.1");
    assert!(std::fs::read_to_string(&page).unwrap().contains("json"));
    assert!(
        stderr(&run(data.path(), &["man", page.to_str().unwrap()], "").code(1))
            .contains("review.1")
    );
}
