//! Moves, scales, rotates, tints and clips what has been drawn.

use super::Canvas;
use crate::gfx::{Area, Blend, Item, Paint, Placement, Point, Rect, Rgba, Transform};

/// What happens to everything that is drawn in it. The mouse's hotspots stay where they were.
#[derive(Clone, Copy)]
pub struct Layer {
    /// What it is scaled and rotated about.
    pivot: Point,
    scale: f32,
    angle: f32,
    offset: Point,
    tint: Rgba,
    blend: Option<Blend>,
    clip: Option<Area>,
}

impl Default for Layer {
    fn default() -> Self {
        Self {
            pivot: (0.0, 0.0),
            scale: 1.0,
            angle: 0.0,
            offset: (0.0, 0.0),
            tint: Rgba::WHITE,
            blend: None,
            clip: None,
        }
    }
}

impl Layer {
    pub fn about(pivot: Point) -> Self {
        Self { pivot, ..Self::default() }
    }

    pub fn scaled(self, scale: f32) -> Self {
        Self { scale, ..self }
    }

    /// Clockwise, in radians.
    pub fn rotated(self, angle: f32) -> Self {
        Self { angle, ..self }
    }

    pub fn moved(self, x: f32, y: f32) -> Self {
        Self { offset: (x, y), ..self }
    }

    pub fn faded(self, opacity: f32) -> Self {
        Self { tint: self.tint.faded(opacity.clamp(0.0, 1.0)), ..self }
    }

    /// Its colours are multiplied by this one.
    pub fn tinted(self, tint: Rgba) -> Self {
        Self { tint: product(self.tint, tint), ..self }
    }

    pub fn as_light(self) -> Self {
        Self { blend: Some(Blend::Add), ..self }
    }

    /// Nothing shows outside the area, which does not move with the rest.
    pub fn clipped(self, area: Area) -> Self {
        Self { clip: Some(area), ..self }
    }

    /// `pivot` and `offset` are in pixels.
    fn place(&self, item: &mut Item, pivot: (f32, f32), offset: (f32, f32)) {
        let mut transform = match item.placement {
            Placement::Exact(rect) if self.scale == 1.0 && self.angle == 0.0 => {
                let (x, y) = (offset.0.round() as i32, offset.1.round() as i32);
                item.placement = Placement::Exact(rect.moved(x, y));
                return item.rect = item.rect.moved(x, y);
            }
            Placement::Exact(rect) => Transform {
                source: rect.size(),
                centre: (
                    rect.x as f32 + rect.width as f32 / 2.0,
                    rect.y as f32 + rect.height as f32 / 2.0,
                ),
                size: (rect.width as f32, rect.height as f32),
                angle: 0.0,
            },
            Placement::Transformed(transform) if self.scale == 1.0 && self.angle == 0.0 => {
                // By whole pixels, so that it keeps any clipping.
                let (x, y) = (offset.0.round(), offset.1.round());
                let centre = (transform.centre.0 + x, transform.centre.1 + y);
                item.placement = Placement::Transformed(Transform { centre, ..transform });
                return item.rect = item.rect.moved(x as i32, y as i32);
            }
            Placement::Transformed(transform) => transform,
        };
        let (sin, cos) = self.angle.sin_cos();
        let (x, y) = (
            (transform.centre.0 - pivot.0) * self.scale,
            (transform.centre.1 - pivot.1) * self.scale,
        );
        transform.centre =
            (pivot.0 + offset.0 + x * cos - y * sin, pivot.1 + offset.1 + x * sin + y * cos);
        transform.size = (transform.size.0 * self.scale, transform.size.1 * self.scale);
        transform.angle += self.angle;
        let is_upright = matches!(item.placement, Placement::Exact(_)) && self.angle == 0.0;
        (item.rect, item.placement) =
            match is_upright.then(|| self.resized(&mut item.paint, transform)).flatten() {
                Some(rect) => (rect, Placement::Exact(rect)),
                None => (transform.bounds(), Placement::Transformed(transform)),
            };
    }

