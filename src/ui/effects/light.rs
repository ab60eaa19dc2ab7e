//! Colours, light and time as the skin's style of effects has them.

use std::time::{Duration, Instant};

use crate::engine::{Clear, Colour, Spin};
use crate::formats::EffectLevel;
use crate::gfx::{Area, Brush, EffectStyle, Feather, Rgba, Theme};
use crate::ui::canvas::Canvas;
use crate::ui::widgets::board_view::BoardView;

/// A stepped effect changes no more often than this.
const STEP: Duration = Duration::from_millis(70);

/// Of a piece's trail and sparks.
pub fn of_tile(theme: Theme, colour: Colour) -> Rgba {
    let usual = Rgba::hex(match colour {
        Colour::Cyan => 0x3fd8f0,
        Colour::Yellow => 0xffe04a,
        Colour::Purple => 0xc46bff,
        Colour::Green => 0x45dd70,
        Colour::Red => 0xff5468,
        Colour::Blue => 0x4d82ff,
        Colour::Orange => 0xff9a2e,
        Colour::Grey => 0xaab2cc,
    });
    theme.effects.trail.or(theme.tiles.get(colour)).or(theme.effects.only_ink).unwrap_or(usual)
}

pub fn of_clear(theme: Theme, clear: &Clear) -> Rgba {
    match (clear.spin, clear.rows) {
        (Spin::Full, _) => theme.effects.spin,
        (Spin::Mini, _) => theme.effects.mini_spin,
        (Spin::None, 4..) => theme.effects.quad,
        (Spin::None, _) => theme.effects.clear,
    }
}

/// Or the skin's ink, where white would not show.
pub fn white(theme: Theme) -> Rgba {
    theme.effects.only_ink.unwrap_or(Rgba::WHITE)
}

/// A share of the way to white, where that would show.
pub fn hot(theme: Theme, colour: Rgba, share: f32) -> Rgba {
    if theme.effects.only_ink.is_some() { colour } else { colour.mixed(Rgba::WHITE, share) }
}

pub fn brush(theme: Theme, colour: Rgba) -> Brush {
    if theme.glows() { Brush::light(colour) } else { colour.into() }
}

/// Soft light, which only a skin that glows has.
pub fn haze(canvas: &mut Canvas, area: Area, feather: Feather<f32>, colour: Rgba) {
    if canvas.theme.glows() {
        canvas.soft(area, feather, Brush::light(colour));
    }
}

pub fn glow(canvas: &mut Canvas, area: Area, colour: Rgba) {
    haze(canvas, area, Feather::xy(area.width / 2.0, area.height / 2.0), colour);
}

/// A solid shape, a pixel wide and high at least.
pub fn bar(canvas: &mut Canvas, area: Area, colour: Rgba) {
    let mut rect = canvas.rect(area);
    (rect.width, rect.height) = (rect.width.max(1), rect.height.max(1));
    canvas.fill(rect, brush(canvas.theme, colour));
}

/// Lights the board's walls and floor, from 0 to 1.
pub fn frame(canvas: &mut Canvas, view: &BoardView, colour: Rgba, strength: f32) {
    let (inside, cell) = (canvas.area(view.inside()), view.cell_units(canvas));
    let (reach, rise) = (cell * (0.7 + strength), inside.height * 0.8);
    let soft = colour.faded(0.6 * strength);
    let up = Feather { top: rise, ..Feather::default() };
    let left = Area { x: inside.x - reach, width: reach, ..inside };
    haze(canvas, left, Feather { left: reach, ..up }, soft);
    haze(canvas, Area { x: inside.right(), ..left }, Feather { right: reach, ..up }, soft);
    let under = Area::new(left.x, inside.bottom(), inside.width + 2.0 * reach, reach);
    haze(canvas, under, Feather { left: reach, right: reach, top: 0.0, bottom: reach }, soft);
    let swell = if canvas.theme.glows() { 0.0 } else { 4.0 * strength };
    let width = canvas.theme.board.frame_width.max(3.0) + swell;
    for wall in view.walls(canvas.pixels(width)) {
        canvas.fill(wall, colour.faded((2.0 * strength).min(1.0)));
    }
}

/// As `Clock::progress`, but in steps where the skin has them.
pub fn progress(canvas: &Canvas, start: Instant, length: Duration) -> Option<f32> {
    let share = canvas.clock.progress(start, length)?;
    let steps = length.div_duration_f32(STEP).round().max(1.0);
    Some(match canvas.theme.style {
        EffectStyle::Stepped => (share * steps).floor() / steps,
        EffectStyle::Glow | EffectStyle::Flat => share,
    })
}

/// The same, for what is left out when effects are light: particles, and light on large areas.
pub fn full_progress(canvas: &Canvas, start: Instant, length: Duration) -> Option<f32> {
    (canvas.clock.level() == EffectLevel::Full).then(|| progress(canvas, start, length))?
}

/// A distance in cells, in whole ones where the skin moves in steps.
pub fn snapped(theme: Theme, cells: f32) -> f32 {
    if theme.style == EffectStyle::Stepped { cells.round() } else { cells }
}
