//! What screens draw on: it turns units into a scene of whole pixels.

use std::sync::Arc;

use super::input::{Composition, Hotspot, Intent, Touch};
use super::layout_cache::LayoutCache;
use super::line_breaks::{break_lines, two_lines};
use crate::controls::{Device, KeyLabels};
use crate::engine::Cell;
use crate::gfx::{
    Area, Face, Figure, Font, Item, Paint, Pen, Point, Rect, Rgba, SMALLEST_WINDOW, Scene, Size,
    Theme,
};
use crate::i18n::{Locale, Writing};

/// The side of one of a board's cells. Units are scaled so that it is whole pixels.
pub const CELL: f32 = 30.0;
/// In pixels.
const SMALLEST_HAN: i32 = 11;

/// In pixels.
#[derive(Clone, Copy, Debug, Default)]
pub struct Measure {
    pub width: i32,
    pub height: i32,
    /// From the top to the middle of a capital.
    pub middle: i32,
}

pub trait Typesetter {
    fn measure(&mut self, text: &str, font: Font) -> Measure;
}

#[derive(Clone, Copy)]
pub struct Style {
    size: f32,
    bold: bool,
    colour: Rgba,
    /// 0 is flush left and 1 flush right.
    align: f32,
}

impl Style {
    pub fn new(size: f32, colour: Rgba) -> Self {
        Self { size, bold: false, colour, align: 0.0 }
    }

    pub fn bold(self) -> Self {
        Self { bold: true, ..self }
    }

    pub fn centred(self) -> Self {
        Self { align: 0.5, ..self }
    }

    pub fn right(self) -> Self {
        Self { align: 1.0, ..self }
    }

    pub fn leading(self) -> f32 {
        self.size * 1.4
    }
}

pub struct Canvas<'a> {
    pub theme: Theme,
    pub labels: &'a KeyLabels,
    pub locale: Arc<Locale>,
    /// What an input method is composing, for the text field that has the caret.
    pub composition: Composition,
    /// Where that field has drawn its caret.
    pub caret: Option<Rect>,
    /// The texts that had too little room to be shown whole.
    #[cfg(test)]
    pub cut: Vec<String>,
    /// Whose buttons the hints show.
    pub device: Device,
    /// Tiles carry their colour's pattern.
    pub patterns: bool,
    pub(super) layouts: LayoutCache,
    hotspots: Vec<Hotspot>,
    notice_room: Option<Rect>,
    typesetter: &'a mut dyn Typesetter,
    size: Size,
    scale: f32,
    origin: (i32, i32),
    scene: Scene,
}

impl<'a> Canvas<'a> {
    pub fn new(
        size: Size,
        theme: Theme,
        labels: &'a KeyLabels,
        typesetter: &'a mut dyn Typesetter,
    ) -> Self {
        let (width, height) = (size.width as f32, size.height as f32);
        let cell =
            (width * CELL / SMALLEST_WINDOW.width).min(height * CELL / SMALLEST_WINDOW.height);
        let scale = cell.floor().max(1.0) / CELL;
        let margin = |window: f32, units: f32| ((window - units * scale) / 2.0).round() as i32;
        let origin = (margin(width, SMALLEST_WINDOW.width), margin(height, SMALLEST_WINDOW.height));
        let mut items = Vec::with_capacity(512);
        items.push(Item { rect: size.rect(), paint: Paint::Background });
        Self {
            theme,
            labels,
            locale: Locale::english(),
            composition: Composition::default(),
            caret: None,
            #[cfg(test)]
            cut: Vec::new(),
            device: Device::Keyboard,
            patterns: false,
            layouts: LayoutCache::default(),
            hotspots: Vec::new(),
            notice_room: None,
            typesetter,
            size,
            scale,
            origin,
            scene: Scene(items),
        }
    }

    pub fn finish(self) -> Scene {
        self.scene
    }

    /// All of the window, in units. It is as large as `SMALLEST_WINDOW` at least.
    pub fn window(&self) -> Area {
        self.area(self.size.rect())
    }

    /// Draws at the scale that makes a cell so many pixels.
    pub fn with_cell<T>(&mut self, pixels: i32, draw: impl FnOnce(&mut Self) -> T) -> T {
        let scale = std::mem::replace(&mut self.scale, pixels as f32 / CELL);
        let result = draw(self);
        self.scale = scale;
        result
    }

    pub fn put_notices_in(&mut self, area: Area) {
        self.notice_room = Some(self.rect(area));
    }

    /// Where the screen wants notices, if it has said.
    pub fn notice_area(&self) -> Option<Area> {
        self.notice_room.map(|rect| self.area(rect))
    }

    /// Later ones lie over earlier ones.
    pub fn hotspot(&mut self, area: Area, hover: Option<Intent>, click: Option<Intent>) {
        self.hotspots.push(Hotspot { rect: self.rect(area), hover, click });
    }

