//! What can be wrong with the text of a frame.

use crate::gfx::{Item, Paint, Rect, Scene, Size};

/// With its place among the items, and the box that its letters fill.
fn texts(scene: &Scene) -> impl Iterator<Item = (usize, &str, Rect)> + Clone {
    scene.0.iter().enumerate().filter_map(|(place, Item { rect, paint })| match paint {
        Paint::Text { text, .. } => Some((place, text.as_str(), rect.inset(1, rect.height / 4))),
        _ => None,
    })
}

pub fn outside(scene: &Scene, window: Size) -> Vec<String> {
    let is_outside = |ink: Rect| !ink.is_empty() && window.rect().union(ink) != window.rect();
    texts(scene).filter(|text| is_outside(text.2)).map(|text| text.1.to_owned()).collect()
}

/// Text on a card or on a dimmed screen may lie over what is beneath.
pub fn overlapping(scene: &Scene) -> Vec<String> {
    let mut found = Vec::new();
    for (lower, under, under_ink) in texts(scene) {
        for (upper, over, over_ink) in texts(scene).filter(|text| text.0 > lower) {
            let Some(shared) = under_ink.overlap(over_ink) else { continue };
            let hides = |Item { rect, paint }: &Item| {
                let is_solid =
                    matches!(paint, Paint::Fill(_) | Paint::Rounded { border: None, .. });
                is_solid && rect.union(shared) == *rect
            };
            if !scene.0[lower..upper].iter().any(hides) {
                found.push(format!("{over} over {under}"));
            }
        }
    }
    found
}

/// Words with small ASCII letters, other than paths and those that the player wrote.
pub fn english(scene: &Scene, own: &[&str]) -> Vec<String> {
    let is_path = |word: &str| word.trim_end_matches('.').contains(['/', '\\', '.']);
    let words = texts(scene).flat_map(|text| text.1.split(' ')).filter(|word| !is_path(word));
    let words = words.flat_map(|word| word.split(|letter: char| !letter.is_alphabetic()));
    let is_english = |word: &&str| {
        let is_label = word.len() <= 3 && word.chars().all(char::is_uppercase);
        word.len() > 1 && word.is_ascii() && !is_label
    };
    words.filter(is_english).filter(|word| !own.contains(word)).map(str::to_owned).collect()
}
