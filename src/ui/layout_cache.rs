//! The layouts of the last frame. Most frames of a game move a piece and no panel, and solving
//! the layout again would take a quarter of the time from a key to its pixels.

use foldhash::HashMap;

use crate::gfx::Rect;

/// A hash of all that decides a tree's rectangles.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct LayoutKey(pub u64);

#[derive(Default)]
pub struct LayoutCache {
    last_frame: HashMap<LayoutKey, Vec<Rect>>,
    this_frame: HashMap<LayoutKey, Vec<Rect>>,
}

impl LayoutCache {
    pub fn get(&mut self, key: LayoutKey) -> Option<Vec<Rect>> {
        self.this_frame.extend(self.last_frame.remove_entry(&key));
        self.this_frame.get(&key).cloned()
    }

    pub fn insert(&mut self, key: LayoutKey, rects: Vec<Rect>) {
        self.this_frame.insert(key, rects);
    }

    /// Forgets those that this frame did not use.
    pub fn end_frame(&mut self) {
        std::mem::swap(&mut self.last_frame, &mut self.this_frame);
        self.this_frame.clear();
    }
}
