//! What each of a skin's files is for, by its name.

use std::fmt;

use strum::VariantArray;

use crate::engine::Colour;
use crate::ui::Sound;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Manifest,
    Tile(Colour),
    Ghost,
    Background,
    Sound(Sound),
    Music,
    Font,
}

impl Role {
    pub fn all() -> impl Iterator<Item = Self> {
        let tiles = Colour::VARIANTS.iter().copied().map(Self::Tile);
        let sounds = Sound::VARIANTS.iter().copied().map(Self::Sound);
        [Self::Manifest]
            .into_iter()
            .chain(tiles)
            .chain([Self::Ghost, Self::Background, Self::Music, Self::Font])
            .chain(sounds)
    }

    /// The role of a path inside a skin, in any letter case and with any extension. A file may
    /// also lie at the top instead of in its folder.
    pub fn of(path: &str) -> Option<Self> {
        let path = path.to_lowercase().replace("gray", "grey");
        let stem = |path: &str| path.rsplit_once('.').map_or(path, |parts| parts.0).to_owned();
        Self::all().find(|role| {
            let usual = role.to_string();
            match role {
                // Notepad adds the .txt, and Windows hides it.
                Self::Manifest => path == usual || path == usual + ".txt",
                _ => {
                    stem(&path) == stem(&usual)
                        || usual.split_once('/').is_some_and(|parts| stem(&path) == stem(parts.1))
                }
            }
        })
    }
}

/// Its usual path.
impl fmt::Display for Role {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Manifest => write!(out, "skin.toml"),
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
        assert_eq!(Role::of("gray.jpeg"), Some(Role::Tile(Colour::Grey)));
        assert_eq!(Role::of("clear.mp3"), Some(Role::Sound(Sound::Clear)));
        assert_eq!(Role::of("skin.toml.txt"), Some(Role::Manifest));
        assert_eq!(Role::of("sounds/red.png"), None);
        assert_eq!(Role::of("tiles/red.png.bak"), None);
    }
}