    /// A cell that the mouse can paint.
    pub fn touchable(&mut self, rect: Rect, cell: Cell) {
        let [hover, click] =
            [Touch::Hover, Touch::Paint].map(|touch| Some(Intent::Touch(cell, touch)));
        self.hotspots.push(Hotspot { rect, hover, click });
    }

    pub fn take_hotspots(&mut self) -> Vec<Hotspot> {
        std::mem::take(&mut self.hotspots)
    }

    /// A length in pixels, one at least.
    pub fn pixels(&self, length: f32) -> i32 {
        ((length * self.scale).round() as i32).max(1)
    }

    pub fn rect(&self, area: Area) -> Rect {
        let x = |x: f32| self.origin.0 + (x * self.scale).round() as i32;
        let y = |y: f32| self.origin.1 + (y * self.scale).round() as i32;
        Rect::between(x(area.x), y(area.y), x(area.right()), y(area.bottom()))
    }

    pub fn area(&self, rect: Rect) -> Area {
        let units = |pixels: i32| pixels as f32 / self.scale;
        Area::new(
            units(rect.x - self.origin.0),
            units(rect.y - self.origin.1),
            units(rect.width),
            units(rect.height),
        )
    }

    fn add(&mut self, rect: Rect, paint: Paint) {
        if rect.overlap(self.size.rect()).is_some() {
            self.scene.0.push(Item { rect, paint });
        }
    }

    pub fn fill(&mut self, rect: Rect, colour: Rgba) {
        self.add(rect, Paint::Fill(colour));
    }

    /// Fades everything drawn so far, to the window's edges, and puts it out of the mouse's reach.
    pub fn dim(&mut self) {
        self.hotspots.clear();
        self.notice_room = None;
        self.fill(self.size.rect(), self.theme.panel.faded(0.62));
    }

    /// A hairline along the top of `area`.
    pub fn rule(&mut self, area: Area, colour: Rgba) {
        self.fill(Rect { height: self.pixels(1.0), ..self.rect(area) }, colour);
    }

    pub fn rounded(&mut self, area: Area, radius: f32, colour: Rgba) {
        self.round(area, radius, None, colour);
    }

    pub fn outline(&mut self, area: Area, radius: f32, width: f32, colour: Rgba) {
        self.round(area, radius, Some(self.pixels(width)), colour);
    }

    fn round(&mut self, area: Area, radius: f32, border: Option<i32>, colour: Rgba) {
        let rect = self.rect(area);
        let radius = self.pixels(radius).min(rect.width / 2).min(rect.height / 2);
        self.add(rect, Paint::Rounded { radius, border, colour });
    }

    pub fn tile(&mut self, rect: Rect, face: Face, opacity: f32) {
        let face = match face {
            Face::Solid(tile) if self.patterns => Face::Marked(tile),
            face => face,
        };
        self.add(rect, Paint::Tile { face, alpha: (opacity * 255.0).round() as u8 });
    }

    pub fn line(&mut self, points: &[Point], width: f32, colour: Rgba) {
        let pen = Pen::Stroke((width * self.scale * Figure::STEPS).round() as u16);
        self.figure(points, pen, width, colour);
    }

    pub fn polygon(&mut self, points: &[Point], colour: Rgba) {
        self.figure(points, Pen::Fill, 0.0, colour);
    }

    fn figure(&mut self, points: &[Point], pen: Pen, width: f32, colour: Rgba) {
        let reach = self.pixels(width) + 1;
        let around = |&point: &Point| {
            let Rect { x, y, .. } = self.rect(Area::around(point, 0.0, 0.0));
            Rect::between(x - reach, y - reach, x + reach, y + reach)
        };
        let Some(rect) = points.iter().map(around).reduce(Rect::union) else { return };
        let steps = |units: f32, offset: i32| {
            ((units * self.scale + offset as f32) * Figure::STEPS).round() as i32
        };
        let (dx, dy) = (self.origin.0 - rect.x, self.origin.1 - rect.y);
        let points = points.iter().map(|&(x, y)| (steps(x, dx), steps(y, dy))).collect();
        self.add(rect, Paint::Figure(Figure { points, pen }, colour));
    }

    fn font(&self, style: Style) -> Font {
        // In the smallest window, a caption's characters would have fewer pixels than strokes.
        let smallest = if self.locale.writing() == Writing::Other { 1 } else { SMALLEST_HAN };
        Font { pixels: self.pixels(style.size).max(smallest) as u16, bold: style.bold }
    }

    /// In pixels.
    pub fn text_width(&mut self, text: &str, style: Style) -> i32 {
        self.typesetter.measure(text, self.font(style)).width
    }

    /// In pixels.
    pub fn line_height(&self, style: Style) -> i32 {
        self.pixels(style.leading()).max(self.font(style).pixels.into())
    }

    pub fn width_of(&mut self, text: &str, style: Style) -> f32 {
        self.text_width(text, style) as f32 / self.scale
    }

