use std::fmt;

use crate::engine::Button;

/// Something that a key or a pad's button can be bound to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Play(Button),
    Pause,
    Restart,
    Undo,
    Redo,
    Hint,
    /// Whom to attack or to watch, among several.
    Target,
    Mute,
    FullScreen,
}

impl Action {
    pub const ALL: [Self; 16] = [
        Self::Play(Button::Left),
        Self::Play(Button::Right),
        Self::Play(Button::Soft),
        Self::Play(Button::Hard),
        Self::Play(Button::Clockwise),
        Self::Play(Button::CounterClockwise),
        Self::Play(Button::Rotate180),
        Self::Play(Button::Hold),
        Self::Pause,
        Self::Restart,
        Self::Undo,
        Self::Redo,
        Self::Hint,
        Self::Target,
        Self::Mute,
        Self::FullScreen,
    ];

    /// Whether it goes on for as long as its key is down.
    pub fn lasts(self) -> bool {
        matches!(self, Self::Play(Button::Left | Button::Right | Button::Soft))
    }
}

/// Its name in the settings file.
impl fmt::Display for Action {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::Play(button) => return button.fmt(out),
            Self::Pause => "pause",
            Self::Restart => "restart",
            Self::Undo => "undo",
            Self::Redo => "redo",
            Self::Hint => "hint",
            Self::Target => "target",
            Self::Mute => "mute",
            Self::FullScreen => "full_screen",
        })
    }
}
