//! Other games fade and tint the ghost as they draw it, so their sheets have it opaque and white.

use super::art::Art;
use crate::skin::pictures::picture::Picture;
use crate::skin::style::GhostColour;

/// On the screen: of the whole cell, as a share of a locked tile's, and of its strongest pixel.
const MEAN_OPACITY: f32 = 0.4;
const PEAK_OPACITY: f32 = 0.6;
/// `Picture::in_colour_of` makes a picture this much more opaque.
const TINT_GAIN: f32 = 5.0 / 3.0;

/// An outline, a see-through tile and a dark one cannot be taken for a locked piece.
pub fn looks_locked(ghost: &Picture) -> bool {
    let opaque = ghost.pixels().iter().filter(|pixel| pixel[3] > 220).count();
    opaque * 5 >= ghost.pixels().len() * 2 && ghost.brightness() > 0.25
}

/// Faded, and made ready to be tinted unless it has colours of its own. `solid` is the mean
/// opacity of a locked tile, which may be only an outline itself.
pub fn softened(ghost: Art, solid: f32, asked: Option<GhostColour>) -> (Art, GhostColour) {
    let lone = ghost.first().lone();
    let is_tinted = lone.is_colourless() || asked == Some(GhostColour::Piece);
    let shown = || lone.pixels().iter().filter(|pixel| pixel[3] > 8);
    let peak = f32::from(shown().map(|pixel| pixel[3]).max().unwrap_or(255)) / 255.0;
    let share = (MEAN_OPACITY * solid / lone.opacity().max(0.01)).min(PEAK_OPACITY / peak).min(1.0);
    if !is_tinted {
        return (ghost.map(|form| form.faded(share)), GhostColour::Own);
    }
    // Tinting only darkens, so a grey ghost would hardly show.
    let lightest = shown().flat_map(|pixel| &pixel[..3]).max().map_or(255, |&most| most.max(32));
    let lighter = |channel: u8| (u32::from(channel) * 255 / u32::from(lightest)).min(255) as u8;
    let whitened =
        |[red, green, blue, alpha]: [u8; 4]| [lighter(red), lighter(green), lighter(blue), alpha];
    (ghost.map(|form| form.map(whitened).faded(share / TINT_GAIN)), GhostColour::Piece)
}
