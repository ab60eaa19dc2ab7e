//! Draws a skin's tile as it looks at this moment.

use super::Canvas;
use crate::gfx::{Face, Paint, Rect, Rgba, TileImage};

impl Canvas<'_> {
    pub fn tile(&mut self, rect: Rect, image: impl Into<TileImage>, opacity: f32) {
        let mut image = image.into();
        if let Face::Solid(tile) = image.face
            && self.patterns
        {
            image.face = Face::Marked(tile);
        }
        let colour = image.face.tile().colour;
        image.colour = self.theme.tiles.get(colour);
        // Only a tile that can be seen books a frame.
        if let Some(timelines) = &self.tile_timelines
            && opacity > 0.0
            && rect.overlap(self.size.rect()).is_some()
        {
            let is_ghost = matches!(image.face, Face::Ghost(_));
            let timelines = if is_ghost { &timelines.ghost } else { &timelines.solid };
            if let Some(timeline) = &timelines[colour as usize] {
                image.frame = self.clock.ambient_step(|time| timeline.at(time));
            }
        }
        self.add(rect, Paint::Tile(image), Rgba::WHITE.faded(opacity));
        self.outline_faint_ghost(rect, image.face, opacity);
    }
}
