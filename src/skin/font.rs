//! A skin's font, or the built-in one.

use std::rc::Rc;
use std::sync::LazyLock;

use sdl2::pixels::Color;
use sdl2::rwops::RWops;
use sdl2::ttf::{self, FontStyle, Hinting, Sdl2TtfContext};

use super::error::{FontError, SkinError};
use super::font_file::check_whole;
use super::source::Bytes;
use super::system_fonts::SystemFace;
use crate::gfx::Font;

/// A skin has one weight, which serves for both.
#[derive(Clone, Default)]
pub struct Typeface(Option<Rc<Bytes>>);

impl Typeface {
    /// A damaged font can open and fail only when it is drawn, so this draws it.
    pub(super) fn check(file: &Bytes) -> Result<Self, SkinError> {
        check_whole(file)?;
        let typeface = Self(Some(Rc::new(file.clone())));
        let font = open_font(&typeface, Font { pixels: 20, bold: false })?;
        let sample: String = ('!'..='~').collect();
        let drawn = font.get().render(&sample).blended(Color::WHITE).map_err(undrawable)?;
        if !drawn.with_lock(|pixels| pixels.chunks(4).any(|pixel| pixel[3] > 0)) {
            return Err(FontError::Blank.into());
        }
        Ok(typeface)
    }
}

fn undrawable(error: impl ToString) -> FontError {
    FontError::Undrawable { detail: error.to_string() }
}

/// A font with everything that it borrows. The fields drop in this order.
pub struct OpenFont {
    font: ttf::Font<'static, 'static>,
    pixels: u16,
    _typeface: Typeface,
}

impl OpenFont {
    pub fn get(&self) -> &ttf::Font<'_, '_> {
        &self.font
    }

    pub fn resize(&mut self, pixels: u16) {
        if std::mem::replace(&mut self.pixels, pixels) != pixels {
            // SAFETY: the font is open. If this fails, it keeps the size that it had.
            unsafe { sdl2::sys::ttf::TTF_SetFontSize(self.font.raw(), pixels.into()) };
        }
    }

    /// SDL_ttf looks up only 16 bits of a letter.
    pub fn has(&self, letter: char) -> bool {
        letter.len_utf16() == 1 && self.font.find_glyph(letter).is_some()
    }
}

pub fn open_font(typeface: &Typeface, font: Font) -> Result<OpenFont, FontError> {
    let bytes = match &typeface.0 {
        Some(bytes) => bytes.as_ref(),
        None if font.bold => notosans::BOLD_TTF,
        None => notosans::REGULAR_TTF,
    };
    open(RWops::from_bytes(bytes).map_err(undrawable)?, 0, font, typeface)
}

pub fn open_system_font(face: &SystemFace, font: Font) -> Result<OpenFont, FontError> {
    // The crate panics on a path that is not UTF-8.
    let file = RWops::from_file(face.path.to_str().ok_or(FontError::PathNotUtf8)?, "rb");
    let mut opened = open(file.map_err(undrawable)?, face.index, font, &Typeface::default())?;
    if face.needs_thickening {
        opened.font.set_style(FontStyle::BOLD);
    }
    Ok(opened)
}

/// `source` is a file, or bytes that are static or the typeface's.
fn open(source: RWops, index: u32, font: Font, typeface: &Typeface) -> Result<OpenFont, FontError> {
    // The crate closes a font only while SDL_ttf has been started exactly once.
    static LIBRARY: LazyLock<Result<Sdl2TtfContext, String>> = LazyLock::new(ttf::init);
    let library = LIBRARY.as_ref().map_err(undrawable)?;
    let mut opened =
        library.load_font_at_index_from_rwops(source, index, font.pixels).map_err(undrawable)?;
    opened.set_hinting(Hinting::Light);
    opened.set_kerning(true);
    // SAFETY: its bytes do not move, and `OpenFont` keeps them alive until
    // after the font drops; `get` shortens the lifetimes again.
    let opened =
        unsafe { std::mem::transmute::<ttf::Font<'_, '_>, ttf::Font<'static, 'static>>(opened) };
    Ok(OpenFont { font: opened, pixels: font.pixels, _typeface: typeface.clone() })
}
