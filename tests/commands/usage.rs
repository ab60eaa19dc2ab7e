use std::path::Path;

use tempfile::tempdir;

use crate::{run, stderr, stdout};

#[test]
fn wrong_usage_exits_with_2_and_says_what_is_allowed() {
    let data = tempdir().unwrap();
    for (arguments, hint) in [
        (&["play", "--rules", "nes"][..], "classic, "),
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

#[test]
fn each_synopsis_shows_the_value_of_every_option_that_takes_one() {
    let pages = tempdir().unwrap();
    run(pages.path(), &["man", pages.path().to_str().unwrap()], "").success();
    let synopsis = |page: &Path| {
        let text = std::fs::read_to_string(page).unwrap().replace("\\-", "-");
        text.lines().skip_while(|&line| line != ".SH SYNOPSIS").nth(1).unwrap().to_owned()
    };
    for (page, wanted) in [
        ("minofall.1", "[COMMAND]"),
        ("minofall-play.1", "[--seconds N] [--level N] [--seed N] [--no-gravity] [--bot [BOT]]"),
        ("minofall-join.1", " [--code CODE] "),
        ("minofall-puzzle-import.1", "[--page N]"),
        ("minofall-replay-verify.1", "] FILE"),
    ] {
        let found = synopsis(&pages.path().join(page));
        assert!(found.contains(wanted), "{found}");
    }
    for page in std::fs::read_dir(pages.path()).unwrap() {
        let found = synopsis(&page.unwrap().path());
        assert!(
            found.contains("[--assets PATH] [--data-dir DIR] [--lang CODE] [--mute]"),
            "{found}"
        );
    }
}
