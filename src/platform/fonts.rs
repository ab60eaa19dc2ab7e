//! Measures and draws text with SDL_ttf.

use foldhash::HashMap;
use sdl2::pixels::Color;

use super::masks::Mask;
use crate::formats::printable;
use crate::gfx::{Font, Size};
use crate::skin::{Fallbacks, OpenFont, SystemFace, Typeface, open_font, open_system_font};
use crate::ui::{Measure, Typesetter};

/// Past these, what is remembered is dropped: sizes change as the window does, and text as the
/// score does.
const MAX_SIZES: usize = 48;
const MAX_MEASURES: usize = 512;

/// The fonts of one size.
struct Sized {
    font: OpenFont,
    system: HashMap<SystemFace, Option<OpenFont>>,
    middle: i32,
    measures: HashMap<String, Measure>,
}

/// Letters that one font draws: a system's, or with none the skin's.
type Run = (Option<SystemFace>, String);

impl Sized {
    fn font_of(&mut self, face: Option<SystemFace>, size: Font) -> &OpenFont {
        let system = face.and_then(|face| {
            self.system
                .entry(face)
                .or_insert_with_key(|face| open_system_font(face, size).ok())
                .as_ref()
        });
        system.unwrap_or(&self.font)
    }
}

pub struct Fonts {
    typeface: Typeface,
    fallbacks: Fallbacks,
    sizes: HashMap<Font, Option<Sized>>,
}

impl Fonts {
    pub fn new(typeface: Typeface) -> Self {
        Self { typeface, fallbacks: Fallbacks::default(), sizes: HashMap::default() }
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
            Some(Sized {
                font,
                system: HashMap::default(),
                middle: ascent - (capital + 1) / 2,
                measures: HashMap::default(),
            })
        };
        self.sizes.entry(font).or_insert_with(open).as_mut()
    }

    fn runs(&mut self, text: &str, font: Font) -> Vec<Run> {
        let mut runs: Vec<Run> = Vec::new();
        for letter in printable(text).chars() {
            // SDL_ttf looks up only 16 bits of a letter.
            let is_there = |sized: &mut Sized| {
                letter.len_utf16() == 1 && sized.font.get().find_glyph(letter).is_some()
            };
            let face = if letter == ' ' || self.sized(font).is_some_and(is_there) {
                None
            } else {
                self.fallbacks.face_for(letter)
            };
            match runs.last_mut() {
                Some((last, letters)) if last.as_ref() == face => letters.push(letter),
                _ => runs.push((face.cloned(), letter.into())),
            }
        }
        runs
    }

    /// Blank where the font fails, since that is no reason to stop a game.
    pub fn render(&mut self, text: &str, font: Font, size: Size) -> Mask {
        let (mut mask, runs, mut left) = (Mask::blank(size), self.runs(text, font), 0);
        let Some(sized) = self.sized(font) else { return mask };
        let baseline = sized.font.get().ascent();
        for (face, letters) in runs {
            let font = sized.font_of(face, font).get();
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
        let Some(sized) = self.sized(font) else { return Measure::default() };
        if sized.measures.len() >= MAX_MEASURES {
            sized.measures.clear();
        }
        let mut measure = Measure { width: 0, height: 0, middle: sized.middle };
        for (face, letters) in runs {
            let (width, height) =
                sized.font_of(face, font).get().size_of(&letters).unwrap_or_default();
            (measure.width, measure.height) = (
                measure.width + width as i32,
                measure.height.max(height as i32).max(sized.font.get().height()),
            );
        }
        sized.measures.insert(text.to_owned(), measure);
        measure
    }
}
