//! Draws a tree on the canvas.

use super::node::{Content, Node, NodeData, custom};
use super::place::{Bounds, gap_pixels, place};
use super::style::{Ink, TextStyle};
use crate::gfx::{Area, Rect};
use crate::ui::canvas::{CELL, Canvas};

/// The opacity of a fill in the place that it is gliding to.
const AWAITED_FILL: f32 = 0.4;

impl Node<'_> {
    /// Fills the window.
    pub fn draw(self, canvas: &mut Canvas) {
        self.draw_in(canvas, canvas.window());
    }

    /// Fills `area`.
    pub fn draw_in(mut self, canvas: &mut Canvas, area: Area) {
        self.prepare(canvas, TextStyle::default());
        let rect = canvas.rect(area);
        let rects =
            place(&self, Bounds { width: Some(rect.width), height: Some(rect.height) }, canvas);
        self.paint_at(canvas, (rect.x, rect.y), rects);
    }

    /// The width and height that it needs, in units: at a given width, or with all the room it likes.
    pub fn measure(&mut self, canvas: &mut Canvas, width: Option<f32>) -> (f32, f32) {
        self.prepare(canvas, TextStyle::default());
        let room = Bounds { width: width.map(|width| canvas.pixels(width)), height: None };
        let rect = place(self, room, canvas)[0];
        let area = canvas.area(rect);
        (area.width, area.height)
    }

    fn paint_at(self, canvas: &mut Canvas, (x, y): (i32, i32), rects: Vec<Rect>) {
        let moved = |rect: Rect| Rect { x: rect.x + x, y: rect.y + y, ..rect };
        self.paint(canvas, &mut rects.into_iter().map(moved));
    }

    fn paint(self, canvas: &mut Canvas, rects: &mut impl Iterator<Item = Rect>) {
        let Some(rect) = rects.next().filter(|_| self.is_present()) else { return };
        let (area, theme) = (canvas.area(rect), canvas.theme);
        self.decorate(canvas, area);
        let (across, down) = self.shape.padding.unwrap_or_default();
        let inside = rect.inset(gap_pixels(across, canvas), gap_pixels(down, canvas));
        let NodeData { content, text: style, overlays, .. } = *self.0;
        match content {
            Content::Children(children) => {
                children.into_iter().for_each(|child| child.paint(canvas, rects));
            }
            Content::Line(text) => canvas.text(canvas.area(inside), &text, style.resolve(theme)),
            Content::Paragraph(text) => canvas.lines_from_top(inside, &text, style.resolve(theme)),
            Content::Custom(_) | Content::Cells(..) if inside.is_empty() => {}
            Content::Custom(draw) | Content::Cells(.., draw) => draw(canvas, canvas.area(inside)),
            Content::Absent | Content::Message(..) | Content::Deferred(_) => {}
        }
        overlays.into_iter().for_each(|layer| layer.draw_in(canvas, area));
    }

    fn decorate(&self, canvas: &mut Canvas, area: Area) {
        let (decoration, theme) = (self.decoration, canvas.theme);
        let radius = decoration.corners.radius(theme);
        let surface = decoration.highlight.map_or(area, |it| canvas.glide(it.into(), area));
        if let Some(ink) = decoration.fill {
            // Its text is already in the ink for this fill, and must be legible until that arrives.
            if surface != area {
                canvas.rounded(area, radius, ink.fill(theme).faded(AWAITED_FILL));
            }
            if decoration.is_panel {
                canvas.panel(surface, radius, ink.fill(theme));
            } else {
                canvas.rounded(surface, radius, ink.fill(theme));
            }
        }
        if let Some((ink, stroke)) = decoration.outline {
            // The focus has to show over a panel's own border.
            let extra =
                if decoration.highlight.is_some() && canvas.has_bold_panels() { 2 } else { 0 };
            canvas.outline(surface, radius, f32::from(stroke as u8 + extra), ink.colour(theme));
        } else if decoration.is_panel {
            let (own, edge) = (theme.panels.border, Ink::Edge.colour(theme));
            let is_too_faint = decoration.is_raised && own.opacity() < edge.opacity();
            canvas.panel_border(surface, radius, if is_too_faint { edge } else { own });
        }
        if decoration.hover.is_some() || decoration.click.is_some() {
            canvas.hotspot(area, decoration.hover, decoration.click);
        }
        if decoration.holds_notices {
            canvas.put_notices_in(area);
        }
    }
}

/// Takes the spare room, and has `child` in the middle of it: at its own size if that fits, and
/// otherwise with everything in it drawn smaller. Cells stay whole pixels.
pub fn shrink_to_fit(mut child: Node) -> Node {
    let draw = move |canvas: &mut Canvas, area| {
        child.prepare(canvas, TextStyle::default());
        let (room, mut cell) = (canvas.rect(area), canvas.pixels(CELL));
        loop {
            let rects = canvas.with_cell(cell, |canvas| place(&child, Bounds::default(), canvas));
            let Rect { width, height, .. } = rects[0];
            let fitting = |room: i32, needed: i32| cell * room / needed.max(1);
            let largest = fitting(room.width, width).min(fitting(room.height, height)).max(1);
            if largest >= cell {
                let corner =
                    (room.x + (room.width - width) / 2, room.y + (room.height - height) / 2);
                return canvas.with_cell(cell, |canvas| child.paint_at(canvas, corner, rects));
            }
            // Text does not shrink evenly, so it is measured again.
            cell = largest;
        }
    };
    custom(draw).grow()
}
