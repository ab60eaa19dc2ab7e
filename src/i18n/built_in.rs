//! The languages that come with the game.

use super::tag::LanguageTag;

macro_rules! files_of {
    ($folder:literal) => {
        files_of!($folder: "general" "game" "modes" "rule-files" "rule-editor" "rule-fields" "figures" "menus" "settings" "keys" "versus" "room" "puzzles" "lessons" "learn" "achievements" "coach" "import" "errors" "skins" "skin-pictures" "skin-sounds" "skin-style" "commands")
    };
    ($folder:literal: $($file:literal)+) => {
        concat!($(include_str!(concat!("../../locales/", $folder, "/", $file, ".ftl")), "\n"),+)
    };
}

pub const ENGLISH: &str = files_of!("en");

/// Each with its name in itself, so that none is parsed until it is used.
pub const ALL: [(LanguageTag, &str, &str); 2] = [
    (LanguageTag::ENGLISH, "English", ENGLISH),
    (LanguageTag::CHINESE, "简体中文", files_of!("zh-CN")),
];
