//! Each setting that left and right change: its name, its help, and how it shows and turns.

use strum::VariantArray;

use crate::engine::Micros;
use crate::formats::{Renderer, Settings, Volume};
use crate::ui::prelude::*;

pub struct SettingRow {
    pub name: &'static str,
    pub help: &'static str,
    pub show: fn(&Settings) -> String,
    pub turn: fn(&mut Settings, isize),
    pub reset: fn(&mut Settings),
}

/// The settings of one page.
pub struct SettingRows {
    pub id: ScreenId,
    pub about: &'static str,
    pub has_music: bool,
    pub rows: &'static [SettingRow],
}

macro_rules! setting {
    ($name:literal, $($place:ident).+, $show:expr, $turn:expr, $help:literal) => {
        SettingRow {
            name: $name,
            help: $help,
            show: |settings| $show(settings.$($place).+),
            turn: |settings, step| settings.$($place).+ = $turn(settings.$($place).+, step),
            reset: |settings| settings.$($place).+ = Settings::default().$($place).+,
        }
    };
}

pub const HANDLING: SettingRows = SettingRows {
    id: ScreenId::HandlingSettings,
    has_music: false,
    about: "How held keys repeat. A frame (f) is a sixtieth of a second. The classic rules keep their own timing.",
    rows: &[
        setting!(
            "Repeat delay (DAS)",
            handling.das,
            delay,
            nudge,
            "How long a direction is held before it starts to repeat."
        ),
        setting!(
            "Repeat rate (ARR)",
            handling.arr,
            delay,
            nudge,
            "The time between repeats. At 0, the piece goes straight to the wall."
        ),
        setting!(
            "Spawn delay (DCD)",
            handling.dcd,
            delay,
            nudge,
            "How long a new piece stays put while a direction is held."
        ),
        setting!(
            "Soft drop (SDF)",
            handling.soft_drop,
            soft_drop,
            next_soft_drop,
            "How many times faster a soft drop falls. Instant goes to the floor without locking."
        ),
        setting!(
            "Hard drop guard",
            drop_guard,
            delay,
            |span, step| nudge(span, step * 10),
            "Hard drop is ignored for this long after a piece locks by itself, so that a late press does not drop the next one."
        ),
    ],
};

pub const DISPLAY: SettingRows = SettingRows {
    id: ScreenId::DisplaySettings,
    has_music: false,
    about: "What the game shows, and how it is drawn.",
    rows: &[
        setting!(
            "Ghost",
            ghost,
            ghost,
            |ghost, step| cycled(&[None, Some(true), Some(false)], ghost, step),
            "Shows where the piece will land. Of the rule sets, only classic goes without."
        ),
        setting!("Grid", grid, on_off, flip, "Faint lines between the well's cells."),
        setting!(
            "Previews",
            previews,
            |count: u8| count.to_string(),
            |count: u8, step| count.saturating_add_signed(step as i8).min(Settings::MAX_PREVIEWS),
            "The most coming pieces to show. Only the modern rules have more than one."
        ),
        setting!(
            "Tile patterns",
            patterns,
            on_off,
            flip,
            "Marks each colour with a shape of its own, on any skin, for colour-blind players."
        ),
        setting!(
            "Reduced motion",
            reduced_motion,
            on_off,
            flip,
            "Stops all flashing, trails, bursts and confetti."
        ),
        setting!(
            "Full screen",
            full_screen,
            on_off,
            flip,
            "Fills the screen, at its own resolution."
        ),
        setting!(
            "Renderer",
            renderer,
            renderer,
            |renderer, step| cycled(Renderer::VARIANTS, renderer, step),
            "Auto uses the graphics card if there is one. Try software if the picture is wrong."
        ),
    ],
};

pub const SOUND: SettingRows = SettingRows {
    id: ScreenId::SoundSettings,
    has_music: true,
    about: "How loud the game is.",
    rows: &[
        setting!("Effects", effects_volume, percent, louder, "Moves, drops, clears and menus."),
        setting!(
            "Music",
            music_volume,
            percent,
            louder,
            "The music plays during a game, and on this page."
        ),
    ],
};

fn delay(span: Micros) -> String {
    format!("{} ms · {:.1} f", span.0 as f64 / 1000.0, span.0 as f64 * 60.0 / 1e6)
}

fn nudge(span: Micros, millis: isize) -> Micros {
    Micros::from_millis(span.as_millis().saturating_add_signed(millis as i64))
        .min(Settings::MAX_DELAY)
}

fn soft_drop(factor: u16) -> String {
    if factor == 0 { "Instant".to_owned() } else { format!("{factor} ×") }
}

/// Instant comes after 40 times.
fn next_soft_drop(factor: u16, step: isize) -> u16 {
    const INSTANT: u16 = 41;
    let place = if factor == 0 { INSTANT } else { factor.min(INSTANT) };
    place.saturating_add_signed(step as i16).clamp(1, INSTANT) % INSTANT
}

fn on_off(on: bool) -> String {
    if on { "On" } else { "Off" }.to_owned()
}

fn flip(on: bool, _step: isize) -> bool {
    !on
}

fn ghost(ghost: Option<bool>) -> String {
    ghost.map_or("As the rules say".to_owned(), on_off)
}

fn renderer(renderer: Renderer) -> String {
    if renderer == Renderer::Gpu { "GPU".to_owned() } else { wording::capitalised(renderer) }
}

fn percent(volume: Volume) -> String {
    if volume.0 == 0 { "Off".to_owned() } else { format!("{}%", volume.0) }
}

fn louder(volume: Volume, step: isize) -> Volume {
    Volume(volume.0.saturating_add_signed(step as i8 * 5).min(100))
}
