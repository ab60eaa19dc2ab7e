//! The pictures in a skin's `ui` folder, each scaled once for each size that it is drawn at.

use std::collections::HashMap;
use std::mem::take;
use std::sync::{Mutex, PoisonError};

use strum::VariantArray;

use super::slices::{self, MIDDLE};
use crate::gfx::{Bitmap, Rect, Rgba, Size};
use crate::skin::decoration::Decoration;
use crate::skin::error::{ManifestError, SkinError};
use crate::skin::pictures::{Picture, Scaling, decode};
use crate::skin::report::Report;
use crate::skin::role::Role;
use crate::skin::source::{Bytes, Source};

/// About twice this many scaled pixels are kept. Twice this is more than a 4K frame has.
const GENERATION_PIXELS: i64 = 5_000_000;

/// A larger picture is shrunk as it is loaded, so that scaling it later is quick.
fn longest_side(decoration: Decoration) -> u32 {
    match decoration {
        Decoration::Logo => 2048,
        Decoration::Frame | Decoration::Panel => 768,
        Decoration::Particle => 128,
    }
}

fn scaled(size: Size, factor: f32) -> Size {
    let [width, height] =
        [size.width, size.height].map(|side| ((side as f32 * factor).round() as u32).max(1));
    Size::new(width, height)
}

struct Art {
    picture: Picture,
    scaling: Scaling,
}

impl Art {
    fn decode(
        file: &Bytes,
        decoration: Decoration,
        scaling: Option<Scaling>,
    ) -> Result<Self, SkinError> {
        let mut picture = decode::picture(file)?;
        let (size, scaling) = (picture.size(), scaling.unwrap_or_else(|| picture.likely_scaling()));
        let factor = longest_side(decoration) as f32 / size.width.max(size.height) as f32;
        if factor < 1.0 {
            picture = picture.stretched(scaled(size, factor), scaling);
        }
        let is_sliced = matches!(decoration, Decoration::Frame | Decoration::Panel);
        if is_sliced && slices::third(picture.size()).rect().is_empty() {
            return Err(ManifestError::TooThinToSlice.into());
        }
        Ok(Self { picture, scaling })
    }

    /// By how much a part of it is enlarged to fit a room. Pixel art is enlarged by whole numbers.
    fn zoom(&self, part: Size, room: Size) -> f32 {
        let zoom =
            (room.width as f32 / part.width as f32).min(room.height as f32 / part.height as f32);
        if self.scaling == Scaling::Pixel && zoom > 1.0 { zoom.floor() } else { zoom }
    }

    fn slices(&self) -> [Rect; 9] {
        slices::cut(self.picture.size().rect(), slices::third(self.picture.size()))
    }

    fn render(&self, Request { part, size, unit, .. }: Request) -> Picture {
        let part = part.map(|part| self.picture.cropped(self.slices()[part]));
        let unit = part.as_ref().unwrap_or(&self.picture).stretched(unit, self.scaling);
        if unit.size() == size { unit } else { repeated(&unit, size) }
    }
}

