//! Holds the code to what docs/architecture.md says of it.

mod imports;

use std::fs;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

const LAYERS: [&str; 14] = [
    "cli", "platform", "ui", "skin", "gfx", "session", "net", "store", "formats", "coach", "bot",
    "controls", "engine", "i18n",
];

/// Fails if a layer's code, comments and tests aside, has any of these words.
fn assert_lacks(layer: &str, words: &[&str]) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(layer);
    let paths = WalkDir::new(folder).into_iter().map(|entry| entry.unwrap().into_path());
    let is_test = |path: &Path| {
        path.ends_with("tests.rs") || path.parent().is_some_and(|folder| folder.ends_with("tests"))
    };
    let files: Vec<PathBuf> =
        paths.filter(|path| path.extension() == Some("rs".as_ref()) && !is_test(path)).collect();
    assert!(!files.is_empty(), "{layer}");
    for file in files {
        let code = fs::read_to_string(&file).unwrap();
        for line in code
            .split("mod tests {")
            .take(1)
            .flat_map(str::lines)
            .filter(|line| !line.trim_start().starts_with("//"))
        {
            assert!(words.iter().all(|word| !line.contains(word)), "{}: {line}", file.display());
        }
    }
}

#[test]
fn each_folder_imports_only_those_below_it() {
    for (place, layer) in LAYERS.into_iter().enumerate() {
        let above: Vec<_> = LAYERS[..place].iter().map(|above| format!("crate::{above}")).collect();
        // A braced import would hide what it takes.
        assert_lacks(
            layer,
            &above.iter().map(String::as_str).chain(["crate::{"]).collect::<Vec<_>>(),
        );
    }
}

#[test]
fn only_the_platform_and_skins_name_sdl() {
    for layer in LAYERS.into_iter().filter(|layer| !["platform", "skin"].contains(layer)) {
        assert_lacks(layer, &["sdl2"]);
    }
}

#[test]
fn the_engine_has_no_clock_file_thread_float_or_hash_order() {
    assert_lacks(
        "engine",
        &[
            "Instant",
            "SystemTime",
            "std::fs",
            "std::io",
            "std::thread",
            "f32",
            "f64",
            "HashMap",
            "HashSet",
        ],
    );
}

#[test]
fn formats_do_not_touch_the_disk() {
    assert_lacks("formats", &["std::fs", "File::open"]);
}

#[test]
fn errors_below_the_ui_are_never_text() {
    for layer in LAYERS.into_iter().skip_while(|&layer| layer != "ui").skip(1) {
        assert_lacks(layer, &[", String> {"]);
    }
}

#[test]
fn no_two_files_import_each_other() {
    let imports = imports::between_files(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    assert!(imports.contains(&("ui::app".to_owned(), "ui::screens::unsaved".to_owned())));
    // So nothing that a screen takes through the prelude can import it back.
    for (from, _) in imports.iter().filter(|(_, to)| to.starts_with("ui::screens")) {
        assert!(
            ["ui::router", "ui::app"].contains(&&**from) || from.starts_with("ui::screens"),
            "{from}"
        );
    }
    let mutual = imports
        .iter()
        .filter(|(from, to)| from < to && imports.contains(&(to.clone(), from.clone())));
    assert_eq!(Vec::from_iter(mutual), Vec::<&(String, String)>::new());
}
