//! The system's fonts, for letters that the skin's font lacks.

use std::collections::HashMap;
use std::path::PathBuf;

use fontdb::{Database, ID, Source, Style};

/// A font's file, and its place among those in the file.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct SystemFace(pub PathBuf, pub u32);

/// The system is not looked at until a letter is asked for, which most games never do.
#[derive(Default)]
pub struct Fallbacks {
    catalogue: Option<Catalogue>,
    found: HashMap<char, Option<SystemFace>>,
}

struct Catalogue {
    database: Database,
    /// Those that have served come first, and then the plain ones.
    order: Vec<ID>,
}

impl Catalogue {
    fn load() -> Self {
        let mut database = Database::new();
        database.load_system_fonts();
        let mut faces: Vec<_> = database.faces().collect();
        faces.sort_by_key(|face| {
            (
                face.style != Style::Normal,
                face.weight.0.abs_diff(400),
                !face.post_script_name.contains("Sans"),
                face.monospaced,
                &face.post_script_name,
            )
        });
        Self { order: faces.iter().map(|face| face.id).collect(), database }
    }

    fn find(&mut self, letter: char) -> Option<SystemFace> {
        // A font of pictures cannot be drawn in one colour at any size.
        let draws = |bytes: &[u8], index| {
            ttf_parser::Face::parse(bytes, index).is_ok_and(|face| {
                face.glyph_index(letter).is_some()
                    && face.tables().cbdt.is_none()
                    && face.tables().sbix.is_none()
            })
        };
        let place = self
            .order
            .iter()
            .position(|&id| self.database.with_face_data(id, draws) == Some(true))?;
        self.order[..=place].rotate_right(1);
        let (Source::File(path), index) = self.database.face_source(self.order[0])? else {
            return None;
        };
        log::debug!("font for U+{:04X}: {}", u32::from(letter), path.display());
        Some(SystemFace(path, index))
    }
}

impl Fallbacks {
    pub fn face_for(&mut self, letter: char) -> Option<&SystemFace> {
        self.found
            .entry(letter)
            .or_insert_with(|| self.catalogue.get_or_insert_with(Catalogue::load).find(letter))
            .as_ref()
    }
}
