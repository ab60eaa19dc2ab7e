//! What each of a skin's files is for, by its name.

use std::collections::HashMap;
use std::fmt;
use std::sync::LazyLock;

use strum::VariantArray;

use super::audio::cue::{Sound, Step};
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
    /// One of a sound's numbered files.
    Step(Sound, Step),
    /// One of a pack's sounds for which the game has no use. It is never decoded.
    SpareSound,
    Music,
    Track(Track),
    /// Any number of files have this role, and they are a playlist.
    Song,
    Font,
    Decoration(Decoration),
}

/// A path's folder, and its file's name without the extension, in lower case.
pub(super) fn parts(path: &str) -> (String, String) {
    let path = path.to_lowercase().replace("gray", "grey");
    let (folder, file) = path.rsplit_once('/').unwrap_or(("", &path));
    // Windows hides the extension, so people type it a second time.
    let (stem, extension) = file.rsplit_once('.').unwrap_or((file, ""));
    (folder.to_owned(), stem.trim_end_matches(&format!(".{extension}")).trim().to_owned())
}

fn has_extension(path: &str, extensions: &str) -> bool {
    let Some((_, extension)) = path.rsplit_once('.') else { return false };
    extensions.split(' ').any(|known| known.eq_ignore_ascii_case(extension))
}

pub fn is_named_as_picture(path: &str) -> bool {
    has_extension(path, "png jpg jpeg jfif webp gif bmp tga tif tiff qoi svg xpm")
}

pub fn is_named_as_font(path: &str) -> bool {
    has_extension(path, "ttf otf ttc")
}

