//! The files that people type, as each system's editors save them. None may be misread in silence.

use std::fs;
use std::path::Path;

use crate::{run, stderr, stdout};

enum Fate {
    Read,
    Refused,
}

fn saved_every_way(text: &str) -> Vec<(&'static str, Vec<u8>, Fate)> {
    use Fate::{Read, Refused};
    let windows = text.replace('\n', "\r\n");
    let marked = format!("\u{feff}{windows}");
    let utf16 =
        |text: &str, order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect();
    let legacy = |name: &'static str| {
        let encoding = encoding_rs::Encoding::for_label(name.as_bytes()).unwrap();
        (name, encoding.encode(&windows).0.into_owned(), Refused)
    };
    let mut files = vec![
        ("no last line break", text.trim_end().into(), Read),
        ("Notepad", windows.clone().into(), Read),
        ("Notepad with a mark", marked.clone().into(), Read),
        ("old Mac", text.replace('\n', "\r").into(), Read),
        ("PowerShell", utf16(&marked, u16::to_le_bytes), Read),
        ("UTF-16 BE", utf16(&marked, u16::to_be_bytes), Read),
        ("UTF-16 with no mark", utf16(&windows, u16::to_le_bytes), Refused),
        (
            "UTF-32",
            marked.chars().flat_map(|letter| u32::from(letter).to_le_bytes()).collect(),
            Refused,
        ),
    ];
    files.extend(
        ["gbk", "shift_jis", "big5", "euc-kr", "windows-1251", "windows-1252", "macintosh"]
            .map(legacy),
    );
    files
}

/// Each text has `§`, which every one of those encodings has, and none as UTF-8 does.
fn check(name: &str, text: &str, command: &[&str], shown: &str) {
    let data = tempfile::tempdir().unwrap();
    let file = data.path().join(name);
    let place = if name == "skin.toml" { data.path() } else { Path::new(&file) };
    let words: Vec<_> = command
        .iter()
        .map(|&word| if word == "{}" { place.to_str().unwrap() } else { word })
        .collect();
    let said = |bytes: &[u8]| {
        fs::write(&file, bytes).unwrap();
        let ran = run(data.path(), &words, "");
        assert_eq!(fs::read(&file).unwrap(), bytes);
        (stdout(&ran), stderr(&ran))
    };
    let clean = said(text.as_bytes());
    assert!(clean.0.contains(shown) && clean.1.is_empty(), "{clean:?}");
    for (way, bytes, fate) in saved_every_way(text) {
        let (printed, message) = said(&bytes);
        match fate {
            Fate::Read => assert_eq!((printed, message), clean, "{way}"),
            Fate::Refused => assert!(
                message.contains(name) && message.contains("save it as UTF-8"),
                "{way}: {message}"
            ),
        }
    }
    if name.ends_with(".toml") {
        let (_, message) = said(text.replace("\"屋", "“屋").as_bytes());
        assert!(message.contains("line 2: “ (U+201C) is the wrong character"), "{message}");
    }
}

#[test]
fn the_settings() {
    check(
        "settings.toml",
        "[versus]\nname = \"屋 §\"\n[handling]\ndas_ms = 100\n",
        &["doctor"],
        "das_ms 100",
    );
}

#[test]
fn a_puzzle() {
    let text = "queue = \"T\"\nname = \"屋 §\"\ngoal = { lines = 1 }\nboard = \"\"\"\nXXX...XXXX\n\"\"\"\n";
    check("roof.toml", text, &["puzzle", "export", "{}"], "v115@");
}

#[test]
fn a_skins_manifest() {
    check("skin.toml", "version = 1\nname = \"屋 §\"\n", &["skin", "check", "{}"], "Skin: 屋 §");
}

#[test]
fn a_translation() {
    let text = "back = 屋\ncli-language-total =\n    § { $broken }\n";
    check("fr.ftl", text, &["--lang", "fr", "language", "check"], "§ 0");
}
