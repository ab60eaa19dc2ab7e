//! Why there can be no window, or no sound.

use crate::i18n::{Message, SystemMessage, ToMessage, msg};

pub type Result<T, E = PlatformError> = std::result::Result<T, E>;

#[derive(Debug, thiserror::Error)]
#[error("{}", self.to_message())]
pub enum PlatformError {
    /// With SDL's reason, if it gave one.
    NoDisplay(Option<SystemMessage>),
    #[cfg(target_os = "linux")]
    NoSeat(sdl2::version::Version),
    SkinNotLoaded,
    Sdl(SystemMessage),
}

impl PlatformError {
    pub fn sdl(error: impl ToString) -> Self {
        Self::Sdl(SystemMessage::of(error))
    }
}

impl ToMessage for PlatformError {
    fn to_message(&self) -> Message {
        match self {
            Self::NoDisplay(None) => msg!("no-display"),
            Self::NoDisplay(Some(cause)) => msg!("no-display-because", cause),
            #[cfg(target_os = "linux")]
            Self::NoSeat(version) => msg!("no-seat", version = version.to_string()),
            Self::SkinNotLoaded => msg!("skin-not-loaded"),
            Self::Sdl(cause) => msg!("sdl-failed", cause),
        }
    }
}
