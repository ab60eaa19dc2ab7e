//! Measures and draws text with SDL_ttf.

use std::collections::HashMap;

use sdl2::pixels::Color;

use super::masks::Mask;
use crate::skin::{OpenFont, Typeface, open_font};
use crate::ui::wording::printable;
use crate::ui::{Font, Measure, Size, Typesetter};

/// Past these, what is remembered is dropped: sizes change as the window does, and text as the
/// score does.
const MAX_SIZES: usize = 48;
const MAX_MEASURES: usize = 512;

struct Sized {
    font: OpenFont,
    middle: i32,
    measures: HashMap<String, Measure>,
}

pub struct Fonts {
    typeface: Typeface,
    sizes: HashMap<Font, Option<Sized>>,
}

impl Fonts {
    pub fn new(typeface: Typeface) -> Self {
        Self { typeface, sizes: HashMap::new() }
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
            Some(Sized { font, middle: ascent - (capital + 1) / 2, measures: HashMap::new() })
        };
        self.sizes.entry(font).or_insert_with(open).as_mut()
    }

    /// Blank where the font fails, since that is no reason to stop a game.
    pub fn render(&mut self, text: &str, font: Font, size: Size) -> Mask {
        let mut mask = Mask::blank(size);
        let drawn = self
            .sized(font)
            .and_then(|sized| sized.font.get().render(&printable(text)).blended(Color::WHITE).ok());
        if let Some(surface) = drawn {
            surface.with_lock(|pixels| {
                let rows = pixels.chunks(surface.pitch() as usize);
                for (target, row) in mask.coverage.chunks_mut(size.width as usize).zip(rows) {
                    for (coverage, &argb) in target.iter_mut().zip(row.as_chunks().0) {
                        *coverage = (u32::from_ne_bytes(argb) >> 24) as u8;
                    }
                }
            });
        }
        mask
    }
}

impl Typesetter for Fonts {
    fn measure(&mut self, text: &str, font: Font) -> Measure {
        let Some(sized) = self.sized(font) else { return Measure::default() };
        if let Some(&measure) = sized.measures.get(text) {
            return measure;
        }
        if sized.measures.len() >= MAX_MEASURES {
            sized.measures.clear();
        }
        let (width, height) = sized.font.get().size_of(&printable(text)).unwrap_or_default();
        let measure = Measure { width: width as i32, height: height as i32, middle: sized.middle };
        sized.measures.insert(text.to_owned(), measure);
        measure
    }
}
