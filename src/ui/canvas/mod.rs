//! What screens draw on: it turns units into a scene of whole pixels.

mod layer;
mod surfaces;
mod text;
mod tile;

use std::sync::Arc;

pub use self::layer::Layer;
use super::animation::{Clock, Glides};
use super::input::{Composition, Hotspot, Intent, Touch};
use super::layout_cache::LayoutCache;
use crate::controls::{Device, KeyLabels};
use crate::engine::{Cell, Joins};
use crate::gfx::{
    Area, Bitmap, Brush, Feather, Figure, Font, Item, Paint, Pen, Placement, Point, Rect, Rgba,
    SMALLEST_WINDOW, Scene, Size, Theme, TileTimelines, Transform,
};
use crate::i18n::Locale;
use crate::skin::{Decorations, Look};

/// The side of one of a board's cells. Units are scaled so that it is whole pixels.
pub const CELL: f32 = 30.0;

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
    pub clock: Clock,
    pub(super) glides: Glides,
    pub(super) layouts: LayoutCache,
    decorations: Arc<Decorations>,
    tile_timelines: Option<Arc<TileTimelines>>,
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
        Look { theme, decorations, tile_timelines }: Look,
        labels: &'a KeyLabels,
        typesetter: &'a mut dyn Typesetter,
    ) -> Self {
        let (width, height) = (size.width as f32, size.height as f32);
        let cell =
            (width * CELL / SMALLEST_WINDOW.width).min(height * CELL / SMALLEST_WINDOW.height);
        let scale = cell.floor().max(1.0) / CELL;
        let margin = |window: f32, units: f32| ((window - units * scale) / 2.0).round() as i32;
        let origin = (margin(width, SMALLEST_WINDOW.width), margin(height, SMALLEST_WINDOW.height));

        Self {
            theme,
            decorations,
            tile_timelines,
            labels,
            locale: Locale::english(),
            composition: Composition::default(),
            caret: None,
            #[cfg(test)]
            cut: Vec::new(),
            device: Device::Keyboard,
            patterns: false,
            clock: Clock::still(),
            glides: Glides::default(),
            layouts: LayoutCache::default(),
            hotspots: Vec::new(),
            notice_room: None,
            typesetter,
            size,
            scale,
            origin,
            scene: Scene(Vec::with_capacity(512)),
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

    /// In pixels, and not rounded.
    fn point(&self, (x, y): Point) -> (f32, f32) {
        (self.origin.0 as f32 + x * self.scale, self.origin.1 as f32 + y * self.scale)
    }

    fn add(&mut self, rect: Rect, paint: Paint, brush: impl Into<Brush>) {
        let item = Item::new(rect, paint, brush);
        if item.brush.colour.0[3] > 0 && rect.overlap(self.size.rect()).is_some() {
            self.scene.0.push(item);
        }
    }

    /// Of the window.
    pub fn size(&self) -> Size {
        self.size
    }

    /// `corner` is in pixels. Painting is quickest if it is whole ones, and the scale is 1.
    pub fn bitmap(&mut self, bitmap: &Bitmap, corner: (f32, f32), scale: f32, opacity: f32) {
        let (paint, brush) = (Paint::Bitmap(bitmap.clone()), Rgba::WHITE.faded(opacity));
        let source = bitmap.size();
        if scale == 1.0 && (corner.0.fract(), corner.1.fract()) == (0.0, 0.0) {
            return self.add(source.rect().moved(corner.0 as i32, corner.1 as i32), paint, brush);
        }
        let size = (source.width as f32 * scale, source.height as f32 * scale);
        let centre = (corner.0 + size.0 / 2.0, corner.1 + size.1 / 2.0);
        let transform = Transform { source, centre, size, angle: 0.0 };
        let item = Item::new(transform.bounds(), paint, brush);
        self.scene.0.push(Item { placement: Placement::Transformed(transform), ..item });
    }

    pub fn fill(&mut self, rect: Rect, brush: impl Into<Brush>) {
        self.add(rect, Paint::Fill, brush);
    }

    /// A rectangle that fades out towards its edges: a gradient, if only one of them is feathered.
    pub fn soft(&mut self, area: Area, feather: Feather<f32>, brush: impl Into<Brush>) {
        let rect = self.rect(area);
        let pixels =
            |length: f32, room: i32| ((length * self.scale).round() as i32).min(room).max(0);
        let (left, top) = (pixels(feather.left, rect.width), pixels(feather.top, rect.height));
        let (right, bottom) =
            (pixels(feather.right, rect.width - left), pixels(feather.bottom, rect.height - top));
        self.add(rect, Paint::Soft(Feather { left, top, right, bottom }), brush);
    }

    /// An oval of light that fills the area.
    pub fn glow(&mut self, area: Area, colour: Rgba) {
        self.soft(area, Feather::xy(area.width / 2.0, area.height / 2.0), Brush::light(colour));
    }

    /// A soft oval from one point to another, such as a spark in flight.
    pub fn streak(&mut self, from: Point, to: Point, width: f32, brush: impl Into<Brush>) {
        let (from, to, width) = (self.point(from), self.point(to), width * self.scale);
        let (across, down) = (to.0 - from.0, to.1 - from.1);
        let transform = Transform {
            source: Size::default(),
            centre: (from.0 + across / 2.0, from.1 + down / 2.0),
            size: (across.hypot(down) + width, width),
            angle: down.atan2(across),
        };
        let item = Item::new(transform.bounds(), Paint::Soft(Feather::default()), brush);
        self.scene.0.push(Item { placement: Placement::Transformed(transform), ..item });
    }

    /// Where to draw a highlight that belongs at `area`: it glides there from where the one of
    /// that name was in the last frame.
    pub fn glide(&mut self, name: &'static str, area: Area) -> Area {
        self.glides.follow(name, area, &self.clock)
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
        match border {
            None if radius == 0.0 => return self.fill(rect, colour),
            Some(pen) if radius == 0.0 => return self.edges(rect, Joins::default(), pen, colour),
            _ => {}
        }
        let radius = self.pixels(radius).min(rect.width / 2).min(rect.height / 2);
        self.add(rect, Paint::Rounded { radius, border }, colour);
    }

    /// Those of a rectangle's edges that are not joined, `pen` pixels thick.
    pub fn edges(&mut self, rect: Rect, joins: Joins, pen: i32, colour: Rgba) {
        // The sides stop short of the other two, so that a faint colour is not doubled.
        let [above, below] =
            [joins.up, joins.down].map(|is_joined| if is_joined { 0 } else { pen });
        let side = Rect::between(rect.x, rect.y + above, rect.x + pen, rect.bottom() - below);
        let edges = [
            (joins.up, Rect { height: pen, ..rect }),
            (joins.down, Rect { y: rect.bottom() - pen, height: pen, ..rect }),
            (joins.left, side),
            (joins.right, Rect { x: rect.right() - pen, ..side }),
        ];
        edges.into_iter().filter(|edge| !edge.0).for_each(|edge| self.fill(edge.1, colour));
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
        self.add(rect, Paint::Figure(Figure { points, pen }), colour);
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

    pub fn on_canvas(window: (u32, u32), draw: impl FnOnce(&mut Canvas)) -> Scene {
        in_look(Look::default(), window, draw)
    }

    pub fn in_look(
        look: Look,
        (width, height): (u32, u32),
        draw: impl FnOnce(&mut Canvas),
    ) -> Scene {
        let (labels, mut typesetter) = (KeyLabels::default(), HalfWidth);
        let mut canvas = Canvas::new(Size::new(width, height), look, &labels, &mut typesetter);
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
