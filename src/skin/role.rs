//! What each of a skin's files is for, by its name.

use std::fmt;

use strum::VariantArray;

use super::audio::cue::Sound;
use super::audio::track::Track;
use super::decoration::Decoration;
use super::scene_name::{SceneLayer, SceneNumber};
use crate::engine::Colour;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Manifest,
    /// One picture with every tile.
    Sheet,
    /// The other half of a pair of sheets.
    GhostSheet,
    Tile(Colour),
    Ghost,
    Background,
    Scene(SceneNumber),
    /// With no number, it is for every scene that has no such layer of its own.
    Layer(Option<SceneNumber>, SceneLayer),
    Sound(Sound),
    Music,
    Track(Track),
    Font,
    Decoration(Decoration),
}

/// A path's folder, and its file's name without the extension, in lower case.
fn parts(path: &str) -> (String, String) {
    let path = path.to_lowercase().replace("gray", "grey");
    let (folder, file) = path.rsplit_once('/').unwrap_or(("", &path));
    // Windows hides the extension, so people type it a second time.
    let (stem, extension) = file.rsplit_once('.').unwrap_or((file, ""));
    (folder.to_owned(), stem.trim_end_matches(&format!(".{extension}")).trim().to_owned())
}

pub fn is_named_as_picture(path: &str) -> bool {
    const EXTENSIONS: [&str; 10] =
        ["png", "jpg", "jpeg", "webp", "gif", "bmp", "tga", "tif", "tiff", "qoi"];
    path.rsplit_once('.').is_some_and(|(_, end)| EXTENSIONS.contains(&end.to_lowercase().as_str()))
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
        let layers =
            |scene| SceneLayer::VARIANTS.iter().map(move |&layer| Self::Layer(scene, layer));
        [Self::Manifest, Self::Sheet, Self::GhostSheet]
            .into_iter()
            .chain(tiles)
            .chain([Self::Ghost, Self::Background, Self::Font, Self::Music])
            .chain(Decoration::VARIANTS.iter().copied().map(Self::Decoration))
            .chain(sounds)
            .chain(Track::all().map(Self::Track))
            .chain(SceneNumber::all().map(Self::Scene))
            .chain(SceneNumber::all().map(Some).chain([None]).flat_map(layers))
    }

    fn may_lie_at_top(self) -> bool {
        self.replaces().is_none() && !matches!(self, Self::Decoration(_))
    }

    fn is_audio(self) -> bool {
        matches!(self, Self::Sound(_) | Self::Music | Self::Track(_))
    }

    /// For one of a set of files in a folder, the single file that the set takes the place of.
    /// A skin with neither gets the default skin's.
    pub fn replaces(self) -> Option<Self> {
        match self {
            Self::Scene(_) | Self::Layer(..) => Some(Self::Background),
            Self::Track(_) => Some(Self::Music),
            _ => None,
        }
    }

    /// Whether a skin that has this file needs no other for `wanted`.
    pub fn supplies(self, wanted: Self) -> bool {
        self == wanted || (self.replaces() == Some(wanted) && !matches!(self, Self::Layer(..)))
    }

    /// The role of a path inside a skin, in any letter case and with any extension. A file may
    /// also lie at the top instead of in its folder, unless it is one of a set.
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
            .filter(|(_, usual)| stem == usual.1)
            .find(|(role, usual)| folder == usual.0 || (folder.is_empty() && role.may_lie_at_top()))
            .map(|found| found.0)
            .filter(|role| !(role.is_audio() && is_named_as_picture(path)))
    }

    /// For a path that has no role: a slip of spelling, the wrong folder, or a piece's letter.
    pub fn probably_meant(path: &str) -> Option<Self> {
        let (folder, stem) = parts(path);
        let stem_of = |role: Self| (role, parts(&role.to_string()).1);
        let sets = [(Self::Background, "scene".to_owned()), (Self::Music, "music".to_owned())];
        // Names such as "1" are near to too much to be offered outside their folder.
        let set = nearest(&folder, sets.into_iter());
        let near =
            |set| nearest(&stem, Self::all().filter(|role| role.replaces() == set).map(stem_of));
        let by_letter = stem.parse().ok().map(|kind| Self::Tile(Colour::of(kind)));
        let by_other_name = match stem.as_str() {
            "bg" | "wallpaper" => Some(Self::Background),
            "garbage" => Some(Self::Tile(Colour::Grey)),
            "bgm" | "theme" => Some(Self::Music),
            "rotate" => Some(Self::Sound(Sound::Rotate)),
            _ => None,
        };
        by_letter.or(by_other_name).or_else(|| near(set)).or_else(|| near(None))
    }

    pub fn meaning(self) -> String {
        match self {
            Self::Manifest => "name and colours".to_owned(),
            Self::Tile(colour) => format!("{colour} tile"),
            Self::Sound(sound) => format!("{sound} sound"),
            Self::Track(Track::Numbered(number)) => format!("music {number}"),
            Self::Track(track) => format!("{track} music"),
            Self::Scene(scene) => format!("scene {scene}"),
            Self::Layer(Some(scene), layer) => format!("{layer} layer of scene {scene}"),
            Self::Layer(None, layer) => format!("{layer} layer of the scenes that have none"),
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
            Self::GhostSheet => write!(out, "ghost-sheet.png"),
            Self::Decoration(decoration) => write!(out, "ui/{decoration}.png"),
            Self::Tile(colour) => write!(out, "tiles/{colour}.png"),
            Self::Ghost => write!(out, "tiles/ghost.png"),
            Self::Background => write!(out, "background.png"),
            Self::Sound(sound) => write!(out, "sounds/{sound}.wav"),
            Self::Music => write!(out, "music.ogg"),
            Self::Track(track) => write!(out, "music/{track}.ogg"),
            Self::Scene(scene) => write!(out, "scenes/{scene}.jpg"),
            Self::Layer(Some(scene), layer) => write!(out, "scenes/{scene}-{layer}.png"),
            Self::Layer(None, layer) => write!(out, "scenes/{layer}.png"),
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
    fn every_role_is_found_by_its_usual_path_and_one_of_a_set_only_in_its_folder() {
        for role in Role::all() {
            assert_eq!(Role::of(&role.to_string()), Some(role));
        }
        assert_eq!(Role::of("Music/Menu.mp3"), Some(Role::Track(Track::Menu)));
        assert_eq!(Role::of("menu.ogg"), Some(Role::Sound(Sound::Menu)));
        for path in
            ["1.png", "menu.png", "lights.png", "danger.ogg", "music/10.ogg", "scenes/0.png"]
        {
            assert_eq!(Role::of(path), None, "{path}");
        }
    }

    #[test]
    fn the_name_that_was_probably_meant() {
        for (written, meant) in [
            ("tiles/purpel.png", "tiles/purple.png"),
            ("tile/red.png", "tiles/red.png"),
            ("scene/2.png", "scenes/2.jpg"),
            ("scenes/2-ligths.png", "scenes/2-lights.png"),
            ("music/dangre.mp3", "music/danger.ogg"),
            ("T.png", "tiles/purple.png"),
            ("line_clear.ogg", "sounds/clear.wav"),
        ] {
            assert_eq!(Role::probably_meant(written).unwrap().to_string(), meant);
        }
        assert_eq!(Role::probably_meant("LICENSE.txt"), None);
    }
}
