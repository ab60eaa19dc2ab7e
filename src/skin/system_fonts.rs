//! The system's fonts, for letters that the skin's font and the built-in one lack.

use std::collections::{BTreeSet, HashMap};
use std::path::Path;
use std::sync::Arc;

use fontdb::{Database, FaceInfo, Family, ID, Query, Source, Style, Weight};
use ttf_parser::Face;

use super::font_file::nearest_instance;
use crate::i18n::Writing;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct SystemFace {
    pub path: Arc<Path>,
    /// As FreeType counts: its place in the file, and over that a variable font's named instance.
    pub index: u32,
    /// Bold was asked for, and its family has none.
    pub needs_thickening: bool,
}

/// The usual families of Linux, macOS and Windows, the best first. Each draws the characters that
/// these languages share in the forms of its own.
fn families(writing: Writing) -> &'static [&'static str] {
    match writing {
        Writing::SimplifiedChinese | Writing::Other => &[
            "Noto Sans CJK SC",
            "Noto Sans SC",
            "Source Han Sans SC",
            "Source Han Sans CN",
            "PingFang SC",
            "Hiragino Sans GB",
            "Heiti SC",
            "Microsoft YaHei",
            "WenQuanYi Micro Hei",
            "WenQuanYi Zen Hei",
            "SimHei",
            "Noto Serif CJK SC",
        ],
        Writing::TraditionalChinese => {
            &["Noto Sans CJK TC", "Source Han Sans TC", "PingFang TC", "Microsoft JhengHei"]
        }
        Writing::Japanese => &["Noto Sans CJK JP", "Source Han Sans", "Hiragino Sans", "Yu Gothic"],
        Writing::Korean => {
            &["Noto Sans CJK KR", "Source Han Sans K", "Apple SD Gothic Neo", "Malgun Gothic"]
        }
    }
}

/// Where Debian, Fedora and Arch put Noto Sans CJK, which is the best for each writing that it has.
const USUAL_FOLDERS: [&str; 3] = [
    "/usr/share/fonts/opentype/noto",
    "/usr/share/fonts/google-noto-sans-cjk-fonts",
    "/usr/share/fonts/noto-cjk",
];
const USUAL_FILES: [&str; 2] = ["NotoSansCJK-Regular.ttc", "NotoSansCJK-Bold.ttc"];

/// The system is not looked at until a letter is asked for, which most games in English never do.
#[derive(Default)]
pub struct SystemFonts {
    writing: Writing,
    /// Asked first, since reading every font of a system can take a second.
    usual: Option<Catalogue>,
    all: Option<Catalogue>,
    /// Regular and bold.
    found: HashMap<char, Option<[SystemFace; 2]>>,
}

impl SystemFonts {
    /// As if these were all that the system had.
    #[cfg(test)]
    pub fn of(database: Database) -> Self {
        let [usual, all] =
            [Database::new(), database].map(|it| Some(Catalogue::new(it, Writing::Other)));
        Self { usual, all, ..Self::default() }
    }

    pub fn writing(&self) -> Writing {
        self.writing
    }

    /// Puts first a font that has all of a language's letters. Fails with one that no font has.
    pub fn prefer(&mut self, writing: Writing, letters: &BTreeSet<char>) -> Result<(), char> {
        let [usual, all] = [self.usual.take(), self.all.take()]
            .map(|old| Some(Catalogue::new(old?.database, writing)));
        *self = Self { writing, usual, all, found: HashMap::new() };
        let built_in = Face::parse(notosans::REGULAR_TTF, 0).expect("the built-in font is whole");
        let lacking = letters.iter().copied().filter(|&letter| !has(&built_in, &[letter]));
        let lacking = Vec::from_iter(lacking);
        if lacking.is_empty() {
            return Ok(());
        }
        // All at once, since each search opens the font's file again.
        if let Some(faces) = self.faces_for(&lacking) {
            self.found.extend(lacking.into_iter().map(|letter| (letter, Some(faces.clone()))));
            return Ok(());
        }
        let Some(letter) = lacking.into_iter().find(|&it| self.face_for(it, false).is_none())
        else {
            return Ok(());
        };
        self.writing = Writing::Other;
        Err(letter)
    }

