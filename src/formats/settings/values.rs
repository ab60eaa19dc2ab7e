//! The settings, and their defaults.

use super::presentation::{EffectLevel, Figures, Percent, Track};
use super::rules_choice::RulesChoice;
use super::skin_mix::SkinMix;
use super::versus::VersusSettings;
use crate::controls::{Action, Binding, Bindings, KeySet};
use crate::engine::{Handling, Level, Micros, Mode, RuleSet, RuleSetName};
use crate::i18n::LanguageTag;

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    strum::Display,
    strum::EnumString,
    strum::VariantArray,
    strum::VariantNames,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Renderer {
    #[default]
    Auto,
    Gpu,
    Software,
}

/// What the Handling page steps its delays by, and what they are typed in.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    strum::Display,
    strum::EnumString,
    strum::VariantArray,
    strum::VariantNames,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum DelayUnit {
    #[default]
    Milliseconds,
    /// Sixtieths of a second.
    Frames,
}

/// From 0 to 100.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Volume(pub u8);

/// The game that Play starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DefaultGame {
    pub rules: RulesChoice,
    pub mode: Mode,
    pub level: Level,
    pub zen_gravity: bool,
}

impl DefaultGame {
    /// Other rules begin at their own first level.
    pub fn choose_rules(&mut self, rules: &RuleSet) {
        let choice = rules.id().into();
        if std::mem::replace(&mut self.rules, choice) != choice {
            self.level = rules.first_level;
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    pub handling: Handling,
    /// How long hard drop is ignored after a piece locks by itself.
    pub drop_guard: Micros,
    pub delay_unit: DelayUnit,
    pub effects_volume: Volume,
    pub music_volume: Volume,
    pub track: Track,
    /// With none, the system's.
    pub language: Option<LanguageTag>,
    /// With none, the rule set decides.
    pub ghost: Option<bool>,
    /// Of the ghost as the skin draws it.
    pub ghost_opacity: Percent,
    pub grid: bool,
    /// The most to show; a rule set may have fewer.
    pub previews: u8,
    pub patterns: bool,
    pub figures: Figures,
    /// `effect_level` is what to go by.
    pub effects: EffectLevel,
    pub reduced_motion: bool,
    /// How far the board moves when it is hit.
    pub shake: Percent,
    pub full_screen: bool,
    pub renderer: Renderer,
    pub vsync: bool,
    /// The names of built-in or installed skins; with none, an `assets` folder or the default.
    pub skin: SkinMix<Option<String>>,
    pub default_game: DefaultGame,
    /// A timed game for one counts down to its first piece.
    pub start_countdown: bool,
    /// A paused game counts down before it goes on.
    pub resume_countdown: bool,
    /// The restart key asks before it throws a long game away.
    pub confirm_restart: bool,
    /// A sprint begins again at its first finesse fault.
    pub restart_on_fault: bool,
    pub prune_replays: bool,
    pub bindings: Bindings,
    pub versus: VersusSettings,
}

impl Settings {
    pub const MAX_DELAY: Micros = Micros::from_millis(1000);
    pub const MAX_SOFT_DROP: u16 = 100;
    pub const MAX_PREVIEWS: u8 = RuleSet::MOST_PREVIEWS;

    /// For when the file cannot be read. They delete nothing, since it may say not to.
    pub fn stand_in() -> Self {
        Self { prune_replays: false, ..Self::default() }
    }

    /// `reduced_motion` overrules `effects`.
    pub fn effect_level(&self) -> EffectLevel {
        if self.reduced_motion { EffectLevel::None } else { self.effects }
    }

    pub fn set_effect_level(&mut self, level: EffectLevel) {
        (self.effects, self.reduced_motion) = (level, false);
    }

    pub fn bindings_of(&self, set: KeySet) -> &Bindings {
        if let KeySet::Half(side) = set { &self.versus.keys[side] } else { &self.bindings }
    }

    /// Replaces an action's bindings, taking each from whatever has it, in the other half too.
    pub fn bind(&mut self, set: KeySet, action: Action, bindings: Vec<Binding>) {
        let own = match set {
            KeySet::Half(side) => {
                self.versus.keys[side.other()].remove(&bindings);
                &mut self.versus.keys[side]
            }
            KeySet::Whole(_) => &mut self.bindings,
        };
        own.set(action, set.device(), bindings);
    }

    pub fn reset_bindings(&mut self, set: KeySet) {
        let defaults = Self::default();
        for action in set.actions() {
            self.bind(set, action, defaults.bindings_of(set).of(action, set.device()).collect());
        }
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            handling: Handling::default(),
            drop_guard: Micros::from_millis(100),
            delay_unit: DelayUnit::Milliseconds,
            effects_volume: Volume(80),
            music_volume: Volume(50),
            track: Track::FollowLevel,
            language: None,
            ghost: None,
            ghost_opacity: Percent::FULL,
            grid: true,
            previews: Self::MAX_PREVIEWS,
            patterns: false,
            figures: Figures::Basic,
            effects: EffectLevel::Full,
            reduced_motion: false,
            shake: Percent::FULL,
            full_screen: false,
            renderer: Renderer::Auto,
            vsync: false,
            skin: SkinMix::default(),
            default_game: DefaultGame {
                rules: RulesChoice::BuiltIn(RuleSetName::MODERN),
                mode: Mode::MARATHON,
                level: RuleSetName::MODERN.latest().first_level,
                zen_gravity: true,
            },
            start_countdown: true,
            resume_countdown: true,
            confirm_restart: true,
            restart_on_fault: false,
            prune_replays: true,
            bindings: Bindings::default(),
            versus: VersusSettings::default(),
        }
    }
}
