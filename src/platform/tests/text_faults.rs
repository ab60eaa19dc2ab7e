//! What can be wrong with the text of a frame.

use std::ops::Range;

use crate::gfx::{Item, Paint, Rect, Scene, Size};
use crate::net::Code;

/// With its place among the items, and the box that its letters fill.
fn texts(scene: &Scene) -> impl Iterator<Item = (usize, &str, Rect)> + Clone {
    scene.0.iter().enumerate().filter_map(|(place, Item { rect, paint, .. })| match paint {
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
            let hides = |Item { rect, paint, .. }: &Item| {
                let is_solid = matches!(paint, Paint::Fill | Paint::Rounded { border: None, .. });
                is_solid && rect.union(shared) == *rect
            };
            // Large words have copies of themselves for a shadow.
            let is_shadow = scene.0[lower].paint == scene.0[upper].paint;
            if !is_shadow && !scene.0[lower..upper].iter().any(hides) {
                found.push(format!("{over} over {under}"));
            }
        }
    }
    found
}

/// A key hint that has the last line to itself, right under a line that is full of others.
pub fn left_over(scene: &Scene) -> Vec<String> {
    let Some((_, words, last)) = texts(scene).max_by_key(|text| (text.2.y, text.2.x)) else {
        return Vec::new();
    };
    let count_above = |heights: Range<i32>| {
        texts(scene)
            .filter(|text| heights.contains(&((last.y - text.2.y) / last.height.max(1))))
            .count()
    };
    // A hint is two texts, its key and its words. The line above is within four heights of a letter.
    let is_left_over = count_above(0..1) <= 2 && count_above(1..4) >= 2 * 4;
    Vec::from_iter(is_left_over.then(|| words.to_owned()))
}

/// The texts with a word in ASCII, other than a path, a match's code or one that the player wrote.
pub fn english(scene: &Scene, own: &[&str]) -> Vec<String> {
    // A file's name may be broken after one of its hyphens, and a path before or inside a game's id.
    let is_path = |word: &str| {
        let digits = word.matches(|letter: char| letter.is_ascii_hexdigit()).count();
        let is_id = digits >= 8 || (word.ends_with(':') && digits + 1 == word.len());
        word.trim_end_matches('.').contains(['/', '\\', '.'])
            || word.matches('-').count() > 1
            || is_id
    };

    let is_code = |word: &str| {
        word.starts_with("minofall1")
            || word.len() == 6 && word.bytes().all(|it| Code::ALPHABET.contains(&it))
    };
    let is_english = |word: &&str| {
        let is_label = word.len() <= 3 && word.chars().all(char::is_uppercase);
        word.len() > 1 && word.is_ascii() && !is_label
    };
    let has_english = |text: &&str| {
        let words = text.split(' ').filter(|word| !is_path(word) && !is_code(word));
        let mut words = words.flat_map(|word| word.split(|letter: char| !letter.is_alphabetic()));
        words.any(|word| is_english(&word) && !own.contains(&word))
    };
    texts(scene).map(|text| text.1).filter(has_english).map(str::to_owned).collect()
}
