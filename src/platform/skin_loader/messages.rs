//! What the window's thread and the skin loader's say to each other.

use std::path::PathBuf;

use crate::formats::SkinMix;
use crate::i18n::Message;
use crate::skin::{
    Dropped, Report, Skin, SkinAction, SkinChoice, SkinListing, SoundBank, Soundtrack, StoredChange,
};

pub enum Request {
    Apply(SkinMix<SkinChoice>),
    Drop(Vec<PathBuf>),
    Act(SkinAction),
    SkinChanged,
    SettingsChanged,
    Stop,
}

pub struct LoadedSkin {
    pub mix: SkinMix<SkinChoice>,
    pub skin: Skin,
    /// None without a sound card.
    pub sounds: Option<(SoundBank, Soundtrack)>,
    pub report: Report,
}

pub enum SkinEvent {
    LoadedSkin(Box<LoadedSkin>),
    /// Of the skin that was loaded at the start. The report has only the new problems.
    FirstSounds(Box<Option<(SoundBank, Soundtrack)>>, Report),
    Listings(Vec<SkinListing>),
    Dropped(Dropped),
    Removed(String),
    FolderOpened(PathBuf),
    /// Another process may have chosen a skin in the settings.
    Chosen(StoredChange),
    Warning(Message),
    /// An earlier warning is no longer true.
    Mended(Message),
}
