//! Two players' hands on one keyboard, or on their pads.

use super::Intent;
use crate::controls::{Action, Bindings, Control, Side, Sides};
use crate::engine::Button;

/// Where a press came from. A pad belongs to one side.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Source {
    pub control: Control,
    pub pad: Option<Side>,
}

#[derive(Default)]
pub struct SplitInput {
    held: Vec<(Source, Side, Button)>,
}

impl SplitInput {
    pub fn holds(&self, side: Side, button: Button) -> bool {
        self.held.iter().any(|held| (held.1, held.2) == (side, button))
    }

    /// None if it is no button of either board. Pads go by the usual bindings.
    pub fn press(
        &mut self,
        source: Source,
        halves: &Sides<Bindings>,
        usual: &Bindings,
    ) -> Option<Intent> {
        let (side, button) = Side::BOTH.into_iter().find_map(|side| {
            let bindings =
                source.pad.map_or(Some(&halves[side]), |pad| (pad == side).then_some(usual))?;
            let Some(Action::Play(button)) = bindings.owner(source.control.into()) else {
                return None;
            };
            Some((side, button))
        })?;
        self.held.push((source, side, button));
        Some(Intent::Shared { side, button, down: true })
    }

    /// A button comes up with its last key.
    pub fn release(&mut self, source: Source) -> Option<Intent> {
        let (_, side, button) = self.held.extract_if(.., |held| held.0 == source).last()?;
        (!self.holds(side, button)).then_some(Intent::Shared { side, button, down: false })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::controls::{Key, PadButton};

    #[test]
    fn each_half_of_the_keyboard_and_each_pad_has_its_own_well() {
        let (mut input, halves, usual) =
            (SplitInput::default(), Sides::from_fn(Bindings::of_half), Bindings::default());
        let key = |key| Source { control: Control::Key(key), pad: None };
        let pad = |side| Source { control: Control::Pad(PadButton::Left), pad: Some(side) };
        let left = |side, down| Some(Intent::Shared { side, button: Button::Left, down });
        for (source, side) in [
            (key(Key::letter('A')), Side::Left),
            (key(Key::LEFT), Side::Right),
            (pad(Side::Left), Side::Left),
            (pad(Side::Right), Side::Right),
        ] {
            assert_eq!(input.press(source, &halves, &usual), left(side, true));
        }
        assert_eq!(input.press(key(Key::ESCAPE), &halves, &usual), None);
        assert_eq!(
            [input.release(pad(Side::Right)), input.release(key(Key::LEFT))],
            [None, left(Side::Right, false)]
        );
        assert!(input.holds(Side::Left, Button::Left));
    }
}
