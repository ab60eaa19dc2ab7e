//! What differs from skin to skin in more than colour: panels, the frame, sparks and the ghost.

use super::{Canvas, Layer};
use crate::gfx::{Area, Brush, Face, Paint, Point, Rect, Rgba, Size};
use crate::skin::Decoration;

impl Canvas<'_> {
    pub fn has(&self, decoration: Decoration) -> bool {
        self.decorations.has(decoration)
    }

    /// Whether panels have a picture or a thick border, beside which a bare strip would look odd.
    pub fn has_bold_panels(&self) -> bool {
        self.has(Decoration::Panel) || self.theme.panels.border_width > 1.0
    }

    fn corner(&self, decoration: Decoration, width: f32) -> Option<Size> {
        self.decorations.corner(decoration, self.pixels(width) as u32)
    }

    fn nine_slice(&mut self, decoration: Decoration, whole: Rect, corner: Size) {
        for (place, bitmap) in self.decorations.slices(decoration, whole, corner) {
            self.add(place, Paint::Bitmap(bitmap), Rgba::WHITE);
        }
    }

    /// Without its border.
    pub fn panel(&mut self, area: Area, radius: f32, fill: Rgba) {
        let Some(corner) = self.corner(Decoration::Panel, self.theme.panels.picture_width) else {
            return self.rounded(area, radius, fill);
        };
        // The fill stops under the picture's border, whose outer edge may have any shape.
        let whole = self.rect(area);
        self.fill(whole.inset(corner.width as i32 / 2, corner.height as i32 / 2), fill);
        self.nine_slice(Decoration::Panel, whole, corner);
    }

    /// A panel's picture has its own.
    pub fn panel_border(&mut self, area: Area, radius: f32, colour: Rgba) {
        let width = self.theme.panels.border_width;
        if width > 0.0 && !self.has(Decoration::Panel) {
            self.outline(area, radius, width, colour);
        }
    }

    /// The skin's picture of a frame, if it has one, round a board.
    pub fn frame_around(&mut self, inside: Rect) {
        if let Some(corner) = self.corner(Decoration::Frame, self.theme.board.picture_width) {
            let whole = inside.inset(-(corner.width as i32), -(corner.height as i32));
            self.nine_slice(Decoration::Frame, whole, corner);
        }
    }

    /// Over a tile, if it is a ghost that would hardly show on the board.
    pub(super) fn outline_faint_ghost(&mut self, rect: Rect, face: Face, opacity: f32) {
        if let Face::Ghost(tile) = face
            && let Some(outline) = self.theme.ghost_outlines.get(tile.colour)
        {
            self.edges(rect, tile.joins, (rect.width / 14).max(1), outline.faded(opacity));
        }
    }

    /// One of the skin's pictures, as large as fits. `align` is 0 for flush left and 1 for right.
    fn fitted(&mut self, decoration: Decoration, room: Rect, align: f32, brush: Brush) {
        if let Some(bitmap) = self.decorations.fitted(decoration, room.size()) {
            let own = bitmap.size().rect();
            let x = room.x + ((room.width - own.width) as f32 * align) as i32;
            self.add(
                own.moved(x, room.y + (room.height - own.height) / 2),
                Paint::Bitmap(bitmap),
                brush,
            );
        }
    }

    /// The skin's picture of the game's name.
    pub fn logo(&mut self, room: Rect) {
        self.fitted(Decoration::Logo, room, 0.0, Rgba::WHITE.into());
    }

    /// The skin's picture of a spark. Pixel art is not rotated, which would blur it.
    pub fn particle(&mut self, centre: Point, side: f32, angle: f32, brush: Brush) {
        let (pixels, corner) = (self.pixels(side), self.rect(Area::around(centre, side, side)));
        let room = Rect { width: pixels, height: pixels, ..corner };
        let angle = if self.decorations.is_pixel_art(Decoration::Particle) { 0.0 } else { angle };
        self.layer(Layer::about(centre).rotated(angle), |canvas| {
            canvas.fitted(Decoration::Particle, room, 0.5, brush)
        });
    }
}
