//! What the player has set, and `settings.toml`, which people edit too.

mod document;
mod error;
mod fields;
mod presentation;
mod reader;
mod rules_choice;
mod skin_mix;
mod values;
mod versus;

pub use document::SettingsDocument;
pub use error::SettingsFault;
pub use fields::delay_of_millis;
pub use presentation::{EffectLevel, Figures, Percent, Track};
pub use rules_choice::RulesChoice;
pub use skin_mix::{SkinMix, SkinPart};
pub use values::{DefaultGame, DelayUnit, Renderer, Settings, Volume};
pub use versus::{
    HANDICAP_PERCENTS, LONGEST_NAME, MOST_ROUNDS_TO_WIN, handicap_of, player_name, shown_text,
};