    /// Centred in the area's height. Too long, it shrinks or takes two lines, whichever keeps
    /// its letters larger. Failing both, it is cut short.
    pub fn text(&mut self, area: Area, text: &str, style: Style) {
        let (room, font) = (self.rect(area), self.font(style));
        if room.is_empty() {
            return self.note_cut(text);
        }
        let smallest = Font { pixels: (font.pixels * 2 / 3).max(1), ..font };
        let shrunk = self.shrunk(text, font, smallest, room.width);
        let tallest = font.pixels.min((room.height * 2 / 5) as u16);
        let sizes = shrunk.map_or(smallest.pixels, |font| font.pixels + 1)..=tallest;
        for font in sizes.rev().map(|pixels| Font { pixels, ..font }) {
            let fits = |line: &str| self.typesetter.measure(line, font).width <= room.width;
            let Some([upper, lower]) = two_lines(text, fits) else { continue };
            let (height, middle) = (i32::from(font.pixels) * 5 / 4, room.y + room.height / 2);
            self.put_text(Rect { y: middle - height, height, ..room }, upper.into(), font, style);
            return self.put_text(Rect { y: middle, height, ..room }, lower.into(), font, style);
        }
        if let Some(font) = shrunk {
            return self.put_text(room, text.to_owned(), font, style);
        }
        self.note_cut(text);
        let cut = |end: usize| [&text[..end], "…"].concat();
        let ends = Vec::from_iter(text.char_indices().map(|letter| letter.0));
        let fits = |&end: &usize| self.typesetter.measure(&cut(end), smallest).width <= room.width;
        let kept = ends.partition_point(fits).saturating_sub(1);
        self.put_text(room, cut(ends[kept]), smallest, style);
    }

    /// The largest font, down to `smallest`, in which the text fits.
    fn shrunk(&mut self, text: &str, mut font: Font, smallest: Font, room: i32) -> Option<Font> {
        loop {
            let width = self.typesetter.measure(text, font).width;
            if width <= room + 1 || text.chars().nth(1).is_none() {
                return Some(font);
            }
            if font == smallest {
                return None;
            }
            font.pixels = ((i32::from(font.pixels) * room / width) as u16).max(smallest.pixels);
        }
    }

    fn put_text(&mut self, room: Rect, text: String, font: Font, style: Style) {
        if room.height < font.pixels.into() {
            self.note_cut(&text);
        }
        let measure = self.typesetter.measure(&text, font);
        let x = room.x + ((room.width - measure.width) as f32 * style.align).round() as i32;
        let y = room.y + room.height / 2 - measure.middle;
        let rect = Rect::new(x, y, measure.width, measure.height);
        self.add(rect, Paint::Text { text, font, colour: style.colour });
    }

    /// Breaks text into lines of at most `width` pixels.
    pub fn lines<'t>(&mut self, text: &'t str, width: i32, style: Style) -> Vec<&'t str> {
        break_lines(text, |line| self.text_width(line, style) <= width)
    }

    fn note_cut(&mut self, _text: &str) {
        #[cfg(test)]
        self.cut.extend((!_text.is_empty()).then(|| _text.to_owned()));
    }

    /// As much wrapped text as fits. The last line says so if there is more.
    pub fn lines_from_top(&mut self, room: Rect, text: &str, style: Style) {
        if room.is_empty() {
            return self.note_cut(text);
        }
        let (lines, height) = (self.lines(text, room.width, style), self.line_height(style));
        let fitting = (room.height / height).max(1);
        if lines.len() > fitting as usize {
            self.note_cut(text);
        }
        for (index, line) in (0..fitting).zip(&lines) {
            let is_cut = index + 1 == fitting && lines.len() > fitting as usize;
            let area = self.area(Rect { y: room.y + index * height, height, ..room });
            self.text(area, &[*line, if is_cut { "…" } else { "" }].concat(), style);
        }
    }
}

/// A canvas with no window, on which every letter is half as wide as it is high.
#[cfg(test)]
pub mod testing {
    use super::*;

    struct HalfWidth;

    impl Typesetter for HalfWidth {
        fn measure(&mut self, text: &str, font: Font) -> Measure {
            let height = i32::from(font.pixels);
            Measure { width: text.chars().count() as i32 * height / 2, height, middle: height / 2 }
        }
    }

    pub fn on_canvas((width, height): (u32, u32), draw: impl FnOnce(&mut Canvas)) -> Scene {
        let (labels, mut typesetter) = (KeyLabels::default(), HalfWidth);
        let mut canvas =
            Canvas::new(Size::new(width, height), Theme::default(), &labels, &mut typesetter);
        draw(&mut canvas);
        canvas.finish()
    }

    /// In the order in which they were drawn.
    pub fn texts(scene: &Scene) -> Vec<&str> {
        let items = scene.0.iter();
        items
            .filter_map(|item| match &item.paint {
                Paint::Text { text, .. } => Some(text.as_str()),
                _ => None,
            })
            .collect()
    }
}
