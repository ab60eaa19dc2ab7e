//! Which language a command speaks, what is never translated, and the translator's commands.

use std::fs;
use std::path::Path;

use assert_cmd::assert::Assert;
use tempfile::tempdir;

use crate::{run, stderr, stdout, support};

fn run_under(locale: &str, data: &Path, arguments: &[&str]) -> Assert {
    let mut command = assert_cmd::Command::from(support::minofall(data));
    command.env("LANG", locale).args(arguments).assert()
}

#[test]
fn the_flag_overrules_the_setting_and_the_setting_the_system() {
    let (english, chinese) = ("no unfinished game", "没有可以继续的对局");
    for (system, setting, flag, wanted) in [
        ("C.UTF-8", "auto", &[][..], english),
        ("fr_FR.UTF-8", "auto", &[], english),
        ("zh_CN.UTF-8", "auto", &[], chinese),
        ("zh_SG.GB2312", "auto", &[], chinese),
        ("zh_CN.UTF-8", "en", &[], english),
        ("en_GB.UTF-8", "zh_cn", &[], chinese),
        ("zh_CN.UTF-8", "zh-CN", &["--lang", "en"], english),
        ("en_GB.UTF-8", "en", &["--lang=zh"], chinese),
    ] {
        let data = tempdir().unwrap();
        let settings = format!("[display]\nlanguage = {setting:?}");
        fs::write(data.path().join("settings.toml"), settings).unwrap();
        let said = stderr(&run_under(system, data.path(), &[flag, &["resume"]].concat()).code(1));
        assert!(said.contains(wanted), "{system} {setting} {flag:?}: {said}");
    }
    let data = tempdir().unwrap();
    let mut script = assert_cmd::Command::from(support::minofall(data.path()));
    script.envs([("LANGUAGE", "zh_CN"), ("LC_ALL", "C")]).arg("resume");
    assert!(stderr(&script.assert()).contains(english));
}

#[test]
fn a_mistyped_argument_is_explained_in_the_language() {
    let data = tempdir().unwrap();
    for (arguments, wanted) in [
        (&["--lang", "zh", "docter"][..], "没有“docter”这个命令；是不是想写 doctor？"),
        (&["play", "--mode", "x", "--lang", "zh"], "可选 marathon、sprint"),
        (&["--lang", "zh", "perft", "IV"], "现代规则里没有“V”这种方块"),
        (&["--lang", "fr", "scores"], "there is no language fr; choose from en, zh-CN"),
    ] {
        let said = stderr(&run(data.path(), arguments, "").code(2));
        assert!(said.contains(wanted), "{said}");
    }
}

#[test]
fn json_is_the_same_in_every_language() {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures");
    let (data, replay) = (tempdir().unwrap(), fixtures.join("match-v1.replay"));
    fs::copy(fixtures.join("scores-v1.json"), data.path().join("scores.json")).unwrap();
    for (arguments, input) in [
        (&["scores", "--json"][..], ""),
        (&["replay", "verify", replay.to_str().unwrap()], ""),
        (&["sim"], "{\"queue\": \"T\"}\n{\"queue\": \"TQ\"}"),
    ] {
        let [english, chinese] = ["en", "zh-CN"]
            .map(|code| stdout(&run(data.path(), &[&["--lang", code], arguments].concat(), input)));
        assert!(english.contains('{') && english == chinese, "{english}\n{chinese}");
    }
}

#[test]
fn an_exported_file_becomes_a_language_and_only_its_broken_message_is_english() {
    let data = tempdir().unwrap();
    let english = stdout(&run(data.path(), &["language", "export"], "").success());
    let file = data.path().join("fr.ftl");
    fs::write(&file, &english).unwrap();
    let checked = stdout(&run(data.path(), &["language", "check"], "").success());
    assert!(checked.ends_with("0 broken, 0 missing\n"), "{checked}");

    let french = "cli-nothing-to-resume = rien à reprendre\nusage-queue-length = { $plus }\n";
    fs::write(&file, french).unwrap();
    let said = |arguments| stderr(&run_under("fr_CA.UTF-8", data.path(), arguments).failure());
    assert!(said(&["resume"]).contains("rien à reprendre"));
    assert!(said(&["perft", ""]).contains("give 1 to 10 pieces"));
    let checked = stdout(&run(data.path(), &["language", "check"], "").code(1));
    assert!(checked.contains("fr.ftl, line 2: usage-queue-length"), "{checked}");
    let line = english.lines().position(|line| line.starts_with("back =")).unwrap() + 1;
    assert!(checked.contains(&format!("lacks back, which is on line {line} ")), "{checked}");
}

#[test]
fn the_check_takes_each_file_as_the_game_does() {
    let data = tempdir().unwrap();
    for name in ["de.ftl", "de.ftl.txt", "french.ftl", "zh.ftl"] {
        fs::write(data.path().join(name), "back = …").unwrap();
    }
    let checked = run(data.path(), &["language", "check"], "").code(1);
    let (report, refusals) = (stdout(&checked), stderr(&checked));
    assert!(refusals.contains("de.ftl.txt is not used") && refusals.contains("french.ftl is not"));
    // It corrects the built-in Chinese, so it lacks nothing.
    assert!(report.contains("zh.ftl: 0 broken, 0 missing"), "{report}");
}
