//! The sound effects that a skin can have, and a request to play one.

/// A sound effect, by the name of its file in a skin.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Sound {
    /// Any line clear that has no sound of its own.
    Clear,
    Single,
    Double,
    Triple,
    Quad,
    Spin,
    Combo,
    #[strum(serialize = "b2b")]
    BackToBack,
    #[strum(serialize = "empty")]
    PerfectClear,
    /// Garbage rises.
    Garbage,
    /// Lines are sent.
    Attack,
    /// An attack cancels waiting garbage.
    Cancel,
    Move,
    #[strum(serialize = "turn")]
    Rotate,
    /// A rotation after which the piece would lock as a spin.
    #[strum(serialize = "spin-turn")]
    RotateIntoSpin,
    Lock,
    Drop,
    Hold,
    Level,
    Warning,
    Count,
    Go,
    Over,
    /// The stack falls apart after a top-out.
    Crumble,
    Finish,
    Record,
    /// A step of the score as it counts up.
    Tick,
    Menu,
    /// A choice is made in a menu.
    Confirm,
}

impl Sound {
    /// A skin's set of sounds is complete without it, so it is never added to such a set.
    pub fn is_optional(self) -> bool {
        use Sound::*;
        matches!(self, Single | Double | Triple | BackToBack | Garbage | Attack | Cancel)
            || matches!(self, RotateIntoSpin | Crumble | Tick | Confirm)
    }

    /// The numbers for which a skin may have a file each: the rows that a spin clears, the steps
    /// of a combo, and the numbers of a countdown.
    pub fn steps(self) -> impl Iterator<Item = Step> {
        let last = match self {
            Self::Spin => 3,
            Self::Combo => 20,
            Self::Count => 5,
            _ => 0,
        };
        (1..=last).map(Step)
    }

    /// The sound of a skin's own that plays where it lacks this one.
    pub(in crate::skin) fn stand_in(self) -> Option<Self> {
        match self {
            Self::Single | Self::Double | Self::Triple | Self::Quad | Self::Spin => {
                Some(Self::Clear)
            }
            Self::Record => Some(Self::Finish),
            Self::RotateIntoSpin => Some(Self::Rotate),
            _ => None,
        }
    }
}

/// Which of a sound's numbered files, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Step(pub u8);

impl Step {
    pub fn saturating(number: impl TryInto<u8>) -> Self {
        Self(number.try_into().unwrap_or(u8::MAX))
    }
}

/// Where a sound is between the speakers, in percent of the way from the centre to the right.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Pan(i8);

impl Pan {
    pub const CENTRE: Self = Self(0);
    /// A sound in one ear alone is tiring on headphones.
    const WIDEST: usize = 55;

    /// Of a board, counted from 0 at the left of a row of `boards`.
    pub fn of_board(place: usize, boards: usize) -> Self {
        let last = boards.saturating_sub(1);
        let from_left = (2 * Self::WIDEST * place.min(last)).checked_div(last);
        from_left.map_or(Self::CENTRE, |from_left| Self(from_left as i8 - Self::WIDEST as i8))
    }

    /// For the left and the right. The nearer side keeps its full level.
    pub fn gains(self) -> [f32; 2] {
        let right = f32::from(self.0) / 100.0;
        [(1.0 - right).min(1.0), (1.0 + right).min(1.0)]
    }
}

/// A sound to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cue {
    pub sound: Sound,
    pub step: Option<Step>,
    /// How far above its own pitch. A numbered file is never raised.
    pub semitones: u8,
    pub pan: Pan,
}

impl Cue {
    pub fn panned(self, pan: Pan) -> Self {
        Self { pan, ..self }
    }

    pub fn at_step(self, step: Step) -> Self {
        Self { step: Some(step), ..self }
    }

    pub fn raised(self, semitones: u8) -> Self {
        Self { semitones, ..self }
    }
}

impl From<Sound> for Cue {
    fn from(sound: Sound) -> Self {
        Self { sound, step: None, semitones: 0, pan: Pan::CENTRE }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn boards_are_spread_evenly_and_one_alone_is_in_the_centre() {
        let row = |boards| (0..boards).map(|at| Pan::of_board(at, boards).0).collect::<Vec<_>>();
        assert_eq!((row(1), row(2), row(3)), (vec![0], vec![-55, 55], vec![-55, 0, 55]));
        assert_eq!(Pan::of_board(5, 0), Pan::CENTRE);
        assert_eq!(Pan::CENTRE.gains(), [1.0, 1.0]);
        assert!(matches!(Pan::of_board(0, 2).gains(), [1.0, right] if right < 0.5));
    }
}
