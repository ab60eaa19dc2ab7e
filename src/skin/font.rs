//! A skin's font, or the built-in one.

use std::rc::Rc;
use std::sync::LazyLock;

use sdl2::pixels::Color;
use sdl2::rwops::RWops;
use sdl2::ttf::{self, FontStyle, Hinting, Sdl2TtfContext};

use super::error::{FontError, SkinError};
use super::fallback::SystemFace;
use super::font_file::check_whole;
use super::source::Bytes;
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
    _typeface: Typeface,
}

impl OpenFont {
    pub fn get(&self) -> &ttf::Font<'_, '_> {
        &self.font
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

pub fn open_system_font(
    SystemFace(path, index): &SystemFace,
    font: Font,
) -> Result<OpenFont, FontError> {
    // The crate panics on a path that is not UTF-8.
    let mut opened = open(
        RWops::from_file(path.to_str().ok_or(FontError::PathNotUtf8)?, "rb").map_err(undrawable)?,
        *index,
        font,
        &Typeface::default(),
    )?;
    opened.font.set_style(if font.bold { FontStyle::BOLD } else { FontStyle::NORMAL });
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
    // Kerning, rounded to whole pixels, closes the gaps between small words.
    opened.set_kerning(false);
    // SAFETY: its bytes do not move, and `OpenFont` keeps them alive until
    // after the font drops; `get` shortens the lifetimes again.
    let font =
        unsafe { std::mem::transmute::<ttf::Font<'_, '_>, ttf::Font<'static, 'static>>(opened) };
    Ok(OpenFont { font, _typeface: typeface.clone() })
}
