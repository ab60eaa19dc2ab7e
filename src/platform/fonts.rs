//! Measures and draws text with SDL_ttf.

use foldhash::HashMap;
use sdl2::pixels::Color;

use super::masks::Mask;
use crate::formats::printable;
use crate::gfx::{Font, Size};
use crate::i18n::Writing;
use crate::skin::{OpenFont, SystemFace, SystemFonts, Typeface, open_font, open_system_font};
use crate::ui::{Measure, Typesetter};

/// Past these, what is remembered is dropped: sizes change as the window does, and text as the
/// score does.
const MAX_SIZES: usize = 48;
const MAX_MEASURES: usize = 512;
const MAX_FALLBACKS: usize = 12;
/// Latin fonts have these too, but narrow and low.
const HAN_PUNCTUATION: [char; 3] = ['“', '”', '…'];

/// The skin's font at one size.
struct Sized {
    font: OpenFont,
    middle: i32,
    measures: HashMap<String, Measure>,
}

/// A font for letters that the skin's lacks.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Fallback {
    BuiltIn { is_bold: bool },
    System(SystemFace),
}

/// Letters that one font draws: with none, the skin's.
type TextRun = (Option<Fallback>, String);

#[derive(Default)]
pub struct Fonts {
    typeface: Typeface,
    system: SystemFonts,
    sizes: HashMap<Font, Option<Sized>>,
    /// Each is opened once and resized, since an open Chinese font takes megabytes.
    fallbacks: HashMap<Fallback, Option<OpenFont>>,
}

impl Fonts {
    pub fn new(typeface: Typeface) -> Self {
        Self { typeface, ..Self::default() }
    }

    pub fn set_typeface(&mut self, typeface: Typeface) {
        self.typeface = typeface;
        self.sizes.clear();
    }

    pub fn take_system_fonts(&mut self) -> SystemFonts {
        std::mem::take(&mut self.system)
    }

    pub fn set_system_fonts(&mut self, system: SystemFonts) {
        *self = Self { system, ..Self::new(self.typeface.clone()) };
    }

    fn sized(&mut self, font: Font) -> Option<&mut Sized> {
        if self.sizes.len() >= MAX_SIZES && !self.sizes.contains_key(&font) {
            self.sizes.clear();
        }
        let open = || {
            let font = open_font(&self.typeface, font)
                .or_else(|_| open_font(&Typeface::default(), font))
                .ok()?;
            let ascent = font.get().ascent();
            let capital =
                font.get().find_glyph_metrics('H').map_or(ascent * 2 / 3, |metrics| metrics.maxy);
            Some(Sized { font, middle: ascent - (capital + 1) / 2, measures: HashMap::default() })
        };
        self.sizes.entry(font).or_insert_with(open).as_mut()
    }

    fn open(&mut self, fallback: Option<Fallback>, font: Font) -> Option<&OpenFont> {
        let Some(fallback) = fallback else { return Some(&self.sized(font)?.font) };
        if self.fallbacks.len() >= MAX_FALLBACKS && !self.fallbacks.contains_key(&fallback) {
            self.fallbacks.clear();
        }
        let open = |fallback: &Fallback| match fallback {
            Fallback::BuiltIn { .. } => open_font(&Typeface::default(), font).ok(),
            Fallback::System(face) => open_system_font(face, font).ok(),
        };
        let opened = self.fallbacks.entry(fallback).or_insert_with_key(open).as_mut()?;
        opened.resize(font.pixels);
        Some(opened)
    }

    /// The font for a letter, and the letter: a question mark, and never a box, if no font has it.
    fn choose(&mut self, letter: char, font: Font) -> (Option<Fallback>, char) {
        let is_han_punctuation =
            self.system.writing() != Writing::Other && HAN_PUNCTUATION.contains(&letter);
        let own = [None, Some(Fallback::BuiltIn { is_bold: font.bold })];
        for fallback in own.into_iter().filter(|_| !is_han_punctuation) {
            if letter == ' ' || self.open(fallback.clone(), font).is_some_and(|it| it.has(letter)) {
                return (fallback, letter);
            }
        }
        match self.system.face_for(letter, font.bold) {
            Some(face) => (Some(Fallback::System(face.clone())), letter),
            None => (None, '?'),
        }
    }

    fn runs(&mut self, text: &str, font: Font) -> Vec<TextRun> {
        let mut runs: Vec<TextRun> = Vec::new();
        for letter in printable(text).chars() {
            match (self.choose(letter, font), runs.last_mut()) {
                ((fallback, letter), Some((last, letters))) if *last == fallback => {
                    letters.push(letter)
                }
                ((fallback, letter), _) => runs.push((fallback, letter.into())),
            }
        }
        runs
    }

    /// Blank where the font fails, since that is no reason to stop a game.
    pub fn render(&mut self, text: &str, font: Font, size: Size) -> Mask {
        let (mut mask, mut left) = (Mask::blank(size), 0);
        let baseline = self.sized(font).map_or(0, |sized| sized.font.get().ascent());
        for (fallback, letters) in self.runs(text, font) {
            let Some(font) = self.open(fallback, font).map(OpenFont::get) else { continue };
            let (Ok(surface), drop) =
                (font.render(&letters).blended(Color::WHITE), baseline - font.ascent())
            else {
                continue;
            };
            surface.with_lock(|pixels| {
                let rows = pixels.chunks(surface.pitch() as usize).skip((-drop).max(0) as usize);
                for (target, row) in mask
                    .coverage
                    .chunks_mut(size.width as usize)
                    .skip(drop.max(0) as usize)
                    .zip(rows)
                {
                    for (coverage, &argb) in target
                        .iter_mut()
                        .skip(left)
                        .zip(row.as_chunks().0)
                        .take(surface.width() as usize)
                    {
                        *coverage = (u32::from_ne_bytes(argb) >> 24) as u8;
                    }
                }
            });
            left += surface.width() as usize;
        }
        mask
    }
}

impl Typesetter for Fonts {
    fn measure(&mut self, text: &str, font: Font) -> Measure {
        if let Some(&measure) = self.sized(font).and_then(|sized| sized.measures.get(text)) {
            return measure;
        }
        let runs = self.runs(text, font);
        let size =
            |(fallback, letters): TextRun| self.open(fallback, font)?.get().size_of(&letters).ok();
        let sizes: Vec<_> = runs.into_iter().filter_map(size).collect();
        let Some(sized) = self.sized(font) else { return Measure::default() };
        if sized.measures.len() >= MAX_MEASURES {
            sized.measures.clear();
        }
        let measure = Measure {
            width: sizes.iter().map(|size| size.0 as i32).sum(),
            height: sizes
                .iter()
                .map(|size| size.1 as i32)
                .fold(sized.font.get().height(), i32::max),
            middle: sized.middle,
        };
        sized.measures.insert(text.to_owned(), measure);
        measure
    }
}