/// The last three cannot be played. They count so that the player is told why.
pub fn is_named_as_audio(path: &str) -> bool {
    has_extension(path, "wav ogg oga mp3 flac opus aif aiff mid midi mod xm it s3m m4a aac wma")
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
    /// Those that have a name of their own: all but `Song` and `SpareSound`.
    pub fn all() -> impl Iterator<Item = Self> {
        let tiles = Colour::VARIANTS.iter().copied().map(Self::Tile);
        let sounds = Sound::VARIANTS.iter().copied().map(Self::Sound);
        let steps = |&sound: &Sound| sound.steps().map(move |step| Self::Step(sound, step));
        let layers =
            |scene| SceneLayer::VARIANTS.iter().map(move |&layer| Self::Layer(scene, layer));
        [Self::Manifest, Self::Sheet, Self::GhostSheet]
            .into_iter()
            .chain(tiles)
            .chain([Self::Ghost, Self::Background, Self::Font, Self::Music])
            .chain(Decoration::VARIANTS.iter().copied().map(Self::Decoration))
            .chain(sounds)
            .chain(Sound::VARIANTS.iter().flat_map(steps))
            .chain(Track::all().map(Self::Track))
            .chain(SceneNumber::all().map(Self::Scene))
            .chain(SceneNumber::all().map(Some).chain([None]).flat_map(layers))
    }

    fn may_lie_at_top(self) -> bool {
        self.replaces().is_none() && !matches!(self, Self::Decoration(_))
    }

    pub fn is_effect(self) -> bool {
        matches!(self, Self::Sound(_) | Self::Step(..) | Self::SpareSound)
    }

    pub fn is_music(self) -> bool {
        matches!(self, Self::Music | Self::Track(_) | Self::Song)
    }

    pub fn is_audio(self) -> bool {
        self.is_effect() || self.is_music()
    }

    /// Whether the path's extension, if it is a picture's or a sound's, is of this role's kind.
    fn suits(self, path: &str) -> bool {
        match self {
            Self::Manifest | Self::Font => !is_named_as_picture(path) && !is_named_as_audio(path),
            _ if self.is_audio() => !is_named_as_picture(path),
            _ => !is_named_as_audio(path),
        }
    }

    /// For one of a set of files in a folder, the single file that the set takes the place of.
    /// A skin with neither gets the default skin's.
    pub fn replaces(self) -> Option<Self> {
        match self {
            Self::Scene(_) | Self::Layer(..) => Some(Self::Background),
            Self::Track(_) | Self::Song => Some(Self::Music),
            _ => None,
        }
    }

    /// Whether a skin that has this file needs no other for `wanted`.
    pub fn supplies(self, wanted: Self) -> bool {
        match self {
            _ if self == wanted => true,
            Self::Step(sound, _) => wanted == Self::Sound(sound),
            Self::Layer(..) => false,
            _ => self.replaces() == Some(wanted),
        }
    }

    /// Whether this sound is played where a skin has no file for `other`.
    pub fn plays_for(self, other: Self) -> bool {
        let Self::Sound(own) = self else { return false };
        match other {
            Self::Sound(sound) | Self::Step(sound, _) => {
                own == sound || sound.stand_in() == Some(own)
            }
            _ => false,
        }
    }

    /// Whether an unchanged file of the default skin's yields to a player's file for this role.
    pub fn displaces(self, stock: Self) -> bool {
        match (self, stock) {
            (Self::Music | Self::Song, Self::Track(Track::Numbered(_))) => true,
            (Self::Step(sound, _), Self::Sound(other)) => sound == other,
            _ => self == stock || self.plays_for(stock),
        }
    }

    /// The role of a path inside a skin, in any letter case and with any extension. A file may
    /// also lie at the top instead of in its folder, unless it is one of a set.
    pub fn of(path: &str) -> Option<Self> {
        /// By their stems, with their folders.
        static USUAL: LazyLock<HashMap<String, Vec<(Role, String)>>> = LazyLock::new(|| {
            let mut usual = HashMap::<_, Vec<_>>::new();
            for role in Role::all().skip(1) {
                let (folder, stem) = parts(&role.to_string());
                usual.entry(stem).or_default().push((role, folder));
            }
            usual
        });
        // Notepad adds the .txt.
        if ["skin.toml", "skin.toml.txt"].contains(&path.to_lowercase().as_str()) {
            return Some(Self::Manifest);
        }
        // Notes, and what comes with an album.
        if has_extension(path, "txt md m3u m3u8 pls lrc cue nfo log") {
            return None;
        }
        let (folder, stem) = parts(path);
        USUAL
            .get(&stem)?
            .iter()
            .find(|(role, usual)| folder == *usual || (folder.is_empty() && role.may_lie_at_top()))
            .map(|found| found.0)
            .filter(|role| role.suits(path))
    }

    /// For a path that has no role: a slip of spelling, the wrong folder, or a piece's letter.
    pub fn probably_meant(path: &str) -> Option<Self> {
        if is_named_as_font(path) {
            return Some(Self::Font);
        }
        let (folder, stem) = parts(path);
        let stem_of = |role: Self| (role, parts(&role.to_string()).1);
        let sets = [(Self::Background, "scene".to_owned()), (Self::Music, "music".to_owned())];
        // Names such as "1" are near to too much to be offered outside their folder.
        let set = nearest(&folder, sets.into_iter());
        let may_be_meant = |role: &Self| role.suits(path) && !matches!(role, Self::Step(..));
        let near = |set| {
            let roles = Self::all().filter(may_be_meant).filter(|role| role.replaces() == set);
            nearest(&stem, roles.map(stem_of))
        };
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
            .filter(may_be_meant)
            .or_else(|| near(set))
            .or_else(|| near(None))
    }

    pub fn meaning(self) -> String {
        match self {
            Self::Manifest => "name and colours".to_owned(),
            Self::Tile(colour) => format!("{colour} tile"),
            Self::Sound(sound) => format!("{sound} sound"),
            Self::Step(sound, Step(number)) => format!("{sound} sound {number}"),
            Self::SpareSound => "spare sound".to_owned(),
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
            Self::Step(sound, Step(number)) => write!(out, "sounds/{sound}-{number}.wav"),
            Self::SpareSound => write!(out, "sounds/spare.wav"),
            Self::Song => write!(out, "music/song.ogg"),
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
            ("logo.png", "ui/logo.png"),
            ("garbage.png", "tiles/grey.png"),
            ("old/garbage.wav", "sounds/garbage.wav"),
            ("T.png", "tiles/purple.png"),
            ("line_clear.ogg", "sounds/clear.wav"),
        ] {
            assert_eq!(Role::probably_meant(written).unwrap().to_string(), meant);
        }
        assert_eq!(Role::probably_meant("LICENSE.txt"), None);
    }

    #[test]
    fn a_pictures_name_is_never_offered_for_a_sound_nor_a_sounds_for_a_picture() {
        let stems = Role::all().map(|role| parts(&role.to_string()).1);
        for stem in stems.chain(["redo", "t", "bg", "bgm", "rotate"].map(String::from)) {
            for folder in ["", "music/", "scenes/", "other/"] {
                let offered = |end| Role::probably_meant(&format!("{folder}{stem}.{end}"));
                assert!(offered("MP3").is_none_or(Role::is_audio), "{folder}{stem}");
                assert!(!offered("svg").is_some_and(Role::is_audio), "{folder}{stem}");
            }
        }
    }

    #[test]
    fn a_players_sound_or_song_displaces_the_stock_files_that_would_hide_it() {
        let displaced = |own: Role| {
            let stock = Role::all().filter(|role| !matches!(role, Role::Step(..)));
            let names = stock.filter(|&stock| own.displaces(stock));
            names.map(|role| parts(&role.to_string()).1).collect::<Vec<_>>().join(" ")
        };
        assert_eq!(displaced(Role::Sound(Sound::Clear)), "clear single double triple quad spin");
        assert_eq!(displaced(Role::Sound(Sound::Quad)), "quad");
        assert_eq!(displaced(Role::Step(Sound::Combo, Step(3))), "combo");
        assert_eq!(displaced(Role::Song), "1 2 3 4 5 6 7 8 9");
        assert_eq!(displaced(Role::Track(Track::Numbered(2))), "2");
    }
}
