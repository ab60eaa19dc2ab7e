//! A frame as a list of things to paint, and what differs between two frames.

use super::damage::cover;
use super::geometry::Rect;
use super::item::Item;

/// From back to front.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene(pub Vec<Item>);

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
                    unmatched[..index].iter().for_each(|gone| changes.push(gone.rect));
                    unmatched = &unmatched[index + 1..];
                }
                None => changes.push(item.rect),
            }
        }
        unmatched.iter().for_each(|gone| changes.push(gone.rect));
        cover(&changes)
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
    fn a_new_order_is_a_change() {
        let (old, new) = (Scene(vec![square(0), square(5)]), Scene(vec![square(5), square(0)]));
        assert_eq!(new.changes_since(&old), [Rect::new(0, 0, 10, 10)]);
    }
}
