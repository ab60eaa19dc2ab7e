//! The pages of rows, and each setting on them: its name, its help, and how it shows and changes.

use strum::VariantArray;

use super::number::{Numeric, Scale};
use crate::formats::{DelayUnit, EffectLevel, Figures, Renderer, Settings, Track};
use crate::ui::prelude::*;

pub struct SettingRow {
    pub name: Message,
    pub help: Message,
    pub control: RowControl,
    pub reset: fn(&mut Settings),
    /// The chosen track is heard while it has the focus.
    pub plays_track: bool,
}

pub enum RowControl {
    /// Left and right go through a few values.
    Choice {
        show: fn(&Settings) -> Message,
        change: fn(&mut Settings, isize),
    },
    Number(NumberSetting),
}

#[derive(Clone, Copy)]
pub struct NumberSetting {
    pub scale: Scale,
    pub get: fn(&Settings) -> f64,
    pub set: fn(&mut Settings, f64),
}

/// The settings of one page.
pub struct SettingRows {
    pub id: ScreenId,
    pub about: Message,
    pub rows: &'static [SettingRow],
}

macro_rules! row {
    ($name:expr, $help:expr, $($place:ident).+, $control:expr) => {
        SettingRow {
            name: $name,
            help: $help,
            control: $control,
            reset: |settings| settings.$($place).+ = Settings::default().$($place).+,
            plays_track: false,
        }
    };
}

macro_rules! choice {
    ($name:expr, $help:expr, $($place:ident).+, $show:expr, $choices:expr) => {
        row!($name, $help, $($place).+, RowControl::Choice {
            show: |settings| $show(settings.$($place).+),
            change: |settings, step| {
                settings.$($place).+ = cycled($choices, settings.$($place).+, step)
            },
        })
    };
}

macro_rules! switch {
    ($name:expr, $help:expr, $($place:ident).+) => {
        choice!($name, $help, $($place).+, on_off, &[false, true])
    };
}

macro_rules! numeric {
    ($name:expr, $help:expr, $($place:ident).+, $scale:expr) => {
        row!($name, $help, $($place).+, RowControl::Number(NumberSetting {
            scale: $scale,
            get: |settings| settings.$($place).+.value(),
            set: |settings, value| settings.$($place).+ = Numeric::of(value),
        }))
    };
}

/// The language and the skin come before these.
pub static GENERAL: SettingRows = SettingRows {
    id: ScreenId::GeneralSettings,
    about: msg!("general-help"),
    rows: &[
        numeric!(
            msg!("effects-volume"),
            msg!("effects-volume-help"),
            effects_volume,
            Scale::Percent
        ),
        numeric!(msg!("music-volume"), msg!("music-volume-help"), music_volume, Scale::Percent)
            .playing_track(),
        choice!(msg!("track"), msg!("track-help"), track, track, &tracks()).playing_track(),
        switch!(msg!("start-countdown"), msg!("start-countdown-help"), start_countdown),
        switch!(msg!("resume-countdown"), msg!("resume-countdown-help"), resume_countdown),
        switch!(msg!("confirm-restart"), msg!("confirm-restart-help"), confirm_restart),
        switch!(msg!("restart-on-fault"), msg!("restart-on-fault-help"), restart_on_fault),
    ],
};

pub static HANDLING: SettingRows = SettingRows {
    id: ScreenId::HandlingSettings,
    about: msg!("handling-help"),
    rows: &[
        numeric!(msg!("das"), msg!("das-help"), handling.das, delay(300.0, 1.0)),
        numeric!(msg!("arr"), msg!("arr-help"), handling.arr, delay(100.0, 1.0)),
        numeric!(msg!("dcd"), msg!("dcd-help"), handling.dcd, delay(100.0, 1.0)),
        numeric!(msg!("sdf"), msg!("sdf-help"), handling.soft_drop, Scale::SoftDrop),
        numeric!(msg!("drop-guard"), msg!("drop-guard-help"), drop_guard, delay(300.0, 10.0)),
        choice!(
            msg!("delay-unit"),
            msg!("delay-unit-help"),
            delay_unit,
            delay_unit,
            DelayUnit::VARIANTS
        ),
        switch!(
            msg!("prefer-soft-drop"),
            msg!("prefer-soft-drop-help"),
            handling.switches.prefer_soft_drop
        ),
        choice!(
            msg!("cancel-das"),
            msg!("cancel-das-help"),
            handling.switches.keep_das,
            |keeps: bool| on_off(!keeps),
            &[false, true]
        ),
        switch!(
            msg!("initial-rotation"),
            msg!("initial-rotation-help"),
            handling.switches.initial_rotation
        ),
        switch!(msg!("initial-hold"), msg!("initial-hold-help"), handling.switches.initial_hold),
    ],
};

pub static BOARD: SettingRows = SettingRows {
    id: ScreenId::BoardSettings,
    about: msg!("board-help"),
    rows: &[
        choice!(msg!("ghost"), msg!("ghost-help"), ghost, ghost, &[None, Some(true), Some(false)]),
        numeric!(msg!("ghost-opacity"), msg!("ghost-opacity-help"), ghost_opacity, Scale::Percent),
        switch!(msg!("grid"), msg!("grid-help"), grid),
        numeric!(
            msg!("previews"),
            msg!("previews-help"),
            previews,
            Scale::Count { most: Settings::MAX_PREVIEWS }
        ),
        switch!(msg!("patterns"), msg!("patterns-help"), patterns),
        choice!(msg!("figures"), msg!("figures-help"), figures, figures, Figures::VARIANTS),
    ],
};

pub static DISPLAY: SettingRows = SettingRows {
    id: ScreenId::DisplaySettings,
    about: msg!("display-help"),
    rows: &[
        SettingRow {
            name: msg!("effect-level"),
            help: msg!("effect-level-help"),
            control: RowControl::Choice {
                show: |settings| effect_level(settings.effect_level()),
                change: |settings, step| {
                    let level = cycled(EffectLevel::VARIANTS, settings.effect_level(), step);
                    settings.set_effect_level(level)
                },
            },
            reset: |settings| settings.set_effect_level(EffectLevel::default()),
            plays_track: false,
        },
        numeric!(msg!("shake"), msg!("shake-help"), shake, Scale::Percent),
        switch!(msg!("action-full-screen"), msg!("full-screen-help"), full_screen),
        switch!(msg!("vsync"), msg!("vsync-help"), vsync),
        choice!(msg!("renderer"), msg!("renderer-help"), renderer, renderer, Renderer::VARIANTS),
    ],
};

impl SettingRow {
    const fn playing_track(mut self) -> Self {
        self.plays_track = true;
        self
    }
}

const fn delay(usual: f64, step: f64) -> Scale {
    Scale::Delay { usual, step }
}

pub fn delay_unit(unit: DelayUnit) -> Message {
    match unit {
        DelayUnit::Milliseconds => msg!("milliseconds"),
        DelayUnit::Frames => msg!("frames"),
    }
}

fn on_off(on: bool) -> Message {
    if on { msg!("on") } else { msg!("off") }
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

fn tracks() -> Vec<Track> {
    let numbers = (1..=Track::LAST).map(Track::Number);
    [Track::FollowLevel, Track::Shuffle].into_iter().chain(numbers).collect()
}
