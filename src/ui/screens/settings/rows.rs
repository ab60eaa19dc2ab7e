//! Each setting that left and right change: its name, its help, and how it shows and changes.

use strum::VariantArray;

use crate::engine::Micros;
use crate::formats::{EffectLevel, Figures, Percent, Renderer, Settings, Track, Volume};
use crate::ui::prelude::*;

pub struct SettingRow {
    pub name: Message,
    pub help: Message,
    pub show: fn(&Settings) -> Message,
    pub change: fn(&mut Settings, isize),
    pub reset: fn(&mut Settings),
}

/// The settings of one page.
pub struct SettingRows {
    pub id: ScreenId,
    pub about: Message,
    pub has_music: bool,
    pub rows: &'static [SettingRow],
}

macro_rules! setting {
    ($name:expr, $($place:ident).+, $show:expr, $change:expr, $help:expr) => {
        SettingRow {
            name: $name,
            help: $help,
            show: |settings| $show(settings.$($place).+),
            change: |settings, step| settings.$($place).+ = $change(settings.$($place).+, step),
            reset: |settings| settings.$($place).+ = Settings::default().$($place).+,
        }
    };
}

pub static HANDLING: SettingRows = SettingRows {
    id: ScreenId::HandlingSettings,
    has_music: false,
    about: msg!("handling-help"),
    rows: &[
        setting!(msg!("das"), handling.das, delay, nudge, msg!("das-help")),
        setting!(msg!("arr"), handling.arr, delay, nudge, msg!("arr-help")),
        setting!(msg!("dcd"), handling.dcd, delay, nudge, msg!("dcd-help")),
        setting!(msg!("sdf"), handling.soft_drop, soft_drop, next_soft_drop, msg!("sdf-help")),
        setting!(
            msg!("drop-guard"),
            drop_guard,
            delay,
            |span, step| nudge(span, step * 10),
            msg!("drop-guard-help")
        ),
        setting!(
            msg!("resume-countdown"),
            resume_countdown,
            on_off,
            flip,
            msg!("resume-countdown-help")
        ),
    ],
};

pub static DISPLAY: SettingRows = SettingRows {
    id: ScreenId::DisplaySettings,
    has_music: false,
    about: msg!("display-help"),
    rows: &[
        setting!(
            msg!("ghost"),
            ghost,
            ghost,
            |ghost, step| cycled(&[None, Some(true), Some(false)], ghost, step),
            msg!("ghost-help")
        ),
        setting!(msg!("ghost-opacity"), ghost_opacity, share, more, msg!("ghost-opacity-help")),
        setting!(msg!("grid"), grid, on_off, flip, msg!("grid-help")),
        setting!(
            msg!("previews"),
            previews,
            |count: u8| number(count),
            |count: u8, step| count.saturating_add_signed(step as i8).min(Settings::MAX_PREVIEWS),
            msg!("previews-help")
        ),
        setting!(msg!("patterns"), patterns, on_off, flip, msg!("patterns-help")),
        setting!(
            msg!("figures"),
            figures,
            figures,
            |figures, step| cycled(Figures::VARIANTS, figures, step),
            msg!("figures-help")
        ),
        SettingRow {
            name: msg!("effect-level"),
            help: msg!("effect-level-help"),
            show: |settings| effect_level(settings.effect_level()),
            change: |settings, step| {
                settings.set_effect_level(cycled(
                    EffectLevel::VARIANTS,
                    settings.effect_level(),
                    step,
                ))
            },
            reset: |settings| settings.set_effect_level(EffectLevel::default()),
        },
        setting!(msg!("shake"), shake, share, more, msg!("shake-help")),
        setting!(msg!("action-full-screen"), full_screen, on_off, flip, msg!("full-screen-help")),
        setting!(msg!("vsync"), vsync, on_off, flip, msg!("vsync-help")),
        setting!(
            msg!("renderer"),
            renderer,
            renderer,
            |renderer, step| cycled(Renderer::VARIANTS, renderer, step),
            msg!("renderer-help")
        ),
    ],
};

pub static SOUND: SettingRows = SettingRows {
    id: ScreenId::SoundSettings,
    has_music: true,
    about: msg!("sound-help"),
    rows: &[
        setting!(
            msg!("effects-volume"),
            effects_volume,
            percent,
            louder,
            msg!("effects-volume-help")
        ),
        setting!(msg!("music-volume"), music_volume, percent, louder, msg!("music-volume-help")),
        setting!(msg!("track"), track, track, next_track, msg!("track-help")),
    ],
};

fn delay(span: Micros) -> Message {
    msg!(
        "delay",
        millis = decimal(span.0 as f64 / 1000.0, (!span.0.is_multiple_of(1000)).into()),
        frames = decimal(span.0 as f64 * 60.0 / 1e6, 1)
    )
}

fn nudge(span: Micros, millis: isize) -> Micros {
    Micros::from_millis(span.as_millis().saturating_add_signed(millis as i64))
        .min(Settings::MAX_DELAY)
}

fn soft_drop(factor: u16) -> Message {
    if factor == 0 { msg!("instant") } else { msg!("times", factor) }
}

/// Instant comes after 40 times.
fn next_soft_drop(factor: u16, step: isize) -> u16 {
    const INSTANT: u16 = 41;
    let place = if factor == 0 { INSTANT } else { factor.min(INSTANT) };
    place.saturating_add_signed(step as i16).clamp(1, INSTANT) % INSTANT
}

fn on_off(on: bool) -> Message {
    if on { msg!("on") } else { msg!("off") }
}

fn flip(on: bool, _step: isize) -> bool {
    !on
}

fn ghost(ghost: Option<bool>) -> Message {
    ghost.map_or(msg!("ghost-auto"), on_off)
}

fn renderer(renderer: Renderer) -> Message {
    match renderer {
        Renderer::Auto => msg!("renderer-auto"),
        Renderer::Gpu => msg!("renderer-gpu"),
        Renderer::Software => msg!("renderer-software"),
    }
}

fn percent(volume: Volume) -> Message {
    if volume.0 == 0 { msg!("off") } else { msg!("percent", value = volume.0) }
}

fn louder(volume: Volume, step: isize) -> Volume {
    Volume(volume.0.saturating_add_signed(step as i8 * 5).min(100))
}

fn share(percent: Percent) -> Message {
    msg!("percent", value = (percent.share() * 100.0).round() as u8)
}

fn more(percent: Percent, step: isize) -> Percent {
    Percent(louder(Volume(percent.0), step).0)
}

fn effect_level(level: EffectLevel) -> Message {
    match level {
        EffectLevel::Full => msg!("effects-full"),
        EffectLevel::Light => msg!("effects-light"),
        EffectLevel::None => msg!("none"),
    }
}

fn figures(figures: Figures) -> Message {
    match figures {
        Figures::Basic => msg!("figures-basic"),
        Figures::Speed => msg!("figures-speed"),
        Figures::All => msg!("figures-all"),
    }
}

fn track(track: Track) -> Message {
    match track {
        Track::FollowLevel => msg!("track-follow-level"),
        Track::Shuffle => msg!("track-shuffle"),
        Track::Number(number) => msg!("track-number", number),
    }
}

fn next_track(track: Track, step: isize) -> Track {
    let numbers = (1..=Track::LAST).map(Track::Number);
    cycled(
        &Vec::from_iter([Track::FollowLevel, Track::Shuffle].into_iter().chain(numbers)),
        track,
        step,
    )
}
