//! An input, as it is sent. Never change or reorder a variant.

use serde::{Deserialize, Serialize};

use crate::engine::{Attack, Button, HandlingSwitches, Input, StoredHandling};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum WireInput {
    /// By the button's place in the order of saves.
    Press(u8),
    Release(u8),
    SetHandling(StoredHandling),
    Garbage {
        rows: u8,
        hole: i8,
    },
    Forfeit,
    /// Version 2, in place of `SetHandling` if any switch is on.
    SetHandlingAndSwitches(StoredHandling, u8),
}

impl WireInput {
    /// None for what no live game is given.
    pub fn of(input: Input) -> Option<Self> {
        Some(match input {
            Input::Press(button) => Self::Press(button as u8),
            Input::Release(button) => Self::Release(button as u8),
            Input::SetHandling(handling) => match handling.switches.bits() {
                0 => Self::SetHandling(handling.into()),
                bits => Self::SetHandlingAndSwitches(handling.into(), bits),
            },
            Input::Garbage(Attack { rows, hole }) => Self::Garbage { rows, hole },
            Input::Forfeit => Self::Forfeit,
            Input::Imported(_) => return None,
        })
    }

    /// None if no game could have sent it.
    pub fn open(self) -> Option<Input> {
        let button =
            |place: u8| <Button as strum::VariantArray>::VARIANTS.get(usize::from(place)).copied();
        match self {
            Self::Press(place) => button(place).map(Input::Press),
            Self::Release(place) => button(place).map(Input::Release),
            Self::SetHandling(handling) => {
                handling.open(HandlingSwitches::default()).ok().map(Input::SetHandling)
            }
            Self::Garbage { rows, hole } => Attack::checked(rows, hole).map(Input::Garbage),
            Self::Forfeit => Some(Input::Forfeit),
            Self::SetHandlingAndSwitches(handling, bits) => {
                let input =
                    Input::SetHandling(handling.open(HandlingSwitches::from_bits(bits)).ok()?);
                // A switch that we do not know would make the games diverge.
                (Self::of(input) == Some(self)).then_some(input)
            }
        }
    }
}
