//! Text stands out from what is under it on every screen, in any skin and over any background.

use std::fs;

use super::*;
use crate::gfx::{Blend, Contrast, Item, Paint, Rgba};

/// The share of a soft rectangle's colour at a point in it.
fn strength(Item { rect, paint, .. }: &Item, x: i32, y: i32) -> f32 {
    let Paint::Soft(feather) = paint else { return 1.0 };
    let ramp = |depth: i32, feather: i32| ((depth + 1) as f32 / feather.max(1) as f32).min(1.0);
    ramp(x - rect.x, feather.left)
        * ramp(rect.right() - x, feather.right)
        * ramp(y - rect.y, feather.top)
        * ramp(rect.bottom() - y, feather.bottom)
}

/// The colour that surfaces make at a point, over a plain background.
fn ground(items: &[Item], (x, y): (i32, i32), background: Rgba) -> Rgba {
    let is_surface = |item: &&Item| {
        matches!(item.paint, Paint::Fill | Paint::Soft(_) | Paint::Rounded { border: None, .. })
            && item.brush.blend == Blend::Over
            && item.rect.contains(x, y)
    };
    let surfaces = items.iter().filter(is_surface);
    surfaces
        .fold(background, |under, item| item.brush.colour.faded(strength(item, x, y)).over(under))
}

/// The scene's first item is its backdrop, for which black and white stand in.
pub fn faint_texts(scene: &Scene) -> Vec<String> {
    let (items, mut found) = (&scene.0[1..], Vec::new());
    for (place, Item { rect, paint, brush, .. }) in items.iter().enumerate() {
        let Paint::Text { text, .. } = paint else { continue };
        // Large words have copies of themselves for a shadow or an edge.
        let is_shadow = items
            .get(place + 1)
            .is_some_and(|next| next.paint == *paint && next.rect.overlap(*rect).is_some());
        let middle = (rect.x + rect.width / 2, rect.y + rect.height / 2);
        let grounds = [Rgba::BLACK, Rgba::WHITE].map(|back| ground(&items[..place], middle, back));
        let is_faint = |ground: &Rgba| brush.colour.contrast_on(*ground) < Contrast::LARGE;
        if let Some(ground) = grounds.into_iter().find(is_faint).filter(|_| !is_shadow) {
            found.push(format!("{} on {ground}: {text}", brush.colour));
        }
    }
    found
}

/// Each built-in skin, and some whose colours could not be read as they are written.
pub fn skins() -> Vec<(&'static str, Skin)> {
    let folder = tempfile::tempdir().unwrap();
    let load = |source| Skin::load(source, &mut Report::default());
    let mut skins = Vec::from(Source::BUILT_IN.map(|id| (id, load(Source::built_in(id)))));
    for (name, keys) in [
        ("pink", "panel_color = '#fff6fa'\naccent_color = '#ff9ec4'"),
        ("murky", "text_color = '#202020'\naccent_color = '#101840'"),
        ("two-tone", "panel_color = '#f4ecd8'\nboard_color = '#101018'"),
    ] {
        fs::write(folder.path().join("skin.toml"), keys).unwrap();
        skins.push((name, load(Source::open(folder.path()).unwrap())));
    }
    skins
}