fn repeated(unit: &Picture, size: Size) -> Picture {
    let rows = unit.pixels().chunks(unit.size().width as usize).cycle().take(size.height as usize);
    let mut pixels = Vec::with_capacity(size.rect().pixels() as usize);
    rows.for_each(|row| pixels.extend(row.iter().cycle().take(size.width as usize)));
    Picture::new(size, Vec::<[u8; 4]>::into_flattened(pixels)).unwrap_or_default()
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Request {
    decoration: Decoration,
    /// One of its nine, or else all of it.
    part: Option<usize>,
    /// It is stretched to this, and then repeated to fill `size`.
    unit: Size,
    size: Size,
}

/// What has not been drawn for a whole generation is dropped.
#[derive(Default)]
struct Cache {
    recent: HashMap<Request, Bitmap>,
    recent_pixels: i64,
    older: HashMap<Request, Bitmap>,
}

impl Cache {
    fn get(&mut self, request: Request, art: &Art) -> Bitmap {
        if let Some(bitmap) = self.recent.get(&request) {
            return bitmap.clone();
        }
        let bitmap = self.older.remove(&request).unwrap_or_else(|| art.render(request).into());
        if self.recent_pixels > GENERATION_PIXELS {
            (self.older, self.recent_pixels) = (take(&mut self.recent), 0);
        }
        self.recent_pixels += request.size.rect().pixels();
        self.recent.insert(request, bitmap.clone());
        bitmap
    }
}

#[derive(Default)]
pub struct Decorations {
    art: HashMap<Decoration, Art>,
    /// The mean colour of the middle of the panel.
    panel_colour: Option<Rgba>,
    /// That middle is all one colour, so a fill draws it.
    is_panel_plain: bool,
    cache: Mutex<Cache>,
}

impl Decorations {
    pub(super) fn load(source: &Source, scaling: Option<Scaling>, report: &mut Report) -> Self {
        let load = |&decoration: &Decoration| {
            let decode = |file: &Bytes| Art::decode(file, decoration, scaling);
            Some((decoration, source.load(Role::Decoration(decoration), report, decode)?))
        };
        let art: HashMap<_, _> = Decoration::VARIANTS.iter().filter_map(load).collect();
        let middle =
            art.get(&Decoration::Panel).map(|art| art.picture.cropped(art.slices()[MIDDLE]));
        let pixels = middle.as_ref().map(Picture::pixels);
        Self {
            art,
            panel_colour: pixels.map(Rgba::mean),
            is_panel_plain: pixels
                .is_some_and(|pixels| pixels.iter().all(|pixel| *pixel == pixels[0])),
            cache: Mutex::default(),
        }
    }

    pub(super) fn panel_colour(&self) -> Option<Rgba> {
        self.panel_colour
    }

    pub fn has(&self, decoration: Decoration) -> bool {
        self.art.contains_key(&decoration)
    }

    pub fn is_pixel_art(&self, decoration: Decoration) -> bool {
        self.art.get(&decoration).is_some_and(|art| art.scaling == Scaling::Pixel)
    }

    fn bitmap(&self, request: Request, art: &Art) -> Bitmap {
        self.cache.lock().unwrap_or_else(PoisonError::into_inner).get(request, art)
    }

    /// As large as fits, in its own proportions.
    pub fn fitted(&self, decoration: Decoration, room: Size) -> Option<Bitmap> {
        let art = self.art.get(&decoration)?;
        let size = scaled(art.picture.size(), art.zoom(art.picture.size(), room));
        Some(self.bitmap(Request { decoration, part: None, unit: size, size }, art))
    }

    /// The size of a nine-slice picture's corners, when they are to be `width` pixels.
    pub fn corner(&self, decoration: Decoration, width: u32) -> Option<Size> {
        let art = self.art.get(&decoration)?;
        let third = slices::third(art.picture.size());
        Some(scaled(third, art.zoom(third, Size::new(width, width))))
    }

    /// The parts of a nine-slice picture that fills `whole`. A frame has no middle, and nor has a
    /// plain panel.
    pub fn slices(&self, decoration: Decoration, whole: Rect, corner: Size) -> Vec<(Rect, Bitmap)> {
        let Some(art) = self.art.get(&decoration) else { return Vec::new() };
        let has_middle = decoration == Decoration::Panel && !self.is_panel_plain;
        let sources = art.slices();
        let zoom = corner.width as f32 / sources[0].width as f32;
        let slice = |(part, place): (usize, Rect)| {
            let (size, mut unit) = (place.size(), place.size());
            // Stretching would make pixel art's pixels oblong, so its edges and middle repeat.
            if art.scaling == Scaling::Pixel {
                let own = scaled(sources[part].size(), zoom);
                unit.width = if part % 3 == 1 { own.width } else { unit.width };
                unit.height = if part / 3 == 1 { own.height } else { unit.height };
            }
            (place, self.bitmap(Request { decoration, part: Some(part), unit, size }, art))
        };
        let places = slices::cut(whole, corner).into_iter().enumerate();
        places
            .filter(|(part, place)| !place.is_empty() && (*part != MIDDLE || has_middle))
            .map(slice)
            .collect()
    }
}