    pub fn face_for(&mut self, letter: char, is_bold: bool) -> Option<&SystemFace> {
        if !self.found.contains_key(&letter) {
            let faces = self.faces_for(&[letter]);
            self.found.insert(letter, faces);
        }
        self.found[&letter].as_ref().map(|faces| &faces[usize::from(is_bold)])
    }

    fn faces_for(&mut self, letters: &[char]) -> Option<[SystemFace; 2]> {
        let writing = self.writing;
        let load = |fill: fn(&mut Database)| {
            let mut database = Database::new();
            fill(&mut database);
            Catalogue::new(database, writing)
        };
        let usual = self.usual.get_or_insert_with(|| load(load_usual)).faces_for(letters);
        usual.or_else(|| {
            self.all.get_or_insert_with(|| load(Database::load_system_fonts)).faces_for(letters)
        })
    }
}

fn load_usual(database: &mut Database) {
    for folder in USUAL_FOLDERS {
        USUAL_FILES
            .iter()
            .for_each(|file| _ = database.load_font_file(Path::new(folder).join(file)));
    }
}

fn has(face: &Face, letters: &[char]) -> bool {
    // A font of pictures cannot be drawn in one colour at any size.
    let is_plain = face.tables().cbdt.is_none() && face.tables().sbix.is_none();
    is_plain && letters.iter().all(|&letter| face.glyph_index(letter).is_some())
}

struct Catalogue {
    database: Database,
    /// The language's families, then the faces that have served, and then the plainest.
    order: Vec<ID>,
    /// How many at the front of `order` keep their places.
    settled: usize,
}

impl Catalogue {
    fn new(database: Database, writing: Writing) -> Self {
        let rank = |face: &FaceInfo| {
            let is_called = |name: &&str| face.families.iter().any(|family| family.0 == *name);
            families(writing).iter().position(is_called)
        };
        let mut faces: Vec<_> = database.faces().collect();
        faces.sort_by_cached_key(|face| {
            let (name, weight) = (&face.post_script_name, face.weight.0.abs_diff(400));
            let plainness = (face.style != Style::Normal, weight, !name.contains("Sans"));
            (rank(face).unwrap_or(usize::MAX), plainness, face.monospaced, name)
        });
        let settled = faces.iter().take_while(|face| rank(face).is_some()).count();
        Self { order: faces.iter().map(|face| face.id).collect(), settled, database }
    }

    fn read<T>(&self, id: ID, read: impl FnOnce(&Face) -> T) -> Option<T> {
        let parse = |bytes: &[u8], index| Face::parse(bytes, index).ok().as_ref().map(read);
        self.database.with_face_data(id, parse)?
    }

    /// The first face with all the letters, which is tried early from now on.
    fn promote(&mut self, letters: &[char]) -> Option<ID> {
        let serves = |&id: &ID| self.read(id, |face| has(face, letters)) == Some(true);
        let place = self.order.iter().position(serves)?;
        let id = self.order[place];
        if place >= self.settled {
            self.order[self.settled..=place].rotate_right(1);
            self.settled += 1;
        }
        Some(id)
    }

    /// Regular and bold.
    fn faces_for(&mut self, letters: &[char]) -> Option<[SystemFace; 2]> {
        let regular = self.promote(letters)?;
        let name = Family::Name(&self.database.face(regular)?.families.first()?.0);
        let query = Query { families: &[name], weight: Weight::BOLD, ..Query::default() };
        let bold = self.database.query(&query);
        let bold = bold.filter(|&id| self.read(id, |face| has(face, letters)) == Some(true));
        Some([
            self.face(regular, Weight::NORMAL)?,
            self.face(bold.unwrap_or(regular), Weight::BOLD)?,
        ])
    }

    fn face(&self, id: ID, wanted: Weight) -> Option<SystemFace> {
        let FaceInfo { source: Source::File(path), index, weight, .. } = self.database.face(id)?
        else {
            return None;
        };
        // Left to itself, a variable font may open at its thinnest.
        let instance = self.read(id, |face| nearest_instance(face, wanted.0))?;
        let (instance, weight) = instance.unwrap_or((0, weight.0));
        Some(SystemFace {
            path: path.as_path().into(),
            index: u32::from(instance) << 16 | index,
            needs_thickening: wanted == Weight::BOLD && weight < Weight::MEDIUM.0,
        })
    }
}
