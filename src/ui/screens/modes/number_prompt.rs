//! A dialog that asks for a whole number, or for a time.

use std::ops::RangeInclusive;

use crate::controls::Device;
use crate::engine::{LengthUnit, Micros};
use crate::ui::prelude::*;
use crate::ui::widgets::dialog::{DialogWidth, dialog};
use crate::ui::widgets::text_field::{Caret, TextField};

/// More than any number in range has, so that one that is too large is refused and not cut short.
const MOST_DIGITS: usize = 9;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Quantity {
    Length(LengthUnit),
    Level,
}

impl Quantity {
    fn parse(self, text: &str) -> Option<u32> {
        match self {
            Self::Length(LengthUnit::Seconds) => parse_seconds(text),
            Self::Length(LengthUnit::Lines) | Self::Level => text.parse().ok(),
        }
    }
}

/// `90`, `1:30` or `1:00:00`.
fn parse_seconds(text: &str) -> Option<u32> {
    let mut parts = text.splitn(3, ':');
    let first: u32 = parts.next()?.parse().ok()?;
    parts.try_fold(first, |sum, part| {
        let sixtieths = part.parse::<u32>().ok().filter(|&count| count < 60 && part.len() == 2)?;
        sum.checked_mul(60)?.checked_add(sixtieths)
    })
}

pub enum Answer {
    Waiting,
    /// Nothing is to change.
    None,
    Number(u32),
}

pub struct NumberPrompt {
    pub quantity: Quantity,
    range: RangeInclusive<u32>,
    field: TextField,
    /// What was last entered in vain.
    refused: Option<String>,
    /// The one that it was opened by.
    device: Device,
}

impl NumberPrompt {
    pub fn new(quantity: Quantity, range: RangeInclusive<u32>, device: Device) -> Self {
        Self { quantity, range, field: TextField::holding("", MOST_DIGITS), refused: None, device }
    }

    /// A pad needs the keyboard on the screen. Real digit keys need no input method.
    pub fn input_mode(&self) -> InputMode {
        if self.device == Device::Pad { InputMode::Text } else { InputMode::Number }
    }

    pub fn handle(&mut self, intent: Intent, context: &mut Context) -> Answer {
        match intent {
            Intent::Nav(Nav::Back) => return Answer::None,
            Intent::Nav(Nav::Confirm) if self.field.is_blank() => return Answer::None,
            Intent::Nav(Nav::Confirm) => match self.quantity.parse(&self.field.text()) {
                Some(number) if self.range.contains(&number) => return Answer::Number(number),
                _ => {
                    self.refused = Some(self.field.text());
                    self.field.clear();
                    context.play(Sound::Warning);
                }
            },
            _ => self.field.edit(intent),
        }
        Answer::Waiting
    }

    pub fn view(&self) -> Node<'_> {
        let (least, most) = (self.range.start(), self.range.end());
        let title = match self.quantity {
            Quantity::Length(_) => msg!("length"),
            Quantity::Level => msg!("starting-level"),
        };
        let [shortest, longest] =
            [least, most].map(|&seconds| wording::time(Micros::from_seconds(seconds.into())));
        let help = match (&self.refused, self.quantity) {
            (Some(typed), Quantity::Length(LengthUnit::Seconds)) => {
                msg!("ask-time-again", typed, shortest, longest)
            }
            (Some(typed), _) => msg!("ask-again", typed, least, most),
            (None, Quantity::Length(LengthUnit::Lines)) => msg!("ask-lines", least, most),
            (None, Quantity::Length(LengthUnit::Seconds)) => msg!("ask-time", shortest, longest),
            (None, Quantity::Level) => msg!("ask-level", least, most),
        };
        let help = note(help).ink(if self.refused.is_some() { Ink::Accent } else { Ink::Quiet });
        let words = column([heading(title), help]).padding_xy(Gap::Large, Gap::Small);
        let field = column([self.field.view(Caret::Shown)]).padding_x(Gap::Large);
        let keys = [hint(Nav::Confirm, msg!("done")), hint(Nav::Back, msg!("cancel"))];
        let keys = keys.map(|key| key.when(self.device == Device::Keyboard));
        dialog(DialogWidth::Medium, column([words, field]), keys)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_time_is_seconds_or_as_a_stopwatch_shows_it() {
        for seconds in (0..=86_400).step_by(7) {
            let shown = wording::time(Micros::from_seconds(seconds.into())).to_string();
            assert_eq!(
                [shown, seconds.to_string()].map(|it| parse_seconds(&it)),
                [Some(seconds); 2]
            );
        }
        for text in ["1:", ":30", "1:5", "1:60", "1:300", "1.30", "1:00:00:00", "99999999:00"] {
            assert_eq!(parse_seconds(text), None, "{text}");
        }
    }
}
