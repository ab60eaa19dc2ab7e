//! A frame as a list of things to paint, and what differs between two frames.

use super::geometry::Rect;
use super::item::Item;

/// From back to front.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene(pub Vec<Item>);

/// Past this many, the fixed cost of each rectangle outweighs the pixels saved.
const MAX_CHANGES: usize = 64;

impl Scene {
    /// Rectangles that cover every pixel in which this scene and `old` can differ.
    pub fn changes_since(&self, old: &Self) -> Vec<Rect> {
        // Items that both scenes hold in the same order paint the same; the rest are changes.
        let same_end =
            self.0.iter().rev().zip(old.0.iter().rev()).take_while(|(a, b)| a == b).count();
        let mut unmatched = &old.0[..old.0.len() - same_end];
        let mut changes = Vec::new();
        for item in &self.0[..self.0.len() - same_end] {
            match unmatched.iter().position(|other| other == item) {
                Some(index) => {
                    unmatched[..index].iter().for_each(|gone| cover(&mut changes, gone.rect));
                    unmatched = &unmatched[index + 1..];
                }
                None => cover(&mut changes, item.rect),
            }
        }
        unmatched.iter().for_each(|gone| cover(&mut changes, gone.rect));
        changes
    }
}

/// Adds a rectangle, merged with any that it nearly fills a box with.
fn cover(changes: &mut Vec<Rect>, mut rect: Rect) {
    if changes.iter().any(|&other| other.union(rect) == other) {
        return;
    }
    // By the smaller of the two, or a large one would swallow all its neighbours in turn.
    let snug = |a: Rect, b: Rect| {
        a.union(b).pixels() - a.pixels() - b.pixels() <= a.pixels().min(b.pixels()) / 2
    };
    loop {
        let waste = |&index: &usize| rect.union(changes[index]).pixels() - changes[index].pixels();
        let nearest = || (0..changes.len()).min_by_key(waste);
        let partner = changes.iter().position(|&other| snug(rect, other));
        match partner.or_else(|| (changes.len() == MAX_CHANGES).then(nearest)?) {
            Some(index) => rect = rect.union(changes.swap_remove(index)),
            None => return changes.push(rect),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gfx::{Paint, Rgba};

    fn square(x: i32) -> Item {
        Item::new(Rect::new(x, 0, 10, 10), Paint::Fill, Rgba::WHITE)
    }

    #[test]
    fn only_what_moved_is_a_change() {
        let old = Scene(vec![square(0), square(100), square(500)]);
        let new = Scene(vec![square(0), square(110), square(500)]);
        assert_eq!(new.changes_since(&old), [Rect::new(100, 0, 20, 10)]);
        assert_eq!(new.changes_since(&new), []);
    }

    #[test]
    fn many_scattered_changes_do_not_become_one_large_one() {
        let changes =
            Scene((0..90).map(|x| square(x * 100)).collect()).changes_since(&Scene::default());
        assert_eq!(changes.len(), MAX_CHANGES);
        assert!((0..90).all(|x| changes.iter().any(|rect| rect.contains(x * 100, 0))));
    }

    #[test]
    fn a_new_order_is_a_change() {
        let (old, new) = (Scene(vec![square(0), square(5)]), Scene(vec![square(5), square(0)]));
        assert_eq!(new.changes_since(&old), [Rect::new(0, 0, 10, 10)]);
    }
}