    /// A rectangle is drawn afresh at its new size, and so stays sharp. None for any other paint.
    fn resized(
        &self,
        paint: &mut Paint,
        Transform { centre, size, .. }: Transform,
    ) -> Option<Rect> {
        let edge = |middle: f32, length: f32| (middle + length / 2.0).round() as i32;
        let rect = Rect::between(
            edge(centre.0, -size.0),
            edge(centre.1, -size.1),
            edge(centre.0, size.0),
            edge(centre.1, size.1),
        );
        let scale = |length: &mut i32, most: i32| {
            *length = ((*length as f32 * self.scale) as i32).min(most).max(0)
        };
        match paint {
            Paint::Fill => {}
            Paint::Rounded { radius, .. } => scale(radius, rect.width.min(rect.height) / 2),
            Paint::Soft(feather) => {
                scale(&mut feather.left, rect.width);
                scale(&mut feather.right, rect.width - feather.left);
                scale(&mut feather.top, rect.height);
                scale(&mut feather.bottom, rect.height - feather.top);
            }
            _ => return None,
        }
        Some(rect)
    }
}

fn product(Rgba(first): Rgba, Rgba(second): Rgba) -> Rgba {
    Rgba([0, 1, 2, 3].map(|at| (u16::from(first[at]) * u16::from(second[at]) / 255) as u8))
}

impl Canvas<'_> {
    pub fn layer<T>(&mut self, layer: Layer, draw: impl FnOnce(&mut Self) -> T) -> T {
        let first = self.scene.0.len();
        let result = draw(self);
        let (pivot, offset) =
            (self.point(layer.pivot), (layer.offset.0 * self.scale, layer.offset.1 * self.scale));
        let clip = layer.clip.map_or(self.size.rect(), |area| self.rect(area));
        let is_gone = |item: &mut Item| {
            layer.place(item, pivot, offset);
            item.brush.colour = product(item.brush.colour, layer.tint);
            item.brush.blend = layer.blend.unwrap_or(item.brush.blend);
            item.rect = item.rect.overlap(clip).unwrap_or_default();
            item.rect.is_empty() || item.brush.colour.0[3] == 0
        };
        self.scene.0.extract_if(first.., is_gone).for_each(drop);
        result
    }

    /// Draws, and gives a copy of what was drawn.
    pub fn recorded(&mut self, draw: impl FnOnce(&mut Self)) -> Vec<Item> {
        let first = self.scene.0.len();
        draw(self);
        self.scene.0[first..].to_vec()
    }

    /// Draws again what was recorded.
    pub fn replay(&mut self, items: &[Item]) {
        self.scene.0.extend_from_slice(items);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::canvas::testing::on_canvas;

    fn drawn(layer: Layer) -> Vec<(Rect, Rgba)> {
        let square = |canvas: &mut Canvas| canvas.fill(Rect::new(100, 100, 40, 20), Rgba::WHITE);
        let scene = on_canvas((960, 720), |canvas| canvas.layer(layer, square));
        scene.0.iter().map(|item| (item.rect, item.brush.colour)).collect()
    }

    #[test]
    fn a_layer_scales_about_its_pivot_then_moves_and_clips() {
        let layer = Layer::about((100.0, 100.0)).scaled(2.0).moved(10.0, 0.0);
        assert_eq!(drawn(layer), [(Rect::new(110, 100, 80, 40), Rgba::WHITE)]);
        let clipped = layer.clipped(Area::new(0.0, 0.0, 120.0, 110.0)).faded(0.5);
        assert_eq!(drawn(clipped), [(Rect::new(110, 100, 10, 10), Rgba([255, 255, 255, 128]))]);
    }

    #[test]
    fn what_cannot_be_seen_is_left_out() {
        assert_eq!(drawn(Layer::default().faded(0.0)), []);
        assert_eq!(drawn(Layer::default().moved(2000.0, 0.0)), []);
    }
}
