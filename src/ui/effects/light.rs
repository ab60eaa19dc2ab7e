//! Colours, light and time as the skin's style of effects has them.

use std::time::{Duration, Instant};

use crate::engine::{Clear, Colour, Spin};
use crate::formats::EffectLevel;
use crate::gfx::{Area, Brush, EffectStyle, Feather, Rgba, Theme};
use crate::ui::canvas::Canvas;
use crate::ui::widgets::board_view::BoardView;

pub const GOLD: Rgba = Rgba::hex(0xffd34d);
pub const ORANGE: Rgba = Rgba::hex(0xff8a3d);
pub const PINK: Rgba = Rgba::hex(0xff5cb8);
pub const MINT: Rgba = Rgba::hex(0x6ff0b0);
const ICE: Rgba = Rgba::hex(0xcfe2ff);

/// A stepped effect changes no more often than this.
const STEP: Duration = Duration::from_millis(70);

pub const fn of_tile(colour: Colour) -> Rgba {
    Rgba::hex(match colour {
        Colour::Cyan => 0x3fd8f0,
        Colour::Yellow => 0xffe04a,
        Colour::Purple => 0xc46bff,
        Colour::Green => 0x45dd70,
        Colour::Red => 0xff5468,
        Colour::Blue => 0x4d82ff,
        Colour::Orange => 0xff9a2e,
        Colour::Grey => 0xaab2cc,
    })
}

/// A quad and a spin have the colour of the piece that makes them.
pub fn of_clear(clear: &Clear) -> Rgba {
    match (clear.spin, clear.rows) {
        (Spin::Full, _) => of_tile(Colour::Purple),
        (Spin::Mini, _) => Rgba::hex(0xff8fd0),
        (Spin::None, 4..) => of_tile(Colour::Cyan),
        (Spin::None, _) => ICE,
    }
}

/// Light, and bright colours, cannot be seen on it.
fn is_pale(theme: Theme) -> bool {
    theme.panel.0[..3].iter().map(|&channel| u32::from(channel)).sum::<u32>() > 3 * 128
}

pub fn glows(theme: Theme) -> bool {
    theme.style == EffectStyle::Glow && !is_pale(theme)
}

/// The colour, or the skin's own where that would not suit. Its opacity is kept.
pub fn ink(theme: Theme, colour: Rgba) -> Rgba {
    let is_own = theme.style == EffectStyle::Stepped || is_pale(theme);
    if is_own { theme.accent.faded(f32::from(colour.0[3]) / 255.0) } else { colour }
}

pub fn brush(theme: Theme, colour: Rgba) -> Brush {
    if glows(theme) { Brush::light(colour) } else { ink(theme, colour).into() }
}

pub fn mixed(Rgba(from): Rgba, Rgba(to): Rgba, share: f32) -> Rgba {
    Rgba([0, 1, 2, 3].map(|at| {
        (f32::from(from[at]) + (f32::from(to[at]) - f32::from(from[at])) * share).round() as u8
    }))
}

/// Soft light, which only a skin that glows has.
pub fn haze(canvas: &mut Canvas, area: Area, feather: Feather<f32>, colour: Rgba) {
    if glows(canvas.theme) {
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
    let width = if glows(canvas.theme) { 3.0 } else { 3.0 + 4.0 * strength };
    for wall in view.walls(canvas.pixels(width)) {
        canvas.fill(wall, ink(canvas.theme, colour.faded((2.0 * strength).min(1.0))));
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
