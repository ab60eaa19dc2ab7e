//! What each of a skin's files is for, by its name.

use std::fmt;

use strum::VariantArray;

use super::cue::Sound;
use crate::engine::Colour;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Manifest,
    /// One picture with every tile.
    Sheet,
    Tile(Colour),
    Ghost,
    Background,
    Sound(Sound),
    Music,
    Font,
}

/// A path's folder, and its file's name without the extension, in lower case.
fn parts(path: &str) -> (String, String) {
    let path = path.to_lowercase().replace("gray", "grey");
    let (folder, file) = path.rsplit_once('/').unwrap_or(("", &path));
    // Windows hides the extension, so people type it a second time.
    let (stem, extension) = file.rsplit_once('.').unwrap_or((file, ""));
    (folder.to_owned(), stem.trim_end_matches(&format!(".{extension}")).trim().to_owned())
}

/// The nearest of `names` to a misspelt one, if any is near.
pub fn nearest<T>(written: &str, names: impl Iterator<Item = (T, String)>) -> Option<T> {
    let likeness = |name: &str| {
        strsim::normalized_damerau_levenshtein(written, name).max(if written.contains(name) {
            0.7
        } else {
            0.0
        })
    };
    let scored = names.map(|(item, name)| (item, likeness(&name))).filter(|scored| scored.1 >= 0.6);
    scored.max_by(|a, b| a.1.total_cmp(&b.1)).map(|scored| scored.0)
}

impl Role {
    pub fn all() -> impl Iterator<Item = Self> {
        let tiles = Colour::VARIANTS.iter().copied().map(Self::Tile);
        let sounds = Sound::VARIANTS.iter().copied().map(Self::Sound);
        [Self::Manifest, Self::Sheet]
            .into_iter()
            .chain(tiles)
            .chain([Self::Ghost, Self::Background, Self::Font, Self::Music])
            .chain(sounds)
    }

    /// The role of a path inside a skin, in any letter case and with any extension. A file may
    /// also lie at the top instead of in its folder.
    pub fn of(path: &str) -> Option<Self> {
        static USUAL: std::sync::LazyLock<Vec<(Role, (String, String))>> =
            std::sync::LazyLock::new(|| {
                Role::all().skip(1).map(|role| (role, parts(&role.to_string()))).collect()
            });
        // Notepad adds the .txt.
        if ["skin.toml", "skin.toml.txt"].contains(&path.to_lowercase().as_str()) {
            return Some(Self::Manifest);
        }
        if [".txt", ".md"].iter().any(|note| path.to_lowercase().ends_with(note)) {
            return None;
        }
        let (folder, stem) = parts(path);
        USUAL
            .iter()
            .find(|(_, usual)| stem == usual.1 && (folder.is_empty() || folder == usual.0))
            .map(|found| found.0)
    }

    /// For a path that has no role: a slip of spelling, the wrong folder, or a piece's letter.
    pub fn probably_meant(path: &str) -> Option<Self> {
        let (_, stem) = parts(path);
        let by_letter = stem.parse().ok().map(|kind| Self::Tile(Colour::of(kind)));
        let by_other_name = match stem.as_str() {
            "bg" | "wallpaper" => Some(Self::Background),
            "garbage" => Some(Self::Tile(Colour::Grey)),
            "bgm" | "theme" => Some(Self::Music),
            "rotate" => Some(Self::Sound(Sound::Rotate)),
            _ => None,
        };
        by_letter
            .or(by_other_name)
            .or_else(|| nearest(&stem, Self::all().map(|role| (role, parts(&role.to_string()).1))))
    }

    pub fn meaning(self) -> String {
        match self {
            Self::Manifest => "name and colours".to_owned(),
            Self::Tile(colour) => format!("{colour} tile"),
            Self::Sound(sound) => format!("{sound} sound"),
            _ => parts(&self.to_string()).1,
        }
    }
}

/// Its usual path.
impl fmt::Display for Role {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Manifest => write!(out, "skin.toml"),
            Self::Sheet => write!(out, "sheet.png"),
            Self::Tile(colour) => write!(out, "tiles/{colour}.png"),
            Self::Ghost => write!(out, "tiles/ghost.png"),
            Self::Background => write!(out, "background.png"),
            Self::Sound(sound) => write!(out, "sounds/{sound}.wav"),
            Self::Music => write!(out, "music.ogg"),
            Self::Font => write!(out, "font.ttf"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_as_people_write_them() {
        assert_eq!(Role::of("Tiles/Red.PNG"), Some(Role::Tile(Colour::Red)));
        assert_eq!(Role::of("tiles/red.png.png"), Some(Role::Tile(Colour::Red)));
        assert_eq!(Role::of("gray.jpeg"), Some(Role::Tile(Colour::Grey)));
        assert_eq!(Role::of("clear.mp3"), Some(Role::Sound(Sound::Clear)));
        assert_eq!(Role::of("skin.toml.txt"), Some(Role::Manifest));
        for path in ["sounds/red.png", "tiles/red.png.bak", "skin.png", "music.txt"] {
            assert_eq!(Role::of(path), None, "{path}");
        }
    }

    #[test]
    fn the_name_that_was_probably_meant() {
        for (written, meant) in [
            ("tiles/purpel.png", "tiles/purple.png"),
            ("tile/red.png", "tiles/red.png"),
            ("T.png", "tiles/purple.png"),
            ("line_clear.ogg", "sounds/clear.wav"),
        ] {
            assert_eq!(Role::probably_meant(written).unwrap().to_string(), meant);
        }
        assert_eq!(Role::probably_meant("LICENSE.txt"), None);
    }
}
