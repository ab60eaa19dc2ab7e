/// A sound effect, by the name of its file in a skin.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Sound {
    Clear,
    Quad,
    Spin,
    Combo,
    #[strum(serialize = "empty")]
    PerfectClear,
    Move,
    #[strum(serialize = "turn")]
    Rotate,
    Lock,
    Drop,
    Hold,
    Level,
    Warning,
    Count,
    Go,
    Over,
    Finish,
    Record,
    Menu,
}

/// A sound to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cue {
    pub sound: Sound,
    /// How far above its own pitch.
    pub semitones: u8,
}

impl From<Sound> for Cue {
    fn from(sound: Sound) -> Self {
        Self { sound, semitones: 0 }
    }
}
